"""Whether a draft's number and a reported one measure the same thing, in the same role and unit."""

import re
from enum import StrEnum

from hitherto.model.drafts import Assertion
from hitherto.model.findings import Count, Sign
from hitherto.model.ledger import Reported
from hitherto.model.moment import WEEKDAYS
from hitherto.model.terms import DURATIONS, LENGTHS, TOLLS
from hitherto.query.check.evidence import Evidence
from hitherto.query.check.spoken import words_of

REACH = 90
"""So many characters on each side of a number say what role it has."""
SAME_WORDS, SAME_WORDS_IF_EQUAL, SAME_WORDS_IF_NAMED = 0.6, 0.45, 0.3
"""The share of a claim's wording that a report must have. Less will do beside another sign of sameness."""
PARTIAL = frozenset(
    {Sign.SUBSET, Sign.INCREMENT, Sign.ATTACKERS, Sign.GROUP, Sign.SITE, Sign.CONDITION, Sign.FORECAST}
)


class Role(StrEnum):
    LEVEL = "the level or total reached"
    CHANGE = "the size of a change"
    START = "the starting point"


_UP = (
    r"r[io]se[ns]?|rising|(?:increas|rais|surg|hik|doubl)(?:e[sd]?|ing)|gr[eo]w(?:s|n|ing)?|up|upwards?"
    r"|(?:climb|jump|soar|lift|boost|gain|expand|widen|extend|swell|leap)(?:s|ed|t|ing)?"
)
_DOWN = (
    r"f[ae]ll(?:s|en|ing)?|(?:drop|slip|dip|cut|trim)(?:s|[pm]ed|[ptm]ing)?|s[ai]nks?|sunk|shr[aiu]nks?|slid"
    r"|(?:declin|decreas|reduc|plung|tumbl|eas)(?:e[sd]?|ing)|(?:lower|slash|slump|plummet|narrow|slow)"
    r"(?:s|ed|ing)?|down"
)
_MOVES = rf"\b(?:{_UP}|{_DOWN})"
_TAKES = r"\b(?:br(?:ings?|inging|ought)|t(?:akes?|aking|ook)|push(?:es|ed|ing)?)"
HEDGE = (
    r"(?:about|around|roughly|approximately|nearly|almost|some|an estimated|close to|at least|more than"
    r"|(?:just |well )?(?:over|under)|less than|fewer than|up to|as m(?:any|uch) as)"
)
_THE_NUMBER = rf" (?:{HEDGE} )?(?:[a-z]{{0,3}}[^\w\s] ?)?#"
_UNIT = r"(?: ?%|[- ]per ?cent|[- ](?:percentage[- ]|basis[- ])?points?)"
_GAP = r"(?: (?!and\b|but\b)[^\s#;]*[^\s#;,]){0,8}?"
_A_CHANGE = r"(?:increase|rise|jump|gain|hike|raise|fall|drop|decline|decrease|cut|reduction)"
_ROLES = [
    (role, re.compile(pattern))
    for role, pattern in (
        (Role.START, rf"{_MOVES}{_GAP} from{_THE_NUMBER}"),
        (Role.CHANGE, rf"{_MOVES}{_GAP} by(?: another| a further)?{_THE_NUMBER}"),
        (Role.LEVEL, rf"(?:{_MOVES}|{_TAKES}){_GAP},?(?<! up)(?<! close) to{_THE_NUMBER}"),
        (Role.CHANGE, rf"{_MOVES}{_THE_NUMBER}{_UNIT}|\b{_A_CHANGE} of{_THE_NUMBER}"),
        (
            Role.CHANGE,
            rf"#(?:{_UNIT})?(?: pay| price| rate)? (?:{_A_CHANGE}\b(?! (?:the|a|off)\b)|higher|lower)",
        ),
        (Role.LEVEL, rf"\b(?:(?:st(?:ands?|ood)|is|was|now|remains?) at|reache[sd]|total of){_THE_NUMBER}"),
        (Role.LEVEL, rf"\b(?:is|was)(?: now)?{_THE_NUMBER}{_UNIT}(?:[,.]|$| in\b| last\b)"),
        (Role.LEVEL, r"#[^#,]{0,30} in (?:all|total)\b"),
    )
]
_MORE = re.compile(
    rf"# (?:more|additional|extra|further|fewer)\b(?! than)|\b(?:an? (?:additional|extra)){_THE_NUMBER}"
)
_ANOTHER = re.compile(rf"\b(?:another|a further){_THE_NUMBER}")
_RISEN = re.compile(
    rf"(?:\b(?:{_UP})|{_TAKES}){_GAP},? (?:to|past|above){_THE_NUMBER}|#[^#,]{{0,30}}, up from\b"
    rf"|\b(?:has|have) (?:now )?(?:reached|passed|topped){_THE_NUMBER}"
)
_RATE = re.compile(r"(?P<number>\d+(?:\.\d+)?|\b[a-z]+)(?:[- ]?(?P<percent>%|per ?cent\b)|[- ]points?\b)")
_PERIODS = {
    "hour": "hour",
    "day": r"\bday|daily|night|24 hours",
    "week": "week",
    "month": "month",
    "year": r"year|annu|salary|budget|12 months",
}
"""With the words by which a report may give each."""
_PER_PERIOD = re.compile(
    rf"#\w*(?: [a-z]+){{0,2}}? (?:an?|per|each|every) ({'|'.join(_PERIODS)})\b"
    r"(?! (?:after|later|earlier|ago|before))"
)
_KINDS_OF_UNIT = (
    ("percent", "percentage point", "basis point"),
    (*LENGTHS, "centimetre", "millimetre"),
    DURATIONS,
    ("acre", "hectare", "square kilometre", "square mile"),
    ("mph", "km/h", "knot"),
    ("°C", "°F"),
    ("tonne", "kilogram"),
)
_MAY_STAND_FOR = {"$": r"[A-Z]{2}D", "¥": "JPY|CNY", "INR": "[A-Z]{2}R", "degree": "°[CF]", "GBP": "EGP"}
"""A sign or a name that several units share, with a pattern for those."""


def wording_of(claim: Assertion, count: Count) -> str:
    """The words around a draft's number in lower case, with # for the number."""
    start, end = (each - claim.clause.sentence[0] for each in count.span)
    return _masked(claim.written, start, end)


def reported_wording(reported: Reported, evidence: Evidence) -> str:
    """As `wording_of`, for a number of the reports."""
    figure = reported.figure
    whole = evidence.said[evidence.said[figure.statement].whole].statement
    return _masked(evidence.record.words(whole), figure.start - whole.start, figure.end - whole.start)


def _masked(sentence: str, start: int, end: int) -> str:
    sides = sentence[max(0, start - REACH) : max(0, start)], sentence[end : end + REACH]
    return re.sub(r"\s+", " ", "#".join(each.replace("#", "") for each in sides).lower())


def role_of(count: Count, wording: str) -> Role | None:
    """None if the words do not say."""
    if role := next((role for role, pattern in _ROLES if pattern.search(wording)), None):
        return role
    # After "three died", "four more were hurt" are no increase in the hurt.
    if Sign.FURTHER in count.signs:
        return Role.CHANGE if count.measure == "dead" and _ANOTHER.search(wording) else None
    is_a_new_batch = count.measure in (*TOLLS, "case") and re.search(r"# (?:new|fresh)\b", wording)
    return Role.CHANGE if is_a_new_batch or _MORE.search(wording) else None


def is_said_to_have_risen(claim: Assertion, count: Count) -> bool:
    """Whether the draft gives a number as newer and higher than an earlier one."""
    return bool(_RISEN.search(wording_of(claim, count)))


def other_role(claim: Assertion, count: Count, reported: Reported, evidence: Evidence) -> Role | None:
    """The role of a reported number, if it is surely not that of the draft's."""
    ours = role_of(count, wording_of(claim, count))
    theirs = role_of(reported.count, reported_wording(reported, evidence))
    series = evidence.record.series.get(reported.figure.series or "")
    if theirs is None and reported.figure.measure == "dead" and series and series.main:
        theirs = Role.LEVEL
    # What a report gave as reached may since have become a starting point.
    is_compatible = ours is None or ours is theirs or (ours, theirs) == (Role.START, Role.LEVEL)
    return None if is_compatible else theirs


def added_period(claim: Assertion, count: Count, reported: Reported, evidence: Evidence) -> str | None:
    """The period of a draft's rate, as in "a day", if the report's sentence has no word for it."""
    ours = _PER_PERIOD.search(wording_of(claim, count))
    whole = evidence.said[evidence.said[reported.figure.statement].whole]
    return ours[1] if ours and not re.search(_PERIODS[ours[1]], evidence.words(whole).lower()) else None


def unit_of(count: Count) -> str | None:
    """Its unit, or the span of time that it counts."""
    return count.unit or (count.measure if count.measure in DURATIONS else None)


def units_agree(one: Count, other: Count) -> bool:
    """A bare dollar sign agrees with any dollar, and a number with no unit with anything."""
    ours, theirs = unit_of(one), unit_of(other)
    if ours is None or theirs is None or ours == theirs:
        return True
    return any(re.fullmatch(_MAY_STAND_FOR.get(a, ""), b) for a, b in ((ours, theirs), (theirs, ours)))


def are_rival_units(one: Count, other: Count) -> bool:
    """Whether they are two units for one kind of thing, which a writer may mix up."""
    units = {unit_of(one), unit_of(other)}
    is_one_kind = one.measure == other.measure == "money" or any(units <= set(e) for e in _KINDS_OF_UNIT)
    return is_one_kind and not units_agree(one, other)


def mixes_up_points(draft: str, report: str) -> bool:
    """Whether one sentence has only as "points" a number that the other has only as a percentage.

    Bare points are no figures of the ledger, so the words themselves are compared.
    """
    ours, theirs = _rates(draft), _rates(report)
    return any((number, not is_percent) in theirs - ours for number, is_percent in ours - theirs)


def _rates(sentence: str) -> set[tuple[str, bool]]:
    found = _RATE.finditer(sentence.lower().replace("percentage ", ""))
    return {(words_of(each["number"])[0].folded, bool(each["percent"])) for each in found}


def may_be_the_same(claim: Assertion, count: Count, reported: Reported, evidence: Evidence) -> bool:
    """Whether nothing in their words tells two quantities of one measure apart."""
    theirs, wording = reported.count, reported_wording(reported, evidence)
    our_wording = wording_of(claim, count)
    days = [{day for day in WEEKDAYS if day.lower() in each} for each in (our_wording, wording)]
    is_a_change = role_of(count, our_wording) is Role.CHANGE, role_of(theirs, wording) is Role.CHANGE
    parts = [PARTIAL.intersection(each.signs) - {Sign.FORECAST, Sign.INCREMENT} for each in (count, theirs)]
    return (
        units_agree(count, theirs)
        and is_a_change[0] == is_a_change[1]
        and parts[0] == parts[1]
        and (count.state == theirs.state or None in (count.state, theirs.state))
        and (count.place == theirs.place or None in (count.place, theirs.place))
        and (count.group == theirs.group or not parts[0])
        and (not all(days) or not days[0].isdisjoint(days[1]))
        and (not count.setting.years or count.setting.years == theirs.setting.years)
    )


def is_surely_the_same(claim: Assertion, count: Count, reported: Reported, evidence: Evidence) -> bool:
    """Whether a reported number is of the quantity that the draft's is, whatever their values."""
    if not may_be_the_same(claim, count, reported, evidence):
        return False
    said = evidence.said[reported.figure.statement]
    theirs = [term for each in evidence.around(said) for term in each.clause.terms]
    numerals = re.findall(r"[\w.]+", " ".join(claim.numerals).lower().replace(",", ""))
    holding = (each for each in claim.inner if each.span[0] <= count.span[0] < each.span[1])
    clause = min(holding, key=lambda each: each.length, default=claim.clause)
    ours = [term for term in clause.terms if term not in numerals and not term[0].isdigit()]
    # "Homes destroyed" names a quantity by itself, as "miles" and "dollars" do not.
    is_named = count.state is not None and count.state == reported.count.state
    is_placed = count.place is None or count.place == reported.count.place
    if is_named and is_placed and unit_of(count) not in LENGTHS:
        return evidence.coverage(ours, theirs) >= SAME_WORDS_IF_NAMED
    least = SAME_WORDS_IF_EQUAL if count.value == reported.count.value else SAME_WORDS
    return evidence.coverage(ours, theirs) >= least
