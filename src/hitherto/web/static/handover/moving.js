// Moves a row, by dragging or by a step. Only a sentence can leave its part.

import { part } from "../elements.js";
import { edit } from "./saving.js";

const paper = part("handover");
const OF_ITS_OWN_KIND = ["figures", "accused", "lifted"];
let dragged = null;

export const rowWith = (key) => paper.querySelector(`.handover-row[data-key="${CSS.escape(key)}"]`);

const takes = (list, row) => list === row.parentElement || (row.dataset.holds === "line" && !OF_ITS_OWN_KIND.includes(list.dataset.place));

/** Worked out when its turn comes, so that quick presses each move it one step further. */
export const step = (key, by) =>
  edit(() => {
    const row = rowWith(key);
    if (!row) return null;
    const [list, neighbour] = [row.parentElement, by < 0 ? row.previousElementSibling : row.nextElementSibling];
    const move = (to, before) => ({ verb: "move", row: key, place: to.dataset.place, before: before?.dataset.key ?? "" });
    if (neighbour) return move(list, by < 0 ? neighbour : neighbour.nextElementSibling);
    const lists = [...paper.querySelectorAll(".handover-rows")].filter((each) => takes(each, row));
    const next = lists[lists.indexOf(list) + by];
    return next && move(next, by < 0 ? null : next.firstElementChild);
  });

/** The list under the pointer, and the row above which the dragged one would land. */
function landing({ target, clientY }) {
  const list = target.closest?.("section")?.querySelector(".handover-rows");
  const row = dragged && rowWith(dragged);
  if (!list || !row || !takes(list, row)) return null;
  const isBelow = (each) => clientY < each.getBoundingClientRect().top + each.offsetHeight / 2;
  return { list, before: [...list.children].find(isBelow) };
}

const unmark = () => paper.querySelector(".handover-above")?.classList.remove("handover-above");

paper.addEventListener("dragstart", (event) => {
  const row = event.target.closest?.(".handover-grip")?.parentElement;
  dragged = row?.dataset.key;
  if (!row) return;
  event.dataTransfer.setData("application/x-handover-row", dragged);
  event.dataTransfer.setDragImage(row, 0, 0);
});
for (const type of ["dragenter", "dragover"]) {
  paper.addEventListener(type, (event) => {
    const to = landing(event);
    unmark();
    if (!to) return;
    event.preventDefault();
    (to.before ?? to.list).classList.add("handover-above");
  });
}
paper.addEventListener("drop", (event) => {
  const to = landing(event);
  if (!to) return;
  event.preventDefault();
  event.stopPropagation();
  if (to.before?.dataset.key !== dragged) edit({ verb: "move", row: dragged, place: to.list.dataset.place, before: to.before?.dataset.key ?? "" });
});
paper.addEventListener("dragend", () => {
  dragged = null;
  unmark();
});
