"""The outlets compared, as terminal text: a tally of each, then topic by topic."""

from collections.abc import Mapping
from dataclasses import astuple

from rich.cells import cell_len
from rich.text import Text

from hitherto.model.record import Record
from hitherto.model.resemblance import TellingJudge
from hitherto.query.coverage.comparing import Compared, coverage
from hitherto.query.coverage.summary import Tally, chief, tallies
from hitherto.views.terminal.layout import QUIET, STRONG, WIDTH, heading_rows, pad, with_credit, wrap
from hitherto.views.wording import coverage as wording
from hitherto.views.wording.asides import OUT_OF_DATE
from hitherto.views.wording.lines import Lines, heading
from hitherto.views.wording.phrases import counted, fold
from hitherto.views.wording.times import INFERRED_NOTE, TimeLabels

MOST_OUTLETS, MOST_OF_A_TOPIC = 20, 8
_COLUMNS = ("reports", "found", "first", "only here", "copied", OUT_OF_DATE)


def compared_outlets(
    record: Record, judge: TellingJudge, width: int = WIDTH, *, everything: bool = False
) -> list[Text]:
    found, lines = coverage(record, judge), Lines(record, TimeLabels(record, with_date=True))
    topics = list(found.topics) if everything else chief(found)
    rows = [*heading_rows(heading(record), width), Text()]
    if len(found.outlets) < 2 or not topics:
        nothing = wording.ONE_OUTLET if len(found.outlets) < 2 else "No key claim or figure was found."
        return [*rows, *wrap(nothing, width, style=QUIET)]
    counts = dict(list(tallies(found, topics).items())[: None if everything else MOST_OUTLETS])
    rows += _tally_rows(counts, found.outlets, width)
    for each in topics:
        rows += [Text(), *_topic_rows(lines, each, width, None if everything else MOST_OF_A_TOPIC)]
    notes = [wording.CAUTION]
    if left := len(found.topics) - len(topics):
        notes.append(f"--all shows {left} more.")
    if any(each.time and each.time.inferred for each in record.updates.values()):
        notes.append(INFERRED_NOTE)
    return [*rows, Text(), *(row for note in notes for row in wrap(note, width, style=QUIET))]


def _tally_rows(counts: Mapping[str, Tally], reports: Mapping[str, int], width: int) -> list[Text]:
    """A table, or where that does not fit, a sentence for each."""
    cells = {fold(each): (reports[each], *astuple(tally)) for each, tally in counts.items()}
    longest, head = max(map(cell_len, cells)), "  ".join(_COLUMNS)
    rows = []
    if len(pad("", longest) + head) <= width:
        rows.append(Text(pad("", longest) + head, QUIET))
        for name, own in cells.items():
            numbers = (str(count).rjust(len(title)) for count, title in zip(own, _COLUMNS, strict=True))
            rows.append(Text(pad(name, longest) + "  ".join(numbers)))
    else:
        for name, own in cells.items():
            said = ", ".join(f"{title} {count}" for count, title in zip(own, _COLUMNS, strict=True) if count)
            rows += wrap(said, width, f"{name}: ")
    return [*rows, *_more(len(reports) - len(counts), width, "")]


def _topic_rows(lines: Lines, compared: Compared, width: int, most: int | None) -> list[Text]:
    """An outlet's words are given where they differ from the topic's, since the match may be wrong."""
    about = wording.about(lines, compared.topic)
    rows = with_credit(wrap(about.words, width, style=STRONG), about.editors_mark, width)
    for own in compared.carried[:most]:
        line = wording.told(lines, own.telling)
        said = Text.assemble((fold(own.outlet), STRONG), f": {wording.part(lines, compared, own)}")
        credit = f"{line.origin}, {line.when}" if line.sources else line.when
        rows += with_credit(wrap(said, width, "  "), credit, width)
        is_value = line.text == wording.told(lines, compared.topic.shown).text
        is_same = is_value if compared.topic.series else line.text in about.text
        if line.id != about.id and (line.caveats or not is_same):
            rows += wrap(line.words, width, "    ", QUIET)
    rows += _more(len(compared.carried[most:]) if most else 0, width, "  ")
    if notes := " ".join([*wording.doubts(compared), *wording.elsewhere(compared)]):
        rows += wrap(notes, width, "  ", QUIET)
    return rows


def _more(left: int, width: int, lead: str) -> list[Text]:
    return wrap(f"--all shows {counted(left, 'more outlet')}.", width, lead, QUIET) if left else []
