"""A draft's number against the figures reported: is it the one that stands, with its bound and its hedge?"""

import re
from collections.abc import Sequence
from dataclasses import replace

from hitherto.model.amounts import allows, is_fair_rounding
from hitherto.model.drafts import Assertion, Match
from hitherto.model.findings import Count, Sign
from hitherto.model.ledger import Reported, Said, toll_id
from hitherto.model.record import Series
from hitherto.model.terms import CASUALTIES, FLOORS, Bound, Certainty, EntityKind, Scope
from hitherto.model.verdicts import Result, Verdict
from hitherto.query.check.evidence import Evidence
from hitherto.query.check.quantities import (
    HEDGE,
    PARTIAL,
    Role,
    added_period,
    are_rival_units,
    is_said_to_have_risen,
    is_surely_the_same,
    may_be_the_same,
    mixes_up_points,
    other_role,
    role_of,
    unit_of,
    units_agree,
    wording_of,
)

COMPARED = 20
SAME_NUMBER = 0.3
"""An equal value is itself a strong sign, so its sentence need not be very like the claim."""
SAME_SUBJECT = 0.45
SAME_QUANTITY = 0.55
AS_ALIKE = 0.1
"""Of sentences that are within this of the likeliest, the latest is cited."""
RISEN = "no report has a figure so high yet"
_WITHIN = "the figure that stands is within this"
_BOUNDS = {
    Bound.EXACT: "",
    Bound.ABOUT: "about ",
    Bound.AT_LEAST: "at least ",
    Bound.MORE_THAN: "more than ",
    Bound.AT_MOST: "up to ",
    Bound.LESS_THAN: "less than ",
}
_ANOTHER_TIME = re.compile(
    r"\b(?:[Ll]ast (?:week|month|year)|(?:weeks?|months?|years?) (?:ago|earlier)|previous|separate|recent"
    r"|January|February|March|April|(?<=in )May|June|July|August|September|October|November|December)\b"
)


def mistaken_numbers(claim: Assertion, matches: Sequence[Match], evidence: Evidence) -> list[Result]:
    """A conflict for each number that the reports have only in another role or unit."""
    if found := [result for count in claim.counts if (result := _mistaken(claim, count, evidence))]:
        return found
    near = [each.said for each in matches if each.score >= max(SAME_QUANTITY, matches[0].score - AS_ALIKE)]
    if near and all(mixes_up_points(claim.words, each.words) for each in near):
        message = "the reports give this number in another unit: points are not percent"
        return [claim.result(Verdict.CONTRADICTED, message, near[0].statement.id)]
    return []


def _mistaken(claim: Assertion, count: Count, evidence: Evidence) -> Result | None:
    kindred = [
        each
        for each in evidence.by_value.get(count.value, ())
        if each.count.measure == count.measure or are_rival_units(count, each.count) or _is_bare(count, each)
    ]
    wrong = {e.figure.id: why for e in kindred if (why := _mismatch(claim, count, e, evidence))}
    ranked = _ranked(claim, kindred, evidence) if wrong else []
    if not ranked or ranked[0][1].figure.id not in wrong:
        return None
    best, reported = ranked[0]
    if any(score >= best - 2 * AS_ALIKE for score, each in ranked if each.figure.id not in wrong):
        return None
    toll = evidence.record.series.get(toll_id(count.measure))
    is_the_toll = toll and reported.figure.series == toll.id and not _is_elsewhere(claim, toll, evidence)
    if best < SAME_SUBJECT and not is_the_toll:
        return None
    figure = reported.figure
    return claim.result(
        Verdict.CONTRADICTED, wrong[figure.id], _current(reported, evidence).figure.id, figure.id
    )


def _is_bare(count: Count, reported: Reported) -> bool:
    """As in "the number of closures rose by 40", where no noun follows."""
    return "number" in (count.measure, reported.count.measure)


def _mismatch(claim: Assertion, count: Count, reported: Reported, evidence: Evidence) -> str | None:
    if not units_agree(count, reported.count):
        return f"the reports give this number in another unit ({unit_of(reported.count)})"
    if period := added_period(claim, count, reported, evidence):
        return f"the reports do not give this number for each {period}"
    role = other_role(claim, count, reported, evidence)
    return f"the reports give this number as {role}" if role else None


def as_reported(claim: Assertion, evidence: Evidence) -> Assertion:
    """The claim with each fair rounding put back to the reports' figure, since models are poor at sums."""
    for count in claim.counts:
        result = judge_number(claim, count, evidence)
        figure = evidence.record.figures[result.evidence[0]] if result and result.message == _WITHIN else None
        if figure and figure.bound in _BOUNDS and not figure.inferred and figure.was is None:
            ours = claim.written[slice(*(each - claim.clause.sentence[0] for each in count.span))]
            theirs = evidence.record.words(figure)
            hedge = "" if count.bound is Bound.EXACT else rf"(?i:\b{HEDGE} )"
            rounded = re.compile(rf"{hedge}([A-Z]*[^\w\s.,]?)(?<![\w.,]){re.escape(ours)}(?![,.]?\d)")
            exact = _BOUNDS[figure.bound] + r"\g<1>" + theirs.replace("\\", "")
            claim = replace(
                claim,
                words=rounded.sub(exact, claim.words, 1),
                sentence=rounded.sub(exact, claim.sentence, 1),
                numerals=tuple(theirs if each == ours else each for each in claim.numerals),
            )
    return claim


def judge_number(claim: Assertion, count: Count, evidence: Evidence) -> Result | None:
    """None if the reports have no figure that is surely of this quantity."""
    equal = [
        each
        for each in evidence.by_value.get(count.value, ())
        if _may_count_the_same(count, each) and not _mismatch(claim, count, each, evidence)
    ]
    ranked = _ranked(claim, equal, evidence)
    toll = evidence.record.series.get(toll_id(count.measure))
    if (
        toll
        and not toll.current
        and not toll.is_unclear
        and count.measure == "missing"
        and _is_whole(claim, count, toll, evidence)
    ):
        return _all_found(claim, toll, evidence)
    if toll and toll.current and _is_whole(claim, count, toll, evidence):
        in_toll = [each for each in equal if each.figure.series == toll.id]
        if in_toll or not ranked or ranked[0][0] < SAME_QUANTITY or not (count.place or count.group):
            return _in_series(claim, count, toll, in_toll, evidence)
    alike = [each for score, each in ranked if score >= _needed(count, each)]
    # Homes threatened are not homes destroyed, however alike their sentences.
    alike = [each for each in alike if _states_agree(count, each)]
    if alike:
        series = evidence.record.series.get(alike[0].figure.series or "")
        if series and series.current and _has_moved_on(claim, series, alike, evidence):
            return _in_series(claim, count, series, alike, evidence)
        result = _as_worded(claim, count, alike)
        is_sure = any(is_surely_the_same(claim, count, each, evidence) for each in alike)
        return result if is_sure or not result.verdict.is_fault else None
    return _another_number(claim, count, evidence)


def _all_found(claim: Assertion, missing: Series, evidence: Evidence) -> Result:
    last = evidence.reported[missing.figures[-1]]
    found = (each for each in evidence.by_value[last.figure.value] if each.step > last.step)
    later = [each.figure.statement for each in found if each.figure.measure == "dead"]
    return claim.result(
        Verdict.STALE, "the missing have since been accounted for", *later[:1], last.figure.id
    )


def _may_count_the_same(count: Count, reported: Reported) -> bool:
    """Nine dead are not nine injured, but "homes" may be "buildings"."""
    measures = {count.measure, reported.figure.measure}
    return len(measures) == 1 or not measures <= {"dead", "injured", "missing", "detained"}


def _needed(count: Count, reported: Reported) -> float:
    return SAME_NUMBER if count.measure == reported.figure.measure else SAME_QUANTITY


def _states_agree(count: Count, reported: Reported) -> bool:
    return count.state == reported.count.state or None in (count.state, reported.count.state)


def _ranked(claim: Assertion, figures: list[Reported], evidence: Evidence) -> list[tuple[float, Reported]]:
    def shared(reported: Reported) -> tuple[float, int]:
        terms = evidence.around(evidence.said[reported.figure.statement])[0].clause.terms
        return evidence.coverage(claim.clause.terms, terms), reported.step

    proposed = sorted(figures, key=shared, reverse=True)[:COMPARED]
    return sorted(((_score(claim, each, evidence), each) for each in proposed), key=lambda pair: -pair[0])


def _score(claim: Assertion, reported: Reported, evidence: Evidence) -> float:
    own = evidence.said[reported.figure.statement]
    return max(evidence.score(claim, said) for said in (own, evidence.around(own)[0]))


def _is_whole(claim: Assertion, count: Count, toll: Series, evidence: Evidence) -> bool:
    """Whether the draft gives the count as the story's toll, rather than a part of it or another event's."""
    if PARTIAL & set(count.signs) or count.setting.cues or count.setting.years:
        return False
    role = role_of(count, wording_of(claim, count))
    if role is Role.CHANGE:
        return False
    reported = [evidence.reported[each] for each in toll.figures]
    terms = {term for each in reported for term in evidence.said[each.figure.statement].clause.terms}
    places = {each.figure.place for each in reported}
    if count.place and count.place not in places and count.place.lower().split()[-1] not in terms:
        return False
    if any(each.figure.value == count.value for each in reported):
        return True
    is_one_of_several = any(
        each.measure == count.measure and not {Sign.SUBSET, Sign.FORMER, Sign.INCREMENT} & set(each.signs)
        for each in claim.counts
        if each is not count and role is None and (each.value or 0) > (count.value or 0)
    )
    standing = evidence.reported[toll.current].figure.value if toll.current else None
    is_recovered = Sign.BODIES in count.signs and (count.value or 0) < (standing or 0)
    is_a_shot = Sign.ALIVE_OR_DEAD in count.signs and count.value == 1
    return not (is_one_of_several or is_recovered or is_a_shot or _is_elsewhere(claim, toll, evidence))


def _is_elsewhere(claim: Assertion, toll: Series, evidence: Evidence) -> bool:
    """Whether a claim sets its count at a time, or only at places, that no report gives with the toll."""
    tellings = {evidence.said[evidence.reported[each].figure.statement].whole for each in toll.figures}
    told = " ".join(evidence.said[each].words for each in tellings)
    if any(each not in told for each in _ANOTHER_TIME.findall(claim.words)):
        return True
    told += " ".join(said.words for own in evidence.by_update.values() for said in own if _is_a_lead(said))
    places = [each.name.split()[-1] for each in claim.names if each.kind is EntityKind.PLACE]
    return bool(places) and not any(each.casefold() in told.casefold() for each in places)


def _is_a_lead(said: Said) -> bool:
    return said.clause.position <= 1


def _has_moved_on(claim: Assertion, series: Series, equal: list[Reported], evidence: Evidence) -> bool:
    current = evidence.reported[series.current or ""]
    is_later = all(each.step < current.step for each in equal if each.figure.series != series.id)
    is_later &= equal[0].step < current.step
    is_later |= Sign.FORMER in equal[0].count.signs
    return (
        is_later
        and _states_agree(equal[0].count, current)
        and _score(claim, current, evidence) >= SAME_NUMBER
    )


def _in_series(
    claim: Assertion, count: Count, series: Series, equal: list[Reported], evidence: Evidence
) -> Result:
    current = evidence.reported[series.current or ""]
    now = current.figure
    if count.value == now.value:
        # A bare repeat by nobody in particular does not lift the bound of the figure that stands.
        firm = [
            each
            for each in equal
            if each.figure.sources or each.step >= current.step or each.figure.bound is now.bound
        ]
        return _as_worded(claim, count, [current, *firm])
    if rivals := [each for each in equal if each.figure.id in series.competing]:
        if claim.credit:
            return _as_worded(claim, count, rivals)
        return claim.result(Verdict.OVERSTATED, "sources differ on this figure", now.id, rivals[0].figure.id)
    if equal and Sign.FORMER in count.signs:
        return claim.result(Verdict.SUPPORTED, "this was reported earlier", equal[-1].figure.id)
    is_rounded = is_fair_rounding(count, now.value)
    is_repeated = any(each.step >= current.step and each.figure.bound is count.bound for each in equal)
    if is_rounded and (is_repeated or not equal or (count.value or 0) % 10 == 0):
        return claim.result(Verdict.SUPPORTED, _WITHIN, now.id)
    if equal:
        return claim.result(Verdict.STALE, "this figure has been replaced", now.id, equal[-1].figure.id)
    if count.bound in FLOORS and now.value and now.value > (count.value or 0):
        return claim.result(Verdict.STALE, "the figure that stands is well above this", now.id)
    if _has_risen_past(claim, count, now.value):
        return claim.result(Verdict.UNSUPPORTED, RISEN, now.id)
    if now.value is None:
        return claim.result(Verdict.UNSUPPORTED, "the reports give no number", now.id)
    return claim.result(Verdict.CONTRADICTED, "the reports give another figure", now.id)


def _as_worded(claim: Assertion, count: Count, equal: list[Reported]) -> Result:
    figures = [each.figure for each in equal]
    bounded = [figure for figure in figures if _keeps_bound(count.bound, figure.bound)]
    if not bounded:
        return claim.result(Verdict.OVERSTATED, "the reports bound this figure differently", figures[0].id)
    firm = [figure for figure in bounded if figure.certainty in (Certainty.ASSERTED, count.certainty)]
    if not firm and count.certainty is Certainty.ASSERTED:
        if bounded[0].certainty is Certainty.DENIED:
            return claim.result(Verdict.CONTRADICTED, "the reports deny this figure", bounded[0].id)
        if claim.is_flat and count.bound is not Bound.ABOUT:
            return claim.result(Verdict.OVERSTATED, "the reports hedge this figure", bounded[0].id)
    return claim.result(Verdict.SUPPORTED, "the reports give this figure", *(f.id for f in firm or bounded))


def _keeps_bound(ours: Bound, theirs: Bound) -> bool:
    if ours is theirs or (theirs is Bound.EXACT and ours not in (Bound.MORE_THAN, Bound.LESS_THAN)):
        return True
    looser = {Bound.AT_LEAST: (Bound.MORE_THAN, Bound.RANGE), Bound.AT_MOST: (Bound.LESS_THAN,)}
    return ours is Bound.ABOUT or theirs in looser.get(ours, ())


def _another_number(claim: Assertion, count: Count, evidence: Evidence) -> Result | None:
    """The verdict on a number that no like sentence has, if another is surely of the same quantity."""
    others = [
        each
        for each in evidence.by_measure.get(count.measure, ())
        if each.figure.value is not None and each.figure.series != toll_id(count.measure)
        if not (count.measure in CASUALTIES and each.figure.scope is Scope.OTHER)
        if is_surely_the_same(claim, count, each, evidence)
    ]
    alike = [
        (score, each)
        for score, each in _ranked(claim, others, evidence)
        if score >= (SAME_NUMBER if count.state and count.state == each.count.state else SAME_SUBJECT)
    ]
    if not alike:
        return None
    likeliest = [each for score, each in alike if score >= alike[0][0] - AS_ALIKE]
    current = _current(max(likeliest, key=lambda each: each.step), evidence)
    if not may_be_the_same(claim, count, current, evidence):
        return None
    for each in (current, *(_current(each, evidence) for each in likeliest)):
        if is_fair_rounding(count, each.figure.value):
            return claim.result(Verdict.SUPPORTED, _WITHIN, each.figure.id)
    figure = current.figure
    if _has_risen_past(claim, count, figure.value):
        return claim.result(Verdict.UNSUPPORTED, RISEN, figure.id)
    is_true_but_loose = count.bound is not Bound.ABOUT and allows(count, figure.value)
    if is_true_but_loose or _is_also_given(count, current, evidence) or _may_be_stale(current, evidence):
        return None
    if figure.bound is Bound.ABOUT and allows(figure, count.value):
        return claim.result(Verdict.OVERSTATED, "the reports give only an estimate", figure.id)
    return claim.result(Verdict.CONTRADICTED, "the reports give another figure", figure.id)


def _current(reported: Reported, evidence: Evidence) -> Reported:
    series = evidence.record.series.get(reported.figure.series or "")
    return evidence.reported[series.current] if series and series.current else reported


def _has_risen_past(claim: Assertion, count: Count, value: float | None) -> bool:
    return (count.value or 0) > (value or 0) and is_said_to_have_risen(claim, count)


def _may_be_stale(reported: Reported, evidence: Evidence) -> bool:
    """Whether a later report has a larger count of the like, in a series that may be this one's sequel."""
    figure, count = reported.figure, reported.count
    return count.state is not None and any(
        (each.count.state, each.count.group, each.count.place) == (count.state, count.group, count.place)
        for each in evidence.by_measure[figure.measure]
        if each.step >= reported.step and (each.figure.value or 0) > (figure.value or 0)
        if each.figure.series != figure.series and units_agree(each.count, count)
    )


def _is_also_given(count: Count, reported: Reported, evidence: Evidence) -> bool:
    """Whether the report's sentence has the draft's value too, with no noun to say what it counts."""
    whole = evidence.said[evidence.said[reported.figure.statement].whole]
    beside = (evidence.reported[each].count for each in whole.figures if each in evidence.reported)
    return any(each.value == count.value and each.measure == "number" for each in beside)
