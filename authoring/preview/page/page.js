// Waits for news from playproof, and redraws what has changed.

import { showBoard } from "./board.js";
import { button, byId, fetchJson, fill, html, remember, remembered, sentence, words } from "./elements.js";
import { showPlay } from "./play.js";
import { showProblems } from "./problems.js";

const RETRY_MILLISECONDS = 1000;
let shown = { pages: [] };
let boards = [];
const studio = words.folder && (await import("./studio.js"));

function enlarge({ target, key }) {
  if (key && key !== "Enter" && key !== " ") return;
  const isEnlarged = byId("pages").classList.toggle("enlarged");
  target.scrollIntoView({ block: isEnlarged ? "start" : "nearest" });
}

function showPages({ pages, pack }) {
  const holder = byId("pages");
  while (holder.children.length > pages.length) holder.lastChild.remove();
  pages.forEach(([width, height], index) => {
    const attributes = { loading: "lazy", alt: `${words.page} ${index + 1}`, tabindex: 0 };
    // A picture that is already there stays until its successor has loaded, so that nothing jumps.
    const picture =
      holder.children[index] ?? holder.appendChild(html("img", { ...attributes, onclick: enlarge, onkeydown: enlarge }));
    Object.assign(picture, { width, height, src: `pages/${index + 1}?${pack}` });
  });
}

function showTabs() {
  const wanted = remembered("board");
  const board = boards.find(({ file }) => file === wanted) ?? boards.find((one) => one.fingerprint) ?? boards[0];
  // It stays the chosen one when another file is added.
  if (board && !wanted) remember("board", board.file);
  const previewed = { board, pages: shown.pages.length > 0, play: board?.fingerprint };
  const exists = studio ? studio.tabs(previewed, board) : previewed;
  const names = Object.keys(exists).filter((name) => exists[name]);
  const tab = names.find((name) => name === remembered("tab")) ?? names[0];
  const tabButton = (name) => button(words[name], () => (remember("tab", name), showTabs()), { value: name });
  fill(byId("tabs"), names, () => (names.length > 1 ? names.map(tabButton) : []));
  for (const one of byId("tabs").children) one.setAttribute("aria-pressed", one.value === tab);
  for (const name of Object.keys(exists)) byId(name).hidden = name !== tab;
  document.body.dataset.tab = tab;
  const options = boards.map(({ file, name }) => [file, name]);
  fill(byId("boards"), options, () => options.map(([value, name]) => html("option", { value }, name)));
  Object.assign(byId("boards"), { value: board?.file, hidden: boards.length < 2 || ["pages", "export", "new"].includes(tab) });
  byId("pdf").hidden = !exists.pages;
  if (tab === "board") showBoard(board);
  studio?.showTab(tab, board);
  showPlay(tab === "play" ? board : null, boards);
}

function showPhase(phase) {
  byId("phase").textContent = words[phase];
  document.body.dataset.phase = phase;
}

function notice({ broken, pack, pages, left_out }) {
  if (broken) return pages.length ? words.stale : words.broken;
  return pack && !pages.length ? words.nothing : left_out;
}

async function show(state) {
  if (state.pack !== shown.pack) showPages(state);
  const isNew = state.pack !== shown.pack || state.boards !== shown.boards;
  if (state.boards !== shown.boards) boards = await fetchJson("boards");
  shown = state;
  if (isNew) showTabs();
  showProblems(state);
  studio?.showState(state);
  document.title = `${state.name} · playproof`;
  byId("name").textContent = state.name;
  byId("notice").replaceChildren(...sentence(notice(state) ?? ""));
  byId("notice").hidden = !notice(state);
  const hasErrors = state.problems.some(({ severity }) => severity === "error");
  showPhase(state.phase === "done" && hasErrors ? "faulty" : state.phase);
}

await studio?.setUp(showTabs);
document.documentElement.lang = words.language;
for (const node of document.querySelectorAll("[data-word]")) node.textContent = words[node.dataset.word];
for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = words[node.dataset.label];
for (const node of document.querySelectorAll("[data-hint]")) node.placeholder = words[node.dataset.hint];
byId("boards").addEventListener("change", ({ target }) => (remember("board", target.value), showTabs()));

async function follow() {
  for (;;) {
    try {
      const state = await fetchJson(`state?after=${shown.version ?? ""}`);
      if (state.version !== shown.version) await show(state);
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
      // playproof has stopped, and may be started again on the same port.
      showPhase("stopped");
      shown = { pages: shown.pages };
      await new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
    }
  }
}

follow();
