"""Bytes to text, whichever way a person or Windows saved it."""

import re
from dataclasses import dataclass

from hitherto.model.errors import HithertoError

_SHOWN = {"utf-16": "UTF-16", "sloppy-windows-1252": "Windows-1252", "macroman": "Mac Roman"}
_IF_DECLARED = {"iso8859_2", "iso8859_15", "cp1250", "mac_roman"}
"""English in these cannot be told from Windows-1252 by its bytes."""
_STRAY = re.compile("[\udc80-\udcff]")
_UTF_8_LETTER = re.compile("[^\x00-\x7f\u0240-\u027f\udc80-\udcff]")
"""Not those that "É" makes by chance with a Windows quotation mark or dash."""
_MOST_CONTROLS = 0.02
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\ufeff]")
_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_LINE_END = re.compile(r"\r\r\n|\r\n|[\r\x0b\x0c\x85\u2028\u2029]")


@dataclass(frozen=True, slots=True)
class Decoded:
    text: str
    """With every line ended by a line feed."""
    encoding: str


def decode(data: bytes, place: str, charset: str | None = None) -> Decoded:
    decoded = glimpse(data, place, charset)
    if decoded.encoding in {"Windows-1252", "Mac Roman"}:
        _refuse_mixture(data, place)
    return decoded


def glimpse(data: bytes, place: str, charset: str | None = None) -> Decoded:
    """Good enough to tell a format by, so that a stray byte in one row does not stop the others."""
    from ftfy import guess_bytes

    try:
        text, encoding = guess_bytes(data)
        if encoding.startswith("utf"):
            return Decoded(cleaned(text, place), _SHOWN.get(encoding, "UTF-8"))
        if (declared := _declared(data, charset)) in _IF_DECLARED:
            return Decoded(cleaned(data.decode(declared), place), declared.upper().replace("_", "-"))
    except UnicodeDecodeError as error:
        cause = f"it is not all in the encoding that it states, {error.encoding}"
        raise HithertoError(place, cause, "Save it again as UTF-8.") from None
    return Decoded(cleaned(text, place), _SHOWN[encoding])


def _declared(data: bytes, charset: str | None) -> str:
    from charset_normalizer.utils import any_specified_encoding, iana_name

    return iana_name(charset, strict=False) if charset else any_specified_encoding(data) or ""


def _refuse_mixture(data: bytes, place: str) -> None:
    """Read as Windows-1252, UTF-8 with one stray byte would have every other accent garbled."""
    text = _LINE_END.sub("\n", data.decode("utf-8", "surrogateescape"))
    if _UTF_8_LETTER.search(text) and (stray := _STRAY.search(text)):
        line = text.count("\n", 0, stray.start()) + 1
        words = " ".join(_STRAY.sub("?", text[max(0, stray.start() - 20) : stray.end() + 20]).split())
        where = f"line {line}" if "\n" in text.strip() else "it"
        cause = f'{where} has a character in another encoding than the rest, which is UTF-8: "{words}"'
        raise HithertoError(place, cause, 'Retype the character shown as "?", and save the file as UTF-8.')


def cleaned(text: str, place: str) -> str:
    """Without control characters, and with every line ended by a line feed."""
    text, controls = _CONTROL.subn("", _COLOUR.sub("", text))
    if controls > max(1, _MOST_CONTROLS * len(text)):
        raise HithertoError(
            place,
            "this is a binary file of no known format, or text in an encoding that is not read",
            "Give the report as text or HTML, saved as UTF-8.",
        )
    return _LINE_END.sub("\n", text)
