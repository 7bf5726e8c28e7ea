// The side panel: errors, then warnings, then verdicts.

import { byId, fill, html, sentence, words } from "./elements.js";

let studio;

export function offerFixes(apply, goTo) {
  studio = { apply, goTo };
}

const fixButton = ({ name, title }) => html("button", { onclick: () => studio.apply(name) }, ...sentence(title));

function sourceLine({ number, before, marked, after, remark }) {
  const code = html("code", {}, before, ...(marked === null ? [] : [html("mark", {}, marked), after]));
  if (remark) code.append(html("em", {}, remark));
  return html("div", {}, html("span", {}, number), code);
}

export function problemCard(problem) {
  const place = problem.excerpt.length ? `${problem.file}:${problem.line}:${problem.column}` : problem.file;
  return html(
    "article",
    { class: problem.severity },
    html("h2", {}, words[problem.severity], html("small", {}, problem.code)),
    html("p", { class: "message" }, ...sentence(problem.message)),
    html("p", { class: "place", onclick: () => studio?.goTo(problem) }, place),
    html("div", { class: "excerpt" }, ...problem.excerpt.map(sourceLine)),
    html("p", { class: "help" }, ...sentence(problem.help)),
    html("p", { class: "fixes buttons" }, ...problem.changes.map(fixButton)),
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

export function showProblems({ problems, verdicts, phase }) {
  fill(byId("problems"), problems, () => problems.map(problemCard));
  const worstFirst = verdicts.toSorted((one, other) => (one.verdict === "solvable") - (other.verdict === "solvable"));
  fill(byId("verdicts"), worstFirst, () => worstFirst.map(verdictCard));
  byId("clean").hidden = phase !== "done" || problems.length > 0;
}
