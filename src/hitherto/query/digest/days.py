"""The days of a long story that mattered, each with the one or two statements that stand for it."""

import re
from collections import Counter, defaultdict
from datetime import date
from math import hypot, log, sqrt
from typing import NamedTuple

from hitherto.model.findings import Form
from hitherto.model.ledger import Ledger, Said
from hitherto.model.lines import Contender, Scored, Varying
from hitherto.model.record import Record
from hitherto.query.digest.day_statements import Candidate, statements_by_day
from hitherto.query.digest.key_days import key_days, published_on

MOST_A_DAY = 2
BACKGROUND_DAYS = 365
"""A day longer than this before the first report is most likely a comparison, unless it is asked for."""
TYPICAL = 6.0
"""What it is worth to have all of a day's words. Opening a report, or giving the day, is worth 1."""
SECOND_LINE = 0.7
"""The share of the first line's score that a second needs."""
EASY_LENGTH = 30
"""In words. A longer statement is marked down in proportion."""
OPENING = 3
"""In sentences."""
COMMONEST_WORDS = 30

CORE_TERMS = 8
"""A statement is as central as its commonest few terms, so that length alone earns nothing."""
_ASIDES = frozenset({Form.HEADLINE, Form.QUOTED, "reaction", "coverage", "colour", "passing", "dependent"})
_CAPITAL_WITHIN = re.compile(r"(?<=\w )[A-Z][a-z]*(?= )")


class Day(NamedTuple):
    day: date
    statements: tuple[str, ...]


def digest(
    ledger: Ledger, record: Record, days: int, start: date | None, end: date | None, varied: Varying
) -> list[Day]:
    """Oldest first, from only what is in `record`. A day with nothing new to say gives way to the next."""
    candidates, scorer = statements_by_day(ledger, record), _DayScorer(ledger, record)
    published = [day.toordinal() for each in record.updates if (day := published_on(record, each))]
    first = start.toordinal() if start else min(published, default=0) - BACKGROUND_DAYS
    last = (end or date.max).toordinal()
    chosen: list[Day] = []
    shown: list[Said] = []
    for day in (each for each in key_days(ledger, record) if first <= each.toordinal() <= last):
        if len(chosen) == days:
            break
        if lines := _best(scorer.scored(candidates.get(day, [])), shown, varied):
            chosen.append(Day(day, tuple(said.statement.id for said in lines)))
            shown += lines
    return sorted(chosen)


def _best(scored: list[Scored], shown: list[Said], varied: Varying) -> list[Said]:
    lines = varied((each for each in scored if not _repeats(each, shown, varied)), MOST_A_DAY)
    scores = {contender.said.statement.id: score for score, contender in scored}
    return [
        each for each in lines if scores[each.statement.id] >= SECOND_LINE * scores[lines[0].statement.id]
    ]


def _repeats(entry: Scored, shown: list[Said], varied: Varying) -> bool:
    """Days share their words, so the verb must match too: "found guilty" does not repeat "pleaded guilty"."""
    said = entry[1].said
    alike = [
        other
        for other in shown
        if other.clause.predicate == said.clause.predicate
        or other.statement.claim == said.statement.claim
        or other.whole == said.whole
    ]
    return not varied([entry], 1, alike)


class _DayScorer:
    """Counts words afresh, since the ledger's own counts take in what came after the record's moment."""

    def __init__(self, ledger: Ledger, record: Record) -> None:
        self._record = record
        sentences = [said for each in record.statements if (said := ledger.said[each]).whole == each]
        sentences = [said for said in sentences if not said.statement.aside]
        terms = Counter(term for said in sentences for term in said.clause.terms)
        self._rarity = {term: log(1 + len(sentences) / count) for term, count in terms.items()}
        opened_with = {
            (said.step, term)
            for said in sentences
            if said.clause.position < OPENING
            for term in said.clause.terms
        }
        self._openings = Counter(term for _, term in opened_with)
        self._most_openings = max(self._openings.values(), default=0)
        words = Counter(word for said in sentences for word in record.words(said.statement).split())
        self._small_words = {
            word.capitalize()
            for word, _ in words.most_common(COMMONEST_WORDS)
            if word.islower() and word not in terms
        }

    def scored(self, candidates: list[Candidate]) -> list[Scored]:
        """By how much each has of the words in which its day is told, above all in reports' openings."""
        profile: defaultdict[str, float] = defaultdict(float)
        for candidate in candidates:
            for term in candidate.said.clause.terms:
                profile[term] += self._rarity.get(term, 0) * _prominence(candidate)
        size = hypot(*profile.values()) or 1
        scored = []
        for candidate in candidates:
            said, terms = candidate.said, candidate.said.clause.terms
            typical = sum(profile[term] for term in terms) / size / sqrt(max(len(terms), CORE_TERMS))
            origins = self._record.claims[said.statement.claim or ""].origins
            score = TYPICAL * typical + _prominence(candidate) + log(max(origins, 1)) / 2
            score *= self._centrality(terms) * self._readability(candidate)
            scored.append((score, Contender(said, terms, 0, said.step, is_fit=True)))
        return scored

    def _centrality(self, terms: tuple[str, ...]) -> float:
        """Near 1 if it has a word that the story's reports often open with, and low for a digression."""
        return sqrt((1 + max(self._openings[term] for term in terms)) / (1 + self._most_openings))

    def _readability(self, candidate: Candidate) -> float:
        said, clause = candidate.said, candidate.said.clause
        faults = candidate.has_dateline + len(_ASIDES.intersection((*clause.forms, *clause.topics)))
        # A capital "The" in mid-sentence is where a headline or a caption has run into the text.
        faults += not self._small_words.isdisjoint(
            _CAPITAL_WITHIN.findall(self._record.words(said.statement))
        )
        return min(1, EASY_LENGTH / clause.length) / (1 + faults)


def _prominence(candidate: Candidate) -> float:
    return 1 if candidate.is_dated else 1 / (1 + candidate.said.clause.position / 2)
