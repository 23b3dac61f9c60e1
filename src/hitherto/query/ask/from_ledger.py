"""Answers that the ledger has already: how a figure moved, where somebody stands, what was disputed."""

from collections.abc import Iterator
from dataclasses import dataclass

from hitherto.model.asking import Asked, Label
from hitherto.model.documents import Span
from hitherto.model.names import name_words
from hitherto.model.record import Accusation, Entity, Figure, Record, Series, Statement
from hitherto.model.tellings import holds
from hitherto.model.terms import GRAVITY, LIFTING, ChangeKind, Review
from hitherto.query.ask.sentences import Sentences
from hitherto.query.brief.people import accused, no_longer_accused
from hitherto.query.histories.values import history_of

MOST_EARLIER, MOST_PEOPLE = 3, 6


@dataclass(frozen=True, slots=True)
class Found:
    statement: Statement
    marked: Span
    standing: Label
    figure: Figure | None = None
    """If the answer is one: it has a source and a hedge of its own."""
    judged_by: str | None = None
    points: str | None = None


def whole(statement: Statement, standing: Label) -> Found:
    return Found(statement, (statement.start, statement.end), standing)


def counted(record: Record, figure: Figure, standing: Label) -> Found:
    return Found(record.statements[figure.statement], (figure.start, figure.end), standing, figure)


def history(story: Sentences, series: Series) -> list[Found]:
    """The value that stands, its rivals, then the last few before them, from the reports that may answer."""
    record, labels = story.record, history_of(story.record, series)
    tellings = [record.figures[each] for each in reversed(series.figures)]
    found = list[Found]()
    for figure, label in ((record.figures[each], label) for each, label in labels.items()):
        same = [
            each
            for each in (figure, *tellings)
            if each.value == figure.value and story.admits(record.statements[each.statement])
            if each is figure or each.review is not Review.REJECTED
        ]
        if label is Label.STANDS and not series.main:
            # Another figure in a sentence may have moved since.
            same.sort(key=lambda each: not holds(story.ledger, story.ledger.said[each.statement]))
        found += (counted(record, each, label) for each in same[:1])
    return found[: bool(series.current) + len(series.competing) + MOST_EARLIER]


def toll(story: Sentences, measure: str) -> list[Found]:
    series = next((e for e in story.record.series.values() if e.main and e.measure == measure), None)
    return history(story, series) if series and (series.current or series.competing) else []


def overview(story: Sentences) -> list[Found]:
    record = story.record
    lines = [whole(record.statements[each], Label.STANDS) for each in record.brief.opening]
    tolls = [each for series in record.series.values() if series.main for each in history(story, series)[:1]]
    unknown = (record.statements[record.questions[each].statement] for each in record.brief.unknown[:1])
    return [*lines, *tolls, *(whole(each, Label.NOT_KNOWN) for each in unknown)]


def those_accused(record: Record, asked: Asked) -> list[Found]:
    """Whoever stands accused at least so gravely, then those who once did."""
    lifted = no_longer_accused(record)
    if asked.status not in GRAVITY:
        return [_naming(record, *each, Label.STANDS) for each in lifted if each[1].status is asked.status]
    least = GRAVITY.index(asked.status)
    found = [
        _naming(record, person, step, Label.STANDS)
        for person, step in accused(record)
        if GRAVITY.index(step.status) >= least
    ][:MOST_PEOPLE]
    for person, lift in lifted[: MOST_PEOPLE - len(found)]:
        if any(each.status in GRAVITY[least:] for each in person.accusations):
            found.append(_naming(record, person, lift, Label.STANDS))
    return found


def standing_of(record: Record, name: str) -> list[Found]:
    """Nothing, unless the name is one person's alone."""
    words = set(name_words(name))
    people = [each for each in record.entities.values() if words <= set(name_words(each.name))]
    now = {person.id: step for person, step in (*accused(record), *no_longer_accused(record))}
    if len(people) != 1 or (person := people[0]).id not in now:
        return []
    last = now[person.id]
    # A lifting that has been reversed is earlier, like every other step.
    firsts = {each.status: each for each in reversed(person.accusations) if each.status is not last.status}
    earlier = sorted(firsts.values(), key=person.accusations.index, reverse=True)
    return [
        _naming(record, person, last, Label.STANDS),
        *(whole(record.statements[each.statement], Label.EARLIER) for each in earlier[:MOST_EARLIER]),
    ]


def other_sides(record: Record, sentence: Statement) -> Iterator[Found]:
    """What disputes a sentence, overturns it or was overturned by it. Only changes that are sure count."""
    for change in reversed(record.changes.values()):
        is_sure = change.review is Review.ACCEPTED or (not change.suggested and change.review is None)
        if is_sure and change.before and change.after in record.statements:
            before, after = record.statements[change.before], record.statements[change.after]
            is_dispute = change.kind is ChangeKind.DISPUTE
            if _share_a_sentence(before, sentence):
                yield whole(after, Label.RIVAL if is_dispute else Label.STANDS)
            elif _share_a_sentence(after, sentence):
                yield whole(before, Label.RIVAL if is_dispute else Label.EARLIER)


def _share_a_sentence(one: Statement, other: Statement) -> bool:
    return (one.document, one.sentence) == (other.document, other.sentence)


def _naming(record: Record, person: Entity, step: Accusation, standing: Label) -> Found:
    """A name is marked only while it is accused: else the words that matter are those that lift it."""
    statement = record.statements[step.statement]
    words = record.words(statement)
    name = max((each for each in (person.name, *person.aliases) if each in words), key=len, default=None)
    if name is None or step.status in LIFTING:
        return whole(statement, standing)
    start = statement.start + words.index(name)
    return Found(statement, (start, start + len(name)), standing)
