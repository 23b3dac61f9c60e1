// Decisions on their way to the story file. They are sent in order, and are shown until they are saved or discarded.

import { ask } from "./api.js";
import { button, counted, element, note, part } from "./elements.js";

const STORE = `unsaved ${location.pathname} ${document.body.dataset.file}`;
const LEFT = "This page was left before the desk had answered.";

/** Each has its `body`, its `words`, the `view` and `card` that it was made on and, once it has failed, a `failure`. */
export const unsaved = JSON.parse(sessionStorage.getItem(STORE) ?? "[]").map((each) => ({ failure: LEFT, ...each }));
let isSending = false;

const announce = (what, detail) => document.dispatchEvent(new CustomEvent(`desk:${what}`, { detail }));
const isSame = (one, other) => (one.card && one.card === other.card) || JSON.stringify(one.body) === JSON.stringify(other.body);

/** Gives the desk's answer. If that is a failure, the decision is kept, unless `isHandled` says that its form shows it. */
export function save(decision, isHandled = () => false) {
  for (const old of unsaved.filter((each) => each.failure && isSame(each, decision))) remove(old);
  // Those that only found no desk go first, since the later of two decisions wins.
  for (const each of unsaved.filter((each) => each.isStranded)) each.failure = each.isStranded = undefined;
  return new Promise((resolve, reject) => {
    unsaved.push({ ...decision, resolve, reject, isHandled });
    send();
  });
}

export function discard(decision) {
  remove(decision);
  show();
}

const remove = (decision) => unsaved.splice(unsaved.indexOf(decision), 1);

async function send() {
  show();
  const next = unsaved.find((each) => !each.failure);
  if (isSending || !next) return;
  isSending = true;
  try {
    const answer = await ask("decisions", next.body);
    remove(next);
    announce("saved", { ...next, answer });
    next.resolve?.(answer);
  } catch (error) {
    for (const each of error.isRefusal ? [next] : unsaved.filter((each) => !each.failure)) fail(each, error);
  }
  isSending = false;
  send();
}

function fail(decision, error) {
  const isKept = !(error.isRefusal && decision.isHandled?.(error));
  if (isKept) Object.assign(decision, { failure: error.message, isStranded: !error.isRefusal, isHandled: undefined });
  else remove(decision);
  decision.reject?.(Object.assign(error, { isKept }));
}

function show() {
  const [heading, retry, list] = part("unsaved").children;
  const failed = unsaved.filter((each) => each.failure);
  part("unsaved").hidden = !unsaved.length;
  heading.textContent = unsaved.length ? `${counted(unsaved.length, "decision")} not ${failed.length ? "saved" : "saved yet"}` : "";
  retry.hidden = !failed.length;
  list.replaceChildren(...failed.map(listed));
  sessionStorage.setItem(STORE, JSON.stringify(unsaved.map(({ body, words, view, card }) => ({ body, words, view, card }))));
  announce("unsaved");
}

function listed(decision) {
  const drop = button("Discard", () => discard(decision));
  drop.setAttribute("aria-label", `Discard: ${decision.words}`);
  const words = element("div", { dir: "auto" }, decision.words, !decision.isStranded && note(decision.failure));
  return element("li", { className: "desk-logged" }, words, element("div", { className: "desk-choices" }, drop));
}

part("retry").onclick = () => {
  for (const each of unsaved) each.failure = each.isStranded = undefined;
  send();
};
window.addEventListener("beforeunload", (event) => unsaved.length && event.preventDefault());
show();
