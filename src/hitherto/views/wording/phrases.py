"""How numbers, sources and doubts are put into words, the same in every view."""

import re
from itertools import groupby
from urllib.parse import urlsplit

from hitherto.model.claims import Standing, StandingStep
from hitherto.model.record import Figure, Record, Series, Source, Statement
from hitherto.model.rulings import Party
from hitherto.model.terms import TOLLS, Bound, Certainty, ClaimStatus, Review
from hitherto.views.wording.doubts import doubt, doubted

NO_SOURCE = "no source given"
LONGEST_PATH = 5
ALTERED = (Review.AMENDED, Review.ADDED)

_BOUND_WORDS = {
    Bound.ABOUT: "about",
    Bound.AT_LEAST: "at least",
    Bound.MORE_THAN: "more than",
    Bound.AT_MOST: "up to",
    Bound.LESS_THAN: "less than",
}
# Qualifiers that say more than their bound's usual word and read well before a number.
_KEPT_QUALIFIERS = frozenset({"nearly", "almost", "close to", "fewer than", "just over", "just under"})
_CURRENCY_SIGNS = frozenset("$£€¥₹")
_NO_PLURAL = frozenset(
    {"people", "money", "percent", "magnitude", "number", "mph", "km/h", "staff", "police", "personnel"}
    | {"crew", "aircraft", "cattle", "sheep"}
)
_PLURAL_ENDINGS = (
    ("child$", "children"),
    ("foot$", "feet"),
    ("life$", "lives"),
    ("(?<!hu)man$", "men"),
    ("(?<![aeiou])y$", "ies"),
    ("(ss|x|ch|sh)$", r"\1es"),
)
_NOT = r"(?:n't|(?<!\w)(?:can)?not)"
_CONTRACTED = {"not": _NOT, "n't": _NOT, "'d": "'d", "'ll": "'ll"}
_OVERTAKEN = (ClaimStatus.DISPUTED, ClaimStatus.SUPERSEDED, ClaimStatus.WITHDRAWN)
# Controls, direction overrides and lone surrogates: they could repaint a terminal or reorder a line.
_UNSAFE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def inert(text: str) -> str:
    return _UNSAFE.sub("\ufffd", text)


def fold(text: str) -> str:
    """Somebody else's words on one line."""
    return " ".join(inert(text).split())


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def source_chain(sources: tuple[Source, ...]) -> str:
    return " via ".join(fold(source.name) for source in sources) or NO_SOURCE


def amount(record: Record, figure: Figure) -> str:
    """The value with its bound: "at least 14"."""
    qualifier = fold(figure.qualifier or "").lower()
    if figure.value is None:
        return qualifier or fold(record.words(figure))
    sign = figure.unit if figure.unit in _CURRENCY_SIGNS else ""
    number = f"{'-' * (figure.value < 0)}{sign}{_readable(abs(figure.value))}"
    if figure.bound is Bound.RANGE and figure.high is not None:
        number += f" to {_readable(figure.high)}"
    if figure.unit and not sign and figure.unit != figure.measure:
        number += f" {fold(figure.unit)}"
    if figure.inferred:
        return f"{number} (added up)"
    if figure.bound not in _BOUND_WORDS:
        return number
    return f"{qualifier if qualifier in _KEPT_QUALIFIERS else _BOUND_WORDS[figure.bound]} {number}"


def hedged_amount(record: Record, figure: Figure) -> str:
    """The value as it must be shown away from its sentence: "about 40 (feared)"."""
    if figure.certainty is Certainty.ASSERTED:
        return amount(record, figure)
    statement = record.statements[figure.statement]
    cue = statement.cue if statement.certainty is figure.certainty else None
    return doubted(amount(record, figure), figure.certainty, cue)


def editors_choice(record: Record, figure: Figure) -> str:
    """What an editor has chosen it as: "current", "the headline", both or nothing."""
    series = record.series.get(figure.series or "")
    if series is None or series.current != figure.id:
        return ""
    is_chosen = series.current_by is Party.EDITOR and figure.review not in ALTERED
    return " and ".join(["current"] * is_chosen + ["the headline"] * series.is_chosen_headline)


def path(record: Record, series: Series) -> str:
    """How the value moved, "up to 14 → 14"; empty if it never did."""
    figures = [record.figures[each] for each in series.path]
    if not series.main:  # Only in a toll is a change of bound news.
        figures = [list(same)[-1] for _, same in groupby(figures, lambda each: each.value)]
    steps = [hedged_amount(record, each) + " [an editor's]" * (each.review in ALTERED) for each in figures]
    if len(steps) > LONGEST_PATH:
        steps = [steps[0], "…", *steps[2 - LONGEST_PATH :]]
    return " → ".join(steps) if len(steps) > 1 else ""


def quantity(item: Series | Figure) -> str:
    """What is counted: "dead (firefighter, Port Ansel)"."""
    if isinstance(item, Series) and item.name:
        return fold(item.name)
    details = ", ".join(fold(part) for part in (item.group, item.place) if part and part != item.measure)
    return _plural(fold(item.measure)) + (f" ({details})" if details else "")


def _plural(measure: str) -> str:
    if measure in TOLLS or measure in _NO_PLURAL or (measure.endswith("s") and not measure.endswith("ss")):
        return measure
    for ending, plural in _PLURAL_ENDINGS:
        if re.search(ending, measure):
            return re.sub(ending, plural, measure)
    return f"{measure}s"


def caveats(record: Record, statement: Statement, *, with_status: bool = True, shown: str = "") -> str:
    """What a reader of the statement's own words would miss: "[reportedly] [disputed]"."""
    notes = []
    if statement.certainty is not Certainty.ASSERTED and not _shows_cue(
        shown or record.words(statement), statement.cue
    ):
        notes.append(doubt(statement.certainty, statement.cue))
    if with_status and statement.claim:
        now = record.claims[statement.claim].history[-1]
        if mark := marked_as(now):
            notes.append(f"{mark} by an editor")
        elif now.standing.status in _OVERTAKEN:
            notes.append(now.standing.status.value)
    return " ".join([*(f"[{note}]" for note in notes), *set_aside(statement)])


def marked_as(step: StandingStep) -> str:
    """Such as "marked as withdrawn", if it is an editor who has ended a claim or put it in doubt."""
    if step.party is not Party.EDITOR or step.standing is Standing.STANDS:
        return ""
    return f"marked as {step.standing if step.standing.is_in_doubt else step.standing.status}"


def set_aside(statement: Statement | None) -> list[str]:
    """The note on words that do not speak for the story, if these are such."""
    return [f"[marked as {statement.aside} by an editor]"] if statement and statement.aside else []


def _shows_cue(words: str, cue: str | None) -> bool:
    """As whole words: "mayor" does not hedge. Only a contraction may end another word."""
    patterns = [
        _CONTRACTED.get(e, rf"(?<!\w){re.escape(e)}")
        for e in fold(cue or "").lower().replace("’", "'").split()
    ]
    words = fold(words).lower().replace("’", "'")
    return bool(patterns) and all(re.search(rf"{each}(?!\w)", words) for each in patterns)


def _readable(value: float) -> str:
    """Nobody can count the noughts of a round billion."""
    for name, size in (("trillion", 10**12), ("billion", 10**9), ("million", 10**6)):
        if abs(value) >= max(size, 10**7) and value % (size // 1000) == 0:
            return f"{plain_number(value / size)} {name}"
    return plain_number(value)


def plain_number(value: float) -> str:
    return f"{value:,.6f}".rstrip("0").rstrip(".")


def web_link(url: str | None) -> str | None:
    """Only http(s) addresses become links: others can run script or open local files."""
    try:
        return fold(url) if url and urlsplit(fold(url)).scheme in ("http", "https") else None
    except ValueError:
        return None
