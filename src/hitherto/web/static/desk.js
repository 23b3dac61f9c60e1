// Starts the desk, and keeps it in step with the story file, whoever writes to it.

import "./add.js";
import "./downloads.js";
import { ask, complain, say, showProgress } from "./api.js";
import { followQuestion } from "./asking.js";
import { followDraft } from "./draft.js";
import { followHandover } from "./handover/view.js";
import { followPieces } from "./pieces.js";
import { followReader, noteReader } from "./reader.js";
import { followReports } from "./reports.js";
import { followReview } from "./review.js";
import { followStory } from "./story.js";
import { open, opened, reopen } from "./views.js";

const PAUSE = 700;
const FOLLOWERS = { story: followStory, reports: followReports, ask: followQuestion, check: followDraft, reader: followReader, download: followHandover };
let isCutOff = false;

function showName(name) {
  const shown = document.getElementById("desk-story-name");
  if (shown.textContent === name) return;
  shown.textContent = name;
  document.title = `${name} · hitherto desk`;
}

async function follow() {
  const status = await ask("status").catch((error) => complain(error.message));
  // What is on the screen may be out of date, so it must not pass for the story.
  document.body.classList.toggle("desk-cut-off", !status);
  const isBack = isCutOff && Boolean(status);
  isCutOff = !status;
  if (!status) return;
  if (isBack) say("");
  showName(status.name);
  showProgress(status.progress);
  noteReader(status.reader);
  followReview(status.revision, isBack);
  followPieces(status.revision, isBack);
  FOLLOWERS[opened()]?.(status.revision, isBack);
}

async function keepFollowing() {
  await follow();
  setTimeout(keepFollowing, PAUSE);
}

document.addEventListener("click", ({ target }) => {
  const name = target.closest("[data-desk-open]")?.dataset.deskOpen;
  if (!name) return;
  if (!isCutOff) say("");
  open(name);
});
reopen();
document.addEventListener("desk:due", follow);
keepFollowing();
