"""The brief as Markdown: the same lines as on a screen."""

import re
from dataclasses import replace
from urllib.parse import quote

from hitherto.model.record import Record
from hitherto.views.terminal.brief import fitted
from hitherto.views.wording.changes import WordedChange
from hitherto.views.wording.lines import Line
from hitherto.views.wording.outline import Outline, Toll
from hitherto.views.wording.times import INFERRED

# Inline markup, what would open a block at the start of an item, and what would make an address a link.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$@]|^[-+]|:(?=//)|(?<=www)\.", re.IGNORECASE)
_SAFE_IN_A_LINK = ":/?#@!$&+,;=%~"
_NUMBERING = re.compile(r"^(\d+)([.)])(?= |$)")


def escaped(text: str) -> str:
    return _NUMBERING.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))


def markdown(record: Record) -> str:
    content, note = fitted(record)
    return (
        "\n\n".join(filter(None, [*brief_blocks(content), note.replace(INFERRED, escaped(INFERRED))])) + "\n"
    )


def brief_blocks(content: Outline) -> list[str]:
    blocks = [f"# {escaped(content.heading.title)}", escaped(content.heading.summary)]
    blocks += [credited(line) for line in content.opening]
    blocks += [f"> **{escaped(each.label)}** {escaped(each.text)}" for each in content.notes]
    tolls = [_toll(toll.label, toll) for toll in content.tolls]
    tolls += [_toll(f"Counted apart, {toll.label}", toll) for toll in content.apart]
    tolls += [_key_figure(each) for each in content.figures]
    blocks.append("\n".join(tolls))
    for section in content.sections:
        blocks.append("\n".join([f"## {section.title}", *map(_item, section.lines)]))
    return blocks


def credited(line: Line) -> str:
    credit = escaped(line.credit)
    if line.link:
        credit = f"[{credit}]({quote(line.link, safe=_SAFE_IN_A_LINK)})"
    return f"{escaped(line.words)} *({credit})*"


def _key_figure(figure: Toll) -> str:
    history = f" — {escaped(figure.history)}" if figure.history else ""
    words = credited(replace(figure.current, text=figure.label))
    return f"- **{escaped(figure.current.text)}:** {words}{history}"


def _toll(label: str, toll: Toll) -> str:
    history = f" — {escaped(toll.history)}" if toll.history else ""
    rivals = (f"  - {toll.rival}: {credited(line)}" for line in toll.competing)
    return "\n".join([f"- **{escaped(label)}:** {credited(toll.current)}{history}", *rivals])


def _item(line: Line | WordedChange) -> str:
    if isinstance(line, Line):
        return f"- {credited(line)}"
    return f"- **{escaped(line.label)}:** " + f" {line.link} ".join(credited(side) for _, side in line.sides)
