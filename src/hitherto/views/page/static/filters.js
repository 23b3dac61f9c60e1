// Narrows the timeline. It looks only at the rows of the moment that is shown, so it gives away nothing later.
const CONTROLS = ["words", "source", "outlet", "certainty"];
const control = (name) => document.querySelector(`.filters [name="${name}"]`);
const reelOf = () => document.querySelector(".story")?.reel;

/** Words and numbers with a space on each side, without case, accents, punctuation or thousands' commas. */
function plain(text) {
  const bare = text.normalize("NFKD").toLowerCase().replace(/\p{M}|['’](?=\p{L})(?<=\p{L}.)|(?<=\d),(?=\d{3}(?!\d))/gu, "");
  return ` ${(bare.match(/\p{N}+(?:\.\p{N}+)?|\p{L}+|█+/gu) ?? []).join(" ")} `;
}

const plains = new WeakMap();
function plainOf(key, texts) {
  if (!plains.has(key)) plains.set(key, texts().map(plain).join("|"));
  return plains.get(key);
}

/** A word finds the words that begin with it. A number or a quoted phrase must be whole. */
function termsOf(query) {
  return [...query.matchAll(/["“”][^"“”]*(["“”])?|[^\s"“”]+/g)]
    .map(([whole, closed]) => {
      const text = plain(whole);
      return closed || /\d $/.test(text) ? text : text.trimEnd();
    })
    .filter((text) => text.trim());
}

function entriesOf(reel) {
  return reel.runs("timeline").map((run) => {
    const [slot, post, outlet, notes, report] = reel.facts(run);
    const lines = () => [slot, `${slot}-rest`, `${slot}-text`].flatMap((name) => reel.runs(name));
    return { run, slot, post, outlet, report, lines, about: () => plainOf(notes, () => notes) };
  });
}

/** Of a sentence's lines, the one that says most of what was asked. `sentences` learns what each stands for. */
function oneForEachSentence(reel, runs, terms, sentences) {
  const bySentence = new Map();
  const others = [];
  for (const run of runs) {
    const [words, sentence, , , , start] = reel.facts(run);
    const own = plainOf(words, () => words);
    const line = { run, own, sentence, held: terms.filter((text) => own.includes(text)).length };
    if (sentence) bySentence.set(start, [...(bySentence.get(start) ?? []), line]);
    else others.push({ ...line, start });
  }
  const kept = [...bySentence.values()].map((lines) => {
    const [best] = lines.sort((one, other) => other.held - one.held || other.own.length - one.own.length);
    sentences.set(best.run[0], best.sentence);
    return best;
  });
  // A moved toll, an opening or the full text is a result only for what those sentences do not hold.
  const told = kept.map(({ sentence }) => plain(sentence).trim());
  const adding = others.filter(({ own, start }) => {
    const rest = told.reduce((text, sentence) => text.replace(sentence, "|"), own);
    return !bySentence.has(start) && (rest === own || terms.every((text) => rest.includes(text)));
  });
  return [...kept, ...adding].map(({ run }) => run);
}

const WORD = /\p{N}+(?:,\d{3}(?!\d))*(?:\.\p{N}+)?|[\p{L}\p{M}]+(?:['’][\p{L}\p{M}]+)*|█+/gu;

/** Where the terms stand in a text, in order, each as [start, end]. A phrase is marked word by word. */
function hitsIn(text, terms) {
  const words = [...text.matchAll(WORD)];
  const plainWords = words.map(([word]) => plain(word).trim());
  const hits = new Set();
  for (const term of terms) {
    const length = term.trim().split(" ").length;
    for (let at = 0; at < words.length; at++) {
      if (` ${plainWords.slice(at, at + length).join(" ")} `.startsWith(term)) words.slice(at, at + length).forEach((word) => hits.add(word));
    }
  }
  return words.filter((word) => hits.has(word)).map((word) => [word.index, word.index + word[0].length]);
}

function markHits(holder, terms) {
  const walker = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) if (!walker.currentNode.parentElement.closest(".when")) nodes.push(walker.currentNode);
  const hits = hitsIn(nodes.map(({ data }) => data).join(" "), terms);
  let from = 0;
  for (const node of nodes) {
    const until = from + node.length;
    for (const [start, end] of hits.filter(([start]) => from <= start && start < until).reverse()) {
      const range = new Range();
      range.setStart(node, start - from);
      range.setEnd(node, end - from);
      range.surroundContents(Object.assign(document.createElement("mark"), { className: "hit" }));
    }
    from = until + 1;
  }
}

/** Marks the terms, and gives a line that is only a clause as its whole sentence. */
function showHits(timeline, terms, sentences) {
  for (const sentence of timeline.querySelectorAll(".found")) sentence.remove();
  for (const hit of timeline.querySelectorAll(".hit")) {
    const holder = hit.parentNode;
    hit.replaceWith(hit.textContent);
    holder.normalize();
  }
  if (!terms.length) return;
  for (const part of timeline.querySelectorAll(".entry > p, blockquote")) markHits(part, terms);
  for (const summary of timeline.querySelectorAll(".line > summary")) {
    const text = sentences.get(Number(summary.parentElement.dataset.row));
    if (text && !plain(summary.firstChild.textContent).includes(plain(text))) {
      summary.prepend(Object.assign(document.createElement("bdi"), { className: "found", textContent: text }));
    }
    markHits(summary, terms);
  }
}

function narrow(reel) {
  const [query, source, outlet, certainty] = CONTROLS.map((name) => control(name).value);
  const terms = termsOf(query);
  const asksOfLines = Boolean(terms.length || source || certainty);
  const chosen = new Map();
  const sentences = new Map();
  reel.choose = (slot) => chosen.get(slot);
  reel.filled = (slot) => slot.matches(".entries") && showHits(slot, terms, sentences);
  document.querySelector(".entries").classList.toggle("narrowed", asksOfLines);
  const status = document.querySelector(".filters [role=status]");
  status.textContent = "";
  if (!asksOfLines && !outlet) return;

  const roles = new Map(reel.runs("roles").map((run) => reel.facts(run)));
  const hasRole = (entity, text) => roles.has(entity) && plainOf(roles.get(entity), () => roles.get(entity)).includes(text);
  function fits(facts, wanted) {
    const [words, sentence, itsCertainty, sources, entities] = facts;
    const has = (text) =>
      plainOf(facts, () => [...words, sentence, ...sources]).includes(text) || entities.some((entity) => hasRole(entity, text));
    return (!certainty || itsCertainty === certainty) && (!source || sources.includes(source)) && wanted.every(has);
  }
  const entries = entriesOf(reel);
  const found = entries.filter((entry) => {
    if (outlet && entry.outlet !== outlet) return false;
    if (!asksOfLines) return true;
    const wanted = terms.filter((text) => !entry.about().includes(text));
    const fitting = entry.lines().filter((run) => fits(reel.facts(run), wanted));
    const lines = wanted.length ? oneForEachSentence(reel, fitting, wanted, sentences) : fitting;
    chosen.set(entry.slot, lines.sort((one, other) => one[1] - other[1]));
    chosen.set(`${entry.slot}-rest`, []).set(`${entry.slot}-text`, []);
    return lines.length || !(wanted.length || source || certainty);
  });
  chosen.set("timeline", found.map(({ run }) => run));
  const sentencesIn = ({ slot }) => new Set(chosen.get(slot).map((run) => reel.facts(run)[5] ?? `row ${run[0]}`)).size;
  status.textContent = countOf(entries, found, asksOfLines && found.reduce((sum, entry) => sum + sentencesIn(entry), 0));
}

/** As in the heading, they are updates only where a report has several. `sentences` is false if none was sought. */
function countOf(entries, found, sentences) {
  const distinct = (some, key) => new Set(some.filter(({ post }) => post !== null).map((entry) => entry[key])).size;
  const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
  const all = distinct(entries, "post");
  const share = `${distinct(found, "post").toLocaleString("en")} of ${counted(all, all > distinct(entries, "report") ? "update" : "report")}`;
  const where = share + (found.some(({ post }) => post === null) ? " and a live blog’s introduction" : "");
  return sentences === false ? `Showing ${where}.` : `${counted(sentences, "sentence")} found, in ${where}.`;
}

const CERTAINTIES = { asserted: "stated as fact", hedged: "not certain" };

function offer(name, values) {
  const select = control(name);
  const chosen = select.value;
  const choices = [...new Set([...values, chosen])].filter(Boolean).sort(new Intl.Collator("en").compare);
  select.replaceChildren(new Option("Any", ""), ...choices.map((each) => new Option((name === "certainty" && CERTAINTIES[each]) || each, each)));
  select.value = chosen;
}

function offerChoices() {
  const reel = reelOf();
  if (!reel) return;
  const entries = entriesOf(reel);
  const lines = entries.flatMap((entry) => entry.lines()).map((run) => reel.facts(run));
  offer("source", lines.flatMap(([, , , sources]) => sources));
  offer("outlet", entries.map(({ outlet }) => outlet));
  offer("certainty", lines.map(([, , certainty]) => certainty));
}

let pending;
document.addEventListener("story:moving", () => {
  document.querySelector(".filters").hidden = false;
  narrow(reelOf());
  // A long story has a thousand sources, which need not be listed again at each notch of a drag.
  clearTimeout(pending);
  if (control("source").length) pending = setTimeout(offerChoices, 200);
  else offerChoices();
});
document.addEventListener("input", ({ target }) => {
  const reel = target.closest(".filters") && reelOf();
  if (!reel) return;
  narrow(reel);
  reel.fill(document.querySelector(".entries"));
});
// The box at the top of the page hands its words to the timeline's own.
document.addEventListener("keydown", ({ target, key, isComposing }) => {
  if (key !== "Enter" || isComposing || !target.matches(".scripted .find")) return;
  [control("words").value, target.value] = [target.value, ""];
  control("words").dispatchEvent(new Event("input", { bubbles: true }));
  document.dispatchEvent(new CustomEvent("story:go", { detail: "timeline" }));
  control("words").focus({ preventScroll: true });
});
