"""Wrapping and alignment for the terminal views. Rows are `Text`, in which markup means nothing."""

import re

from rich.cells import cell_len, chop_cells
from rich.text import Text

from hitherto.model.record import Record
from hitherto.model.second_reader import SecondReader
from hitherto.views.wording.lines import Heading
from hitherto.views.wording.second_reader import how_far

WIDTH = 100
QUIET = "dim"
STRONG = "bold"
_GAP = 2


def wrap(text: Text | str, width: int, lead: Text | str = "", style: str = "") -> list[Text]:
    """`text` in rows of at most `width` cells, hanging after `lead`."""
    text = Text(text, style) if isinstance(text, str) else text
    lead = Text(lead) if isinstance(lead, str) else lead
    if lead.cell_len > width // 2:
        text, lead = Text.assemble(lead, text), Text("  ")
    rows = text.divide(_breaks(text.plain, width - lead.cell_len))
    for row in rows:
        row.rstrip()
    indent = " " * lead.cell_len
    return [Text.assemble(indent if number else lead, row) for number, row in enumerate(rows)]


def with_credit(rows: list[Text], credit: str, width: int) -> list[Text]:
    """The rows with `credit` at the right margin: on the last of them if there is room, else below."""
    if not credit:
        return rows
    room = width - rows[-1].cell_len - cell_len(credit)
    if room >= _GAP:
        return [*rows[:-1], Text.assemble(rows[-1], " " * room, (credit, QUIET))]
    below = wrap(credit, width - 2 * _GAP, style=QUIET)
    return [*rows, *(Text.assemble(" " * (width - row.cell_len), row) for row in below)]


def pad(text: str, width: int) -> str:
    return text + " " * max(_GAP, width + _GAP - cell_len(text))


def heading_rows(heading: Heading, width: int) -> list[Text]:
    title = Text(heading.title, STRONG)
    if not heading.lead:  # A cut could lose its hedge.
        title.truncate(3 * width // 2, overflow="ellipsis")
    return [*wrap(title, width), *wrap(heading.summary, width, style=QUIET)]


def reading_rows(record: Record, width: int, named: SecondReader | None = None) -> list[Text]:
    """The last rows of a view with no heading, if there is a second reader to tell of."""
    said = how_far(record, named)
    return [Text(), *wrap(said, width, style=QUIET)] if said else []


def _breaks(text: str, width: int) -> list[int]:
    breaks, used = [], 0
    for word in re.finditer(r"(\S+) *", text):
        position, cells = word.start(), cell_len(word[1])
        pieces = (
            [(word[1], cells)] if cells <= width else [(e, cell_len(e)) for e in chop_cells(word[1], width)]
        )
        for piece, cells in pieces:
            if used and used + cells > width:
                breaks.append(position)
                used = 0
            used += cells
            position += len(piece)
        used += word.end() - position
    return breaks
