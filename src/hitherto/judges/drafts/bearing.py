"""Ask the entailment model how the nearest sentences bear on a claim, in as few pairs as will settle it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from hitherto.model.drafts import Assertion, HowDoTheyBear, Match, Reports
from hitherto.model.findings import Form
from hitherto.model.ledger import Said
from hitherto.model.meaning import Entailment, Meaning
from hitherto.model.terms import DOUBTS, Certainty


class Effort(NamedTuple):
    """How far to look for a claim's support."""

    worth_asking: float
    """If no sentence is so like the claim, the model is asked nothing."""
    worth_pursuing: float
    """A sentence that is less like it is tried only if it is the nearest."""
    sentences: int
    """At most so many are tried alone."""
    passages: int
    """And so many with their neighbours."""
    worth_joining: float
    """Several sentences are read as one only if they have this share of the claim's wording."""


SHORT = 16
"""In words. A short claim may share none with its support, and is cheap to try. A long one shares many."""
FOR_A_SHORT_CLAIM, FOR_A_LONG_CLAIM = Effort(0.1, 0.2, 4, 2, 0), Effort(0.35, 0.5, 2, 2, 0.35)
CLOSE_BEHIND = 0.25
"""A sentence that is so much less like the claim than the nearest is not tried."""
WORTH_CREDITING = 0.2
"""A claim that follows less surely than this will hardly do better with its source."""
SURE = 0.9
"""Once a claim follows so surely, no more support is sought."""
LOOKED_THROUGH = 15
LATER = 2
"""So many sentences from after its last support are tried, in case one overturns it."""
FOLLOWS = 0.5
OPENING = 3
"""A report tells what has changed in its first so many sentences."""


@dataclass(frozen=True, slots=True)
class Bearing:
    sentence: Said
    likeness: float
    follows: float
    contradicts: float
    premise: tuple[Said, ...]
    """The sentence, and any that were read with it."""


@dataclass(frozen=True, slots=True)
class Bearings:
    singles: list[Bearing]
    """Of each sentence alone, the nearest first."""
    best: Bearing
    """The one from which the claim follows most surely, or else the nearest."""
    with_its_source: float
    """How surely the claim follows together with whom it credits."""
    if_hedged: float
    """How surely it would follow if it were given only as somebody's claim."""

    @property
    def resting_on(self) -> list[Said]:
        """The sentences that it follows from."""
        return [each.sentence for each in (self.best, *self.singles) if each.follows >= FOLLOWS]

    @property
    def against(self) -> Bearing:
        """The model calls unrelated sentences a contradiction, so likeness counts too."""
        return max(self.singles, key=lambda each: each.contradicts * each.likeness)


def bearings(question: HowDoTheyBear, meaning: Meaning) -> Bearings:
    """How surely the claim follows from each of the nearest sentences, or is contradicted by it."""
    claim, matches, reports = question.claim, question.matches, question.reports

    def ask(match: Match, premise: list[Said], words: str = claim.words) -> Bearing:
        clauses = (each for said in premise for each in reports.around(said))
        if any(_is_verbatim(words, each, reports) for each in clauses):
            answer = Entailment(1, 0)
        else:
            answer = meaning.entailment(" ".join(map(reports.words, premise)), _as_sentence(words))
        return Bearing(match.said, match.score, *answer, tuple(premise))

    given = [Match(each.score, question.ledger.said[each.said.whole]) for each in question.given[:1]]
    nearest = matches[0]
    effort = FOR_A_SHORT_CLAIM if len(claim.words.split()) <= SHORT else FOR_A_LONG_CLAIM
    if nearest.score < effort.worth_asking and not given:
        unread = Bearing(nearest.said, nearest.score, 0, 0, (nearest.said,))
        return Bearings([unread], unread, 0, 0)

    least = max(effort.worth_pursuing, nearest.score - CLOSE_BEHIND)
    near = [nearest, *given, *(each for each in matches[1 : effort.sentences] if each.score >= least)]
    near = list({each.said.statement.id: each for each in near}.values())
    singles: list[Bearing] = []
    for match in near:
        if not any(_settles(claim, each, reports) for each in singles):
            singles.append(ask(match, [match.said]))
    tried = list(singles)
    wider = [(match, reports.in_context(match.said)) for match in near[: effort.passages]]
    for match, premise in (*wider, (nearest, _covering(claim, matches, reports))):
        terms = [term for said in premise for term in said.clause.terms]
        is_promising = reports.coverage(claim.clause.terms, terms) >= effort.worth_joining
        if len(premise) > 1 and is_promising and all(each.follows < SURE for each in tried):
            tried.append(ask(match, premise))
    best = max(tried, key=lambda each: each.follows + each.likeness / 4)
    if best.follows >= FOLLOWS:
        supporting = (each.sentence for each in (best, *singles) if each.follows >= FOLLOWS)
        last = max(supporting, key=lambda said: said.step)
        others = [each for each in matches[:LOOKED_THROUGH] if each.score >= effort.worth_pursuing]
        rivals = [each for each in others if reports.is_later(each.said, last)][:LATER]
        if claim.tells_of_now:
            news = {said.statement.id for said in reports.after(last) if said.clause.position < OPENING}
            rivals += [each for each in matches if each.said.statement.id in news][:LATER]
        else:
            rivals = rivals[:1]
        rivals += [each for each in others if each.said.clause.denied_claim][:1]
        for match in rivals:
            if all(match.said is not each.sentence for each in singles):
                singles.append(ask(match, [match.said]))
    if claim.credit:  # Of the sentences that say it, the one that names its source.
        name = claim.credit.name
        own = (e for e in singles if e.follows >= SURE and reports.names_nearby(name, e.sentence, reach=0))
        best = next(own, best)
    match, passage = Match(best.likeness, best.sentence), list(best.premise)
    credited = hedged = best.follows
    if claim.sentence != claim.words and claim.credit:
        if best.follows >= WORTH_CREDITING or best.likeness >= effort.worth_pursuing + CLOSE_BEHIND:
            if not _is_verbatim(claim.sentence, best.sentence, reports) and len(passage) == 1:
                passage = reports.in_context(best.sentence)
            credited = ask(match, passage, claim.sentence).follows
            best = replace(best, follows=max(best.follows, credited))
    elif claim.is_flat and best.follows < SURE and best.likeness >= effort.worth_pursuing:
        hedged = ask(match, passage, f"Some say it is possible that {claim.words}").follows
    if question.has_only_current_tolls and best.follows < SURE:
        # The ledger has vouched for the tolls, which the model is worse at.
        rest = re.sub("|".join(rf"\b{re.escape(each)}\b" for each in claim.numerals), "several", claim.words)
        best = replace(best, follows=max(best.follows, ask(match, passage, rest).follows))
        credited = max(credited, best.follows) if credited >= FOLLOWS else credited
    return Bearings(singles, best, credited, hedged)


def _settles(claim: Assertion, bearing: Bearing, reports: Reports) -> bool:
    """Whether no other sentence could do more: it surely follows, and in the same voice as the draft's."""
    if bearing.follows < SURE:
        return False
    told = reports.focus(claim, bearing.sentence)
    if claim.credit:
        return reports.names_nearby(claim.credit.name, told, reach=0)
    return not claim.is_flat or not (told.statement.sources or told.clause.certainty in DOUBTS)


def _is_verbatim(words: str, said: Said, reports: Reports) -> bool:
    """Whether some words are a whole sentence, or all that somebody firmly says in one."""
    is_firm = Form.WHOLE in said.clause.forms and said.clause.certainty is Certainty.ASSERTED
    return (is_firm or bool(said.words)) and _plain(words) == _plain(reports.words(said))


def _plain(words: str) -> list[str]:
    return re.findall(r"\w+|[?%$£€¥]|[-−.](?=\d)", words.casefold())


def _as_sentence(words: str) -> str:
    return words[:1].upper() + words[1:] + "." * words[-1:].isalnum()


def _covering(claim: Assertion, matches: Sequence[Match], reports: Reports) -> list[Said]:
    """The nearest sentence, and two that give what it lacks: a draft often joins facts from several."""
    chosen, lacking = [matches[0].said], set(claim.clause.terms) - set(matches[0].said.clause.terms)
    rest = matches[1:LOOKED_THROUGH]
    for _ in range(min(2, len(rest))):
        adds = max(rest, key=lambda m: m.score + reports.coverage(sorted(lacking), m.said.clause.terms) / 2)
        chosen.append(adds.said)
        rest = [each for each in rest if each is not adds]
        lacking -= set(adds.said.clause.terms)
    return sorted(chosen, key=lambda said: (said.step, said.clause.position))
