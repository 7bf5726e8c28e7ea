// Draws a game as playproof describes it: the boards, what can be clicked, the panels and the log.

import { button, byId, coloured, fill, html, svg, worded, words } from "./elements.js";
import { centreOf, drawPicture, drawTickBoxes } from "./pictures.js";

const MOST_SCENES = 12;
const scenes = new Map();
let logged = [];
let lastAt = 0;

export const knownScenes = () => [...scenes.keys()];

const cardAddress = (card, { fingerprint }) => `cards?${new URLSearchParams({ card, of: fingerprint })}`;
const cellsOfTheTable = () => byId("table").querySelectorAll(".cells path");

function mark(names, style) {
  for (const cell of cellsOfTheTable()) cell.classList.toggle(style, names.includes(cell.dataset.name));
}

function drawBoard(holder, picture, game) {
  const marks = drawPicture(holder, scenes.get(picture.stamp), picture.overlay, picture.layers);
  const { lit = {}, pawns = {}, trail = [] } = game;
  const cells = new Map([...holder.querySelectorAll(".cells path")].map((cell) => [cell.dataset.name, cell]));
  let isFirst = true;
  for (const [name, cell] of cells) {
    const offer = lit[name] ?? pawns[name];
    const styles = { lit: lit[name], pawn: pawns[name], actor: name === game.actor, picked: trail.includes(name) };
    cell.setAttribute("class", Object.keys(styles).filter((style) => styles[style]).join(" "));
    cell.dataset.does = offer?.words ?? "";
    cell.dataset.card = picture.cards[name] ? cardAddress(picture.cards[name], game) : "";
    // One stop for the Tab key: the arrows reach the others.
    const access = { tabindex: isFirst ? 0 : -1, role: "button", "aria-label": `${name}: ${offer?.words}` };
    for (const [key, value] of Object.entries(access)) offer ? cell.setAttribute(key, value) : cell.removeAttribute(key);
    isFirst &&= !offer;
    if (lit[name] && offer.cost !== null) {
      const [x, y] = centreOf(cell);
      marks.append(svg("circle", { cx: x, cy: y + 6, r: 17 }), svg("text", { x, y: y + 16 }, offer.cost));
    }
  }
  const route = [game.actor, ...trail].filter((name) => cells.has(name));
  if (game.is_a_route) marks.prepend(svg("polyline", { points: route.map((name) => centreOf(cells.get(name))).join(" ") }));
}

function drawBoards(game) {
  const [main, ...others] = game.pictures;
  drawBoard(byId("table-picture"), main, game);
  drawTickBoxes(byId("table-layers"), main.layers, () => drawBoards(game));
  const small = (title) => html("section", {}, html("h4", {}, title), html("div", { class: "picture" }));
  fill(byId("small-pictures"), others.map(({ title }) => title), (titles) => titles.map(small));
  others.forEach((picture, index) => drawBoard(byId("small-pictures").children[index].lastChild, picture, game));
}

function cardPicture({ card, name, is_spent }, game) {
  if (!card) return html("span", { class: "card face-down", role: "img", "aria-label": words.face_down });
  const src = cardAddress(card, game);
  const onerror = ({ target }) => target.replaceWith(html("span", { class: "chip" }, name));
  return html("img", { class: `card ${is_spent ? "spent" : ""}`, src, alt: name, "data-card": src, tabindex: 0, onerror });
}

function gauge({ name, value, most }) {
  const figure = html("strong", {}, value, most === null ? "" : html("small", {}, ` / ${most}`));
  const bar = most === null ? "" : html("progress", { value, max: most, "aria-hidden": true });
  return html("p", { class: "gauge" }, html("span", {}, name), figure, bar);
}

function panel({ title, colour, gauges, chips, cards, is_active }, game) {
  const chip = (one) => coloured(html("span", { class: `chip ${one.state} ${one.colour && "solid"}`, title: one.about }, one.text), one.colour);
  const rows = [gauges.map(gauge), chips.map(chip), cards.map((card) => cardPicture(card, game))];
  const filled = rows.filter((row) => row.length).map((row) => html("div", { class: "row" }, ...row));
  return coloured(html("section", { class: `panel ${is_active ? "active" : ""}` }, html("h3", {}, title), ...filled), colour);
}

function drawPanels(game) {
  const holder = byId("panels");
  while (holder.children.length > game.panels.length) holder.lastChild.remove();
  game.panels.forEach((one, index) =>
    fill(holder.children[index] ?? holder.appendChild(html("div")), [one, game.fingerprint], () => [panel(one, game)]),
  );
  const paragraphs = ([title, text], index) => [title === game.rules[index - 1]?.[0] ? "" : html("h4", {}, title), html("p", {}, text)];
  fill(byId("rules").lastChild, game.rules, (rules) => rules.flatMap(paragraphs));
  byId("rules").hidden = !game.rules.length;
}

function drawLog({ log, at }) {
  const holder = byId("log");
  const texts = log.map(({ chapter, text }) => chapter + text);
  let kept = 0;
  while (kept < texts.length && texts[kept] === logged[kept]) kept++;
  while (holder.children.length > kept) holder.lastChild.remove();
  for (const [index, { chapter, text }] of log.entries()) {
    if (index < kept) continue;
    const heading = chapter === log[index - 1]?.chapter ? "" : html("h4", {}, chapter);
    holder.append(html("li", { "data-move": index + 1 }, heading, text ? html("p", {}, text) : ""));
  }
  logged = texts;
  holder.querySelector(".undone")?.classList.remove("undone");
  holder.children[at]?.classList.add("undone");
  const last = holder.children[at - 1];
  holder.scrollTop = last ? last.offsetTop + last.offsetHeight - holder.clientHeight + 24 : 0;
  Object.assign(byId("move"), { max: log.length, value: at });
  // The latest throw stays until someone has played twice more.
  const throws = log.slice(Math.max(0, Math.min(lastAt, at) - 1), at).filter(({ dice }) => dice.length);
  const die = (face) => html("span", { class: "die" }, face);
  fill(byId("dice"), throws.at(-1) ?? null, (entry) => entry?.dice.map(die) ?? []);
  lastAt = at;
}

function choiceButton(offer, number, game, ask) {
  const light = (covers) => () => mark(covers, "covered");
  const events = { onpointerenter: light(offer.covers), onfocus: light(offer.covers), onpointerleave: light([]), onblur: light([]) };
  const node = button(offer.words, () => ask({ do: "button", number }), events);
  if (offer.card) {
    const src = (node.dataset.card = cardAddress(offer.card, game));
    node.prepend(html("img", { src, alt: "", onerror: ({ target }) => target.remove() }));
  }
  return node;
}

function drawQuestion(game, ask, hasStalled) {
  const lone = (name, action) => [button(name, () => ask({ do: action }), { class: "main" })];
  const asked = {
    click: () => [
      [game.prompt, game.narrowed_to && ` — ${game.narrowed_to}`].join(""),
      [
        ...game.buttons.map((offer, number) => choiceButton(offer, number, game, ask)),
        ...(game.can_go_back ? [button(words.back, () => ask({ do: "back" }), { class: "quiet" })] : []),
      ],
    ],
    bot: () => [words.thinking, hasStalled ? lone(words.play_on, "bot") : []],
    "go-ahead": () => [words.paused, lone(words.play_on, "play-on")],
    "hand-over": () => [words.their_turn, lone(worded("hand_over", game), "hand-over")],
    "no one": () => [`${game.ending}.`, []],
  };
  const [prompt, buttons] = asked[game.waits_for]();
  const who = game.waits_for === "no one" ? words.the_end : game.turn;
  byId("prompt").replaceChildren(html("strong", {}, who), " ", prompt);
  byId("choices").replaceChildren(...buttons);
  const isAHand = game.buttons?.length && game.buttons.every(({ card }) => card) && !Object.keys(game.lit).length;
  byId("ask").classList.toggle("hand", Boolean(isAHand));
}

export function showHint(hint) {
  byId("prompt").querySelector("em")?.remove();
  byId("prompt").append(html("em", {}, hint.words));
  mark(hint.covers, "hinted");
}

export function showTable(game, ask, hasStalled) {
  byId("table").dataset.waitsFor = game.waits_for;
  if (game.is_covered) {
    // Nothing of the last person's is left behind the cover.
    for (const node of byId("table").querySelectorAll(".overlay, .tints, .marks, #log, #panels, #choices")) node.replaceChildren();
    logged = [];
    return;
  }
  const wasByKeyboard = document.activeElement.matches(":is(.cells path, #choices button, #sit-down):focus-visible");
  for (const { stamp, scene } of game.pictures) scenes.set(stamp, scenes.get(stamp) ?? scene);
  // An answer on its way may count on one of the latest.
  for (const stamp of knownScenes().slice(0, -MOST_SCENES)) {
    if (!game.pictures.some((picture) => picture.stamp === stamp)) scenes.delete(stamp);
  }
  // The rules lie open during set-up.
  const opening = game.log[0]?.chapter ?? game.chapter;
  if (opening === byId("chapter").textContent && opening !== game.chapter) byId("rules").open = false;
  byId("chapter").textContent = game.chapter;
  byId("secrets").checked = game.shows_secrets;
  byId("undo").disabled = !game.can_undo;
  byId("hint").disabled = !game.can_hint;
  drawPanels(game);
  drawBoards(game);
  drawLog(game);
  drawQuestion(game, ask, hasStalled);
  if (wasByKeyboard || document.activeElement === document.body) {
    const next = byId("table").querySelector(".lit") ?? byId("choices").firstElementChild;
    if (!document.activeElement.matches(".lit")) next?.focus({ preventScroll: true });
  }
}
