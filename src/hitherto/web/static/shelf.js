// The stories of a folder: to start one, and to rename or delete one.

import { own } from "./api.js";
import { inquire } from "./dialog.js";
import { onSubmit, part } from "./elements.js";

async function showingRefusal(job) {
  try {
    await job();
  } catch (error) {
    Object.assign(part("shelf-refusal"), { textContent: error.message, hidden: false });
  }
}

function rename(route, name) {
  const effect = "Its file and its address stay the same, so links and open tabs go on working.";
  const fields = [{ name: "name", label: "Name", value: name, required: true }];
  return inquire({ title: "Rename this story", effect, fields, verb: "Rename it" }, (given) => own(route, given, "PATCH"));
}

async function remove(route, name) {
  const effect = `${(await own(route)).holdings} Its file is erased, even if it is open elsewhere. This cannot be undone.`;
  return inquire({ title: `Delete “${name}”?`, effect, verb: "Delete it" }, () => own(route, {}, "DELETE"));
}

const start = part("start").querySelector("button");
onSubmit(part("start"), async ({ name }) => {
  start.disabled = true;
  await showingRefusal(async () => location.assign((await own("stories", { name })).address));
  start.disabled = false;
});

await showingRefusal(async () => {
  const { name, html } = await own("stories");
  part("folder-name").textContent = name;
  document.title = `${name} · hitherto desk`;
  part("stories").innerHTML = html;
});

for (const each of document.querySelectorAll("[data-does]")) {
  const row = each.closest("li");
  const act = { rename, remove }[each.dataset.does];
  each.onclick = () => showingRefusal(async () => (await act(`stories/${row.dataset.key}`, row.querySelector("a").textContent)) && location.reload());
}
