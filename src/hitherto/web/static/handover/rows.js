// One row of the handover, with all that can be done to it.

import { inquire } from "../dialog.js";
import { button, element } from "../elements.js";
import { step } from "./moving.js";
import { pickerAt, swap } from "./picking.js";
import { change, decided, edit } from "./saving.js";
import { buttons, worded } from "./words.js";

const KEYS = { l: "Make lead", s: "Swap", d: "Drop", Delete: "Drop" };
const STEPS = { ArrowUp: -1, ArrowDown: 1 };

/** Its name says which button has the focus, when the row is drawn again. */
export const control = (name, act) => Object.assign(button(name, act), { name });

function amend(row, { label, effect, action, items, fields }) {
  return inquire({ title: label, effect, fields }, async ({ item, ...answers }) => {
    const changed = Object.entries(answers).filter(([name, value]) => value !== fields.find((each) => each.name === name).value);
    if (!item && !changed.length) throw new Error("Nothing is changed.");
    const words = `${action === "name" ? "named" : "amended"} “${row.label || row.words}”`;
    // Made before its turn, so that a refusal is shown in the form.
    const made = await decided(words, [action, item ? [...items, item] : items, Object.fromEntries(changed)]);
    change(() => made);
  });
}

function warning(row, act) {
  return element(
    "div",
    { className: "handover-warning" },
    element("p", {}, element("b", {}, `Overtaken: now ${row.warning}.`)),
    row.successor && worded(row.successor),
    buttons(control(row.successor ? "Replace it" : "Take it out", act("update")), control("Keep it, marked", act("keep"))),
  );
}

function onKey(event, row, made) {
  if (event.ctrlKey || event.metaKey) return;
  const by = STEPS[event.key];
  const all = [...document.querySelectorAll(".handover-row")];
  if (by && event.altKey) step(row.key, by);
  else if (by) all[all.indexOf(made) + by]?.focus();
  else if (KEYS[event.key] && !event.altKey && !event.repeat) made.querySelector(`[name="${KEYS[event.key]}"]`)?.click();
  else return;
  event.preventDefault();
}

export function drawRow(row, isLead) {
  // The second click of a double click would land on whatever row has come up under the pointer.
  const act = (verb) => (event) => event.detail < 2 && edit({ verb, row: row.key });
  const made = element(
    "li",
    { className: "handover-row", tabIndex: 0, onkeydown: (event) => onKey(event, row, made) },
    element("span", { className: "handover-grip", draggable: true, title: "Drag to move" }),
    worded(row),
    buttons(
      control("Up", () => step(row.key, -1)),
      control("Down", () => step(row.key, 1)),
      row.holds === "line" && !isLead && control("Make lead", act("lead")),
      control("Swap", () => swap(row, made)),
      row.choices.map((choice) => control(choice.label, () => amend(row, choice))),
      row.bare !== null && control(row.bare ? "Show other values" : "Hide other values", act("trim")),
      control("Drop", act("drop")),
    ),
    row.warning && warning(row, act),
    pickerAt(row.key),
  );
  Object.assign(made.dataset, { key: row.key, holds: row.holds });
  return made;
}
