"""Which person each name in a sentence stands for. A mask hides the name, but not whose it is."""

import re
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from hitherto.model.documents import Span

NOBODY = ""
"""For a shared name that is known as a form of nobody's."""
_WORD = re.compile(r"\w+")


@dataclass(frozen=True, slots=True)
class Naming:
    person: str
    span: Span
    is_a_namesake: bool = False
    """True if it may be somebody for whom no mask is meant. It may be masked all the same, to be safe."""


class NameFinder:
    """Finds people by the forms of their names, which are given by each person's id."""

    def __init__(self, forms: Mapping[str, Iterable[str]]) -> None:
        self._by_first_word: dict[str, dict[tuple[str, ...], list[str]]] = {}
        for person, names in forms.items():
            for words in dict.fromkeys(map(_words_of, names)):
                if words:
                    self._by_first_word.setdefault(words[0], {}).setdefault(words, []).append(person)
        self._in_full = {person for person, names in forms.items() if any(" " in each for each in names)}

    def __call__(self, text: str, sentence: Span, linked: Container[str]) -> tuple[Naming, ...]:
        """The longest name wins. One that several share is of those whom the reading `linked`, if any."""
        words, found, at = list(_WORD.finditer(text, *sentence)), list[Naming](), 0
        while at < len(words):
            forms = self._by_first_word.get(words[at][0], {})
            form = max((each for each in forms if _is_written(each, words, at)), key=len, default=None)
            if form:
                span = words[at].start(), words[at + len(form) - 1].end()
                people = [each for each in forms[form] if each in self._in_full] or forms[form]
                found += (Naming(each, span) for each in [e for e in people if e in linked] or people)
            at += len(form) if form else 1
        return tuple(found)


@lru_cache(maxsize=65_536)
def _words_of(name: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(name))


def _is_written(form: tuple[str, ...], words: list[re.Match[str]], at: int) -> bool:
    own = words[at : at + len(form)]
    is_the_same = tuple(each[0] for each in own) == form
    return is_the_same and not re.search(r"[,;:]", own[0].string[own[0].start() : own[-1].end()])
