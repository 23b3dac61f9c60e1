"""The judges of which part of a handover a line belongs in, and of the best line on what comes next."""

import re
from collections.abc import Callable

from hitherto.judges.fitted import FeatureTable, Fitted, fitted, measured, one_for_each
from hitherto.model.findings import Form, Turn
from hitherto.model.ledger import Ledger, Said
from hitherto.model.questions import Part, WhatComesNext, WhichPart
from hitherto.model.rulings import Ruling, judged
from hitherto.model.terms import Certainty

SURE_TO_LIE_AHEAD = 0.7
_TOPICS = ("reaction", "ongoing", "court", "custody", "inquiry", "analysis", "damage")
_TURNS = (Turn.DENIAL, Turn.OBJECTION, Turn.FALSEHOOD, Turn.BLAME, Turn.INSISTENCE, Turn.ADMISSION)


class SentenceFacts:
    """What a sentence is by its own words, which no later update alters."""

    def __init__(self, ledger: Ledger, line: Said) -> None:
        sentence = ledger.said[line.whole]
        self.words, self.clause, self.parts = sentence.words, sentence.clause, ledger.parts(sentence)
        self.content = ledger.content(sentence)
        self.reported = ledger.words(self.content)
        self.has_a_speaker = any(each.statement.sources for each in self.parts)
        published = ledger.updates[line.step].time
        times = [ledger.times[each][1] for each in sentence.times]
        later = [e for e in times if published and e.order is not None and e.order > published.end]
        self.names_a_later_day = bool(later)
        self.dated = {each.statement for each in times if each.dates_clause and each not in later}
        self.has_a_time = bool(times)


def _has(pattern: str) -> Callable[[SentenceFacts], float]:
    search = re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE).search
    return lambda it: bool(search(it.words))


def _first_verb(pattern: str) -> Callable[[SentenceFacts], float]:
    verbs = re.compile(r"\b(?:is|are|will|would|could|has|have|had|was|were|[a-z]{2,}ed)\b")
    return lambda it: bool((found := verbs.search(it.reported)) and re.fullmatch(pattern, found[0]))


PART_FEATURES: FeatureTable[SentenceFacts] = {
    "it has a speaker": lambda it: it.has_a_speaker,
    "it only reports what somebody said": lambda it: Form.FRAME in it.clause.forms,
    "it has a quotation": lambda it: bool(re.search('["“]', it.words)),
    "it is a quotation": lambda it: Form.QUOTED in it.content.clause.forms,
    "it speaks of I or we": _has("I|we|our|my"),
    "it credits a document or a source": _has(r"according to|sources?|reported|reports|poll|officials? said"),
    "it names those who respond to an event": _has(
        "police|investigators|authorities|sheriff|coroner|officials?|rescuers|coastguard|hospital|council"
        "|mayor|engineers|agency|service"
    ),
    "it ends in a plain credit": lambda it: bool(re.search(r'[^"”], [^,"”]+ (?:said|says)\W*$', it.words)),
    "it is short and has a speaker": lambda it: it.has_a_speaker * max(0, 20 - it.clause.length) / 10,
    "it takes a position": _has(
        r"accus\w+|argu\w+|insist\w*|maintain\w*|claim(?:s|ed|ing)|den(?:y|ies|ied|ying)|defend\w*|critici[sz]\w+"
        r"|condemn\w*|blast\w*|slam\w*|prais\w+|oppos(?:e|es|ed|ing)|dismiss\w*|blam\w+|alleges?|warn\w*"
    ),
    "it makes a demand": _has(r"should|must|urg(?:e|es|ed|ing)|demand\w*|call(?:s|ed|ing) (?:on|for)|wants?"),
    "it gives a view": _has(r"believe\w*|thinks?|called|calling|saying|described|concern\w*|support\w*"),
    "it names a party to a quarrel": _has(
        r"critics|supporters|opponents|lawyers?|attorneys|campaign|democrats|republicans|groups?|spokes\w+"
    ),
    "it tells of an act": _has(
        "announced|voted|passed|approved|signed|ruled|ordered|arrested|charged|resigned|fired|released|filed"
        "|launched|began|started|opened|agreed|met|struck|won|killed|suspended|issued|sent|left|erupted"
    ),
    "it has a sequence": _has("after|later|earlier|then|following|when|ago|last (?:week|month|year)"),
    "what it reports is dated": lambda it: it.content.statement.id in it.dated,
    "some part of it is dated": lambda it: bool(it.dated),
    "it names a time": lambda it: it.has_a_time,
    "it names a later day": lambda it: it.names_a_later_day,
    "its verb is in the past": _first_verb(r"\w+ed"),
    "its verb is was or were": _first_verb("was|were"),
    "its verb is is or are": _first_verb("is|are"),
    "its verb is has or have": _first_verb("has|have"),
    "its verb is will": _first_verb("will"),
    "its verb is would or could": _first_verb("would|could"),
    "what it reports is expected": lambda it: it.content.clause.certainty is Certainty.EXPECTED,
    "some part of it is expected": lambda it: any(e.clause.certainty is Certainty.EXPECTED for e in it.parts),
    "it is hedged": lambda it: it.content.clause.certainty is Certainty.HEDGED,
    "it is negative": lambda it: it.content.clause.negated,
    "something is due": _has(r"(?:is|are)(?: \w+)? (?:due|scheduled|set|slated|expected|to)|plans? to"),
    "something was due": _has(r"(?:was|were|been)(?: \w+)? (?:due|scheduled|set|slated|expected)"),
    "it says will": _has("will"),
    "it says soon": _has(
        r"next|tomorrow|coming (?:days|weeks)|this week|as (?:early|soon) as|until|deadline"
    ),
    "it names a proceeding": _has(
        r"vote|hearing|hear|trial|meet|meeting|testify|appear|court|talks|debate|election|sentenc\w+|resume"
        "|begin|funeral|visit|decide"
    ),
    "it has a condition": _has("if|unless|whether"),
    "it has a figure": lambda it: bool(it.parts[0].figures),
    "it accuses or clears somebody": lambda it: bool(it.parts[0].charges),
    "it is short": lambda it: max(0, 16 - it.clause.length) / 10,
    **one_for_each("its turn: {}", _TURNS, lambda it: it.clause.turns),
    **one_for_each("its topic: {}", _TOPICS, lambda it: it.content.clause.topics),
}


class PartJudge:
    def __init__(self, weights: dict[Part, Fitted] | None = None) -> None:
        self._weights = weights or {each: fitted(f"part_{each}", PART_FEATURES) for each in Part}
        self._chances: dict[str, dict[Part, float]] = {}

    def __call__(self, question: WhichPart) -> Ruling[Part] | None:
        chances = self._of(question.ledger, question.line)
        part = max(chances, key=chances.__getitem__)
        return judged(part, "likeliest-part") if chances[part] >= self._weights[part].threshold else None

    def next_line(self, question: WhatComesNext) -> Ruling[Said] | None:
        """A line that is added to a brief must be surer than one that is only sorted."""
        scored = ((self._of(question.ledger, each)[Part.AHEAD], each) for each in question.candidates)
        chance, best = max(scored, key=lambda each: each[0], default=(0, None))
        return judged(best, "likeliest-next") if best and chance >= SURE_TO_LIE_AHEAD else None

    def _of(self, ledger: Ledger, line: Said) -> dict[Part, float]:
        if line.whole not in self._chances:
            features = measured(PART_FEATURES, SentenceFacts(ledger, line))
            self._chances[line.whole] = {part: each.chance(features) for part, each in self._weights.items()}
        return self._chances[line.whole]
