"""A sentence as it reads of one person: in several plainer forms, so that a cue need know only one of them.

The person is `@`, and anybody else `&`. `@|` cannot be the subject of the verb after it, and `~` is "@'s".
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hitherto.extract.cues.lexicon import words
from hitherto.extract.names.mentions import Name
from hitherto.extract.parsing.syntax import SUBJECTS, Sentence, Word

_PLACE = r"[A-Z][\w.-]*(?: [A-Z][\w.-]*){0,2}"
_PARTICULARS = re.compile(
    r"(?<=[@&])(?:,? (?:aged? |also |now |both )?\d\d?(?: years old)?(?=[,;.]| and\b| of\b|$)| \([^()@]*\)"
    rf"|(?:,? (?:both |all )?(?:of|from) {_PLACE}|, of &)(?:, {_PLACE})?)+"
    r"(?:,(?= (?!who|a |an |the |and |according|&|@)))?"
)
"""An age, a home town or something in brackets, after a name."""
_AGE = re.compile(r"\b(?:an? )?\d\d?[- ]year[- ]old (?=[@&])")
_LISTED_AFTER = re.compile(
    r"@(?:[,;] &)*[,;]? (?:and|along with) (?:&(?!,? (?:was|is|has|said|says)\b)"
    r"|(?:[\w&-]+,? ){0,4}[\w&-]+,?(?= (?:were|are|have|face) ))|@(?:, &)+(?= were)"
)
_LISTED_BEFORE = re.compile(r"(?:&[,;] )*&(?:[,;]|[,;]? and) @")
_ASIDE = re.compile(r"(?<=@)(\|?)(?:, (?!and |but )[^,]{1,110},| (?:-+|—) [^—]{1,110}? (?:-+|—))")
_RELATIVE = re.compile(
    r"@\|?(?:, (?:an?|the) [^,]{1,60}?)?,? who"
    r"(?: (?:police|prosecutors|officials|authorities) sa(?:y|id))?(?= )"
    r"|@\|?,(?= \w+ed (?:of|with|in|on|for|last)\b)"
)
_DESCRIBING = ("NN", "JJ", "HYPH", "CD", "DT", "PRP$", "POS", "``", "''")


class Reading(NamedTuple):
    text: str
    is_background: bool = False
    """It puts a relative clause about them as if it were the main one."""


def readings(sentence: Sentence, people: list[Name], own: list[Word]) -> Iterator[Reading]:
    """`own` are the words that stand for the person: a name, a pronoun or "the suspect"."""
    others = [_with_modifiers(sentence, each.words) for each in people if each.words[-1] not in own]
    top = _described(own)
    starts = {own[0].i, _with_modifiers(sentence, own)[0].i}
    if top is not own[-1].first_conjunct() and top.i < own[0].i:
        starts.add(top.first)
    is_an_object = _is_an_object(sentence, min(starts), top)
    for start in sorted(starts, reverse=True):
        is_closed = start <= top.i < own[0].i and _is_closed_before_its_verb(sentence, own, top)
        stretch = sentence.words[start : own[-1].i + 1 + is_closed]
        yield from _plainer(_masked(sentence, stretch, others), own[-1], top, is_an_object=is_an_object)


def _plainer(text: str, head: Word, top: Word, *, is_an_object: bool) -> Iterator[Reading]:
    text = _PARTICULARS.sub(_closing_comma, _AGE.sub("", text.replace(" ,", ","))).lower()
    if head.tag == "PRP$" or re.search(r"@['’]s?(?!\w)", text):
        yield Reading(re.sub(r"@(?:['’]s?)?", "~", text))
        return
    is_listed = bool(_LISTED_AFTER.search(text) or _LISTED_BEFORE.search(text))
    text = _LISTED_AFTER.sub("@", text)
    if head.dep not in SUBJECTS or not re.search(r"@ (?:\w+ed|said|says|told|was|is|has)\b", text):
        text = _LISTED_BEFORE.sub("@", text)
    is_alone_before_a_plural = not is_listed and re.search(r"@ (?:were|are|have)\b", text)
    if is_alone_before_a_plural or is_an_object:
        text = text.replace("@", "@|")
    for _ in range(3):
        yield Reading(text)
        if not _belongs_to_somebody(top) and _RELATIVE.search(text):
            yield Reading(_RELATIVE.sub("@", text), is_background=True)
        text, asides = _ASIDE.subn(r"\1", text)
        if not asides:
            return


def _is_closed_before_its_verb(sentence: Sentence, own: list[Word], top: Word) -> bool:
    """In "the driver, Ida Roe, was held", only a comma parts the name from the verb of its noun.

    In "a son of the driver, Ida Roe, was held", the name may be either's.
    """
    after = sentence.words[own[-1].i + 1 : own[-1].i + 3]
    if top.dep not in SUBJECTS or len(after) < 2 or after[0].text != ",":
        return False
    between = sentence.words[top.i + 1 : own[0].i]
    is_ambiguous = any(_is_somebody(e) or e.is_name or e.tag.startswith(("VB", "PRP")) for e in between)
    return not is_ambiguous and after[1] in (top.head, *top.head.each("aux", "auxpass"))


def _closing_comma(particulars: re.Match[str]) -> str:
    """In "the gunman, Ida Roe, 44, fled", the comma after the age also closes the name."""
    before = particulars.string[: particulars.start() - 1]
    is_put_to_a_noun = re.search(rf"\b(?:{'|'.join(words('accusing_nouns'))}), $", before, re.IGNORECASE)
    return "," if is_put_to_a_noun and particulars[0].endswith(",") else ""


def _described(own: list[Word]) -> Word:
    """The noun that a name is put to: "the driver", in "the driver, Ida Roe" and "a driver named Ida Roe"."""
    word = own[-1].first_conjunct()
    verb = word.head.head if word.head.lower == "as" else word.head
    is_named = verb.lower in ("named", "identified") and verb.dep in ("acl", "relcl")
    noun = verb.head if is_named else word.head if word.dep == "appos" else word
    return noun if _is_somebody(noun) else word


def _is_somebody(noun: Word) -> bool:
    if noun.lemma.lower() in words("person_nouns", "kin", "titles", "attackers", "accusing_nouns"):
        return True
    return noun.is_noun and not noun.is_name and noun.lemma.endswith(("er", "or", "ist", "ant"))


def _with_modifiers(sentence: Sentence, own: list[Word]) -> list[Word]:
    """A name with the words before it that say who they are: "former mill foreman Ida Roe"."""
    start = own[0].i
    while start > own[-1].first or (
        start and sentence.words[start - 1].lemma in words("person_nouns", "titles")
    ):
        before = sentence.words[start - 1]
        if not before.tag.startswith(_DESCRIBING) or before.lower in words("weekdays", "time_words"):
            break
        start -= 1
    return sentence.words[start : own[-1].i + 1]


def _is_an_object(sentence: Sentence, start: int, top: Word) -> bool:
    """In "the man who shot Ida Roe was arrested", she was not. The parser often misses that."""
    before = sentence.words[start - 1] if start else None
    follows_its_governor = before is not None and (
        (before.tag == "VBG" and before.lemma not in words("saying"))
        or before.lower in words("violence")
        or (before.tag in ("IN", "TO") and before.lower not in words("opening_a_clause"))
    )
    return follows_its_governor or top.first_conjunct().dep in ("pobj", "dobj", "dative")


def _belongs_to_somebody(top: Word) -> bool:
    """In "an adviser to Ida Roe who was convicted", it is the adviser who was."""
    link = top.head
    is_after_a_noun = top.dep == "pobj" and link.lower in ("to", "of", "for", "with") and link.head.is_noun
    return is_after_a_noun and link.head.lemma not in (
        "arrest",
        "name",
        "naming",
        "identification",
        "hearing",
    )


def _masked(sentence: Sentence, own: list[Word], others: list[list[Word]]) -> str:
    """Where two stretches overlap, the person's own wins."""
    text, taken = list(re.sub(r"[@|~]", " ", sentence.text).replace("&", "+")), set[Word]()
    for mark, stretch in (("@", own), *(("&", each) for each in reversed(others))):
        if taken.isdisjoint(stretch):
            taken.update(stretch)
            start, end = stretch[0].at, stretch[-1].at + len(stretch[-1].text)
            text[start:end] = [mark, *[""] * (end - start - 1)]
    return "".join(text)
