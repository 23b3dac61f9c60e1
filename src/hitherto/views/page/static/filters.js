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
  return [...query.matchAll(/["“”]([^"“”]*)(["“”])?|[^\s"“”]+/g)]
    .map(([whole, phrase, closed]) => {
      const text = plain(whole);
      return { text: closed || /\d $/.test(text) ? text : text.trimEnd(), isPhrase: phrase !== undefined };
    })
    .filter(({ text }) => text.trim());
}

function entriesOf(reel) {
  return reel.runs("timeline").map((run) => {
    const [slot, post, outlet, notes] = reel.facts(run);
    const lines = () => [slot, `${slot}-rest`, `${slot}-text`].flatMap((name) => reel.runs(name));
    return { run, slot, post, outlet, lines, about: () => plainOf(notes, () => notes) };
  });
}

function narrow(reel) {
  const [query, source, outlet, certainty] = CONTROLS.map((name) => control(name).value);
  const terms = termsOf(query);
  const asksOfLines = Boolean(terms.length || source || certainty);
  const chosen = new Map();
  reel.choose = (slot) => chosen.get(slot);
  document.querySelector(".entries").classList.toggle("narrowed", asksOfLines);
  const status = document.querySelector(".filters [role=status]");
  status.textContent = "";
  if (!asksOfLines && !outlet) return;

  const roles = new Map(reel.runs("roles").map((run) => reel.facts(run)));
  const hasRole = (entity, text) => roles.has(entity) && plainOf(roles.get(entity), () => roles.get(entity)).includes(text);
  function fits(facts, wanted) {
    const [words, sentence, itsCertainty, sources, entities] = facts;
    const has = ({ text, isPhrase }) =>
      plainOf(words, () => [...words, ...sources]).includes(text) ||
      entities.some((entity) => hasRole(entity, text)) ||
      (isPhrase && plainOf(facts, () => [sentence]).includes(text));
    return (!certainty || itsCertainty === certainty) && (!source || sources.includes(source)) && wanted.every(has);
  }
  const entries = entriesOf(reel);
  const found = entries.filter((entry) => {
    if (outlet && entry.outlet !== outlet) return false;
    if (!asksOfLines) return true;
    const wanted = terms.filter(({ text }) => !entry.about().includes(text));
    const lines = entry.lines().filter((run) => fits(reel.facts(run), wanted));
    chosen.set(entry.slot, lines.sort((one, other) => one[1] - other[1]));
    chosen.set(`${entry.slot}-rest`, []).set(`${entry.slot}-text`, []);
    return lines.length || !(wanted.length || source || certainty);
  });
  chosen.set("timeline", found.map(({ run }) => run));
  const posts = (some) => new Set(some.map(({ post }) => post).filter((post) => post !== null)).size.toLocaleString("en");
  const standfirst = found.some(({ post }) => post === null) ? " So does a standfirst." : "";
  status.textContent = `${posts(found)} of ${posts(entries)} updates match.${standfirst}`;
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
