"""The handover in each form in which it is sent. All are written from one sheet."""

from collections.abc import Callable

from markdown_it import MarkdownIt

from hitherto.model.arrangement import Place
from hitherto.model.record import Record
from hitherto.views.exports.markdown import markdown_of
from hitherto.views.wording.handover.arranged import handover
from hitherto.views.wording.handover.sheet import Row, Sheet


def _email(content: Sheet) -> str:
    """With no style sheet, which mail programs drop. The reports' words are escaped in the Markdown."""
    body = MarkdownIt("commonmark", {"html": False}).render(markdown_of(content))
    style = "font: 15px/1.45 sans-serif; max-width: 46em"
    return f'<!doctype html>\n<meta charset="utf-8">\n<div style="{style}">\n{body}</div>\n'


def _chat(content: Sheet) -> str:
    """No line is wrapped. Each address is given once, at the end, under a number."""
    links: dict[str, int] = {}

    def worded(row: Row) -> str:
        number = row.link and f"[{links.setdefault(row.link, len(links) + 1)}]"
        credit, history = row.credit and f"({row.credit})", row.history and f"— {row.history}"
        return " ".join(filter(None, (row.label and f"{row.label}:", row.words, credit, number, history)))

    def item(row: Row) -> str:
        return "\n".join([f"• {worded(row)}", *(f"  – {worded(each)}" for each in row.below)])

    opening = [worded(row) for _, row in content.at(Place.OPENING)]
    in_heading = 1 if content.heading.lead else 0
    blocks = [
        [" ".join([content.heading.title, *opening[:in_heading]]).rstrip(), content.heading.summary],
        *([each] for each in opening[in_heading:]),
        list(map(" ".join, content.notes)),
        *([title.upper(), *map(item, rows)] for title, rows in content.parts),
        list(content.footnotes),
        [f"[{number}] {link}" for link, number in links.items()],
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


_WRITERS: dict[str, Callable[[Sheet], str]] = {"markdown": markdown_of, "chat": _chat, "html": _email}


def forms_of(content: Sheet) -> dict[str, str]:
    return {name: write(content) for name, write in _WRITERS.items()}


def forms(record: Record) -> dict[str, str]:
    return forms_of(handover(record))
