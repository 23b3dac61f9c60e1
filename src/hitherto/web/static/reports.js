// The list of reports, and one of them open: to read, relabel, mark, remove or take words from.

import { attempt, follower, own, say } from "./api.js";
import { perform } from "./deciding.js";
import { inquire } from "./dialog.js";
import { button, element, note, part } from "./elements.js";
import { refresh } from "./views.js";
import { settledZone } from "./zones.js";

const pane = part("report");
let current = null;
let selected = null;

export const followReports = follower("Listing the reports", () => own("documents"), show);

function show({ reports }) {
  const row = ({ id, title, facts }) => {
    const choice = button([element("span", { className: "label" }, facts), element("span", { dir: "auto" }, title)], () => read(id, true));
    choice.dataset.id = id;
    return element("li", {}, choice);
  };
  part("reports").replaceChildren(...(reports.length ? reports.map(row) : [element("li", {}, note("None yet."))]));
  const kept = reports.find(({ id }) => id === current?.id) ?? reports[0];
  pane.hidden = !kept;
  if (kept) read(kept.id, false);
}

async function read(id, isChosen) {
  const report = await attempt("Opening the report", () => own(`documents/${id}`));
  if (!report) return;
  // The same text is left alone, and with it the selection.
  if (report.text !== part("text").textContent) part("text").textContent = report.text;
  current = report;
  pane.querySelector("h2").textContent = report.title;
  pane.querySelector("[data-does=own]").hidden = !report.mark;
  pane.querySelector("[data-does=part]").hidden = report.version < 2;
  const link = report.link ? [" · ", element("a", { href: report.link, target: "_blank", rel: "noreferrer" }, "Its page")] : [];
  pane.querySelector("p").replaceChildren(report.facts, ...link);
  for (const each of part("reports").querySelectorAll("button")) each.setAttribute("aria-current", each.dataset.id === id);
  // Beside the list it is in sight already.
  if (isChosen) pane.focus({ preventScroll: pane.offsetLeft > part("reports").offsetLeft });
}

/** As offsets in code points, which is how the story counts. */
function selection() {
  const chosen = document.getSelection();
  const text = part("text").firstChild;
  if (chosen.isCollapsed || !chosen.rangeCount) return null;
  const range = chosen.getRangeAt(0);
  if (range.startContainer !== text) return null;
  const words = text.data.slice(range.startOffset, range.endContainer === text ? range.endOffset : undefined);
  const start = [...(text.data.slice(0, range.startOffset) + words.match(/^\s*/)[0])].length;
  return words.trim() ? { words: words.trim(), item: `${current.id} ${start}-${start + [...words.trim()].length}` } : null;
}

async function relabel({ id, date, outlet, tz = "" }) {
  const fields = [
    { name: "date", label: "Date", type: "date", value: date },
    { name: "tz", label: "Time zone", value: tz },
    { name: "outlet", label: "Outlet", value: outlet },
  ];
  const effect = "For a live blog, give the day of its oldest update.";
  let given;
  if (!(await inquire({ title: "Redate or relabel", effect, fields }, (answers) => (given = answers)))) return;
  await attempt("Saving", async () => {
    const zone = await settledZone(given.tz);
    if (zone === null) return;
    const labels = { date: (given.date !== date && given.date) || null, tz: zone || null, outlet: given.outlet === outlet ? null : given.outlet };
    await own(`documents/${id}`, labels);
    say("The report is relabelled.");
    refresh();
  });
}

function recut({ id, kind, text }) {
  const options = { article: "One article", blog: "A live blog" };
  const fields = [
    { name: "kind", label: "It is", options, value: kind },
    { name: "trimmed", label: "Its text. Delete what is not the report", rows: 12, value: text },
  ];
  const effect = "The report is read again. What you delete is erased, and decisions on its lines may have to be made again.";
  inquire({ title: "Trim or change its kind", effect, fields }, async (given) => {
    await own(`documents/${id}`, { kind: given.kind, trimmed: given.trimmed === text ? null : given.trimmed }, "PATCH");
    say("The report has been read again.");
    refresh();
  });
}

function remove({ id, title }) {
  const effect = `“${title}” is erased from the story file, with all its versions. This cannot be undone.`;
  inquire({ title: "Remove this report?", effect, verb: "Remove it" }, async () => {
    await own(`documents/${id}`, {}, "DELETE");
    say("The report is removed.");
    refresh();
  });
}

function separate({ id, title }) {
  const effect = `“${title}” is no longer a version of another report. What it had replaced stands again.`;
  inquire({ title: "Make this a separate report?", effect, verb: "Separate it" }, async () => {
    await own(`documents/${id}/part`, {});
    say("It is now a separate report.");
    refresh();
  });
}

function addFigure({ words, item }) {
  const number = words.replaceAll(",", "").match(/\d+(\.\d+)?/)?.[0];
  const fields = [{ name: "value", label: "Number", required: true }, { name: "measure", label: "What is counted", required: true }];
  const effect = `“${words}” becomes a figure, marked as an editor’s. It may count the dead, the injured or any noun.`;
  perform({ label: "Add as a figure", effect, action: "add", items: [item], fields });
  part("fields").querySelector("input").value = number ?? "";
}

const DOES = {
  label: () => relabel(current),
  part: () => separate(current),
  recut: () => recut(current),
  remove: () => remove(current),
  opinion: () => perform({ action: "opinion", items: [current.id] }),
  background: () => perform({ action: "background", items: [current.id] }),
  own: () => perform({ action: "own", items: [current.id] }),
  line: () => perform({ action: "add", items: [selected.item] }),
  elsewhere: () => perform({ action: "elsewhere", items: [selected.item] }),
  figure: () => addFigure(selected),
};

for (const each of pane.querySelectorAll("[data-does]")) each.onclick = DOES[each.dataset.does];
document.addEventListener("selectionchange", () => {
  selected = current && selection();
  for (const each of part("selection").querySelectorAll("button")) each.disabled = !selected;
});
