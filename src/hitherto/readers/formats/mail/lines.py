"""An email's body as lines that know how deeply they are quoted, whether it came as plain text or HTML."""

import re
from dataclasses import dataclass

from hitherto.readers.formats.html.fragment import fragment_paragraphs
from hitherto.readers.formats.html.tree import lineage

_MARKS = re.compile(r"(?:> {0,2}(?=>)|> ?)*+")
_RUN_TOGETHER = re.compile(
    r"(?<=[^-\s]) {0,9}(?=-{4,10} ?(?i:forwarded|original) [Mm]essage ?-{4})"
    r"|(?<=essage -----) (?=From:)"
    r"|(?<=\S) {2,9}(?=On .{5,200} wrote:)"
    r"|(?<=> wrote:) ++(?=\S)"
)
"""Where Yahoo leaves out a line break."""
_MAIL_QUOTE = re.compile(r"cite|quote|iosymail")


@dataclass(frozen=True, slots=True)
class Line:
    text: str = ""
    depth: int = 0
    is_set_off: bool = False
    """True in a block quotation that the writer made, where no mail program has marked it as its own."""

    @property
    def words(self) -> str:
        return " ".join(self.text.split())


def plain_lines(text: str) -> list[Line]:
    return [line for row in text.replace("\ufeff", "").split("\n") for line in _lines(row)]


def html_lines(markup: str, place: str) -> list[Line]:
    lines: list[Line] = []
    for paragraph in fragment_paragraphs(markup, place):
        looks = [
            f"{node.attrs.get('type')} {node.attrs.get('class')}"
            for node in lineage(paragraph.holder)
            if node.tag == "blockquote" or "yahoo_quoted" in (node.attrs.get("class") or "")
        ]
        is_set_off = bool(looks) and not any(map(_MAIL_QUOTE.search, looks))
        lines += [*_lines(paragraph.text.replace("\ufeff", ""), len(looks), is_set_off=is_set_off), Line()]
    return lines


def written(lines: list[Line]) -> str:
    text = "\n".join("> " * line.depth + line.text if line.words else "" for line in lines)
    return re.sub(r"\n{3,}", "\n\n", text).strip()


def _lines(row: str, depth: int = 0, *, is_set_off: bool = False) -> list[Line]:
    words = _MARKS.sub("", row, count=1)
    depth += row.count(">", 0, len(row) - len(words))
    return [Line(part, depth, is_set_off) for part in _RUN_TOGETHER.split(words)]
