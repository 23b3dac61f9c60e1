"""A PDF with a text layer. Its own dates say when it was printed, so they do not date the report."""

import math
import re
import threading
from collections.abc import Iterator
from contextlib import closing
from statistics import mode
from typing import Any

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.formats.superscripts import LOWER, RAISE
from hitherto.readers.formats.typed_document import reports_in
from hitherto.readers.layout.printed import PrintedLine, paragraphs, without_running_heads
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw

NAME = "PDF"

_PDFIUM = threading.Lock()
"""The library may be used by only one thread at a time."""
_HYPHEN_AT_END = "\x02"
_LIGATURES = {0xFB00 + n: letters for n, letters in enumerate(("ff", "fi", "fl", "ffi", "ffl", "st", "st"))}
_RECOGNISE = "Run text recognition (OCR) on it first."
_SAMPLE = 200
_DIGIT_IN_WORD = re.compile(r"(?<=\S)\d")

Box = tuple[float, float, float, float]
"""Left, bottom, right and top."""


def recognises(raw: Raw) -> bool:
    return raw.head.lstrip().startswith(b"%PDF-")


def read(raw: Raw) -> Iterator[ParsedReport | HithertoError]:
    pages = _pages(raw)
    if not any(pages):
        raise HithertoError(raw.place, "this PDF has no text layer: it may be a scan", _RECOGNISE)
    blank = ", ".join(str(number) for number, page in enumerate(pages, 1) if not page)
    kept, heads = without_running_heads(pages)
    left_out = (f'running head "{head}"' for head in heads)
    doubts = (f"no text was found on page {blank}, which may be a scan",) if blank else ()
    return reports_in("\n\n".join(paragraphs(kept)), raw, NAME, left_out, doubts)


def _pages(raw: Raw) -> list[list[PrintedLine]]:
    import pypdfium2

    pages, length = [], 0
    try:
        with _PDFIUM, closing(pypdfium2.PdfDocument(raw.data)) as document:
            for page in document:
                with closing(page), closing(page.get_textpage()) as layer:
                    if (length := length + layer.count_chars()) > limits.MOST_CHARACTERS:
                        raise limits.too_long(raw.place)
                    pages.append(_upright_lines(page, layer))
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise HithertoError(raw.place, "this PDF needs a password", "Save a copy without one.") from None
        raise HithertoError(raw.place, "this PDF is damaged", "Save or download it again.") from None
    return pages


def _upright_lines(page: Any, layer: Any) -> list[PrintedLine]:
    """Which way is up is told by the letters, because a page may be stored or shown on its side."""
    from pypdfium2.raw import FPDFText_GetCharAngle, FPDFText_IsGenerated

    drawn = [index for index in range(layer.count_chars()) if not FPDFText_IsGenerated(layer, index)]
    angles = [FPDFText_GetCharAngle(layer, index) for index in drawn[:: 1 + len(drawn) // _SAMPLE]]
    turns = mode(-round(angle / (math.pi / 2)) % 4 for angle in angles or [0])
    if page.get_rotation() == 90 * turns:
        return _lines(layer, page.get_bbox(), turns)
    # The library puts the words in order as the page is shown.
    page.set_rotation(90 * turns)
    with closing(page.get_textpage()) as upright:
        return _lines(upright, page.get_bbox(), turns)


def _turned(box: Box, turns: int) -> Box:
    """After that many quarter turns clockwise."""
    left, bottom, right, top = box
    return _turned((bottom, -right, top, -left), turns - 1) if turns else box


def _lines(layer: Any, page: Box, turns: int) -> list[PrintedLine]:
    from pypdfium2.raw import FPDFText_GetUnicode

    # Character by character, because only so do positions in the text match those of the boxes.
    codes = (FPDFText_GetUnicode(layer, index) for index in range(layer.count_chars()))
    text = "".join(chr(code) if code <= 0x10FFFF else "\ufffd" for code in codes)
    text = text.replace(RAISE, "\0").replace(LOWER, "\0")  # An icon font may use the same private characters.
    page = _turned(page, turns)
    lines, start = [], 0
    for piece in text.replace("\r", "\n").split("\n"):
        for words in piece.replace(_HYPHEN_AT_END, "-\n").split("\n"):
            if _printable(words):
                shown = _printable(_with_superscripts(words, start, layer, turns))
                first, last = start + len(words) - len(words.lstrip()), start + len(words.rstrip()) - 1
                left, bottom, _, top = _turned(layer.get_charbox(first, loose=True), turns)
                right = _turned(layer.get_charbox(last, loose=True), turns)[2]
                margin = min(page[3] - top, bottom - page[1])
                lines.append(PrintedLine(shown, left, right, bottom, top - bottom, margin))
            start += len(words)
        start += 1
    return lines


def _with_superscripts(words: str, start: int, layer: Any, turns: int) -> str:
    """Marks the digits that stand above the character before them, and are no larger."""

    def is_raised(index: int, base: int) -> bool:
        (_, bottom, _, top), (_, floor, _, ceiling) = (
            _turned(layer.get_charbox(start + each, loose=True), turns) for each in (index, base)
        )
        return top - bottom < 1.05 * (ceiling - floor) and bottom > floor + 0.2 * (ceiling - floor)

    marked, done = "", 0
    for digit in _DIGIT_IN_WORD.finditer(words):
        if (first := digit.start()) >= done and is_raised(first, first - 1):
            end = next((n for n in range(first, len(words)) if not is_raised(n, first - 1)), len(words))
            marked += words[done:first] + RAISE + words[first:end] + LOWER
            done = end
    return marked + words[done:]


def _printable(words: str) -> str:
    paired = words.encode("utf-16", "surrogatepass").decode("utf-16", "replace").translate(_LIGATURES)
    return "".join(each for each in " ".join(paired.split()) if each.isprintable() or each in (RAISE, LOWER))
