"""The words of an element or a piece of markup, paragraph by paragraph."""

import html
import re
from collections.abc import Container, Iterable
from dataclasses import dataclass, field, replace

from selectolax.lexbor import LexborNode

from hitherto.readers.formats.html import typography
from hitherto.readers.formats.html.hidden import hidden_elements
from hitherto.readers.formats.html.tree import opening_text, parse

_UNSEEN = re.compile(
    "audio|button|canvas|head|iframe|noscript|object|script|select|style|svg|template|textarea|title|video"
)
_BLOCK = re.compile(
    "address|article|aside|blockquote|body|caption|center|d[dlt]|details|div|fieldset|figcaption|figure"
    "|footer|form|h[1-6]|header|hr|li|main|nav|[ou]l|p|pre|section|summary|table|tr"
)
_SET_APART = {"td", "th", "time", "img"}
_LOOKS = ("class", "style", "role")
_CAPTION = re.compile(r"caption|(?:photo|image)[-_]*credit")
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")
_LONGEST_WHOLE_QUOTATION = 8
"""In paragraphs."""
_PIECES_OF_A_LINE = 8
_TAG = re.compile(r"<[a-zA-Z/!]")


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str
    caption: bool = False
    linked: int = 0
    """How many of its characters are in links."""
    holder: LexborNode | None = field(default=None, compare=False)
    """The innermost block around it."""
    is_quoted: bool = field(default=False, compare=False)
    """True within a block quotation."""

    @property
    def stored(self) -> str:
        return f"> {self.text}" if self.is_quoted else self.text


def fragment_paragraphs(markup: str, place: str) -> list[Paragraph]:
    if not _TAG.search(markup):
        blocks = (html.unescape(block).split() for block in _BLANK_LINE.split(markup))
        return [Paragraph(" ".join(block)) for block in blocks if block]
    page = parse(markup, place)
    return paragraphs(page.body, hidden_elements(page)) if page.body else []


def joined(found: Iterable[Paragraph]) -> str:
    return "\n\n".join(paragraph.stored for paragraph in found)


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
            attributes = node.attributes
            looks = " ".join([attributes.get(name) or "" for name in _LOOKS]).lower() if attributes else ""
            opens_caption = not caption and _is_caption(node, looks)
            if opens_caption or _BLOCK.fullmatch(tag):
                run.close()
                pending.append((None, holder, caption, link))
                holder = node
            if node is not root and (node.mem_id in without or typography.is_struck(tag, looks)):
                continue
            if tag == "br":
                run.break_line()
                continue
            if not run.pieces and looks and (letter := typography.drop_capital(node, looks)):
                run.marked = True
                if tag == "img":
                    run.add(letter, holder, caption=caption, link=link)
                    continue
            raised = typography.raised_text(node, looks, run.pieces[-1] if run.pieces else "")
            if raised is not None:
                run.add(raised, holder, caption=caption, link=link)
                continue
            run.apart = run.apart or tag in _SET_APART or _is_next_label(node, holder)
            run.apart = run.apart or (tag == "sub" and run.ends_in_digit)
            state = (holder, caption or opens_caption, link or tag == "a")
            pending += [(child, *state) for child in reversed(list(node.iter(include_text=True)))]
    run.close()
    return _with_quotations(found, root)


def _with_quotations(found: list[Paragraph], root: LexborNode) -> list[Paragraph]:
    """A block's footer is its signature. A block that holds most of a long text only indents it."""
    blocks = [block for block in root.css("blockquote") if block.mem_id != root.mem_id]
    quoted: set[int] = set()
    for block in blocks:
        if block.mem_id not in quoted:
            whole = block.parent if block.parent and block.parent.tag == "figure" else block
            quoted.update(node.mem_id for node in whole.traverse())
    inside = [each.holder is not None and each.holder.mem_id in quoted for each in found]
    if not blocks or sum(inside) > max(_LONGEST_WHOLE_QUOTATION, 0.8 * len(found)):
        return found
    return [
        replace(each, text=_signed(each), is_quoted=True) if is_inside else each
        for each, is_inside in zip(found, inside, strict=True)
    ]


def _signed(paragraph: Paragraph) -> str:
    """A style sheet often supplies the dash before an author's name."""
    holder, text = paragraph.holder, paragraph.text
    cite = holder and holder.css_first("cite")
    is_a_name = (holder and holder.tag in ("footer", "figcaption")) or (
        cite and " ".join(cite.text().split()) == text
    )
    return f"— {text}" if is_a_name and text[0].isalpha() else text


def _is_next_label(node: LexborNode, holder: LexborNode) -> bool:
    """Outside running text, spans side by side are labels that a style sheet spaces out."""
    before = node.prev if node.tag == "span" and holder.tag != "p" else None
    if before is None or before.tag not in {"span", "time"}:
        return False
    return len(before.text(deep=False)) != 1 and not typography.INITIAL.fullmatch(opening_text(before))


def _is_caption(node: LexborNode, looks: str) -> bool:
    return node.tag == "figcaption" or (bool(_CAPTION.search(looks)) and len(node.css("p")) < 3)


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
    broken: str = ""
    """The line above, if only one line break has come since."""
    marked: bool = False
    """True if the markup says that a drop capital opens it."""

    @property
    def ends_in_digit(self) -> bool:
        return bool(self.pieces) and self.pieces[-1][-1:].isdigit()

    def add(self, text: str, holder: LexborNode, *, caption: bool, link: bool) -> None:
        if self.broken and text.strip():
            if typography.runs_on(self.broken, text.lstrip()):
                self.apart = True
            else:
                self.close()
            self.broken = ""
        self.holder, self.caption = holder, caption
        first, *others = _BLANK_LINE.split(text) if holder.tag == "pre" else [text]
        self.pieces.append(f" {first}" if self.apart else first)
        self.linked += len(text.strip()) if link else 0
        self.apart = False
        for other in others:
            self.close()
            self.pieces.append(other)

    def break_line(self) -> None:
        line = " ".join("".join(self.pieces[-_PIECES_OF_A_LINE:]).split())
        if self.broken or not line:
            self.close()
        else:
            self.broken = line

    def close(self) -> None:
        if self.pieces and (text := " ".join("".join(self.pieces).split())):
            text = self._with_initial(text)
            self.found.append(Paragraph(text, self.caption, self.linked, self.holder))
            self.marked = self.marked and bool(typography.INITIAL.fullmatch(text))
        self.pieces, self.linked, self.broken = [], 0, ""

    def _with_initial(self, text: str) -> str:
        """A drop capital may be a block of its own, or have a space after it."""
        if self.found and typography.INITIAL.fullmatch(self.found[-1].text):
            whole = typography.after_initial(self.found[-1].text, text, marked=self.marked)
            if whole:
                self.found.pop()
            return whole or text
        initial, _, rest = text.partition(" ")
        if self.marked and rest and typography.INITIAL.fullmatch(initial):
            return typography.after_initial(initial, rest, marked=True) or text
        return text
