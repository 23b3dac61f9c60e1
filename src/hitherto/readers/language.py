"""Refuse text that is plainly not English. A doubtful case, such as a list of names, is let through."""

import re
from functools import cache
from typing import Any

from hitherto.model.errors import HithertoError
from hitherto.model.everyday_words import is_everyday

_WORD = re.compile(r"[^\W\d_]+")
_SAMPLE = 5_000
_GRAMMAR = re.compile(
    "the|and|that|with|from|were|said|been|its|she|they|his|their|them|who|which|this|there|after|when|while"
    "|would|into|about|than|what|could|you"
)
"""No other language has these as common words."""
_PLAIN_SHARE, _PARTS = 0.085, 4
_SHORT, _EVERYDAY_SHARE = 3, 0.75
_FEWEST_BYTES = 25
_LEAST_CHANCE = 0.001
_ENGLISH = ("en", "pcm")
"""The model often takes a headline for Nigerian Pidgin."""


def require_english(text: str, place: str) -> None:
    if _plainly_foreign(text[:_SAMPLE]):
        raise HithertoError(
            place, "the text is not in English", "hitherto reads only English: translate it or leave it out."
        )


def _plainly_foreign(text: str) -> bool:
    # Capitalised words may be names, which say nothing of the language.
    words = [word for word in _WORD.findall(text) if not word[0].isupper()]
    common = " ".join(dict.fromkeys(words))
    if len(common.encode()) < _FEWEST_BYTES or _plainly_english(words) or _has_english_words(words):
        return False
    chances = dict(_identifier().rank(common))
    return all(chances.get(language, 0) < _LEAST_CHANCE for language in _ENGLISH)


def _plainly_english(words: list[str]) -> bool:
    """English grammar fills it from end to end. Such text is spared the model, which takes 100 MB."""
    found = {at: word for at, word in enumerate(words) if _GRAMMAR.fullmatch(word)}
    share = len("".join(found.values())) / len("".join(words).encode())
    return share >= _PLAIN_SHARE and len({at * _PARTS // len(words) for at in found}) == _PARTS


def _has_english_words(words: list[str]) -> bool:
    """A terse report may lack the grammar. Short words are left out, since languages share so many."""
    longer = [word for word in words if len(word) > _SHORT]
    known = sum(len(word) for word in longer if is_everyday(word))
    return known > _EVERYDAY_SHARE * len("".join(longer).encode())


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    try:
        return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    except OSError as error:
        cause = f"the model that tells English cannot be unpacked there ({error.strerror})"
        raise HithertoError("the temporary folder", cause, "Free some space, or set TMPDIR.") from None
