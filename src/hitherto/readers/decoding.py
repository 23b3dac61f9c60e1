"""Bytes to text, whichever way a person or Windows saved it."""

import codecs
import re
from dataclasses import dataclass

from hitherto.model.errors import HithertoError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 4096
_MOST_CONTROLS = 0.02
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\ufeff]")
_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_LINE_END = re.compile(r"\r\r\n|\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_DECLARED = re.compile(
    rb"""<(?:meta[^<>]{0,200}?charset|\?xml[^<>]{0,100}?encoding) *= *["']?([\w:.-]{2,30})""", re.I
)
_STRAY = re.compile("[\udc80-\udcff]")
_WINDOWS_1252 = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)}


@dataclass(frozen=True, slots=True)
class Decoded:
    text: str
    """With every line ended by a line feed."""
    encoding: str


def decode(data: bytes, place: str, charset: str | None = None) -> Decoded:
    text, encoding = _decode(data, charset)
    text, controls = _CONTROL.subn("", _COLOUR.sub("", text))
    if controls > max(1, _MOST_CONTROLS * len(text)):
        raise HithertoError(
            place, "this is a binary file of no known format", "Give the report as text or HTML."
        )
    return Decoded(_LINE_END.sub("\n", text), encoding)


def _decode(data: bytes, charset: str | None) -> tuple[str, str]:
    if encoding := wide_encoding(data):
        return data.decode(encoding, "replace"), encoding.upper()
    text = data.decode("utf-8-sig", "surrogateescape")
    # Declarations are often stale after a page is saved, so valid UTF-8 is believed before them.
    if not _STRAY.search(text):
        return text, "UTF-8"
    if declared := _other_script(data, charset):
        return data.decode(declared, "replace"), declared.upper()
    has_utf8 = re.search("[\x80-\udc7f\udd00-\U0010ffff]", text)
    # Byte by byte, so that one stray byte does not garble the rest of a UTF-8 file.
    return text.translate(_WINDOWS_1252), "UTF-8 with stray bytes" if has_utf8 else "Windows-1252"


def _other_script(data: bytes, charset: str | None) -> str | None:
    """A declared encoding, unless it is one that is in practice UTF-8 or Windows-1252."""
    found = _DECLARED.search(data[:_SAMPLE])
    try:
        name = codecs.lookup(charset or (found[1].decode() if found else "utf-8")).name
        is_ascii_at_heart = b"<a>".decode(name, "replace") == "<a>"
    except (LookupError, ValueError):
        return None
    is_usual = name.startswith("utf") or "escape" in name or name in ("ascii", "iso8859-1", "cp1252")
    return name if is_ascii_at_heart and not is_usual else None


def wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, English in UTF-16 shows itself by a zero in every other byte.
    even, odd = data[:_SAMPLE:2], data[1:_SAMPLE:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > 0.8 * len(high) and low.count(0) < 0.05 * len(low):
            return encoding
    return None
