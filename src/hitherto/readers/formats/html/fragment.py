"""The words of an element or a piece of markup, paragraph by paragraph."""

import html
import re
from collections.abc import Container, Iterable
from dataclasses import dataclass, field

from selectolax.lexbor import LexborNode

from hitherto.readers.formats.html.tree import parse

_UNSEEN = re.compile(
    "audio|button|canvas|head|iframe|noscript|object|script|select|style|svg|template|textarea|title|video"
)
_BLOCK = re.compile(
    "address|article|aside|blockquote|body|br|caption|center|d[dlt]|details|div|fieldset|figcaption|figure"
    "|footer|form|h[1-6]|header|hr|li|main|nav|[ou]l|p|pre|section|summary|table|tr"
)
_SET_APART = {"td", "th", "time", "img"}
_CAPTION = re.compile(r"caption|(?:photo|image)[-_]*credit")
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")
_TAG = re.compile(r"<[a-zA-Z/!]")


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str
    caption: bool = False
    linked: int = 0
    """How many of its characters are in links."""
    holder: LexborNode | None = field(default=None, compare=False)
    """The innermost block around it."""


def fragment_text(markup: str, place: str) -> str:
    """Paragraphs with a blank line between them."""
    return joined(fragment_paragraphs(markup, place))


def fragment_paragraphs(markup: str, place: str) -> list[Paragraph]:
    if not _TAG.search(markup):
        blocks = (html.unescape(block).split() for block in _BLANK_LINE.split(markup))
        return [Paragraph(" ".join(block)) for block in blocks if block]
    body = parse(markup, place).body
    return paragraphs(body) if body else []


def joined(found: Iterable[Paragraph]) -> str:
    return "\n\n".join(paragraph.text for paragraph in found)


def words(node: LexborNode) -> str:
    return " ".join(paragraph.text for paragraph in paragraphs(node))


def paragraphs(root: LexborNode, without: Container[int] = ()) -> list[Paragraph]:
    """What a reader sees in an element, less the elements whose `mem_id` is given."""
    found: list[Paragraph] = []
    run = _Run(found)
    # A stack, as a page may be nested deeper than Python recurses. None stands for the end of a block.
    pending: list[tuple[LexborNode | None, LexborNode, bool, bool]] = [(root, root, False, False)]
    while pending:
        node, holder, caption, link = pending.pop()
        if node is None:
            run.close()
        elif node.is_text_node:
            text = node.text_content or ""
            if run.pieces or not text.isspace():
                run.add(text, holder, caption=caption, link=link)
        elif node.is_element_node and not _UNSEEN.fullmatch(tag := node.tag or ""):
            opens_caption = not caption and _is_caption(node)
            if opens_caption or _BLOCK.fullmatch(tag):
                run.close()
                pending.append((None, holder, caption, link))
                holder = node
            if node.mem_id in without and node is not root:
                continue
            run.apart = run.apart or tag in _SET_APART or (tag == "span" and _is_next_label(node, holder))
            state = (holder, caption or opens_caption, link or tag == "a")
            pending += [(child, *state) for child in reversed(list(node.iter(include_text=True)))]
    run.close()
    return found


def _is_next_label(span: LexborNode, holder: LexborNode) -> bool:
    """Outside running text, spans side by side are labels that a style sheet spaces out."""
    before = span.prev
    if holder.tag == "p" or before is None or before.tag not in {"span", "time"}:
        return False
    return len(before.text(deep=False)) != 1  # a drop capital


def _is_caption(node: LexborNode) -> bool:
    if node.tag == "figcaption":
        return True
    named = (node.attrs.get("class") or "").lower()
    return bool(_CAPTION.search(named)) and len(node.css("p")) < 3


@dataclass
class _Run:
    """The paragraph that is being gathered."""

    found: list[Paragraph]
    pieces: list[str] = field(default_factory=list)
    linked: int = 0
    caption: bool = False
    holder: LexborNode | None = None
    apart: bool = False
    """True if the next words must not touch the last."""

    def add(self, text: str, holder: LexborNode, *, caption: bool, link: bool) -> None:
        self.holder, self.caption = holder, caption
        first, *others = _BLANK_LINE.split(text) if holder.tag == "pre" else [text]
        self.pieces.append(f" {first}" if self.apart else first)
        self.linked += len(text.strip()) if link else 0
        self.apart = False
        for other in others:
            self.close()
            self.pieces.append(other)

    def close(self) -> None:
        if self.pieces and (text := " ".join("".join(self.pieces).split())):
            self.found.append(Paragraph(text, self.caption, self.linked, self.holder))
        self.pieces, self.linked = [], 0
