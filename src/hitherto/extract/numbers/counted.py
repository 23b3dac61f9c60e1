"""What a number counts: its noun, the words that narrow it, and its place."""

import re
from dataclasses import dataclass
from itertools import takewhile

from hitherto.extract.cues.lexicon import classes, first_rule, words
from hitherto.extract.numbers.written import Numeral
from hitherto.extract.parsing.syntax import Sentence, Word

_WHERE = ("in", "at", "inside", "across", "on", "near")


@dataclass(frozen=True)
class Counted:
    sentence: Sentence
    numeral: Numeral
    phrase: list[Word]
    """The words after the number, up to and including its noun. Empty if the number stands alone."""
    listed: tuple[Word, ...] = ()
    """For a count that is implied, the people that it adds up."""

    @property
    def noun(self) -> Word | None:
        return self.phrase[-1] if self.phrase else None

    @property
    def anchor(self) -> Word:
        """The word that stands for the whole count in the parse."""
        if self.listed:
            return self.listed[0]
        number = self.sentence.word_at(self.numeral.closes - 1)
        while number.dep in ("compound", "quantmod") and not number.is_root:
            number = number.head
        return self.noun or number

    @property
    def ends(self) -> int:
        return self.noun.at + len(self.noun.text) if self.noun else self.numeral.closes

    def masked(self, with_noun: bool) -> str:
        """The sentence for cue patterns: # for the number, and % for its noun phrase unless that is kept."""
        text = self.sentence.lower.replace("#", " ").replace("%", "/")
        rest = text[self.numeral.closes :] if with_noun or not self.phrase else f"%{text[self.ends :]}"
        return f"{text[max(0, self.numeral.opens - 160) : self.numeral.opens]}#{rest[:200]}"

    def modifiers(self) -> str:
        idle = words("idle_modifiers", "casualty_states", "determiners")
        kept = [
            word
            for word in self.phrase[:-1]
            if word.lower not in idle and word.tag not in ("POS", "PRP$", "RB")
        ]
        return re.sub(r" ?- ?", "-", " ".join(word.text for word in kept)).strip("-")


def counted(sentence: Sentence, numeral: Numeral) -> Counted:
    last = sentence.word_at(numeral.closes - 1)
    following = sentence.words[last.i + 1 : last.i + 10]
    if numeral.unit or not following:
        return Counted(sentence, numeral, [])
    if following[0].text == "-" and len(following) > 1 and following[0].at == numeral.closes:
        return Counted(sentence, numeral, following[1:2] if following[1].text.isalpha() else [])
    skipped = 0
    if following[0].lower == "of":
        skipped = 2 if sentence.lower_at(last.i + 2) in words("determiners") else 1
        if sentence.lower_at(last.i + 2) in ("them", "whom", "which"):
            return Counted(sentence, numeral, following[:2])
    phrase = _noun_run(following[skipped:], numeral.high == 1 and not skipped)
    is_of_those = skipped == 2 and sentence.lower_at(last.i + 2) in ("those", "these")
    return Counted(sentence, numeral, following[: skipped + len(phrase)] if phrase or is_of_those else [])


def _noun_run(following: list[Word], is_single: bool) -> list[Word]:
    end = 0
    for i, word in enumerate(following):
        after = following[i + 1] if i + 1 < len(following) else None
        before_noun = (
            after is not None and after.is_noun and after.lower not in words("weekdays", "time_words")
        )
        if word.lower in words("weekdays", "time_words") and (end or word.lemma not in words("durations")):
            break
        if word.lower in words("casualty_states"):
            if end or not (
                before_noun
                and after
                and after.lemma in words("everybody", "person_nouns", "attackers") | {"body"}
            ):
                break
        elif word.is_noun or word.lower in words("everybody") - {"other"}:
            end = i + 1
            if (word.is_plural or word.lower == "people") and not (word.dep == "compound" and before_noun):
                break
            if is_single and word.dep != "compound" and word.lemma in words("everybody", "person_nouns"):
                break
        elif (
            word.tag in ("JJ", "JJR", "HYPH", "CD")
            or word.dep in ("amod", "nummod", "compound", "nmod")
            or word.text[0] == "." != word.text
        ):
            if (
                word.tag == "JJ"
                and word.text[0].isupper()
                and not end
                and not before_noun
                and (after is None or after.tag != "JJ")
            ):
                return following[: i + 1]
        else:
            break
    return following[:end]


def place_of(count: Counted) -> tuple[str | None, bool]:
    """Where the things counted are, and whether that is one site rather than a town or country."""
    anchor = count.anchor
    if named := _place_of_toll(count):
        return named, False
    governors = [anchor, *anchor.each("acl", "relcl", "amod")]
    for above in anchor.ancestors():
        governors += [above, *above.each("acomp", "oprd")]
        if above.is_verb or len(governors) > 5:
            break
    for governor in governors:
        for preposition in governor.each("prep"):
            where = preposition.child("pobj")
            if (
                preposition.lower not in _WHERE
                or where is None
                or where.first <= anchor.i <= where.last
                or where.tag == "NNS"
            ):
                continue
            if where.lemma in words("sites") or (
                where.lemma in ("house", "home", "garage") and count.noun is not None
            ):
                return _place_name(count.sentence, where), where.lemma in words("sites")
            if where.entity in ("GPE", "LOC", "FAC") and preposition.lower != "on":
                return _places(count.sentence, where), False
    return None, False


def _places(sentence: Sentence, first: Word) -> str:
    """A headline's comma is kept, since it may mean "and" or "within"."""
    listed = [part for part in first.conjuncts() if part.is_name or part is first]
    names = " and ".join(_place_name(sentence, part) for part in listed)
    if len(listed) > 1 or not sentence.is_headline or sentence.lower_at(first.i + 1) != ",":
        return names
    after = list(takewhile(lambda word: word.text[0].isupper(), sentence.words[first.i + 2 : first.i + 5]))
    places = list(takewhile(lambda word: word.entity == "GPE", after))
    if not places and after == sentence.words[-1:]:
        places = after
    return f"{names}, {sentence.phrase(places)}" if places else names


def _place_of_toll(count: Counted) -> str | None:
    """In "Orsk's toll is 12", "the toll in Orsk is 12" and "Orsk has recorded 12 deaths"."""
    sentence = count.sentence
    verb = next((word for word in count.anchor.ancestors() if word.is_verb), None)
    subject = verb.subject() if verb else None
    if verb is None or subject is None:
        return None
    if subject.entity == "GPE" and verb.lemma in words("tallying"):
        return _place_name(sentence, subject)
    if named := re.search(r"\btoll in ((?:[A-Z]\w+ ){1,3})to $", sentence.text[: count.numeral.opens]):
        return named[1].strip()
    if subject.lemma not in words("toll_nouns") | {"number", "total", "death"}:
        return None
    places = [
        _place_name(sentence, word)
        for word in sentence.words[subject.first : min(subject.last, verb.i) + 1]
        if word.entity == "GPE"
        and not (word.head.entity == "GPE" and word.dep == "compound")
        and (word.i < subject.i or word.first_conjunct().head.lower in _WHERE)
    ]
    return " and ".join(places) or None


def _place_name(sentence: Sentence, where: Word) -> str:
    first = min((child.first for child in where.each("compound")), default=where.i)
    return sentence.phrase(sentence.words[min(first, where.i) : where.i + 1])


def state_of(count: Counted, measure: str) -> str | None:
    """What befell the things counted: the nearest word for a state, within their part of the sentence."""
    if rule := first_rule("states", count.masked(True)):
        return rule.category
    sentence, states = count.sentence, classes(classes("state_tables").get(measure, "states"))
    first, last = sentence.word_at(count.numeral.opens).i, sentence.word_at(count.ends - 1).i
    nearby: list[tuple[int, str]] = []
    for run in (sentence.words[last + 1 : last + 8], sentence.words[max(0, first - 8) : first][::-1]):
        for distance, word in enumerate(run):
            # "Found and freed" is still said of the same things.
            joins_participles = word.i > last + 1 and sentence.words[word.i - 1].tag == "VBN"
            ends_part = word.tag == "CD" or (word.tag == "CC" and not joins_participles)
            if ends_part or word.text in (",", ";", ":"):
                break
            if word.lemma in states or word.lower in states:
                nearby.append((distance, states.get(word.lemma) or states[word.lower]))
                break
    return min(nearby)[1] if nearby else None
