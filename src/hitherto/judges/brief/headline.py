"""The judge of which headline an editor would accept as where the story stands."""

import re
from collections.abc import Callable
from functools import lru_cache
from math import log, sqrt

from hitherto.judges.fitted import Features, FeatureTable, Fitted, fitted, measured
from hitherto.model.findings import Form
from hitherto.model.ledger import Ledger, toll_id
from hitherto.model.moment import DAY_SECONDS, Moment
from hitherto.model.questions import WhichHeadline
from hitherto.model.rulings import Ruling, judged
from hitherto.model.terms import CASUALTIES

OPENING_SENTENCES = 3
"""Of a report, with its headline."""


def _last_stamp(ledger: Ledger, step: int) -> Moment | None:
    """A live blog's title is as old as its last post."""
    own = ledger.updates[step]
    return own.time or next(
        (e.time for e in reversed(ledger.updates) if e.time and e.document == own.document), None
    )


def _overtaken_numbers(ledger: Ledger, series: tuple[str, ...]) -> set[float | None]:
    """The values that some series have stood at, and none of them now does."""
    states = [ledger.series[each] for each in series if each in ledger.series]
    were = {ledger.reported[each].figure.value for state in states for each in state.path.values}
    return were - {now.figure.value for now in map(ledger.current, states) if now}


def _numbers(words: str) -> set[float]:
    return {float(each.replace(",", "")) for each in re.findall(r"\d[\d,]*", words)}


def _likeness(ours: frozenset[str], theirs: frozenset[str]) -> float:
    return len(ours & theirs) / (sqrt(len(ours) * len(theirs)) or 1)


@lru_cache(maxsize=4096)
def _stems(words: str) -> frozenset[str]:
    return frozenset(word[:5] for word in re.findall(r"\w{4,}", words.lower()))


class _Field:
    """The headlines that compete, and what the brief says."""

    def __init__(self, question: WhichHeadline) -> None:
        ledger, brief = question.ledger, question.brief
        self.ledger, self.titles = ledger, question.candidates
        self.stems = [_stems(each.words) for each in self.titles]
        self.opening = [ledger.said[ledger.said[each].whole] for each in brief.opening]
        moments = [_last_stamp(ledger, each.step) for each in self.titles]
        now = max((each.end for each in moments if each), default=0)
        self.ages = [(now - each.end) / DAY_SECONDS if each else None for each in moments]
        self.overtaken = _overtaken_numbers(ledger, (*map(toll_id, CASUALTIES), *brief.figures))


class _Headline:
    def __init__(self, field: _Field, place: int) -> None:
        ledger, title = field.ledger, field.titles[place]
        self.field, self.words, self.step = field, title.words, title.step
        self.stems, self.days = field.stems[place], field.ages[place] or 0
        self.likeness = [_likeness(self.stems, e) for at, e in enumerate(field.stems) if at != place]
        self.ages = [each or 0 for at, each in enumerate(field.ages) if at != place]
        self.to_opening = [_likeness(self.stems, _stems(each.words)) for each in field.opening]
        self.top = [ledger.said[each] for each in ledger.sentences_by_step[title.step][:OPENING_SENTENCES]]
        self.length = len(self.words.split())


def _has(pattern: str) -> Callable[[_Headline], float]:
    search = lru_cache(256)(re.compile(pattern, re.IGNORECASE).search)
    return lambda it: bool(search(it.words))


def _mean(values: list[float]) -> float:
    return sum(values) / len(values) if values else 0


HEADLINE_FEATURES: FeatureTable[_Headline] = {
    "it is days old": lambda it: log(1 + it.days),
    "later headlines have followed": lambda it: _mean([each < it.days for each in it.ages]),
    "it is like the other headlines": lambda it: 3 * _mean(it.likeness),
    "it is like another of its time or later": lambda it: max(
        (like for like, age in zip(it.likeness, it.ages, strict=True) if age <= it.days), default=0
    ),
    "it is like the lead": lambda it: 2 * sum(it.to_opening[:1]),
    "it is like the latest turn": lambda it: 2 * sum(it.to_opening[-1:]),
    "its report gave the lead or the latest turn": lambda it: any(
        e.step == it.step for e in it.field.opening
    ),
    "it is like the top of its report": lambda it: max(
        (_likeness(it.stems, _stems(each.words)) for each in it.top[1:]), default=0
    ),
    "its report opens on a dated event": lambda it: any(each.times for each in it.top[1:2]),
    "its report opens in the first person": lambda it: any(Form.PERSONAL in e.clause.forms for e in it.top),
    "it has an overtaken number": lambda it: not it.field.overtaken.isdisjoint(_numbers(it.words)),
    "it asks a question": _has(r"\?"),
    "it is comment or explanation": _has(
        r"(?:^|: )(?:why|how|what|who|here|the|an?)\b|\b(?:opinion|analysis|editorial|explained|fact check"
        r"|things|takeaways|watch|read|video|live)\b"
    ),
    "it speaks to the reader": _has(r"\b(?:I|we|you|our|your)\b|!|[a-z]{3}\. \w"),
    "it is a preview": _has(r"\b(?:ahead of|set to|poised|expected|prepar\w+|looms?|braces?|eyes|faces?)\b"),
    "it says what somebody is to do": _has(r"^(?:[\w.'’-]+ ){1,3}(?:to|will|may|could) [a-z]"),
    "it tells of an outcome": _has(
        r"\b(?:pass|approv|reject|win|clear|confirm|end|order|withdraw|resign|charg|kill|convict|vote)(?:e?s|e?d)\b"
    ),
    "it has a quotation": _has(r"(?:^|\s)['‘\"“]"),
    "it has a colon": _has(":"),
    "it is short": lambda it: max(0, 7 - it.length) / 3,
    "it is long": lambda it: max(0, it.length - 13) / 5,
}


def described(question: WhichHeadline) -> list[Features]:
    field = _Field(question)
    return [measured(HEADLINE_FEATURES, _Headline(field, place)) for place in range(len(field.titles))]


class HeadlineJudge:
    def __init__(self, weights: Fitted | None = None) -> None:
        self._weights = weights or fitted("headline", HEADLINE_FEATURES)

    def __call__(self, question: WhichHeadline) -> Ruling[str] | None:
        chances = list(map(self._weights.chance, described(question))) if question.candidates else []
        if max(chances, default=0) < self._weights.threshold:
            return None
        return judged(question.candidates[chances.index(max(chances))].document, "likeliest-headline")
