"""A Word document, as it reads with its tracked changes accepted. Other office files are refused by name."""

import io
import re
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.formats.typed_document import reports_in
from hitherto.readers.formats.word.body import paragraphs
from hitherto.readers.formats.word.styles import style_looks
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw

NAME = "Word"

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_OLDER = b"\xd0\xcf\x11\xe0"
_SAVE_AS = "Save it as .docx, CSV or plain text, with no password."
_BODY = re.compile(r"word/document\d*\.xml")
_ASIDES = {
    "word/comments.xml": "comments",
    "word/footnotes.xml": "footnotes",
    "word/endnotes.xml": "endnotes",
}
_STYLES = "word/styles.xml"


def recognises(raw: Raw) -> bool:
    return raw.head.startswith((*_ZIP, _OLDER))


def read(raw: Raw) -> Iterator[ParsedReport | HithertoError]:
    from defusedxml import DefusedXmlException

    if raw.head.startswith(_OLDER):
        cause = "this is an old Office file (such as .doc), or one with a password"
        raise HithertoError(raw.place, cause, _SAVE_AS)
    left_out: set[str] = set()
    try:
        with zipfile.ZipFile(io.BytesIO(raw.data)) as archive:
            names = archive.namelist()
            text = _text(archive, _body_name(names, raw.place), raw.place, left_out)
            asides = [
                what
                for name, what in _ASIDES.items()
                if name in names and _text(archive, name, raw.place, set())
            ]
    except DefusedXmlException:
        raise HithertoError(raw.place, "it declares XML entities, which are not read", _SAVE_AS) from None
    except (zipfile.BadZipFile, ParseError, RuntimeError, ValueError, LookupError):
        raise HithertoError(
            raw.place, "this Word or ZIP file is damaged or has a password", _SAVE_AS
        ) from None
    return reports_in(text, raw, NAME, [*asides, *sorted(left_out)])


def _body_name(names: list[str], place: str) -> str:
    if name := next(filter(_BODY.fullmatch, names), None):
        return name
    if "xl/workbook.xml" in names:
        raise HithertoError(place, "this is an Excel workbook", "Save the sheet as CSV.")
    if "mimetype" in names or "[Content_Types].xml" in names:
        raise HithertoError(place, "this is an office file, but not a Word document", _SAVE_AS)
    raise HithertoError(place, "this is a ZIP archive", "Unpack it and give the folder.")


def _text(archive: zipfile.ZipFile, name: str, place: str, left_out: set[str]) -> str:
    styles = style_looks(_events(archive, _STYLES, place)) if _STYLES in archive.namelist() else {}
    kept: list[str] = []
    length = 0
    for paragraph in map(str.strip, paragraphs(_events(archive, name, place), styles, left_out)):
        if paragraph or (kept and kept[-1]):  # An empty one shows where wrapped lines end.
            kept.append(paragraph)
        if (length := length + len(paragraph)) > limits.MOST_CHARACTERS:
            raise limits.too_long(place)
    return "\n\n".join(kept)


def _events(archive: zipfile.ZipFile, name: str, place: str) -> Iterator[tuple[str, Element]]:
    from defusedxml.ElementTree import iterparse

    # zipfile gives no more than the stated size, so an archive gains nothing by understating it.
    if archive.getinfo(name).file_size > limits.MOST_BYTES:
        raise limits.too_big(place)
    depth = 0
    with archive.open(name) as stream:
        for event, element in iterparse(stream, ("start", "end")):
            if (depth := depth + (1 if event == "start" else -1)) > limits.DEEPEST:
                raise limits.too_deep(place)
            yield event, element
