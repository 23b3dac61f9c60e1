"""An update edited in place: only its changed sentences are news, and its old ones no longer stand."""

from dataclasses import replace
from typing import Any

from hitherto.model.claims import Ground, Standing
from hitherto.model.documents import Update
from hitherto.model.findings import Count, Findings, Sign
from hitherto.model.ids import sentence_key
from hitherto.model.ledger import Ledger, Reported, Said
from hitherto.model.terms import ChangeKind, Move
from hitherto.reconcile.changes.noting import note_change
from hitherto.reconcile.claims.histories import set_standing
from hitherto.reconcile.figures.values import withdraw
from hitherto.reconcile.incoming_update import IncomingUpdate
from hitherto.reconcile.people.standing import withdraw_if_edited_out


def only_what_changed(
    ledger: Ledger, update: Update, words: str, findings: Findings
) -> tuple[Findings, list[Said]]:
    """The findings of its new sentences, and the statements of those that are gone."""
    if update.replaces is None:
        return findings, []
    if update.replaces not in ledger.edited_posts:
        steps = (step for step, each in enumerate(ledger.updates) if each.id == update.replaces)
        sentences = (ledger.said[each] for step in steps for each in ledger.sentences_by_step[step])
        ledger.edited_posts[update.replaces] = [
            e.statement.id for each in sentences for e in ledger.parts(each)
        ]
    standing = [ledger.said[each] for each in ledger.edited_posts[update.replaces]]
    keys = [sentence_key(words[slice(*clause.sentence)]) for clause in findings.clauses]
    old, new = {said.sentence_key for said in standing}, set(keys)
    ledger.edited_posts[update.replaces] = [
        said.statement.id for said in standing if said.sentence_key in new
    ]
    numbers = {was: now for now, was in enumerate(i for i, key in enumerate(keys) if key not in old)}
    spans = {findings.clauses[each].sentence for each in numbers}
    kept = replace(
        findings,
        clauses=tuple(findings.clauses[each] for each in numbers),
        speech=tuple(each for each in findings.speech if any(a <= each.cue[0][0] < b for a, b in spans)),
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


def _removed_figures(incoming: IncomingUpdate) -> list[Reported]:
    ids = dict.fromkeys(figure for said in incoming.removed for figure in said.figures)
    return [incoming.ledger.reported[each] for each in ids]


def _replaced_by(incoming: IncomingUpdate, count: Count) -> Reported | None:
    same = [
        old
        for old in _removed_figures(incoming)
        if (old.count.measure, old.count.group, old.count.place) == (count.measure, count.group, count.place)
    ]
    return None if any(old.figure.value == count.value for old in same) else next(iter(same), None)


def as_edited(incoming: IncomingUpdate, count: Count) -> Count:
    """A figure that replaces the standing one stands at once. One that replaces an overtaken one does not."""
    old = _replaced_by(incoming, count)
    if old is None or old.figure.series is None:
        return count
    current = incoming.ledger.current(incoming.ledger.series[old.figure.series])
    if current and current.figure.value == old.figure.value:
        return replace(count, signs=(*count.signs, Sign.REVISED))
    is_behind = current and (count.value or 0) < (current.figure.value or 0)
    return replace(count, signs=(*count.signs, Sign.FORMER)) if is_behind else count


def note_edits(incoming: IncomingUpdate) -> None:
    ledger, root = incoming.ledger, incoming.update.replaces
    if root is None:
        return
    ledger.edited_posts[root] += [said.statement.id for said in incoming.said]
    noted = {change.after for change in ledger.changes.since(incoming.step - 1)}
    for new in (
        ledger.reported[each] for each in dict.fromkeys(f for said in incoming.said for f in said.figures)
    ):
        if new.figure.id not in noted and (old := _replaced_by(incoming, new.count)):
            note_change(
                incoming.ledger,
                ChangeKind.REVISION,
                old.figure.id,
                new.figure.id,
                Move.EDITED.value,
                move=Move.EDITED,
            )
    gone = {said.statement.id for said in incoming.removed}
    for old in _removed_figures(incoming):
        series = ledger.series.get(old.figure.series or "")
        if series and series.value.now.current == old.figure.id:
            others = (ledger.reported[each].figure for each in reversed(series.figures.values))
            same = next((f for f in others if f.value == old.figure.value and f.statement not in gone), None)
            if same:
                series.value.set(incoming.step, replace(series.value.now, current=same.id))
            else:
                withdraw(ledger, series, old.figure.value, incoming.step)
    is_deleted = incoming.update.body == incoming.update.end
    for said in incoming.removed:
        said.removed_at = incoming.step
        claim = ledger.claims.get(said.statement.claim or "")
        if claim and gone.issuperset(claim.statements.values):
            set_standing(
                ledger, said, Standing.WITHDRAWN if is_deleted else Standing.OVERTAKEN, said, Ground.EDIT
            )
    for person in ledger.cases if gone else ():
        withdraw_if_edited_out(ledger, ledger.entities[person])
