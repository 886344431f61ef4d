// Moving checkers by click, drag or touch. It knows no rules: it walks the steps that the server sent.

import { BAR, OFF, THEIR_BAR, boardPoint, countOn, drawStack, placeOf, pointUnder, shape, spotOf } from "./stacks.js";

const NAMES = { [BAR]: "bar", [OFF]: "off" };
const NUMBERS = { bar: BAR, b: BAR, off: OFF, o: OFF };

export class Board {
  constructor(table, form) {
    this.svg = table.querySelector("svg");
    this.form = form;
    this.input = form.elements.answer;
    this.nodes = JSON.parse(table.dataset.steps).map((steps) =>
      steps.map(([start, end, die, hit, next]) => ({ start, end, die, hit, next })));
    this.start = Array.from({ length: 27 }, (_, point) => countOn(this.svg, point));
    this.moves = [];
    this.selected = null;
    this.marks = this.svg.appendChild(shape("g", { class: "marks" }));
    this.svg.addEventListener("pointerdown", (event) => this.press(event));
    this.svg.addEventListener("pointermove", (event) => this.drag(event));
    this.svg.addEventListener("pointerup", (event) => this.release(event));
    this.svg.addEventListener("pointercancel", () => this.drop());
    // A touch on a checker that can move is a drag; anywhere else it scrolls the page.
    this.svg.addEventListener("touchstart", (event) => {
      if (this.routes(pointUnder(this.svg, event.touches[0])).size) event.preventDefault();
    }, { passive: false });
    this.input.addEventListener("input", () => this.followTyping());
    form.querySelector("[data-board=undo]").addEventListener("click", () => this.keep(this.moves.slice(0, -1)));
    form.querySelector("[data-board=reset]").addEventListener("click", () => this.keep([]));
    this.followTyping();
  }

  get node() {
    return this.moves.at(-1)?.at(-1).next ?? 0;
  }

  // Where one checker can go from here, by one die or several. A route hits on the way only if all do,
  // and routes that hit different blots are left for the learner to step out.
  routes(start, from = this.node) {
    const found = new Map();
    const walk = (node, point, path) => {
      for (const step of this.nodes[node].filter((each) => each.start === point)) {
        const route = [...path, step];
        found.set(step.end, [...(found.get(step.end) ?? []), route]);
        walk(step.next, step.end, route);
      }
    };
    walk(from, start, []);
    const onTheWay = (route) => route.slice(0, -1).filter((step) => step.hit).map((step) => step.end).join();
    const chosen = new Map();
    for (const [end, routes] of found) {
      routes.sort((a, b) => onTheWay(a).length - onTheWay(b).length || a.length - b.length);
      if (!onTheWay(routes[0]) || routes.every((route) => onTheWay(route) === onTheWay(routes[0]))) chosen.set(end, routes[0]);
    }
    return chosen;
  }

  press(event) {
    const point = pointUnder(this.svg, event);
    if (event.button || point === null) return;
    this.pressed = { point, x: event.clientX, y: event.clientY };
    this.svg.setPointerCapture(event.pointerId);
  }

  drag(event) {
    const { point, x, y } = this.pressed ?? {};
    if (!this.pressed || (!this.held && Math.hypot(event.clientX - x, event.clientY - y) < 8)) return;
    if (!this.held) {
      if (!this.routes(point).size) return;
      this.selected = point;
      this.draw();
      drawStack(this.svg, point, countOn(this.svg, point) - 1);
      this.held = this.svg.appendChild(shape("circle", { class: "checker mine held", r: 27 }));
    }
    const at = boardPoint(this.svg, event);
    this.held.setAttribute("cx", at.x);
    this.held.setAttribute("cy", at.y);
  }

  release(event) {
    if (!this.pressed) return;
    const point = pointUnder(this.svg, event), dragged = this.held, from = this.selected;
    const route = this.routes(from).get(point);
    this.drop();
    if (route) this.keep([...this.moves, route]);
    else if (dragged) this.select(point === from ? from : null);
    else if (point === from) this.keep([...this.moves, [this.nodes[this.node].find((step) => step.start === from)]]);
    else if (this.routes(point).size) this.select(point);
    else this.land(point);
  }

  drop() {
    this.held?.remove();
    this.held = this.pressed = null;
    this.draw();
  }

  // A click on a bare destination: make the point if two checkers can, or move the only one that can.
  land(point) {
    const into = (node) => this.nodes[node].filter((step) => step.end === point);
    const [first] = into(this.node), second = first && into(first.next)[0];
    if (second) this.keep([...this.moves, [first], [second]]);
    else if (into(this.node).length === 1) this.keep([...this.moves, [first]]);
    else this.select(null);
  }

  select(point) {
    this.selected = point;
    this.draw();
  }

  keep(moves) {
    this.moves = moves;
    const name = (point) => NAMES[point] ?? point;
    this.input.value = moves.map((route) => name(route[0].start) + route
      .filter((step, at) => step.hit || at === route.length - 1)
      .map((step) => `/${name(step.end)}${step.hit ? "*" : ""}`).join("")).join(" ");
    this.select(null);
    if (matchMedia("(pointer: fine)").matches) this.input.focus({ preventScroll: true });
  }

  // Shows as much of what is typed as can be followed. The server is the judge of the rest.
  followTyping() {
    this.moves = [];
    for (const [, path, times] of this.input.value.toLowerCase().matchAll(/(\w+(?:[/-]\w+\*?)+)(?:\s*\((\d)\))?/g)) {
      const points = path.replaceAll("*", "").split(/[/-]/).map((text) => NUMBERS[text] ?? Number(text));
      for (let n = 0; n < (times ?? 1); n++) {
        points.slice(1).forEach((end, at) => {
          const route = this.routes(points[at]).get(end);
          if (route) this.moves.push(route);
        });
      }
    }
    this.select(null);
  }

  draw() {
    const counts = [...this.start], steps = this.moves.flat();
    for (const { start, end, hit } of steps) {
      counts[start] -= 1;
      counts[end] += hit ? 2 : 1;
      if (hit) counts[THEIR_BAR] -= 1;
    }
    counts.forEach((count, point) => {
      if (count !== countOn(this.svg, point)) drawStack(this.svg, point, count);
      spotOf(this.svg, point).classList.toggle("movable", this.nodes[this.node].some((step) => step.start === point));
      spotOf(this.svg, point).classList.toggle("selected", point === this.selected);
    });
    this.marks.replaceChildren(...[...this.routes(this.selected).keys()].map((point) => {
      const { x, y } = placeOf(this.svg, point, Math.max(counts[point], 0) + 1);
      return shape("circle", { class: "target", cx: x, cy: y, r: 21, "data-target": point });
    }));
    const used = steps.map((step) => step.die);
    for (const die of this.svg.querySelectorAll(".die")) {
      const at = used.indexOf(Number(die.dataset.die));
      die.classList.toggle("used", at >= 0);
      if (at >= 0) used.splice(at, 1);
    }
    this.svg.classList.toggle("moved", steps.length > 0);
    for (const button of this.form.querySelectorAll("[data-board]")) button.disabled = !steps.length && !this.input.value;
  }
}
