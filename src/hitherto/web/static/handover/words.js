// A row in the words in which it is sent.

import { element } from "../elements.js";

function line({ label, words, credit, history }) {
  const pieces = [label && element("b", {}, `${label}:`), words, credit && element("span", { className: "handover-credit" }, `(${credit})`), history && `— ${history}`];
  return element("span", { dir: "auto" }, pieces.filter(Boolean).flatMap((each, at) => [at ? " " : "", each]));
}

export const worded = (row) => element("p", { className: "handover-words" }, [row, ...row.below].map(line));

export const buttons = (...all) => element("div", { className: "handover-buttons" }, ...all);
