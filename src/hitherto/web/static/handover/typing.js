// The editor's own words: the heading and the notes. They are saved when the cursor leaves them.

import { element, part } from "../elements.js";
import { change, decided, typedWords, undoing } from "./saving.js";

const heading = part("heading");
const notes = element("div", { className: "handover-notes" });
const fresh = element("textarea", { rows: 1, dir: "auto", maxLength: 2000, placeholder: "Add a note of your own", ariaLabel: "A note of your own" });
let typedHeadings = [];

const folded = (box) => box.value.trim().replace(/\s+/g, " ");
const isUnsaved = (box) => folded(box) !== (box.dataset.saved ?? "");
const boxes = () => [heading, ...notes.querySelectorAll("textarea")];

function fit(box) {
  box.style.height = "0";
  box.style.height = `${box.scrollHeight + 1}px`;
}

/** `save` is given the words, and logs them. */
function typedIn(box, save) {
  box.oninput = () => fit(box);
  box.onkeydown = (event) => {
    if (event.key === "Escape") box.value = box.dataset.saved ?? "";
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    box.save();
  };
  box.onblur = box.save = () => {
    if (!isUnsaved(box)) return;
    const [words, was] = [folded(box), box.dataset.saved ?? ""];
    box.dataset.saved = words;
    change(() =>
      save(words).catch((error) => {
        box.dataset.saved = was;
        throw error;
      }),
    );
  };
  return box;
}

function show(box, words) {
  if (!isUnsaved(box) && box.value !== words) box.value = words;
  box.dataset.saved = words;
}

function drawNote({ number, label, text }) {
  const box = typedIn(element("textarea", { rows: 1, dir: "auto", maxLength: 2000 }), (words) =>
    words ? typedWords("changed a note", "note", words, number) : decided("removed a note", undoing(number)),
  );
  show(box, text);
  const made = element("label", {}, label, box);
  made.dataset.note = `${number} ${text}`;
  return made;
}

/** Gives the notes. One that has not changed keeps its box, and whatever is being typed there. */
export function drawTyped(handover) {
  typedHeadings = handover.heading.typed;
  show(heading, handover.heading.words);
  const drawn = new Map([...notes.querySelectorAll("[data-note]")].map((each) => [each.dataset.note, each]));
  for (const each of handover.notes) {
    if (!drawn.delete(`${each.number} ${each.text}`)) fresh.parentElement.before(drawNote(each));
  }
  for (const gone of drawn.values()) gone.remove();
  return notes;
}

export const fitTyped = () => boxes().forEach(fit);

export const saveTyped = () => boxes().forEach((box) => box.save());

export const hasUnsavedWords = () => boxes().some(isUnsaved);

typedIn(heading, (words) =>
  words ? typedWords("set the heading", "heading", words) : decided("went back to a report’s headline", ...typedHeadings.map(undoing)),
);
typedIn(fresh, async (words) => {
  const step = await typedWords("added a note", "note", words);
  show(fresh, "");
  return step;
});
notes.append(element("label", {}, fresh));
window.addEventListener("resize", fitTyped);
window.addEventListener("beforeunload", (event) => hasUnsavedWords() && event.preventDefault());
