"""Each quantity's figures over time, before they are laid out as text or as a page."""

from dataclasses import dataclass, replace

from hitherto.model.record import Figure, Record, Series, Statement
from hitherto.model.terms import TOLLS, Scope
from hitherto.views import wording
from hitherto.views.lines import Line, Lines
from hitherto.views.tracing import Trace

LONGEST_SENTENCE = 400

SCOPE_NOTES = {
    Scope.TOTAL: "",
    Scope.PART: "counted apart",
    Scope.OTHER: "not this story's count",
    Scope.UNSURE: "not placed",
}

# By the name of the rule that settled a figure's scope. Any other rule's name is plain enough to show.
_REASONS = {
    "another-event-by-name": "its event has a name that no report leads with",
    "another-time": "it is about another time, or is a statistic",
    "before-the-event": "it was so before this story's event",
    "bodies-found": "it counts bodies found, and its report gives a higher toll",
    "forecast": "it is expected or feared, not counted",
    "denied": "the report denies it",
    "far-above-its-own-lead": "it is far above the toll that its own report leads with",
    "far-below-the-toll": "it is far below the toll, and no place or group is named",
    "one-person": "it is one person, who may or may not be part of a larger count",
    "subset": "it is some of a larger count",
    "increment": "it is an addition to an earlier count",
    "condition": "it counts only those in one medical state",
    "attackers": "it counts attackers, not victims",
    "one-site": "it is the count at one site",
    "one-place": "it is the count in one place",
    "one-place-of-several": "it is the count in one place of several",
    "one-group-or-place": "it counts one group or place",
    "may-count-the-dead": "it counts people who were hit, and may take in the dead",
    "one-of-a-list": "it is one item in a list of people",
    "teaser": "it is in a heading far down the report, which may lead to another story",
    "several-events": "it adds up several incidents",
    "background": "it seems to be of another incident, since the report does not lead with it",
    "by-an-editor": "an editor decided so",
    "small-group": "it counts one small group",
    "vague-part": "it gives no number, and is of one group or place",
}


@dataclass(frozen=True, slots=True)
class Reading:
    """One figure as it was reported."""

    label: str
    figure: Line
    words: str
    """Its whole sentence, which says more about what is counted than its clause does."""
    standing: str
    """One of "current", "competing" or nothing."""
    repeat: bool
    """True if the series would run the same without it."""
    lead: str = ""
    """Where to look for a source, if it has none."""


@dataclass(frozen=True, slots=True)
class History:
    id: str
    label: str
    note: str
    path: str
    main: bool
    readings: tuple[Reading, ...]


@dataclass(frozen=True, slots=True)
class Histories:
    followed: tuple[History, ...]
    """Tolls and whatever was counted more than once, most important first."""
    unplaced: tuple[Reading, ...]
    """Counts of people that may be a toll, for an editor to review."""
    parts: tuple[Reading, ...]
    """Counts that are some of a toll, or add to one, and have no series of their own."""
    single: tuple[Reading, ...]
    """The long tail of numbers that were given once."""


def histories(record: Record) -> Histories:
    lines = Lines(record)
    followed: list[History] = []
    loose: dict[Scope, list[Reading]] = {Scope.UNSURE: [], Scope.PART: []}
    single: list[Reading] = []
    for series in record.series.values():
        readings = _readings(lines, series)
        if series.main or len(readings) > 1 or (series.measure in TOLLS and series.scope is not Scope.OTHER):
            label = wording.quantity(series)
            note = "headline toll" if series.main else SCOPE_NOTES[series.scope]
            path = wording.path(record, series)
            followed.append(
                History(series.id, label[:1].upper() + label[1:], note, path, series.main, readings)
            )
        else:
            single += readings
    for figure in record.figures.values():
        if figure.series is None:
            listed = loose.get(figure.scope, single) if figure.measure in TOLLS else single
            listed.append(_reading(lines, figure, None))
    return Histories(tuple(followed), tuple(loose[Scope.UNSURE]), tuple(loose[Scope.PART]), tuple(single))


def to_review(record: Record) -> list[tuple[Reading, str]]:
    """Every figure that is unsure or in no series, with the reason. The likeliest tolls come first."""
    lines = Lines(record)
    left = [f for f in record.figures.values() if f.series is None or f.scope is Scope.UNSURE]
    left.sort(key=lambda f: (f.scope is Scope.OTHER, f.measure not in TOLLS, f.scope is not Scope.UNSURE))
    return [(_reading(lines, figure, None), reason(figure)) for figure in left]


def reason(figure: Figure) -> str:
    if figure.measure == "number" and figure.scope is not Scope.OTHER:
        return "the sentence does not say what it counts"
    return _REASONS.get(figure.rule) or figure.rule.replace("-", " ")


def _words(record: Record, statement: Statement) -> str:
    start, end = statement.sentence
    if end - start > LONGEST_SENTENCE:
        start, end = statement.start, statement.end
    words = wording.fold(record.documents[statement.document].text[start:end])
    return f"{words} {wording.caveats(record, statement)}".rstrip()


def _readings(lines: Lines, series: Series) -> tuple[Reading, ...]:
    figures, trace = [lines.record.figures[each] for each in series.figures], Trace()
    for figure in figures:
        trace.add(lines.record, figure)
    return tuple(replace(_reading(lines, f, series), lead=trace.lead(lines.record, f)) for f in figures)


def _reading(lines: Lines, figure: Figure, series: Series | None) -> Reading:
    standing = ""
    if series and len(series.figures) > 1:
        standing = "current" if figure.id == series.current else "competing" * (figure.id in series.competing)
    label = wording.quantity(figure)
    return Reading(
        label=f"{label}, {SCOPE_NOTES[Scope.OTHER]}" if figure.scope is Scope.OTHER else label,
        figure=lines.figure(figure),
        words=_words(lines.record, lines.record.statements[figure.statement]),
        standing=standing,
        repeat=series is not None and not standing and figure.id not in series.path,
    )
