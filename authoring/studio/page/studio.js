// The studio: the page with editing switched on. It keeps the open file, its drawing and its text in step.

import { showDrawing, setUpDrawing } from "./drawing.js";
import { button, byId, fill, html, post, refuse, remember, remembered, words } from "./elements.js";
import { setUpErrands, showErrand } from "./errands.js";
import { offerFixes } from "./problems.js";
import * as text from "./text.js";

let opened = { files: [] };
let view = 0;
let queue = Promise.resolve();
let showTabs;

function show(answer) {
  if (!answer.files) return;
  const hadFiles = opened.files.length > 0;
  opened = answer;
  if (opened.file) remember("file", opened.file);
  fill(byId("files"), opened.files, (names) => names.map((name) => html("option", {}, name)));
  byId("files").value = opened.file ?? "";
  text.show(opened);
  showDrawing(opened, view);
  if (hadFiles !== opened.files.length > 0) showTabs();
}

async function send(request) {
  const answer = await post("studio", { file: opened.file ?? remembered("file") ?? "", view, stamp: text.stamp(), ...request });
  if (answer.refusal || !["open", "save"].includes(request.do)) refuse(answer.refusal);
  if (request.do === "save" && !answer.refusal) text.wasSaved(request.text, answer.stamp);
  show(answer);
  return answer;
}

// Requests go in order, and whatever has been typed is saved before anything else is done.
function ask(request) {
  document.body.ariaBusy = true;
  const last = (queue = queue.then(async () => {
    const typed = text.unsaved();
    if (typed !== null && request.do !== "open") await send({ do: "save", text: typed });
    if (request.do === "save") return {};
    const mustWait = text.unsaved() !== null && ["draw", "undo", "redo", "fix", "apply"].includes(request.do);
    return mustWait ? (refuse(words.not_saved), {}) : send(request);
  }));
  last.then(() => (document.body.ariaBusy = queue !== last));
  return last;
}

async function openFile(file) {
  await ask({ do: "save" });
  view = 0;
  await ask({ do: "open", file });
}

async function showGallery() {
  const { gallery = [], refusal } = await post("studio", { do: "gallery" });
  refuse(refusal);
  const start = async (name) => {
    if ((await ask({ do: "new", name })).refusal) return;
    remember("tab", "draw");
    remember("board", opened.path);
    showTabs();
  };
  const exhibit = ([name, , title]) => {
    const node = button(title, () => start(name), { value: name });
    node.prepend(html("img", { src: `gallery?name=${encodeURIComponent(name)}`, alt: "", loading: "lazy" }));
    return node;
  };
  const shelves = [...new Set(gallery.map(([, shelf]) => shelf))];
  const onShelf = (shelf) => html("div", {}, ...gallery.filter((one) => one[1] === shelf).map(exhibit));
  const heading = html("p", {}, words.choose_a_start);
  fill(byId("new"), gallery, () => [heading, ...shelves.flatMap((shelf) => [html("h2", {}, shelf), onShelf(shelf)])]);
}

export async function setUp(redrawTabs) {
  showTabs = redrawTabs;
  document.head.append(html("link", { rel: "stylesheet", href: "studio.css" }));
  const parts = html("div");
  parts.innerHTML = await (await fetch("studio.html")).text();
  document.querySelector("aside").prepend(parts.querySelector("#in-the-side-panel").content);
  document.querySelector("main").append(parts.querySelector("#in-the-main-part").content);
  document.body.classList.add("studio");
  await text.setUp(() => ask({ do: "save" }));
  setUpDrawing(ask, (chosen) => ((view = chosen), ask({ do: "open" })));
  setUpErrands(ask);
  offerFixes(
    (name) => ask({ do: "fix", name }),
    async (problem) => {
      const file = opened.files.find((name) => problem.file.replaceAll("\\", "/").endsWith(name));
      if (file && file !== opened.file) await openFile(file);
      if (file) text.goTo(problem);
    },
  );
  byId("files").addEventListener("change", ({ target }) => openFile(target.value));
  show(await post("studio", { do: "open", file: remembered("file") ?? "" }));
}

// In their order, with whether each has anything to show. `others` are the preview's.
export function tabs(others, board) {
  const hasFiles = opened.files.length > 0;
  const shown = { draw: true, ...others, balance: board?.fingerprint, export: others.pages };
  return { ...Object.fromEntries(Object.entries(shown).map(([name, is]) => [name, hasFiles && is])), new: true };
}

export function showTab(tab, board) {
  if (tab === "new") showGallery();
  showErrand(tab, board, opened.files);
}

let latest;
export function showState(state) {
  text.showProblems(state.problems);
  // A pass begins after each save, ours or another program's.
  if (state.passes !== latest) ask({ do: "open" });
  latest = state.passes;
}
