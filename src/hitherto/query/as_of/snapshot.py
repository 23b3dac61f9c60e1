"""Read the record of one moment out of the ledger. This only filters: nothing is worked out again."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import takewhile
from operator import attrgetter, itemgetter
from typing import TypeVar

from hitherto.model.claims import ClaimState
from hitherto.model.decisions import Action, Subject, typed
from hitherto.model.documents import Document, Update, UpdateKind
from hitherto.model.lazy_mapping import LazyMapping
from hitherto.model.ledger import (
    MAIN_EVENT,
    EntityState,
    EventState,
    Ledger,
    OpenQuestionState,
    SeriesState,
    toll_id,
)
from hitherto.model.moment import Moment
from hitherto.model.names import telling_role
from hitherto.model.questions import WhichClaim
from hitherto.model.record import (
    Brief,
    Claim,
    Entity,
    Event,
    Figure,
    Note,
    OpenQuestion,
    Record,
    SecondReading,
    Series,
    Source,
    Statement,
)
from hitherto.model.terms import TOLLS, EntityKind, SourceKind
from hitherto.query.as_of.memo import Memo
from hitherto.query.publishing.addresses import without_telling_addresses

State = TypeVar("State")
Sourced = TypeVar("Sourced", Statement, Figure)


def stamps(ledger: Ledger) -> list[Moment]:
    """The moments that an as-of view can be cut at: the dated ones, if there are any."""
    moments = [update.time for update in ledger.updates if update.time]
    return [moment for moment in moments if moment.dated == moments[0].dated]


def snapshot(
    ledger: Ledger, documents: Iterable[Document], as_of: Moment | None = None, memo: Memo | None = None
) -> Record:
    """With the `memo` of a story's earlier records, only what has changed is made again."""
    updates = list(takewhile(lambda u: as_of is None or (u.time and u.time.ended_by(as_of)), ledger.updates))
    step = len(updates) - 1
    ledger = ledger.as_at(step)
    made, chosen = (memo if memo and as_of is None else Memo()).made, headlines_at(ledger, step)
    entities = made(
        "entities", ledger.entities, lambda e: entity_at(e, step) if e.name.began_by(step) else None
    )
    series = made(
        "series",
        ledger.series,
        lambda e: series_at(e, step, chosen) if e.figures.began_by(step) else None,
        chosen,
    )

    ranks = made("ranks", series, importance)
    is_whole, is_revised = as_of is None, bool(ledger.rulings)

    def so_far(states: Mapping[str, State], step_of: Callable[[State], int]) -> Mapping[str, State]:
        if is_whole:
            return states
        return dict(takewhile(lambda entry: step_of(entry[1]) <= step, states.items()))

    return Record(
        as_of=as_of,
        documents=_documents(documents, updates, as_of),
        updates={update.id: update for update in updates},
        statements=LazyMapping(
            so_far(ledger.said, attrgetter("step")), lambda said: with_names(said.statement, entities)
        ),
        claims=LazyMapping(
            ledger.claims
            if is_whole and not is_revised
            else {i: e for i, e in ledger.claims.items() if e.statements.began_by(step)},
            lambda claim: claim_at(ledger, claim, step),
        ),
        attributions=LazyMapping(so_far(ledger.attributions, itemgetter(0)), itemgetter(1)),
        figures=LazyMapping(
            ledger.reported
            if is_whole
            else {i: e for i, e in ledger.reported.items() if e.known_from <= step},
            lambda each: with_names(each.figure, entities),
        ),
        series={each: series[each] for each in sorted(series, key=ranks.__getitem__)},
        times=LazyMapping(so_far(ledger.times, itemgetter(0)), itemgetter(1)),
        entities=entities,
        changes={
            change.id: change for change in ledger.changes.up_to(step) if not ledger.is_replaced(change, step)
        },
        questions=LazyMapping(
            made("questions", ledger.questions, lambda e: e if e.statements.began_by(step) else None),
            lambda question: question_at(ledger, question, step),
        ),
        brief=ledger.brief.at(step) if updates else Brief(),
        events=made("events", ledger.events, lambda e: event_at(e, step) if e.label.began_by(step) else None),
        amended=tuple(ledger.amended.up_to(step)),
        second_reading=second_reading_at(ledger, step),
        heading=heading_of(ledger),
        notes=notes_of(ledger),
        is_careful=ledger.is_careful,
        has_editor=bool(ledger.decisions),
        has_claims_decided=has_claims_decided(ledger),
    )


def has_claims_decided(ledger: Ledger) -> bool:
    return any(each.subject is Subject.CLAIM for each in ledger.decisions)


def heading_of(ledger: Ledger, cover: str = "") -> str:
    return "".join(each.values["text"] for each in typed(ledger.decisions, Action.HEADING, cover)[-1:])


def notes_of(ledger: Ledger, cover: str = "") -> tuple[Note, ...]:
    return tuple(
        Note(each.values["text"], each.author) for each in typed(ledger.decisions, Action.NOTE, cover)
    )


def headlines_at(ledger: Ledger, step: int) -> dict[str, str]:
    return {m: each for m, each in ledger.headlines.items() if ledger.series[each].figures.began_by(step)}


def second_reading_at(ledger: Ledger, step: int) -> SecondReading | None:
    if not ledger.sittings.began_by(step):
        return None
    by, shown = ledger.sittings.at(step), enumerate(ledger.updates[: step + 1])
    unread = sum(ledger.read_at.get(at, step + 1) > step for at, e in shown if e.kind is not UpdateKind.FRAME)
    return SecondReading(by.author, by.seen or "", unread)


def _documents(
    documents: Iterable[Document], updates: list[Update], as_of: Moment | None
) -> dict[str, Document]:
    by_id = {document.id: document for document in documents}
    shown: dict[str, list[Update]] = {}
    for update in updates:
        shown.setdefault(update.document, []).append(update)
    return {i: by_id[i] if as_of is None else _blanked(by_id[i], own) for i, own in shown.items()}


def _blanked(document: Document, shown: list[Update]) -> Document:
    """A live blog with only the words of some updates, each at its old offset.

    Its title may be from any time, and so may the words of its address.
    """
    if all(update.kind is UpdateKind.ARTICLE for update in document.updates):
        return document
    parts, at = [], 0
    for update in sorted(shown, key=lambda update: update.start):
        parts += [" " * (update.start - at), document.text[update.start : update.end]]
        at = update.end
    text = "".join(parts).ljust(len(document.text))
    captions = tuple(span for span in document.captions if text[span[0] : span[1]].strip())
    then = replace(document, text=text, updates=tuple(shown), title=None, modified=None, captions=captions)
    return without_telling_addresses(then)


def with_names(item: Sourced, entities: dict[str, Entity]) -> Sourced:
    """With each source under the name that was known for it by then, and with a role if one was."""
    sources = tuple(_as_known(e, entities[e.entity]) if e.entity else e for e in item.sources)
    return item if sources == item.sources else replace(item, sources=sources)


def _as_known(source: Source, entity: Entity) -> Source:
    kind, role = source.kind, source.role
    if entity.kind is EntityKind.PERSON:
        kind, role = SourceKind.PERSON, role or telling_role(entity.roles)
    elif kind is SourceKind.PERSON:
        kind = SourceKind.INSTITUTION
    is_same = (entity.name, kind, role) == (source.name, source.kind, source.role)
    return source if is_same else replace(source, name=entity.name, kind=kind, role=role)


def entity_at(state: EntityState, step: int) -> Entity:
    name = state.name.at(step)
    return Entity(
        id=state.id,
        kind=state.kind.at(step),
        name=name,
        aliases=tuple(form for form in state.forms.up_to(step) if form != name),
        roles=tuple(state.roles.up_to(step)),
        accusations=tuple(state.accusations.up_to(step)),
        accused=state.accused.at(step),
        doubted=tuple(e for e in state.doubted.up_to(step) if e not in state.accusations.up_to(step)),
    )


def event_at(state: EventState, step: int) -> Event:
    return Event(state.id, state.label.at(step), state.id == MAIN_EVENT, state.is_background)


def claim_at(ledger: Ledger, state: ClaimState, step: int) -> Claim:
    statements = tuple(state.statements.up_to(step))
    rulings = (ledger.rulings.get(WhichClaim.key_for(each)) for each in statements if ledger.rulings)
    return Claim(
        state.id,
        statements,
        state.origins.at(step),
        tuple(state.history.up_to(step)),
        state.happened.at(step) if state.happened.began_by(step) else None,
        state.best.at(step),
        is_regrouped=any(each is not None and each.began_by(step) for each in rulings),
    )


def question_at(ledger: Ledger, state: OpenQuestionState, step: int) -> OpenQuestion:
    return OpenQuestion(state.id, ledger.best_wording(state, step), state.answer.at(step))


def series_at(state: SeriesState, step: int, chosen: dict[str, str]) -> Series:
    standing = state.value.at(step)
    return Series(
        *(state.id, state.measure, state.unit, state.group, state.place, state.scope),
        figures=tuple(state.figures.up_to(step)),
        current=standing.current,
        competing=standing.competing,
        main=state.id == chosen.get(state.measure, toll_id(state.measure)),
        path=tuple(state.path.up_to(step)),
        event=state.event,
        is_unclear=standing.is_unclear,
        reason=standing.reason,
        name=state.name or (state.label.at(step) if state.label.began_by(step) else ""),
        is_tracked=bool(state.is_key or state.name),
        current_by=standing.party,
        is_chosen_headline=state.id == chosen.get(state.measure),
    )


def importance(series: Series) -> tuple[bool, bool, int, bool, int]:
    toll = (*TOLLS, series.measure).index(series.measure) if series.main else 0
    return (
        not series.main,
        series.event != MAIN_EVENT,
        toll,
        series.measure not in TOLLS and len(series.path) < 2,
        -len(series.figures),
    )
