// Starts a story in the folder, and goes to its desk.

import { own } from "./api.js";
import { onSubmit, part } from "./elements.js";

onSubmit(part("start"), async ({ name }) => {
  try {
    location.assign((await own("stories", { name })).address);
  } catch (error) {
    Object.assign(part("refusal"), { textContent: error.message, hidden: false });
  }
});
