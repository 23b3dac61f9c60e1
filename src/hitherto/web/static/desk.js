// Starts the desk, and keeps it in step with the story file, whoever writes to it.

import "./add.js";
import "./downloads.js";
import { ask, complain, say, showProgress } from "./api.js";
import { followDraft } from "./draft.js";
import { part } from "./elements.js";
import { followReview } from "./review.js";
import { followStory } from "./story.js";
import { lastOpened, open, opened } from "./views.js";

const PAUSE = 700;
let failure = null;

async function follow() {
  try {
    const { revision, progress } = await ask("status");
    if (failure === part("error").textContent) say("");
    failure = null;
    showProgress(progress);
    followReview(revision);
    if (opened() === "story") followStory(revision);
    followDraft(revision);
  } catch (error) {
    if (failure !== error.message) complain((failure = error.message));
  }
}

async function keepFollowing() {
  await follow();
  setTimeout(keepFollowing, PAUSE);
}

document.addEventListener("click", ({ target }) => {
  const name = target.closest("[data-desk-open]")?.dataset.deskOpen;
  if (!name) return;
  say("");
  open(name);
});
open(lastOpened());
document.addEventListener("desk:opened", follow);
keepFollowing();
