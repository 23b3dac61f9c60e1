// The handover's edits go to the story file one at a time, in the order in which they were made.

import { ask, attempt, own, say } from "../api.js";
import { part } from "../elements.js";

/** What the handover covers: the whole story, what is new since some words, or after an earlier handover. */
export const cover = { since: "", after: 0 };

const done = [];
let queue = Promise.resolve();
let waiting = 0;
/** How many edits could not be saved, so that whatever has waited for them can tell. */
export let failures = 0;

export const isSaving = () => waiting > 0;

/** Runs a job after those before it. Gives its answer, or undefined if it failed. */
export function inTurn(name, job) {
  const turn = queue.then(() => attempt(name, job));
  queue = turn;
  return turn;
}

/** Reads the handover, and has the view draw it. */
export async function reload() {
  const handover = await own("handover", cover);
  document.dispatchEvent(new CustomEvent("handover:read", { detail: handover }));
  return handover;
}

function count(by) {
  waiting += by;
  part("handover").setAttribute("aria-busy", String(isSaving()));
  part("handover-undo").disabled = !done.length;
  part("handover-undo").textContent = done.length ? `Undo: ${done.at(-1).words}` : "Undo";
}

/** `job` logs some decisions, and gives their numbers and what they did. Gives true if it was saved. */
export function change(job) {
  count(1);
  return inTurn("Saving", async () => {
    try {
      const step = await job();
      if (step) {
        done.push(step);
        say(`Saved: ${step.words}`);
      }
      await reload();
      return true;
    } catch (error) {
      failures += 1;
      throw error;
    } finally {
      count(-1);
    }
  });
}

/** `asked` may be a function, for an edit that depends on those before it. */
export const edit = (asked) =>
  change(async () => {
    const made = typeof asked === "function" ? asked() : asked;
    if (!made) return null;
    const { number, words } = await own("handover/edit", { ...cover, edit: made });
    return { numbers: [number], words };
  });

/** Logs decisions, each as its action, items and values, as one step for undo. */
export async function decided(words, ...decisions) {
  const numbers = [];
  for (const [action, items, values] of decisions) numbers.push((await ask("decisions", { action, items, values })).number);
  return { numbers, words };
}

/** Logs a heading or a note for the handover that is shown, and takes back the note that it `replaces`. */
export async function typedWords(words, action, text, replaces) {
  const { number } = await own("handover/words", { ...cover, action, text, replaces });
  const numbers = replaces ? (await decided(words, undoing(replaces))).numbers : [];
  return { numbers: [number, ...numbers], words };
}

export const undoing = (number) => ["undo", [String(number)]];

export const undo = () =>
  change(async () => {
    const step = done.at(-1);
    if (!step) return;
    await decided("", ...step.numbers.toReversed().map(undoing)).catch((error) => {
      // Only the desk's own refusal is final: it may have been undone in Review.
      if (error.error) done.pop();
      throw error;
    });
    done.pop();
    say(`Undone: ${step.words}`);
  });

window.addEventListener("beforeunload", (event) => isSaving() && event.preventDefault());
