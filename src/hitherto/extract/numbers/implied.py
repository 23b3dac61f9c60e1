"""Counts that are not written as one number: "a man died", "a man and two women were hurt"."""

import re
from collections.abc import Iterator

from hitherto.extract.cues.lexicon import classes, words
from hitherto.extract.numbers.casualties import is_people
from hitherto.extract.numbers.counted import Counted
from hitherto.extract.numbers.written import Numeral
from hitherto.extract.parsing.syntax import Sentence, Word

_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_MODIFIERS = ("compound", "amod", "nmod", "poss", "appos", "conj", "npadvmod", "nummod")


def implied_counts(sentence: Sentence, written: list[Counted]) -> Iterator[Counted]:
    """Each person, or list of people, as a count that the casualty patterns can be tried on."""
    harms = classes("measures")
    if not any(word.lower in harms or word.lower in words("hospitals") for word in sentence.words):
        return
    numbered = {count.anchor: count for count in written}
    for word in sentence.words:
        is_loose = word.dep not in _MODIFIERS or (word.dep == "conj" and not _is_person(word.head))
        # In a headline the parser often takes the victim for a modifier of "killed".
        opens_headline = sentence.is_headline and sentence.lower_at(word.i + 1) in harms
        does_harm = word.dep == "nsubj" and any(
            (done := verb.child("dobj"))
            and not done.lower.endswith("self")
            and verb.lemma in ("shoot", "kill", "stab")
            for verb in word.head.conjuncts()
        )
        if does_harm or not _is_person(word) or not (is_loose or opens_headline):
            continue
        listed = _listed(sentence, word)
        if len(listed) > 1 and any(each.lemma in words("attackers") for each in listed):
            continue
        sizes = [_size(each, numbered.get(each)) for each in listed]
        if all(sizes) and (len(listed) > 1 or word not in numbered):
            yield _as_count(sentence, listed, sum(sizes), numbered)


def _is_person(word: Word) -> bool:
    if word.lower == "old":
        return word.dep not in ("amod", "acomp") and word.child("npadvmod") is not None
    if word.is_name and any(each.text.isdigit() and len(each.text) < 3 for each in word.each("appos")):
        return True
    is_calling = word.lower.endswith(("er", "or", "ist", "ian")) and word.lemma not in words(
        "not_callings", "event_nouns"
    )
    return word.is_noun and (word.entity == "PERSON" or is_people(word) or (is_calling and word.tag == "NN"))


def _listed(sentence: Sentence, first: Word) -> list[Word]:
    listed = [first]
    # A headline's comma stands for "and": "2 girls, 2 men hurt".
    beside = [each for each in first.each("appos") if sentence.is_headline and each.child("nummod")]
    for other in (*beside, *first.conjuncts()[1:]):
        between = sentence.words[listed[-1].i + 1 : other.i]
        if not _is_person(other) or any(
            (word.is_verb and word.dep != "amod") or word.lower == "dead" for word in between
        ):
            break
        listed.append(other)
    return listed


def _size(noun: Word, written: Counted | None) -> float:
    """How many people a noun stands for, or 0 if it does not say."""
    if written:
        numeral = written.numeral
        return numeral.low if numeral.low and numeral.low == numeral.high and not numeral.qualifier else 0
    # "A third victim has died" counts the two before.
    if (
        noun.lower == "victim"
        and (nth := next((each for each in noun.each("amod") if each.lower in _ORDINALS), None))
        and noun.head.lemma == "die"
    ):
        return _ORDINALS.index(nth.lower) + 2
    is_many = noun.is_plural or noun.lower in words("collectives")
    return 0 if is_many or any(each.lower in ("no", "any", "each", "every") for each in noun.children) else 1


def _as_count(sentence: Sentence, listed: list[Word], size: float, numbered: dict[Word, Counted]) -> Counted:
    first, last = listed[0], listed[-1]
    start = min(
        [first.i, *(child.first for child in first.each("det", "amod", "compound", "nummod", "poss"))]
    )
    noun = next((each for each in listed if each not in numbered), last)
    opens = sentence.words[start].at
    numeral = Numeral(noun.at, noun.at + len(noun.text), opens, opens, size, size)
    return Counted(sentence, numeral, sentence.words[start : last.i + 1], tuple(listed))


def is_known_person(count: Counted) -> bool:
    """Whether it is one person who is named or spoken of as already known, and so adds nobody."""
    return len(count.listed) == 1 and not re.match(
        r"(?:an?|another)\b", count.sentence.lower[count.numeral.opens :]
    )
