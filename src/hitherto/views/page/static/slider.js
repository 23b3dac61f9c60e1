// Shows the rows that the page lists for a moment. Which rows those are was settled when the page was made.
const PREFIX = "#as-of=";
let story, stops, slots, rows, shown;

function load() {
  story = document.querySelector(".story");
  if (!story) return;
  const reel = story.querySelector(".reel");
  ({ stops, slots } = JSON.parse(reel.querySelector("script").textContent));
  const waiting = [...reel.querySelectorAll("template")].map((each) => each.content.firstElementChild);
  rows = new Map([...story.querySelectorAll("[data-row]"), ...waiting].map((row) => [Number(row.dataset.row), row]));
  shown = stops.length - 1;
  story.classList.add("scripted");
  story.querySelector(".slider").hidden = stops.length < 2;
  story.querySelector("#moment").max = shown;
  followAddress();
}

function fill(slot, stop) {
  const wanted = (slots[slot.dataset.slot] ?? [])
    .filter(([, , from, until]) => from <= stop && stop < until)
    .sort((one, other) => one[1] - other[1])
    .map(([row]) => rows.get(row));
  const kept = new Set(wanted);
  for (const row of [...slot.children]) if (!kept.has(row)) row.remove();
  let next = slot.firstElementChild;
  for (const row of wanted) {
    if (row === next) next = row.nextElementSibling;
    else slot.insertBefore(row, next);
    for (const inner of slotsOf(row)) fill(inner, stop);
  }
}

const ownSlots = new WeakMap();
function slotsOf(holder) {
  if (!ownSlots.has(holder)) {
    const all = [...holder.querySelectorAll("[data-slot]")];
    ownSlots.set(holder, all.filter((slot) => slot.closest("[data-row], .story") === holder));
  }
  return ownSlots.get(holder);
}

function show(stop) {
  if (stop !== shown) {
    const open = [...story.querySelectorAll("[data-keep][open]")].map((each) => each.dataset.keep);
    for (const slot of slotsOf(story)) fill(slot, stop);
    for (const each of story.querySelectorAll("[data-keep]")) each.open = open.includes(each.dataset.keep);
  }
  shown = stop;
  const slider = story.querySelector(".slider");
  const isLatest = stop === stops.length - 1;
  slider.classList.toggle("past", !isLatest);
  slider.querySelector("output").textContent = stops[stop][1];
  slider.querySelector("input").value = stop;
  slider.querySelector("input").setAttribute("aria-valuetext", stops[stop][1]);
  // Not `disabled`, which would take the focus away from somebody who is stepping with the keyboard.
  for (const button of slider.querySelectorAll("button")) {
    button.setAttribute("aria-disabled", button.dataset.move < 0 ? stop === 0 : isLatest);
  }
  story.querySelector(".lost").hidden = true;
  if (!document.body.classList.contains("desk")) document.title = story.querySelector("h1").textContent;
  document.dispatchEvent(new Event("story:moved"));
}

const addressOf = (stop) => PREFIX + encodeURIComponent(stops[stop][0]).replaceAll("%3A", ":");

function followAddress() {
  const asked = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("as-of");
  const stop = stops.findIndex(([address]) => address === asked);
  show(stop < 0 ? stops.length - 1 : stop);
  story.querySelector(".lost").hidden = stop >= 0 || !asked;
}

let pending;
function move(stop) {
  show(Math.max(0, Math.min(stop, stops.length - 1)));
  // Browsers limit how often the address may change, and a drag would pass the limit.
  clearTimeout(pending);
  const address = shown === stops.length - 1 ? location.href.split("#")[0] : addressOf(shown);
  pending = setTimeout(() => history.replaceState(null, "", address), 120);
}

document.addEventListener("input", ({ target }) => target.id === "moment" && move(Number(target.value)));
document.addEventListener("click", ({ target }) => {
  const button = target.closest(".slider [data-move]");
  if (button) move(shown + Number(button.dataset.move));
});
window.addEventListener("hashchange", () => story && followAddress());
document.addEventListener("story:loaded", load);
load();
