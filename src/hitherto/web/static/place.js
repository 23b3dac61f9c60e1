// Where a reader is in the story, so that a new report can be drawn in around them.

// One item may be shown in several parts of the page.
const identity = (each) => each.dataset.keep ?? (each.dataset.item && `${each.closest("section, header")?.id} ${each.dataset.item}`);

/** Gives a function that puts the reader back, once the story has been drawn anew. */
export function placeIn(story) {
  const all = (selector) => [...story.querySelectorAll(selector)];
  const { scrollY } = window;
  const open = new Set(all("details[open]").map(identity).filter(Boolean));
  const unfolded = all(".folding").map((each) => each.classList.contains("unfolded"));
  const filters = all(".filters [name]").map(({ name, value }) => ({ name, value }));
  const { id, name, selectionStart, selectionEnd } = story.contains(document.activeElement) ? document.activeElement : {};
  const inView = all("[data-item], .filters").find((each) => each.offsetParent && each.getBoundingClientRect().top >= 0);
  const landmark = scrollY && inView && { key: identity(inView), top: inView.getBoundingClientRect().top };

  return () => {
    all(".folding").forEach((each, at) => each.classList.toggle("unfolded", Boolean(unfolded[at])));
    for (const filter of filters.filter((each) => each.value)) setFilter(story, filter);
    for (const line of all("details")) line.open ||= open.has(identity(line));
    const focused = (id && document.getElementById(id)) || (name && story.querySelector(`[name="${name}"]`));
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
