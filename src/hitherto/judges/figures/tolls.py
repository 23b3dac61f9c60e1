"""The judge of which value of a toll stands. It chooses among all that were given, so none can stick."""

from dataclasses import replace
from math import exp

from hitherto.judges.figures.toll_features import TOLL_FEATURES, Candidate, described
from hitherto.judges.figures.values import MOST_COMPETING, best_telling, comparable, with_one_more
from hitherto.judges.fitted import Features, Fitted, fitted
from hitherto.model.amounts import allows
from hitherto.model.arrival import LEAD
from hitherto.model.findings import Sign
from hitherto.model.ledger import CurrentValue, Ledger, Reported, SeriesState
from hitherto.model.questions import WhichValue
from hitherto.model.rulings import Ruling, judged
from hitherto.model.terms import Bound, Certainty

RECENT_FIGURES = 60
_ROUNDING = (Bound.AT_MOST, Bound.ABOUT)


def shipped() -> Fitted:
    return fitted("toll", TOLL_FEATURES)


class ValueJudge:
    def __init__(self, weights: Fitted | None = None) -> None:
        self._weights = weights or shipped()

    def __call__(self, question: WhichValue) -> Ruling[CurrentValue]:
        if question.new:
            return judged(with_one_more(question.ledger, question.series, question.new), "latest-value")
        value = self._settled(question.ledger, question.series, question.before)
        return judged(value, "likeliest-toll", value.reason)

    def described(
        self, ledger: Ledger, series: SeriesState, candidates: list[Candidate], old: Reported | None
    ) -> list[Features]:
        """Give what the weights are shown of each candidate. Training overrides this to collect it."""
        return described(ledger, series, candidates, old)

    def _settled(self, ledger: Ledger, series: SeriesState, before: CurrentValue) -> CurrentValue:
        """Say how a toll stands once an update's figures are in it."""
        old, figures = ledger.reported.get(before.current or ""), series.figures.values[-RECENT_FIGURES:]
        ids = [old.figure.id, *figures] if old and old.figure.id not in figures else figures
        given = comparable(ledger, [ledger.reported[each] for each in ids])
        given = [each for each in given if each.figure.id not in series.withdrawn and _is_live(ledger, each)]
        candidates = _candidates(ledger, [e for e in given if e.figure.value not in {None, *series.barred}])
        revised = [each for each in candidates if each.revised_at == ledger.step]
        if old and not revised and (risen := _announced_rise(ledger, candidates, old)):
            return _standing(ledger, risen, candidates, "its report leads with the toll's rise to it")
        if len(revised) == 1:
            return _standing(ledger, revised[0], revised, "the text gives it in place of another figure")
        if candidates := [e for e in candidates if not _is_replaced(ledger, e, candidates)] or candidates:
            # An estimate stands beside a count that is as new as it is, and not in its place.
            counts = [
                e for e in candidates if any(t.figure.certainty is Certainty.ASSERTED for t in e.tellings)
            ]
            running = [
                e for e in candidates if e in counts or all(ledger.is_later(e.last, c.last) for c in counts)
            ]
            return self._judged(ledger, running, self.described(ledger, series, running, old), candidates)
        vague = [each for each in given if each.figure.value is None]
        largest = max((each.count.vague_size for each in vague), default=None)
        tellings = [each for each in vague if each.count.vague_size == largest]
        return CurrentValue(best_telling(ledger, tellings).figure.id) if tellings else CurrentValue()

    def _judged(
        self, ledger: Ledger, running: list[Candidate], rows: list[Features], every: list[Candidate]
    ) -> CurrentValue:
        """In doubt it shows the candidates, unless the story more likely has no such toll."""
        ranked, chance, of_none = likeliest(running, rows, self._weights)
        if chance >= self._weights.threshold:
            return _standing(ledger, running[ranked[0]], every, self._weights.reasons(rows[ranked[0]]))
        shown = tuple(_best(ledger, running[each]) for each in ranked[:MOST_COMPETING] if of_none < 1 / 2)
        against = self._weights.reasons(rows[ranked[0]], against=True)
        return CurrentValue(None, shown, bool(shown), against and f"against the likeliest: {against}")


def _candidates(ledger: Ledger, given: list[Reported]) -> list[Candidate]:
    """Group figures by value. A reprint is as old as its first printing, and "nearly 90" tells an 88."""
    counted = [each.figure.value or 0 for each in given if each.figure.bound not in _ROUNDING]
    printed = (replace(e, step=ledger.first_given(e)) for e in given)
    by_value: dict[float, list[Reported]] = {}
    for each in sorted(printed, key=lambda each: each.step):
        value = each.figure.value or 0
        if each.figure.bound in _ROUNDING:
            value = max(
                (e for e in counted if allows(each.figure, e) and abs(e - value) <= value / 20), default=value
            )
        by_value.setdefault(value, []).append(each)
    return [Candidate(*each) for each in by_value.items()]


def _announced_rise(ledger: Ledger, candidates: list[Candidate], old: Reported) -> Candidate | None:
    """The highest value of the latest report, if that opens by saying that the toll has risen to it."""
    new = max((e for e in candidates if e.first == ledger.step), key=lambda each: each.value, default=None)
    if new is None or new.value <= (old.figure.value or 0) or not ledger.is_later(new.first, old.step):
        return None
    tops = (e for e in new.tellings if ledger.said[e.figure.statement].clause.position < LEAD)
    flat = (e for e in tops if e.figure.certainty is Certainty.ASSERTED)
    return new if any({Sign.TOLL, Sign.RISEN} <= set(each.count.signs) for each in flat) else None


def _is_replaced(ledger: Ledger, one: Candidate, candidates: list[Candidate]) -> bool:
    """Whether a report gave a lower figure in its place, and none has since announced it again.

    Of the same moment, a figure that was revised upwards replaces a lower one, and only competes with this.
    """
    again = max((e.step for e in one.tellings if {Sign.RISEN, Sign.REVISED} & {*e.count.signs}), default=0)
    given, lowest = max(one.first, again), min(each.value for each in candidates)
    return any(
        ledger.is_later(at, given) or (other.value == lowest and not ledger.is_later(given, at))
        for other in candidates
        if other.value < one.value and (at := other.revised_at) is not None
    )


def _is_live(ledger: Ledger, reported: Reported) -> bool:
    counts_the_dead = Sign.ALIVE_OR_DEAD in reported.count.signs and ledger.toll("dead") is not None
    return Sign.FORMER not in reported.count.signs and not counts_the_dead


def likeliest(
    candidates: list[Candidate], rows: list[Features], judge: Fitted
) -> tuple[list[int], float, float]:
    """Rank the candidates by their places. Give also the chance that the first is right, and that none is."""
    odds = [exp(judge.score(row)) for row in rows]
    ranked = sorted(range(len(rows)), key=lambda each: -odds[each])
    best = candidates[ranked[0]].value
    agreeing = sum(each for each, other in zip(odds, candidates, strict=True) if _agrees(other, best))
    return ranked, agreeing / (1 + sum(odds)), 1 / (1 + sum(odds))


def _best(ledger: Ledger, candidate: Candidate) -> str:
    return best_telling(
        ledger, [e for e in candidate.tellings if e.figure.value == candidate.value]
    ).figure.id


def _agrees(other: Candidate, value: float) -> bool:
    """With and without the attacker, or a floor and a count a little above it, are one answer."""
    is_its_floor = other.value < value <= 1.25 * other.value and allows(other.tellings[-1].figure, value)
    return is_its_floor or abs(value - other.value) <= max(value > 2, value / 20)


def _standing(ledger: Ledger, chosen: Candidate, candidates: list[Candidate], reason: str) -> CurrentValue:
    """Beside it stand other values of the same moment, and a higher estimate that somebody has issued."""
    rivals = []
    for other in candidates:
        latest = next(e for e in reversed(other.tellings) if e.figure.value == other.value)
        is_estimate = latest.figure.certainty is Certainty.HEDGED and other.value > chosen.value
        is_as_new = not ledger.is_later(chosen.first if is_estimate else chosen.last, other.last)
        was_passed = other.value < chosen.value and ledger.is_later(chosen.first, other.first)
        is_a_part = 2 * other.value < chosen.value and not latest.figure.sources
        if (
            not is_a_part
            and other is not chosen
            and is_as_new
            and not was_passed
            and (is_estimate or not allows(latest.figure, chosen.value))
        ):
            rivals.append(latest.figure.id)
    return CurrentValue(_best(ledger, chosen), tuple(rivals[-MOST_COMPETING:]), False, reason)
