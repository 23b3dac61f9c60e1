// The story's own page, live, with the editor's choices inside each line that is opened.

import { ask, complain, follower, own } from "./api.js";
import { choiceButton } from "./deciding.js";
import { counted, element, list, note, part } from "./elements.js";
import { placeIn } from "./place.js";

export const followStory = follower("Laying out the story", () => ask("story"), show);

let ruled = { names: {}, items: {} };

function show({ html, notices, ruled: marks }) {
  ruled = marks;
  part("empty").hidden = Boolean(html);
  const box = part("notices");
  box.hidden = !notices.length;
  box.firstElementChild.textContent = `${counted(notices.length, "notice")} on how the reports were read`;
  box.lastElementChild.replaceWith(list(notices));

  const restore = placeIn(part("story"));
  // The only markup that the desk inserts: the server's templates have escaped every report's words.
  part("story").innerHTML = html;
  if (!html) return;
  // A long story's rows are unpacked later.
  document.addEventListener("story:ready", restore, { once: true });
  document.dispatchEvent(new Event("story:loaded"));
}

/** The page makes its rows only as they are needed. */
function markWhoRuled() {
  for (const line of part("story").querySelectorAll(".line[data-item]:not([data-ruled])")) {
    const party = (line.dataset.ruled = ruled.items[line.dataset.item] ?? "built-in");
    const mark = element("span", { className: "desk-ruled" });
    Object.assign(mark.dataset, { party, name: ruled.names[party] });
    const summary = line.firstElementChild;
    ([...summary.querySelectorAll("small")].at(-1) ?? summary).append(mark);
  }
}

async function offerChoices({ target: line }) {
  if (!line.open || !line.matches(".line[data-item]") || line.querySelector(":scope > .desk-choices")) return;
  const choices = line.appendChild(element("div", { className: "desk-choices" }));
  try {
    const { choices: offered, ruled_by } = await own(`choices/${encodeURIComponent(line.dataset.item)}`);
    const subject = line.firstElementChild.innerText.replace(/\s+/g, " ");
    choices.append(note(`${ruled_by}.`), ...offered.map((each) => choiceButton(each, { subject, ruled_by })));
  } catch (error) {
    choices.remove();
    complain(error.message);
  }
}

new MutationObserver(markWhoRuled).observe(part("story"), { childList: true, subtree: true });
// The marks are of the latest moment, and a second reader's rulings may not have held before it.
document.addEventListener("story:moved", () => {
  const { stop, stops } = part("story").querySelector(".story").reel;
  part("story").classList.toggle("desk-earlier", stop < stops.length - 1);
});
// This event does not bubble.
part("story").addEventListener("toggle", offerChoices, true);
