"""The brief as Markdown."""

import re
from dataclasses import replace
from urllib.parse import quote

from hitherto.model.record import Record
from hitherto.views.wording.changes import WordedChange
from hitherto.views.wording.lines import Line
from hitherto.views.wording.outline import KEY_FIGURES, Outline, Toll
from hitherto.views.wording.sending import footnotes, for_sending

# Inline markup, what would open a block at the start of an item, and what would make an address a link.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$@]|^[-+]|:(?=//)|(?<=www)\.", re.IGNORECASE)
_SAFE_IN_A_LINK = ":/?#@!$&+,;=%~"
_NUMBERING = re.compile(r"^(\d+)([.)])(?= |$)")


def escaped(text: str) -> str:
    return _NUMBERING.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))


def markdown(record: Record) -> str:
    content = for_sending(record)
    return (
        "\n\n".join(filter(None, [*brief_blocks(content), *map(escaped, footnotes(record, content))])) + "\n"
    )


def brief_blocks(content: Outline) -> list[str]:
    blocks = [f"# {escaped(content.heading.title)}", credited(lead) if (lead := content.as_heading) else ""]
    blocks += [escaped(content.heading.summary), *(_after(e.label, e) for e in content.below_heading)]
    blocks += [f"> **{escaped(each.label)}** {escaped(each.text)}" for each in content.notes]
    tolls = [_toll(toll.label, toll) for toll in content.tolls]
    tolls += [_toll(f"Counted apart, {toll.label}", toll) for toll in content.apart]
    tolls += [_key_figure(each) for each in content.figures]
    blocks.append("\n".join([f"## {KEY_FIGURES}", *tolls]) if tolls else "")
    for section in content.sections:
        blocks.append("\n".join([f"## {section.title}", *map(_item, section.lines)]))
    return blocks


def credited(line: Line) -> str:
    credit = escaped(line.short_credit)
    if not credit:
        return escaped(line.words)
    if line.link:
        credit = f"[{credit}]({quote(line.link, safe=_SAFE_IN_A_LINK)})"
    return f"{escaped(line.words)} *({credit})*".lstrip()


def _after(label: str, line: Line) -> str:
    return f"**{escaped(label)}:** " * bool(label) + credited(line)


def _key_figure(figure: Toll) -> str:
    history = f" — {escaped(figure.history)}" if figure.history else ""
    first, second = figure.as_a_pair
    return f"- **{escaped(first)}:** {credited(replace(figure.current, text=second))}{history}"


def _toll(label: str, toll: Toll) -> str:
    history = f" — {escaped(toll.history)}" if toll.history else ""
    rivals = (f"  - {toll.rival}: {credited(line)}" for line in toll.competing)
    return "\n".join([f"- **{escaped(label)}:** {credited(toll.current)}{history}", *rivals])


def _item(line: Line | WordedChange) -> str:
    if isinstance(line, Line):
        return f"- {_after(line.label, line)}"
    if line.before is None:
        return f"- {_after(line.label, line.after)}"
    sides = (f"  - {word}{credited(side)}" for word, side in line.listed)
    return "\n".join([f"- **{escaped(line.label)}:**", *sides])
