// Setting a position up on the analysis page. The server checks the result.

import { BAR, CHECKERS, OFF, THEIR_BAR, THEIR_OFF, countOn, drawStack, pointUnder } from "./stacks.js";

const stage = document.querySelector("[data-editor]");
if (stage) {
  const svg = stage.querySelector("svg"), form = stage.querySelector(".editor");
  const slots = [THEIR_BAR, ...Array.from({ length: BAR }, (_, at) => at + 1)];
  const onBoard = (side) => slots.reduce((sum, point) => sum + Math.max(side * countOn(svg, point), 0), 0);
  const letter = (count) => count ? String.fromCharCode(count > 0 ? 64 + count : 96 - count) : "-";

  const set = (point, count) => {
    drawStack(svg, point, count);
    drawStack(svg, OFF, CHECKERS - onBoard(1));
    drawStack(svg, THEIR_OFF, onBoard(-1) - CHECKERS);
    form.elements.board.value = slots.map((slot) => letter(countOn(svg, slot))).join("");
  };

  svg.addEventListener("click", (event) => {
    const brush = Number(form.elements.brush.value);
    let point = pointUnder(svg, event);
    if (!slots.includes(point)) return;
    if (point >= BAR && brush) point = brush > 0 ? BAR : THEIR_BAR;
    const count = countOn(svg, point);
    if (!brush || count * brush < 0) set(point, count - Math.sign(count));
    else if (onBoard(brush) < CHECKERS) set(point, count + brush);
  });
  form.querySelector("[data-clear]").addEventListener("click", () => slots.forEach((point) => set(point, 0)));
}
