"""Turn what an editor asks for into a decision that holds on to source words."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from hitherto.model.decisions import Action, Anchor, Decision, Subject
from hitherto.model.errors import HithertoError, require_unicode
from hitherto.model.ids import content_id
from hitherto.model.ledger import toll_id
from hitherto.model.record import Change, Entity, Figure, Record, Series, Statement
from hitherto.model.rulings import Party
from hitherto.model.terms import LIFTING, AccusationStatus, Scope
from hitherto.reconcile.decisions import on_claims, on_figures, on_people
from hitherto.reconcile.decisions.fields import OF_FIGURES, OF_STATEMENTS, Values, checked
from hitherto.reconcile.decisions.items import (
    FIND_IDS,
    anchor_of,
    find_item,
    find_words,
    opening_of,
    unsigned,
)

SYNONYMS = {"confirm": Action.ACCEPT, "dismiss": Action.REJECT, "order": Action.PIN, "track": Action.PIN}
_NAMES = (*(each for each in Action if each is not Action.ARRANGE), *SYNONYMS)
"""A handover is arranged at the desk alone."""
LONGEST_NOTE = 2000
_OF_SEVERAL = (
    *(Action.SPLIT, Action.PIN, Action.DROP),
    *(Action.ELSEWHERE, Action.OWN, Action.OPINION, Action.BACKGROUND),
)
_OF_A_PAIR = (Action.MERGE, Action.NAME, Action.OVERTAKE, Action.DISPUTE)
_FEW_VALUES = {Action.SPLIT: {"group"}, Action.CURRENT: {"measure", "scope"}}


def make_decision(
    record: Record, action: str, items: Sequence[str], values: Mapping[str, object]
) -> Decision:
    """A decision with no number, time or author yet."""
    if action not in _NAMES or action == Action.UNDO:
        raise HithertoError(action, "there is no such decision", f"Give one of: {', '.join(_NAMES)}.")
    for text in map(str, (*items, *values.values())):
        require_unicode(text)
    kind = SYNONYMS.get(action) or Action(action)
    given = checked({name: str(value).strip() for name, value in values.items() if value is not None})
    many, is_pair = kind in _OF_SEVERAL, kind in _OF_A_PAIR
    if not items or (not many and len(items) != 1 + is_pair):
        wanted = "two items" if is_pair else "one item or more" if many else "one item"
        raise HithertoError(action, f"it takes {wanted}", FIND_IDS)
    stray = [name for name in given if name not in _FEW_VALUES.get(kind, ())]
    if stray and kind not in (Action.AMEND, Action.ADD):
        raise HithertoError(action, f"it takes no {stray[0]}", "To change an item, amend it.")
    return replace(_MAKERS.get(kind, _judge)(record, items, given), action=kind)


def number_to_undo(items: Sequence[str], values: Mapping[str, object]) -> int:
    if len(items) != 1 or not re.fullmatch(r"\d{1,18}", items[0]) or any(values.values()):
        cause = "it takes one decision's number, and nothing else"
        raise HithertoError(" ".join(["undo", *items]), cause, "`hitherto log` lists the decisions.")
    return int(items[0])


def _judge(record: Record, items: Sequence[str], values: Values) -> Decision:
    item = find_item(record, items[0])
    if isinstance(item, Change):
        if item.ruled_by is Party.EDITOR:
            remedy = "To take it back, undo that decision. `hitherto log` lists the decisions."
            raise HithertoError(items[0], "an editor has marked this dispute", remedy)
        after = record.statement_or_figure(item.after)
        return unsigned(Subject.CHANGE, [anchor_of(record, after)], values={"kind": item.kind.value})
    if isinstance(item, Entity):
        in_doubt = [each.status.value for each in item.doubted[-1:] if each.status in LIFTING]
        accepted = {"status": in_doubt[0]} if in_doubt else {}
        return unsigned(Subject.PERSON, names=(item.name, *item.aliases), values=accepted)
    if isinstance(item, Series):
        return unsigned(Subject.FIGURE, _anchors(record, item))
    if isinstance(item, Figure):
        return on_figures.decided(record, item, {})
    return unsigned(Subject.STATEMENT, [anchor_of(record, item)])


def _accept(record: Record, items: Sequence[str], values: Values) -> Decision:
    item = find_item(record, items[0])
    return on_figures.accepted(record, item) if isinstance(item, Figure) else _judge(record, items, values)


def _amend(record: Record, items: Sequence[str], values: Values) -> Decision:
    item = find_item(record, items[0])
    if isinstance(item, Change | Series):
        raise HithertoError(items[0], "only a statement, a figure or a person can be amended", FIND_IDS)
    if isinstance(item, Statement) and "standing" in values:
        if len(values) > 1:
            cause = "a standing is the whole claim's, and the rest is one statement's"
            raise HithertoError(items[0], cause, "Amend them in two decisions.")
        return on_claims.ruled(record, items, values)
    fields = {Figure: OF_FIGURES, Statement: (*OF_STATEMENTS, "standing"), Entity: ("status",)}[type(item)]
    remedy = f"Give one or more of: {', '.join(fields)}."
    if not values:
        raise HithertoError(items[0], "it is not clear what to amend", remedy)
    if stray := next((name for name in values if name not in fields), None):
        owner = {"standing": "statement", "status": "person"}.get(stray, "figure")
        cause = f"it has no {stray}, which belongs to a {owner}"
        raise HithertoError(items[0], cause, f"{remedy} Or give the id of a {owner}.")
    if isinstance(item, Entity):
        return on_people.with_status(record, item, AccusationStatus(values["status"]))
    if isinstance(item, Figure):
        return on_figures.amended(record, item, values)
    return unsigned(Subject.STATEMENT, [anchor_of(record, item)], values=values)


def _add(record: Record, items: Sequence[str], values: Values) -> Decision:
    anchors = [find_words(record, items[0])]
    if stray := set(values) - set(OF_FIGURES):
        raise HithertoError("add", f"it takes no {min(stray)}", "Add the words, and then amend them.")
    if set(values) <= set(OF_STATEMENTS):
        return unsigned(Subject.STATEMENT, anchors, values=values)
    if not {"value", "measure"} <= set(values):
        raise HithertoError(
            f'"{items[0]}"', "a figure needs a value and a measure", "Give both, such as 6 and dead."
        )
    return unsigned(Subject.FIGURE, anchors, values={"scope": Scope.TOTAL.value, **values})


def _merge(record: Record, items: Sequence[str], values: Values) -> Decision:
    one, other = (find_item(record, each) for each in items)
    if isinstance(one, Entity) and isinstance(other, Entity) and one is not other:
        return unsigned(Subject.PERSON, names=(one.name, other.name, *one.aliases, *other.aliases))
    if isinstance(one, Series) and isinstance(other, Series) and one is not other:
        kept, gone = (other, one) if other.id == toll_id(other.measure) else (one, other)
        joined = {"series": kept.id, "from": gone.id, "measure": kept.measure, "scope": kept.scope.value}
        return unsigned(Subject.SERIES, _anchors(record, kept) + _anchors(record, gone), values=joined)
    if isinstance(one, Statement) and isinstance(other, Statement):
        return on_claims.ruled(record, items, values)
    cause = "only two people, two series or two statements can be merged"
    raise HithertoError(" and ".join(items), cause, FIND_IDS)


def _split(record: Record, items: Sequence[str], values: Values) -> Decision:
    found = [find_item(record, each) for each in items]
    if not values and all(isinstance(each, Statement) for each in found):
        return on_claims.parted(record, items)
    figures = [each for each in found if isinstance(each, Figure)]
    if len(figures) == len(found):
        anchors = [anchor_of(record, each) for each in figures]
        apart = {"series": content_id("series", *anchors), "scope": Scope.PART.value}
        return unsigned(Subject.SERIES, anchors, values=values | apart)
    if all(
        isinstance(each, Entity) and each.aliases and name in (each.name, *each.aliases)
        for each, name in zip(found, items, strict=True)
    ):
        return unsigned(Subject.PERSON, names=items)
    remedy = "Give the ids of figures or of statements to set apart, or one form of a name, as it is written."
    raise HithertoError(", ".join(items), "this cannot be split off", remedy)


def _series(record: Record, item: str) -> Series:
    series = find_item(record, item)
    if not isinstance(series, Series):
        raise HithertoError(item, "this is no series", FIND_IDS)
    return series


def _headline(record: Record, items: Sequence[str], values: Values) -> Decision:
    series = _series(record, items[0])
    return unsigned(Subject.SERIES, _anchors(record, series)[:1], values={"toll": series.measure})


def _current(record: Record, items: Sequence[str], values: Values) -> Decision:
    figure = find_item(record, items[0])
    if not isinstance(figure, Figure) or figure.value is None:
        raise HithertoError(items[0], "only a figure with a number can be made current", FIND_IDS)
    return on_figures.made_current(record, figure, values)


def _marked(record: Record, items: Sequence[str], values: Values) -> Decision:
    """Each item is a report or an update; or else each is a statement, a figure or some words."""
    updates = [u for u in record.updates.values() if {u.id, u.document} & set(items) and u.body < u.end]
    if updates:
        if unknown := set(items) - {each for u in updates for each in (u.id, u.document)}:
            raise HithertoError(min(unknown), "this is no report", "Mark reports and passages separately.")
        whole = "report" if set(items) <= record.documents.keys() else "post"
        return unsigned(
            Subject.STATEMENT, [opening_of(record, each) for each in updates], values={"whole": whole}
        )
    anchors = []
    for each in items:
        item = None if " " in each else find_item(record, each)
        if not isinstance(item, Statement | Figure | None):
            raise HithertoError(each, "only a report or a passage can be marked so", FIND_IDS)
        anchors.append(anchor_of(record, item) if item else find_words(record, each))
    return unsigned(Subject.STATEMENT, anchors)


def _own_words(record: Record, items: Sequence[str], values: Values) -> Decision:
    text = " ".join(items[0].split())
    if not 0 < len(text) <= LONGEST_NOTE:
        raise HithertoError(
            "the words", f"they have {len(text):,} characters", f"Give from 1 to {LONGEST_NOTE:,}."
        )
    return unsigned(Subject.BRIEF, values={"text": text})


def _lines(record: Record, items: Sequence[str], values: Values) -> Decision:
    """Statements, in their order; or else series."""
    found = [find_item(record, each) for each in items]
    statements = [anchor_of(record, each) for each in found if isinstance(each, Statement)]
    series = [_anchors(record, each)[0] for each in found if isinstance(each, Series)]
    if len(found) not in (len(statements), len(series)):
        raise HithertoError(", ".join(items), "these are not all statements, nor all series", FIND_IDS)
    return unsigned(Subject.STATEMENT if statements else Subject.SERIES, statements or series)


def _lead(record: Record, items: Sequence[str], values: Values) -> Decision:
    statement = find_item(record, items[0])
    if not isinstance(statement, Statement):
        raise HithertoError(items[0], "only a statement can lead", FIND_IDS)
    return unsigned(Subject.STATEMENT, [anchor_of(record, statement)])


def _name(record: Record, items: Sequence[str], values: Values) -> Decision:
    first = _anchors(record, _series(record, items[0]))[:1]
    return unsigned(Subject.SERIES, first, values=_own_words(record, items[1:], values).values)


def _masking(record: Record, items: Sequence[str], values: Values) -> Decision:
    """A name to withhold or to unmask, which no report need have yet."""
    name = " ".join(items[0].split())
    person = record.entities.get(name)
    if sum(map(str.isalnum, name)) < 2 or (person is None and name.startswith("entity-")):
        raise HithertoError(f'"{name}"', "this is no name", "Give the name as it is written.")
    return unsigned(Subject.PERSON, names=(person.name, *person.aliases) if person else (name,))


def _anchors(record: Record, series: Series) -> list[Anchor]:
    return [anchor_of(record, record.figures[each]) for each in series.figures]


_MAKERS: dict[Action, Callable[[Record, Sequence[str], Values], Decision]] = {
    Action.ACCEPT: _accept,
    Action.AMEND: _amend,
    Action.LEAD: _lead,
    Action.OVERTAKE: on_claims.opposed,
    Action.DISPUTE: on_claims.opposed,
    Action.OWN: _marked,
    Action.ADD: _add,
    Action.MERGE: _merge,
    Action.SPLIT: _split,
    Action.HEADLINE: _headline,
    Action.CURRENT: _current,
    Action.ELSEWHERE: _marked,
    Action.OPINION: _marked,
    Action.BACKGROUND: _marked,
    Action.HEADING: _own_words,
    Action.NOTE: _own_words,
    Action.PIN: _lines,
    Action.DROP: _lines,
    Action.NAME: _name,
    Action.WITHHOLD: _masking,
    Action.UNMASK: _masking,
}
