"""Who a pronoun or a description stands for. Where it could be either of two, it stands for nobody."""

from dataclasses import dataclass, replace
from enum import IntEnum

from hitherto.extract.cues.lexicon import words
from hitherto.model.findings import Speaker

REACH = 8
"""How many of the reporter's sentences back a pronoun or a description may point."""
_NEAR = 2
"""The same, for words that fit almost anybody: "they", "the Ohio Republican"."""
_SEXES = {"he": "male", "him": "male", "she": "female", "her": "female"}
_NATIONALITY_ENDINGS = ("an", "ese", "ish", "ch", "i", "u.s.", "us")


class Salience(IntEnum):
    MENTIONED = 0
    IN_VIEW = 1
    """A subject without a name, or a speaker within another's words."""
    SUBJECT = 2
    SPEAKER = 3


@dataclass(frozen=True)
class Party:
    """Somebody that a later pronoun or description could stand for."""

    speaker: Speaker
    titles: tuple[str, ...]
    """What the words call them, in lower case: "former ohio governor"."""
    is_person: bool
    is_plural: bool = False
    is_outlet: bool = False
    is_place: bool = False
    sex: str | None = None
    position: int = 0
    salience: Salience = Salience.MENTIONED

    @property
    def is_named(self) -> bool:
        return self.speaker.mention is not None

    @property
    def key(self) -> str:
        """The same for each mention of one party."""
        name = self.speaker.description
        return name.rsplit(maxsplit=1)[-1] if self.is_person and self.is_named else name.lower()


class Antecedents:
    """The parties of one update, as far as it has been read."""

    def __init__(self) -> None:
        self._position = 0
        self._recent: list[Party] = []
        self._people: dict[str, Party] = {}
        self._holders: dict[str, dict[str, tuple[Party, str]]] = {}
        self._sexes: dict[str, str] = {}
        self._outlet: Party | None = None

    def advance(self) -> None:
        self._position += 1
        self._recent = [each for each in self._recent if self._position - each.position <= REACH]

    def add(self, party: Party, salience: Salience) -> None:
        party = replace(party, position=self._position, salience=salience)
        self._recent.append(party)
        if party.is_outlet and party.is_named:
            self._outlet = party
        if party.is_person and party.is_named:
            self._people[party.key] = party
            if party.sex:
                self._sexes[party.key] = self._sexes[party.speaker.description] = party.sex
        if party.is_person and (party.is_named or salience is Salience.SPEAKER):
            for title in party.titles:
                for noun in _nouns(title):
                    self._holders.setdefault(noun, {})[party.key] = party, title

    def surnamed(self, word: str) -> Party | None:
        return self._people.get(word)

    def is_held(self, noun: str) -> bool:
        return noun in self._holders

    def for_pronoun(self, pronoun: str, *, is_speaking: bool) -> Party | None:
        """Only a pronoun that speaks, and is in nobody else's words, is sure enough to settle a sex."""
        if pronoun not in _SEXES:
            return self._for_things(is_plural=pronoun == "they")
        sex = _SEXES[pronoun]
        fitting = [
            each
            for each in self._recent
            if each.is_person and (each.sex or self._sexes.get(each.speaker.description, sex)) == sex
        ]
        women = [
            each for each in self._near() if sex == "female" == self._sexes.get(each.key) and each in fitting
        ]
        found = _likeliest(fitting if is_speaking else women or fitting)
        if found and found.salience is Salience.MENTIONED:
            rivals = {each.key for each in fitting if each.position == found.position}
            return found if len(rivals) == 1 else None
        if found and is_speaking and found.salience is Salience.SPEAKER:
            self._sexes[found.key] = self._sexes[found.speaker.description] = sex
        return found

    def _for_things(self, *, is_plural: bool) -> Party | None:
        """A place is "it" only if it has spoken, or is this sentence's subject."""
        near = [each for each in self._near() if each.salience and not each.is_person]
        found = _likeliest([each for each in near if each.is_plural == is_plural])
        subjects = [each for each in near if each.position == self._position and each.is_plural == is_plural]
        if subjects:
            return subjects[-1]
        return None if found and found.is_place and found.salience < Salience.SPEAKER else found

    def for_person(self, noun: str, modifiers: list[str]) -> Party | None:
        """For "the", any modifiers as written, and a noun for one person."""
        holders = [
            party for party, title in self._holders.get(noun, {}).values() if _fits(title, noun, modifiers)
        ]
        voices = [each for each in self._near() if each.is_person and each.salience >= Salience.SUBJECT]
        last = voices[-1] if voices else None
        if len(holders) == 1 and (holders[0].is_named or not modifiers):
            return holders[0]
        if noun in words("heads_of_state"):
            return holders[0] if holders and last and last.key == holders[0].key else None
        if last and (last.key in {each.key for each in holders}) and (last.is_named or not modifiers):
            return last
        if last and not holders and noun in words("epithets" if last.is_named else "informants"):
            return last if last.is_named or not modifiers else None
        return None

    def for_body(self, noun: str) -> Party | None:
        """For "the" and a noun for a body or a document."""
        single = [each for each in self._recent if each.salience and not each.is_plural]
        called = [each for each in single if not each.is_person and noun in " ".join(each.titles).split()]
        fitting = [each for each in single if _could_be_called(each, noun)]
        bodies = {each.key.removeprefix("the ").split()[0] for each in fitting if each.is_named}
        if not called and noun in words("any_body") and len(bodies) > 1:
            return None
        found = _likeliest(called) or _likeliest(fitting)
        if found and not called and not found.is_outlet and found.salience < Salience.SPEAKER:
            return None  # It may be this body, or the one that spoke before it.
        return found or (
            self._outlet if noun in ("paper", "newspaper", "outlet", "story", "article") else None
        )

    def _near(self) -> list[Party]:
        return [each for each in self._recent if self._position - each.position <= _NEAR]


def _likeliest(parties: list[Party]) -> Party | None:
    return max(reversed(parties), key=lambda each: each.position + each.salience * 0.7, default=None)


def _nouns(title: str) -> set[str]:
    """The offices in "chairman and chief executive of the mill"."""
    for joint in (" of ", " for ", " at ", " to ", " in ", " on ", " from ", " with "):
        title = title.partition(joint)[0]
    nouns = {part.split()[-1] for part in title.split(" and ") if part.strip()}
    short = {"sen.": "senator", "gov.": "governor", "rep.": "representative", "gen.": "general"}
    return {short.get(noun, noun) for noun in nouns}


def _fits(title: str, noun: str, modifiers: list[str]) -> bool:
    """Whether the holder of a title may be called "the", these modifiers and the noun."""
    held = set(title.replace("-", " ").split()) - words("parties")
    called = {each.lower() for each in modifiers} - words("parties")
    if held & words("other_offices") != called & words("other_offices"):
        return False
    where = {each for each in held - words("other_offices") if noun not in _nouns(each)}
    if where and any(each[0].isupper() and each.lower() in called - held for each in modifiers):
        return False
    is_of_a_state = all(each.endswith(_NATIONALITY_ENDINGS) for each in where)
    return noun not in words("heads_of_state") or is_of_a_state or bool(called & where)


def _could_be_called(party: Party, noun: str) -> bool:
    """Whether "the agency" and its like can stand for somebody whose name does not have that word."""
    if noun in ("statement", "release"):
        return party.salience is Salience.SPEAKER and not party.is_outlet
    if party.is_person or party.is_place or not party.is_named:
        return False
    if party.is_outlet:
        return noun in words("relay_nouns")
    is_official = not words("official_bodies").isdisjoint(" ".join(party.titles).split())
    return party.salience >= Salience.SUBJECT and noun in (("agency",) if is_official else words("any_body"))
