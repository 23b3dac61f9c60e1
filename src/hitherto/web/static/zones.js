// A time zone as people say it, to the name of one.

import { own } from "./api.js";
import { inquire } from "./dialog.js";

/** Gives the words back if they are blank, exact or like no zone, and null if the choice is cancelled. */
export async function settledZone(words) {
  const { zones } = words.trim() ? await own(`zones?${new URLSearchParams({ words: words.trim() })}`) : { zones: [] };
  if (!zones.length || zones[0] === words.trim()) return words.trim();
  let chosen = null;
  const options = Object.fromEntries(zones.map((zone) => [zone, zone.replaceAll("_", " ")]));
  const question = { title: `Which zone is “${words}”?`, fields: [{ name: "zone", label: "Zone", options }], verb: "Use this zone" };
  await inquire(question, ({ zone }) => (chosen = zone));
  return chosen;
}
