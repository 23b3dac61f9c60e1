"""What an editor can do with one item, and what each choice will do."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from heapq import nlargest
from textwrap import shorten

from hitherto.model.claims import Standing
from hitherto.model.ledger import MAIN_EVENT
from hitherto.model.record import Change, Claim, Entity, Figure, Record, Series, Statement
from hitherto.model.rulings import Party
from hitherto.model.terms import TOLLS, AccusationStatus, Bound, Certainty, ChangeKind, EntityKind, Review
from hitherto.views.wording import phrases

MOST_OPTIONS = 200
LONGEST_OPTION = 120
_BETWEEN_CLAIMS = (
    ("Same as", "The two become one claim, with one standing.", "merge"),
    ("Overtaken by", "It is marked as superseded, and no longer speaks for the story.", "overtake"),
    ("Disputed by", "Both are marked as disputed, and the brief shows them side by side.", "dispute"),
)
_BOUNDS = {
    "exact": "exactly",
    **{each: each.replace("-", " ") for each in ("about", "at-least", "more-than", "at-most", "less-than")},
}
_SCOPES = {"total": "the whole event", "part": "a part of it", "other": "something else", "unsure": "unsure"}


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    """A value of the decision; or "item", for one more of its items."""
    label: str
    value: str = ""
    options: dict[str, str] | None = None


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    effect: str
    action: str
    items: list[str]
    fields: list[Field] = field(default_factory=list)
    """What must be asked first."""
    values: dict[str, str] = field(default_factory=dict)
    """Those of the decision that need no asking."""


def choices_for(record: Record, item: Statement | Figure | Change | Entity) -> list[Choice]:
    if isinstance(item, Change):
        return list(_of_change(item))
    if isinstance(item, Entity):
        return list(_of_person(record, item))
    if isinstance(item, Statement):
        return list(_of_statement(record, item))
    series = record.series.get(item.series or "")
    return [*_of_figure(item, series), *(_of_series(record, series) if series else ())]


def _of_change(change: Change) -> Iterator[Choice]:
    if change.ruled_by is Party.EDITOR:
        return  # It is undone in the log.
    settled = (
        "Both sides are marked as disputed" if change.kind is ChangeKind.DISPUTE else "The later words stand"
    )
    yield Choice("Accept", f"These do differ. {settled}, and the brief may show it.", "accept", [change.id])
    yield Choice(
        "Reject", "Both can stand. It leaves the brief and the list of changes.", "reject", [change.id]
    )


def _of_statement(record: Record, statement: Statement) -> Iterator[Choice]:
    own = [statement.id]
    accused = [e for e in record.entities.values() if any(a.statement == statement.id for a in e.accusations)]
    yield Choice("Accept", "It is marked as read by an editor.", "accept", own)
    effect = "Its sentence leaves the brief, with its figures" + " and what it says against anybody" * bool(
        accused
    )
    yield Choice("Reject", f"{effect}.", "reject", own)
    yield Choice("Amend", "Change its source or how firmly it is stated.", "amend", own, _stance(statement))
    if (statement.id,) != record.brief.opening[:1]:
        yield Choice("Lead", "It opens the brief.", "lead", own)
    yield Choice("Pin", "It stays in the brief, marked as your choice.", "pin", own)
    if statement.id in (
        *record.brief.known,
        *record.brief.sides,
        *record.brief.ahead,
        *record.brief.unconfirmed,
    ):
        yield Choice("Drop", "It leaves the brief, and stays in the story.", "drop", own)
    if statement.event == MAIN_EVENT and not statement.aside:
        yield Choice("Another event", "It no longer counts for this story.", "elsewhere", own)
    else:
        yield Choice("This story's", "It counts for this story, and any mark comes off it.", "own", own)
    if statement.claim:
        yield from _of_claim(statement, record.claims[statement.claim])
    yield from (_setting_status(each, f"Set status of {phrases.fold(each.name)}") for each in accused)
    yield from map(_withholding, accused)


def _of_claim(statement: Statement, claim: Claim) -> Iterator[Choice]:
    own, standings = [statement.id], {each.value: each.value for each in Standing}
    effect = "It holds for every report that tells this claim, and is marked as an editor's."
    yield Choice(
        "Set standing", effect, "amend", own, [Field("standing", "It is", claim.standing, standings)]
    )
    if len(claim.statements) > 1:
        yield Choice("Split off", "It becomes a claim of its own.", "split", own)


def choices_between_claims(record: Record, statement: Statement) -> Iterator[Choice]:
    """These read every claim of the story, so they are for one open line, and not for a whole queue."""
    own, options = [statement.id], _other_claims(record, statement) if statement.claim else {}
    for label, effect, action in _BETWEEN_CLAIMS if options else ():
        yield Choice(label, effect, action, own, [Field("item", "The other claim", "", options)])


def _other_claims(record: Record, statement: Statement) -> dict[str, str]:
    """The best telling of each, those with most words in common first."""

    def words_of(item: Statement) -> set[str]:
        return set(re.findall(r"\w{4,}", record.words(item).lower()))

    ours = words_of(statement)
    others = (record.statements[e.best] for e in record.claims.values() if e.id != statement.claim)
    nearest = nlargest(MOST_OPTIONS, others, key=lambda each: len(ours & words_of(each)))
    return {
        each.id: shorten(phrases.fold(record.words(each)), LONGEST_OPTION, placeholder=" …")
        for each in nearest
    }


def _of_figure(figure: Figure, series: Series | None) -> Iterator[Choice]:
    own, stands = [figure.id], series is not None and series.current == figure.id
    settles = series is not None and series.is_unclear and figure.id in series.competing
    effect = (
        "It becomes the toll, as an editor's choice." if settles else "It is marked as read by an editor."
    )
    yield Choice("Accept", effect, "accept", own)
    effect = "It leaves the story's figures" + ", and the best of the rest stands" * stands
    yield Choice("Reject", f"{effect}.", "reject", own)
    has_a_bound = figure.bound not in (Bound.RANGE, Bound.VAGUE)
    fields = [
        Field("value", "Number", "" if figure.value is None else f"{figure.value:.15g}"),
        Field(
            "bound",
            "Bound",
            figure.bound * has_a_bound,
            _BOUNDS if has_a_bound else {"": "as written"} | _BOUNDS,
        ),
        Field("measure", "What is counted", figure.measure),
        Field("scope", "It counts", figure.scope, _SCOPES),
        Field("group", "Group", figure.group or ""),
        Field("place", "Place", figure.place or ""),
    ]
    effect = "Your values replace those that were read, and are marked as an editor's."
    yield Choice("Amend", effect, "amend", own, fields + _stance(figure))
    if not stands and figure.value is not None and figure.review is not Review.REJECTED:
        yield Choice("Make current", "Its value stands until a report gives a new one.", "current", own)
    if series and len(series.figures) > 1:
        effect = "It becomes a quantity of its own."
        yield Choice("Split off", effect, "split", own, [Field("group", "Whom or what it counts")])
    yield Choice("Another event", "It no longer counts for this story.", "elsewhere", own)


def _of_series(record: Record, series: Series) -> Iterator[Choice]:
    own = [series.id]
    if series.measure in TOLLS and not series.main:
        yield Choice("Make the headline", "This quantity replaces the headline toll.", "headline", own)
    is_shown = series.id in record.brief.figures and series.id not in record.brief.minor
    if not (is_shown or series.main):
        yield Choice("Track", "This quantity becomes a key figure of the brief.", "track", own)
    elif not series.main:
        yield Choice("Drop", "This quantity leaves the brief.", "drop", own)
    yield Choice("Name", "Your words label this quantity.", "name", own, [Field("item", "Name", series.name)])
    others = sorted(
        (each for each in record.series.values() if each is not series and each.current),
        key=lambda each: each.measure != series.measure,
    )
    options = {
        each.id: f"{phrases.quantity(each)}: {phrases.amount(record, record.figures[each.current or ''])}"
        for each in others[:MOST_OPTIONS]
    }
    if options:
        effect = "The two become one quantity, with one history."
        yield Choice("Merge", effect, "merge", own, [Field("item", "The same as", "", options)])


def _of_person(record: Record, person: Entity) -> Iterator[Choice]:
    own = [person.id]
    if person.doubted:
        yield Choice("Accept", "The status that is in doubt becomes theirs.", "accept", own)
        yield Choice("Reject", "This person is not shown as accused.", "reject", own)
    elif person.accused:
        yield Choice("Accept", "The accusation is marked as read by an editor.", "accept", own)
        yield Choice("Reject", "This person is no longer shown as accused.", "reject", own)
    yield _setting_status(person, "Set status")
    yield _withholding(person)
    others = [
        each for each in record.entities.values() if each.kind is EntityKind.PERSON and each is not person
    ]
    others.sort(key=lambda each: (set(each.name.split()).isdisjoint(person.name.split()), each.name))
    if options := {each.id: phrases.fold(each.name) for each in others[:MOST_OPTIONS]}:
        yield Choice(
            "Merge", "The two become one person.", "merge", own, [Field("item", "The same as", "", options)]
        )
    if forms := {each: phrases.fold(each) for each in person.aliases}:
        effect = "That form of the name becomes another person's."
        yield Choice("Split off", effect, "split", [], [Field("item", "Somebody else", "", forms)])


def _setting_status(person: Entity, label: str) -> Choice:
    statuses = {"": "as read"} | {each.value: each.value for each in AccusationStatus}
    effect = "It is shown as an editor's, until a report gives them a status that they have not had."
    return Choice(label, effect, "amend", [person.id], [Field("status", "Status", "", statuses)])


def _withholding(person: Entity) -> Choice:
    effect = "The name is masked in everything that you copy or download."
    return Choice(f"Withhold “{phrases.fold(person.name)}”", effect, "withhold", [person.id])


def _stance(item: Statement | Figure) -> list[Field]:
    return [
        Field("certainty", "Certainty", item.certainty, {each: each for each in Certainty}),
        Field("source", "Source", item.sources[0].name if item.sources else ""),
    ]
