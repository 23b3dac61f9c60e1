// Fetched first, so that a slow export shows progress and a failed one says why.

import { attempt, request, say } from "./api.js";
import { element, part } from "./elements.js";

const TIME_TO_SAVE = 60_000;

export const save = (route, body) =>
  attempt("Preparing the download", async () => {
    const response = await request(route, body);
    const [, plain, encoded] = response.headers.get("Content-Disposition").match(/filename(?:="(.*)"|\*=utf-8''(.*))/);
    const download = plain ?? decodeURIComponent(encoded);
    const href = URL.createObjectURL(await response.blob());
    element("a", { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE);
    say(`Downloaded ${download}.`);
  });

part("downloads").addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link) return;
  event.preventDefault();
  save(link.href);
});
