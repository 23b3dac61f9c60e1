"""The brief as terminal text, on one screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from rich.cells import cell_len
from rich.text import Text

from hitherto.model.record import Brief, Record
from hitherto.model.rulings import Party
from hitherto.views.terminal.layout import QUIET, STRONG, WIDTH, heading_rows, pad, with_credit, wrap
from hitherto.views.wording.changes import WordedChange
from hitherto.views.wording.lines import Line
from hitherto.views.wording.outline import Outline, Toll, outline
from hitherto.views.wording.phrases import counted
from hitherto.views.wording.sections import Section
from hitherto.views.wording.sending import every_line, footnotes, without_minor

HEIGHT = 45
FEWEST_FIGURES = 3

_LaidOut = Callable[[Line | WordedChange], list[Text]]


def brief(record: Record, width: int = WIDTH) -> list[Text]:
    """As much as one screen holds, and its footnote.

    Lines are wrapped and never cut, since a cut could lose a hedge. The lowest-ranked go instead.
    """
    whole = outline(record)
    shown, chosen = without_minor(record, whole), _chosen(record)
    laid_out, top_rows = cache(partial(_line_rows, width=width)), cache(partial(_top_rows, width=width))
    while True:
        note = _footnote(record, shown, len(every_line(whole)) - len(every_line(shown)))
        rows = [*top_rows(replace(shown, sections=())), *_section_rows(shown, laid_out)]
        rows += [Text(), *wrap(note, width, style=QUIET)] if note else []
        if len(rows) <= HEIGHT or (shorter := _shorten(record.brief, shown, laid_out, chosen)) is None:
            return rows
        shown = shorter


def _footnote(record: Record, content: Outline, left_out: int) -> str:
    notes = footnotes(record, content, is_all=not left_out)
    if left_out:
        notes.append(counted(left_out, "more line") + ("" if record.since else " in `hitherto report`"))
    if any(isinstance(line, WordedChange) for line in every_line(content)):
        notes.append("every change in `hitherto changes`")
    return " · ".join(notes)


def _chosen(record: Record) -> set[str | None]:
    """What stays even if it overruns the screen: an editor's lines, and the other side of one that stays."""
    people = record.entities.values() if record.has_editor else ()
    staying = {*record.brief.opening, *record.brief.chosen}
    return {
        *record.brief.chosen,
        *(each for pair in record.brief.denials if staying.intersection(pair) for each in pair),
        *(each for each in record.brief.disputed if record.changes[each].ruled_by is Party.EDITOR),
        *(each.id for each in people for step in each.accusations if step.ruled_by is Party.EDITOR),
        *(each.current for each in record.series.values() if each.is_tracked),
    }


def _shorten(brief: Brief, content: Outline, laid_out: _LaidOut, chosen: set[str | None]) -> Outline | None:
    def spare(section: Section) -> list[Line | WordedChange]:
        return [line for line in section.lines if line.id not in chosen]

    def fullness(section: Section) -> tuple[bool, float]:
        """A section loses its last line only when no other has two."""
        height = sum(len(laid_out(line)) for line in section.lines)
        return len(section.lines) > 1, height / section.share

    if len(content.figures) > FEWEST_FIGURES and content.figures[-1].current.id not in chosen:
        return replace(content, figures=content.figures[:-1])
    if fullest := max(filter(spare, reversed(content.sections)), key=fullness, default=None):
        # Steps are in the order of their days, so the last need not be the least.
        ranked = {each: rank for rank, each in enumerate(brief.known) if each in brief.steps}
        last = max(reversed(spare(fullest)), key=lambda line: ranked.get(line.id, 0))
        gone = {last.id, *(each for pair in brief.denials if last.id in pair for each in pair)}
        sections = (
            replace(e, lines=tuple(ln for ln in e.lines if ln.id not in gone)) for e in content.sections
        )
        return replace(content, sections=tuple(each for each in sections if each.lines))
    if content.apart:
        return replace(content, apart=content.apart[:-1])
    if any(toll.competing for toll in content.tolls):
        return replace(
            content, tolls=tuple(replace(toll, competing=toll.competing[:-1]) for toll in content.tolls)
        )
    return None


def _top_rows(content: Outline, width: int) -> list[Text]:
    """All that stands above the sections."""
    rows = heading_rows(content.heading, width)
    if first := content.as_heading:
        title = wrap(Text.assemble((content.heading.title, STRONG), f" {first.words}"), width)
        rows = [*with_credit(title, first.credit, width), *wrap(content.heading.summary, width, style=QUIET)]
    rows += [Text()] * bool(content.below_heading or content.notes)
    for line in content.below_heading:
        rows += with_credit(wrap(_labelled(line), width), line.credit, width)
    for each in content.notes:
        rows += wrap(Text.assemble((each.label, STRONG), f" {each.text}"), width)
    if content.tolls or content.apart or content.figures:
        rows.append(Text())
    label_width = max((cell_len(toll.label) for toll in content.tolls), default=0)
    for toll in content.tolls:
        rows += _toll_rows(toll, Text(pad(toll.label, label_width)), Text(toll.current.text, STRONG), width)
    for number, toll in enumerate(content.apart):
        lead = "Counted apart: "
        value = Text(f"{toll.current.text} {toll.label}")
        rows += _toll_rows(toll, Text(" " * len(lead) if number else lead), value, width)
    for toll in content.figures:
        value = Text.assemble((toll.current.text, STRONG), f"  {toll.label}")
        rows += _toll_rows(toll, Text(""), value, width)
    return rows


def _section_rows(content: Outline, laid_out: _LaidOut) -> list[Text]:
    rows = []
    for section in content.sections:
        rows += [Text(), Text(section.title.upper(), STRONG)]
        rows += [row for line in section.lines for row in laid_out(line)]
    return rows


def _labelled(line: Line) -> Text:
    return Text.assemble((f"{line.label}: " * bool(line.label), STRONG), line.words)


def _line_rows(line: Line | WordedChange, width: int) -> list[Text]:
    if isinstance(line, Line):
        return with_credit(wrap(_labelled(line), width, "· "), line.credit, width)
    words = Text.assemble((f"{line.label}: ", STRONG))
    if line.before:
        words.append(line.before.words).append(f" ({line.before.credit})", QUIET)
        words.append(f" {line.link} ", STRONG)
    return with_credit(wrap(words.append(line.after.words), width, "· "), line.after.credit, width)


def _toll_rows(toll: Toll, lead: Text, value: Text, width: int) -> list[Text]:
    if toll.history:
        value = Text.assemble(value, (f"   ({toll.history})", QUIET))
    rows = with_credit(wrap(value, width, lead), toll.current.credit, width)
    for line in toll.competing:
        rows += with_credit(
            wrap(f"{toll.rival}: {line.text}", width, " " * lead.cell_len), line.credit, width
        )
    return rows
