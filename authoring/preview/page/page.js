// Waits for news from playproof, and redraws what has changed.

import { showBoards } from "./board.js";
import { byId, fetchJson, html, words } from "./elements.js";

const RETRY_MILLISECONDS = 1000;
let shown = { pages: [] };
let hasBoard = false;
let tab = "board";

function sourceLine({ number, before, marked, after, remark }) {
  const code = html("code", {}, before, ...(marked === null ? [] : [html("mark", {}, marked), after]));
  if (remark) code.append(html("em", {}, remark));
  return html("div", {}, html("span", {}, number), code);
}

// Messages quote what to type between backticks.
function sentence(text) {
  const parts = (text.charAt(0).toUpperCase() + text.slice(1)).split(/`([^`]+)`/);
  return parts.map((part, index) => (index % 2 ? html("code", {}, part) : part));
}

function problemCard(problem) {
  const place = problem.excerpt.length ? `${problem.file}:${problem.line}:${problem.column}` : problem.file;
  return html(
    "article",
    { class: problem.severity },
    html("h2", {}, words[problem.severity], html("small", {}, problem.code)),
    html("p", { class: "message" }, ...sentence(problem.message)),
    html("p", { class: "place" }, place),
    html("div", { class: "excerpt" }, ...problem.excerpt.map(sourceLine)),
    html("p", { class: "help" }, ...sentence(problem.help)),
  );
}

function verdictCard({ file, verdict, reason, assumed, caveat }) {
  return html(
    "article",
    { class: verdict },
    html("h2", {}, words[verdict], html("small", {}, file)),
    // Any other verdict has its reason in a diagnostic.
    verdict === "solvable" ? html("p", { class: "message" }, ...sentence(reason)) : "",
    caveat ? html("p", { class: "help" }, caveat) : "",
    html("details", {}, html("summary", {}, words.assumed), assumed),
  );
}

function showPages({ pages, pack }) {
  const holder = byId("pages");
  while (holder.children.length > pages.length) holder.lastChild.remove();
  pages.forEach(([width, height], index) => {
    // A picture that is already there stays until its successor has loaded, so that nothing jumps.
    const picture =
      holder.children[index] ?? holder.appendChild(html("img", { loading: "lazy", alt: `${words.page} ${index + 1}` }));
    Object.assign(picture, { width, height, src: `pages/${index + 1}?${pack}` });
  });
}

function showTabs() {
  const hasPages = shown.pages.length > 0;
  for (const [name, exists] of [["board", hasBoard], ["pages", hasPages]]) {
    const isShown = exists && name === (hasBoard ? tab : "pages");
    byId(name).hidden = !isShown;
    byId(`show-${name}`).hidden = !(hasBoard && hasPages);
    byId(`show-${name}`).setAttribute("aria-pressed", isShown);
  }
  byId("pdf").hidden = !hasPages;
}

function showPhase(phase) {
  byId("phase").textContent = words[phase];
  document.body.dataset.phase = phase;
}

function notice({ broken, pack, pages }) {
  if (broken) return pages.length ? words.stale : words.broken;
  return pack && !pages.length ? words.nothing : "";
}

async function show(state) {
  if (state.pack !== shown.pack) showPages(state);
  if (state.boards !== shown.boards) hasBoard = showBoards(await fetchJson("boards"));
  // Cards that stay the same are left alone, so that their text can be selected.
  if (JSON.stringify(state.problems) !== JSON.stringify(shown.problems)) {
    byId("problems").replaceChildren(...state.problems.map(problemCard));
  }
  shown = state;
  showTabs();
  document.title = `${state.name} · playproof`;
  byId("name").textContent = state.name;
  byId("notice").textContent = notice(state);
  byId("notice").hidden = !notice(state);
  byId("verdicts").replaceChildren(...state.verdicts.map(verdictCard));
  byId("clean").hidden = state.phase !== "done" || state.problems.length > 0;
  const hasErrors = state.problems.some(({ severity }) => severity === "error");
  showPhase(state.phase === "done" && hasErrors ? "faulty" : state.phase);
}

document.documentElement.lang = words.language;
for (const node of document.querySelectorAll("[data-word]")) node.textContent = words[node.dataset.word];
for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = words[node.dataset.label];
for (const name of ["board", "pages"]) {
  byId(`show-${name}`).addEventListener("click", () => {
    tab = name;
    showTabs();
  });
}
byId("pages").addEventListener("click", ({ target }) => {
  if (target.tagName !== "IMG") return;
  byId("pages").classList.toggle("enlarged");
  target.scrollIntoView();
});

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
