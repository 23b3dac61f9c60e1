"""A Word document, as it reads with its tracked changes accepted. Other office files are refused by name."""

import io
import re
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import ParseError

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.layout import lay_out
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw

NAME = "Word"

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_OLDER = {
    b"\xd0\xcf\x11\xe0": "this is an old Office file (.doc or .xls), or one with a password",
    b"{\\rtf": "this is an RTF file",
}
_SAVE_AS = "Save it as .docx, CSV or plain text, with no password."
_BODY = re.compile(r"word/document\d*\.xml")
_ASIDES = {
    "word/comments.xml": "comments",
    "word/footnotes.xml": "footnotes",
    "word/endnotes.xml": "endnotes",
}
_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_NOT_SHOWN = {"del", "moveFrom", "Fallback", "pPr"}
"""Struck-out words, the second copy of a text box, and a paragraph's settings, which list its tab stops."""


def recognises(raw: Raw) -> bool:
    return raw.head.startswith((*_ZIP, *_OLDER))


def read(raw: Raw) -> list[ParsedReport]:
    from defusedxml import DefusedXmlException

    for mark, cause in _OLDER.items():
        if raw.head.startswith(mark):
            raise HithertoError(raw.place, cause, _SAVE_AS)
    try:
        with zipfile.ZipFile(io.BytesIO(raw.data)) as archive:
            names = archive.namelist()
            text = _text(archive, _body_name(names, raw.place), raw.place)
            asides = [
                what for name, what in _ASIDES.items() if name in names and _text(archive, name, raw.place)
            ]
    except DefusedXmlException:
        raise HithertoError(raw.place, "it declares XML entities, which are not read", _SAVE_AS) from None
    except (zipfile.BadZipFile, ParseError, RuntimeError, ValueError, LookupError):
        raise HithertoError(
            raw.place, "this Word or ZIP file is damaged or has a password", _SAVE_AS
        ) from None
    return [replace(lay_out(text, find_title=True), left_out=tuple(asides))]


def _body_name(names: list[str], place: str) -> str:
    if name := next(filter(_BODY.fullmatch, names), None):
        return name
    if "xl/workbook.xml" in names:
        raise HithertoError(place, "this is an Excel workbook", "Save the sheet as CSV.")
    if "mimetype" in names or "[Content_Types].xml" in names:
        raise HithertoError(place, "this is an office file, but not a Word document", _SAVE_AS)
    raise HithertoError(place, "this is a ZIP archive", "Unpack it and give the folder.")


def _text(archive: zipfile.ZipFile, name: str, place: str) -> str:
    # zipfile gives no more than the stated size, so an archive gains nothing by understating it.
    if archive.getinfo(name).file_size > limits.MOST_BYTES:
        raise limits.too_big(place)
    paragraphs, length = [], 0
    for paragraph in filter(None, map(str.strip, _paragraphs(archive, name, place))):
        paragraphs.append(paragraph)
        if (length := length + len(paragraph)) > limits.MOST_CHARACTERS:
            raise limits.too_long(place)
    return "\n\n".join(paragraphs)


def _paragraphs(archive: zipfile.ZipFile, name: str, place: str) -> Iterator[str]:
    from defusedxml.ElementTree import iterparse

    unfinished: list[list[str]] = [[]]  # A text box puts paragraphs inside a paragraph.
    depth = hidden = 0
    with archive.open(name) as stream:
        for event, element in iterparse(stream, ("start", "end")):
            tag, step = element.tag.rpartition("}")[2], 1 if event == "start" else -1
            if (depth := depth + step) > limits.DEEPEST:
                raise limits.too_deep(place)
            if tag in _NOT_SHOWN:
                hidden += step
            elif tag == "p" and event == "start":
                unfinished.append([])
            elif tag == "p":
                yield "".join(unfinished.pop())
                element.clear()
            elif event == "end" and not hidden:
                unfinished[-1].append((element.text or "") if tag == "t" else _CHARACTERS.get(tag, ""))
