"""Explicit words that accuse or clear a named person. Nearness to a suspect is never enough."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import product

from hitherto.extract.cues.lexicon import (
    Rule,
    Trait,
    categories,
    first_rule,
    likely_rules,
    pattern,
    rules,
    words,
)
from hitherto.extract.names.mentions import Name, Names, may_be_a_person
from hitherto.extract.names.readings import Reading, readings
from hitherto.extract.parsing.syntax import SUBJECTS, Sentence, Word
from hitherto.model.findings import Charge, Clause, Wording
from hitherto.model.terms import LIFTING, AccusationStatus, Certainty, EntityKind

_NAMED_LATER = re.compile(
    r"(?:(?<=identified )|(?<=named ))(?:him|her|the (?:man|woman|driver))(?= as)"
    r"|^(?:s?he|the (?:man|woman|driver))(?=,? (?:\w+ ){0,3}(?:identified|named) )"
)
_RECALLS = re.compile(
    r"~|(?:(?:dropping|dismissal of) .{0,30}|(?:of|over|about) the charges )against @"
    r"|@\|? (?:had|was (?:previously|initially|first))\b"
)
_SEXES = {"he": "male", "him": "male", "his": "male", "she": "female", "her": "female"}


def find_charges(
    sentence: Sentence, previous: Sentence | None, names: Names
) -> Iterator[tuple[Word, Charge]]:
    """Each charge comes with the word that stands for its person, by which it is then `placed`.

    A name that was taken for a firm's or a place's is tried too: another report may show it to be a person's.
    """
    if not _any_cue().search(sentence.lower) or first_rule("furniture", sentence.lower):
        return
    people = _people(sentence, names)
    standing_for = [(e, e.words) for e in names.within(sentence) if e in people or may_be_a_person(e.words)]
    standing_for += _pointed_at(sentence, previous, names)
    follows_a_suspect = previous is not None and _is_about_one_suspect(previous, names)
    found: dict[Name, list[tuple[Word, Charge]]] = {}
    for person, own in standing_for:
        forms = list(dict.fromkeys(readings(sentence, people, own)))
        if follows_a_suspect:
            forms = [each._replace(text=_NAMED_LATER.sub("the suspect", each.text)) for each in forms]
        if charge := _charge(person, forms, is_named=own is person.words):
            found.setdefault(person, []).append((own[-1], charge))
    order = [rule.name for rule in rules("charges")]
    for charges in found.values():
        yield min(charges, key=lambda each: order.index(each[1].rule))


def placed(charge: Charge, number: int, clause: Clause) -> Charge:
    """Put a charge in its clause. A clearing that is hedged, foreseen or asked about is a doubtful one."""
    is_hedged = charge.status in LIFTING and clause.certainty not in (Certainty.ASSERTED, Certainty.DENIED)
    return replace(charge, clause=number, wording=(*charge.wording, *[Wording.DOUBTFUL] * is_hedged))


@cache
def _any_cue() -> re.Pattern[str]:
    """Most sentences have no word that any rule needs."""
    return pattern(rf"\b(?:<accusing_nouns>|<violence>|<crimes>|{'|'.join(sorted(words('charge_stems')))})")


def _charge(person: Name, forms: list[Reading], *, is_named: bool) -> Charge | None:
    likely = {rule.name for reading in forms for rule in likely_rules("charges", reading.text)}
    for rule, reading in product([each for each in rules("charges") if each.name in likely], forms):
        found = rule.pattern.search(reading.text)
        if not found or first_rule("only_supposed", reading.text[: found.start()]):
            continue
        status = AccusationStatus(rule.category)
        doubts = categories("liftings", reading.text) if status in LIFTING else ()
        if "none" not in doubts and ("no-clearing" not in doubts or status is AccusationStatus.DROPPED):
            grounds = _grounds(forms) if status is AccusationStatus.ARRESTED else ()
            wording = (*_wording(rule, reading, doubts), *grounds, *[Wording.POINTED_AT] * (not is_named))
            return Charge(person.number, 0, status, rule.name, Trait.EPITHET in rule.traits, wording)
    return None


def _wording(rule: Rule, reading: Reading, doubts: tuple[str, ...]) -> Iterator[Wording]:
    yield from (Wording(each) for each in rule.traits if each is not Trait.EPITHET)
    is_an_opinion = rule.category in (AccusationStatus.CLEARED, AccusationStatus.WITHDRAWN)
    if "doubtful" in doubts or ("partisan" in doubts and is_an_opinion):
        yield Wording.DOUBTFUL
    looks_back = rule.category not in LIFTING and first_rule("looking_back", reading.text)
    if reading.is_background or looks_back or _RECALLS.search(reading.text):
        yield Wording.RECALLED


def _grounds(forms: list[Reading]) -> Iterator[Wording]:
    """Why somebody is held. Every form is tried, since a plainer one has lost "a refugee" after the name."""
    held_as = {each for form in forms for each in categories("held_as", form.text)}
    if "suspect" not in held_as:
        yield Wording.NO_OFFENCE
        if "ward" in held_as:
            yield Wording.NOT_AS_A_SUSPECT


def _people(sentence: Sentence, names: Names) -> list[Name]:
    return [name for name in names.within(sentence) if name.mention.kind is EntityKind.PERSON]


def _pointed_at(
    sentence: Sentence, previous: Sentence | None, names: Names
) -> Iterator[tuple[Name, list[Word]]]:
    """Each "he", "she" and "the suspect" that can be only one person, named in this sentence or the last."""
    for word in sentence.words:
        is_the_suspect = word.lower == "suspect" and sentence.lower_at(word.i - 1) == "the"
        if word.quotation is not None or not (word.lower in _SEXES or is_the_suspect):
            continue
        earlier = _anybody(sentence.words[: word.i], names)
        if not earlier and previous:
            earlier = _anybody(previous.words, names)
        person = names.at(earlier[0]) if len(earlier) == 1 else None
        if (
            person is None
            or _speaks(earlier[0])
            or (earlier[0].dep == "pobj" and earlier[0].head.lower != "as")
        ):
            continue
        if is_the_suspect:
            is_same = person.sentence is previous and any(find_charges(person.sentence, None, names))
            if is_same and not word.child("appos"):
                yield person, sentence.words[word.i - 1 : word.i + 1]
        elif person.mention.sex in (None, _SEXES[word.lower]):
            yield person, [word]


def _anybody(among: list[Word], names: Names) -> list[Word]:
    """The head of each phrase that a later "he" or "she" could stand for, but for an official who speaks."""
    found = []
    for word in among:
        name = names.at(word)
        if name and (
            name.mention.kind is EntityKind.PERSON or (name.words[1:] and may_be_a_person(name.words))
        ):
            is_somebody = word is name.words[-1]
        else:
            is_described = any(names.at(each) for each in word.each("appos")) or word.dep in ("appos", "attr")
            is_somebody = word.tag == "NN" and word.dep not in ("compound", "nmod") and not is_described
            is_somebody &= word.lemma in words("person_nouns", "kin", "attackers", "titles")
        titles = (word, *word.each("compound", "appos", "nmod"))
        if is_somebody and not (_speaks(word) and any(each.lower in words("titles") for each in titles)):
            found.append(word)
    return found


def _speaks(word: Word) -> bool:
    return word.dep in SUBJECTS and word.head.lemma in words("saying")


def _is_about_one_suspect(sentence: Sentence, names: Names) -> bool:
    """Whether the only person in it is an attacker or under arrest, so that a name given next is theirs."""
    anybody = _anybody(sentence.words, names)
    if len(anybody) != 1 or names.at(noun := anybody[0]):
        return False
    is_held = noun.dep in ("nsubjpass", "dobj") and noun.head.lemma in ("arrest", "charge", "detain")
    return is_held or (noun.lemma in words("accusing_nouns") and noun.dep in SUBJECTS)
