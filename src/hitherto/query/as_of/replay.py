"""The story at each of its moments in turn. It equals a snapshot at each, but costs only what changed."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields, replace
from typing import Any

from hitherto.model.documents import Document
from hitherto.model.ledger import Ledger
from hitherto.model.moment import Moment
from hitherto.model.questions import WhichClaim
from hitherto.model.record import Brief, Change, Entity, Record
from hitherto.model.scene import Scene
from hitherto.model.trail import Trail
from hitherto.query.as_of.snapshot import (
    claim_at,
    entity_at,
    event_at,
    has_claims_decided,
    heading_of,
    headlines_at,
    importance,
    notes_of,
    question_at,
    second_reading_at,
    series_at,
    stamps,
    with_names,
)

Rewrite = Callable[[Any], Any]


def replay(
    ledger: Ledger, documents: Iterable[Document], until: Moment | None = None, rewrite: Rewrite | None = None
) -> Iterator[Scene]:
    """Every item passes through `rewrite`. Attributions are left out, and all times but the brief's."""
    player = _Player(ledger, documents, rewrite or (lambda part: part))
    for step, moment in _stops(ledger, until).items():
        yield player.advance(step, moment)


def _stops(ledger: Ledger, until: Moment | None) -> dict[int, Moment | None]:
    """The last step of each moment. Without `until`, the final stop takes in what has no time."""
    moments = [each for each in stamps(ledger) if until is None or each.ended_by(until)]
    last_steps = {moment.end: step for step, moment in enumerate(moments)}
    stops: dict[int, Moment | None] = {step: moments[step] for step in last_steps.values()}
    if until is None or until.end not in last_steps:
        stops[len(moments if until else ledger.updates) - 1] = until
    return stops


def _by_step(states: Iterable[Any]) -> dict[int, list[Any]]:
    """For each step, the states that have a trail that grew in it."""
    found = defaultdict(list)
    for state in states:
        parts = (getattr(state, each.name) for each in fields(state))
        for step in {step for part in parts if isinstance(part, Trail) for step in part.moved_at}:
            found[step].append(state)
    return found


def _empty() -> Record:
    return Record(None, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, Brief())


class _Player:
    def __init__(self, ledger: Ledger, documents: Iterable[Document], rewrite: Rewrite) -> None:
        self._ledger, self._rewrite = ledger, rewrite
        self._documents = {document.id: document for document in documents}
        self._grown = {
            kind: _by_step(getattr(ledger, kind).values())
            for kind in ("entities", "events", "claims", "series", "questions")
        }
        self._sourced: dict[int, list[tuple[str, Any]]] = defaultdict(list)
        for said in ledger.said.values():
            ruled = ledger.rulings.get(WhichClaim.key_for(said.statement.id)) if ledger.rulings else None
            for step in ruled.moved_at if ruled else ():
                if claim := said.statement_at(step).claim:
                    self._grown["claims"][step].append(ledger.claims[claim])
            for step in {said.step, *(at for at, _ in said.earlier)}:
                self._sourced[step].append(("statements", said.statement_at(step)))
        for reported in ledger.reported.values():
            for step in {reported.known_from, *(at for at, _ in reported.earlier)}:
                self._sourced[step].append(("figures", reported.figure_at(step)))
        self._retired: dict[int, list[Change]] = defaultdict(list)
        for change in (each for each in ledger.changes.values if each.id in ledger.retired):
            self._retired[ledger.retired[change.id]].append(change)
        self._citing: dict[str | None, dict[str, tuple[str, Any]]] = defaultdict(dict)
        self._entities: dict[str, Entity] = {}
        """As they were before rewriting."""
        self._headlines: dict[str, str] = {}
        self._step = -1
        self._record, self._new, self._changed = _empty(), _empty(), set[str]()

    def advance(self, step: int, moment: Moment | None) -> Scene:
        ledger, steps = self._ledger, range(self._step + 1, step + 1)
        self._new, self._changed = _empty(), set()
        for update in ledger.updates[steps.start : steps.stop]:
            if document := self._documents.pop(update.document, None):
                self._put("documents", document)
            self._put("updates", update)
        self._name_sources(steps)
        for event in self._grown_in("events", steps):
            self._put("events", event_at(event, step))
        for claim in self._grown_in("claims", steps):
            if claim.statements.began_by(step):
                self._put("claims", claim_at(ledger, claim, step))
            else:
                self._drop("claims", claim.id)
        for question in self._grown_in("questions", steps):
            self._put("questions", question_at(ledger, question, step))
        self._list_changes(steps)
        self._count(steps)
        self._step = step
        keys = {ledger.updates[each].id: ledger.key_statements[each] for each in steps}
        brief = ledger.brief.at(step) if step >= 0 else Brief()
        times = (self._rewrite(ledger.times[each][1]) for each in brief.times)
        record = replace(
            self._record,
            as_of=moment,
            series={each.id: each for each in sorted(self._record.series.values(), key=importance)},
            brief=self._rewrite(brief),
            times={each.id: each for each in times},
            heading=self._rewrite(heading_of(ledger)),
            notes=self._rewrite(notes_of(ledger)),
            is_careful=ledger.is_careful,
            has_editor=bool(ledger.decisions),
            has_claims_decided=has_claims_decided(ledger),
            amended=self._rewrite(tuple(ledger.amended.up_to(step))),
            second_reading=self._rewrite(second_reading_at(ledger, step)),
        )
        return Scene(record, self._new, frozenset(self._changed), self._rewrite(keys))

    def _list_changes(self, steps: range) -> None:
        ledger, step = self._ledger, steps.stop - 1
        for change in ledger.changes.between(steps.start - 1, step):
            if not ledger.is_replaced(change, step):
                self._put("changes", change)
        for change in (each for step in steps for each in self._retired[step]):
            self._drop("changes", change.id)

    def _name_sources(self, steps: range) -> None:
        """The new statements and figures, and the older ones whose source now has a fuller name or a role."""
        again: list[tuple[str, Any]] = []
        for state in self._grown_in("entities", steps):
            before, now = self._entities.get(state.id), entity_at(state, steps[-1])
            if before and (before.name, before.kind, before.roles) != (now.name, now.kind, now.roles):
                again += self._citing[state.id].values()
            self._entities[state.id] = now
            self._put("entities", now)
        new = [each for step in steps for each in self._sourced[step]]
        for kind, item in new:
            for source in item.sources:
                self._citing[source.entity][item.id] = kind, item
        for kind, item in (*again, *new):
            self._put(kind, with_names(item, self._entities))

    def _count(self, steps: range) -> None:
        states, step = self._grown_in("series", steps), steps.stop - 1
        if (headlines := headlines_at(self._ledger, step)) != self._headlines:
            states += [each for each in self._ledger.series.values() if each.figures.began_by(step)]
            self._headlines = headlines
        for state in states:
            if state.figures.began_by(step):
                self._put("series", series_at(state, step, headlines))
            else:
                self._drop("series", state.id)

    def _grown_in(self, kind: str, steps: range) -> list[Any]:
        return list({state.id: state for step in steps for state in self._grown[kind][step]}.values())

    def _drop(self, kind: str, real_id: str) -> None:
        """A later ruling, or a clearer telling, has left nothing of it."""
        item = self._rewrite(real_id)
        if getattr(self._record, kind).pop(item, None):
            self._changed.add(item)

    def _put(self, kind: str, item: Any) -> None:
        item, held = self._rewrite(item), getattr(self._record, kind)
        if item.id not in held or item.id in getattr(self._new, kind):
            getattr(self._new, kind)[item.id] = item
        held[item.id] = item
        self._changed.add(item.id)
