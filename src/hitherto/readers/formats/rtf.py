"""Rich Text Format. The library reads deleted, struck and hidden text too, so that is first taken out."""

import re
from collections.abc import Iterator

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.decoding import decode
from hitherto.readers.formats.superscripts import DROP, LEAST_LIFT, LIFT, LOWER, RAISE
from hitherto.readers.formats.typed_document import reports_in
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw

NAME = "RTF"

_OPENING = re.compile(rb"(?:\xef\xbb\xbf)?\s*\{\\rtf")
_TOKEN = re.compile(r"\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|(?:\\'[0-9a-fA-F]{2}|[^\\{}])++|\\.?|[{}]", re.DOTALL)
_SWITCHES = {"deleted", "mvfrom", "v", "strike", "striked", "super"}
_RAISING = {"super": (RAISE, LOWER), "up": (LIFT, DROP)}
_USUAL_LIFT = 6
_UNREAD = {"v": "hidden text", "strike": "struck-through text", "striked": "struck-through text"}
_GONE = {"deleted", "mvfrom", "v"}
"""These take a paragraph's end away too."""
_ASIDES = {"footnote": "footnotes", "annotation": "comments", "shptxt": "text boxes"}
_ESCAPED_LINE_ENDS = {"\\\n", "\\\r"}
_PARAGRAPH_ENDS = {"par", "sect", "page"}
_CELL_ENDS = {"cell", "nestcell", "row"}
_SETTINGS = {"ansicpg", "deff", "f", "uc"}
_SKIPPED, _FONTS = "skipped", "fonttbl"
_CODE_PAGES = {"mac": "mac_roman", "pc": "cp437", "pca": "cp850"}
_CHARACTER_SET = re.compile(rb"\\rtf\d?\\(mac|pca?)\b")
_SAVE_AS = "Open it in a word processor, and save it as .docx."


def recognises(raw: Raw) -> bool:
    return bool(_OPENING.match(raw.head))


def read(raw: Raw) -> Iterator[ParsedReport | HithertoError]:
    from striprtf.striprtf import rtf_to_text

    if raw.data.count(b"\\") + raw.data.count(b"{") > limits.MOST_RTF_CODES:
        cause = f"it is over the limit of {limits.MOST_RTF_CODES:,} formatting codes for an RTF file"
        raise HithertoError(raw.place, cause, _SAVE_AS)
    left_out: set[str] = set()
    # One character to a byte, because the length of embedded data is given in bytes.
    shown = "".join(_shown(raw.data.decode("latin-1"), raw.place, left_out)).encode("latin-1")
    declared = _CHARACTER_SET.search(raw.head)
    encoding = _CODE_PAGES[declared[1].decode()] if declared else "cp1252"
    try:
        text = rtf_to_text(decode(shown, raw.place).text, encoding, "replace")  # type: ignore[no-untyped-call]
    except (LookupError, ValueError, TypeError, OverflowError):
        raise HithertoError(raw.place, "this RTF file is damaged", _SAVE_AS) from None
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    text = text.replace("\t", " ").replace("\u2011", "-").replace("\u2028", "\n").replace("\xad", "")
    paragraphs = map(str.strip, text.split("\n\n"))
    return reports_in("\n\n".join(paragraphs), raw, NAME, sorted(left_out))


def _shown(source: str, place: str, left_out: set[str]) -> Iterator[str]:
    """The same document with only its fonts' encodings and the text that is read."""
    from striprtf.striprtf import destinations, specialchars

    states: list[frozenset[str]] = [frozenset()]
    length = 0
    for token, word, number in _tokens(source):
        state = states[-1]
        if token in "{}":
            if _SKIPPED not in state or (token == "}" and _SKIPPED not in states[-2]):
                yield token
            states[-1:] = [state, state] if token == "{" else []
            if len(states) > limits.DEEPEST:
                raise limits.too_deep(place)
            if len(states) == 1:
                return
        elif word in _ASIDES or _SKIPPED in state:
            left_out.update([_ASIDES[word]] if word in _ASIDES else [])
            states[-1] |= {_SKIPPED}
        elif word == _FONTS or _FONTS in state:
            # A line for each font: the library's search takes time in line with the square of a line.
            states[-1] |= {_FONTS}
            yield {_FONTS: token, "f": f"\n{token}", "fcharset": f"\\fcharset{number or 0} font;"}.get(
                word, ""
            )
        elif word in destinations or token == "\\*":
            states[-1] |= {_SKIPPED}
        elif word in _SWITCHES:
            states[-1] = state - {word} if number == "0" else state | {word}
        elif word in {"up", "dn"}:
            is_lifted = word == "up" and int(number or _USUAL_LIFT) >= LEAST_LIFT
            states[-1] = state | {"up"} if is_lifted else state - {"up"}
        elif word in {"plain", "nosupersub", "sub"}:
            states[-1] = frozenset() if word == "plain" else state - {"super"}
        elif word in _SETTINGS:
            yield f"\\{word}{number} "
        elif word in _CELL_ENDS or word in _PARAGRAPH_ENDS or token in _ESCAPED_LINE_ENDS:
            yield " " if state & _GONE and word not in _CELL_ENDS else "\\par \\par "
        elif word and word != "u" and word not in specialchars:
            continue
        elif state - _RAISING.keys():
            left_out.update(_UNREAD[name] for name in state & _UNREAD.keys() if token.strip())
        else:
            if (
                length := length + (1 if word else len(token) - 3 * token.count("\\'"))
            ) > limits.MOST_CHARACTERS:
                raise limits.too_long(place)
            token = f"\\{word}{number} " if word else token
            is_raised = (
                state and not word and not token.startswith(("\\", "?"))
            )  # Not a character's stand-in.
            opening, closing = _RAISING["super" if "super" in state else "up"]
            yield f"{_character(opening)}{token}{_character(closing)}" if is_raised else token
    raise HithertoError(place, "this RTF file is cut short", "Save or download it again.")


def _tokens(source: str) -> Iterator[tuple[str, str, str]]:
    """Each brace, run of text or control, with a control's word and number."""
    position = source.index("{")
    while found := _TOKEN.match(source, position):
        position = found.end() + (max(0, int(found[2] or 0)) if found[1] == "bin" else 0)
        token = found[0]
        if token in _ESCAPED_LINE_ENDS or (token := token.replace("\r", "").replace("\n", "")):
            yield token, found[1] or "", found[2] or ""


def _character(character: str) -> str:
    return f"{{\\uc0\\u{ord(character)} }}"
