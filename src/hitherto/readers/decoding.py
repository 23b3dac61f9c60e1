"""Bytes to text, whichever way a person or Windows saved it."""

import math
import re
from dataclasses import dataclass

from hitherto.model.errors import HithertoError

_UNICODE = ["utf_8", "utf_16", "utf_32"]
"""The library tries the last two only after their mark."""
_WIDE = ["utf_16", "utf_32", "utf_16_le", "utf_16_be"]
"""Offered only for text that is full of zeros: the library takes a short "Café" for unmarked UTF-16."""
_IF_DECLARED = {"iso8859_2", "iso8859_15", "cp1250", "mac_roman"}
"""English in these cannot be told from Windows-1252 by its bytes."""
_SHOWN = {"cp1252": "Windows-1252"}
_MOST_CONTROLS = 0.02
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\ufeff]")
_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_LINE_END = re.compile(r"\r\r\n|\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_GARBLED_PUNCTUATION = "â€"


@dataclass(frozen=True, slots=True)
class Decoded:
    text: str
    """With every line ended by a line feed."""
    encoding: str


def decode(data: bytes, place: str, charset: str | None = None) -> Decoded:
    from charset_normalizer import from_bytes
    from charset_normalizer.utils import any_specified_encoding, iana_name

    declared = iana_name(charset, strict=False) if charset else any_specified_encoding(data)
    narrow = [*_UNICODE, declared if declared in _IF_DECLARED else "cp1252"]
    expected = _WIDE if data.count(0) > len(data) / 4 else narrow
    matches = from_bytes(data, cp_isolation=expected, threshold=math.inf, preemptive_behaviour=False)
    # Valid UTF-8 is no accident, however odd its text looks.
    match = next((each for each in matches if each.encoding == "utf_8"), matches.best())
    if match is None or (match.encoding == "cp1252" and _GARBLED_PUNCTUATION in str(match)):
        cause = "this is a binary file, or text in a mixed or unknown encoding"
        raise HithertoError(place, cause, "Give the report as text or HTML, saved as UTF-8.")
    name = _SHOWN.get(match.encoding, match.encoding.upper().replace("_", "-"))
    return Decoded(cleaned(str(match), place), name)


def cleaned(text: str, place: str) -> str:
    """Without control characters, and with every line ended by a line feed."""
    text, controls = _CONTROL.subn("", _COLOUR.sub("", text))
    if controls > max(1, _MOST_CONTROLS * len(text)):
        raise HithertoError(
            place, "this is a binary file of no known format", "Give the report as text or HTML."
        )
    return _LINE_END.sub("\n", text)
