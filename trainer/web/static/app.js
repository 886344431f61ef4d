// What every page does: wakes boards, keeps the keyboard useful, and explains terms in place.

import { Board } from "./board.js";
import { startTiming } from "./timing.js";
import "./peek.js";

const awake = new WeakSet();

function fresh(selector) {
  return [...document.querySelectorAll(selector)].filter((element) => !awake.has(element) && awake.add(element));
}

function wake() {
  for (const table of fresh(".table[data-steps]")) {
    const form = table.parentNode.querySelector("form.answer:has([data-board])");
    if (form) new Board(table, form);
  }
  for (const stage of fresh("#stage > section")) {
    startTiming(stage);
    document.getElementById("notice").replaceChildren();
    if (stage.getBoundingClientRect().top < 0) stage.scrollIntoView();
  }
  for (const element of fresh("[data-focus]")) {
    // On a phone the keyboard would cover the board.
    if (element.tagName !== "INPUT" || matchMedia("(pointer: fine)").matches) element.focus({ preventScroll: true });
  }
}

wake();
document.addEventListener("htmx:after:settle", wake);
document.addEventListener("htmx:after:swap", wake);

document.addEventListener("htmx:error", () => {
  const message = "The trainer did not answer. If it has stopped, start it again and reload; your earlier answers are saved.";
  document.getElementById("notice").replaceChildren(Object.assign(document.createElement("p"), { className: "message bad", textContent: message }));
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // A key held down must not answer one question and skip the next.
  if (event.key === "Enter" && event.repeat) return event.preventDefault();
  const typing = event.target.matches("input, textarea, select");
  if (event.key === "Escape") document.querySelector(".meaning")?.remove();
  if (event.key === "Enter" && event.target.matches("[data-submits]")) {
    event.preventDefault();
    event.target.form.requestSubmit();
  } else if (event.key === "Enter" && event.target.matches("body, [data-peek]")) {
    const form = document.querySelector(".stage form.answer:has([data-board])");
    form ? form.requestSubmit() : document.querySelector("[data-enter]")?.click();
  } else if (!typing) {
    [...document.querySelectorAll(".stage [data-key]")].find((control) => control.dataset.key === event.key)?.click();
  }
});

document.addEventListener("click", (event) => {
  const question = event.target.closest("[data-confirm]")?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
  if (event.target.closest(".meaning")) return;
  document.querySelector(".meaning")?.remove();
  const term = event.target.closest("a.term");
  if (!term || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const note = Object.assign(document.createElement("span"), { className: "meaning", role: "status" });
  note.append(Object.assign(document.createElement("b"), { textContent: `${term.textContent}: ` }), `${term.dataset.meaning} `,
    Object.assign(document.createElement("a"), { href: term.href, textContent: "Glossary" }));
  term.after(note);
});

// A form that leaves the page may wait for the engine too.
document.addEventListener("submit", (event) => event.target.matches("[hx-post]") || event.target.classList.add("waiting"));
addEventListener("pageshow", () => document.querySelectorAll(".waiting").forEach((form) => form.classList.remove("waiting")));

for (const form of document.querySelectorAll("form.drop")) {
  form.querySelector("button").hidden = true;
  form.addEventListener("change", () => form.requestSubmit());
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    form.elements.files.files = event.dataTransfer.files;
    form.requestSubmit();
  });
}
