// A question, answered in the reports' own words, and again whenever the story changes.

import { attempt, own, say } from "./api.js";
import { element, evidence, onSubmit, part } from "./elements.js";
import { refresh } from "./views.js";

const KEPT_AS = `desk-question ${location.pathname}`;
const form = part("asking");
let question = JSON.parse(sessionStorage.getItem(KEPT_AS));
let answered = {};
let isWaiting = false;
/** Only the press of the button sends a question to a second reader: a reload or a new report does not. */
let submitted = null;

export async function followQuestion(revision, force) {
  if (force) answered = {};
  if (!question || isWaiting || (answered.question === question && answered.revision === revision)) return;
  const asked = question;
  isWaiting = true;
  const body = { ...asked, second_reader: submitted === asked };
  submitted = null;
  const reply = await attempt("Looking for the answer", () => own("ask", body));
  isWaiting = false;
  if (asked !== question) return;
  answered = { question, revision };
  part("answered").hidden = !reply;
  if (!reply) return;
  part("answer-count").textContent = reply.summary;
  part("answer-note").textContent = reply.note;
  part("answered-by").textContent = reply.reader ? `Put to ${reply.reader}.` : "The built-in judges chose these. Press “Ask” to put it to the second reader.";
  part("answers").replaceChildren(...reply.answers.map(answer));
  part("near").hidden = !reply.nearest.length;
  part("nearest").replaceChildren(...reply.nearest.map(answer));
}

function answer({ standing, part: asked, way, caveats, excerpt }) {
  const tag = element("span", { className: `desk-tag${standing === "stands" ? " desk-stands" : ""}` }, standing);
  const notes = [asked, way && `[${way}]`, caveats].filter(Boolean).join(" ");
  return element("li", {}, tag, notes && element("span", { className: "desk-reason" }, ` ${notes}`), evidence(excerpt));
}

onSubmit(form, (typed) => {
  question = submitted = typed;
  sessionStorage.setItem(KEPT_AS, JSON.stringify(question));
  // The last answers must not pass for this question's.
  part("answered").hidden = true;
  say("");
  refresh();
});
for (const [name, value] of Object.entries(question ?? {})) form.elements[name].value = value;
