"""Find names however they are spelt, and blot them out without moving any other character."""

import html
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from urllib.parse import unquote_to_bytes

from hitherto.model.documents import Span

MASK = "█"

# Parts of a name that identify nobody alone. They are masked only along with the rest of it.
_PARTICLES = frozenset(
    {"al", "el", "bin", "ibn", "da", "de", "del", "della", "der", "den", "di", "dos", "du", "la", "van"}
    | {"von", "of", "the", "and", "jr", "sr", "ii", "iii", "mr", "mrs", "ms", "dr"}
)
# Letters that Unicode does not split into a base and an accent, and the marks that pass for an apostrophe.
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "þ": "th", "æ": "ae", "œ": "oe"}
    | dict.fromkeys("’‘ʼʻ`", "'")
)
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa", "đ": "dj"})
_HUMP = "\0"
"""Put before a capital within a word, so that a name is found in "#FreeIdaRoe"."""
_CHARACTER = re.compile(".", re.DOTALL)
_ESCAPE_OR_CHARACTER = re.compile(r"(?i)%[c-f][0-9a-f](?:%[89ab][0-9a-f])+|%[0-9a-f]{2}|&#?\w+;|.", re.DOTALL)
_SHORTEST_RUN_IN = 4
"""A shorter name would be found inside too many other words."""


class Mask:
    """Blots out some names, whole or in part, in any case and with or without accents."""

    def __init__(self, names: Iterable[str]) -> None:
        spellings = {
            tuple(parts)
            for name in names
            for spelt in (name, unicodedata.normalize("NFC", name.lower()).translate(_SPELT_OUT))
            if (parts := _parts(spelt))
        }
        self._patterns = [re.compile(each) for each in {p for parts in spellings for p in _patterns(parts)}]
        self._run_ins = {
            part.replace("'", "") for parts in spellings for part in parts if len(part) >= _SHORTEST_RUN_IN
        }
        self._masked: dict[str, str] = {}

    def __call__(self, text: str) -> str:
        if text not in self._masked:
            characters = list(text)
            for start, end in self._spans(text):
                characters[start:end] = (each if each == "\n" else MASK for each in text[start:end])
            self._masked[text] = "".join(characters)
        return self._masked[text]

    def is_given_away_by(self, address: str) -> bool:
        """Stricter than for prose, since an address runs its words together."""
        letters = _folded(address, _ESCAPE_OR_CHARACTER)[0].replace(_HUMP, "").replace("'", "")
        return self(address) != address or any(part in letters for part in self._run_ins)

    def _spans(self, text: str) -> Iterator[Span]:
        # Also as it stands, because "50%Dean" only looks like an escape.
        for units in (_CHARACTER, _ESCAPE_OR_CHARACTER)[: 1 + ("%" in text or "&" in text)]:
            folded, places = _folded(text, units)
            for pattern in self._patterns:
                for found in pattern.finditer(folded):
                    yield places[found.start()][0], places[found.end() - 1][1]


def _parts(name: str) -> list[str]:
    plain = re.sub(r"'s$", "", "".join(map(_plain, name.strip())))
    return re.findall(r"[^\W_]+(?:'[^\W_]+)*", plain)


def _patterns(parts: tuple[str, ...]) -> Iterator[str]:
    yield _alone(r"[\W_]{0,4}".join(map(_letters, parts)), parts[-1])
    telling = [part for part in parts if len(part) > 1 and part not in _PARTICLES]
    if len(parts) > 1:  # An initial and a surname, as in an email address or a handle.
        handle = _letters(parts[0][0] + parts[-1])
        yield rf"(?<=[@/]){handle}(?![a-z])|(?<![a-z]){handle}(?=\d*@)"
    for part in telling:
        yield _alone(_letters(part), part)
    if len(parts) > 1:  # Run together, as in a hashtag or a user name.
        for joined in ("".join(parts), parts[0] + parts[-1], parts[-1] + parts[0]):
            if len(joined) > _SHORTEST_RUN_IN + 1:
                yield _letters(joined)


def _letters(part: str) -> str:
    """A slug drops an apostrophe, or makes a hyphen of it."""
    return r"[\W_]{0,2}".join(f"{_HUMP}?".join(map(re.escape, piece)) for piece in part.split("'"))


def _alone(pattern: str, last: str) -> str:
    """As a word, or in the plural, which is also how a slug writes a possessive."""
    plural = "" if len(last) < 3 else "(?:e?s)?" if last.endswith("s") else "s?"
    return f"(?<![a-z]){pattern}{plural}(?![a-z])"


def _folded(text: str, units: re.Pattern[str]) -> tuple[str, list[Span]]:
    """Plain lower-case letters, and for each the stretch of the text that it stands for."""
    pieces: list[str] = []
    places: list[Span] = []
    previous = ""
    for unit in units.finditer(text):
        character = _unescaped(unit[0])
        piece = _HUMP * (previous.islower() and character.isupper()) + _plain(character)
        if piece:
            pieces.append(piece)
            places += [unit.span()] * len(piece)
            previous = character
        elif places:  # An accent goes with its letter.
            places[-1] = (places[-1][0], unit.end())
    return "".join(pieces), places


def _unescaped(unit: str) -> str:
    if len(unit) == 1:
        return unit
    if unit.startswith("&"):
        return html.unescape(unit)
    try:
        return unquote_to_bytes(unit).decode()
    except UnicodeDecodeError:
        return unquote_to_bytes(unit).decode("latin-1")


@cache
def _plain(characters: str) -> str:
    letters = unicodedata.normalize("NFKD", characters).casefold().translate(_PLAIN)
    return "".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Cf"))
