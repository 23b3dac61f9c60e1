"""Explicit words that accuse or clear a named person. Nearness to a suspect is never enough."""

import re
from collections.abc import Iterator

from hitherto.extract.cues.lexicon import Rule, first_rule, words
from hitherto.extract.names.mentions import Name, Names
from hitherto.extract.parsing.syntax import Sentence
from hitherto.model.terms import EntityKind

_NAMED_LATER = re.compile(
    r"(?<=identified )him(?= as)|(?<=named )him(?= as)|^he(?= (?:\w+ ){1,3}(?:identified|named) )"
)
_NOT_THE_SUBJECT = re.compile(
    r"\b(?:on|about|from|at|over|near|than|beside|behind|under) @ (?:was|were|is|are|ha[sd]|have)\b"
    r"|\ban? [\w-]+ of (?:[\w-]+ ){1,3}@ (?:was|is|ha[sd])\b"
    r"|(?<!and )(?<!& )@ (?:were|are|have been)\b"
)
"""The verb after the name belongs to an earlier subject: "two men who spied on Ida Roe were charged"."""


def find_charges(sentence: Sentence, previous: Sentence | None, names: Names) -> Iterator[tuple[Name, Rule]]:
    people = [name for name in names.within(sentence) if name.mention.kind is EntityKind.PERSON]
    if people and first_rule("furniture", sentence.lower):
        return
    for person in people:
        masked = _masked(sentence, people, person)
        if previous and _is_about_an_attacker(previous):
            masked = _NAMED_LATER.sub("the suspect", masked)
        if not _only_describes_another(person, masked) and (rule := first_rule("charges", masked)):
            yield person, rule


def _only_describes_another(person: Name, masked: str) -> bool:
    """In "an adviser to Ida Roe who was convicted", it is the adviser who was."""
    if _NOT_THE_SUBJECT.search(masked):
        return True
    link = person.words[-1].head
    is_after_a_noun = (
        person.words[-1].dep == "pobj" and link.lower in ("to", "of", "for", "with") and link.head.is_noun
    )
    return is_after_a_noun and link.head.lemma not in ("arrest", "name", "naming", "identification")


def _is_about_an_attacker(sentence: Sentence) -> bool:
    """Only if nobody else in it could be the "he" of the next sentence."""
    subject = sentence.root.subject()
    others = (word for word in sentence.words if word is not subject and word.tag == "NN")
    is_alone = not any(word.lemma in words("person_nouns", "kin", "plain_people") for word in others)
    return subject is not None and subject.lemma in words("accusing_nouns") and is_alone


def _masked(sentence: Sentence, people: list[Name], person: Name) -> str:
    text = sentence.lower.replace("@", " ").replace("&", "+")
    for name in reversed(people):
        last = name.words[-1]
        text = f"{text[: name.words[0].at]}{'@' if name is person else '&'}{text[last.at + len(last.text) :]}"
    return text
