// A board's picture: its layers, its cells, the tip under the pointer, and the arrow keys.

import { byId, html, svg } from "./elements.js";

// These outlast a redraw, even one that has no layers until the search has ended.
const ticked = new Set(["ambush", "plan", "sight", "spotted"]);
const drawn = new WeakMap();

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

// Gives the group for marks, which lies over everything but the cells.
export function drawPicture(holder, scene, overlay, layers) {
  if (drawn.get(holder) !== scene) {
    drawn.set(holder, scene);
    // The pictures are drawn by playproof, which has escaped whatever text is in them.
    holder.innerHTML = scene.svg;
    const cells = Object.entries(scene.cells).map(([name, { outline, about }]) =>
      svg("path", { d: outline, "data-name": name, "data-about": about }),
    );
    const groups = ["tints", "overlay", "marks"].map((name) => svg("g", { class: name }));
    holder.firstElementChild.append(...groups, svg("g", { class: "cells" }, ...cells));
  }
  const tints = layers.filter(({ key }) => ticked.has(key)).map((layer) => tinted(layer, scene.cells));
  holder.querySelector(".tints").replaceChildren(...tints);
  holder.querySelector(".overlay").innerHTML = overlay;
  const marks = holder.querySelector(".marks");
  marks.replaceChildren();
  return marks;
}

export function drawTickBoxes(holder, layers, redraw) {
  const focused = holder.contains(document.activeElement) && document.activeElement.value;
  const boxes = layers.map(({ key, name, colour, cells }) => {
    const onchange = () => (ticked.delete(key) || ticked.add(key), redraw());
    const box = Object.assign(html("input", { type: "checkbox", value: key, onchange }), { checked: ticked.has(key) });
    box.style.accentColor = colour;
    return html("label", {}, box, name, html("small", {}, Object.keys(cells).length));
  });
  holder.replaceChildren(...boxes);
  [...holder.querySelectorAll("input")].find(({ value }) => value === focused)?.focus();
}

export function centreOf(cell) {
  const { x, y, width, height } = cell.getBBox();
  return [x + width / 2, y + height / 2];
}

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// The arrows go among the cells that can take the focus, and Enter or Space clicks one.
document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (!target.matches?.(".cells path")) return;
  if (key === "Enter" || key === " ") target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  else if (ARROWS[key]) {
    const [[across, down], [x, y]] = [ARROWS[key], centreOf(target)];
    const distance = (cell) => {
      const [dx, dy] = centreOf(cell).map((at, axis) => at - [x, y][axis]);
      const ahead = dx * across + dy * down;
      return ahead > 1 ? ahead + 2 * Math.abs(dx * down + dy * across) : Infinity;
    };
    const ahead = [...target.parentNode.querySelectorAll("[tabindex]")].filter((cell) => distance(cell) < Infinity);
    ahead.sort((one, other) => distance(one) - distance(other))[0]?.focus();
  } else return;
  event.preventDefault();
});

function showTip(target, x, y) {
  const tip = byId("tip");
  const { name, about, does, card } = target.closest?.("[data-name], [data-card]")?.dataset ?? {};
  tip.hidden = !name && !card;
  if (tip.hidden) return;
  const key = [name, about, does, card].join();
  if (tip.dataset.key !== key) {
    tip.dataset.key = key;
    tip.replaceChildren(
      name ? html("p", {}, html("strong", {}, name), about ? ` ${about}` : "") : "",
      does ? html("p", {}, does) : "",
      card ? html("img", { src: card, alt: "" }) : "",
    );
  }
  const { offsetWidth: width, offsetHeight: height } = tip;
  tip.style.left = `${Math.max(4, x + 16 + width < innerWidth ? x + 16 : x - width - 16)}px`;
  tip.style.top = `${Math.max(4, Math.min(y + 18, innerHeight - height - 4))}px`;
}

document.addEventListener("pointermove", ({ target, clientX, clientY }) => showTip(target, clientX, clientY));
document.addEventListener("click", () => (byId("tip").hidden = true));
document.addEventListener("focusin", ({ target }) => {
  const { right, top } = target.getBoundingClientRect();
  if (target.matches(":focus-visible")) showTip(target, right - 10, top);
});
