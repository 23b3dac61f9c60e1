// One modal form for every question. Nothing that arrives meanwhile can close it or take its keys.

import { complain } from "./api.js";
import { element, onSubmit, part } from "./elements.js";

const dialog = part("dialog");
const form = dialog.firstElementChild;
const save = form.querySelector(".desk-primary");
let asking = null;

export const isAsking = () => dialog.open;

function field({ name, label, value = "", options, rows, type = "text", required = name === "item" }) {
  if (rows) return element("label", {}, label, element("textarea", { name, value, rows, dir: "auto" }));
  const choices = Object.entries(options ?? {}).map(([key, words]) => new Option(words, key, false, key === value));
  const input = options ? element("select", { name }, choices) : element("input", { name, value, type, required, autocomplete: "off" });
  return element("label", {}, label, input);
}

/** Gives true once `act` has taken the answers, or false if it is cancelled. A refusal is shown in the form.
 * A decision that is kept among the unsaved closes it. */
export function inquire({ title, effect = "", points = [], about = "", fields = [], verb = "Save" }, act) {
  asking?.end(false);
  part("question").textContent = title;
  part("effect").textContent = effect;
  part("points").replaceChildren(...points.map((each) => element("li", { dir: "auto" }, each)));
  part("about").textContent = about;
  part("fields").replaceChildren(...fields.map(field));
  part("refusal").hidden = true;
  Object.assign(save, { textContent: verb, disabled: false });
  if (!dialog.open) dialog.showModal();
  const first = form.querySelector("[name]") ?? form.querySelector("[type=reset]");
  first.focus();
  first.select?.();
  return new Promise((end) => (asking = { act, end }));
}

function close(outcome) {
  asking?.end(outcome);
  asking = null;
  dialog.close();
}

onSubmit(form, async (answers) => {
  const mine = asking;
  save.disabled = true;
  try {
    await mine.act(answers);
    if (mine === asking) close(true);
  } catch (error) {
    if (mine !== asking) complain(error.message);
    else if (error.isKept) close(false);
    else Object.assign(part("refusal"), { textContent: error.message, hidden: false });
  }
  save.disabled = false;
});
form.addEventListener("reset", () => close(false));
dialog.addEventListener("cancel", () => close(false));
