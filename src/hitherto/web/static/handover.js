// The handover: its heading, notes and order are edited in place, and it is copied out.

import { attempt, follower, own, say } from "./api.js";
import { decide, perform } from "./deciding.js";
import { button, element, note, onSubmit, part } from "./elements.js";
import { refresh } from "./views.js";

const heading = part("heading").elements.heading;
let shown = null;
let isDue = false;

const load = () => own(`handover?${new URLSearchParams({ since: part("since").value.trim() })}`);
const follow = follower("Writing the handover", load, show);

export function followHandover(revision, force) {
  follow(revision, force || isDue);
  isDue = false;
}

function row(words, credit, ...buttons) {
  const text = element("div", { dir: "auto" }, words, credit && note(credit));
  return element("li", { className: "desk-logged" }, text, element("div", { className: "desk-choices" }, buttons));
}

function named(label, about, act) {
  const made = button(label, act);
  made.setAttribute("aria-label", `${label}: ${about}`);
  return made;
}

const dropping = ({ id, words }) => named("Drop", words, () => perform({ action: "drop", items: [id] }));
const pinning = ({ id, words }) => named("Pin", words, () => perform({ action: "pin", items: [id] }));

function moving(label, at, by) {
  const order = shown.lines.map(({ id }) => id);
  if (!order[at + by]) return null;
  [order[at], order[at + by]] = [order[at + by], order[at]];
  return named(label, shown.lines[at].words, () => perform({ action: "order", items: order }));
}

function naming({ id, words }) {
  const choice = { label: "Name", effect: "Your words label this quantity.", action: "name", items: [id] };
  return named("Name", words, () => perform({ ...choice, fields: [{ name: "item", label: "Name" }] }));
}

function show(handover) {
  // A heading that is being typed is the editor's to keep.
  if (heading.value === (shown?.heading ?? "") || heading.value === handover.heading) heading.value = handover.heading;
  shown = handover;
  const unsay = ({ number, text }) => named("Remove", text, () => perform({ action: "undo", items: [String(number)] }));
  part("opening").replaceChildren(...shown.opening.map((line) => row(line.words, line.credit, dropping(line))));
  part("notes").replaceChildren(...shown.notes.map((each) => row(each.text, "Editor’s note", unsay(each))));
  part("figures").replaceChildren(...shown.figures.map((each) => row(each.words, each.credit, naming(each), dropping(each))));
  part("lines").replaceChildren(
    ...shown.lines.map((line, at) => row(line.words, line.credit, moving("Up", at, -1), moving("Down", at, 1), dropping(line))),
  );
  for (const name of ["steps", "sides", "ahead"]) {
    part(name).replaceChildren(...shown[name].map((line) => row(line.words, line.credit, pinning(line), dropping(line))));
  }
  for (const name of ["steps", "lines", "sides", "ahead"]) part(name).parentElement.hidden = !shown[name].length;
  part("copied").textContent = shown.forms.chat;
}

async function copy(form) {
  // Asked for again, since a decision or a withheld name may be newer than what is shown.
  const forms = load().then((handover) => handover.forms);
  const blob = (name, type) => forms.then((each) => new Blob([each[name]], { type }));
  const plain = { "text/plain": blob(form === "html" ? "chat" : form, "text/plain") };
  const written = navigator.clipboard.write([new ClipboardItem(form === "html" ? { ...plain, "text/html": blob(form, "text/html") } : plain)]);
  await Promise.all([forms, written]);
  say("The handover is copied.");
}

onSubmit(part("heading"), (given) => perform({ action: "heading", items: [given.heading] }));
onSubmit(part("note"), (given) => attempt("Saving", () => decide("note", [given.note]).then(() => part("note").reset())));
for (const each of part("copies").children) each.onclick = () => attempt("Copying", () => copy(each.dataset.form));
part("since").onchange = () => {
  say("");
  isDue = true;
  refresh();
};
