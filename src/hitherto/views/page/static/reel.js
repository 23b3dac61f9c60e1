// Makes the rows that the page lists for a moment, as they are needed. Which rows those are was settled when
// the page was made. The other scripts reach it as the story element's `reel`, once "story:ready" is fired.
const GROWTH = 5;
// These outlast a story, so that the desk keeps the reader's place when it loads a newer one.
const limits = new Map();
const opened = new Set();

class Reel {
  /** May give other runs for a slot than those of the moment. */
  choose = () => undefined;
  /** Is given each slot once it has been filled. */
  filled = () => {};
  /** For paper: no list is cut short. */
  isWhole = false;
  #elements = new Map();
  #slotsIn = new WeakMap();

  constructor(story, { stops, slots, rows }) {
    Object.assign(this, { story, stops, slots, rows, stop: stops.length - 1 });
    for (const row of story.querySelectorAll("[data-row]")) {
      this.#elements.set(`${row.dataset.row} ${row.parentElement.dataset.slot}`, row);
    }
    for (const runs of Object.values(slots)) runs.sort(inOrder);
  }

  /** What a slot holds at this moment, each as [row, position, from, until]. */
  runs(slot) {
    return (this.slots[slot] ?? []).filter((run) => run[2] <= this.stop && this.stop < run[3]);
  }

  facts([row]) {
    return this.rows[row][1];
  }

  make([row]) {
    const template = document.createElement("template");
    template.innerHTML = this.rows[row][0];
    const element = document.adoptNode(template.content.firstElementChild);
    element.dataset.row = row;
    return element;
  }

  draw(holder = this.story) {
    if (!this.#slotsIn.has(holder)) {
      const all = [...holder.querySelectorAll("[data-slot]")];
      this.#slotsIn.set(holder, all.filter((slot) => slot.closest("[data-row], .story") === holder));
    }
    for (const slot of this.#slotsIn.get(holder)) this.fill(slot);
  }

  fill(slot) {
    const name = slot.dataset.slot;
    const fold = "whenOpen" in slot.dataset && slot.closest("details");
    if (fold) fold.open = opened.has(fold.dataset.keep);
    const runs = fold && !fold.open ? [] : (this.choose(name) ?? this.runs(name));
    const more = slot.dataset.most && slot.closest(".folding").lastElementChild;
    const most = more && !this.isWhole ? limitOf(slot) : Infinity;
    if (more) {
      // A table's first row is its head, and is not counted.
      const left = Math.max(0, runs.length - most);
      more.hidden = !left;
      if (left) more.textContent = left > most * (GROWTH - 1) ? `Show more (${left} left)` : `Show all ${runs.length - Number(slot.matches("table"))}`;
      else more.replaceChildren();
    }
    const wanted = runs.slice(0, most).map((run) => this.#element(run, name));
    const kept = new Set(wanted);
    for (const row of [...slot.children]) if (!kept.has(row)) row.remove();
    let next = slot.firstElementChild;
    for (const row of wanted) {
      if (row === next) next = row.nextElementSibling;
      else slot.insertBefore(row, next);
      this.draw(row);
    }
    this.filled(slot);
  }

  #element(run, slot) {
    const key = `${run[0]} ${slot}`;
    if (!this.#elements.has(key)) this.#elements.set(key, this.make(run));
    return this.#elements.get(key);
  }
}

const inOrder = (one, other) => one[1] - other[1] || one[0] - other[0];
const limitOf = (slot) => limits.get(slot.dataset.slot) ?? Number(slot.dataset.most);
const reelOf = () => document.querySelector(".story")?.reel;

/** Undoes `packing.py`. */
async function unpacked(text) {
  const bytes = Uint8Array.from(atob(text), (each) => each.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const { forms, rows, ...rest } = await new Response(stream).json();
  const all = [];
  function restored(value, own) {
    if (Array.isArray(value)) return value.map((each) => restored(each, own));
    if (typeof value === "object") return value.is;
    if (typeof value === "string") all.push(value);
    else if (value < 0) return own[~value];
    own.push(typeof value === "string" ? value : all[value]);
    return own.at(-1);
  }
  function whole([form, filling]) {
    const [texts, facts] = restored(filling, []);
    return [String.raw({ raw: forms[form] }, ...texts), facts];
  }
  return { ...rest, rows: rows.map((row) => row && whole(row)) };
}

async function load() {
  const story = document.querySelector(".story");
  if (!story || story.reel) return;
  const { type, textContent } = story.querySelector(".reel script");
  story.reel = new Reel(story, type === "application/gzip" ? await unpacked(textContent) : JSON.parse(textContent));
  story.classList.add("scripted");
  document.dispatchEvent(new Event("story:ready"));
}

document.addEventListener("click", ({ target }) => {
  const slot = target.closest(".story .unfold")?.parentElement.querySelector("[data-most]");
  if (!slot) return;
  const shown = slot.childElementCount;
  limits.set(slot.dataset.slot, limitOf(slot) * GROWTH);
  reelOf().fill(slot);
  slot.children[shown].querySelector("summary")?.focus();
});
document.addEventListener(
  "toggle",
  ({ target }) => {
    const name = target.dataset.keep;
    if (!name || !target.closest(".scripted") || reelOf().isWhole || target.open === opened.has(name)) return;
    opened[target.open ? "add" : "delete"](name);
    reelOf().fill(target.querySelector("[data-slot]"));
  },
  true,
);
document.addEventListener("story:loaded", load);
load();
