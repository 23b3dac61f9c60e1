"""Which sentences of a kept piece no longer hold. It asks only the ledger, so it needs no model."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from hitherto.model.amounts import is_near_enough
from hitherto.model.anchoring import overlap
from hitherto.model.claims import Ground, Standing, StandingStep
from hitherto.model.ledger import Ledger, Reported, Said, SeriesState, toll_id
from hitherto.model.names import name_words
from hitherto.model.pieces import Cause
from hitherto.model.record import Entity, Figure, Record
from hitherto.model.rulings import Party
from hitherto.model.tellings import is_struck, standing_of, telling_to_show
from hitherto.model.terms import LIFTING, Review
from hitherto.query.pieces.kept import Kept, Number, Place, Rest, Sentence, found_at, statement_at

_Found = tuple[Cause, str | None]
_SEVERITY = {Standing.WITHDRAWN: 3, Standing.OVERTAKEN: 2, Standing.DISPUTED: 1}


@dataclass(frozen=True, slots=True)
class Lapse:
    subject: str
    """The same for as long as it is the same news, however often a figure moves on."""
    sentence: Sentence
    cause: Cause
    statement: str | None
    """The whole sentence of a report that overtakes it, if there is one that may be quoted."""


class Lapses:
    """Those of one piece, by a ledger and its record, which must have its real ids."""

    def __init__(self, kept: Kept, ledger: Ledger, record: Record) -> None:
        self._kept, self._ledger, self._record = kept, ledger, record
        self._known = set(kept.known)

    def __iter__(self) -> Iterator[Lapse]:
        return (lapse for sentence in self._kept.sentences for lapse in self.of(sentence))

    def of(self, sentence: Sentence) -> list[Lapse]:
        """The gravest. A clearing is news of its own, also of a sentence that is known to be stale."""
        found = [
            *self._clearings(sentence),
            *(
                each
                for number in sentence.numbers
                for each in self._moves(number, is_checked=bool(sentence.conflict))
            ),
            *(each for rest in sentence.rests for each in self._falls(rest)),
        ]
        if sentence.is_unsourced and has_lost_its_source(self._ledger, sentence):
            found.append((Cause.GONE, None))
        against = sentence.conflict and statement_at(self._ledger, sentence.conflict)
        if against and self._quotable(against.statement.id):
            found.append((Cause.CONFLICT, against.statement.id))
        lapses: dict[str, Lapse] = {}
        for cause, statement in sorted(found, key=lambda each: list(Cause).index(each[0])):
            subject = f"{self._kept.id} {sentence.start} {'person' if cause is Cause.CLEARED else 'fact'}"
            quoted = statement and self._quotable(statement)
            # Beside a clearing, only a figure is other news: the rest follow from it.
            if not lapses or cause is Cause.FIGURE:
                lapses.setdefault(subject, Lapse(subject, sentence, cause, quoted))
        return list(lapses.values())

    def first_step(self, lapse: Lapse) -> int:
        """From which it was known. A toll may have moved before it came to its present value."""
        ledger = self._ledger
        if lapse.statement is None:
            return 0
        steps = [ledger.said[lapse.statement].step]
        for number in lapse.sentence.numbers if lapse.cause is Cause.FIGURE else ():
            series = _series_of(ledger, _agreed_with(ledger, number))
            steps += (
                step
                for step, value in (series.value.entries if series else ())
                if value.current and step > self.last_known
                if not agrees(number, ledger.reported[value.current].figure)
            )
        return min(steps)

    @cached_property
    def last_known(self) -> int:
        """The step of the latest update that the story had when the piece was kept."""
        return max((step for step, post in enumerate(self._ledger.posts) if post in self._known), default=0)

    def _is_news(self, statement: str, party: Party) -> bool:
        """What another reading makes of the reports that were there already is no later news."""
        return (
            party is not Party.JUDGE
            or self._ledger.posts[self._ledger.said[statement].step] not in self._known
        )

    def _quotable(self, statement: str) -> str | None:
        whole = self._ledger.said[statement].whole
        return None if is_struck(self._ledger, self._ledger.said[whole]) else whole

    def _clearings(self, sentence: Sentence) -> Iterator[_Found]:
        for name in sentence.accused:
            if lift := lifting_of(self._record, name):
                yield Cause.CLEARED, lift

    def _moves(self, number: Number, *, is_checked: bool) -> Iterator[_Found]:
        """A lesser series may join values of different times, so its move is checked or announced."""
        ledger = self._ledger
        agreed = _agreed_with(ledger, number)
        if agreed and all(each.figure.review is Review.REJECTED for each in agreed):
            yield Cause.WITHDRAWN, None
        series = _series_of(ledger, agreed)
        if series is None or not series.value.values:
            return
        value = series.value.at(ledger.step)
        if value.current is None and not value.is_unclear:
            step = series.value.step_of(ledger.step)
            if series.measure == "missing" and ledger.posts[step] not in self._known:
                yield Cause.FIGURE, self._most_like(ledger.said[agreed[0].figure.statement], step)
            return
        is_sure = is_checked or series.id == toll_id(series.measure) or value.party is not Party.JUDGE
        if not (is_sure or self._has_announced_a_move(series.id)):
            return
        for each in filter(None, (value.current, *value.competing)):
            figure = ledger.reported[each].figure
            if figure.value is None or agrees(number, figure):
                continue
            if self._is_news(figure.statement, value.party):
                yield Cause.FIGURE if each == value.current else Cause.DISPUTED, figure.statement

    def _has_announced_a_move(self, series: str) -> bool:
        moves = (each for each in self._record.changes.values() if each.announced)
        figures = filter(None, (self._record.figures.get(each.after) for each in moves))
        return any(each.series == series and self._is_news(each.statement, Party.JUDGE) for each in figures)

    def _most_like(self, earlier: Said, step: int) -> str | None:
        said, terms = self._ledger.said, set(earlier.clause.terms)
        sentences = self._ledger.sentences_by_step[step]
        return max(sentences, key=lambda each: len(terms.intersection(said[each].clause.terms)), default=None)

    def _falls(self, rest: Rest) -> Iterator[_Found]:
        said = next(filter(None, (statement_at(self._ledger, each) for each in rest.tellings)), None)
        step = said and gravest_standing(self._ledger, said)
        if not (said and step) or _SEVERITY.get(step.standing, 0) <= _SEVERITY.get(rest.standing, 0):
            return
        if step.ground is Ground.EDIT:
            if telling_to_show(self._ledger, said) is None:
                yield Cause.WITHDRAWN if step.standing is Standing.WITHDRAWN else Cause.EDITED, None
        elif self._is_news(step.cause, step.party):
            # An editor's ruling names the statement itself, which is no word against it.
            against = None if self._ledger.said[step.cause].whole == said.whole else step.cause
            causes = {Standing.WITHDRAWN: Cause.WITHDRAWN, Standing.DISPUTED: Cause.DISPUTED}
            is_lifted = step.ground is Ground.ACCUSATION
            yield Cause.CLEARED if is_lifted else causes.get(step.standing, Cause.REPLACED), against


def _agreed_with(ledger: Ledger, number: Number) -> list[Reported]:
    return list(filter(None, (figure_at(ledger, each) for each in number.figures)))


def _series_of(ledger: Ledger, figures: list[Reported]) -> SeriesState | None:
    return next(filter(None, (ledger.series.get(each.figure.series or "") for each in figures)), None)


def piece_of(subject: str) -> str:
    """The id of the piece that a lapse's subject is of."""
    return subject.partition(" ")[0]


def gravest_standing(ledger: Ledger, said: Said) -> StandingStep | None:
    """Of a clause and those that it is part of. A figure that moved ends only a sentence that gives it."""
    inner = said.statement
    around = (
        each
        for each in ledger.parts(ledger.said[said.whole])
        if each.statement.start <= inner.start and inner.end <= each.statement.end
    )
    steps = filter(None, (standing_of(ledger, each) for each in around))
    telling = (each for each in steps if each.ground not in (Ground.FIGURE, Ground.CONFIRMATION))
    return max(telling, key=lambda each: _SEVERITY.get(each.standing, 0), default=None)


def has_lost_its_source(ledger: Ledger, sentence: Sentence) -> bool:
    """Whether a fact or number of it is in no report that it was known to be in."""
    grounds = (*(each.tellings for each in sentence.rests), *(each.figures for each in sentence.numbers))
    return any(places and not any(found_at(ledger, each) for each in places) for places in grounds)


def agrees(number: Number, figure: Figure) -> bool:
    """Whether the piece's number can be printed for a figure."""
    ours = replace(figure, low=number.low, high=number.high, bound=number.bound)
    return ours.value == figure.value or is_near_enough(ours, figure.value)


def figure_at(ledger: Ledger, place: Place) -> Reported | None:
    if not (found := found_at(ledger, place)):
        return None
    figures = (ledger.reported[each] for each in found[0].figures)
    return next((e for e in figures if overlap((e.figure.start, e.figure.end), found[1]) > 0), None)


def lifting_of(record: Record, name: str) -> str | None:
    """The statement that has ended the accusation, unless anybody who may bear the name is still accused."""
    people = [each for each in record.entities.values() if each.accusations and may_be_called(each, name)]
    lifts = [step.statement for each in people for step in each.accusations if step.status in LIFTING]
    return lifts[-1] if lifts and not any(each.accused for each in people) else None


def may_be_called(person: Entity, name: str) -> bool:
    ours, theirs = name_words(name), name_words(person.name)
    return ours[-1:] == theirs[-1:] and (len(ours) < 2 or len(theirs) < 2 or ours[0] in theirs)
