"""An update edited in place: only its changed sentences are news, and its old ones no longer stand."""

from dataclasses import replace
from typing import Any
from zlib import crc32

from hitherto.model.documents import Update
from hitherto.model.findings import Count, Findings, Sign
from hitherto.model.record import Accusation
from hitherto.model.terms import LIFTING, AccusationStatus, ChangeKind, ClaimStatus
from hitherto.reconcile.arrival import Arrival
from hitherto.reconcile.ledger import Ledger, Reported, Said
from hitherto.reconcile.standing import withdraw

EDITED = "edited-in-place"


def sentence_key(words: str) -> int:
    return crc32(" ".join(words.split()).encode(errors="replace"))


def only_what_changed(
    ledger: Ledger, update: Update, words: str, findings: Findings
) -> tuple[Findings, list[Said]]:
    """The findings of its new sentences, and the statements of those that are gone."""
    if update.replaces is None:
        return findings, []
    if update.replaces not in ledger.edited_posts:
        ledger.edited_posts[update.replaces] = [
            i for i, said in ledger.said.items() if said.statement.update == update.replaces
        ]
    standing = [ledger.said[each] for each in ledger.edited_posts[update.replaces]]
    keys = [sentence_key(words[slice(*clause.sentence)]) for clause in findings.clauses]
    old, new = {said.sentence_key for said in standing}, set(keys)
    ledger.edited_posts[update.replaces] = [
        said.statement.id for said in standing if said.sentence_key in new
    ]
    numbers = {was: now for now, was in enumerate(i for i, key in enumerate(keys) if key not in old)}
    sentences = {findings.clauses[each].sentence for each in numbers}
    kept = replace(
        findings,
        clauses=tuple(findings.clauses[each] for each in numbers),
        speech=tuple(each for each in findings.speech if any(a <= each.cue[0][0] < b for a, b in sentences)),
        counts=_renumbered(findings.counts, numbers),
        charges=_renumbered(findings.charges, numbers),
        times=_renumbered(findings.times, numbers),
        amendments=_renumbered(findings.amendments, numbers),
        unknowns=_renumbered(findings.unknowns, numbers),
    )
    return kept, [said for said in standing if said.sentence_key not in new]


def _renumbered(found: tuple[Any, ...], clauses: dict[int, int]) -> tuple[Any, ...]:
    """Those of the clauses that are kept, each pointing at its clause's new number."""
    return tuple(replace(each, clause=clauses[each.clause]) for each in found if each.clause in clauses)


def _removed_figures(arrival: Arrival) -> list[Reported]:
    ids = dict.fromkeys(figure for said in arrival.removed for figure in said.figures)
    return [arrival.ledger.reported[each] for each in ids]


def _replaced_by(arrival: Arrival, count: Count) -> Reported | None:
    same = [
        old
        for old in _removed_figures(arrival)
        if (old.count.measure, old.count.group, old.count.place) == (count.measure, count.group, count.place)
    ]
    return None if any(old.figure.value == count.value for old in same) else next(iter(same), None)


def as_edited(arrival: Arrival, count: Count) -> Count:
    """A figure that replaces the standing one stands at once. One that replaces an overtaken one does not."""
    old = _replaced_by(arrival, count)
    if old is None or old.figure.series is None:
        return count
    current = arrival.ledger.current(arrival.ledger.series[old.figure.series])
    if current and current.figure.value == old.figure.value:
        return replace(count, signs=(*count.signs, Sign.REVISED))
    is_behind = current and (count.value or 0) < (current.figure.value or 0)
    return replace(count, signs=(*count.signs, Sign.FORMER)) if is_behind else count


def note_edits(arrival: Arrival) -> None:
    ledger, root = arrival.ledger, arrival.update.replaces
    if root is None:
        return
    ledger.edited_posts[root] += [said.statement.id for said in arrival.said]
    noted = {change.after for change in ledger.changes.since(arrival.step - 1)}
    for new in (
        ledger.reported[each] for each in dict.fromkeys(f for said in arrival.said for f in said.figures)
    ):
        if new.figure.id not in noted and (old := _replaced_by(arrival, new.count)):
            arrival.note_change(ChangeKind.REVISION, old.figure.id, new.figure.id, EDITED)
    gone = {said.statement.id for said in arrival.removed}
    for old in _removed_figures(arrival):
        series = ledger.series.get(old.figure.series or "")
        if series and series.standing.now.current == old.figure.id:
            others = (ledger.reported[each].figure for each in reversed(series.figures.values))
            same = next((f for f in others if f.value == old.figure.value and f.statement not in gone), None)
            if same:
                series.standing.set(arrival.step, replace(series.standing.now, current=same.id))
            else:
                withdraw(ledger, series, old.figure.value, arrival.step)
    is_deleted = arrival.update.body == arrival.update.end
    for said in arrival.removed:
        said.removed_at = arrival.step
        claim = ledger.claims.get(said.statement.claim or "")
        if claim and gone.issuperset(claim.statements.values):
            claim.status.set(arrival.step, ClaimStatus.WITHDRAWN if is_deleted else ClaimStatus.SUPERSEDED)
    _lift_unsupported_accusations(arrival, gone)


def _lift_unsupported_accusations(arrival: Arrival, gone: set[str]) -> None:
    """A name that is quietly taken out of the only report that accused it is withdrawn."""
    for entity in arrival.ledger.entities.values():
        made = [each.statement for each in entity.accusations.values if each.status not in LIFTING]
        if (
            entity.accused.now
            and gone.intersection(made)
            and all(arrival.ledger.said[each].removed_at is not None for each in made)
        ):
            entity.accusations.add(arrival.step, Accusation(made[-1], AccusationStatus.WITHDRAWN))
            entity.accused.set(arrival.step, False)
