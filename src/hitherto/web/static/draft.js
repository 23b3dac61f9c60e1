// A draft, marked where it is typed with the verdict on each claim.

import { encoded } from "./add.js";
import { ask, attempt, own, say } from "./api.js";
import { save } from "./downloads.js";
import { counted, element, evidence, note, part } from "./elements.js";
import { opened } from "./views.js";

const PAUSE = 800;
const KEPT_AS = `desk-draft ${location.pathname}`;
const draft = part("draft");
let checked = { text: "", revision: null, pieces: [] };
let rows = [];
let latest = null;
let underWay = null;
let timer = null;

export function followDraft(revision, force) {
  latest = revision;
  if (force) checked.revision = null;
  if (!timer) check();
}

/** It sends the draft to a second reader only if told to, never as the editor types. */
async function check(second_reader = false) {
  timer = null;
  const [text, revision] = [draft.value, latest];
  if (!second_reader && (underWay || (text === checked.text && revision === checked.revision))) return;
  const mine = (underWay = {});
  const answer = text.trim() && (await attempt("Checking the draft", () => ask("check", { text, second_reader })));
  if (mine !== underWay) return;
  underWay = null;
  if (text !== draft.value) return;
  checked = { text, revision, pieces: answer?.pieces ?? [] };
  part("checked").hidden = !answer;
  part("checked").classList.remove("desk-stale");
  if (answer) show(answer);
}

const kind = ({ fault, verdict }) => `desk-${fault ? "fault" : verdict}`;

function verdict(result) {
  const summary = element("summary", {}, "Source words");
  return element(
    "li",
    {},
    element("span", { className: `desk-tag ${kind(result)}` }, result.verdict),
    element("p", { dir: "auto" }, result.text),
    element("p", { className: "desk-reason" }, result.message),
    result.part === "borne_out" && result.reports[0]?.url && cited(result),
    result.excerpt && element("details", { open: result.fault }, summary, evidence(result.excerpt)),
  );
}

const cited = ({ reports: [first] }) =>
  first && note(first.url ? element("a", { href: first.url, target: "_blank", rel: "noreferrer" }, first.outlet ?? first.url) : first.outlet, `${first.outlet || first.url ? " · " : ""}${first.when}${first.rests_on && ` · ${first.rests_on}`}`);

const run = ({ draft: ours, reported }) =>
  ours === reported ? [`${ours} `] : [ours && element("del", {}, ours), " ", reported && element("ins", {}, reported), " "];

function table(headings, cells) {
  const row = (tag, each) => element("tr", {}, each.map((cell) => element(tag, { dir: "auto" }, cell)));
  return element("table", {}, element("thead", {}, row("th", headings)), element("tbody", {}, cells.map((each) => row("td", each))));
}

function quotationTable(quotations) {
  const key = [element("del", {}, "only in the draft"), ", ", element("ins", {}, "only in the report")];
  const words = ({ difference, text }) => (difference.length ? difference.flatMap(run) : [text]);
  return table(["Finding", ["Words: ", ...key]], quotations.map((each) => [each.fidelity, [...words(each), cited(each)]]));
}

const detailTable = (details) =>
  table(["Finding", "In the draft", "In the reports"], details.map((each) => [each.kind, each.text, [each.reported, cited(each)]]));

const section = (title, count, content) => element("section", {}, element("h3", {}, `${title} (${count})`), count > 0 && content);

function show({ pieces, results, parts, quotations, details, reader }) {
  part("checked-by").textContent = reader ? `Judged by ${reader}.` : "These are the built-in judges’ verdicts.";
  const counts = new Map();
  for (const { verdict } of results) counts.set(verdict, (counts.get(verdict) ?? 0) + 1);
  const tally = [...counts].map(([name, count]) => `${count}\u00a0${name}`).join(", ");
  part("tally").textContent = results.length ? `${counted(results.length, "claim")}: ${tally}` : "No claim was found";
  underlay(pieces.map(({ text, result }) => (result === null ? text : element("mark", { className: kind(results[result]) }, text))));
  rows = results.map(verdict);
  const listed = (numbers) => element("ol", { className: "desk-list" }, numbers.map((number) => rows[number]));
  part("verdicts").replaceChildren(
    ...parts.map(({ title, results: numbers }) => section(title, numbers.length, listed(numbers))),
    ...(quotations.length ? [section("Quotations", quotations.length, quotationTable(quotations))] : []),
    ...(details.length ? [section("Names, ages and titles that differ", details.length, detailTable(details))] : []),
  );
}

/** The marks lie under the text box, in a copy of its words that also gives it its height. */
const underlay = (pieces) => part("marked").replaceChildren(...pieces, "\n");

function showVerdictAtCaret() {
  let end = 0;
  const piece = draft.value === checked.text && checked.pieces.find(({ text }) => (end += text.length) > draft.selectionStart);
  rows.forEach((each, number) => {
    const isOurs = Boolean(piece) && number === piece.result;
    each.classList.toggle("desk-current", isOurs);
    if (!isOurs) return;
    each.querySelector("details")?.setAttribute("open", "");
    part("verdicts").scrollTop = each.offsetTop;
  });
}

draft.addEventListener("input", () => {
  sessionStorage.setItem(KEPT_AS, draft.value);
  underlay([draft.value]);
  checked.revision = null;
  part("checked").classList.add("desk-stale");
  clearTimeout(timer);
  timer = setTimeout(check, PAUSE);
});

async function openDraft(file) {
  const answer = file && (await attempt("Opening the draft", async () => own("check/draft", await encoded(file))));
  if (!answer || (draft.value.trim() && !confirm(`Replace the words in the box with ${file.name}?`))) return;
  say(`Opened ${file.name}.`);
  draft.value = answer.text;
  draft.dispatchEvent(new Event("input"));
}

part("draft-open").onclick = () => part("draft-file").click();
part("draft-file").onchange = ({ target }) => {
  openDraft(target.files[0]);
  target.value = "";
};
// Caught on its way down: added as a report, a draft would vouch for itself.
window.addEventListener(
  "drop",
  (event) => {
    if (opened() !== "check" || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.remove("desk-dragging");
    openDraft(event.dataTransfer.files[0]);
  },
  { capture: true },
);
part("draft-download").onclick = () => save("desk-api/check/marked", { text: draft.value });
part("consult").onclick = () => {
  say("");
  clearTimeout(timer);
  part("checked").classList.add("desk-stale");
  check(true);
};
for (const type of ["click", "keyup"]) draft.addEventListener(type, showVerdictAtCaret);
draft.value = sessionStorage.getItem(KEPT_AS) ?? "";
underlay([draft.value]);
