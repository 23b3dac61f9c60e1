"""Names that reporters take down by ear, or from another script: "Lori" and "Laurie"."""

import re
from functools import lru_cache

from jellyfish import damerau_levenshtein_distance

_SAME_SOUNDS = [
    (re.compile(spellings), sound)
    for spellings, sound in (
        ("'", ""),
        ("dzh|dj|zh", "j"),
        ("ph", "f"),
        ("sch", "sh"),
        ("ck|kh|q|ch(?=r)|c(?![eiyh])", "k"),
        ("c(?=[eiy])|z", "s"),
        ("x", "ks"),
        ("au|aw(?![aeiou])", "o"),
        ("ou|oo", "u"),
        ("eigh|ee|ie|e[iy]|y", "i"),
        ("w", "v"),
        (r"(?<=[aeiou])h\Z", ""),
        (r"(.)\1+", r"\1"),
    )
]


def sound_alike(one: str, other: str) -> bool:
    """Both are in plain letters. Vowels count, so that "Tim" and "Tom" stay two names."""
    return _sound(one) == _sound(other)


def sound_near(one: str, other: str) -> bool:
    """Alike, or long and one sound apart: "Yusuf" and "Yousef"."""
    one, other = _sound(one), _sound(other)
    return damerau_levenshtein_distance(one, other) <= (min(len(one), len(other)) > 4)


@lru_cache(maxsize=65_536)
def _sound(word: str) -> str:
    for spellings, sound in _SAME_SOUNDS:
        word = spellings.sub(sound, word)
    return word
