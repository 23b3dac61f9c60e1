"""Which way a sentence points, for a question of yes or no."""

import re

from hitherto.model.answering import Retrieved
from hitherto.model.asking import Asked, Label, Route
from hitherto.model.meaning import Meaning
from hitherto.model.names import name_words
from hitherto.model.said import Said
from hitherto.model.terms import GRAVITY, LIFTING, AccusationStatus
from hitherto.query.ask.from_ledger import Found
from hitherto.query.ask.sentences import Sentences, stems

YES, NO, NEITHER = "yes", "no", "neither"
_GAINSAYING = re.compile(
    r"\b(?:den(?:y|ies|ied|ying)|cleared|acquitted|exonerated|not guilty"
    r"|(?:reject|dismiss)\w* (?:the |an? |any )?(?:allegation|accusation|claim))"
)
_POINTING_BACK = re.compile(r"s?\W*$| (?:it|this|that\W*$|the (?:allegation|accusation|claim))")
_ALLEGING = re.compile(r"\b(?:accus|alleg|suspected|suspicion|charged|indicted|blam)")


def way_of(asked: Asked, story: Sentences, meaning: Meaning | None, found: Found) -> str:
    """It is "neither" unless that is likelier than not: a guess could accuse somebody."""
    if found.standing is Label.NOT_KNOWN:
        return NEITHER
    if asked.status and asked.route in (Route.STANDING, Route.ACCUSED):
        return _by_status(asked, story, found)
    return _by_words(asked, story, meaning, story.ledger.said[story.ledger.said[found.statement.id].whole])


def is_beside_the_point(asked: Asked, story: Sentences, meaning: Meaning | None, line: Retrieved) -> bool:
    """Whether it points neither way, and lacks the doer or the deed that a yes-or-no question is about."""
    lacks = any(each and line.lacks.issuperset(each) for each in (asked.actors, asked.deeds))
    is_judged = asked.is_polar and lacks and not line.tells_an_unknown
    return is_judged and _by_words(asked, story, meaning, line.said) == NEITHER


def _by_words(asked: Asked, story: Sentences, meaning: Meaning | None, sentence: Said) -> str:
    """A sentence that names a deed in order to deny or allege it does not say that it was done."""
    way, words = _by_meaning(asked, story, meaning, sentence), story.ledger.words(sentence).lower()
    for cue, instead in ((_GAINSAYING, NO), (_ALLEGING, NEITHER)):
        found = cue.search(words)
        if way == NO or not (found and asked.deeds) or asked.is_negative or cue.search(asked.text.lower()):
            continue
        if not _has_the_deed(asked, words[: found.start()]):
            rest = words[found.end() :]
            matter = _lead_in(story, sentence) if _POINTING_BACK.match(rest) else rest
            return instead if _has_the_deed(asked, matter) else NEITHER
    return way


def _has_the_deed(asked: Asked, words: str) -> bool:
    return not stems(re.findall(r"\w+", words.lower())).isdisjoint(stems(asked.deeds))


def _lead_in(story: Sentences, sentence: Said) -> str:
    """The sentence before it in its report."""
    before = (
        each.words
        for each in story.all
        if each.said.step == sentence.step and each.said.clause.position == sentence.clause.position - 1
    )
    return next(before, "")


def _by_meaning(asked: Asked, story: Sentences, meaning: Meaning | None, sentence: Said) -> str:
    if meaning is None:
        clause = story.ledger.content(sentence).clause
        if not (asked.terms and stems(asked.terms) <= stems(clause.terms)):
            return NEITHER
        return YES if clause.negated == asked.is_negative else NO
    line = next((each for each in story.all if each.said.whole == sentence.whole), None)
    words = f"{line.lead_in} {line.words}" if line else story.ledger.words(sentence)
    claim = "".join(asked.claim)
    follows, contradicts = meaning.entailment(words, claim[0].upper() + claim[1:])
    return YES if follows > 0.5 else NO if contradicts > 0.5 else NEITHER


def _by_status(asked: Asked, story: Sentences, found: Found) -> str:
    """By what the sentence says of the one person that the question names, or of anybody."""
    named = set(name_words(asked.subject))
    told = {
        step.status
        for person in story.record.entities.values()
        if named <= set(name_words(person.name))
        for step in person.accusations
        if step.statement == found.statement.id
    }
    if asked.status in told:
        return YES
    if asked.status is AccusationStatus.SUSPECTED and not told.isdisjoint(GRAVITY):
        return YES
    if asked.status is AccusationStatus.CHARGED and AccusationStatus.CONVICTED in told:
        return YES
    is_ended = asked.status in (AccusationStatus.SUSPECTED, AccusationStatus.CONVICTED)
    return NO if named and is_ended and not told.isdisjoint(LIFTING) else NEITHER
