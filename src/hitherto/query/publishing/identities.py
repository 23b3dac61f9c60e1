"""Every word by which the reports call one person, and the other people who share one of those words."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from jellyfish import damerau_levenshtein_distance

from hitherto.model.everyday_words import is_everyday
from hitherto.model.ledger import EntityState
from hitherto.model.moment import MONTHS, WEEKDAYS
from hitherto.model.names import full_given_names, is_given_name
from hitherto.model.terms import EntityKind
from hitherto.query.publishing.sounds import sound_alike, sound_near
from hitherto.query.publishing.spellings import plain_words, spelt_out

PARTICLES = frozenset(
    {
        "al",
        "el",
        "bin",
        "ibn",
        "da",
        "de",
        "del",
        "della",
        "der",
        "den",
        "di",
        "dos",
        "du",
        "la",
        "van",
        "von",
    }
)
_NO_NAMES = PARTICLES | {"of", "the", "and", "jr", "sr", "ii", "iii", "mr", "mrs", "ms", "miss", "dr"}
_CALENDAR = frozenset(map(str.lower, (*WEEKDAYS, *MONTHS)))
_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]{2,})*")
_CAPITALISED_PAIR = re.compile(r"\b([A-Z]\w+)(?=\s(?:[A-Z]\. )?([^\W\d_a-z]\w+))")
_AFTER_AN_ARTICLE = re.compile(r"\b(?:[Aa]n?|[Tt]he|his|her|its|their) ([a-z]+)\b")
_AS_A_PLACE = re.compile(r"\b(?i:in|at|near|from|to|of|across|outside) (?:[a-z]+ern )?([^\W\d_]+)")
_WITH_PARTICLES = re.compile(rf"\b((?:(?i:{'|'.join(sorted(PARTICLES))})[ -])+)([^\W\d_a-z][^\W\d_]+)")
_NICKNAME = r"[A-Z][\w'’-]*\w(?: [A-Z][\w'’-]*\w)?"
_IN_QUOTES = rf"[\"“‘'(]{{1,2}}({_NICKNAME})[,.]?[\"”’')]{{1,2}}"
_MIDDLE_NAMES = r"(?:(?:[A-Z]\.|[A-Z]\w+)\s+){0,2}"
_KNOWN_AS = (
    r"(?:,[^,.\n]{1,40})?(?:,| \(| [—–-])? ?(?:who |and )?(?:\w+ ){0,3}"
    r"(?:known (?:\w+ ){0,5}as|nicknamed|a\.?k\.?a\.?|alias|(?:goes|went) by(?: the (?:nick)?name(?: of)?)?"
    r"|call(?:s|ed)? (?:him|her)(?:self)?|called(?= [\"“‘']))"
    rf" [\"“‘']?({_NICKNAME})"
)
_REAL_NAME = rf"({_NICKNAME})[,\"”’' (]+(?:whose (?:real|legal|full) name (?:is|was)|real name|born) "


@dataclass(eq=False)
class Identity:
    """One name that is masked. Its words are in plain letters."""

    given: set[str] = field(default_factory=set)
    """Its first and middle names and its nicknames, in every spelling."""
    middle: set[str] = field(default_factory=set)
    """Those of them that follow the first in its fullest name. A relative may have them too."""
    family: set[str] = field(default_factory=set)
    doubtful: set[str] = field(default_factory=set)
    """Those of both that count only beside another: one that is near a short name, or is a word too."""
    familiar: set[str] = field(default_factory=set)
    """The doubtful familiar forms, such as "bill", that count alone too where they are written as a name."""
    attested: set[str] = field(default_factory=set)
    """The familiar forms that a report puts before the surname."""
    ordinary: set[str] = field(default_factory=set)
    """Those that in lower case are ordinary words."""
    full_names: set[tuple[str, ...]] = field(default_factory=set)
    namesakes: set[tuple[str, ...]] = field(default_factory=set)
    """The full names of others who have one of its words."""
    entities: list[str] = field(default_factory=list)
    sex: str | None = None

    @property
    def words(self) -> set[str]:
        return self.given | self.family


class Names:
    """The names and words of one story."""

    def __init__(self, entities: Iterable[EntityState], texts: Iterable[str]) -> None:
        self._entities, self._text = list(entities), "\n\n".join(texts)

    def identity(self, names: Sequence[str], others: Sequence[str] = ()) -> Identity:
        """Of whoever has these names. An editor has said that the `others` are not theirs."""
        found = Identity()
        for name in sorted(names, key=lambda each: -len(plain_words(each))):
            _learn(found, name)
        first, *later = max(map(plain_words, names), key=len) or ("",)
        found.middle = found.given.intersection(later) - {first}
        self._add_particles(found, names)
        apart = {plain_words(each) for each in others}
        own = [each for each in self._entities if self._is_the_same(found, each, names, apart)]
        found.entities = [each.id for each in own]
        found.sex = next((each.sex for each in own if each.sex), None)
        for form in sorted({form for each in own for form in _forms(each)}, key=lambda e: (-len(e), e)):
            if plain_words(form) not in apart:
                _learn(found, " ".join(w for w in form.split() if self._may_be_its_word(found, w)))
        found.given |= {word for each in self._nicknames(found) for word in plain_words(each)}
        rest = [each for each in self._entities if each.id not in found.entities]
        self._add_near_spellings(found, rest)
        freed = {each[0] for each in apart if len(each) == 1}
        found.doubtful |= freed & found.words
        found.familiar -= freed
        found.namesakes = {each for each in apart if len(each) > 1} | self._namesakes(found, rest)
        found.ordinary = {each for each in found.words if is_everyday(each) or each in self._nouns}
        return found

    @cached_property
    def _written(self) -> set[str]:
        return set(_WORD.findall(self._text))

    @cached_property
    def _capitalised(self) -> set[str]:
        return {word for each in self._written if not each.islower() for word in plain_words(each)}

    @cached_property
    def _pairs(self) -> set[tuple[str, ...]]:
        return {plain_words(" ".join(each)) for each in set(_CAPITALISED_PAIR.findall(self._text))}

    @cached_property
    def _nouns(self) -> set[str]:
        return set(_AFTER_AN_ARTICLE.findall(self._text))

    @cached_property
    def _places(self) -> set[str]:
        return {word for each in _AS_A_PLACE.findall(self._text) for word in plain_words(each)}

    def _is_a_word(self, word: str) -> bool:
        return is_everyday(word) or word in self._nouns or word in _CALENDAR

    def _may_be_its_word(self, found: Identity, written: str) -> bool:
        """The tagger runs a name on into the words beside it, above all in a headline."""
        return all(each in found.words or not self._is_a_word(each) for each in plain_words(written))

    def _is_the_same(
        self, found: Identity, entity: EntityState, names: Sequence[str], apart: set[tuple[str, ...]]
    ) -> bool:
        wanted, name = [set(plain_words(each)) for each in names], plain_words(entity.name.now)
        # A bare surname that is given beside the full name must not bring in everybody else who has it.
        fullest = [words for words in wanted if not any(words < other for other in wanted)]
        forms = [plain_words(each) for each in _forms(entity)]
        if name in apart or (entity.is_set_apart and set(name) not in wanted):
            return False
        if entity.kind.now is not EntityKind.PERSON:
            return any(set(form) in fullest for form in forms)
        if any(words <= set(form) for words in fullest for form in forms):
            return True
        is_spelt_nearly = len(name) > 1 and any(
            _is_near(name[-1], family) and (name[-1] == family or name[0] == given or len(family) > 4)
            for family in found.family
            for given in found.given
            if _is_near(name[0], given) or _is_familiar(name[0], given)
        )
        return is_spelt_nearly and not any(
            self._share_a_sentence(entity.name.now, each) for each in names[:1]
        )

    def _share_a_sentence(self, one: str, other: str) -> bool:
        """Nobody spells one name two ways in a sentence: "Tim Roe and Tom Roe" are two people."""
        one, other = re.escape(one), re.escape(other)
        between = r"\b(?:(?!known|called|spel|name)[^.\n]){1,80}\b"
        return re.search(f"{one}{between}{other}|{other}{between}{one}", self._text) is not None

    def _add_particles(self, found: Identity, names: Sequence[str]) -> None:
        """One outlet prints "al-Tamir" or "van der Loo", and another "Altamir" or "Vanderloo"."""
        given = set(_WITH_PARTICLES.findall("\n".join(names)))
        for particles, surname in sorted(given | set(_WITH_PARTICLES.findall(self._text))):
            apart = plain_words(particles + surname)
            together = "".join(apart)
            if together in found.family:
                found.family.add(apart[-1])
                found.full_names.add(apart)
            elif (particles, surname) in given and apart[-1] in found.family:
                found.family.add(together)

    def _nicknames(self, found: Identity) -> set[str]:
        def written(words: set[str]) -> str:
            spelt = (each for each in self._written if not each.islower() and words >= {*plain_words(each)})
            return rf"\b(?:{'|'.join(map(re.escape, sorted(spelt))) or '(?!)'})\b"

        given, family = written(found.given), written(found.family)
        patterns = (
            rf"{given}\s+{_MIDDLE_NAMES}{_IN_QUOTES}\s+{_MIDDLE_NAMES}{family}",
            rf"{family} \([\"“‘']({_NICKNAME})[\"”’']\)",
            rf"{family}{_KNOWN_AS}",
            rf"{_REAL_NAME}{given}\s+(?:\S+\s+)?{family}",
        )
        return {each for pattern in patterns for each in re.findall(pattern, self._text)}

    def _add_near_spellings(self, found: Identity, others: list[EntityState]) -> None:
        # The tagger takes a strange spelling for a place, so a report must also use it as one.
        taken = {
            word
            for each in others
            for word in plain_words(each.name.now)
            if len(plain_words(each.name.now)) > 1
            or (each.kind.now is EntityKind.PLACE and word in self._places)
        }
        known, theirs = found.words, {plain_words(each.name.now) for each in others}
        for own in (found.given, found.family):
            sure = sorted(own - found.doubtful)
            for word in self._capitalised - known - _NO_NAMES:
                is_familiar = own is found.given and any(_is_familiar(word, each) for each in sure)
                if is_familiar or any(_is_near(word, each) for each in sure):
                    own.add(word)
                    is_a_slip = is_familiar or any(is_misspelt(word, each) for each in sure)
                    if not is_a_slip or word in taken or self._is_a_word(word) or word in self._written:
                        found.doubtful.add(word)
                if is_familiar and word in found.doubtful:
                    if ({(word, each) for each in found.family} - theirs) & self._pairs:
                        found.attested.add(word)
                    if word in found.attested or word not in taken:
                        found.familiar.add(word)

    def _namesakes(self, found: Identity, others: list[EntityState]) -> set[tuple[str, ...]]:
        """A body or place that has the surname may be named after the person, so it is none."""
        sure, namesakes = (found.words - found.doubtful) | found.familiar, set()
        for entity in others:
            for form in map(plain_words, _forms(entity)):
                own = [each for each in form if each not in sure and each not in _NO_NAMES and len(each) > 1]
                if not sure.isdisjoint(found.family.intersection(form)):
                    own = [each for each in own if each not in found.family]  # Half of a double surname.
                if not sure.intersection(form) or not own:
                    continue
                if found.family.isdisjoint(form):
                    is_another = any(each not in _CALENDAR for each in own)
                else:
                    is_another = entity.kind.now is EntityKind.PERSON and any(map(self._is_a_name, own))
                if is_another:
                    namesakes.add(form)
        return namesakes

    def _is_a_name(self, word: str) -> bool:
        """Unlike "Nurse" before a surname. "Bill" and "Will" are words too, but known as names."""
        return is_given_name(word) or not (self._is_a_word(word) or word in self._written)


def is_misspelt(word: str, name: str) -> bool:
    """Whether a word is so near a long name that it would be taken for it even on its own."""
    is_a_slip = word[0] == name[0] and damerau_levenshtein_distance(word, name) <= 1 + (len(name) > 8)
    return len(name) > 4 and (is_a_slip or sound_alike(word, name))


def _is_near(word: str, name: str) -> bool:
    if min(len(word), len(name)) < 3:
        return word == name
    return damerau_levenshtein_distance(word, name) <= 1 + (len(name) > 6) or sound_near(word, name)


def _is_familiar(word: str, name: str) -> bool:
    return not {word, *full_given_names(word)}.isdisjoint((name, *full_given_names(name)))


def _forms(entity: EntityState) -> list[str]:
    return [*entity.name.values, *entity.forms.values]


def _learn(found: Identity, name: str) -> None:
    """Take in one form of the name. Its last word is the family's, unless that is known as a given name."""
    for spelt in dict.fromkeys((name, spelt_out(name))):
        written = [words for each in spelt.split() if (words := plain_words(each))]
        telling = [
            kept for words in written if (kept := [w for w in words if len(w) > 1 and w not in _NO_NAMES])
        ]
        *given, family = telling or [list(each) for each in written] or [[]]
        found.given |= {word for words in given for word in words} - found.family
        found.family |= set(family) - found.given
        if len(whole := plain_words(spelt)) > 1:
            found.full_names.add(whole)
