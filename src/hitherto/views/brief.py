"""The brief as terminal text, on one screen."""

from dataclasses import replace

from rich.cells import cell_len
from rich.text import Text

from hitherto.model.record import Record
from hitherto.views.lines import Line
from hitherto.views.outline import Outline, Toll, outline
from hitherto.views.terminal import QUIET, STRONG, WIDTH, heading_rows, pad, with_credit, wrap
from hitherto.views.times import INFERRED_NOTE
from hitherto.views.wording import counted

HEIGHT = 45
MOST_COMPETING = 2


def brief(record: Record, width: int = WIDTH) -> list[Text]:
    """Lines are wrapped and never cut, since a cut could lose a hedge. The lowest-ranked go instead."""
    whole = outline(record)
    shown = replace(
        whole,
        tolls=tuple(replace(toll, competing=toll.competing[:MOST_COMPETING]) for toll in whole.tolls),
        apart=tuple(replace(toll, competing=toll.competing[:1]) for toll in whole.apart),
    )
    while True:
        rows = _rows(shown, len(_lines(whole)) - len(_lines(shown)), width)
        if len(rows) <= HEIGHT or (shorter := _shorten(shown)) is None:
            return rows
        shown = shorter


def _lines(content: Outline) -> list[Line]:
    figures = [line for toll in (*content.tolls, *content.apart) for line in (toll.current, *toll.competing)]
    return figures + [line for section in content.sections for line in section.lines]


def _shorten(content: Outline) -> Outline | None:
    if content.sections:
        fullest = max(reversed(content.sections), key=lambda section: len(section.lines) / section.share)
        sections = (
            replace(each, lines=each.lines[:-1]) if each is fullest else each for each in content.sections
        )
        return replace(content, sections=tuple(each for each in sections if each.lines))
    if content.apart:
        return replace(content, apart=content.apart[:-1])
    if any(toll.competing for toll in content.tolls):
        return replace(
            content, tolls=tuple(replace(toll, competing=toll.competing[:-1]) for toll in content.tolls)
        )
    return None


def _rows(content: Outline, left_out: int, width: int) -> list[Text]:
    rows = heading_rows(content.heading, width)
    if content.tolls or content.apart:
        rows.append(Text())
    label_width = max((cell_len(toll.label) for toll in content.tolls), default=0)
    for toll in content.tolls:
        rows += _toll_rows(toll, Text(pad(toll.label, label_width)), Text(toll.current.text, STRONG), width)
    for number, toll in enumerate(content.apart):
        lead = "Counted apart: "
        value = Text(f"{toll.current.text} {toll.label}")
        rows += _toll_rows(replace(toll, path=""), Text(" " * len(lead) if number else lead), value, width)
    for section in content.sections:
        rows += [Text(), Text(section.title.upper(), STRONG)]
        for line in section.lines:
            words = f"{line.text} {line.caveats}".rstrip()
            rows += with_credit(wrap(words, width, "· "), line.credit, width)

    lines = _lines(content)
    notes = [INFERRED_NOTE] if any(line.inferred for line in lines) else []
    if left_out:
        notes.append(f"{counted(left_out, 'more line')} in `hitherto report`")
    if not lines and not left_out:
        notes.append("Nothing to report from these updates.")
    return [*rows, Text(), *wrap(" · ".join(notes), width, style=QUIET)] if notes else rows


def _toll_rows(toll: Toll, lead: Text, value: Text, width: int) -> list[Text]:
    if toll.path:
        value = Text.assemble(value, (f"   ({toll.path})", QUIET))
    rows = with_credit(wrap(value, width, lead), toll.current.credit, width)
    for line in toll.competing:
        rows += with_credit(
            wrap(f"also reported: {line.text}", width, " " * lead.cell_len), line.credit, width
        )
    return rows
