// Which view is open. It is not kept in the address, whose hash belongs to the time slider.

export const opened = () => document.querySelector("[data-desk-view]:not([hidden])")?.dataset.deskView;

export function open(name) {
  for (const view of document.querySelectorAll("[data-desk-view]")) view.hidden = view.dataset.deskView !== name;
  for (const tab of document.querySelectorAll(".desk-tabs button")) {
    tab.setAttribute("aria-current", tab.dataset.deskOpen === name ? "page" : "false");
  }
  sessionStorage.setItem("desk-view", name);
  document.dispatchEvent(new Event("desk:opened"));
}

export const lastOpened = () => sessionStorage.getItem("desk-view") ?? "story";
