// The form that amends a statement or a figure.

import { onSubmit, part } from "./elements.js";

const form = part("amend");
let save = null;

export const isAmending = () => !form.hidden;

/** Calls back with only the fields that were changed, and the reason. */
export function amend(fields, callback) {
  for (const input of form.querySelectorAll("[name]")) {
    input.value = fields[input.name] ?? "";
    input.closest("label").hidden = !(input.name in fields || input.name === "reason");
  }
  // The reports can give these bounds, but an amendment cannot.
  for (const option of form.querySelectorAll("[value=range], [value=vague]")) option.hidden = !option.selected;
  save = (given) => {
    const changed = Object.entries(given).filter(([name, value]) => name in fields && value !== fields[name]);
    callback(Object.fromEntries(changed), given.reason);
  };
  form.hidden = false;
  part("keys").hidden = true;
  form.scrollIntoView({ block: "nearest" });
  const first = form.querySelector("label:not([hidden]) [name]");
  first.focus();
  first.select?.();
}

export function stopAmending() {
  if (form.contains(document.activeElement)) part("card").focus();
  form.hidden = true;
  part("keys").hidden = false;
}

onSubmit(form, (given) => save(given));
form.addEventListener("reset", stopAmending);
document.addEventListener("keydown", ({ key }) => key === "Escape" && stopAmending());
