"""Which claims the outlets are compared on."""

from collections import Counter
from collections.abc import Iterator

from hitherto.model.claims import Ground
from hitherto.model.ledger import MAIN_EVENT
from hitherto.model.record import Claim, Record, Statement
from hitherto.model.terms import Certainty, ChangeKind, Review
from hitherto.query.brief.people import accused, no_longer_accused
from hitherto.query.coverage.figures import Values
from hitherto.query.coverage.tellings import Tellings
from hitherto.query.coverage.topics import Topic

MOST_PEOPLE, MOST_ENDED = 3, 6
MOST_SHARED = 40
"""Of the claims that are key only because several outlets have them."""
_ENDS_A_SENTENCE = tuple(".?!\"'”’)")


def claim_topics(tellings: Tellings, values: Values) -> list[Topic]:
    """The brief's claims, then the chief of those that no longer hold, then those that most outlets share."""
    record, topics = tellings.record, dict[str, Topic]()

    def add(statement: Statement, *, is_in_brief: bool = False) -> None:
        if statement.claim not in topics and (topic := _topic(tellings, values, statement, is_in_brief)):
            topics[topic.id] = topic

    for statement in _in_brief(record):
        add(_widest_around(tellings, statement), is_in_brief=True)
    spread = _spread(tellings)
    shared = [claim for claim in spread if spread[claim] > 1]
    shared.sort(key=lambda claim: _rank_of_shared(tellings, record.claims[claim], spread[claim]))
    for claims, most in ((_ended(record, spread), MOST_ENDED), (shared, MOST_SHARED)):
        room = len(topics) + most
        for claim in claims:
            best = record.statements[record.claims[claim].best]
            if len(topics) < room and not any(_is_within(tellings, best, each) for each in topics.values()):
                add(best)
    return list(topics.values())


def _topic(tellings: Tellings, values: Values, statement: Statement, is_in_brief: bool) -> Topic | None:
    if not (statement.claim and (told := tellings.of_claim(statement.claim))):
        return None
    posted = [each for each in told if not tellings.is_a_frame(each)] or told
    shown = statement if statement in posted else posted[0]
    beside = (each for each in tellings.by_sentence[shown.update, shown.sentence] if each.claim)
    return Topic(
        statement.claim,
        shown,
        tuple(each for each in told if not _is_other_news(values, shown, each)),
        tellings.record.claims[statement.claim].standing,
        is_in_brief=is_in_brief,
        is_whole_sentence=all(_holds(shown, each) for each in beside),
    )


def _is_other_news(values: Values, shown: Statement, telling: Statement) -> bool:
    """Whoever said 9 was not first with 11, nor whoever foretold an event with the news of it."""
    is_foretold = telling.certainty is Certainty.EXPECTED and shown.certainty is not Certainty.EXPECTED
    return is_foretold or values.differ(shown, telling)


def _holds(statement: Statement, clause: Statement) -> bool:
    return statement.start <= clause.start and clause.end <= statement.end


def _widest_around(tellings: Tellings, statement: Statement) -> Statement:
    """The brief shows a whole sentence, though it may have chosen one clause."""
    beside = tellings.by_sentence[statement.update, statement.sentence]
    wider = (each for each in beside if each.claim and _holds(each, statement) and tellings.counts(each))
    return next(wider, statement)


def _ended(record: Record, spread: Counter[str]) -> list[str]:
    """First those that were taken back. An old figure is left to that figure's own values."""
    taken_back = {record.statements[each].claim for each in _taken_back(record)}
    ended = (record.claims[each] for each in spread if record.claims[each].standing.has_ended)
    kept = [each.id for each in ended if each.history[-1].ground not in (Ground.FIGURE, Ground.EDIT)]
    return sorted(kept, key=lambda each: (each not in taken_back, -spread[each]))


def _rank_of_shared(tellings: Tellings, claim: Claim, outlets: int) -> tuple[bool, int, int]:
    """Last come old figures, headings and scraps of a sentence. Copies count for less than newsrooms."""
    best = tellings.record.statements[claim.best]
    sentence = tellings.sentence(best).rstrip()
    is_a_scrap = 2 * (best.end - best.start) < len(sentence) or not sentence.endswith(_ENDS_A_SENTENCE)
    return is_a_scrap or claim.history[-1].ground is Ground.FIGURE, -min(claim.origins, outlets), -outlets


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
    people = [step.statement for _, step in (*accused(record), *no_longer_accused(record))]
    chief = (*brief.opening, *people[:MOST_PEOPLE], *known)
    for each in (*chief, *brief.sides, *sides, *brief.unconfirmed, *brief.ahead):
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
        if each.event == MAIN_EVENT and tellings.counts(each) and not tellings.is_a_frame(each)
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
