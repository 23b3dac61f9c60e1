// Copies or downloads the handover, and records that it was sent.

import { attempt, own, say } from "../api.js";
import { inquire } from "../dialog.js";
import { element } from "../elements.js";
import { failures, inTurn, reload } from "./saving.js";
import { hasUnsavedWords, saveTyped } from "./typing.js";

const TIME_TO_SAVE = 60_000;
const NOT_YET = "The handover is not ready to paste. Wait until the desk says that it is copied.";

/** The forms, once every edit is saved. `warned` is what the editor has been told is overtaken. */
async function settled(warned) {
  const failedBefore = failures;
  saveTyped();
  const handover = await inTurn("Writing the handover", reload);
  if (!handover) throw new Error("Nothing was sent, since the handover could not be read.");
  if (hasUnsavedWords()) throw new Error("Nothing was sent, since your own words could not be saved.");
  if (failures > failedBefore) throw new Error("Nothing was sent, since an edit could not be saved. Look at the handover again.");
  if (handover.urgent.some((each) => !warned.includes(each))) throw new Error("Nothing was sent: the handover has just been found to be out of date.");
  return handover.forms;
}

async function copy(form, forms) {
  // An earlier handover must not be pasted meanwhile, nor after a failure. A browser may drop this write for the next.
  navigator.clipboard.writeText(NOT_YET).catch(() => {});
  // The clipboard is asked at once, while the click still counts, and is given its text later.
  const blob = (name, type) => forms.then((each) => new Blob([each[name]], { type }));
  const plain = { "text/plain": blob(form === "html" ? "chat" : form, "text/plain") };
  const written = navigator.clipboard.write([new ClipboardItem(form === "html" ? { ...plain, "text/html": blob(form, "text/html") } : plain)]);
  await Promise.all([forms, written]);
  return "The handover is copied.";
}

async function download(forms) {
  const href = URL.createObjectURL(new Blob([(await forms).markdown], { type: "text/markdown" }));
  element("a", { href, download: "handover.md" }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE);
  return "Downloaded handover.md.";
}

async function deliver(form, warned) {
  say("");
  const forms = settled(warned);
  const words = await (form === "file" ? download(forms) : copy(form, forms));
  await own("handover/sent", {});
  say(words);
}

export function send(form, urgent) {
  if (!urgent.length) return attempt("Sending", () => deliver(form, []));
  const question = { title: "This handover is out of date", points: urgent, verb: "Send it anyway" };
  return inquire(question, () => deliver(form, urgent));
}
