"""The features by which the values that reports give for one toll are set against each other."""

from dataclasses import dataclass
from math import log, log10

from hitherto.judges.fitted import Features, FeatureTable, measured
from hitherto.model.amounts import allows
from hitherto.model.findings import Form, Sign
from hitherto.model.ledger import Ledger, Reported, SeriesState
from hitherto.model.terms import Bound, Certainty

RISING = ("dead", "injured")
"""Measures that seldom fall."""


@dataclass(frozen=True, slots=True, eq=False)
class Candidate:
    """A value that may be the toll."""

    value: float
    tellings: list[Reported]
    """Oldest first."""

    @property
    def first(self) -> int:
        return self.tellings[0].step

    @property
    def last(self) -> int:
        return self.tellings[-1].step

    @property
    def revised_at(self) -> int | None:
        """The last step at which a report gave it in place of another figure."""
        return next((e.step for e in reversed(self.tellings) if Sign.REVISED in e.count.signs), None)


class _Field:
    """The facts of all the candidates together."""

    def __init__(self, series: SeriesState, candidates: list[Candidate], old: Reported | None) -> None:
        self.measure, self.candidates, self.may_fall = (
            series.measure,
            candidates,
            series.measure not in RISING,
        )
        self.stood = next((each for each in candidates if old and each.value == old.figure.value), None)
        self.newest = max(each.first for each in candidates)
        self.steps = {telling.step for each in candidates for telling in each.tellings}


class _Value:
    """The facts of one candidate, by its latest tellings and against the value that stood."""

    def __init__(self, ledger: Ledger, one: Candidate, field: _Field) -> None:
        self.ledger, self.one, self.field, self.stood = ledger, one, field, field.stood
        self.recent = [each for each in one.tellings if each.step == one.last]
        said = [ledger.said[each.figure.statement] for each in self.recent]
        self.terms = {term for each in said for term in ledger.said[each.whole].clause.terms}
        self.signs = {sign for each in self.recent for sign in each.count.signs}
        self.chance = max(each.chance for each in one.tellings)
        self.is_new = not ledger.is_later(field.newest, one.first)
        self.is_after = self.stood is not None and ledger.is_later(one.first, self.stood.first)
        self.is_lower = self.stood is not None and one.value < self.stood.value
        self.is_higher = self.stood is not None and one.value > self.stood.value
        self.is_exact = any(each.figure.bound is Bound.EXACT for each in self.recent)
        self.is_sourced = any(each.figure.sources for each in self.recent)
        self.is_implied = all(Sign.IMPLIED in each.count.signs for each in one.tellings)
        self.as_new = [each for each in field.candidates if not ledger.is_later(one.last, each.last)]


TOLL_FEATURES: FeatureTable[_Value] = {
    "it reads as the whole toll": lambda it: log((it.chance + 0.05) / (1.1 - min(it.chance, 0.9))) / 2,
    "later reports give others": lambda it: (
        min(4, sum(it.ledger.is_later(each, it.one.last) for each in it.field.steps)) / 2
    ),
    "it is the newest value": lambda it: it.is_new,
    "it is the largest of its time": lambda it: (
        len(it.as_new) > 1 and it.one.value == max(each.value for each in it.as_new)
    ),
    "it is a fall, to an exact count": lambda it: it.is_lower and it.is_after and it.is_exact,
    "it is a fall in those still sought or held": lambda it: (
        it.is_lower and it.is_after and it.field.may_fall
    ),
    "it is far below what stood": lambda it: (
        min(2, log((it.stood.value + 1) / (it.one.value + 1))) if it.stood and it.is_lower else 0
    ),
    "it only rounds another": lambda it: (
        not it.is_exact
        and any(
            e is not it.one and e.value > it.one.value and allows(it.recent[-1].figure, e.value)
            for e in it.field.candidates
        )
    ),
    "only a headline gives it": lambda it: all(
        Form.HEADLINE in it.ledger.said[e.figure.statement].clause.forms for e in it.one.tellings
    ),
    "it is given as the sum": lambda it: Sign.OVERALL in it.signs,
    "it is only an estimate": lambda it: all(
        each.figure.certainty is not Certainty.ASSERTED for each in it.recent
    ),
    "it is only implied, beside other values": lambda it: it.is_implied and len(it.field.candidates) > 1,
    "a value as new as it is a little higher": lambda it: max(
        (t.chance for e in it.as_new if it.one.value < e.value <= 2 * it.one.value for t in e.tellings),
        default=0,
    ),
    "it is called an estimate or a fear": lambda it: bool(
        {"estimate", "fear", "believe", "think"} & it.terms
    ),
    "it is a round number": lambda it: (
        it.one.value >= 100
        and it.one.value % 10 ** int(log10(it.one.value)) == 0
        and len(it.field.candidates) > 1
    ),
    "several reports lead with no toll": lambda it: min(it.ledger.step, 2) * (not it.ledger.led_with),
    "few reports give this toll": lambda it: (
        1 - len(it.field.steps) / min(it.ledger.step + 1, max(8, len(it.field.steps)))
    ),
    "it is a loose fall that nobody is credited with": lambda it: (
        it.is_lower and not (it.is_exact or it.is_sourced or it.field.may_fall)
    ),
    "it is rounded, beside a count": lambda it: (
        all(e.figure.bound in (Bound.ABOUT, Bound.AT_MOST) for e in it.one.tellings)
        and len(it.field.candidates) > 1
    ),
    "its tellings are sure, all told": lambda it: log(sum(each.chance**2 for each in it.one.tellings) + 0.1),
    "it is an early count, and a later one is higher": lambda it: max(
        (
            t.chance
            for e in it.field.candidates
            if e.value > it.one.value and it.ledger.is_later(e.last, it.one.last) and not it.field.may_fall
            for t in e.tellings
        ),
        default=0,
    ),
    "it is a fall, with no word of one": lambda it: (
        it.is_lower and not it.field.may_fall and it.one.revised_at is None
    ),
    "it is one person, and the reports lead with other things": lambda it: (
        it.one.value == 1 and it.ledger.step > 1 and it.field.measure not in it.ledger.led_with
    ),
    "it is a small rise": lambda it: bool(
        it.stood and it.is_higher and it.is_after and it.one.value <= 1.5 * it.stood.value + 2
    ),
    "it is the only value": lambda it: len(it.field.candidates) == 1,
}


def described(
    ledger: Ledger, series: SeriesState, candidates: list[Candidate], old: Reported | None
) -> list[Features]:
    """Give the features of each candidate. `old` is the figure that stood before this update."""
    field = _Field(series, candidates, old)
    return [measured(TOLL_FEATURES, _Value(ledger, each, field)) for each in candidates]
