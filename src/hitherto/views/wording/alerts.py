"""An alert in words: what changed, and each side with its source."""

from dataclasses import dataclass

from hitherto.model.record import Accusation
from hitherto.query.alerts import Alert, Kind
from hitherto.views.wording import phrases
from hitherto.views.wording.changes import worded_change
from hitherto.views.wording.lines import Line, Lines
from hitherto.views.wording.times import INFERRED_NOTE

LONGEST_QUOTATION = 1500
"""Webhooks refuse a long post, and a sentence that was cut could lose its hedge."""
_RIVAL = "also reported: "


@dataclass(frozen=True, slots=True)
class WordedAlert:
    id: str
    time: str
    """When it was noticed."""
    kind: Kind
    title: str
    rows: tuple[str, ...]
    link: str | None


def worded_alert(lines: Lines, alert: Alert, alert_id: str, time: str) -> WordedAlert:
    title, sides = {Kind.FIGURE: _figure, Kind.PERSON: _person}.get(alert.kind, _change)(lines, alert)
    rows = [f"{name}{_quoted(line)} — {line.credit}" for name, line in sides]
    rows += [INFERRED_NOTE] * any(line.inferred for _, line in sides)
    link = next((line.link for name, line in reversed(sides) if name != _RIVAL), None)
    return WordedAlert(alert_id, time, alert.kind, title, tuple(rows), link)


Sides = list[tuple[str, Line]]


def _figure(lines: Lines, alert: Alert) -> tuple[str, Sides]:
    record = lines.record
    figure = record.figures[alert.item]
    series = record.series.get(figure.series or "")
    what = phrases.quantity(series or figure)
    competing = series.competing if series and series.current == figure.id else ()
    rivals = [(_RIVAL, lines.of(each)) for each in competing]
    now = lines.figure(figure)
    title = f"{what[0].upper()}{what[1:]}: {now.words}"
    said = lines.sentence(record.statements[figure.statement], in_change=True)
    if alert.before is None:
        return title, [("", said), *rivals]
    was = lines.of(alert.before)
    return f"{title} (was {was.words})", [("was: ", was), ("now: ", said), *rivals]


def _change(lines: Lines, alert: Alert) -> tuple[str, Sides]:
    change = worded_change(lines, lines.record.changes[alert.item])
    return change.label, [(f"{name}: ", line) for name, line in change.sides]


def _person(lines: Lines, alert: Alert) -> tuple[str, Sides]:
    assert alert.status
    record = lines.record
    statement = record.statements[alert.item]
    standing = lines.standing(record.entities[alert.subject], Accusation(alert.item, alert.status))
    # A feed reader may show the title alone, so it has the doubt and the source too.
    doubt = phrases.caveats(record, statement, shown=standing.text)
    title = " ".join(filter(None, (standing.words, doubt, "—", standing.byline)))
    return title, [("", lines.sentence(statement))]


def _quoted(line: Line) -> str:
    return line.words if len(line.words) <= LONGEST_QUOTATION else "(too long to quote)"
