// The card under review: what is in question, who ruled on it, and the words that it rests on.

import { choiceButton } from "./deciding.js";
import { element, evidence, note, part } from "./elements.js";

const KEYED = { a: "Accept", r: "Reject", e: "Amend" };

/** A disagreement and an ordinary card may be about one item. */
export const nameOf = (card) => card && `${card.concern} ${card.id}`;
export const about = (card) => ({ subject: card.words, ruled_by: card.ruled_by, card: nameOf(card) });
export const choiceFor = (card, key) => card?.choices.find(({ label }) => label === KEYED[key]);

export function showCard(card, position) {
  const { label, words, why, ruled_by, choices, sides = [] } = card;
  part("card").replaceChildren(
    element("p", { className: "label" }, `${label} · ${position}`),
    element("p", { className: "desk-words", dir: "auto" }, words),
    note(ruled_by && element("b", {}, `${ruled_by}. `), why),
    ...card.evidence.map(evidence),
    element("div", { className: "desk-sides", hidden: !sides.length }, sides.map((each) => side(each, card))),
  );
  const keyed = Object.keys(KEYED).flatMap((key) => choiceFor(card, key) ?? []);
  part("effects").replaceChildren(...keyed.flatMap((each) => [element("dt", {}, each.label), element("dd", {}, each.effect)]));
  part("more").replaceChildren(...choices.filter((each) => !keyed.includes(each)).map((each) => choiceButton(each, about(card))));
}

function side({ who, says, evidence: words, choice }, card) {
  return element(
    "div",
    {},
    element("p", { className: "label" }, choice ? "Instead" : "Shown now"),
    note(element("b", {}, who)),
    says && element("p", { className: "desk-words", dir: "auto" }, says),
    words && evidence(words),
    choice && element("div", { className: "desk-choices" }, choiceButton(choice, about(card))),
  );
}
