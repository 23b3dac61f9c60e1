// The review queue. A key moves on at once, and a card whose decision fails comes back.

import { ask, attempt, say } from "./api.js";
import { about, choiceFor, nameOf, showCard } from "./card.js";
import { perform, withhold } from "./deciding.js";
import { isAsking } from "./dialog.js";
import { button, element, note, onSubmit, part } from "./elements.js";
import { focusIn } from "./place.js";
import { discard, unsaved } from "./unsaved.js";
import { opened } from "./views.js";

const TIME_TO_NOTICE = 1000;
const SETTLING = ["accept", "reject", "amend", "current"];
const sheet = part("card").closest("[data-desk-view]");

let state = { waiting: 0, queue: [], decisions: [], masks: [] };
let queue = [];
let asked = null;
let isLoading = false;
let current = null;
/** The card that an undo is about to bring back. */
let wanted = null;
let place = 0;
let hasBeenSeen = false;
let replacedAt = -Infinity;
let undosDue = 0;
/** The decisions that were saved since the queue was asked for. */
let saved = [];
/** Those made here, in this visit: the only ones that the undo key takes back. */
const mine = [];

const card = () => queue[place];
const settles = ({ body }) => SETTLING.includes(body.action);
const sending = () => unsaved.filter((each) => !each.failure);

export async function followReview(revision, force) {
  if (force) asked = null;
  if (isLoading || sending().length || revision === asked) return;
  [asked, isLoading] = [revision, true];
  const before = saved.length;
  const fresh = await attempt("Reading the story", () => ask("review"));
  isLoading = false;
  if (!fresh) return;
  const seen = card();
  const isTheirDoing = saved.some((each) => each.body.action === "undo" || each.card === current);
  [state, saved] = [fresh, saved.slice(before)];
  show();
  const isReplaced = seen && (nameOf(seen) !== current || seen.words !== card().words);
  if (isReplaced && !isTheirDoing && opened() === "review") replacedAt = performance.now();
}

function judge(key) {
  if (performance.now() - replacedAt < TIME_TO_NOTICE) return say("The card has just changed, so nothing was decided. Read it first.");
  const isOutOfSight = part("card").getBoundingClientRect().bottom < 0;
  wanted = null;
  if (isOutOfSight) say("The card was out of sight, so nothing was decided. Here it is.");
  else perform(choiceFor(card(), key), about(card()));
  if (part("card").getBoundingClientRect().top < 0) part("card").scrollIntoView({ behavior: "instant" });
}

function undoLast() {
  const last = unsaved.findLast(({ view, body }) => view === "review" && body.action !== "undo");
  if (last?.failure) {
    discard(last);
    return say(`Discarded, and never saved: ${last.words}`);
  }
  if (last) return void (undosDue += 1);
  const isInForce = (made) => saved.includes(made) || state.decisions.some(({ number }) => number === made.answer.number);
  while (mine.at(-1)?.answer.number && !isInForce(mine.at(-1))) mine.pop();
  const made = mine.pop();
  if (!made) return say("Nothing that you decided in Review is left to undo. Other decisions are listed below, each with its Undo.");
  if (!made.answer.number) return say(`This cannot be undone: ${made.answer.words}`);
  undo(made.answer, made.card);
}

function undo({ number, words }, itsCard) {
  perform({ label: "Undo", action: "undo", items: [String(number)] }, { subject: words });
  if (itsCard) wanted = itsCard;
}

function goTo(at) {
  current = nameOf(queue[at]) ?? current;
  wanted = null;
  show();
  part("card").focus();
}

const KEYS = {
  a: () => judge("a"),
  r: () => judge("r"),
  e: () => judge("e"),
  u: undoLast,
  j: () => goTo(place + 1),
  k: () => goTo(place - 1),
};

function show() {
  const refocus = focusIn(sheet, part("card"));
  const decided = new Set([...saved, ...sending()].filter(settles).map((each) => each.card));
  queue = state.queue.filter((each) => !decided.has(nameOf(each)));
  const waiting = state.waiting - (state.queue.length - queue.length);
  if (queue.some((each) => nameOf(each) === wanted)) [current, wanted] = [wanted, null];
  // Only a card that the editor has seen keeps its place; else the queue starts with the gravest.
  hasBeenSeen ||= opened() === "review" && Boolean(current);
  const found = hasBeenSeen ? queue.findIndex((each) => nameOf(each) === current) : 0;
  place = found >= 0 ? found : Math.max(0, Math.min(place, queue.length - 1));
  current = nameOf(card());
  part("waiting").textContent = waiting || "";
  part("done").hidden = waiting > 0 || unsaved.length > 0;
  part("queue-title").hidden = part("card").hidden = part("effects").hidden = part("more").hidden = !card();
  part("queue-title").textContent = waiting > queue.length ? `The first ${queue.length} of ${waiting} waiting` : "Waiting";
  for (const each of part("keys").children) {
    const { key } = each.dataset;
    each.disabled = key !== "u" && !("jk".includes(key) ? card() : choiceFor(card(), key));
  }
  if (card()) showCard(card(), `${place + 1} of ${waiting}`);
  part("queue").replaceChildren(...queue.map(queued));
  const row = part("queue").children[place];
  if (row) part("queue").scrollTop = row.offsetTop - part("queue").clientHeight / 2;
  part("masks").replaceChildren(...state.masks.map(masked));
  part("log").replaceChildren(...state.decisions.map(logged));
  if (!state.decisions.length) part("log").append(element("li", {}, note("None yet.")));
  refocus();
}

function queued(each, at) {
  const hasFailed = unsaved.some(({ card: name, failure }) => failure && name === nameOf(each));
  const label = element("span", { className: "label" }, hasFailed ? `Not saved · ${each.label}` : each.label);
  const choice = button([label, element("span", {}, each.words)], () => goTo(at));
  choice.setAttribute("aria-current", at === place);
  return element("li", {}, choice);
}

function masked({ name, why, forms }) {
  const lift = button("Unmask", () => perform({ label: "Unmask", action: "unmask", items: [name] }, { subject: name }));
  lift.setAttribute("aria-label", `Unmask ${name}`);
  return element("li", { className: "desk-logged" }, element("div", { dir: "auto" }, name, note(`${why} ${forms}`)), lift);
}

function logged({ number, words, author, time, reason, fits }) {
  const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const facts = [`Decision ${number}`, author, when, reason, !fits && "no longer fits the story"].filter(Boolean);
  const back = button("Undo", () => undo({ number, words }, mine.find(({ answer }) => answer.number === number)?.card));
  back.setAttribute("aria-label", `Undo decision ${number}`);
  return element("li", { className: "desk-logged" }, element("div", {}, words, note(facts.join(" · "))), back);
}

document.addEventListener("desk:saved", ({ detail: made }) => {
  saved.push(made);
  asked = null;
  const isNew = !made.answer.number || mine.at(-1)?.answer.number !== made.answer.number;
  if (made.view === "review" && made.body.action !== "undo" && isNew) mine.push(made);
});
document.addEventListener("desk:unsaved", () => {
  const failed = unsaved.find((each) => each.failure && each.card && !queue.some((one) => nameOf(one) === each.card));
  if (failed) current = failed.card;
  show();
  // An undo that was asked for while its decision was on the way.
  if (undosDue && !sending().length) {
    undosDue -= 1;
    undoLast();
  }
});
for (const key of part("keys").children) key.onclick = KEYS[key.dataset.key];
onSubmit(part("withhold"), ({ name }) => attempt("Saving", async () => (await withhold(name)) && part("withhold").reset()));
document.addEventListener("keydown", (event) => {
  const isTyping = isAsking() || event.target.closest("input, textarea, select");
  if (opened() !== "review" || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  // A key that is held down must not decide on items that nobody has read.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (!Object.hasOwn(KEYS, event.key) || (event.repeat && !"jk".includes(event.key))) return;
  event.preventDefault();
  part("keys").querySelector(`[data-key=${event.key}]`).click();
});
