"""Markdown. The stored text is what a reader sees, so that markup never splits a sentence or a quotation."""

import re
from collections.abc import Iterator
from dataclasses import replace

from markdown_it import MarkdownIt
from markdown_it.token import Token

from hitherto.readers import limits
from hitherto.readers.formats.stated import with_metadata
from hitherto.readers.formats.superscripts import LOWER, RAISE, flattened
from hitherto.readers.layout import lay_out, under_title
from hitherto.readers.layout.wrapping import unwrap
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw
from hitherto.readers.stamps.grammar import read_heading

NAME = "Markdown"

_FRONT_MATTER = re.compile(
    r"\s*---[ \t]*\n((?:[\w-]+:.*\n)(?:(?:[\w-]+:|[ \t#]|- ).*\n|\n)*)---[ \t]*(?:\n|$)"
)
_FIELD = re.compile(r"""^([\w-]+):[ \t]*(["']?)(.*)\2[ \t]*$""", re.MULTILINE)
_FIELD_NAMES = {"date": "published", "updated": "modified", "source": "outlet", "link": "url"}
_MARKUP = re.compile(
    r"^#{1,6} +\S|^={3,} *$|\*\*[^*\s][^*\n]{0,200}\*\*|\]\((?:https?:|/)[^\s()]{1,500}\)"
    r"|~~[^~\s][^~\n]{0,200}~~",
    re.MULTILINE,
)
_TAG = re.compile(r"<!--.{0,2000}?-->|</?[a-z][^<>]*>", re.DOTALL | re.IGNORECASE)
_STRIKE = re.compile(r"<(/?)(?:s|del|strike)[\s>]", re.IGNORECASE)
_RAISING = {"<sup>": RAISE, "</sup>": LOWER}
_LONGEST_PARAGRAPH = 20_000
"""The parser is slower than linear within a paragraph, so a longer one keeps its markup."""


def recognises(raw: Raw) -> bool:
    return bool(_FRONT_MATTER.match(raw.text) or _MARKUP.search(raw.text))


def read(raw: Raw) -> list[ParsedReport]:
    text, place = raw.text, raw.place
    if len(text) > limits.MOST_CHARACTERS:
        raise limits.too_long(place)
    fields, text = front_matter(text)
    links: dict[str, object] = {}
    tokens = MarkdownIt().disable(["inline", "code"]).parse(text, links)
    left_out: set[str] = set()
    blocks = [words for words in _blocks(tokens, links, left_out) if words]
    title = fields.get("title")
    if not title and blocks and tokens[0].type == "heading_open":
        heading = read_heading(blocks[0])
        if heading is None or (tokens[0].tag == "h1" and not heading.alone):
            title = blocks[0]
    parsed = lay_out(under_title(title, unwrap("\n\n".join(blocks))), title, find_title=True)
    return [with_metadata(replace(parsed, left_out=tuple(sorted(left_out))), fields, place, raw.day_first)]


def front_matter(text: str) -> tuple[dict[str, str], str]:
    """The fields at the top of a text, and the rest of it."""
    front = _FRONT_MATTER.match(text)
    if front is None:
        return {}, text
    found = ((name.lower(), value.strip()) for name, _, value in _FIELD.findall(front[1]))
    return {_FIELD_NAMES.get(name, name): value for name, value in found}, text[front.end() :]


def _blocks(tokens: list[Token], links: dict[str, object], left_out: set[str]) -> Iterator[str]:
    parser = MarkdownIt().enable("strikethrough")
    number, depth = "", 0
    for token in tokens:
        if token.tag == "blockquote":
            depth += token.nesting
        elif token.type == "list_item_open":
            number = f"{token.info}{token.markup} " if token.info else ""
        elif token.type == "hr":
            yield "---"
        elif token.type == "html_block":
            yield _TAG.sub("", token.content).strip()
        elif token.type == "fence" or len(token.content) > _LONGEST_PARAGRAPH:
            yield token.content.strip()
        elif token.type == "inline":
            children = parser.parseInline(token.content, links)[0].children or []
            words, marks = flattened("".join(map(_words, _unstruck(children, left_out))))
            left_out.update(marks)
            text = number + words.strip()
            yield "\n".join(f"> {line}" for line in unwrap(text).splitlines()) if depth else text
            number = ""


def _unstruck(tokens: list[Token], left_out: set[str]) -> Iterator[Token]:
    depth = 0
    for token in tokens:
        if token.tag == "s":
            depth += token.nesting
        elif token.type == "html_inline" and (tag := _STRIKE.match(token.content)):
            depth = max(0, depth + (-1 if tag[1] else 1))
        elif depth:
            left_out.add("struck-through text")
        else:
            yield token


def _words(token: Token) -> str:
    if token.type == "html_inline" and token.content.lower() in _RAISING:
        return _RAISING[token.content.lower()]
    if token.type in {"softbreak", "hardbreak"} or token.content.lower().startswith("<br"):
        return "\n"
    return token.content if token.type in {"text", "code_inline"} else ""
