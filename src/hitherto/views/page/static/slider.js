// Moves the page to a moment, and keeps that moment in the address and in every link within the page.
let story, reel, pending, drag;
// An address without a moment means the latest, whatever has been added since.
let namesMoment = false;

// Chat programs drop a final full stop or bracket from an address. Older pages wrote them, and those still match.
const tidy = (address) => address.replace(/[.()]/g, "").trim().replace(/\s+/g, "-");
const isLatest = () => reel.stop === reel.stops.length - 1;
const hashOf = (place) => {
  if (!namesMoment) return place ? `#${place}` : "";
  const moment = encodeURIComponent(tidy(reel.stops[reel.stop][0])).replaceAll("%3A", ":");
  return `#as-of=${moment}${place ? `&at=${place}` : ""}`;
};
const addressOf = (place) => location.href.split("#")[0] + hashOf(place);
const aim = (link) => link.setAttribute("href", hashOf(link.dataset.to));

function show(stop) {
  reel.stop = stop;
  const slider = story.querySelector(".slider");
  const [, label] = reel.stops[stop];
  slider.classList.toggle("past", !isLatest());
  slider.querySelector("output").textContent = label;
  slider.querySelector("input").value = stop;
  slider.querySelector("input").setAttribute("aria-valuetext", label);
  // Not `disabled`, which would take the focus away from somebody who is stepping with the keyboard.
  for (const button of slider.querySelectorAll("button")) {
    button.setAttribute("aria-disabled", button.dataset.move < 0 ? stop === 0 : isLatest());
  }
  story.querySelector(".lost").hidden = true;
  story.querySelectorAll("nav [data-to]").forEach(aim);
  document.dispatchEvent(new Event("story:moving"));
  reel.draw();
  if (!document.body.classList.contains("desk")) document.title = story.querySelector("h1").textContent;
  document.dispatchEvent(new Event("story:moved"));
}

function followAddress() {
  const asked = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));
  const phrase = asked.get("as-of")?.trim() ?? "";
  const named = ["", "latest"].includes(phrase) ? reel.stops.length - 1 : reel.stops.findIndex(([address]) => tidy(address) === tidy(phrase));
  const [stop, remark] = named < 0 ? story.find(phrase) : [named, ""];
  namesMoment = Boolean(phrase);
  show(stop);
  Object.assign(story.querySelector(".lost"), { textContent: remark, hidden: !remark });
  return asked.get("at");
}

const goTo = (place) => place && document.dispatchEvent(new CustomEvent("story:go", { detail: place }));

/** Each move is a step for Back to undo. A whole drag is one move. */
function writeAddress() {
  forgetMove();
  if (addressOf() === location.href) return;
  history[drag?.hasEntry ? "replaceState" : "pushState"](history.state, "", addressOf());
  if (drag) drag.hasEntry = true;
}

function forgetMove() {
  clearTimeout(pending);
  pending = undefined;
}

function move(asked) {
  const last = reel.stops.length - 1;
  // The desk is live, so its last stop goes on following the story.
  namesMoment = asked < last || !document.body.classList.contains("desk");
  show(Math.max(0, Math.min(asked, last)));
  // Browsers limit how often the address may change, and a drag would pass the limit.
  forgetMove();
  pending = setTimeout(writeAddress, 120);
}

document.addEventListener("input", ({ target }) => target.id === "moment" && move(Number(target.value)));
document.addEventListener("click", ({ target }) => {
  const button = target.closest(".slider [data-move]");
  if (!button) return;
  move(reel.stop + Number(button.dataset.move));
  writeAddress();
});
document.addEventListener("pointerdown", ({ target }) => (drag = target.id === "moment" ? { hasEntry: false } : undefined));
document.addEventListener("pointerup", () => {
  if (drag && pending) writeAddress();
  drag = undefined;
});
// `opening.js` scrolls to the part. It has an entry in the history, so that Back returns to where the reader was.
document.addEventListener("click", (event) => {
  const link = event.target.closest(".scripted nav [data-to]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (pending) writeAddress();
  if (link.href !== location.href) history.pushState(null, "", addressOf(link.dataset.to));
});
// A chart has too many points to aim them all at each move.
document.addEventListener("pointerdown", ({ target }) => {
  const point = target.closest(".scripted .chart [data-to]");
  if (point) aim(point);
});
window.addEventListener("hashchange", () => {
  forgetMove();
  if (reel) goTo(followAddress());
});
document.addEventListener("story:ready", () => {
  const isFirst = !story;
  if (pending) writeAddress();
  story = document.querySelector(".story");
  reel = story.reel;
  story.querySelector(".slider").hidden = reel.stops.length < 2;
  story.querySelector("#moment").max = reel.stops.length - 1;
  const place = followAddress();
  if (isFirst) goTo(place);
});
