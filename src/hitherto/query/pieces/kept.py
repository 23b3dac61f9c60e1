"""A piece as it is stored. It holds on to reports by hashes, so it has none of their words or ids."""

from dataclasses import dataclass

from hitherto.model.anchoring import overlap
from hitherto.model.claims import Standing
from hitherto.model.ledger import Ledger, Said
from hitherto.model.terms import Bound
from hitherto.model.verdicts import Verdict


@dataclass(frozen=True, slots=True)
class Place:
    """Where some words of a report are. `start` and `end` count from the start of their sentence."""

    post: str
    sentence: int
    """The `sentence_key` of its words."""
    sentence_start: int
    """From the start of the update's own words."""
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Rest:
    """A fact that a sentence rests on."""

    tellings: tuple[Place, ...]
    """The one that the check cited, then others."""
    standing: Standing


@dataclass(frozen=True, slots=True)
class Number:
    """A number as the piece has it."""

    measure: str
    low: float | None
    high: float | None
    bound: Bound
    figures: tuple[Place, ...] = ()
    """The reported figures that it agreed with."""


@dataclass(frozen=True, slots=True)
class Sentence:
    start: int
    end: int
    words: str
    terms: tuple[str, ...]
    names: tuple[str, ...]
    """Of the people in it."""
    accused: tuple[str, ...]
    """Those of them whom it accuses, and who were not yet cleared."""
    numbers: tuple[Number, ...]
    rests: tuple[Rest, ...]
    faults: tuple[Verdict, ...]
    """Those that the check found in it when it was kept."""
    conflict: Place | None = None
    """The later words that a check has since found against it."""
    is_unsourced: bool = False
    """True once what it rested on has left the story, and a check has found nothing in its place."""


@dataclass(frozen=True, slots=True)
class Kept:
    id: str
    """New each time that a piece is kept or replaced."""
    time: str
    text: str
    sha256: str
    sentences: tuple[Sentence, ...]
    known: tuple[str, ...]
    """The `post_key` of each update that the story had when it was kept."""
    seen: tuple[str, ...] = ()
    """A hash for each later update that it has been checked against."""
    told: tuple[str, ...] = ()
    """The subjects of the lapses that an addition has given."""


def place_of(ledger: Ledger, said: Said, span: tuple[int, int] | None = None) -> Place:
    """Of a statement, or of a span within it."""
    whole = ledger.said[said.whole]
    start, end = span or (said.statement.start, said.statement.end)
    at = whole.statement.start
    return Place(
        ledger.posts[said.step], whole.sentence_key, at - ledger.updates[said.step].body, start - at, end - at
    )


def found_at(ledger: Ledger, place: Place) -> tuple[Said, tuple[int, int]] | None:
    """The sentence and span of a place today: in its own update, or else in any that has the same words."""
    same = [ledger.said[each] for each in ledger.sentences_by_words.get(place.sentence, ())]
    if same:
        said = max(same, key=lambda each: (each.removed_at is None, ledger.posts[each.step] == place.post))
        return said, (said.statement.start + place.start, said.statement.start + place.end)
    for step in ledger.steps_by_post.get(place.post, ()):  # A newer extractor may cut sentences elsewhere.
        at = ledger.updates[step].body + place.sentence_start
        span = at + place.start, at + place.end
        if sentences := [ledger.said[each] for each in ledger.sentences_by_step[step]]:
            return nearest(sentences, span), span
    return None


def statement_at(ledger: Ledger, place: Place) -> Said | None:
    found = found_at(ledger, place)
    return nearest(ledger.parts(found[0]), found[1]) if found else None


def cited_by(ledger: Ledger, item: str) -> Said:
    """A statement, or the one that has a figure, by the id that a check gives as evidence."""
    return ledger.said[ledger.reported[item].figure.statement if item in ledger.reported else item]


def nearest(statements: list[Said], span: tuple[int, int]) -> Said:
    return max(statements, key=lambda each: overlap((each.statement.start, each.statement.end), span))
