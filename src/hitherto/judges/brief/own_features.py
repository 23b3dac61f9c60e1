"""The features that a sentence has by itself and within its report. No later update alters them."""

import re
from math import log

from hitherto.judges.fitted import FeatureTable, one_for_each
from hitherto.model.documents import UpdateKind
from hitherto.model.findings import Form, Turn
from hitherto.model.ledger import Ledger, Said, toll_id
from hitherto.model.names import name_words
from hitherto.model.terms import LIFTING, TOLLS, Certainty, EntityKind, Scope

_TOPICS = (
    *("adding", "analysis", "cause", "colour", "contrasting", "cost", "court", "coverage", "custody"),
    *("damage", "dependent", "disruption", "failing", "history", "inquiry", "means", "ongoing", "outcome"),
    *("passing", "plight", "reaction", "rescue", "response", "scale", "sequel", "sought", "suspect"),
    "victims",
)
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_PRESENT = re.compile(r"\b(?:is|are|remains?|says?|shows?|will|plans?|considering|continues?)\b")
_NAME = re.compile(r"[A-Z](?<=[a-z,] .)")


class SentenceFacts:
    def __init__(self, ledger: Ledger, sentence: Said, depth: int, length: int) -> None:
        """Its report's body has `length` sentences, of which `depth` come before it."""
        self.sentence, self.said = sentence, ledger.content(sentence)
        self.clause, self.words, self.depth, self.length = sentence.clause, sentence.words, depth, length
        self.parts = ledger.parts(sentence)
        self.figures = [ledger.reported[each].figure for each in sentence.figures]
        update = ledger.updates[sentence.step]
        self.is_post = update.kind is UpdateKind.UPDATE
        self.is_reprinted = ledger.first_printed(sentence) < sentence.step
        today = update.time.day if update.time else None
        named = (number for number, name in enumerate(_WEEKDAYS) if name in self.words)
        nouns = re.findall(r"\b(?:[Tt]he|[Tt]h[aeio]se?|[Tt]hat) ([a-z]+)\b(?! of| that| to)", self.words)
        self.strange = [e for e in nouns if not {e, e.removesuffix("s")} & ledger.lead_terms.keys()]
        """The nouns that it takes as known, though no report has led with them."""
        people = (ledger.entities[each] for each in sentence.statement.names)
        names = (each.name.now for each in people if each.kind.now is EntityKind.PERSON)
        entities = (ledger.entities[each] for each in sentence.statement.names)
        places = [name_words(e.name.now)[-1] for e in entities if e.kind.now is EntityKind.PLACE]
        self.strange_places = [each for each in places if each not in ledger.lead_terms]
        self.surnames = [each.split()[-1].lower() for each in names if each not in self.words]
        self.is_present = (
            bool(_PRESENT.search(self.words)) or f" {self.said.clause.predicate}s " in self.words
        )
        self.looks_ahead = any(each.clause.certainty is Certainty.EXPECTED for each in self.parts)
        self.own_terms = ledger.lead_terms
        self.days_back = {(today.weekday() - each) % 7 for each in named} if today else set()


OWN_FEATURES: FeatureTable[SentenceFacts] = {
    **one_for_each("{} sentences come before it", range(3), lambda it: (it.depth,)),
    "it is high in its report": lambda it: 1 / (1 + max(it.depth, 0) / 3),
    "it is low in its report": lambda it: log(2 + it.depth) / 2,
    "it is near the end of its report": lambda it: max(it.depth, 0) / (it.length + 1),
    "its report is long": lambda it: log(1 + it.length) / 3,
    "it is in a live blog": lambda it: it.is_post,
    "it has been printed before": lambda it: it.is_reprinted,
    **one_for_each("it names the weekday of {} days back", (0, 1, 2, 6), lambda it: it.days_back),
    "it names a weekday": lambda it: bool(it.days_back),
    "it is in the present tense": lambda it: it.is_present,
    "it gives a whole date, as a caption does": lambda it: bool(re.search(r" \d\d?, \d{4}\b", it.words)),
    "it names a year": lambda it: bool(it.clause.setting.years),
    "it gives a headline toll": lambda it: any(each.series == toll_id(each.measure) for each in it.figures),
    "it counts casualties": lambda it: any(each.measure in TOLLS for each in it.figures),
    "it counts another event's": lambda it: any(each.scope is Scope.OTHER for each in it.figures),
    "it counts the dead, but is not the toll": lambda it: any(
        each.measure == "dead" and each.series != toll_id("dead") for each in it.figures
    ),
    "it names a place that no report leads with": lambda it: bool(it.strange_places),
    "it counts casualties in such a place": lambda it: (
        bool(it.strange_places) and any(each.measure in TOLLS for each in it.figures)
    ),
    "it is set in the past": lambda it: any(each.clause.setting.cues for each in it.parts),
    "it gives another number": lambda it: any(each.measure not in TOLLS for each in it.figures),
    "it names an event": lambda it: bool(it.clause.events),
    "it tells of the event as news": lambda it: any(each.article in ("a", "an") for each in it.clause.events),
    **one_for_each("its link: {}", ("present", "pointer", "continuation"), lambda it: (it.clause.link,)),
    "it names people or places": lambda it: min(6, len(_NAME.findall(it.words))) / 4,
    "it names nobody and nowhere": lambda it: not _NAME.search(it.words),
    "it opens with a bare name": lambda it: bool(
        re.match(r"(?!The |An? )(?:M\w+\. )?[A-Z][\w'’]+,? [a-z]", it.words)
    ),
    "it takes strange things as known": lambda it: min(4, len(it.strange)) / 2,
    "it takes a strange subject as known": lambda it: it.clause.actor in it.strange,
    "it gives somebody's surname alone": lambda it: bool(it.surnames),
    "it gives a stranger's surname alone": lambda it: any(each not in it.own_terms for each in it.surnames),
    "its source is only described": lambda it: any(
        each.entity is None and each.as_written.lower().startswith("the ")
        for each in it.said.statement.sources
    ),
    "it has a pointing word": lambda it: bool(
        re.search(r"\b(?:this|these|those|such|also|other|another|again|too)\b", it.words, re.IGNORECASE)
    ),
    "it accuses somebody": lambda it: any(status not in LIFTING for _, status in it.sentence.charges),
    "it ends an accusation": lambda it: any(status in LIFTING for _, status in it.sentence.charges),
    "it has a source": lambda it: bool(it.said.statement.sources),
    "its source has a name": lambda it: any(each.entity for each in it.said.statement.sources),
    "it has a quotation": lambda it: bool(re.search('["“]', it.words)),
    "it opens with a quotation": lambda it: it.words[0] in '"“',
    "it is negative": lambda it: it.said.clause.negated,
    "it is a passing state": lambda it: bool(it.clause.passing_states),
    "it ends a state": lambda it: bool(it.clause.endings),
    "it is taken for another event's": lambda it: it.sentence.is_elsewhere,
    "it has a part on another event": lambda it: any(each.is_elsewhere for each in it.parts),
    "it is a caption": lambda it: it.sentence.is_caption,
    "it is short": lambda it: max(0, 16 - it.clause.length) / 10,
    "it is long": lambda it: min(it.clause.length, 45) / 20,
    "it is very long": lambda it: min(max(0, it.clause.length - 45) / 10, 3),
    "it has many clauses": lambda it: log(len(it.parts)),
    **one_for_each("what it reports is {}", Certainty, lambda it: (it.said.clause.certainty,)),
    **one_for_each("a part of it is {}", Certainty, lambda it: [e.clause.certainty for e in it.parts]),
    **one_for_each("its form: {}", Form, lambda it: (*it.clause.forms, *it.said.clause.forms)),
    **one_for_each("it says: {}", Turn, lambda it: it.clause.turns),
    **one_for_each("its topic: {}", _TOPICS, lambda it: (*it.clause.topics, *it.said.clause.topics)),
}


def wording(words: str) -> list[str]:
    """Its words in lower case, and its first once more, marked. The judge knows only the commonest."""
    found = re.findall(r"[a-z]+|\d+|[?:;(—$%]", words.lower())
    found = ["0" if each[0].isdigit() else each for each in found]
    return list(dict.fromkeys([*found, *(f"^{each}" for each in found[:1])]))
