"""Where a text calls somebody by their initials: "I.M.", "Ilse M.", "Ms M" or "the initials IM"."""

import re
from collections.abc import Iterator, Set

from hitherto.model.documents import Span
from hitherto.model.everyday_words import is_everyday
from hitherto.query.publishing.identities import PARTICLES, Identity
from hitherto.query.publishing.spellings import plain_words

_CAPITAL = r"[A-ZÀ-ÖØ-ÞĀ-Ž]"
_DOTTED = re.compile(rf"(?<![\w.]){_CAPITAL}(?:\.[ -]?{_CAPITAL}(?!\w))+")
_INTRODUCED = re.compile(
    rf"\b(?:initials,?|(?:identified|named|referred to)(?: \w+){{0,3}} as) [\"“‘']?({_CAPITAL}{{2,4}})\b"
)
_AFTER_A_WORD = re.compile(rf"\b([^\W\d_]+)\.? (?=({_CAPITAL})(?![\w-]|\.\w|['’](?!s\b)\w)(\.?))")
_NEXT_WORD = re.compile(r"\.? ([^\W\d_a-z][^\W\d_]+)")
_TITLES = frozenset({"mr", "mrs", "ms", "miss", "dr"})
_ABBREVIATIONS = re.compile(r"a[dmp]|bc|dc|eu|la|mp|n[cdhjmy]|pm|ri|s[cd]|u(?:ae|k|n|sa?)")
"""To mask one of these would spoil the text, and spell the initials out for whoever reads it."""


class Initials:
    """Those of one person. Before another surname they are that person's."""

    def __init__(self, own: Identity) -> None:
        self._given = own.given - own.doubtful | own.attested
        self._of_family = {each[0] for each in own.family - own.doubtful}
        names = [[word[0] for word in name if word not in PARTICLES] for name in own.full_names]
        forms = {"".join(form) for each in names for form in (each, each[:1] + each[-1:])}
        self._forms = {each for each in forms if len(each) > 1}
        self._telling = {each for each in self._forms if not _ABBREVIATIONS.fullmatch(each)}

    def spans(self, text: str) -> Iterator[Span]:
        for found in _DOTTED.finditer(text):
            if _is_among(found[0], self._telling) and not _opens_a_name(text, found.end()):
                yield found.span()
        for found in _INTRODUCED.finditer(text):
            if _is_among(found[1], self._forms):
                yield found.span(1)
        for found in _AFTER_A_WORD.finditer(text):
            is_theirs = found[1][0].isupper() and (
                _is_among(found[1], _TITLES) or _is_among(found[1], self._given)
            )
            is_a_word = found[2] in "AI" and not found[3]
            if (
                is_theirs
                and not is_a_word
                and _is_among(found[2], self._of_family)
                and not _opens_a_name(text, found.end(2))
            ):
                yield found.span(2)


def _is_among(written: str, wanted: Set[str]) -> bool:
    return "".join(plain_words(written)) in wanted


def _opens_a_name(text: str, end: int) -> bool:
    """An everyday word after the full stop opens the next sentence."""
    word = _NEXT_WORD.match(text, end)
    return word is not None and len(word[1]) > 2 and not is_everyday(word[1].lower())
