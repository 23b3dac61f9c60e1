"""Turn a second reader's reply into rulings. Whatever the reports' own words do not bear out is dropped."""

from collections.abc import Iterator, Sequence

from hitherto.model.anchoring import statements_at
from hitherto.model.claims import Standing
from hitherto.model.findings import Form
from hitherto.model.ledger import Ledger, Said
from hitherto.model.sittings import Sitting, StoredRuling, Topic
from hitherto.second import replies
from hitherto.second.account import STATUSES
from hitherto.second.checker import Checker
from hitherto.second.verifying_figures import quantities, tolls
from hitherto.second.verifying_people import people

MOST_FACTS, MOST_CHANGES, MOST_UNKNOWN = 60, 8, 4
_WITH_A_CAUSE = (Standing.DISPUTED, Standing.OVERTAKEN, Standing.WITHDRAWN)


def verified(reply: replies.Reply, checker: Checker, held: Sequence[Sitting]) -> tuple[StoredRuling, ...]:
    """What failed is in `checker.dropped`."""
    facts = _Facts(checker, held)
    rulings = [*facts.rulings(reply), *_changes(checker, [*reply.changes, *facts.disputes])]
    rulings += [
        *tolls(checker, reply.tolls),
        *quantities(checker, reply.figures),
        *people(checker, reply.accused),
    ]
    for sentence in checker.sentences([reply.heading] if reply.heading else [], "the heading"):
        rulings.append(StoredRuling(Topic.HEADLINE, (checker.texts.anchor(sentence),)))
    for sentence in checker.sentences(reply.unknown[:MOST_UNKNOWN], "what is not known"):
        rulings.append(StoredRuling(Topic.UNKNOWN, (checker.texts.anchor(checker.ledger.content(sentence)),)))
    return (*rulings, *_elsewhere(checker, reply.elsewhere))


def carried_on(held: Sequence[Sitting]) -> tuple[StoredRuling, ...]:
    """For a sitting with no new sentence, at which nothing is asked: the account stays as it was."""
    once = (Topic.TELLINGS, Topic.ELSEWHERE, Topic.PERSON)
    return tuple(each for each in (held[-1].rulings if held else ()) if each.topic not in once)


class _Facts:
    """A statement tells one claim, so a sentence that tells two facts gives each a statement of its own."""

    def __init__(self, checker: Checker, held: Sequence[Sitting]) -> None:
        self._checker, self._ledger = checker, checker.ledger
        self.disputes: list[replies.Change] = []
        reminders = (each for each in checker.sheet.account if each.ruling.topic is Topic.STANDING)
        self._reminders = [each.statements[0] for each in reminders]
        shown = {self._ledger.posts[each.step] for each in checker.sheet.sentences}
        rulings = (e for each in held for e in each.rulings if e.topic is Topic.TELLINGS)
        anchors = {anchor for each in rulings for anchor in each.anchors if anchor.post in shown}
        self._taken = {said.statement.id for each in anchors for said in statements_at(self._ledger, each)}

    def rulings(self, reply: replies.Reply) -> Iterator[StoredRuling]:
        given = [
            (Topic.LEAD, reply.lead),
            (Topic.LATEST, reply.latest),
            *((Topic.LINE, e) for e in reply.lines),
        ]
        facts = [
            (role, fact, told)
            for role, fact in (*given, *((None, each) for each in reply.others))[:MOST_FACTS]
            if fact and (told := self._checker.sentences(fact.told, "a telling"))
        ]
        lines = {told[0].whole for role, fact, told in facts if role and not STATUSES[fact.status].has_ended}
        recalled = self._recalled([told for _, _, told in facts])

        def statement(place: int, sentence: Said) -> Said | None:
            own = recalled.get(place)
            return (
                own
                if own and own.whole == sentence.whole
                else self._free_statement(sentence, facts[place][2][0])
            )

        # Each fact gets its best telling before any gets another.
        firsts = [statement(place, told[0]) for place, (_, _, told) in enumerate(facts)]
        for place, (role, fact, told) in enumerate(facts):
            found = filter(None, (firsts[place], *(statement(place, each) for each in told[1:])))
            if tellings := [e for e in found if not (STATUSES[fact.status].has_ended and e.whole in lines)]:
                yield from self._of_one(role, fact, tellings, recalled.get(place))
            elif role and fact.status == "stands":
                yield StoredRuling(role, (self._checker.texts.anchor(self._ledger.content(told[0])),))

    def _recalled(self, facts: list[list[Said]]) -> dict[int, Said]:
        """Which fact of the account each one carries on. None carries on two, which would make them one."""
        places = sorted((rank, place) for place, told in enumerate(facts) for rank in range(len(told)))
        waiting, found = list(self._reminders), dict[int, Said]()
        for rank, place in places:
            own = next((each for each in waiting if each.whole == facts[place][rank].whole), None)
            if own and place not in found:
                found[place] = own
                waiting = [each for each in waiting if each is not own]
        return found

    def _of_one(
        self, role: Topic | None, fact: replies.Fact, tellings: list[Said], recalled: Said | None
    ) -> Iterator[StoredRuling]:
        checker, anchor, standing = self._checker, self._checker.texts.anchor, STATUSES[fact.status]
        known = sorted(tellings, key=lambda each: each is not recalled)
        yield StoredRuling(Topic.TELLINGS, tuple(map(anchor, known)))
        anchors = [anchor(tellings[0])]
        if standing in _WITH_A_CAUSE:
            # A preview lapses with time alone, and then no sentence is its cause.
            causes = checker.sentences([fact.by], f"what left a fact {fact.status}") if fact.by else tellings
            if not causes:
                return
            cause = causes[0]
            if standing is Standing.OVERTAKEN and all(
                self._ledger.is_later(e.step, cause.step) for e in known
            ):
                checker.drop(f"sentence {fact.by} cannot overtake what was said only after it")
                return
            if cause.whole != tellings[0].whole:
                anchors.append(anchor(self._ledger.content(cause)))
                if standing is Standing.DISPUTED and role:
                    self.disputes.append(replies.Change("dispute", fact.told[0], fact.by or 0))
        yield StoredRuling(Topic.STANDING, tuple(anchors), {"standing": standing.value})
        if role and not standing.has_ended:
            yield StoredRuling(role, (anchors[0],))

    def _free_statement(self, sentence: Said, best: Said) -> Said | None:
        """The fullest of its statements that tells no fact yet. A clause must share words with the `best`."""
        terms = set(best.clause.terms)
        parts = (
            e
            for e in self._ledger.parts(sentence)[1:]
            if Form.FRAME not in e.clause.forms and terms & set(e.clause.terms)
        )
        candidates = (
            *(self._ledger.content(sentence), sentence),
            *sorted(
                parts, key=lambda each: (-len(terms.intersection(each.clause.terms)), -each.clause.length)
            ),
        )
        found = next((each for each in candidates if each.statement.id not in self._taken), None)
        if found:
            self._taken.add(found.statement.id)
        return found


def _changes(checker: Checker, changes: list[replies.Change]) -> Iterator[StoredRuling]:
    ledger, sides = checker.ledger, set[str]()
    for place, change in enumerate(changes[:MOST_CHANGES]):
        pair = checker.sentences([change.before, change.after], f"a side of a {change.kind}")
        if len(pair) < 2 or (place and {each.whole for each in pair} <= sides):
            continue
        if ledger.is_later(pair[0].step, pair[1].step):
            if change.kind != "dispute":
                checker.drop(f"a {change.kind} cannot run back in time, to sentence {change.after}")
                continue
            pair.reverse()
        sides |= {each.whole for each in pair}
        if change.kind == "dispute":
            pair = [_as_credited(ledger, each) for each in pair]
        yield StoredRuling(Topic.CHANGE, tuple(map(checker.texts.anchor, pair)), {"kind": change.kind})


def _as_credited(ledger: Ledger, sentence: Said) -> Said:
    """A side is somebody's. Where only a part of its sentence is credited, and to one voice, it is that."""
    credited = [each for each in ledger.parts(sentence) if each.statement.sources]
    if sentence.statement.sources or len({each.statement.sources for each in credited}) != 1:
        return sentence
    return next((each for each in credited if each.statement.claim), credited[0])


def _elsewhere(checker: Checker, ranges: list[list[int]]) -> Iterator[StoredRuling]:
    numbers: set[int] = set()
    for ends in filter(None, ranges):
        if len(checker.sentences(ends, "another event")) == len(set(ends)):
            numbers.update(range(ends[0], ends[1] + 1) if len(ends) == 2 else ends)
    if sentences := checker.sentences(sorted(numbers), "another event"):
        yield StoredRuling(Topic.ELSEWHERE, tuple(map(checker.texts.anchor, sentences)))
