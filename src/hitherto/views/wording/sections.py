"""The parts of a brief that are lists of lines, in the order of a handover. No sentence is in two."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from hitherto.model.arrangement import Place
from hitherto.model.record import Change, Record, Series, Statement
from hitherto.model.rulings import Party
from hitherto.model.terms import ChangeKind
from hitherto.query.brief.people import accused, leans_on_its_report
from hitherto.query.brief.tolls import (
    figures_to_show,
    has_run_one_way,
    headline_tolls,
    is_new,
    other_incidents,
)
from hitherto.views.wording import phrases
from hitherto.views.wording.changes import WordedChange, denial_last, worded_change
from hitherto.views.wording.days import Days
from hitherto.views.wording.key_figures import is_labelled_by_its_sentence, key_figure_label
from hitherto.views.wording.lines import REPORTED, Line, Lines, heading_words
from hitherto.views.wording.speakers import as_a_side

STEPS, KNOWN, SIDES, AHEAD = "How it got here", "What else we know", "What each side says", "What comes next"
NEW, OTHER_EVENTS, KEY_FIGURES = "What is new", "Other events", "Key figures"
TITLES = {
    Place.OPENING: "",
    Place.FIGURES: KEY_FIGURES,
    Place.ACCUSED: "Who is accused",
    Place.LIFTED: "No longer accused",
    Place.STEPS: STEPS,
    Place.CHANGED: "What changed",
    Place.KNOWN: KNOWN,
    Place.SIDES: SIDES,
    Place.UNKNOWN: "What we don't know",
    Place.UNCONFIRMED: "Reported, not confirmed",
    Place.AHEAD: AHEAD,
    Place.ELSEWHERE: OTHER_EVENTS,
}
SINCE = "Since "
MOST_PEOPLE = 5
MOST_IN_WORDS = 2
"""Of the disputes, and of the other changes. `hitherto changes` and the page have them all."""


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    lines: tuple[Line | WordedChange, ...]
    share: float = 1
    """Its weight when lines must go to fit a screen."""


class Parts(NamedTuple):
    opening: tuple[Line, ...]
    """The lead and the latest turn."""
    figures: tuple[tuple[Series, str], ...]
    """The key figures that are no headline toll, each with its label."""
    sections: tuple[Section, ...]


def parts_of(lines: Lines) -> Parts:
    """Each part of a brief that has something in it.

    A sentence goes to the first to claim it: the opening, a pin, a key figure, a dispute, a part, a change.
    """
    record, brief, days = lines.record, lines.record.brief, Days(lines.record)
    once = _Once(lines.with_dates(days.to_insert()))
    opening, pinned = once.lines(brief.opening), once.lines(e for e in brief.known if e in brief.chosen)
    figures = tuple((each, label) for each in figures_to_show(record) if (label := once.label(each)))
    sides = (*once.changes(brief.disputed), *map(as_a_side, once.lines(brief.sides)))
    steps = tuple(_step(record, days, each) for each in once.lines(brief.steps))
    ahead, unknown = once.lines(brief.ahead), once.lines(record.questions[e].statement for e in brief.unknown)
    known = (*pinned, *once.lines(each for each in brief.known if each not in brief.minor))
    changed = once.changes(brief.changed)
    sections = (
        *_people(lines),
        Section(STEPS, steps, share=3),
        Section(TITLES[Place.CHANGED], changed, share=1.5),
        Section(NEW if record.since else KNOWN, (*known, *once.lines(brief.known)), share=3),
        Section(SIDES, sides, share=2),
        Section(TITLES[Place.UNKNOWN], unknown),
        Section(TITLES[Place.UNCONFIRMED], once.lines(brief.unconfirmed), share=0.6),
        Section(AHEAD, ahead),
        Section(
            OTHER_EVENTS,
            tuple(incident(lines, each, each.current or "") for each in other_incidents(record)),
            share=0.4,
        ),
    )
    return Parts(opening, figures, tuple(each for each in sections if each.lines))


class _Once:
    """Words lines and changes, less whatever it has worded already."""

    def __init__(self, lines: Lines) -> None:
        self._lines, self._record = lines, lines.record
        self._shown: set[str] = set()

    def lines(self, statements: Iterable[str]) -> tuple[Line, ...]:
        found = []
        for statement in map(self._record.statements.__getitem__, statements):
            is_chosen = statement.id in self._record.brief.chosen
            if statement.id not in self._shown and (is_chosen or not self._has(statement)):
                self._shown |= repeat_marks(self._record, statement)
                found.append(replace(self._lines.sentence(statement), choice="chosen" * is_chosen))
        return tuple(found)

    def label(self, series: Series) -> str:
        """A key figure's. If that would be a sentence that is shown already, only its path adds anything."""
        record = self._record
        if is_labelled_by_its_sentence(record, series):
            statement = record.statements[record.figures[series.current or ""].statement]
            if self._has(statement) or _letters(heading_words(record)) in repeat_marks(record, statement):
                return phrases.quantity(series) * (series.is_tracked or has_run_one_way(record, series))
            self._shown |= repeat_marks(record, statement) - {statement.claim}
        return key_figure_label(record, self._lines, series)

    def changes(self, changes: Iterable[str]) -> tuple[Line | WordedChange, ...]:
        """What is only suggested waits for an editor, in `changes` and at the desk."""
        record, found, room = self._record, list[Line | WordedChange](), MOST_IN_WORDS
        for change in map(record.changes.__getitem__, changes):
            if change.after in record.figures:
                if record.since or not _is_beside_its_toll(record, change):
                    found.append(worded_change(self._lines, change, for_readers=True))
            elif change.before is None and change.kind is ChangeKind.DISPUTE and not change.review:
                continue  # With no other side it tells a reader nothing. Its sentence may still be a line.
            elif not (change.suggested or leans_on_its_report(record, change)):
                has_room = room > 0 or change.review is not None or change.ruled_by is Party.EDITOR
                if has_room and (worded := self._in_words(change)):
                    found.append(worded)
                    room -= 1
        return tuple(found)

    def _in_words(self, change: Change) -> Line | WordedChange | None:
        """If the brief has one of its sides elsewhere, only the other, under what became of it."""
        record, worded = self._record, worded_change(self._lines, change, for_readers=True)
        sides = [line for _, line in worded.sides]
        new = [each for each in sides if not self._has(record.statements[each.id])]
        if not new or (new == [worded.before] and change.kind is ChangeKind.CONFIRMATION):
            return None
        self._shown.update(mark for each in new for mark in repeat_marks(record, record.statements[each.id]))
        if new == sides:
            return denial_last(record, change, worded)
        if worded.is_dispute:
            return replace(new[0], label=worded.label * (change.ruled_by is Party.EDITOR))
        return replace(new[0], label=f"{SINCE}{worded.label.lower()}" if new == [worded.before] else "Later")

    def _has(self, statement: Statement) -> bool:
        return not self._shown.isdisjoint(repeat_marks(self._record, statement))


def _is_beside_its_toll(record: Record, change: Change) -> bool:
    """Tolls that compete are shown together among the key figures."""
    series = record.series.get(record.figures[change.after].series or "")
    return change.kind is ChangeKind.DISPUTE and series in headline_tolls(record)


def repeat_marks(record: Record, statement: Statement) -> set[str]:
    """What another line must share with it to be a repeat: its sentence's letters, or its claim."""
    sentence = record.documents[statement.document].text[slice(*statement.sentence)]
    return {statement.id, statement.claim or statement.id, _letters(sentence)}


def _letters(words: str) -> str:
    return "".join(filter(str.isalnum, words.lower()))


def _step(record: Record, days: Days, line: Line) -> Line:
    """After the day on which it happened, or else plainly that of its report."""
    time = dict(record.brief.dates).get(line.id)
    return replace(line, label=days.label(record.times[time]) if time else REPORTED + line.day)


def _people(lines: Lines) -> tuple[Section, Section]:
    record = lines.record
    people = tuple(
        lines.standing(person, step)
        for place, (person, step) in enumerate(accused(record))
        if place < MOST_PEOPLE or step.ruled_by is Party.EDITOR
        if is_new(record, record.statements[step.statement])
    )
    lifted = tuple(
        lines.standing(person, lift)
        for person, lift in reversed(lines.lifted)
        if is_new(record, record.statements[lift.statement])
    )
    return Section(TITLES[Place.ACCUSED], people, share=2), Section(TITLES[Place.LIFTED], lifted, share=2)


def incident(lines: Lines, series: Series, figure: str) -> Line:
    line = lines.figure(lines.record.figures[figure])
    label = phrases.fold(lines.record.events[series.event or ""].label)
    return replace(line, text=f"{line.text} {series.measure}: {label}")
