"""Refuse text that is plainly not English. A doubtful case, such as a list of names, is let through."""

import re

from hitherto.model.errors import HithertoError
from hitherto.readers.cues import table

_ENGLISH = frozenset(table("languages")["english"].split())
_OTHERS = [frozenset(words.split()) for words in table("languages")["others"].values()]
_WORD = re.compile(r"[^\W\d_]+")
_LATIN = re.compile(r"[A-Za-z\u00c0-\u024f\u1e00-\u1eff]")
_SAMPLE = 50_000
_ENGLISH_SHARE = 0.08
"""About a quarter of English prose is in the list; other languages share a few of its words by chance."""
_FOREIGN_WORDS = 3
_WORDS_OF_PROSE = 60


def require_english(text: str, place: str) -> None:
    if _plainly_foreign(_WORD.findall(text[:_SAMPLE])):
        raise HithertoError(
            place, "the text is not in English", "hitherto reads only English: translate it or leave it out."
        )


def _plainly_foreign(words: list[str]) -> bool:
    english = sum(word.lower() in _ENGLISH for word in words)
    letters = "".join(words)
    if len(_LATIN.findall(letters)) < len(letters) / 2:
        return english <= _ENGLISH_SHARE * len(words)
    # Capitalised words may be names, which say nothing of the language.
    common = [word for word in words if word.islower()]
    for language in _OTHERS:
        foreign = [word for word in common if word in language]
        if len(set(foreign)) >= _FOREIGN_WORDS and len(foreign) > 2 * english:
            return True
    return len(set(common)) >= _WORDS_OF_PROSE and english < _ENGLISH_SHARE / 2 * len(common)
