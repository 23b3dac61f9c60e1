// Which view is open. It is kept in the address's query, since the hash belongs to the time slider.

const views = [...document.querySelectorAll("[data-desk-view]")];
const places = new Map();

export const opened = () => views.find((view) => !view.hidden)?.dataset.deskView;

/** Has the open view look for changes now. */
export const refresh = () => document.dispatchEvent(new Event("desk:due"));

export function open(name) {
  if (name === opened()) return;
  history.pushState(null, "", `${location.pathname}${name === "story" ? "" : `?view=${name}`}${location.hash}`);
  reopen();
}

export function reopen() {
  const asked = new URLSearchParams(location.search).get("view");
  const name = views.some((view) => view.dataset.deskView === asked) ? asked : "story";
  if (name === opened()) return;
  places.set(opened(), window.scrollY);
  for (const view of views) view.hidden = view.dataset.deskView !== name;
  for (const tab of document.querySelectorAll(".desk-tabs button")) {
    tab.setAttribute("aria-current", tab.dataset.deskOpen === name ? "page" : "false");
  }
  window.scrollTo({ top: places.get(name) ?? 0, behavior: "instant" });
  refresh();
}

window.addEventListener("popstate", reopen);
