"""An alert in words: what changed, and each side with its source."""

import re
from dataclasses import dataclass, replace
from datetime import datetime

from hitherto.model.record import Accusation, Record
from hitherto.query.alerts.alert import Alert, Kind, Reason, Retraction
from hitherto.views.wording import phrases
from hitherto.views.wording.changes import worded_change
from hitherto.views.wording.lines import Line, Lines
from hitherto.views.wording.times import INFERRED_NOTE

LONGEST_QUOTATION = 1500
"""Webhooks refuse a long post, and a sentence that was cut could lose its hedge."""
_SHORTEST_PIECE = 600
"""The reading cuts an overlong sentence into pieces, of which all but the last have at least this length."""
_RUNS_ON = re.compile(r"[\w,;] ?[\w(]")
_RIVAL = "also reported: "
_UNQUOTED = "(too long to quote)"
_REASONS = {
    Reason.GONE: "its report has been withdrawn by the publisher, or removed from the story",
    Reason.DELETED: "the publisher has deleted its words",
    Reason.REJECTED: "an editor has rejected it",
    Reason.SET_ASIDE: "an editor has marked its words as opinion or background",
    Reason.WITHDRAWN: "what it reported has been withdrawn",
    Reason.NAMING_WITHDRAWN: "the naming has been withdrawn",
    Reason.MISREAD: "a second reader has ruled that the reports do not say this of the story",
    Reason.HOLDS_AGAIN: "the reports no longer overtake that sentence",
}
_TOPICS = {
    Kind.FIGURE: "a figure",
    Kind.PERSON: "what was said of a person",
    Kind.PIECE: "what was said of a kept piece",
    Kind.CORRECTION: "what was reported",
    Kind.DISPUTE: "what was reported",
}


@dataclass(frozen=True, slots=True)
class Row:
    opening: str
    quotation: str = ""
    credit: str = ""

    def __str__(self) -> str:
        return " — ".join(filter(None, (self.opening + self.quotation, self.credit)))


@dataclass(frozen=True, slots=True)
class WordedAlert:
    id: str
    time: str
    """When it was noticed, or taken back."""
    kind: Kind
    title: str
    rows: tuple[Row, ...]
    link: str | None = None
    retracts: Retraction | None = None

    def of_reading(self, reading: str) -> "WordedAlert":
        """With a last row that says which reading it comes from, if there is anything to say."""
        return replace(self, rows=(*self.rows, Row(reading))) if reading else self

    def without_longest_quotation(self) -> "WordedAlert | None":
        """None if that would make it no shorter."""
        longest = max(self.rows, key=lambda row: len(row.quotation))
        if len(longest.quotation) <= len(_UNQUOTED):
            return None
        rows = (replace(row, quotation=_UNQUOTED) if row is longest else row for row in self.rows)
        return replace(self, rows=tuple(rows))


def worded_alert(lines: Lines, alert: Alert, alert_id: str, time: str) -> WordedAlert:
    title, sides = {Kind.FIGURE: _figure, Kind.PERSON: _person}.get(alert.kind, _change)(lines, alert)
    rows = [Row(name, _quoted(lines.record, line), line.credit) for name, line in sides]
    rows += [Row(INFERRED_NOTE)] * any(line.inferred for _, line in sides)
    link = next((line.link for name, line in reversed(sides) if name != _RIVAL), None)
    return WordedAlert(alert_id, time, alert.kind, title, tuple(rows), link)


def worded_retraction(
    lines: Lines, earlier: Retraction, standing: Alert | None, alert_id: str, time: str
) -> WordedAlert:
    """It quotes no sentence, not even one that stands, since that could hold the name."""
    what = f"the number of {earlier.toll}" if earlier.toll else _TOPICS[earlier.about]
    when = f"{datetime.fromisoformat(earlier.time):%Y-%m-%d %H:%M:%S} UTC"
    title = f"Taken back: {what}, in the {earlier.kind} alert of {when}"
    rows = [Row(f"This is taken back, and should not be used: {_REASONS[earlier.reason]}.")]
    if standing:
        figure = lines.record.figures[standing.item]
        now, counted = (
            lines.figure(figure),
            phrases.quantity(lines.record.series.get(standing.subject, figure)),
        )
        rows.append(Row(f"What now stands for {counted}: {now.words}", credit=now.credit))
        rows += [Row(INFERRED_NOTE)] * now.inferred
    rows.append(Row(f"The earlier alert: {earlier.id}"))
    return WordedAlert(alert_id, time, Kind.CORRECTION, title, tuple(rows), retracts=earlier)


def worded_taken_back(kind: Kind, alert_id: str, time: str) -> WordedAlert:
    """What a feed has in the place of an alert that is taken back."""
    row = Row("Its words have been removed. A later correction says why.")
    return WordedAlert(alert_id, time, kind, "This alert is taken back", (row,))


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
        title += " (a figure given earlier is taken back)" * alert.follows_withdrawal
        return title, [("", said), *rivals]
    was = lines.of(alert.before)
    return f"{title} (was {was.words})", [("was: ", was), ("now: ", said), *rivals]


def _change(lines: Lines, alert: Alert) -> tuple[str, Sides]:
    change = worded_change(lines, replace(lines.record.changes[alert.item], before=alert.before))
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


def _quoted(record: Record, line: Line) -> str:
    if line.id in record.statements and _is_a_piece(
        record.documents[line.update.document].text, *line.sentence
    ):
        return _UNQUOTED
    return quotable(line.words)


def quotable(words: str) -> str:
    return words if len(words) <= LONGEST_QUOTATION else _UNQUOTED


def _is_a_piece(text: str, start: int, end: int) -> bool:
    """Whether a long sentence goes on after these words, or began before them."""

    def runs_on(at: int) -> bool:
        return bool(_RUNS_ON.match(text, len(text[:at].rstrip(" ")) - 1))

    follows_a_piece = start >= _SHORTEST_PIECE and "\n" not in text[start - _SHORTEST_PIECE : start]
    return (end - start >= _SHORTEST_PIECE and runs_on(end)) or (follows_a_piece and runs_on(start))
