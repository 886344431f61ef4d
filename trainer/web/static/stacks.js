// Redraws a stack of checkers where the server's board put it.

export const OFF = 0, BAR = 25, THEIR_BAR = 26, THEIR_OFF = 27, CHECKERS = 15;

export function shape(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

export function spotOf(svg, point) {
  return svg.querySelector(`.spot[data-point="${point}"]`);
}

export function countOn(svg, point) {
  return Number(spotOf(svg, point).dataset.count);
}

export function placeOf(svg, point, place) {
  const [x, y, step, most] = spotOf(svg, point).dataset.spot.split(" ").map(Number);
  return { x, y: y + step * (Math.min(Math.max(place, 1), most) - 1), most };
}

export function drawStack(svg, point, count) {
  const side = count > 0 ? "mine" : "theirs", height = Math.abs(count), drawn = [];
  const top = placeOf(svg, point, height);
  for (let place = 1; place <= Math.min(height, top.most); place++) {
    const { x, y } = placeOf(svg, point, place);
    drawn.push(point === OFF || point === THEIR_OFF
      ? shape("rect", { class: `checker ${side}`, x: x - 24, y: y - 7, width: 48, height: 14, rx: 4 })
      : shape("circle", { class: `checker ${side}`, cx: x, cy: y, r: 25 }));
  }
  if (height > top.most) {
    drawn.push(shape("text", { class: `count ${side}`, x: top.x, y: top.y }));
    drawn.at(-1).textContent = height;
  }
  spotOf(svg, point).dataset.count = count;
  spotOf(svg, point).lastElementChild.replaceChildren(...drawn);
}

export function boardPoint(svg, event) {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
}

export function pointUnder(svg, event) {
  const at = boardPoint(svg, event);
  for (const reach of svg.querySelectorAll(".reach")) {
    const box = reach.getBBox();
    // The numbers along the edges count as their points.
    if (at.x >= box.x && at.x < box.x + box.width && at.y >= box.y - (box.y < 100 ? 30 : 0) && at.y < box.y + box.height + (box.y > 100 ? 30 : 0)) {
      return Number(reach.parentNode.dataset.point);
    }
  }
  return null;
}
