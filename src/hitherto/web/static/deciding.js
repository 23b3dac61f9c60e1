// Makes a decision, asking first for whatever its choice needs.

import { ask, attempt, say } from "./api.js";
import { inquire } from "./dialog.js";
import { button } from "./elements.js";
import { refresh } from "./views.js";

const REASON = { name: "reason", label: "Reason, for the log" };

/** This tab's own decisions, so that the undo key never takes back somebody else's. */
export const mine = [];

export async function decide(action, items, more = {}) {
  const { number, words } = await ask("decisions", { action, items, ...more });
  if (action !== "undo" && mine.at(-1)?.number !== number) mine.push({ number, item: items[0] });
  say(number ? `Decision ${number}: ${words}` : words);
  refresh();
  return number;
}

export function perform({ label, effect, action, items, fields = [] }) {
  if (!fields.length) return attempt("Saving", () => decide(action, items));
  return inquire({ title: label, effect, fields: [...fields, REASON] }, ({ reason, item, ...answers }) => {
    const changed = Object.entries(answers).filter(([name, value]) => value !== (fields.find((each) => each.name === name).value ?? ""));
    if (action === "amend" && !changed.length) throw new Error("Nothing is changed. Accept the item if it is right.");
    return decide(action, item ? [...items, item] : items, { values: Object.fromEntries(changed), reason });
  });
}

export const choiceButton = (choice) => Object.assign(button(choice.label, () => perform(choice)), { title: choice.effect });

export async function withhold(name) {
  try {
    return await decide("withhold", [name], { anyway: false });
  } catch (error) {
    if (!error.near) throw error;
    const options = { ...Object.fromEntries(error.near.map((each) => [each, each])), [name]: `${name}, in case it comes later` };
    const question = { title: "No such name", effect: error.message, fields: [{ name: "name", label: "Withhold", options }], verb: "Withhold" };
    return inquire(question, (chosen) => decide("withhold", [chosen.name], { anyway: true }));
  }
}
