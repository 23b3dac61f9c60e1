"""Bytes to text, whichever way a person or Windows saved it."""

import codecs
import re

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
_LINE_END = re.compile(r"\r\r\n|\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_WINDOWS_1252 = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)}


def decode(data: bytes, place: str) -> str:
    """The text, with every line ended by a line feed."""
    if encoding := _wide_encoding(data):
        text = data.decode(encoding, "replace")
    else:
        # Byte by byte, so that one stray byte does not garble the rest of a UTF-8 file.
        text = data.decode("utf-8-sig", "surrogateescape").translate(_WINDOWS_1252)
    text, controls = _CONTROL.subn("", text)
    if controls > max(1, _MOST_CONTROLS * len(text)):
        raise HithertoError(place, "this is a binary file, not text", "Give a plain text or Markdown file.")
    return _LINE_END.sub("\n", text)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, English in UTF-16 shows itself by a zero in every other byte.
    even, odd = data[:_SAMPLE:2], data[1:_SAMPLE:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > 0.8 * len(high) and low.count(0) < 0.05 * len(low):
            return encoding
    return None
