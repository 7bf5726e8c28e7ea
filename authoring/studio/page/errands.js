// The Balance and Export tabs: a form, its progress with a Stop button, and what came of it.

import { button, byId, fill, html, post, refuse, sentence, words } from "./elements.js";
import { problemCard } from "./problems.js";

const POLL_MILLISECONDS = 300;
let ask, scenario, timer;
let runs = 0;

function outcomeParts({ lines, problems, pages = 0, proposals, files, post: text }) {
  const proposal = ({ title, lines, diff }, number) =>
    html(
      "article",
      {},
      html("p", { class: "message" }, html("strong", {}, ...sentence(title))),
      ...lines.map((line) => html("p", {}, ...sentence(line))),
      html("pre", {}, diff),
      button(words.apply, async ({ target }) => (target.disabled = !(await ask({ do: "apply", number })).refusal)),
    );
  const file = ({ name, is_a_pdf }, index) =>
    html("li", {}, is_a_pdf ? html("a", { href: `exported/${index}?${runs}`, target: "_blank" }, name) : name);
  const copy = async ({ target }) => (await navigator.clipboard.writeText(text), (target.textContent = words.copied));
  const posting = [html("h2", {}, words.the_post), html("textarea", { readonly: "", rows: 12 }, text), html("p", {}, button(words.copy, copy))];
  return [
    ...lines.map((line) => html("p", {}, ...sentence(line))),
    ...problems.map(problemCard),
    ...proposals.map(proposal),
    files.length ? html("div", { class: "sheet" }, html("h2", {}, words.written), html("ul", {}, ...files.slice(0, 40).map(file))) : "",
    text ? html("div", { class: "sheet" }, ...posting) : "",
    ...Array.from({ length: pages }, (_, index) => html("img", { src: `charts/${index}?${runs}`, alt: `${words.page} ${index + 1}` })),
  ];
}

function show(name, { errand, refusal }) {
  clearTimeout(timer);
  if (refusal) refuse(refusal);
  if (!errand?.name) return;
  const [form, status, outcome] = byId(name).children;
  for (const one of form.querySelectorAll("button")) one.disabled = !errand.outcome;
  status.hidden = Boolean(errand.outcome);
  status.firstChild.textContent = errand.task || words.working;
  if (errand.total) Object.assign(status.querySelector("progress"), { max: errand.total, value: errand.done });
  fill(outcome, [errand.outcome, runs], () => (errand.outcome ? outcomeParts(errand.outcome) : []));
  if (!errand.outcome) timer = setTimeout(() => look(name), POLL_MILLISECONDS);
}

const look = async (name) => show(name, await post("studio", { do: "errand", name }));

async function start(name, event) {
  event.preventDefault();
  const job = event.submitter.value;
  const choices = Object.fromEntries([...new FormData(event.target)].filter(([, value]) => value));
  for (const [key, value] of Object.entries(choices)) choices[key] = value === "on" ? true : key === "games" ? Number(value) : value;
  if (job === "export") [choices.target, choices.shop] = choices.target.split(" ");
  if (job === "tune") choices.target = `${byId("wanted-outcome").value}=${byId("wanted-rate").value}%`;
  runs += 1;
  show(name, await ask({ do: job, file: job === "export" ? byId("exported").value : scenario, choices }));
}

export function setUpErrands(send) {
  ask = send;
  for (const name of ["balance", "export"]) {
    const stop = button(words.stop, () => post("studio", { do: "stop", name }));
    const status = html("p", { class: "status", hidden: "" }, html("span"), html("progress"), stop);
    byId(name).append(status, html("div", { class: "outcome" }));
    byId(name).firstElementChild.addEventListener("submit", (event) => start(name, event));
  }
}

export async function showErrand(tab, board, files) {
  if (tab !== "balance" && tab !== "export") return;
  look(tab);
  const documents = files.filter((name) => /\.ya?ml$/i.test(name));
  const whole = html("option", { value: "" }, words.whole_folder);
  fill(byId("exported"), documents, () => [whole, ...documents.map((name) => html("option", {}, name))]);
  if (tab !== "balance") return;
  scenario = documents.findLast((name) => board.file.replaceAll("\\", "/").endsWith(name));
  const outcomes = (await post("play", { do: "set-up", file: board.file })).set_up?.tables.at(-1).outcomes ?? {};
  fill(byId("wanted-outcome"), outcomes, () => Object.entries(outcomes).map(([value, name]) => html("option", { value }, name)));
}
