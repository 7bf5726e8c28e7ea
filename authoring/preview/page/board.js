// The Board tab: a board with its layers, and the slider through the winning game.

import { byId } from "./elements.js";
import { drawPicture, drawTickBoxes } from "./pictures.js";

let board;
let wantedStep = 0;

function draw() {
  const index = Math.min(wantedStep, board.steps.length - 1);
  const step = board.steps[index];
  const layers = [...board.layers, ...step.layers];
  drawPicture(byId("picture"), board.scenes[step.scene], step.overlay, layers);
  drawTickBoxes(byId("layers"), layers, draw);
  Object.assign(byId("step"), { max: board.steps.length - 1, value: index, disabled: board.steps.length === 1 });
  byId("game").classList.toggle("empty", board.steps.length === 1 && !step.caption);
  byId("step-title").textContent = step.title;
  byId("caption").textContent = step.caption;
}

export function showBoard(chosen) {
  if (chosen.file !== board?.file) wantedStep = 0;
  board = chosen;
  draw();
}

byId("step").addEventListener("input", ({ target }) => {
  wantedStep = target.valueAsNumber;
  draw();
});
