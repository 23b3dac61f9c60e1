"""Part the names that stand side by side with no mark between them, which the tagger takes for one."""

import re
from collections.abc import Set

from hitherto.extract.cues.lexicon import words
from hitherto.extract.parsing.syntax import Sentence, Word
from hitherto.model.bodies import is_well_known
from hitherto.model.names import GENERATIONS

_GLUED = re.compile(r"(?<=[a-z]{2})(?=[A-Z])")
_LONGEST_NAME = 6


def parted(sentence: Sentence, run: list[Word], people: Set[str]) -> list[list[Word]]:
    """`people` are the full names and surnames in the update."""
    for at in range(1, len(run)):
        before, after = sentence.phrase(run[:at]), sentence.phrase(run[at:])
        follows_a_person = before in people and (
            after.lower() in words("partisans") or (" " in after and after in people)
        )
        is_another_body = " " in after and is_well_known(after) and not _has_an_article(sentence, run)
        is_listed = run[at - 1].text == "," and run[at].entity == "PERSON"
        is_listed = is_listed and run[at].lower.rstrip(".") not in GENERATIONS
        if follows_a_person or is_listed or is_another_body or _is_a_dateline(sentence, run[:at], run[at]):
            return [run[:at], run[at:]]
    return [run]


def echoes(sentence: Sentence) -> dict[Word, Word]:
    """The words of a pop-up card that a page's text has run on after a name, each with that name's last word.

    The card repeats the name, and a link follows with no space: "Ida Roe Ida May RoeMill to shut".
    """
    found: dict[Word, Word] = {}
    for word in sentence.words:
        if word.text[1:].islower() or not word.text[0].isupper():
            continue
        heads = {word.text[: each.start()] for each in _GLUED.finditer(word.text)}
        is_run_on = any(each.is_name for each in sentence.words[word.i + 1 : word.i + 2])
        for earlier in sentence.words[max(0, word.i - _LONGEST_NAME) : word.i]:
            between = sentence.words[earlier.i + 1 : word.i]
            if earlier.text in heads and between and not any(each.text.islower() for each in between):
                found |= dict.fromkeys(between if is_run_on else (*between, word), earlier)
                break
    return found


def _has_an_article(sentence: Sentence, run: list[Word]) -> bool:
    return "the" in (run[0].lower, sentence.lower_at(run[0].i - 1))


def _is_a_dateline(sentence: Sentence, place: list[Word], following: Word) -> bool:
    """Whether words close a dateline that has no dash: "ORSK", or "Tarnia" in "ORSK, Tarnia"."""
    town, *land = sentence.phrase(sentence.words[: place[-1].i + 1]).split(", ", 1)
    is_a_town = town.isupper() and len(town) > 4 and town.replace(" ", "").isalpha() and sentence.position < 3
    if (
        not is_a_town
        or not following.text.istitle()
        or following.lower in words("body_nouns", "outlet_names")
    ):
        return False
    return not land or (land[0] == sentence.phrase(place) and place[-1].lower not in words("opening_a_place"))
