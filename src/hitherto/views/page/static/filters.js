// Narrows the timeline. The choices come from what is on the page, so they give away nothing later.
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("’", "'");
const texts = new WeakMap();
function textOf(element) {
  if (!texts.has(element)) texts.set(element, plain(element.textContent));
  return texts.get(element);
}
const control = (name) => document.querySelector(`.filters [name="${name}"]`);
const all = (selector) => [...document.querySelectorAll(`.entries ${selector}`)];

function offer(name, values) {
  const select = control(name);
  const chosen = select.value;
  const choices = [...new Set(chosen ? [...values, chosen] : values)].sort(new Intl.Collator("en").compare);
  select.replaceChildren(new Option("Any", ""), ...choices.map((each) => new Option(each, each)));
  select.value = chosen;
}

function offerChoices() {
  offer("source", all("cite").map((each) => each.textContent));
  offer("outlet", all(".entry").map((each) => each.dataset.outlet));
  offer("certainty", all("[data-certainty]").map((each) => each.dataset.certainty));
}

function narrow() {
  const [words, source, outlet, certainty] = ["words", "source", "outlet", "certainty"].map((name) => control(name).value);
  const wanted = plain(words).split(/\s+/).filter(Boolean);
  const has = (element) => !wanted.length || wanted.every((word) => textOf(element).includes(word));
  const fits = (line) =>
    (!certainty || line.dataset.certainty === certainty) &&
    (!source || [...line.querySelectorAll("cite")].some((each) => each.textContent === source)) &&
    has(line.matches(".full") ? line.lastElementChild : line.firstElementChild);
  const isNarrowed = Boolean(wanted.length || source || certainty);
  const entries = all(".entry");
  for (const entry of entries) {
    const lines = [...entry.querySelectorAll("details")];
    for (const line of lines) line.hidden = !fits(line);
    entry.hidden = (outlet && entry.dataset.outlet !== outlet) || (isNarrowed && lines.every((line) => line.hidden));
  }
  const left = entries.filter((entry) => !entry.hidden).length;
  document.querySelector(".filters p").textContent = isNarrowed || outlet ? `${left} of ${entries.length} updates match.` : "";
}

let pending;
function refresh() {
  const filters = document.querySelector(".filters");
  if (!filters) return;
  filters.hidden = false;
  narrow();
  // A long story has a thousand sources, which need not be listed again at each notch of a drag.
  clearTimeout(pending);
  pending = setTimeout(offerChoices, control("source").length ? 120 : 0);
}

document.addEventListener("input", ({ target }) => target.closest(".filters") && narrow());
document.addEventListener("story:moved", refresh);
refresh();
