// Makes a decision, asking first for whatever its choice needs.

import { attempt, say } from "./api.js";
import { inquire, isAsking } from "./dialog.js";
import { button } from "./elements.js";
import { save } from "./unsaved.js";
import { opened, refresh } from "./views.js";

const REASON = { name: "reason", label: "Reason, for the log" };
const DOUBLE_CLICK = 700;
const LONGEST_SUBJECT = 120;
let decidedAt = -Infinity;

/** `shown` has the decision's `words` until it is saved, and the `card` of the review that it is about. */
export async function decide(action, items, more = {}, shown = {}) {
  decidedAt = performance.now();
  const isInForm = isAsking();
  const words = `${action[0].toUpperCase()}${action.slice(1)}, in ${document.querySelector(".desk-tabs [aria-current=page]").firstChild.data.trim()}`;
  const decision = { words, ...shown, view: opened(), body: { action, items, ...more } };
  return (await save(decision, (error) => error.near || (isInForm && isAsking()))).number;
}

/** `on` has the `subject` in words, who it is `ruled_by`, and its `card` if it is under review. */
export function perform({ label, effect, action, items, fields = [], values = {} }, { subject = "", ruled_by, card } = {}) {
  const short = subject.length > LONGEST_SUBJECT ? `${subject.slice(0, LONGEST_SUBJECT)}…` : subject;
  const shown = { card, ...(label && { words: short ? `${label} · ${short}` : label }) };
  if (!fields.length) return attempt("Saving", () => decide(action, items, { values }, shown));
  const about = [short, ruled_by].filter(Boolean).join(" · ");
  return inquire({ title: label, effect, about, fields: [...fields, REASON] }, ({ reason, item, ...answers }) => {
    const changed = Object.entries(answers).filter(([name, value]) => value !== (fields.find((each) => each.name === name).value ?? ""));
    if (action === "amend" && !changed.length) throw new Error("Nothing is changed. Accept the item if it is right.");
    return decide(action, item ? [...items, item] : items, { values: Object.fromEntries(changed), reason }, shown);
  });
}

export const choiceButton = (choice, on) => Object.assign(button(choice.label, () => perform(choice, on)), { title: choice.effect });

export async function withhold(name) {
  const withholding = (chosen, anyway) => decide("withhold", [chosen], { anyway }, { words: `Withhold · ${chosen}` });
  try {
    return await withholding(name, false);
  } catch (error) {
    if (!error.near) throw error;
    const options = { ...Object.fromEntries(error.near.map((each) => [each, each])), [name]: `${name}, in case it comes later` };
    const question = { title: "No such name", effect: error.message, fields: [{ name: "name", label: "Withhold", options }], verb: "Withhold" };
    return inquire(question, (chosen) => withholding(chosen.name, true));
  }
}

document.addEventListener("desk:saved", ({ detail: { answer, body } }) => {
  say(answer.number && body.action !== "undo" ? `Decision ${answer.number}: ${answer.words}` : answer.words);
  refresh();
});
// The second half of a double click or tap would land on whatever the first has put in its place.
document.addEventListener(
  "click",
  (event) => {
    const isRepeat = event.detail > 1 || event.pointerType === "touch";
    if (!isRepeat || performance.now() - decidedAt > DOUBLE_CLICK) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);
