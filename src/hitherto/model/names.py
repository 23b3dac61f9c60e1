"""Names in a form that can be compared."""

import re
import tomllib
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files

from jellyfish import damerau_levenshtein_distance

GENERATIONS = ("jr", "sr", "ii", "iii")
_LIKE_VOWELS = str.maketrans("eo", "au")
_NO_OFFICES = ("Dr", "Sir", "Dame", "Democrat", "Republican")


@lru_cache(maxsize=65_536)
def name_words(name: str) -> tuple[str, ...]:
    """The words of a name, in lower case and without accents."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
    return tuple(re.findall(r"\w+(?:['-]\w+)*", plain)) or (plain,)


def full_given_names(given: str) -> tuple[str, ...]:
    """The names that a given name in lower case may stand for, the likeliest first: "david", for "dave"."""
    return _full_names_by_form().get(given, (given,))


def is_given_name(word: str) -> bool:
    """Whether a word in lower case is among the commonest given names."""
    return word in _given_names() or word in _full_names_by_form()


def is_same_person(one: str, other: str) -> bool:
    """Whether two full names are one, but for a middle name, a familiar form or a slip of spelling."""
    (first, *_, last), (their_first, *_, their_last) = (2 * name_words(each) for each in (one, other))
    is_same_given = not {first, *full_given_names(first)}.isdisjoint(
        (their_first, *full_given_names(their_first))
    )
    return _is_a_slip(last, their_last) and (is_same_given or _is_a_slip(first, their_first))


def is_spelt_alike(one: str, other: str) -> bool:
    """Whether two words of names differ only as outlets' spellings do: "yousseff" and "youssuf"."""
    if one == other or min(len(one), len(other)) < 7 or one.endswith("a") != other.endswith("a"):
        return one == other
    consonants = {re.sub(r"[aeiouyh]|(.)(?=\1)", "", each) for each in (one, other)}
    return len(consonants) == 1 and one[0] == other[0] and damerau_levenshtein_distance(one, other) <= 2


def spelling_key(word: str) -> str:
    """A surname with the endings that are only two ways to put one into Latin letters made the same."""
    return re.sub(r"(?<=sk)(?:iy|yy|yi|ii|ij|y)$", "y", word)


def transliteration_key(name: str) -> str:
    """What the ways to put one name into Latin letters share: "Sherif el-Tessany" and "Sharif al-Tesani"."""

    def folded(part: str) -> str:
        part = re.sub(r"ee|[iy]+", "i", re.sub(r"o[ou]", "u", part.replace("'", "").replace("q", "k")))
        part = re.sub(r"(.)\1|(?<=[ae])h$", r"\1", part)
        # A vowel is all that parts many short names, and a last one often marks the sex.
        is_loose = len(part) > 4 or part == "el"
        return part[:-1].translate(_LIKE_VOWELS) + part[-1] if is_loose else part

    return " ".join(map(folded, name_parts(name)))


def name_parts(name: str) -> tuple[str, ...]:
    """Its `name_words`, cut at hyphens too, which outlets put in and leave out."""
    return tuple(part for word in name_words(name) for part in word.split("-") if part) or (name,)


def telling_role(roles: Sequence[str]) -> str | None:
    """The role that says best who somebody is: a title before a description, and else the first."""

    def worth(role: str) -> tuple[bool, bool]:
        last = role.split()[-1].rstrip(".") or role
        is_a_title = last[0].isupper() and last not in _NO_OFFICES
        return is_a_title, " " in role

    return max(roles, key=worth, default=None)


def _is_a_slip(word: str, name: str) -> bool:
    return word == name or (
        len(name) > 4 and word[0] == name[0] and damerau_levenshtein_distance(word, name) <= 1
    )


@cache
def _given_names() -> dict[str, str]:
    return tomllib.loads(files(__package__).joinpath("given_names.toml").read_text("utf-8"))


@cache
def _full_names_by_form() -> dict[str, tuple[str, ...]]:
    found: dict[str, tuple[str, ...]] = {}
    for full, forms in _given_names().items():
        for form in forms.split():
            found[form] = (*found.get(form, ()), full)
    return found


UNNAMED = "a speaker not named here"
"""The name of a source that is only a pronoun."""
