"""A story as Python's prompt and a notebook show it."""

from textwrap import shorten

from markdown_it import MarkdownIt

from hitherto.model.record import Record
from hitherto.views.exports.markdown import markdown
from hitherto.views.terminal.brief import brief
from hitherto.views.wording.lines import heading
from hitherto.views.wording.phrases import counted

LONGEST_TITLE = 70
_HEADINGS = {"h1": "h3", "h2": "h4"}
"""The larger ones are for the notebook's own outline."""
_NOT_MATHEMATICS = "tex2jax_ignore mathjax_ignore"
"""A notebook would set the words between two sums in dollars as a formula."""


def brief_text(record: Record) -> str:
    return "\n".join(row.plain for row in brief(record))


def brief_html(record: Record, notices: int = 0) -> str:
    """It takes the notebook's font and colours. The reports' words are escaped in the Markdown."""
    reader = MarkdownIt("commonmark", {"html": False})
    note = f"\n**{counted(notices, 'notice')}** on what was skipped or is in doubt: see `notices`.\n"
    tokens = reader.parse(markdown(record) + note * bool(notices))
    for token in tokens:
        token.tag = _HEADINGS.get(token.tag, token.tag)
        for child in token.children or ():
            if child.type == "em_open":  # A credit.
                child.attrSet("style", "font-style: normal; font-size: 0.9em; opacity: 0.75")
            elif child.type == "link_open":
                child.attrSet("rel", "noreferrer")
    body = reader.renderer.render(tokens, reader.options, {})
    style = "max-width: 52em; line-height: 1.45; overflow-wrap: anywhere"
    return f'<div class="{_NOT_MATHEMATICS}" style="{style}">\n{body}</div>\n'


def one_line(record: Record, notices: int) -> str:
    found = heading(record)
    title = shorten(found.title, LONGEST_TITLE, placeholder="…")
    return " · ".join(filter(None, (title, found.summary, counted(notices, "notice") * bool(notices))))
