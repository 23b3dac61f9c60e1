"""People's names, ages and titles that a draft gives otherwise than the reports do."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from jellyfish import damerau_levenshtein_distance

from hitherto.model.documents import Span
from hitherto.model.everyday_words import is_everyday
from hitherto.model.findings import Findings, Mention
from hitherto.model.names import full_given_names, name_parts
from hitherto.model.record import Entity
from hitherto.model.said import Said
from hitherto.model.terms import EntityKind
from hitherto.model.verdicts import Detail
from hitherto.query.check.evidence import Evidence

REACH = 60
"""An age or a title is looked for within so many characters of its name."""
LONG_NAME = 6
"""A name of so many letters may be two letters out, or be known without its first name."""

_AGE_BEFORE = re.compile(r"\b(\d{1,3})[- ]years?[- ]old,? (?:(?!\w+(?:ed|ing)\b)[a-z]{5,},? )?$")
_AGE_AFTER = re.compile(
    r"(?:, | \(|,? aged? |,? (?:who )?(?:is|was) (?=\d+(?: years old|[,.])))"
    r"(\d{1,3})(?=[,;)]|\.(?!\d)|$| years old| (?:of|from) [A-Z])"
    r"|(?:,| is| was) an? (\d{1,3})-year-old\b(?!['’])"
)
_KIN_OF = re.compile(r"\b(?:son|daughter|wife|husband|mother|father|brother|sister|friend|widow) of $")
_POSTS = {
    "office": (
        "mayor", "governor|gov", "senator|sen", "representative|rep|congress(?:wo)?man",
        "prime minister|premier", "president", "attorney general", "council(?:l?or|(?:wo)?man| member)",
        "foreign (?:minister|secretary)", "(?:interior|home) (?:minister|secretary)",
        "defen[cs]e (?:minister|secretary)", "finance minister", "health (?:minister|secretary)",
        "justice (?:minister|secretary)", "transport(?:ation)? (?:minister|secretary)",
    ),
    "rank": (
        "constable", "corporal|cpl", "sergeant|sgt", "lieutenant|lt", "captain|capt", "major|maj",
        "colonel|col", "general|gen", "admiral|adm", "inspector|insp", "superintendent|supt", "sheriff",
        "chief", "commissioner",
    ),
    "firm": (
        "chief executive(?: officer)?|ceo", "chief financial officer|finance (?:director|chief)|cfo",
        "chief operating officer|coo", "chief technology officer|cto",
    ),
}  # fmt: skip
"""Nobody holds two posts of one kind. Each is a pattern for its wordings."""
_EACH_POST = [(kind, post) for kind, posts in _POSTS.items() for post in posts]
_TITLE = (
    r"\b(?P<title>(?P<former>(?:former|ex|then|retired|late)[- ](?:[\w.]+ ){0,3}?)?"
    r"(?P<under>(?:deputy|vice|assistant|lieutenant|lt\.?)[- ](?:(?:police|fire|state|u\.?s\.?) )?)?"
    rf"(?P<post>{'|'.join(post for _, post in _EACH_POST)})\b\.?)"
)
_TITLE_BEFORE = re.compile(rf"{_TITLE} $", re.IGNORECASE)
_TITLE_AFTER = re.compile(
    rf", (?:the|an?) (?:[\w.]+['’]s )?{_TITLE}(?=[,;]|$|(?<=\.)| (?:of|for|from)\b)", re.IGNORECASE
)


class _Place(NamedTuple):
    """Where a sentence of the reports names somebody."""

    said: Said
    span: Span


class _Title(NamedTuple):
    span: Span
    kind: str
    post: str
    is_deputy: bool
    is_former: bool


def details_of(text: str, findings: Findings, evidence: Evidence) -> list[Detail]:
    """Each name, age and title that differs from every report that gives one, in the draft's order."""
    people, found = _People(evidence), []
    in_draft = {name_parts(each.name) for each in findings.mentions}
    for mention in findings.mentions:
        person = people.called(mention.name)
        if person is None and (person := people.misspelt_as(mention, in_draft)):
            name = person.name if len(name_parts(mention.name)) > 1 else person.name.split()[-1]
            found += [
                Detail(*mention.span, "name", name, e.said.statement.id) for e in people.of(person)[-1:]
            ]
        if person:
            found += _another_age(text, mention.span, people.of(person))
            found += _another_title(text, mention.span, people.of(person))
    return sorted(set(found), key=lambda each: (each.start, each.end))


class _People:
    """Those whom the reports name in full, and where."""

    def __init__(self, evidence: Evidence) -> None:
        self._all = [
            (each, parts)
            for each in evidence.record.entities.values()
            if each.kind is EntityKind.PERSON and len(parts := name_parts(each.name)) > 1
        ]
        self._sentences: dict[str, list[Said]] = defaultdict(list)
        for said in evidence.said.values():
            for word in set(name_parts(re.sub(r"['’]s\b", "", said.words))) if said.words else ():
                self._sentences[word].append(said)
        self._places: dict[str, list[_Place]] = {}

    def called(self, name: str) -> Entity | None:
        """The one person whom a name can stand for, as it is spelt."""
        ours = name_parts(name)
        named = [
            person
            for person, theirs in self._all
            if ours[-1] == theirs[-1] and (len(ours) == 1 or _is_one_given_name(ours[0], theirs[0]))
        ]
        return named[0] if len(named) == 1 else None

    def misspelt_as(self, mention: Mention, in_draft: set[tuple[str, ...]]) -> Entity | None:
        """The one person whose name this nearly is, if no report spells it so."""
        ours = name_parts(mention.name)
        if len(ours) == 1:
            is_a_name = mention.kind is EntityKind.PERSON and not is_everyday(ours[0])
            if not is_a_name or ours[0] in self._sentences or len(ours[0]) < LONG_NAME - 1:
                return None
            # It may be the surname of somebody new, whom the draft has named in full.
            full = [each for each in in_draft if len(each) > 1 and each[-1] == ours[0]]
            near = [
                person
                for person, theirs in self._all
                if _is_a_slip(ours[0], theirs[-1], 2 if full else 1)
                if any(each[0] == theirs[0] for each in full) or not full
            ]
        elif any(ours[0] in name_parts(said.words) for said in self._sentences.get(ours[-1], ())):
            return None
        else:
            near = [
                person
                for person, theirs in self._all
                if (ours[0] == theirs[0] and _is_a_slip(ours[-1], theirs[-1], 2))
                # A draft that has both first names tells of two of one family.
                or (ours[-1] == theirs[-1] and _is_a_slip(ours[0], theirs[0], 2) and theirs not in in_draft)
            ]
        return near[0] if len(near) == 1 else None

    def of(self, person: Entity) -> list[_Place]:
        """Oldest first. A surname alone counts only if it is nobody else's."""
        if person.id not in self._places:
            first, *_, last = 2 * person.name.split()
            given = rf"{re.escape(first)} (?:[A-Z\"“][\w.\"”-]* ){{0,2}}"
            is_alone = self.called(last) is person
            name = re.compile(rf"\b(?:{given}){'?' * is_alone}{re.escape(last)}\b")
            self._places[person.id] = [
                _Place(said, match.span())
                for said in sorted(self._sentences.get(name_parts(last)[-1], ()), key=lambda e: e.step)
                if not said.statement.aside and said.removed_at is None
                for match in name.finditer(said.words)
            ]
        return self._places[person.id]


def _is_one_given_name(ours: str, theirs: str) -> bool:
    """As "Dave" and "David" are, but not "Steven" and "Stephen": those are two spellings."""
    if ours[-1] == theirs[-1] and _is_a_slip(ours, theirs, 2):
        return False
    short, long = sorted((ours, theirs), key=len)
    is_shortened = long.startswith(short) and len(long) - len(short) != 1
    return is_shortened or ours in full_given_names(theirs) or theirs in full_given_names(ours)


def _is_a_slip(ours: str, theirs: str, most: int) -> bool:
    allowed = most if max(len(ours), len(theirs)) >= LONG_NAME else 1
    return min(len(ours), len(theirs)) > 2 and 0 < damerau_levenshtein_distance(ours, theirs) <= allowed


def _age(text: str, name: Span) -> Span | None:
    start = max(0, name[0] - REACH)
    if _KIN_OF.search(text, start, name[0]):
        return None
    found = _AGE_AFTER.match(text, name[1]) or _AGE_BEFORE.search(text, start, name[0])
    return found.span(found.lastindex or 0) if found else None


def _another_age(text: str, name: Span, places: list[_Place]) -> Iterator[Detail]:
    if ours := _age(text, name):
        theirs = [(said.words[slice(*age)], said) for said, span in places if (age := _age(said.words, span))]
        if theirs and all(age != text[slice(*ours)] for age, _ in theirs):
            yield Detail(*ours, "age", theirs[-1][0], theirs[-1][1].statement.id)


def _title(text: str, name: Span) -> _Title | None:
    found = _TITLE_BEFORE.search(text, max(0, name[0] - REACH), name[0]) or _TITLE_AFTER.match(text, name[1])
    if found is None:
        return None
    kind, post = next(each for each in _EACH_POST if re.fullmatch(each[1], found["post"], re.IGNORECASE))
    start, end = found.span("title")
    end -= text[end - 1] == "." and start > name[0]
    return _Title((start, end), kind, post, bool(found["under"]), bool(found["former"]))


def _another_title(text: str, name: Span, places: list[_Place]) -> Iterator[Detail]:
    ours = _title(text, name)
    if ours is None or ours.is_former:
        return
    theirs = [(title, said) for said, span in places if (title := _title(said.words, span))]
    if same := [(title, said) for title, said in theirs if title.post == ours.post]:
        # A president keeps the title for life.
        is_held = [not title.is_former or ours.post == "president" for title, _ in same]
        agrees = [title.is_deputy == ours.is_deputy for title, _ in same]
        others = [] if any(map(all, zip(is_held, agrees, strict=True))) else same
    elif any(re.search(rf"\b(?:{ours.post})\b", said.words, re.IGNORECASE) for said, _ in places):
        others = []
    else:
        others = [(title, said) for title, said in theirs if title.kind == ours.kind and not title.is_former]
    for title, said in others[-1:]:
        yield Detail(*ours.span, "title", said.words[slice(*title.span)], said.statement.id)
