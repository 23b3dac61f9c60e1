// Where a reader is in the story, so that a new report can be drawn in around them.

/** One item may be shown in several parts of the page. A table or a text is known by the slot that it has or is in. */
function identity(each) {
  if (each.dataset.keep) return each.dataset.keep;
  if (each.dataset.item) return `${each.closest("section, header")?.id} ${each.dataset.item}`;
  const slot = each.querySelector("[data-slot]") ?? each.closest("[data-slot]");
  return `${each.className} ${slot?.dataset.slot}`;
}

/** Gives a function that puts the focus back on a button that has been drawn anew, or else on `fallback`. */
export function focusIn(view, fallback) {
  const nameOf = (each) => each.getAttribute("aria-label") ?? each.textContent;
  const had = view.contains(document.activeElement) && document.activeElement;
  return () => {
    if (!had || (had.isConnected && !had.disabled)) return;
    const same = [...view.querySelectorAll("button:enabled, a")].find((each) => nameOf(each) === nameOf(had));
    (same ?? fallback).focus({ preventScroll: true });
  };
}

/** Gives a function that puts the reader back, once the story has been drawn anew. */
export function placeIn(story) {
  const all = (selector) => [...story.querySelectorAll(selector)];
  const { scrollY } = window;
  const open = new Set(all("details[open]").map(identity));
  const unfolded = all(".folding").map((each) => each.classList.contains("unfolded"));
  const filters = all(".filters [name]").map(({ name, value }) => ({ name, value }));
  const { id, name, selectionStart, selectionEnd } = story.contains(document.activeElement) ? document.activeElement : {};
  const around = story.contains(document.activeElement) && document.activeElement.closest("details");
  const [line, slot] = around ? [identity(around), around.closest("[data-slot]")?.dataset.slot] : [];
  const inView = all("[data-item], .filters").find((each) => each.offsetParent && each.getBoundingClientRect().top >= 0);
  const landmark = scrollY && inView && { key: identity(inView), top: inView.getBoundingClientRect().top };

  return () => {
    all(".folding").forEach((each, at) => each.classList.toggle("unfolded", Boolean(unfolded[at])));
    for (const filter of filters.filter((each) => each.value)) setFilter(story, filter);
    for (const each of all("details")) each.open ||= open.has(identity(each));
    // A line that a decision has taken away leaves the focus to the first of its neighbours.
    const near = line && (all("details").find((each) => identity(each) === line) ?? all("[data-slot]").find((each) => each.dataset.slot === slot));
    const focused = (id && document.getElementById(id)) || (name && story.querySelector(`[name="${name}"]`)) || near?.querySelector("summary");
    if (focused) focused.focus({ preventScroll: true });
    if (focused && selectionStart != null) focused.setSelectionRange(selectionStart, selectionEnd);
    const same = landmark && all("[data-item], .filters").find((each) => each.offsetParent && identity(each) === landmark.key);
    const top = same ? window.scrollY + same.getBoundingClientRect().top - landmark.top : scrollY;
    if (scrollY) window.scrollTo({ top, behavior: "instant" });
  };
}

function setFilter(story, { name, value }) {
  const control = story.querySelector(`.filters [name="${name}"]`);
  if (!control) return;
  if (control.options && ![...control.options].some((each) => each.value === value)) control.add(new Option(value));
  control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}
