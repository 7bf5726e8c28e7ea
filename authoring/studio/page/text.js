// The open file's text, in the Ace editor. It is saved as it is typed, and kept in the browser until it has been.

import { lightPlace } from "./drawing.js";
import { byId, html, post, sentence, words } from "./elements.js";

const SAVE_MILLISECONDS = 500;
let editor, save, timer, describing;
// The file as this page last knew it, and what another program has put in its place while there was typing to save.
let base = { text: "", stamp: "" };
let theirs = null;
let problems = [];
let markers = [];
let isOurs = false;

const draftKey = () => `playproof draft of ${words.folder}/${base.file}`;
export const stamp = () => base.stamp;
const isChanged = () => base.file && editor.getValue() !== base.text;
export const unsaved = () => (isChanged() ? editor.getValue() : null);
// playproof counts characters, and the editor halves of them.
const offsetOf = (position) => [...editor.getValue().slice(0, editor.session.doc.positionToIndex(position))].length;

function keepDraft() {
  if (isChanged()) localStorage.setItem(draftKey(), JSON.stringify({ base, text: editor.getValue() }));
  else localStorage.removeItem(draftKey());
  byId("saved").textContent = isChanged() ? words.unsaved : words.saved;
  byId("conflict").hidden = !theirs;
}

// Only the part that differs is replaced, so that the cursor and the scroll stay.
function setText(text) {
  const old = editor.getValue();
  let [start, end] = [0, 0];
  while (start < old.length && old[start] === text[start]) start++;
  while (start + end < Math.min(old.length, text.length) && old.at(-1 - end) === text.at(-1 - end)) end++;
  const [from, to] = [start, old.length - end].map((index) => editor.session.doc.indexToPosition(index));
  isOurs = true;
  if (old !== text) editor.session.replace(ace.require("ace/range").Range.fromPoints(from, to), text.slice(start, text.length - end));
  isOurs = false;
}

export function wasSaved(text, newStamp) {
  base = { ...base, text, stamp: newStamp };
  keepDraft();
}

export function show({ file, path, text = "", stamp = "" }) {
  const latest = { file, path, text, stamp };
  if (file !== base.file) {
    [base, theirs] = [latest, null];
    const draft = JSON.parse(localStorage.getItem(draftKey()));
    if (draft && draft.text !== text) base = draft.base;
    isOurs = true;
    editor.session.setValue(base === latest ? text : draft.text);
    isOurs = false;
    editor.session.setMode(/\.ya?ml$/i.test(file) ? "ace/mode/yaml" : "ace/mode/text");
    if (isChanged()) timer = setTimeout(save, SAVE_MILLISECONDS);
    showProblems(problems);
  }
  if (stamp !== base.stamp && isChanged() && editor.getValue() !== text) theirs = latest;
  else if (stamp !== base.stamp) {
    [base, theirs] = [latest, null];
    setText(text);
  }
  editor.setReadOnly(!file);
  keepDraft();
}

const rangeOf = ({ line, column, end_line, end_column }) =>
  new (ace.require("ace/range").Range)(line - 1, column - 1, end_line - 1, Math.max(end_column - 1, end_line === line ? column : 0));

export function showProblems(all) {
  problems = all;
  const own = all.filter(({ file }) => file === base.path);
  const note = ({ line, message, help, severity }) => ({ row: line - 1, text: `${message}\n${help}`, type: severity });
  editor.session.setAnnotations(own.map(note));
  for (const marker of markers) editor.session.removeMarker(marker);
  markers = own.map((problem) => editor.session.addMarker(rangeOf(problem), `fault ${problem.severity}`, "text"));
}

export function goTo(problem) {
  editor.selection.setRange(rangeOf(problem));
  editor.scrollToLine(problem.line - 1, true);
  editor.focus();
}

const suggestions = (position) => post("studio", { do: "suggest", text: editor.getValue(), number: offsetOf(position) });

function followCursor() {
  const { start, end } = editor.getSelectionRange();
  lightPlace(offsetOf(start), offsetOf(end), editor.getSelectedText(), editor.session.getLine(start.row), start.column);
  clearTimeout(describing);
  describing = setTimeout(async () => byId("about").replaceChildren(...sentence((await suggestions(start)).about ?? "")), 250);
}

function settle(keepsMine) {
  base = theirs;
  theirs = null;
  keepsMine ? save() : setText(base.text);
  keepDraft();
}

export async function setUp(saveNow) {
  save = saveNow;
  for (const name of ["ace", "mode-yaml", "ext-language_tools", "ext-searchbox"]) {
    await new Promise((onload) => document.head.append(html("script", { src: `${name}.js`, onload })));
  }
  const completer = {
    identifierRegexps: [/[\w-]/],
    async getCompletions(_, __, position, ___, answer) {
      const entry = ([word, isAKey, about]) => ({ caption: word, value: isAKey ? `${word}: ` : word, docText: about });
      answer(null, ((await suggestions(position)).suggestions ?? []).map(entry));
    },
  };
  editor = ace.edit("editor", {
    useWorker: false, tabSize: 2, fontSize: 13, wrap: true, showPrintMargin: false, showFoldWidgets: false, newLineMode: "unix",
    enableBasicAutocompletion: [completer], enableLiveAutocompletion: true, liveAutocompletionThreshold: 2,
    enableKeyboardAccessibility: true, textInputAriaLabel: words.file,
  });
  editor.on("change", () => {
    if (isOurs) return;
    keepDraft();
    clearTimeout(timer);
    timer = setTimeout(() => theirs || save(), SAVE_MILLISECONDS);
  });
  // A diagnostic that appears takes room from the text, and must not hide the line that is being typed.
  editor.renderer.on("resize", () => editor.isFocused() && setTimeout(() => editor.renderer.scrollCursorIntoView()));
  editor.on("changeSelection", () => isOurs || followCursor());
  editor.commands.addCommand({ name: "save", bindKey: { win: "Ctrl-S", mac: "Command-S" }, exec: () => save() });
  byId("keep-mine").addEventListener("click", () => settle(true));
  byId("take-theirs").addEventListener("click", () => settle(false));
}
