// Paste, drop or fetch reports, with a preview of a paste and of whatever is left open.

import { ask, attempt, complain, say } from "./api.js";
import { button, counted, element, list, note, onSubmit, part } from "./elements.js";
import { emptyPasteBox, onPaste } from "./pasting.js";
import { open } from "./views.js";
import { settledZone } from "./zones.js";

const NEEDS = {
  date: "Some of this states no date. Give the day of the article, or of a live blog’s oldest update.",
  tz: "Some times state no zone. Give it, so that they fall in order among other reports.",
  date_order: "A date here could be read day first or month first. Say which.",
  outlet: "Some of this names no outlet. Give it, so that its lines are credited.",
};
const form = part("preview");
let pending = null;
let latestPreview = 0;
let isAdding = false;

/** The fields that the editor has changed. The others show what was read, and are not sent back. */
const changed = new Set();
const fields = form.elements;

function answers() {
  const given = [...new FormData(form)].filter(([name, value]) => changed.has(name) && (value || name === "trimmed"));
  // The outlet from the paste box is only for a report that names none.
  return { ...(pending.hasOutlet && { outlet: "" }), ...Object.fromEntries(given), overrule: pending.isOne };
}

function reveal(name, isShown = true) {
  fields[name].closest("label").hidden = !isShown;
}

async function deliver(read, onAdded) {
  if (isAdding || pending) return complain("Finish adding the last reports first, or cancel them.");
  part("added").hidden = true;
  form.reset();
  changed.clear();
  for (const label of form.querySelectorAll("label")) label.hidden = true;
  await send(read, onAdded, { preview: "first" });
  if (pending) form.querySelector("h2").focus();
}

async function send(read, onAdded, options) {
  say("");
  isAdding = true;
  latestPreview += 1;
  await attempt("Adding", async () => {
    const delivery = await read();
    const { preview, added } = await ask("reports", { ...delivery, ...options, wait: false });
    hold(preview ? { delivery, onAdded, isOne: Boolean(preview.only), hasOutlet: Boolean(preview.only?.outlet) } : null);
    if (preview) return showPreview(preview);
    onAdded?.();
    showAdded(added);
  });
  isAdding = false;
}

function hold(waiting) {
  pending = waiting;
  form.hidden = !pending;
  part("sources").hidden = Boolean(pending);
}

function showPreview({ needs, problems, reports, total, lacks_outlet, continues, only }) {
  for (const name of needs) reveal(name);
  reveal("outlet", lacks_outlet || (pending.isOne && !continues));
  reveal("kind", pending.isOne);
  reveal("trimmed", pending.isOne);
  part("whole").hidden = !(pending.isOne && pending.delivery.text);
  if (only) {
    reveal("date", only.kind === "article" || needs.includes("date") || changed.has("date"));
    const read = { kind: only.kind, outlet: only.outlet || pending.delivery.outlet || "", date: only.date, trimmed: only.text };
    for (const [name, value] of Object.entries(read)) if (!changed.has(name)) fields[name].value = value;
  }
  // An answered question stays, or the buttons would move as they are about to be pressed.
  const unanswered = [...needs, ...(lacks_outlet && !fields.outlet.value ? ["outlet"] : [])];
  const asked = (pending.asked = [...new Set([...(pending.asked ?? []), ...unanswered])]);
  part("needs").replaceChildren(
    only ? element("h3", { dir: "auto" }, only.title || "No title was found") : "",
    continues ? element("p", {}, "The story has this live blog already. Only what has changed will be added.") : "",
    ...asked.map((name) => element("p", {}, NEEDS[name])),
    asked.length ? note("Leave blank what you do not know: nothing is guessed.") : "",
  );
  part("times").replaceChildren(
    problems.length ? element("div", { className: "desk-panel" }, element("b", {}, "Will be left out"), list(problems)) : "",
    ...reports.map(timesOf),
    total > reports.length ? note(`And ${counted(total - reports.length, "more report")}.`) : "",
  );
}

function timesOf({ name, doubts, updates, total }) {
  const row = ({ time, written, opening }) =>
    element("li", {}, element("div", {}, element("b", {}, time), written && note(`written “${written}”`)), element("div", {}, opening));
  return element(
    "div",
    {},
    element("h3", {}, `${name} · ${counted(total, "update")}`),
    doubts.map((doubt) => note(`Note: ${doubt}.`)),
    element("ol", { className: "desk-list desk-times" }, updates.map(row)),
    total > updates.length && note(`And ${counted(total - updates.length, "more update")}.`),
  );
}

function showAdded({ reports, versions, updates, withdrawn, notices, overtaken = [] }) {
  const counts = Object.entries({ report: reports, "new version": versions, update: updates });
  const news = counts.filter(([, count]) => count).map(([noun, count]) => counted(count, noun));
  const added = news.length ? `Added ${news.join(", ")}. ` : "";
  const taken = withdrawn ? `Took back ${counted(withdrawn, "report")}, killed or withheld by the publisher.` : "";
  const onward = [button("See the story", () => open("story")), button("Review it", () => open("review"))];
  if (overtaken.length) onward.unshift(button("See what is overtaken", () => open("pieces")));
  part("added").replaceChildren(
    element("b", {}, (added + taken).trim() || "No new text: the story has this already."),
    overtaken.length ? list(overtaken.map(({ piece, sentence, message }) => `Overtaken in “${piece}”, as ${message}: ${sentence}`)) : "",
    notices.length ? list(notices) : "",
    element("div", { className: "desk-actions" }, onward),
  );
  part("added").hidden = false;
  part("added").focus();
}

export function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: reader.result.split(";base64,")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} cannot be read. If it is a folder, drop the files in it.`));
    reader.readAsDataURL(file);
  });
}

function deliverFiles([...files]) {
  const most = Number(part("files").dataset.most);
  if (files.reduce((sum, file) => sum + file.size, 0) > most) {
    return complain(`This is over the limit of ${most / 1e6} MB. Send less at a time.`);
  }
  if (files.length) deliver(async () => ({ files: await Promise.all(files.map(encoded)) }));
}

onPaste((pasted) => deliver(() => pasted, emptyPasteBox), deliverFiles);
onSubmit(part("address"), (given) => deliver(() => given, () => part("address").reset()));
// The second click of a double click would press whatever the first has put under the pointer.
part("sources").parentElement.addEventListener(
  "click",
  (event) => {
    if (event.detail < 2 || !event.target.closest("button")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

/** Leaving the field and pressing the button both ask, and must share one answer. */
let settling = null;
function hasAZone() {
  settling ??= attempt("Finding the zone", async () => {
    const zone = await settledZone(fields.tz.value);
    if (zone !== null) fields.tz.value = zone;
    return zone !== null;
  }).finally(() => (settling = null));
  return settling;
}

onSubmit(form, async () => {
  if (!(await hasAZone()) || !pending || isAdding) return;
  // A last edit of the text has had no preview, and must not make a live blog of it unseen.
  const shown = changed.has("trimmed") && fields.kind.value === "article" && { kind: "article" };
  send(() => pending.delivery, pending.onAdded, { ...answers(), ...shown });
});
for (const type of ["input", "change"]) form.addEventListener(type, ({ target }) => changed.add(target.name));
form.addEventListener("change", async () => {
  // A year that is still being typed is a valid date too.
  if (!(await hasAZone()) || !pending || isAdding || answers().date < "1000") return;
  const mine = ++latestPreview;
  attempt("Reading the times", async () => {
    const { preview } = await ask("reports", { ...pending.delivery, ...answers(), preview: "only" });
    if (mine !== latestPreview || !pending) return;
    say("");
    showPreview(preview);
  });
});
part("whole").onclick = () => {
  fields.trimmed.value = pending.delivery.text;
  fields.trimmed.dispatchEvent(new Event("change", { bubbles: true }));
};
part("cancel").onclick = () => {
  if (isAdding) return;
  say("");
  hold(null);
};
part("choose").onclick = () => part("files").click();
part("files").onchange = ({ target }) => {
  deliverFiles(target.files);
  target.value = "";
};
part("zones").append(...Intl.supportedValuesOf("timeZone").map((value) => element("option", { value })));

for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("desk-dragging", type === "dragover");
    if (type !== "drop") return;
    open("add");
    deliverFiles(event.dataTransfer.files);
  });
}
