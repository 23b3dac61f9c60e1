// The paste box. It keeps the clipboard's HTML beside its text, and outlives a reload.

import { onSubmit, part } from "./elements.js";

const KEPT_AS = `desk-paste ${location.pathname}`;
const BARE_ADDRESS = /^(https?:\/\/|www\.)\S+$/i;
const form = part("paste");
const { text, outlet } = form.elements;
const kept = JSON.parse(sessionStorage.getItem(KEPT_AS)) ?? {};
/** The HTML stands for the box only while the box holds just what came with it. */
let copied = kept.copied ?? null;
text.value = kept.text ?? "";
outlet.value = kept.outlet ?? "";

const spaced = (words) => words.replace(/\s+/g, " ").trim();

function keep() {
  sessionStorage.removeItem(KEPT_AS);
  try {
    sessionStorage.setItem(KEPT_AS, JSON.stringify({ text: text.value, outlet: outlet.value }));
    sessionStorage.setItem(KEPT_AS, JSON.stringify({ text: text.value, outlet: outlet.value, copied }));
  } catch (error) {
    // A long page's HTML may be more than the browser will keep.
    if (error.name !== "QuotaExceededError") throw error;
  }
}

export function emptyPasteBox() {
  form.reset();
  copied = null;
  keep();
}

/** Calls `deliver` with the box's text or address when it is sent, and `deliverFiles` with pasted files. */
export function onPaste(deliver, deliverFiles) {
  text.addEventListener("paste", ({ clipboardData }) => {
    copied = { text: spaced(clipboardData.getData("text/plain")), html: clipboardData.getData("text/html") };
    if (!copied.text) deliverFiles(clipboardData.files);
  });
  form.addEventListener("input", keep);
  onSubmit(form, (given) => {
    const words = spaced(given.text);
    if (BARE_ADDRESS.test(words)) return deliver({ address: words.replace(/^www\./i, "https://www."), outlet: given.outlet });
    deliver({ ...given, html: copied?.text === words ? copied.html : "" });
  });
}
