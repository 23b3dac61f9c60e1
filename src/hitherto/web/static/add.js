// Paste, drop or fetch reports, with a preview where their times are open.

import { ask, attempt, complain, say } from "./api.js";
import { button, counted, element, list, note, onSubmit, part } from "./elements.js";
import { open } from "./views.js";
import { settledZone } from "./zones.js";

const NEEDS = {
  date: "Some of this states no date. Give the day of the article, or of a live blog’s oldest update.",
  tz: "Some times state no zone. Give it, so that they fall in order among other reports.",
  date_order: "A date here could be read day first or month first. Say which.",
};
const form = part("preview");
let pending = null;
let latestPreview = 0;
let isAdding = false;

const answers = () => Object.fromEntries([...new FormData(form)].filter(([, value]) => value));

async function deliver(read, source) {
  if (isAdding || pending) return complain("Finish adding the last reports first, or cancel them.");
  part("added").hidden = true;
  form.reset();
  for (const label of form.querySelectorAll("label")) label.hidden = true;
  await send(read, source, { preview: "if-needed" });
  if (pending) form.querySelector("h2").focus();
}

async function send(read, source, options) {
  say("");
  isAdding = true;
  latestPreview += 1;
  await attempt("Adding", async () => {
    const delivery = await read();
    const { preview, added } = await ask("reports", { ...delivery, ...options, wait: false });
    hold(preview ? { delivery, source } : null);
    if (preview) return showPreview(preview);
    source?.reset();
    showAdded(added);
  });
  isAdding = false;
}

function hold(waiting) {
  pending = waiting;
  form.hidden = !pending;
  part("sources").hidden = Boolean(pending);
}

function showPreview({ needs, problems, reports, total }) {
  for (const name of needs) form.elements[name].closest("label").hidden = false;
  const asked = Object.keys(NEEDS).filter((name) => !form.elements[name].closest("label").hidden);
  part("needs").replaceChildren(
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

for (const source of [part("paste"), part("address")]) onSubmit(source, (fields) => deliver(() => fields, source));
/** Leaving the field and pressing the button both ask, and must share one answer. */
let settling = null;
function hasAZone() {
  settling ??= attempt("Finding the zone", async () => {
    const zone = await settledZone(form.elements.tz.value);
    if (zone !== null) form.elements.tz.value = zone;
    return zone !== null;
  }).finally(() => (settling = null));
  return settling;
}

onSubmit(form, async () => (await hasAZone()) && pending && !isAdding && send(() => pending.delivery, pending.source, answers()));
form.addEventListener("change", async () => {
  // A year that is still being typed is a valid date too.
  if (!(await hasAZone()) || !pending || isAdding || answers().date < "1000") return;
  const mine = ++latestPreview;
  attempt("Reading the times", async () => {
    const { preview } = await ask("reports", { ...pending.delivery, ...answers(), preview: "only" });
    if (mine !== latestPreview) return;
    say("");
    showPreview(preview);
  });
});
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
