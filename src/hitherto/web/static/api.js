// Requests to the desk, and what the editor is told about them.

import { part } from "./elements.js";

const UNREACHABLE = "The desk is not answering. If it was closed, start `hitherto serve` again.";
const LONG_ENOUGH_TO_SHOW = 300;
const tasks = new Set();

export async function request(route, body, method = "POST") {
  const headers = { Authorization: `Bearer ${localStorage.getItem("token")}` };
  const post = { method, headers: { ...headers, "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(route, body ? post : { headers }).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (response.ok) return response;
  const failure = await response.json().catch(() => ({}));
  const words = failure.error ?? "The desk failed. The terminal in which it runs says why.";
  // Only a refusal is about what was sent. After any other failure, the same request may yet succeed.
  throw Object.assign(new Error(words), failure, { isRefusal: response.status === 400 });
}

export const ask = async (route, body) => (await request(`api/${route}`, body)).json();

/** A route that only this page uses. */
export const own = async (route, body, method) => (await request(`desk-api/${route}`, body, method)).json();

export function say(words) {
  part("error").textContent = "";
  part("said").textContent = words;
}

export function complain(words) {
  part("said").textContent = "";
  part("error").textContent = words;
}

/** Runs a job with a progress bar. If it fails, says why and gives undefined. */
export async function attempt(name, job) {
  const task = { name };
  const timer = setTimeout(() => tasks.add(task) && showProgress(), LONG_ENOUGH_TO_SHOW);
  try {
    return await job();
  } catch (error) {
    complain(error.message);
  } finally {
    clearTimeout(timer);
    tasks.delete(task);
    showProgress();
  }
}

/** Calls `draw` with what `load` gives, whenever the story has changed or `force` is given. */
export function follower(name, load, draw) {
  let [asked, isLoading] = [null, false];
  return async (revision, force = false) => {
    if (force) asked = null;
    if (isLoading || revision === asked) return;
    [asked, isLoading] = [revision, true];
    const answer = await attempt(name, load);
    isLoading = false;
    if (answer) draw(answer);
  };
}

export function showProgress(progress) {
  const [words, bar] = part("progress").children;
  const [task] = tasks;
  part("progress").hidden = !task && !progress?.total;
  if (progress?.total) {
    words.textContent = `${progress.task}: ${Math.floor((100 * progress.done) / progress.total)}%`;
    bar.value = progress.done / progress.total;
  } else {
    words.textContent = task ? `${task.name}…` : "";
    bar.removeAttribute("value");
  }
}
