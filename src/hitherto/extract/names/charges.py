"""Explicit words that accuse or clear a named person. Nearness to a suspect is never enough."""

from collections.abc import Iterator

from hitherto.extract.cues.lexicon import Rule, first_rule
from hitherto.extract.names.mentions import Name, Names
from hitherto.extract.parsing.syntax import Sentence
from hitherto.model.terms import EntityKind


def find_charges(sentence: Sentence, names: Names) -> Iterator[tuple[Name, Rule]]:
    people = [name for name in names.within(sentence) if name.mention.kind is EntityKind.PERSON]
    for person in people:
        if rule := first_rule("charges", _masked(sentence, people, person)):
            yield person, rule


def _masked(sentence: Sentence, people: list[Name], person: Name) -> str:
    text = sentence.lower.replace("@", " ").replace("&", "+")
    for name in reversed(people):
        last = name.words[-1]
        text = f"{text[: name.words[0].at]}{'@' if name is person else '&'}{text[last.at + len(last.text) :]}"
    return text
