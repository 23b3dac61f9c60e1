// The list of reports, and one of them open: to read, relabel, mark, remove or take words from.

import { attempt, follower, own, say } from "./api.js";
import { perform } from "./deciding.js";
import { inquire } from "./dialog.js";
import { button, element, note, part } from "./elements.js";
import { refresh } from "./views.js";
import { zoneOfField } from "./zones.js";

const pane = part("report");
const states = part("states").querySelector("select");
let current = null;
let selected = null;
let latestAsked = 0;

export const followReports = follower("Listing the reports", () => own("documents"), show);

const tag = (mark) => mark && element("span", { className: "desk-tag" }, mark);

function show({ reports }) {
  const row = ({ id, latest, title, facts, mark }) => {
    const words = [element("span", { className: "label" }, facts), element("span", { dir: "auto" }, title), tag(mark)];
    const choice = button(words, () => read(latest, true));
    choice.dataset.id = id;
    return element("li", {}, choice);
  };
  part("reports").replaceChildren(...(reports.length ? reports.map(row) : [element("li", {}, note("None yet."))]));
  // A new date can give a report another id.
  const kept = reports.find(({ id }) => id === current?.id) ?? reports.find(({ title }) => title === current?.title) ?? reports[0];
  if (kept) read(kept.id === current?.id && kept.latest === current.latest ? current.state : kept.latest, false);
  else close();
}

function close() {
  latestAsked += 1;
  pane.hidden = true;
}

async function read(state, isChosen) {
  const mine = ++latestAsked;
  const report = await attempt("Opening the report", () => own(`documents/${state}`));
  if (!report || mine !== latestAsked) return;
  // The same text is left alone, and with it the selection.
  if (JSON.stringify(report.passages) !== JSON.stringify(current?.passages)) {
    part("text").replaceChildren(...report.passages.map((passage) => element("div", { dir: "auto", passage }, passage.text)));
  }
  current = report;
  // Its buttons act on the current report, so they appear with it and no sooner.
  pane.hidden = false;
  pane.querySelector("h2").textContent = report.title;
  pane.querySelector("[data-does=own]").hidden = !report.mark;
  pane.querySelector("[data-does=part]").hidden = report.version < 2;
  part("states").hidden = report.states.length < 2;
  states.replaceChildren(...report.states.map(({ id, words }) => new Option(words, id, false, id === state)));
  const link = report.link ? [" · ", element("a", { href: report.link, target: "_blank", rel: "noreferrer" }, "Its page")] : [];
  pane.querySelector("p").replaceChildren(report.facts, ...link, " ", tag(report.mark));
  for (const each of part("reports").querySelectorAll("button")) each.setAttribute("aria-current", each.dataset.id === report.id);
  // Beside the list it is in sight already.
  if (isChosen) pane.focus({ preventScroll: pane.offsetLeft > part("reports").offsetLeft });
}

/** As offsets in code points, which is how the story counts. It ends with the passage in which it starts. */
function selection() {
  const chosen = document.getSelection();
  if (chosen.isCollapsed || !chosen.rangeCount) return null;
  const range = chosen.getRangeAt(0);
  const text = range.startContainer;
  const passage = text.parentNode?.passage;
  if (!passage) return null;
  const words = text.data.slice(range.startOffset, range.endContainer === text ? range.endOffset : undefined);
  const start = passage.start + [...(text.data.slice(0, range.startOffset) + words.match(/^\s*/)[0])].length;
  return words.trim() ? { words: words.trim(), item: `${passage.document} ${start}-${start + [...words.trim()].length}` } : null;
}

function relabel({ id, date, outlet, kind }) {
  const fields = [
    { name: "date", label: "Date", type: "date", value: date },
    { name: "tz", label: "Time zone" },
    { name: "outlet", label: "Outlet", value: outlet },
  ];
  const ofBlog = kind === "blog" ? "Give the day of its oldest update. " : "";
  const effect = `${ofBlog}A zone, such as India, Chicago or UTC+2, is for times that state none.`;
  inquire({ title: "Redate or relabel", effect, fields }, async (given) => {
    const zone = await zoneOfField(part("fields").querySelector("[name=tz]"));
    const labels = { date: (given.date !== date && given.date) || null, tz: zone || null, outlet: given.outlet === outlet ? null : given.outlet };
    if (Object.values(labels).every((each) => each === null)) throw new Error("Nothing is changed. Give another date, zone or outlet.");
    await own(`documents/${id}`, labels);
    say(`The report is relabelled.${zone && ` Its zone is ${zone.replaceAll("_", " ")}.`}`);
    refresh();
  });
}

function recut({ id, kind, passages: [{ text }], states }) {
  const options = { article: "One article", blog: "A live blog" };
  const isTrimmable = states.length === 1;
  const fields = [{ name: "kind", label: "It is", options, value: kind }];
  if (isTrimmable) fields.push({ name: "trimmed", label: "Its text. Delete what is not the report", rows: 12, value: text });
  const trimming = isTrimmable ? "What you delete is erased" : "One with several states cannot be trimmed";
  const effect = `The report is read again, and decisions on its lines may have to be made again. ${trimming}.`;
  inquire({ title: "Trim or change its kind", effect, fields }, async ({ kind, trimmed = text }) => {
    await own(`documents/${id}`, { kind, trimmed: trimmed === text ? null : trimmed }, "PATCH");
    say("The report has been read again.");
    refresh();
  });
}

function remove({ id, title }) {
  const effect = `“${title}” is erased from the story file, with all its states. Its lines leave your handover, which then says how many went. This cannot be undone.`;
  inquire({ title: "Remove this report?", effect, verb: "Remove it" }, async () => {
    await own(`documents/${id}`, {}, "DELETE");
    say("The report is removed.");
    refresh();
  });
}

function separate({ state, title }) {
  const effect = `This state is no longer part of “${title}”. What it had replaced stands again.`;
  inquire({ title: "Make this a separate report?", effect, verb: "Separate it" }, async () => {
    await own(`documents/${state}/part`, {});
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
  opinion: () => perform({ action: "opinion", items: current.marks }),
  background: () => perform({ action: "background", items: current.marks }),
  own: () => perform({ action: "own", items: current.marks }),
  line: () => perform({ action: "add", items: [selected.item] }),
  elsewhere: () => perform({ action: "elsewhere", items: [selected.item] }),
  figure: () => addFigure(selected),
};

for (const each of pane.querySelectorAll("[data-does]")) each.onclick = DOES[each.dataset.does];
states.onchange = () => read(states.value, false);
document.addEventListener("selectionchange", () => {
  selected = current && selection();
  for (const each of part("selection").querySelectorAll("button")) each.disabled = !selected;
});
