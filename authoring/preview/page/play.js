// The Play tab: choosing a game, and talking to playproof about it. It knows no rule of any game.

import { button, byId, fill, html, post, refuse, worded, words } from "./elements.js";
import { knownScenes, showHint, showTable } from "./table.js";

const LEVELS = ["person", "casual", "expert", "random"];
// So that a bot's moves can be followed.
const PAUSE_MILLISECONDS = matchMedia("(prefers-reduced-motion)").matches ? 0 : 450;
let [board, boards, setUp, game] = [null, [], null, null];
let version = "";
let wantsLobby = false;
let nextBotMove, thought, hasStalled;
let queue = Promise.resolve();

async function send(request) {
  const answer = await post("play", { version, scenes: knownScenes(), ...request });
  if (request.do === "bot") thought = null;
  if (answer.refusal || !["bot", "look", "set-up"].includes(request.do)) refuse(answer.refusal);
  if (request.do === "start" && !answer.refusal) wantsLobby = false;
  if (answer.set_up) setUp = { ...answer.set_up, file: request.file };
  if (answer.download) download(answer.download);
  if ("game" in answer) ({ version, game } = answer);
  hasStalled = request.do === "bot" && Boolean(answer.refusal);
  draw();
  if (answer.hint) showHint(answer.hint);
}

// Clicks are sent in order. A bot may think for long, so nothing waits behind it.
export function ask(request) {
  if (request.do === "bot") return (thought ??= send(request));
  if (request.do === "hint") return send(request);
  byId("play").ariaBusy = true;
  const last = (queue = queue.then(() => send(request)));
  last.then(() => (byId("play").ariaBusy = queue !== last));
}

function download({ name, text }) {
  const link = html("a", { download: name, href: URL.createObjectURL(new Blob([text], { type: "text/plain" })) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

const chosenTable = () => setUp.tables[Math.max(0, byId("count").selectedIndex)];

function choices() {
  const { players } = chosenTable();
  return {
    file: board.file,
    settings: players ? { players: String(players) } : {},
    players: Object.fromEntries([...byId("seats").querySelectorAll("select")].map(({ name, value }) => [name, value])),
    by_hand: byId("by-hand").value,
    seed: byId("seed").valueAsNumber || 0,
  };
}

function seatRow([seat, name], index) {
  const levels = LEVELS.map((value) => html("option", { value }, words[value]));
  const select = Object.assign(html("select", { name: seat }, ...levels), { selectedIndex: Math.min(index, 1) });
  return html("label", {}, html("span", {}, name), select);
}

function drawLobby() {
  const counts = setUp.tables.map(({ players }) => players);
  fill(byId("count"), counts, () => counts.map((count) => html("option", {}, count)));
  byId("count-row").hidden = !counts[0];
  const { seats, outcomes } = chosenTable();
  fill(byId("seats"), seats, () => Object.entries(seats).map(seatRow));
  fill(byId("result"), outcomes, () => Object.entries(outcomes).map(([value, name]) => html("option", { value }, name)));
  const opener = ({ title, record }) => button(title, () => ask({ do: "start", ...choices(), record }));
  fill(byId("openings"), board.openings, () => board.openings.map(opener));
  byId("camps-name").textContent = setUp.trail;
  byId("camps-row").hidden = !setUp.trail;
  byId("resume").hidden = !game;
}

function draw() {
  clearTimeout(nextBotMove);
  if (!board) return;
  const isLobby = wantsLobby || !game;
  const latest = boards.find(({ file }) => file === game?.file);
  byId("changed").hidden = isLobby || !latest || latest.fingerprint === game.fingerprint;
  byId("lobby").hidden = !isLobby || setUp?.file !== board.file;
  byId("cover").hidden = isLobby || !game.is_covered;
  byId("table").hidden = isLobby || game.is_covered;
  if (!byId("lobby").hidden) drawLobby();
  if (game) showTable(game, ask, hasStalled);
  if (!byId("cover").hidden) {
    byId("cover-words").textContent = worded("look_away", game);
    byId("sit-down").textContent = worded("sit_down", game);
    byId("sit-down").focus();
  }
  if (!isLobby && game.waits_for === "bot" && !hasStalled) {
    nextBotMove = setTimeout(() => ask({ do: "bot" }), PAUSE_MILLISECONDS);
  }
}

// `chosen` is null while another tab is shown.
export function showPlay(chosen, all) {
  const isAnother = chosen?.file !== board?.file;
  const isNew = isAnother || chosen?.fingerprint !== board?.fingerprint;
  if (chosen && board && isAnother) wantsLobby = chosen.file !== game?.file;
  [board, boards] = [chosen, all];
  if (chosen && isNew) ask({ do: "set-up", file: chosen.file });
  else draw();
}

function showLobby(isWanted) {
  wantsLobby = isWanted;
  byId("seed").value = 1 + Math.floor(Math.random() * 9999);
  draw();
}

const on = (id, event, listener) => byId(id).addEventListener(event, listener);
showLobby(false);
on("show-lobby", "click", () => showLobby(true));
on("resume", "click", () => showLobby(false));
on("count", "change", drawLobby);
on("sit-down", "click", () => ask({ do: "sit-down" }));
on("new-game", "submit", (event) => (event.preventDefault(), ask({ do: "start", ...choices() })));
on("restart", "click", () => {
  const { file, settings, players, by_hand, seed } = game;
  ask({ do: "start", file, settings, players, by_hand, seed });
});
on("record", "change", async ({ target }) => {
  if (target.files[0]) ask({ do: "start", ...choices(), record: (await target.files[0].slice(0, 2e6).text()) || "#" });
  target.value = "";
});
on("note", "submit", (event) => {
  event.preventDefault();
  const [result, camps, remark] = ["result", "camps", "note-remark"].map((id) => byId(id).value);
  ask({ do: "note", ...choices(), result, camps: setUp.trail && camps, remark });
});
on("show-save", "click", () => Object.assign(byId("save"), { returnValue: "" }).showModal());
on("save", "close", ({ target }) => target.returnValue && ask({ do: "save", remark: byId("remark").value }));
on("undo", "click", () => ask({ do: "undo" }));
on("hint", "click", () => (showHint({ words: words.thinking_hint, covers: [] }), ask({ do: "hint" })));
on("secrets", "change", ({ target }) => ask({ do: "secrets", number: Number(target.checked) }));
on("move", "change", ({ target }) => ask({ do: "go-to", number: target.valueAsNumber }));
on("table", "click", ({ target }) => {
  const { name, move } = target.closest("[data-name], [data-move]")?.dataset ?? {};
  if (name && game.waits_for === "click") ask({ do: "cell", spot: name });
  if (move) ask({ do: "go-to", number: Number(move) });
});
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && board && game?.can_go_back && !byId("save").open) ask({ do: "back" });
});
