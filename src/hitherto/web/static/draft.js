// A draft, marked up with the verdict on each claim.

import { ask, attempt, say } from "./api.js";
import { counted, element, evidence, onSubmit, part } from "./elements.js";

let checkedAt = null;

export function followDraft(revision) {
  part("outdated").hidden = checkedAt === null || revision <= checkedAt;
}

const kind = ({ fault, verdict }) => `desk-${fault ? "fault" : verdict}`;

function tag(result, number) {
  const onclick = () => part("verdicts").children[number].focus();
  return element("button", { type: "button", className: `desk-tag ${kind(result)}`, onclick }, `${number + 1}. ${result.verdict}`);
}

function verdict(result, number) {
  const summary = element("summary", {}, "Source words");
  return element(
    "li",
    { tabIndex: -1 },
    element("span", { className: `desk-tag ${kind(result)}` }, `${number + 1}. ${result.verdict}`),
    element("p", { dir: "auto" }, result.text),
    element("p", { className: "desk-reason" }, result.message),
    result.excerpt && element("details", { open: result.fault }, summary, evidence(result.excerpt)),
  );
}

function show({ revision, pieces, results }) {
  const counts = new Map();
  for (const { verdict } of results) counts.set(verdict, (counts.get(verdict) ?? 0) + 1);
  const tally = [...counts].map(([name, count]) => `${count}\u00a0${name}`).join(", ");
  part("tally").textContent = results.length ? `${counted(results.length, "claim")}: ${tally}` : "No claim was found";
  part("marked").replaceChildren(
    ...pieces.flatMap(({ text, result, ends }) => [
      result === null ? text : element("mark", { className: kind(results[result]) }, text),
      ...ends.map((number) => tag(results[number], number)),
    ]),
  );
  part("verdicts").replaceChildren(...results.map(verdict));
  followDraft((checkedAt = revision));
  part("checked").hidden = false;
  part("tally").focus();
}

onSubmit(part("draft"), ({ text }) => {
  say("");
  part("checked").hidden = true;
  attempt("Checking the draft", async () => show(await ask("check", { text })));
});
