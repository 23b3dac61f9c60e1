"""The brief for sending: as plain text for a chat, and as HTML for an email."""

from collections.abc import Callable
from dataclasses import replace

from markdown_it import MarkdownIt

from hitherto.model.record import Record
from hitherto.views.exports.markdown import markdown
from hitherto.views.wording.changes import WordedChange
from hitherto.views.wording.lines import Line
from hitherto.views.wording.outline import KEY_FIGURES, Toll
from hitherto.views.wording.sending import footnotes, for_sending


def email(record: Record) -> str:
    """With no style sheet, which mail programs drop. The reports' words are escaped in the Markdown."""
    body = MarkdownIt("commonmark", {"html": False}).render(markdown(record))
    style = "font: 15px/1.45 sans-serif; max-width: 46em"
    return f'<!doctype html>\n<meta charset="utf-8">\n<div style="{style}">\n{body}</div>\n'


def chat(record: Record) -> str:
    """No line is wrapped. Each address is given once, at the end, under a number."""
    content = for_sending(record)
    links: dict[str, int] = {}

    def credited(line: Line, words: str = "") -> str:
        if not line.short_credit:
            return words or line.words
        number = f" [{links.setdefault(line.link, len(links) + 1)}]" if line.link else ""
        return f"{words or line.words} ({line.short_credit}){number}"

    def after(label: str, line: Line) -> str:
        return f"{label}: " * bool(label) + credited(line)

    def item(line: Line | WordedChange) -> list[str]:
        if isinstance(line, Line) or line.before is None:
            return [f"• {after(line.label, line if isinstance(line, Line) else line.after)}"]
        return [f"• {line.label}:", *(f"  – {word}{credited(side)}" for word, side in line.listed)]

    def counted(toll: Toll, words: str) -> list[str]:
        history = f" — {toll.history}" if toll.history else ""
        return [
            f"• {credited(toll.current, words)}{history}",
            *(f"  {toll.rival}: {credited(e)}" for e in toll.competing),
        ]

    title, lead = content.heading.title, content.as_heading
    blocks = [
        [credited(replace(lead, text=title)) if lead else title, content.heading.summary],
        *([after(line.label, line)] for line in content.below_heading),
        list(map(" ".join, content.notes)),
    ]
    tolls = [(each, (each.label, each.current.text)) for each in (*content.tolls, *content.apart)]
    tolls += [(each, each.as_a_pair) for each in content.figures]
    if tolls:
        blocks.append(
            [KEY_FIGURES.upper(), *(row for e, pair in tolls for row in counted(e, ": ".join(pair)))]
        )
    blocks += [[e.title.upper(), *(row for line in e.lines for row in item(line))] for e in content.sections]
    blocks.append(footnotes(record, content))
    blocks.append([f"[{number}] {link}" for link, number in links.items()])
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


FORMS: dict[str, Callable[[Record], str]] = {"markdown": markdown, "chat": chat, "html": email}
