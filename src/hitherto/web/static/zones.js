// A time zone as people say it, to the name of one.

import { own } from "./api.js";
import { inquire } from "./dialog.js";
import { element } from "./elements.js";

/** Gives `zone` if the words are blank or mean only one, and else the `options`. Words like no zone are refused. */
const lookUp = async (words) => (words.trim() ? own(`zones?${new URLSearchParams({ words: words.trim() })}`) : { zone: "" });

/** Asks in a dialog if it must. Gives null if that is cancelled. */
export async function settledZone(words) {
  const { zone, options } = await lookUp(words);
  if (!options) return zone;
  let chosen = null;
  const question = { title: `Which zone is “${words}”?`, fields: [{ name: "zone", label: "Zone", options }], verb: "Use this zone" };
  await inquire(question, ({ zone }) => (chosen = zone));
  return chosen;
}

/** For a field of the open dialog, which must stay open: the choices go beside the field, and the form is refused once. */
export async function zoneOfField(input) {
  if (input.form.elements.zone) return input.form.elements.zone.value;
  const { zone, options } = await lookUp(input.value);
  if (!options) return zone;
  const select = element("select", { name: "zone" }, Object.entries(options).map(([key, words]) => new Option(words, key)));
  const choice = element("label", {}, `Which zone is “${input.value.trim()}”?`, select);
  input.closest("label").parentElement.append(choice);
  input.addEventListener("input", () => choice.remove(), { once: true });
  select.focus();
  throw new Error("Choose the zone, and save again.");
}
