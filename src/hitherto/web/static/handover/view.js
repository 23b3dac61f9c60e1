// The Hand over view: one document, edited in place, with what is new offered beside it.

import { say } from "../api.js";
import { isAsking } from "../dialog.js";
import { element, note, part } from "../elements.js";
import { opened } from "../views.js";
import { rowWith } from "./moving.js";
import { close, pickerAt, search } from "./picking.js";
import { control, drawRow } from "./rows.js";
import { cover, edit, inTurn, isSaving, reload, undo } from "./saving.js";
import { send } from "./sending.js";
import { drawTyped, fitTyped } from "./typing.js";
import { buttons, worded } from "./words.js";

const [opening, body] = [element("div"), element("div")];
let shown = null;
let drawn = "";
let followed = null;

export function followHandover(revision, force) {
  if (isSaving() || (revision === followed && !force)) return;
  followed = revision;
  inTurn("Writing the handover", reload);
}

function drawPart({ place, title, rows }) {
  const list = element("ol", { className: "handover-rows" }, rows.map((row, at) => drawRow(row, place === "opening" && !at)));
  list.dataset.place = place;
  const add = control("Add", () => search(place, made));
  add.ariaLabel = `Add to ${title || "the opening"}`;
  const made = element(
    "section",
    { tabIndex: -1, id: `handover-${place}` },
    element("div", { className: "handover-title" }, title ? element("h2", {}, title) : element("span"), add),
    !title && !rows.length && element("p", { className: "desk-note handover-empty" }, "There is no lead. Make a line the lead, or add one."),
    list,
    pickerAt(place),
  );
  return made;
}

/** A part with no rows is not sent, so it is drawn only while something is being added to it. */
function drawAbsent(parts) {
  const start = (each) => {
    const made = drawPart(each);
    body.lastElementChild.before(made);
    search(each.place, made);
  };
  const more = buttons(parts.map((each) => control(each.title, () => start(each))));
  return element("div", { className: "handover-more", hidden: !parts.length }, note("Start another part"), more);
}

function drawOffer(offer) {
  const act = (verb) => (event) => event.detail < 2 && edit({ verb, row: offer.key });
  const choices = offer.holds === "heading" ? [control("Use it", act("take"))] : [control("Add", act("take")), control("Pass over", act("decline"))];
  return element("li", {}, element("p", { className: "label" }, offer.stands_in ? `${offer.part} · for a line that has gone` : offer.part), worded(offer), buttons(choices));
}

/** Gives a function that puts the focus back: on the same row, or else on the one that has taken its place. */
function focusIn() {
  const focused = document.activeElement;
  const [row, section] = [focused.closest(".handover-row"), focused.closest(".handover-paper section")];
  const at = row ? [...row.parentElement.children].indexOf(row) : -1;
  const offer = [...part("offers").children].indexOf(focused.closest("li"));
  return () => {
    if (focused.isConnected) return focused === document.body || focused.focus({ preventScroll: true });
    if (offer >= 0) return (part("offers").children[offer] ?? part("offers").lastElementChild)?.querySelector("button").focus({ preventScroll: true });
    const [same, around] = [row && rowWith(row.dataset.key), section && document.getElementById(section.id)];
    const rows = [...(around?.querySelectorAll(".handover-row") ?? [])];
    const next = same ?? rows[at] ?? rows.at(-1) ?? around ?? (section && part("handover").querySelector("section"));
    next?.focus({ preventScroll: !same });
    if (same && focused.name) same.querySelector(`[name="${CSS.escape(focused.name)}"]`)?.focus();
  };
}

function show(handover) {
  shown = handover;
  part("since-last").disabled = !handover.last;
  const when = handover.last && new Date(handover.last.time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  part("last-handover").textContent = when ? `Last handed over ${when}` : "";
  part("handover").hidden = false;
  const notes = drawTyped(handover);
  if (!notes.isConnected) part("parts").append(opening, notes, body);
  const state = JSON.stringify({ ...handover, last: null, forms: null });
  if (state !== drawn) draw(handover);
  drawn = state;
  fitTyped();
}

function draw({ heading, parts: [first, ...rest], footnotes, urgent, can_update, offers }) {
  const refocus = focusIn();
  const isDrawn = (each) => each.rows.length || pickerAt(each.place);
  part("summary").textContent = heading.summary;
  opening.className = heading.is_the_lead ? "handover-in-heading" : "";
  opening.replaceChildren(drawPart(first));
  body.replaceChildren(...rest.filter(isDrawn).map(drawPart), drawAbsent(rest.filter((each) => !isDrawn(each))));
  part("footnotes").replaceChildren(...footnotes.map((each) => note(each)));
  part("urgent").hidden = !urgent.length;
  part("urgent").querySelector("ul").replaceChildren(...urgent.map((each) => element("li", { dir: "auto" }, each)));
  part("urgent").querySelector("button").hidden = !can_update;
  part("offered").hidden = !offers.length;
  part("offers").replaceChildren(...offers.map(drawOffer));
  part("decline-all").hidden = !offers.some((each) => !each.urgent && each.holds !== "heading");
  refocus();
}

/** If the new cover cannot be read, the old one stays, since that is what is on the screen. */
function covering(since, after) {
  say("");
  close();
  inTurn("Writing the handover", async () => {
    const was = { ...cover };
    Object.assign(cover, { since, after });
    await reload().catch((error) => {
      Object.assign(cover, was);
      throw error;
    });
    part("since").value = since;
    part("whole-story").ariaPressed = String(!since && !after);
    part("since-last").ariaPressed = String(after > 0);
  });
}

document.addEventListener("handover:read", ({ detail }) => show(detail));
document.addEventListener("keydown", (event) => {
  const isTyping = event.target.closest("input, textarea, select");
  const isUndo = event.ctrlKey || event.metaKey ? event.key === "z" && !event.shiftKey : event.key === "u";
  if (isUndo && opened() === "download" && !isTyping && !isAsking()) undo();
});
part("handover-undo").onclick = undo;
part("urgent").querySelector("button").onclick = (event) => event.detail < 2 && edit({ verb: "update" });
part("decline-all").onclick = () => edit({ verb: "decline" });
part("whole-story").onclick = () => covering("", 0);
part("since-last").onclick = () => covering("", shown.last.number);
part("since").onchange = () => covering(part("since").value.trim(), 0);
for (const each of part("copies").children) each.onclick = () => send(each.dataset.form, shown?.urgent ?? []);
