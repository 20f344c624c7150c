// The number pad, the keyboard and the stopwatch of a question.

import { on } from "../controls.js";
import "./puzzle_keys.js";

const DOUBLE_TAP = 350; // ms
const WATCHES = "tenbou-watches";
const WATCHES_KEPT = 8;
const field = () => document.querySelector(".drill #answer");
let screen = null;
let watched; // the question's id, which is the same at each of its steps
let spent = 0; // ms on it, before `resumed`
let resumed = null; // while the watch runs

const elapsed = () => Math.round(spent + (resumed === null ? 0 : performance.now() - resumed));

// The tab keeps each watch, so that neither a reload nor a look at another page resets it.
function watches() {
  try {
    return new Map(JSON.parse(sessionStorage.getItem(WATCHES)));
  } catch {
    return new Map();
  }
}

function pause() {
  if (resumed === null) return;
  [spent, resumed] = [elapsed(), null];
  try {
    sessionStorage.setItem(WATCHES, JSON.stringify([...watches().set(watched, spent)].slice(-WATCHES_KEPT)));
  } catch {}
}

// It stops while the phone is in a pocket.
function resume() {
  const id = screen?.dataset.watch;
  if (!id || document.hidden || resumed !== null) return;
  if (id !== watched) [watched, spent] = [id, Number(watches().get(id)) || 0];
  resumed = performance.now();
  tick();
}
document.addEventListener("visibilitychange", () => (document.hidden ? pause() : resume()));
addEventListener("pagehide", pause);
addEventListener("pageshow", resume);

let ticking;
function tick() {
  clearTimeout(ticking);
  const clock = document.querySelector(".drill #clock");
  if (!clock || resumed === null) return;
  const total = Number(clock.dataset.before) + elapsed();
  clock.textContent = `${Math.floor(total / 60_000)}:${String(Math.floor(total / 1000) % 60).padStart(2, "0")}`;
  ticking = setTimeout(tick, 1000 - (total % 1000));
}

function shown() {
  const drill = document.querySelector(".drill[id]");
  // What is typed next replaces an answer that could not be read.
  if (drill?.querySelector("#refusal") && field().value === field().defaultValue) field().select();
  if (drill === screen) return;
  pause();
  screen = drill;
  if (!drill) return;
  resume();
  scrollTo(0, 0);
  drill.querySelector("[autofocus]")?.focus({ preventScroll: true });
  // Next lies where Answer lay, so the second half of a double tap must land on neither.
  const actions = drill.querySelector("#actions");
  actions.classList.add("settling");
  setTimeout(() => actions.classList.remove("settling"), DOUBLE_TAP);
}
document.addEventListener("tenbou:shown", shown);
shown();

on("mousedown", ".drill .pad", (_, event) => event.preventDefault()); // the caret stays in the field
on("click", ".drill [data-key]", ({ dataset: { key, does } }) => {
  const input = field();
  const { value, selectionEnd: end } = input;
  const word = input.form.querySelector("[data-does=replace]").dataset.key;
  let start = input.selectionStart;
  if (does === "replace" || value === word) input.value = key;
  else {
    // A word is one key, so one press takes it away.
    if (does === "erase" && start === end) start = value.slice(0, end).search(/(\s*\p{L}+|.)?$/u);
    input.setRangeText(key, start, end, "end");
  }
  input.dispatchEvent(new Event("input", { bubbles: true }));
});

document.addEventListener(
  "submit",
  (event) => {
    const { target: form, submitter } = event;
    if (!form.matches(".drill #reply")) return;
    if (submitter?.name !== "pass" && !field().value.trim()) event.preventDefault();
    form.elements.took.value = elapsed();
  },
  true, // before the shell reads the form
);

document.addEventListener("keydown", (event) => {
  const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
  if (!screen?.isConnected || ctrlKey || metaKey || altKey || target.closest("dialog")) return;
  const onControl = target.closest("a, summary, button:not([data-key], [data-choice], [data-lights])");
  if (key === "Enter" && repeat) event.preventDefault();
  else if (key === "Enter" && !onControl && target !== field()) {
    event.preventDefault();
    screen.querySelector("#submit, #next").click();
  } else if (key === "Backspace" || /^\S$/.test(key)) field()?.focus();
});
