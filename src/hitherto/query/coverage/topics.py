"""What the outlets are compared on: each value of a headline figure, and each key claim."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from hitherto.model.claims import Standing
from hitherto.model.ledger import MAIN_EVENT
from hitherto.model.record import Figure, Record, Series, Statement
from hitherto.model.terms import ChangeKind, Review
from hitherto.query.brief.tolls import figures_to_show, headline_tolls
from hitherto.query.coverage.tellings import Telling, Tellings

MOST_ENDED = 6
MOST_SHARED = 40
"""Of the claims that are key only because several outlets have them."""


@dataclass(frozen=True, slots=True)
class Topic:
    id: str
    """A claim's, or that of the first figure to give a value."""
    shown: Telling
    """The telling that words it."""
    tellings: tuple[Telling, ...]
    """Oldest first."""
    standing: Standing
    series: Series | None = None
    """For a value of a figure."""
    is_in_brief: bool = False


def headline_series(record: Record) -> list[Series]:
    return [*headline_tolls(record), *figures_to_show(record)]


def counted(tellings: Tellings, series: Series) -> list[Figure]:
    """A series' figures, less those that a sentence only recalls, as in "up from 9 to 11"."""
    figures = list(filter(tellings.counts, map(tellings.record.figures.__getitem__, series.figures)))
    steps = (*series.path, *series.competing, series.current)
    ranks = {amount_of(tellings.record.figures[each]): rank for rank, each in enumerate(steps) if each}
    best: dict[object, int] = defaultdict(lambda: -1)
    for each in figures:
        sentence = each.update, tellings.statement(each).sentence
        best[sentence] = max(best[sentence], ranks.get(amount_of(each), -1))
    return [
        each
        for each in figures
        if each.id in steps
        or ranks.get(amount_of(each), -1) == best[each.update, tellings.statement(each).sentence]
    ]


def amount_of(figure: Figure) -> float | str:
    """What makes two figures of a series the same value, whatever their bounds."""
    return (figure.qualifier or "").casefold() if figure.value is None else figure.value


def figure_topics(tellings: Tellings, series: Series) -> list[Topic]:
    """The value that stands, its rivals, then the others, latest first."""
    values = defaultdict(list)
    for figure in counted(tellings, series):
        values[amount_of(figure)].append(figure)
    ranked = [*filter(None, [series.current]), *series.competing, *reversed(series.path)]
    topics = []
    for own in reversed(values.values()):
        shown = next((figure for each in ranked for figure in own if figure.id == each), own[0])
        standing = _standing_of_value(series, shown)
        if shown.value is not None or shown.id in ranked:
            topics.append(Topic(own[0].id, shown, tuple(own), standing, series, not standing.has_ended))
    return sorted(topics, key=lambda each: (each.shown.id != series.current, not each.is_in_brief))


def _standing_of_value(series: Series, figure: Figure) -> Standing:
    if figure.id == series.current:
        return Standing.STANDS
    if figure.id in series.competing:
        return Standing.DISPUTED
    return Standing.OVERTAKEN if figure.id in series.path else Standing.UNCONFIRMED


def claim_topics(tellings: Tellings) -> list[Topic]:
    """The brief's claims, then the chief of those that no longer hold, then those that most outlets share."""
    record, topics = tellings.record, dict[str, Topic]()

    def add(shown: Statement, *, is_in_brief: bool = False) -> None:
        if shown.claim and shown.claim not in topics and (told := tellings.of_claim(shown.claim)):
            standing = record.claims[shown.claim].standing
            shown = shown if shown in told else told[0]
            topics[shown.claim or ""] = Topic(
                shown.claim or "", shown, tuple(told), standing, None, is_in_brief
            )

    for statement in _in_brief(record):
        add(statement, is_in_brief=True)
    spread = _spread(tellings)
    answered = {record.statements[each].claim for each in _taken_back(record)}
    ended = [
        claim
        for claim in sorted(spread, key=lambda each: (each not in answered, -spread[each]))
        if record.claims[claim].standing.has_ended and (spread[claim] > 1 or claim in answered)
    ]
    shared = [claim for claim in spread if spread[claim] > 1]
    shared.sort(key=lambda claim: (-min(record.claims[claim].origins, spread[claim]), -spread[claim]))
    for claims, most in ((ended, MOST_ENDED), (shared, MOST_SHARED)):
        room = len(topics) + most
        for claim in claims:
            best = record.statements[record.claims[claim].best]
            if len(topics) < room and not any(_is_within(tellings, best, each) for each in topics.values()):
                add(best)
    return list(topics.values())


def _in_brief(record: Record) -> Iterator[Statement]:
    brief = record.brief
    changes = [record.changes[each] for each in (*brief.changed, *brief.disputed) if each in record.changes]
    sides = [
        side
        for change in changes
        if not change.suggested and change.review is not Review.REJECTED
        for side in (change.before, change.after)
    ]
    known = sorted(brief.known, key=lambda each: each in brief.minor)
    for each in (*known, *brief.sides, *sides, *brief.unconfirmed, *brief.ahead):
        if each and each in record.statements:
            yield record.statements[each]


def _taken_back(record: Record) -> Iterator[str]:
    for change in record.changes.values():
        is_sure = not change.suggested and change.review is not Review.REJECTED
        if is_sure and change.kind is not ChangeKind.REVISION and change.before in record.statements:
            yield change.before or ""


def _spread(tellings: Tellings) -> Counter[str]:
    """For each claim about the story's own event, how many outlets tell it."""
    told = dict.fromkeys(
        (each.claim, tellings.outlets.of(each.document))
        for each in tellings.record.statements.values()
        if each.event == MAIN_EVENT and tellings.counts(each)
    )
    return Counter(claim for claim, _ in told if claim)


def _is_within(tellings: Tellings, statement: Statement, topic: Topic) -> bool:
    """Whether its claim is only ever a clause of the sentences of a topic, and has fared the same."""
    if tellings.record.claims[statement.claim or ""].standing is not topic.standing:
        return False
    sentences = {(each.update, tellings.statement(each).sentence) for each in topic.tellings}
    return (statement.update, statement.sentence) in sentences and all(
        (each.update, each.sentence) in sentences for each in tellings.of_claim(statement.claim)
    )
