"""A handover in words, before it is laid out."""

import re
from dataclasses import dataclass, replace

from hitherto.model.arrangement import Place, Slot
from hitherto.model.record import Record
from hitherto.views.wording.changes import WordedChange
from hitherto.views.wording.lines import Heading, Line
from hitherto.views.wording.outline import Toll, WordedNote
from hitherto.views.wording.sections import NEW, TITLES


@dataclass(frozen=True, slots=True)
class Row:
    label: str
    words: str = ""
    credit: str = ""
    link: str | None = None
    history: str = ""
    below: tuple["Row", ...] = ()
    """The sides of a change, or the values that compete with a toll."""
    inferred: bool = False


Placed = tuple[Slot, Row]


@dataclass(frozen=True, slots=True)
class Sheet:
    heading: Heading
    notes: tuple[WordedNote, ...]
    rows: tuple[Placed, ...]
    is_of_the_new: bool = False
    footnotes: tuple[str, ...] = ()

    def title_of(self, place: Place) -> str:
        return NEW if self.is_of_the_new and place is Place.KNOWN else TITLES[place]

    def at(self, place: Place) -> list[Placed]:
        return [(slot, row) for slot, row in self.rows if slot.place is place]

    @property
    def parts(self) -> list[tuple[str, list[Row]]]:
        """Those below the opening that have rows, each with its title."""
        places = (each for each in Place if each is not Place.OPENING and self.at(each))
        return [(self.title_of(each), [row for _, row in self.at(each)]) for each in places]


def sheet(record: Record, heading: Heading, notes: tuple[WordedNote, ...], rows: list[Placed]) -> Sheet:
    """The rows go in the order of their parts. The lead has no label."""
    opening = [
        (slot, replace(row, label=slot.label if at else ""))
        for at, (slot, row) in enumerate(each for each in rows if each[0].place is Place.OPENING)
    ]
    rest = (each for place in Place if place is not Place.OPENING for each in rows if each[0].place is place)
    return Sheet(heading, notes, (*opening, *rest), record.since is not None)


def line_row(line: Line, label: str | None = None) -> Row:
    link = line.link if line.short_credit else None
    return Row(
        line.label if label is None else label, line.words, line.short_credit, link, inferred=line.inferred
    )


def opening_row(line: Line, heading: Heading) -> Row:
    """A lead that is the heading keeps only its caveats and credit."""
    if line.id != heading.lead:
        return line_row(line)
    caveats = (each for each in re.split(r"(?<=\]) (?=\[)", line.caveats) if each not in heading.title)
    return line_row(replace(line, text="", caveats=" ".join(caveats)))


def change_row(change: WordedChange) -> Row:
    if change.before is None:
        return line_row(change.after, change.label)
    sides = tuple(line_row(side, word.removesuffix(": ")) for word, side in change.listed)
    return Row(change.label, below=sides, inferred=change.inferred)


def toll_row(toll: Toll, *, is_apart: bool = False) -> Row:
    rivals = tuple(line_row(each, toll.rival) for each in toll.competing)
    row = line_row(toll.current, "Counted apart, " * is_apart + toll.label)
    return replace(row, history=toll.history, below=rivals, inferred=any(e.inferred for e in (row, *rivals)))


def key_figure_row(figure: Toll) -> Row:
    label, words = figure.as_a_pair
    return toll_row(replace(figure, label=label, current=replace(figure.current, text=words)))
