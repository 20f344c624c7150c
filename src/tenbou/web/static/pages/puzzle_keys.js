// The keys of a question that offers choices. The field holds the answer, and the keys show what it holds.

import { on } from "../controls.js";

const chosen = (field, several) => (several ? field.value.split(/\s+/).filter(Boolean) : [field.value.trim()]);

on("click", ".drill [data-choice]", (key) => {
  const field = key.form.elements.answer;
  const { choice } = key.dataset;
  if (key.closest(".tile-keys")) {
    const keys = [...key.form.querySelectorAll("[data-choice]")].map((each) => each.dataset.choice);
    const held = chosen(field, true);
    field.value = keys.filter((each) => held.includes(each) !== (each === choice)).join(" ");
  } else field.value = choice;
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

on("input", ".drill #answer", (field) => {
  const held = chosen(field, field.form.querySelector(".tile-keys"));
  for (const key of field.form.querySelectorAll("[data-choice]")) {
    key.setAttribute("aria-pressed", held.includes(key.dataset.choice));
  }
});
