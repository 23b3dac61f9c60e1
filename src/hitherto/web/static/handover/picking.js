// The one open list to choose from: a row's other tellings, or a search for something to add.

import { attempt, own } from "../api.js";
import { button, element, note } from "../elements.js";
import { change, cover, decided, edit } from "./saving.js";
import { buttons, worded } from "./words.js";

const PAUSE_IN_TYPING = 200;
const NOBODY = "Nobody else of this name is accused, or waits in Review. To give somebody a status, open them under Story.";
let picker = null;

/** The same element outlasts each drawing, and so do its words and its place in the list. */
export const pickerAt = (where) => (picker?.where === where ? picker.box : null);

export function close() {
  const { box } = picker ?? {};
  picker = null;
  if (box?.contains(document.activeElement)) box.parentElement.closest("[tabindex]").focus();
  box?.remove();
}

function open(where, holder, ...children) {
  close();
  const list = element("ol");
  const box = element("div", { className: "handover-picker" }, ...children, list, buttons(button("Close", close)));
  box.onkeydown = (event) => {
    event.stopPropagation();
    if (event.key === "Escape") close();
  };
  picker = { where, box };
  holder.append(box);
  return list;
}

function fill(list, found, choose, ifNone) {
  const choice = (each) => {
    const about = [each.sentence && note(each.sentence), each.differs && note(element("b", {}, "Choosing it makes this value current."))];
    if (each.in_doubt) about.push(note(element("b", {}, `This waits in Review. Choosing it accepts the status “${each.in_doubt}”, as your decision.`)));
    return element("li", {}, element("button", { type: "button", onclick: () => choose(each) }, worded(each), about));
  };
  list.replaceChildren(...(found.length ? found.map(choice) : [element("li", {}, note(ifNone))]));
}

export async function swap(row, holder) {
  const list = open(row.key, holder);
  const answer = await attempt("Finding other tellings", () => own("handover/search", { ...cover, row: row.key }));
  const choose = (each) => {
    close();
    if (each.differs) change(() => decided(`made “${each.words}” current`, ["current", [each.item]]));
    else edit({ verb: "swap", row: row.key, item: each.item });
  };
  if (answer) fill(list, answer.found, choose, "No other report tells it. Drop it, or add another line.");
  list.querySelector("button")?.focus();
}

export function search(place, holder) {
  const box = element("input", { type: "search", autocomplete: "off", dir: "auto" });
  const list = open(place, holder, element("label", {}, "Search the reports", box));
  const choose = (each) => {
    close();
    if (each.in_doubt) change(() => decided(`accepted “${each.words}”`, ["accept", [each.key]]));
    edit({ verb: "add", item: each.holds === "person" ? each.key : each.item, place });
  };
  async function look() {
    const words = box.value;
    const answer = await attempt("Searching", () => own("handover/search", { ...cover, words, place }));
    if (answer && words === box.value) fill(list, answer.found, choose, place === "accused" ? NOBODY : "Nothing else has these words.");
  }
  let timer;
  box.oninput = () => {
    list.replaceChildren();
    clearTimeout(timer);
    timer = setTimeout(look, PAUSE_IN_TYPING);
  };
  box.focus();
  look();
}
