// The story's own page, live, with the editor's choices inside each line that is opened.

import { ask, complain, follower, own } from "./api.js";
import { choiceButton } from "./deciding.js";
import { counted, element, list, part } from "./elements.js";
import { placeIn } from "./place.js";

export const followStory = follower("Laying out the story", () => ask("story"), show);

function show({ html, notices }) {
  part("empty").hidden = Boolean(html);
  const box = part("notices");
  box.hidden = !notices.length;
  box.firstElementChild.textContent = `${counted(notices.length, "notice")} on how the reports were read`;
  box.lastElementChild.replaceWith(list(notices));

  const restore = placeIn(part("story"));
  // The only markup that the desk inserts: the server's templates have escaped every report's words.
  part("story").innerHTML = html;
  if (html) document.dispatchEvent(new Event("story:loaded"));
  restore();
}

async function offerChoices({ target: line }) {
  if (!line.open || !line.matches(".line[data-item]") || line.querySelector(":scope > .desk-choices")) return;
  const choices = line.appendChild(element("div", { className: "desk-choices" }));
  try {
    choices.append(...(await own(`choices/${encodeURIComponent(line.dataset.item)}`)).choices.map(choiceButton));
  } catch (error) {
    choices.remove();
    complain(error.message);
  }
}

// This event does not bubble.
part("story").addEventListener("toggle", offerChoices, true);
