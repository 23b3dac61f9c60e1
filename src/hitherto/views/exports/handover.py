"""The brief for sending: as plain text for a chat, and as HTML for an email."""

from collections.abc import Callable

from markdown_it import MarkdownIt

from hitherto.model.record import Record
from hitherto.views.exports.markdown import markdown
from hitherto.views.terminal.brief import fitted
from hitherto.views.wording.lines import Line
from hitherto.views.wording.outline import Toll


def email(record: Record) -> str:
    """With no style sheet, which mail programs drop. The reports' words are escaped in the Markdown."""
    body = MarkdownIt("commonmark", {"html": False}).render(markdown(record))
    style = "font: 15px/1.45 sans-serif; max-width: 46em"
    return f'<!doctype html>\n<meta charset="utf-8">\n<div style="{style}">\n{body}</div>\n'


def chat(record: Record) -> str:
    """No line is wrapped. Each address is given once, at the end, under a number."""
    content, _ = fitted(record)
    links: dict[str, int] = {}

    def credited(line: Line, words: str = "") -> str:
        number = f" [{links.setdefault(line.link, len(links) + 1)}]" if line.link else ""
        return f"{words or line.words} ({line.credit}){number}"

    def counted(toll: Toll, words: str) -> list[str]:
        history = f" — {toll.history}" if toll.history else ""
        return [
            f"• {credited(toll.current, words)}{history}",
            *(f"  {toll.rival}: {credited(e)}" for e in toll.competing),
        ]

    blocks = [
        [content.heading.title, content.heading.summary],
        [*map(credited, content.opening), *map(" ".join, content.notes)],
    ]
    blocks.append(
        [
            row
            for toll in (*content.tolls, *content.apart)
            for row in counted(toll, f"{toll.label}: {toll.current.text}")
        ]
        + [row for toll in content.figures for row in counted(toll, f"{toll.current.text}: {toll.label}")]
    )
    for section in content.sections:
        rows = [
            credited(line)
            if isinstance(line, Line)
            else f"{line.label}: " + f" {line.link} ".join(credited(side) for _, side in line.sides)
            for line in section.lines
        ]
        blocks.append([section.title.upper(), *(f"• {row}" for row in rows)])
    blocks.append([f"[{number}] {link}" for link, number in links.items()])
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


FORMS: dict[str, Callable[[Record], str]] = {"markdown": markdown, "chat": chat, "html": email}
