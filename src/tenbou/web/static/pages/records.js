// Sends many record files in steps, and holds them, since the tab's storage has room only for their figures.

import { tell } from "../notices.js";
import { visit } from "../shell.js";

const FIRST_STEP = { files: 20, bytes: 2 ** 20 }; // what fits this goes as any other file does
const STEP = { files: 100, bytes: 4 * 2 ** 20 };

const held = new Map(); // every file chosen, by name and size
const openings = new Map(); // each collection's files, and the size past which only a name is sent
const keyOf = ({ name, size }) => `${size} ${name}`;
let asked; // the address whose file has been sent, until its game is shown

/** The same files give the same id, so they open at once, or go on from where their check stopped. */
function idOf(files) {
  let hash = 0n;
  for (const letter of files.map((file) => `${file.lastModified} ${keyOf(file)}`).join("/"))
    hash = (hash * 65599n + BigInt(letter.codePointAt(0))) % 1099511627689n; // the last prime under 16 ** 10
  return hash.toString(16).padStart(10, "0");
}

/** As many as a step takes, and at least one. */
function someOf(files, { files: most, bytes }) {
  let size = 0;
  return files.slice(0, most).filter((file, at) => {
    size += file.size;
    return !at || size <= bytes;
  });
}

function sendStep(id, first, isNew) {
  const { files, largest } = openings.get(id);
  const form = new FormData();
  form.set("first", first);
  form.set("total", files.length);
  form.set("origin", "records.html"); // for the importer, should they be no records
  for (const file of someOf(files.slice(first), isNew ? FIRST_STEP : STEP)) {
    if (file.size > largest) form.append("too_large", new File([], file.name));
    else form.append("file", file);
  }
  visit(`records.html?record=${id}`, { form, replace: !isNew });
}

/** Gives false if it is not held. */
function sendAgain({ name, size }) {
  const file = held.get(keyOf({ name, size }));
  if (!file) return false;
  const form = new FormData();
  form.set("again", 1);
  form.set("file", file);
  asked = location.href;
  visit(location.href, { form, replace: true });
  return true;
}

/** Gives true if the shell is not to send them itself. */
function take(files, form) {
  for (const file of files) held.set(keyOf(file), file);
  const again = form.closest("#again");
  if (again) {
    if (!sendAgain(again.dataset)) tell({ text: form.querySelector("p").textContent, kind: "error" });
    return true;
  }
  if (files.length > form.dataset.most) {
    tell({ text: form.dataset.tooMany, kind: "error" });
    return true;
  }
  form.querySelector(".reading").hidden = false;
  if (files.length <= FIRST_STEP.files && files.reduce((sum, file) => sum + file.size, 0) <= FIRST_STEP.bytes)
    return false;
  const id = idOf(files);
  openings.set(id, { files, largest: Number(form.dataset.largest) });
  sendStep(id, 0, true);
  return true;
}

// Before the shell's own listener.
document.addEventListener(
  "change",
  (event) => {
    const input = event.target;
    if (!input.matches(".page-records [type=file]") || !take([...input.files], input.form)) return;
    event.stopPropagation();
    input.value = "";
  },
  true,
);

function carryOn() {
  const [opening, again] = ["opening", "again"].map((id) => document.querySelector(`.page-records #${id}`));
  if (!again) asked = null;
  if (opening && openings.has(opening.dataset.record))
    sendStep(opening.dataset.record, Number(opening.dataset.next));
  else if (opening || (again && (asked === location.href || !sendAgain(again.dataset))))
    document.querySelector("[data-without-files]").hidden = false;
}
document.addEventListener("tenbou:shown", carryOn);
