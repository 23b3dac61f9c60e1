// Adds to an opened line every telling of its claim and what became of it, as of the moment shown.
const SHOWN_TELLINGS = 5;
// A row that has left the page may come back, so its panel is found here and not in the document.
const panels = new Map();
const KEPT_OPEN = ".scripted .line[data-item]:not(:is(.claim, .picked) *)";
// The names of each line that the reader has left open.
const openLines = new Set();

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A run with no markup is the label of the one after it. */
function stepsOf(reel, slot) {
  const runs = reel.runs(slot);
  const isLabel = (run) => run && !reel.rows[run[0]][0];
  return runs.flatMap((run, at) => {
    const [label, isTelling] = isLabel(runs[at - 1]) ? reel.facts(runs[at - 1]) : ["", true];
    return isLabel(run) ? [] : [{ run, label, isTelling }];
  });
}

function panelOf(reel, steps) {
  const item = ({ run, label }) =>
    element("li", { className: label && "step" }, element("b", {}, label || "Also told"), reel.make(run));
  const tellings = steps.filter((step) => step.isTelling);
  const folded = new Set(tellings.slice(SHOWN_TELLINGS).filter((step) => !step.label));
  const list = element("ol", {}, ...steps.filter((step) => !folded.has(step)).map(item));
  const times = ["once", "twice"][tellings.length - 1] ?? `${tellings.length} times`;
  const title = tellings.length < steps.length ? "Its history, oldest first" : `Told ${times}, oldest first`;
  const panel = element("div", { className: "claim" }, element("p", { className: "label" }, title), list);
  if (folded.size) {
    const more = element("button", { type: "button" }, `Show all ${tellings.length} tellings`);
    more.addEventListener("click", () => {
      list.replaceChildren(...steps.map(item));
      list.children[steps.findIndex((step) => folded.has(step))].querySelector("summary").focus();
      more.remove();
    });
    panel.append(more);
  }
  return panel;
}

const slotsOf = (reel) => new Map(reel.runs("claims").map((run) => reel.facts(run)));

/** What a line is known by at another moment. In the brief, a claim or a toll may then have other words. */
function namesOf(line, slots) {
  const part = line.closest("section:not(#brief)")?.id;
  const { item } = line.dataset;
  return part ? [`${part} ${item}`] : [item, slots.get(item)].filter(Boolean);
}

function remember(line) {
  const names = namesOf(line, slotsOf(line.closest(".scripted").reel));
  const same = [...openLines].filter((known) => names.some((name) => known.includes(name)));
  for (const known of same) openLines.delete(known);
  if (line.open) openLines.add([...new Set([...names, ...same.flat()])]);
}

function reopen() {
  const story = document.querySelector(".story");
  const open = new Set([...openLines].flat());
  const slots = open.size ? slotsOf(story.reel) : new Map();
  for (const line of story.querySelectorAll(KEPT_OPEN + (open.size ? "" : "[open]"))) {
    line.open = namesOf(line, slots).some((name) => open.has(name));
  }
  story.querySelectorAll(".line[open]").forEach(unfold);
}

function unfold(line) {
  const reel = line.closest(".scripted")?.reel;
  if (!reel || panels.has(line) || line.closest(".claim, .picked")) return;
  const steps = stepsOf(reel, slotsOf(reel).get(line.dataset.item));
  if (steps.length > 1) panels.set(line, line.appendChild(panelOf(reel, steps)));
}

document.addEventListener("toggle", ({ target }) => target.matches(KEPT_OPEN) && remember(target), true);
document.addEventListener("toggle", ({ target }) => target.matches(".line[open]") && unfold(target), true);
document.addEventListener("story:moving", () => {
  for (const panel of panels.values()) panel.remove();
  panels.clear();
});
document.addEventListener("story:moved", reopen);
