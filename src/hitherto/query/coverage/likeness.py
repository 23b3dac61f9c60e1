"""Which sentences tell a topic, and which only may. Those are for an editor to read, and never count."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from hitherto.model.record import Figure, Statement
from hitherto.model.resemblance import Resemblance, TellingJudge, Tells
from hitherto.model.rulings import Party
from hitherto.model.terms import Certainty
from hitherto.query.coverage.figures import Values
from hitherto.query.coverage.order import Window
from hitherto.query.coverage.tellings import Tellings
from hitherto.query.coverage.topics import Topic
from hitherto.query.coverage.wordings import Wordings, wording
from hitherto.query.histories.tracing import amount_of

SMALL = 10
"""Up to this, two counts of different things are often equal by chance."""
FEW_WORDS = 2
"""The reading has weighed sentences that differ by no more, as "shut" and "reopened", and held them apart."""


@dataclass(frozen=True, slots=True)
class Sifted:
    topic: Topic
    """With just the tellings that count."""
    similar: list[Statement]
    """The likest first."""
    uncounted: Sequence[Resemblance] = ()
    """For a claim, every sentence that was weighed and does not count."""


class Likeness:
    def __init__(self, tellings: Tellings, values: Values, judge: TellingJudge) -> None:
        self._tellings, self._values, self._judge = tellings, values, judge
        self._wordings = Wordings(tellings)
        self._order = {update: at for at, update in enumerate(tellings.record.updates)}
        self._by_value: dict[float | str | None, list[Figure]] = defaultdict(list)
        for each in filter(tellings.counts, tellings.record.figures.values()):
            self._by_value[amount_of(each)].append(each)

    def similar(self, statement: Statement) -> list[Statement]:
        found = self._wordings.resembling(statement)
        return [each.sentence for each in found if self._judge.tells(each) is not Tells.NO]

    def sifted(self, topic: Topic) -> Sifted:
        shown = topic.shown
        return self._of_value(topic, shown) if isinstance(shown, Figure) else self._of_claim(topic, shown)

    def may_be_elsewhere(self, sifted: Sifted, outlet: str, by: Window | None = None) -> bool:
        """Whether a sentence of another outlet may well tell it too; with `by`, one that may be no later."""
        tellings = self._tellings
        others = (each for each in sifted.uncounted if tellings.outlets.of(each.sentence.document) != outlet)
        return not self._judge.is_untold(
            [each for each in others if not (by and by.precedes(tellings.when(each.sentence)))]
        )

    def _of_claim(self, topic: Topic, fact: Statement) -> Sifted:
        """What an editor or a second reader has gathered or parted stays so."""
        tellings, told, similar = self._tellings, [fact], []
        found = self._wordings.resembling(fact, list(map(tellings.statement, topic.tellings)))
        is_settled = self._is_regrouped(fact)
        for each in found:
            verdict = self._judge.tells(each)
            if each.is_same_claim:
                counts = is_settled or verdict is Tells.YES or self._is_verbatim(fact, each.sentence)
            else:
                counts = not is_settled and verdict is Tells.YES and not self._is_held_apart(each)
            if counts:
                told.append(each.sentence)
            elif verdict is not Tells.NO:
                similar.append(each.sentence)
        told.sort(key=lambda each: (self._order[each.update], each.start))
        counted = {each.id for each in told}
        uncounted = [each for each in found if each.sentence.id not in counted]
        return Sifted(replace(topic, tellings=tuple(told)), similar, uncounted)

    def _of_value(self, topic: Topic, figure: Figure) -> Sifted:
        """The same number in the same words counts, whatever the reading made of it.

        In other words and outside its series it is similar, as "66 on board" may be for 66 dead.
        """
        tellings, told = self._tellings, list(topic.tellings)
        listed, number = {each.id for each in told}, wording(tellings.record.words(figure)).stems
        sentences = {wording(tellings.sentence(each)).stems for each in told}
        alike = self.similar(tellings.statement(figure))
        similar = [each for each in alike if number and number <= wording(tellings.sentence(each)).stems]
        for each in (each for each in self._by_value.get(amount_of(figure), ()) if each.id not in listed):
            theirs = wording(tellings.sentence(each)).stems
            is_same = each.measure == figure.measure and each.ruled_by is Party.JUDGE
            if is_same and any(_is_reprinted(ours, theirs) for ours in sentences):
                told.append(each)
            elif (
                each.value is not None
                and each.series != figure.series
                and each.event == figure.event
                and (each.measure == figure.measure or each.value > SMALL)
            ):
                similar.append(tellings.statement(each))
        told.sort(key=lambda each: self._order[each.update])
        return Sifted(replace(topic, tellings=tuple(told)), similar)

    def _is_verbatim(self, fact: Statement, other: Statement) -> bool:
        return wording(self._tellings.record.words(fact)) == wording(self._tellings.record.words(other))

    def _is_regrouped(self, statement: Statement) -> bool:
        return bool(statement.claim and self._tellings.record.claims[statement.claim].is_regrouped)

    def _is_held_apart(self, resemblance: Resemblance) -> bool:
        """Another number, polarity, certainty or fate makes it other news, however alike the rest."""
        tellings, fact, other = self._tellings, resemblance.fact, resemblance.sentence
        ours, theirs = (wording(tellings.record.words(each)) for each in (fact, other))
        parts = tellings.by_sentence[other.update, other.sentence]
        fates = {tellings.record.claims[e.claim].standing.has_ended for e in (fact, *parts) if e.claim}
        return (
            bool(ours.numbers - theirs.numbers and theirs.numbers - ours.numbers)
            or self._values.differ(fact, other)
            or 0 < len(ours.stems - theirs.stems) <= FEW_WORDS >= len(theirs.stems - ours.stems)
            or any(each.negated for each in parts) != fact.negated
            or other.certainty not in (fact.certainty, Certainty.ASSERTED)
            or (
                fact.certainty is not other.certainty
                and fact.certainty in (Certainty.DENIED, Certainty.EXPECTED)
            )
            or len(fates) > 1
            or any(map(self._is_regrouped, parts))
        )


def _is_reprinted(ours: frozenset[str], theirs: frozenset[str]) -> bool:
    """Whether two sentences have the same words, but for a few more in one of them, such as a dateline."""
    shorter, longer = sorted((ours, theirs), key=len)
    return shorter <= longer and len(longer - shorter) <= min(FEW_WORDS, len(shorter) // 8)
