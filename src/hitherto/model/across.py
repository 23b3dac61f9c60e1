"""Which sources of different stories are one. In doubt they stay apart."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from hitherto.model.bodies import body_key, is_one_of_many
from hitherto.model.ids import content_id
from hitherto.model.masks import MASK
from hitherto.model.names import GENERATIONS, full_given_names, name_parts, name_words, spelling_key
from hitherto.model.terms import SourceKind

_HEAD_OF_STATE = re.compile(r"(?:(?:former|u\.?s\.?) )*(president|vice president|prime minister|pope)")
_ANY_SUCH_OFFICE = re.compile(r"\b(?:vice president|president|prime minister|pope)\b")

Key = tuple[str, ...]


class StorySource(NamedTuple):
    """A source as one story has it: the `name`, `kind` and `role` of a `SourceRow`."""

    story: str
    name: str
    kind: str
    role: str | None = None
    stories: int = 1
    """A large archive gives each form once, with no `story`, and with how many stories have it."""


class Resolved(NamedTuple):
    id: str
    """Only the sources that are one share it. "Police" has another in each story."""
    name: str
    kind: str
    is_local: bool
    """True if it is somebody else in another story, as "police" is."""


def resolved_across(sources: Iterable[StorySource]) -> dict[StorySource, Resolved]:
    """For each source, who it is in the whole archive. The order in which they are given changes nothing."""
    given = set(sources)
    people = _People(each for each in given if _is_a_full_name(each))
    groups: dict[Key, list[StorySource]] = defaultdict(list)
    for each in given:
        groups[_key(each, people)].append(each)
    resolved: dict[StorySource, Resolved] = {}
    for key, group in groups.items():
        one = Resolved(content_id("source", *key), _name(group), _kind(group), key[0] == "story")
        resolved |= dict.fromkeys(group, one)
    return resolved


class _People:
    """The full names in an archive. A shorter form joins a longer one only if it fits no other."""

    def __init__(self, sources: Iterable[StorySource]) -> None:
        self._givens: dict[str, set[str]] = defaultdict(set)
        self._middles: dict[Key, set[str]] = defaultdict(set)
        self._holders: dict[Key, Counter[Key]] = defaultdict(Counter)
        named = [(each, *_split(each.name)) for each in sources]
        self.names = {each.name for each, *_ in named if each.role}
        for _, given, _, family in named:
            self._givens[family].add(given)
        for _, given, middle, family in named:
            self._middles[self._full(given, family), family] |= {middle} - {""}
        for each, *_, family in named:
            for office in _ANY_SUCH_OFFICE.findall((each.role or "").lower()):
                # The president of a mill is a rival for the name, but never its holder.
                self._holders[office, family][self.key(each.name)] += each.stories * (office == _office(each))

    def key(self, name: str) -> Key:
        given, middle, family = _split(name)
        given = self._full(given, family)
        is_needed = len(self._middles.get((given, family), ())) > 1
        return "person", given, middle * is_needed, family

    def holder(self, source: StorySource) -> Key | None:
        """Who "President Roe" is, if just one Roe has such an office, and more than one story says so."""
        found = self._holders.get((_office(source), spelling_key(name_parts(source.name)[-1])), Counter())
        return next(iter(found)) if len(found) == 1 and found.total() > 1 else None

    def _full(self, given: str, family: str) -> str:
        fuller = self._givens[family].intersection(full_given_names(given))
        return fuller.pop() if len(fuller) == 1 else given


def _key(source: StorySource, people: _People) -> Key:
    own = "story", source.story, source.name.casefold().removeprefix("the ")
    if MASK in source.name or source.kind == SourceKind.UNNAMED:
        return own
    if source.kind == SourceKind.PERSON:
        return people.key(source.name) if _is_a_full_name(source) else people.holder(source) or own
    if source.name in people.names:
        return people.key(source.name)  # One story has taken somebody for a firm.
    return own if is_one_of_many(source.name) else ("body", body_key(source.name))


def _is_a_full_name(source: StorySource) -> bool:
    own = [each for each in name_words(source.name) if each not in GENERATIONS]
    return source.kind == SourceKind.PERSON and len(own) > 1 and MASK not in source.name


def _split(name: str) -> tuple[str, str, str]:
    """The given name, the middle initials, and the surname with any "Jr."."""
    given, *rest = (each.replace("'", "") for each in name_parts(name.replace("’", "'")))
    family = rest[-2:] if rest[-1] in GENERATIONS else rest[-1:]
    return given, "".join(each[0] for each in rest[: -len(family)]), " ".join(map(spelling_key, family))


def _office(source: StorySource) -> str:
    found = _HEAD_OF_STATE.fullmatch((source.role or "").lower())
    return found[1] if found else ""


def _name(group: list[StorySource]) -> str:
    """The form that most stories have. Initials or a surname stand only if there is no more."""
    stories: Counter[str] = Counter()
    for each in group:
        stories[each.name] += each.stories
    return max(stories, key=lambda name: (" " in name, stories[name], len(name), name))


def _kind(group: list[StorySource]) -> str:
    """An outlet or a person is taken for an institution wherever no word marks it."""
    kinds: Counter[str] = Counter()
    for each in group:
        kinds[str(each.kind)] += each.stories
    return max(kinds, key=lambda kind: (kind != SourceKind.INSTITUTION, kinds[kind], kind))
