"""The names of bodies and outlets, in a form that can be compared."""

import re
import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from hitherto.model.names import name_parts

_NO_PART = re.compile(r"-(?:TV|FM)$|(?<= Police) (?:Department|Dept\.?)$|['’]s\b|[.'’]")
_TURNED = re.compile(r"(.*?)\b(department|ministry) (?:of|for) (?:the )?(.+?)(?: affairs)?")
_AMERICAN = re.compile(r"^(?:us|united states) (?=.)")


@lru_cache(maxsize=65_536)
def body_key(name: str) -> str:
    """What all the forms of one name share: "Department of Justice", "U.S. Justice Dept." and "DOJ"."""
    parts = [_data()["spellings"].get(e, e) for e in name_parts(_NO_PART.sub("", name).replace("&", " and "))]
    if len(parts) > 1 and parts[-1] in _listed("endings"):
        parts.pop()
    key = " ".join(parts).removeprefix("the ").removesuffix(" and")
    if turned := _TURNED.fullmatch(key):
        key = f"{turned[1]}{turned[3]} {turned[2]}"
    return _known().get(key) or _known().get(_AMERICAN.sub("", key), key)


def is_one_of_many(name: str) -> bool:
    """Whether another town or country may have a body of the same name: "Fire Department"."""
    key = body_key(name)
    own = [word for word in name.split() if not word.islower()]
    is_common = _listed("common").issuperset(body_key(" ".join(own)).split()) if own else True
    return is_common and key not in _known()


def is_well_known(name: str) -> bool:
    """Whether it is the name of a listed body, and has a word that sets it apart."""
    key = body_key(name)
    return key in _known() and not _listed("common").issuperset(key.split())


def abbreviations(name: str) -> set[str]:
    """The initials that a name of several words may go by, with its small words and without."""
    parts = [each for each in re.split(r"[\s-]+", name) if each[:1].isalpha()]
    forms = ([each for each in parts if each[0].isupper()], parts)
    return {"".join(word[0] for word in each).lower() for each in forms if len(each) > 1}


@cache
def _data() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("bodies.toml").read_text("utf-8"))


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(_data()[name].split())


@cache
def _known() -> dict[str, str]:
    return {form: name for name, others in _data()["known"].items() for form in (name, *others)}
