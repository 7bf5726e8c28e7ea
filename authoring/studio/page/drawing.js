// The Draw tab: a picture, and tools whose gestures playproof turns into edits. It knows no kind of document.

import { button, byId, fill, html, svg, words } from "./elements.js";
import { drawPicture } from "./pictures.js";

// How near the edge of a box the pointer takes hold of that edge, in the picture's units.
const GRIP = 18;
const CELL = /\b([a-z]{1,2})(\d{1,3})(?:\s*[-–:]\s*([a-z]{1,2})(\d{1,3}))?\b/gi;
let ask, canvas, toolKey, gesture, photo;

const tool = () => canvas.tools.find(({ key }) => key === toolKey);
const hasBoxes = () => canvas.tools.some(({ gesture }) => gesture === "box");
const cells = () => [...byId("canvas").querySelectorAll(".cells path")];

function mark(names, style) {
  const wanted = new Set(names);
  for (const cell of cells()) cell.classList.toggle(style, wanted.has(cell.dataset.name));
}

function cellsIn(text) {
  const number = (letters) => parseInt(letters, 36);
  const within = (value, one, other) => value >= Math.min(one, other) && value <= Math.max(one, other);
  const areas = [...text.matchAll(CELL)];
  return Object.keys(canvas.scene.cells).filter((name) => {
    const [, column, row] = name.match(/^([A-Z]+)(\d+)$/) ?? [];
    return areas.some(([, a, b, c = a, d = b]) => column && within(number(column), number(a), number(c)) && within(row, b, d));
  });
}

// Lights the cells that are named in the selection or at the cursor, or else the smallest place that the cursor is in.
export function lightPlace(start, end, selected, line, column) {
  if (!canvas) return;
  const atCursor = [...line.matchAll(CELL)].find(({ 0: name, index }) => index <= column && column <= index + name.length);
  const named = hasBoxes() ? [] : cellsIn(selected || atCursor?.[0] || "");
  const around = canvas.places.filter(([from, to]) => from <= start && end <= to).sort((a, b) => a[1] - a[0] - (b[1] - b[0]));
  const inside = canvas.places.filter(([from, to]) => start <= from && to <= end).flatMap((place) => place[2]);
  mark(named.length ? named : inside.length ? inside : (around[0]?.[2] ?? []), "hinted");
}

function toolButton({ key, name, swatch, gesture }) {
  const use = () => (gesture === "button" ? ask({ do: "draw", name: key }) : ((toolKey = key), showTool()));
  const node = button(name, use, { value: key });
  if (swatch) node.prepend(html("img", { src: `data:image/svg+xml,${encodeURIComponent(swatch)}`, alt: "" }));
  return node;
}

function showTool() {
  if (!tool()) toolKey = canvas.tools[0]?.key;
  for (const node of byId("palette").querySelectorAll("button")) node.ariaPressed = node.value === toolKey;
  byId("how").textContent = words[`how_${tool()?.gesture}`] ?? "";
  mark(tool()?.holds ?? [], "covered");
}

function showPhoto() {
  const picture = byId("canvas").firstElementChild;
  picture?.querySelector(".photo")?.remove();
  if (!photo || !picture) return;
  const set = Object.fromEntries([...byId("tracing").querySelectorAll("[name]")].map((one) => [one.name, one.valueAsNumber / 100]));
  const { x, y, width, height } = picture.viewBox.baseVal;
  const centre = `${x + width * (0.5 + set.across)} ${y + height * (0.5 + set.down)}`;
  const transform = `translate(${centre}) rotate(${100 * set.angle}) scale(${set.width} ${set.height})`;
  const box = { x: -width / 2, y: -height / 2, width, height };
  picture.querySelector(".cells").before(svg("image", { class: "photo", href: photo, opacity: set.opacity, transform, ...box }));
}

export function showDrawing(opened, view) {
  const isSame = JSON.stringify(opened.canvas?.scene) === JSON.stringify(canvas?.scene);
  const hadCanvas = canvas && opened.file === canvas.file;
  byId("undo-edit").disabled = !opened.can_undo;
  byId("redo-edit").disabled = !opened.can_redo;
  byId("go-up").hidden = !opened.can_go_up;
  // While the text is half written, the last picture stays, and can't be drawn on.
  byId("draw").classList.toggle("stale", !opened.canvas);
  byId("no-canvas").hidden = Boolean(opened.canvas);
  if (!opened.canvas && hadCanvas) return;
  canvas = opened.canvas && { ...opened.canvas, file: opened.file, scene: isSame ? canvas.scene : opened.canvas.scene };
  for (const id of ["canvas", "palette", "how", "tracing"]) byId(id).hidden = !canvas;
  byId("views").hidden = !(canvas?.views.length > 1);
  if (!canvas) return;
  drawPicture(byId("canvas"), canvas.scene, canvas.overlay, []);
  byId("canvas").classList.toggle("boxes", hasBoxes());
  byId("palette").hidden = byId("tracing").hidden = hasBoxes();
  fill(byId("views"), canvas.views, (names) => names.map((name) => html("option", {}, name)));
  byId("views").selectedIndex = view;
  const tools = hasBoxes() ? [] : canvas.tools.map(({ holds, ...shown }) => shown);
  const group = (name) => [html("h4", {}, name), html("p", { class: "buttons" }, ...tools.filter((one) => one.group === name).map(toolButton))];
  fill(byId("palette"), tools, () => [...new Set(tools.map(({ group }) => group))].flatMap(group));
  mark(gesture?.spots ?? [], "picked");
  showTool();
  showPhoto();
}

function pointOf({ clientX, clientY }) {
  return new DOMPoint(clientX, clientY).matrixTransform(byId("canvas").firstElementChild.getScreenCTM().inverse());
}

// The distances from a point to the left, top, right and bottom of a cell or a box.
function gaps(cell, { x, y }) {
  const box = cell.getBBox();
  return [x - box.x, y - box.y, box.x + box.width - x, box.y + box.height - y];
}

function heldEdges(cell, point) {
  const { width, height } = cell.getBBox();
  return gaps(cell, point).map((gap, edge) => gap < Math.min(GRIP, [width, height][edge % 2] / 4));
}

function press(event) {
  const cell = event.target.closest(".cells path");
  if (!cell || event.button) return;
  const [start, name] = [pointOf(event), cell.dataset.name];
  if (hasBoxes()) toolKey = canvas.tools.find((one) => one.name === name).key;
  const [left, top, right, bottom] = gaps(cell, start);
  const side = [top, right, bottom, left].indexOf(Math.min(left, top, right, bottom));
  gesture = { spots: [name], side, shift: [0, 0, 0, 0], start, box: cell.getBBox(), edges: heldEdges(cell, start) };
  mark(gesture.spots, "picked");
  event.preventDefault();
}

function drag(event) {
  const cell = document.elementFromPoint(event.clientX, event.clientY)?.closest("#canvas .cells path");
  if (cell && !gesture && hasBoxes()) {
    const [left, top, right, bottom] = heldEdges(cell, pointOf(event));
    const way = (top ? "n" : bottom ? "s" : "") + (left ? "w" : right ? "e" : "");
    cell.style.cursor = way ? `${way}-resize` : "move";
  }
  if (!gesture) return;
  const [name, sort] = [cell?.dataset.name, tool().gesture];
  if (sort === "box") {
    const { x, y } = pointOf(event);
    const { start, edges, box } = gesture;
    const [left, top, right, bottom] = (gesture.shift = edges.map((isHeld, edge) =>
      isHeld || !edges.includes(true) ? [x - start.x, y - start.y][edge % 2] : 0,
    ));
    const size = { width: Math.max(1, box.width + right - left), height: Math.max(1, box.height + bottom - top) };
    byId("canvas").querySelector(".marks").replaceChildren(svg("rect", { x: box.x + left, y: box.y + top, ...size }));
  } else if (name && sort !== "click") {
    gesture.spots = sort === "stroke" ? [...new Set([...gesture.spots, name])] : [gesture.spots[0], name];
    mark(sort === "rectangle" ? cellsIn(gesture.spots.join("-")) : gesture.spots, "picked");
  }
}

function release() {
  if (!gesture) return;
  const { spots, side, shift } = gesture;
  gesture = null;
  ask({ do: "draw", name: toolKey, spots, side, shift });
}

export function setUpDrawing(send, chooseView) {
  ask = send;
  byId("canvas").addEventListener("pointerdown", press);
  document.addEventListener("pointermove", (event) => canvas && drag(event));
  document.addEventListener("pointerup", release);
  byId("undo-edit").addEventListener("click", () => ask({ do: "undo" }));
  byId("redo-edit").addEventListener("click", () => ask({ do: "redo" }));
  byId("go-up").addEventListener("click", () => ask({ do: "go-up" }));
  byId("views").addEventListener("change", ({ target }) => chooseView(target.selectedIndex));
  byId("tracing").addEventListener("input", ({ target }) => {
    if (target.files?.[0]) photo = (URL.revokeObjectURL(photo), URL.createObjectURL(target.files[0]));
    showPhoto();
  });
  document.addEventListener("keydown", ({ target, key, ctrlKey, metaKey, shiftKey }) => {
    const step = { z: shiftKey ? "redo" : "undo", y: "redo" }[key?.toLowerCase()];
    if ((ctrlKey || metaKey) && step && !byId("draw").hidden && !target.closest("#editor")) ask({ do: step });
  });
}
