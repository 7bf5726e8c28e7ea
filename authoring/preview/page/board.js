// The board: its picture, the layers over it, the cell under the pointer, and the slider through the winning game.

import { byId, html, svg } from "./elements.js";

let boards = [];
// These outlast a redraw, even one that has no layers and no game until the search has ended.
const ticked = new Set(["ambush", "plan", "sight", "spotted"]);
let wantedStep = 0;
let wantedBoard = 0;

function tinted({ key, colour, cells, dotted }, spots) {
  const group = svg("g", { class: "layer", "data-layer": key });
  for (const [name, number] of Object.entries(cells)) {
    const [x, y] = spots[name].label_at;
    if (dotted) {
      group.append(svg("circle", { cx: x - 3, cy: y - 34, r: 10, fill: colour }));
      continue;
    }
    const paint = number === null ? { "fill-opacity": 0.3, stroke: colour } : { "fill-opacity": 0.62 / (1 + number / 2) };
    group.append(svg("path", { d: spots[name].outline, fill: colour, ...paint }));
    if (number !== null) group.append(svg("text", { x, y: y + 9, fill: colour }, number));
  }
  return group;
}

function tickBox({ key, name, colour, cells }) {
  const box = html("input", { type: "checkbox", value: key });
  box.checked = ticked.has(key);
  box.style.accentColor = colour;
  return html("label", {}, box, name, html("small", {}, Object.keys(cells).length));
}

function draw({ keepTickBoxes = false } = {}) {
  const board = boards[Math.min(wantedBoard, boards.length - 1)];
  const index = Math.min(wantedStep, board.steps.length - 1);
  const step = board.steps[index];
  const scene = board.scenes[step.scene];
  const layers = [...board.layers, ...step.layers];
  // The pictures are drawn by playproof, which has escaped whatever text is in them.
  byId("picture").innerHTML = scene.svg;
  const picture = byId("picture").firstElementChild;
  const overlay = svg("g", { id: "overlay" });
  overlay.innerHTML = step.overlay;
  const cells = svg("g", { id: "cells" });
  for (const [name, { outline, about }] of Object.entries(scene.cells)) {
    cells.append(svg("path", { d: outline, "data-name": name, "data-about": about }));
  }
  picture.append(...layers.filter(({ key }) => ticked.has(key)).map((layer) => tinted(layer, scene.cells)), overlay, cells);
  if (!keepTickBoxes) byId("layers").replaceChildren(...layers.map(tickBox));
  Object.assign(byId("step"), { max: board.steps.length - 1, value: index, disabled: board.steps.length === 1 });
  byId("game").classList.toggle("empty", board.steps.length === 1 && !step.caption);
  byId("step-title").textContent = step.title;
  byId("caption").textContent = step.caption;
}

export function showBoards(latest) {
  boards = latest;
  byId("boards").replaceChildren(...boards.map(({ name }) => html("option", {}, name)));
  Object.assign(byId("boards"), { selectedIndex: Math.min(wantedBoard, boards.length - 1), hidden: boards.length < 2 });
  if (boards.length) draw();
  return boards.length > 0;
}

byId("boards").addEventListener("change", ({ target }) => {
  [wantedBoard, wantedStep] = [target.selectedIndex, 0];
  draw();
});
byId("step").addEventListener("input", ({ target }) => {
  wantedStep = target.valueAsNumber;
  draw();
});
byId("layers").addEventListener("change", ({ target }) => {
  if (target.checked) ticked.add(target.value);
  else ticked.delete(target.value);
  draw({ keepTickBoxes: true });
});
document.addEventListener("pointermove", ({ target, clientX, clientY }) => {
  const tip = byId("tip");
  const { name, about } = target.dataset ?? {};
  tip.hidden = !name;
  if (!name) return;
  tip.replaceChildren(html("strong", {}, name), about ? ` ${about}` : "");
  tip.style.left = `${Math.min(clientX + 16, innerWidth - tip.offsetWidth - 4)}px`;
  tip.style.top = `${clientY + 18}px`;
});
