"""The features by which a sentence is judged to be about another event: its report has turned away."""

from collections.abc import Iterable
from math import log

from hitherto.judges.fitted import Features, FeatureTable, measured
from hitherto.model.arrival import Arrival, Passage
from hitherto.model.documents import UpdateKind
from hitherto.model.findings import Form
from hitherto.model.terms import CASUALTIES

MANY_REPORTS = 8


def lead_share(arrival: Arrival, names: Iterable[str]) -> float:
    """From 0, if none of some names is in any lead, to 1 if one is in as many leads as any word is."""
    return max((arrival.ledger.lead_terms.get(each, 0) for each in names), default=0) / arrival.most_leads


class _Sentence:
    """The facts of one sentence. The words that reports lead with stand for the story's own event."""

    def __init__(self, arrival: Arrival, passage: Passage, before: list["_Sentence"]) -> None:
        ledger, clause, (start, end) = arrival.ledger, passage.clause, passage.clause.span
        self.arrival, self.passage, self.clause, self.cues = arrival, passage, clause, clause.setting.cues
        self.before, self.after = before, list["_Sentence"]()
        self.reports, terms = min(arrival.step, MANY_REPORTS), len(clause.terms) + 1
        seen = [ledger.report_terms[each][1] for each in clause.terms if each in ledger.report_terms]
        self.novelty = (terms - 1 - len(seen)) / terms if self.reports else 0
        self.familiarity = sum(min(1, each / self.reports) for each in seen) / terms
        self.lead_words = sum(ledger.lead_terms.get(each, 0) for each in clause.terms) / arrival.most_leads
        self.years_ago = max(ledger.years, default=0) - min(clause.setting.years, default=9999)
        is_another_year = any(year not in ledger.years for year in clause.setting.years)
        self.times = [each for each in arrival.findings.times if start <= each.span[0] < end]
        self.is_another_month = any(
            each.month and ledger.months and each.month not in ledger.months for each in self.times
        )
        self.turns = is_another_year or self.is_another_month or bool(self.cues)
        self.has_only_foreign_places = len(passage.places) == len(passage.foreign_places) > 0
        self.counts_harm = any(
            start <= each.span[0] < end and each.measure in CASUALTIES for each in arrival.findings.counts
        )
        names_the_story = any(ledger.lead_terms.keys() & set(each.names) for each in clause.events)
        self.is_home = clause.link == "present" or names_the_story
        self.is_in_the_lead = clause.position < arrival.lead_length
        self.away: float = before[-1].away_after if before else 0
        """From 0 to 1: how far the sentences before it had turned to another event."""
        self.away_after: float = max(
            self.turns or bool(passage.foreign_events),
            self.has_only_foreign_places / 2,
            0 if self.is_home else self.away * 0.7,
        )


def _mean(values: list[float]) -> float:
    return sum(values) / max(1, len(values))


EVENT_FEATURES: FeatureTable[_Sentence] = {
    "it is set long ago": lambda it: min(3, log(1 + max(0, it.years_ago))),
    "it is set in the past": lambda it: "past" in it.cues,
    "it is a statistic": lambda it: "statistic" in it.cues,
    "it is dated to another month": lambda it: it.is_another_month,
    "it tells of harm at another time": lambda it: it.turns and it.counts_harm,
    "it is called a separate matter": lambda it: "separate" in it.cues and not it.is_in_the_lead,
    "it is called a separate matter, but has the leads' words": lambda it: (
        ("separate" in it.cues) * max(0, it.lead_words - 2)
    ),
    "it gives history": lambda it: "history" in it.clause.topics,
    "it names a weekday": lambda it: any(each.weekday is not None for each in it.times),
    "it is in the lead": lambda it: it.is_in_the_lead,
    "it is low in its report": lambda it: log(1 + it.clause.position) / 2,
    "it is a post of a live blog": lambda it: it.arrival.update.kind is not UpdateKind.ARTICLE,
    "it is a teaser or a credit": lambda it: Form.FURNITURE in it.clause.forms,
    "it is long": lambda it: log(1 + it.clause.length) / 2,
    "it has a source": lambda it: bool(it.clause.speakers) or Form.FRAME in it.clause.forms,
    "it counts casualties": lambda it: it.counts_harm,
    "it names an event that no report leads with": lambda it: bool(it.passage.foreign_events),
    "it names an event that was set apart before": lambda it: any(
        name in other.names
        for each in it.passage.foreign_events
        for name in each.names
        for other in it.arrival.recent_events
    ),
    "it names only other places": lambda it: it.has_only_foreign_places,
    "it counts casualties in a place that the story has not named": lambda it: (
        it.counts_harm and any(e not in it.arrival.ledger.report_terms for e in it.passage.foreign_places)
    ),
    "it is of another kind of event": lambda it: any(
        each.kind not in it.arrival.ledger.lead_terms for each in it.clause.events
    ),
    "it brings an event in anew": lambda it: any(
        e.article in ("a", "an", "another") for e in it.clause.events
    ),
    "it speaks of the event as known": lambda it: any(
        each.article == "the" and not each.names for each in it.clause.events
    ),
    "it has the leads' words": lambda it: log(1 + it.lead_words),
    "it is in the first report": lambda it: not it.reports,
    "the story has many reports": lambda it: log(1 + it.reports) / 2,
    "its words are new to the story": lambda it: it.novelty,
    "the words after it are new to the story": lambda it: _mean([each.novelty for each in it.after]),
    "the words before it are common in the story": lambda it: _mean([e.familiarity for e in it.before]),
    "the leads' words come back after it": lambda it: log(1 + _mean([e.lead_words for e in it.after])),
    "another time comes after it": lambda it: _mean([each.turns for each in it.after]),
    "it points back to another event": lambda it: (it.clause.link == "pointer") * it.away,
    "it points back to an event that no report leads with": lambda it: (
        it.clause.link == "pointer" and any(each.passage.foreign_events for each in it.before[-1:])
    ),
    "it follows a passage on another event": lambda it: it.away * (not it.is_home),
    "it goes on from a passage on another event": lambda it: (
        it.away
        and it.away
        * (it.before[-1].clause.paragraph == it.clause.paragraph or it.clause.link == "continuation")
    ),
}


def sentence_features(arrival: Arrival) -> dict[int, Features]:
    """Describe each sentence of an update, by its position."""
    sentences: list[_Sentence] = []
    for passage in arrival.passages.values():
        new = _Sentence(arrival, passage, sentences[-3:])
        for each in sentences[-2:]:
            each.after.append(new)
        sentences.append(new)
    return {each.clause.position: measured(EVENT_FEATURES, each) for each in sentences}
