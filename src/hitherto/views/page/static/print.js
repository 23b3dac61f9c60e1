// Unfolds the page for paper, and heads it with its moment, its filters and what is still left out.
const UNFOLDED = "details:is(.table, .history):not([open])";
const FOLDED = [
  [".line", "the source words behind a line"],
  ["#coverage .group", "each outlet’s words in the grid"],
  ["#voices .group", "“Who said what”"],
  [".rest", "each report’s lesser statements"],
  [".full", "the full text of an update"],
];
let unfolded = [];

function filtersOf(story) {
  const set = [...story.querySelectorAll(".filters label > *")].filter(({ value }) => value.trim());
  const named = set.map(({ name, value }) => `${name === "words" ? "search" : name} “${value.trim()}”`);
  return set.length ? `This is only the timeline, narrowed by ${named.join(", ")}: ${story.querySelector(".filters [role=status]").textContent}` : "";
}

function noteOn(story) {
  const { stop, stops } = story.reel;
  const filters = filtersOf(story);
  const isPrinted = (fold) => !filters || (fold.closest("#timeline") && !fold.matches(".narrowed .rest"));
  const folded = FOLDED.filter(([fold]) => [...story.querySelectorAll(`${fold}:not([open])`)].some(isPrinted)).map(([, words]) => words);
  const moment = document.createElement("b");
  moment.textContent = `As of ${stops[stop][1].replace(/\.$/, "")}. `;
  const note = document.createElement("p");
  note.className = filters ? "printed results" : "printed";
  const sentences = [
    stop < stops.length - 1 && "Later reports are left out.",
    filters,
    folded.length && `Printed only where opened on the screen: ${folded.join("; ")}.`,
  ];
  note.append(moment, sentences.filter(Boolean).join(" "));
  return note;
}

function setWhole(isWhole) {
  const story = document.querySelector(".story.scripted");
  if (!story || story.reel.isWhole === isWhole) return;
  story.reel.isWhole = isWhole;
  story.reel.draw();
  if (isWhole) unfolded = [...story.querySelectorAll(UNFOLDED)];
  for (const fold of unfolded) fold.open = isWhole;
  if (isWhole) story.prepend(noteOn(story));
  else story.querySelector(".printed").remove();
}

window.addEventListener("beforeprint", () => setWhole(true));
window.addEventListener("afterprint", () => setWhole(false));
