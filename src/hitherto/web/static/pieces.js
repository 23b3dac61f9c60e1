// The pieces that the story keeps watch on, each with its overtaken sentences.

import { encoded } from "./add.js";
import { attempt, follower, own, say } from "./api.js";
import { inquire } from "./dialog.js";
import { button, element, evidence, list, note, onSubmit, part } from "./elements.js";
import { refresh } from "./views.js";

const form = part("keeping");
let names = [];

export const followPieces = follower("Looking at the kept pieces", () => own("pieces"), show);

function show({ pieces }) {
  names = pieces.map(({ name }) => name);
  const count = pieces.reduce((sum, { overtaken }) => sum + new Set(overtaken.map(({ start }) => start)).size, 0);
  part("overtaken").textContent = count || "";
  part("no-pieces").hidden = pieces.length > 0;
  part("pieces").replaceChildren(...pieces.sort((one, other) => other.overtaken.length - one.overtaken.length).map(card));
}

function card({ name, summary, text, overtaken, conflicts }) {
  return element(
    "section",
    {},
    element("h2", { dir: "auto" }, name),
    note(summary),
    element("ol", { className: "desk-list" }, overtaken.map(sentence)),
    conflicts.length > 0 && [note("In conflict with the reports already when it was kept:"), list(conflicts)],
    element("div", { className: "desk-actions" }, button("Edit", () => edit(name, text)), button("Forget", () => forget(name))),
  );
}

const sentence = ({ sentence, message, excerpt }) =>
  element(
    "li",
    {},
    element("span", { className: "desk-tag desk-fault" }, "overtaken"),
    element("p", { dir: "auto" }, sentence),
    element("p", { className: "desk-reason" }, `${message[0].toUpperCase()}${message.slice(1)}.`),
    excerpt && evidence(excerpt),
  );

function edit(name, text) {
  form.reset();
  form.elements.title.value = name;
  form.elements.text.value = text;
  form.elements.text.focus();
}

async function forget(name) {
  const question = { title: `Forget “${name}”?`, effect: "Its words are erased from the story file.", verb: "Forget" };
  if (await inquire(question, () => own("pieces", { name }, "DELETE"))) refresh();
}

onSubmit(form, async ({ title, text, file }) => {
  say("");
  const name = title.trim().replace(/\s+/g, " ");
  const replace = names.includes(name);
  const keep = async () => {
    const kept = await own("pieces", { name, text, replace, file: file.name ? await encoded(file) : null });
    form.reset();
    say(`Keeping watch on “${kept.name}”.`);
    refresh();
  };
  const question = { title: `Replace “${name}”?`, effect: "The earlier words are erased, and these are watched from now on.", verb: "Replace" };
  await (replace ? inquire(question, keep) : attempt("Checking the piece", keep));
});
