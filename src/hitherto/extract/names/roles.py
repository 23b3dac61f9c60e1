"""The roles that a sentence gives a named person: a title before the name, or a calling beside it."""

import re

from hitherto.extract.cues.lexicon import words
from hitherto.extract.names.noun_phrases import noun_phrase
from hitherto.extract.parsing.syntax import Sentence, Word, trimmed

_CALLING = re.compile(r"(?:er|or|ist|ant|ian|ive|ee|man|ary|old|suspect|accomplice)$")
_NO_PART_OF_A_ROLE = re.compile(r"^(?:an?|the|another) | (?:and|or) (?:an?|the)$", re.IGNORECASE)


def roles_of(sentence: Sentence, run: list[Word]) -> list[str]:
    head, roles = run[-1], []
    start = run[0].i
    while start and (sentence.words[start - 1].is_noun or sentence.words[start - 1].text == "-"):
        if sentence.lower_at(start - 1) in words("weekdays", "time_words"):
            break
        start -= 1
    if start < run[0].i and is_a_calling(sentence.words[run[0].i - 1]):
        while start and sentence.words[start].entity == "ORG" and not sentence.words[start].begins_entity:
            start -= 1
        start = _start_of_role(sentence, start)
        roles += [
            re.sub(r"^[Tt]he ", "", sentence.phrase(part))
            for part in _post_and_rank(trimmed(sentence.words[start : run[0].i]))
        ]
    elif office := _office_of_something(sentence, run):
        roles.append(sentence.phrase(office))
    described = [child for child in head.each("appos") if child.is_noun]
    for noun in [*described, *([head.head] if head.dep == "appos" else [])]:
        has_a_callings_ending = _CALLING.search(noun.lower) and noun.lower not in words("not_callings")
        if not noun.is_plural and (is_a_calling(noun) or (has_a_callings_ending and not noun.is_name)):
            phrase = noun_phrase(sentence, noun)
            if not set(phrase) & set(run):
                roles.append(_NO_PART_OF_A_ROLE.sub("", sentence.phrase(phrase)))
    return [role for role in roles if role]


def _office_of_something(sentence: Sentence, run: list[Word]) -> list[Word]:
    """The title in "Minister of Ports Ida Roe"."""
    start = run[0].i
    while start and sentence.words[start - 1].text.istitle():
        start -= 1
    if len(run) == 1 or not 2 <= start < run[0].i or sentence.lower_at(start - 1) != "of":
        return []
    title = sentence.words[start - 2]
    is_a_title = title.text.istitle() and title.lower in words("titles")
    return sentence.words[_start_of_role(sentence, title.i) : run[0].i] if is_a_title else []


def is_a_calling(noun: Word) -> bool:
    return noun.lemma.lower() in words("titles", "person_nouns", "kin", "callings")


def _start_of_role(sentence: Sentence, start: int) -> int:
    """A "former president" is no president."""
    while start:
        before = start - 1 - (sentence.lower_at(start - 1) == "-")
        if sentence.lower_at(before) not in words("title_modifiers"):
            break
        start = before
    return start


def _post_and_rank(title: list[Word]) -> list[list[Word]]:
    """The two roles in "police spokesman Lt. Col."."""
    for i, word in enumerate(title[:-1], 1):
        is_post = word.lower.startswith("spokes") or (word.text.islower() and word.lower in words("titles"))
        if is_post and title[i].lower.rstrip(".") in words("abbreviated_titles"):
            return [title[:i], title[i:]]
    return [title]
