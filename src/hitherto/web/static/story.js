// The story's own page, live.

import { ask, attempt } from "./api.js";
import { counted, list, part } from "./elements.js";

let asked = null;
let isLoading = false;

export async function followStory(revision) {
  if (isLoading || revision === asked) return;
  [asked, isLoading] = [revision, true];
  const view = await attempt("Laying out the story", () => ask("story"));
  isLoading = false;
  if (view) show(view);
}

// One item may be shown in several parts of the page.
const identity = ({ dataset, parentElement }) => dataset.keep ?? (dataset.item && `${parentElement.dataset.slot} ${dataset.item}`);

function show({ html, notices }) {
  part("empty").hidden = Boolean(html);
  const box = part("notices");
  box.hidden = !notices.length;
  box.firstElementChild.textContent = `${counted(notices.length, "notice")} on how the reports were read`;
  box.lastElementChild.replaceWith(list(notices));

  const { scrollY } = window;
  const focused = part("story").contains(document.activeElement) && document.activeElement.id;
  const open = new Set([...part("story").querySelectorAll("details[open]")].map(identity).filter(Boolean));
  // The only markup that the desk inserts: the server's templates have escaped every report's words.
  part("story").innerHTML = html;
  if (html) document.dispatchEvent(new Event("story:loaded"));
  for (const line of part("story").querySelectorAll("details")) line.open ||= open.has(identity(line));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  if (scrollY) window.scrollTo({ top: scrollY, behavior: "instant" });
}
