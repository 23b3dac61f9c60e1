"""The brief as Markdown."""

import re
from urllib.parse import quote

from hitherto.model.arrangement import Place
from hitherto.model.record import Record
from hitherto.views.wording.handover.arranged import handover
from hitherto.views.wording.handover.sheet import Row, Sheet, line_row
from hitherto.views.wording.lines import Line

# Inline markup, what would open a block at the start of an item, and what would make an address a link.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$@]|^[-+]|:(?=//)|(?<=www)\.", re.IGNORECASE)
_SAFE_IN_A_LINK = ":/?#@!$&+,;=%~"
_NUMBERING = re.compile(r"^(\d+)([.)])(?= |$)")


def escaped(text: str) -> str:
    return _NUMBERING.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))


def markdown(record: Record) -> str:
    return markdown_of(handover(record))


def markdown_of(content: Sheet) -> str:
    return "\n\n".join(filter(None, [*brief_blocks(content), *map(escaped, content.footnotes)])) + "\n"


def brief_blocks(content: Sheet) -> list[str]:
    opening = [_row(row) for _, row in content.at(Place.OPENING)]
    in_heading = 1 if content.heading.lead else 0
    blocks = [f"# {escaped(content.heading.title)}", *opening[:in_heading]]
    blocks += [escaped(content.heading.summary), *opening[in_heading:]]
    blocks += [f"> **{escaped(each.label)}** {escaped(each.text)}" for each in content.notes]
    return blocks + ["\n".join([f"## {title}", *map(_item, rows)]) for title, rows in content.parts]


def credited(line: Line) -> str:
    return _row(line_row(line, ""))


def _row(row: Row, emphasis: str = "**") -> str:
    credit = escaped(row.credit)
    if row.link:
        credit = f"[{credit}]({quote(row.link, safe=_SAFE_IN_A_LINK)})"
    label = row.label and f"{emphasis}{escaped(row.label)}:{emphasis}"
    parts = (
        label,
        escaped(row.words),
        credit and f"*({credit})*",
        row.history and f"— {escaped(row.history)}",
    )
    return " ".join(filter(None, parts))


def _item(row: Row) -> str:
    return "\n".join([f"- {_row(row)}", *(f"  - {_row(each, '')}" for each in row.below)])
