"""Apply the editor's verdicts on people to a finished fold, by hearing those people's cases again.

The fold knows of no verdict, so making or undoing one folds nothing again, and alters nobody else's case.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from hitherto.model.anchoring import statements_at
from hitherto.model.cases import CaseFile
from hitherto.model.decisions import Action, authority_of
from hitherto.model.lazy_mapping import LazyMapping
from hitherto.model.ledger import Ledger, Said
from hitherto.model.panel import Panel
from hitherto.model.questions import WhereDoTheyStand, WhoIsAccused
from hitherto.model.record import Accusation, Change
from hitherto.model.rulings import Ruling
from hitherto.model.said import LEFT_OUT
from hitherto.model.terms import LIFTING, ChangeKind, EntityKind
from hitherto.model.trail import Trail
from hitherto.reconcile.claims.histories import outlive_its_accusation
from hitherto.reconcile.people.standing import follow, hear, rule_of, set_status, withdraw_if_edited_out
from hitherto.reconcile.seats.verdicts import Amendment, Verdicts

_ENDING = frozenset(map(rule_of, LIFTING))
_OF_A_CASE = frozenset(
    {
        "suspect",
        "custody",
        "court",
        "police",
        "prosecutor",
        "detective",
        "investigator",
        "allege",
        "allegedly",
    }
)
"""Topics and terms."""


def rehear(ledger: Ledger, folded: Ledger, panel: Panel) -> dict[str, bool]:
    """Alter a copy of the `folded` ledger.

    Gives the sentences against those who are rejected or ever cleared, and whether each is rejected.
    """
    verdicts, accusing = Verdicts(folded, ledger.decisions), dict[str, bool]()
    for person in dict.fromkeys((*folded.cases, *verdicts.amended)):
        entity = folded.entities[person]
        if any(verdicts.on(entity, step) for step in (folded.step, *entity.name.steps)):
            case = ledger.cases.setdefault(person, CaseFile())
            for sentence, is_rejected in _Rehearing(ledger, person, case, verdicts, panel).run():
                accusing[sentence] = accusing.get(sentence, False) or is_rejected
    return accusing


class _Rehearing:
    """One person's case from its start, in the order of the fold, with the editor seated above the rest."""

    def __init__(self, ledger: Ledger, person: str, case: CaseFile, verdicts: Verdicts, panel: Panel) -> None:
        self._ledger, self._entity, self._case = ledger, ledger.entities[person], case
        self._verdicts, self._panel = verdicts, panel
        self._amendment = amendment = verdicts.status_of(self._entity)
        told = [(at, each.statement, each.charge.status) for at, each in case.testimony.entries]
        told += [(at, e.step.statement, e.step.status) for at, e in case.opinions.entries if e.step]
        told += [(amendment.step, amendment.status.statement, amendment.status.status)] if amendment else []
        self._accusing = [(at, ledger.said[each]) for at, each, status in told if status not in LIFTING]
        self._statements = {own for _, each, _ in told for own in (each, ledger.said[each].whole)}

    def run(self) -> list[tuple[str, bool]]:
        ledger, entity, case = self._ledger, self._entity, self._case
        folded, entity.accusations, entity.doubted = entity.accusations, Trail(), Trail()
        entity.accused = Trail(entity.name.steps[:1], [False])
        # The changes that it notes and retires are gathered apart, and then set against the fold's.
        apart = replace(ledger, changes=Trail.of(ledger.changes.entries), retired={})
        steps = {*case.testimony.steps, *case.opinions.steps, *(at for at, _ in self._accusing)}
        steps.update(each.removed_at for _, each in self._accusing if each.removed_at is not None)
        steps.update([self._amendment.step] if self._amendment else [])
        for step in sorted(steps):
            self._hear(apart.as_at(step))
        self._keep_changes(apart.changes.entries[len(ledger.changes.steps) :], apart.retired)
        rulings = [(said, self._is_rejected(at)) for at, said in self._accusing]
        reports = dict.fromkeys(said.step for said, is_rejected in rulings if is_rejected)
        rulings += [(said, True) for step in reports for said in _casting_suspicion(ledger, entity.id, step)]
        for said in (said for said, is_rejected in rulings if is_rejected):
            _set_aside(ledger, said, entity.id)
        is_cleared = any(each.status in LIFTING for each in (*folded.ever, *entity.accusations.ever))
        return [(said.whole, is_rejected) for said, is_rejected in rulings if is_rejected or is_cleared]

    def _hear(self, then: Ledger) -> None:
        entity, amendment, step = self._entity, self._amendment, then.step
        arriving = _before_its_rulings(then)
        for words in self._case.testimony.between(step - 1, step):
            hear(arriving, entity, words, self._weigh)
        withdraw_if_edited_out(then, entity)
        if amendment is None or step < amendment.step:
            for opinion in self._case.opinions.between(step - 1, step):
                follow(then, entity, opinion, self._weigh)
        elif step == amendment.step:
            self._amend(then, amendment)

    def _weigh(self, question: WhoIsAccused) -> Ruling[Accusation | None] | None:
        if ruling := self._verdicts.rule(question):
            question.ledger.remember(question.key, ruling.by)
        return ruling or self._panel.put(question)

    def _amend(self, then: Ledger, amendment: Amendment) -> None:
        entity, key = self._entity, WhereDoTheyStand.key_for(self._entity.id)
        then.rulings[key] = Trail()  # No later word of a second reader's counts.
        then.remember(key, authority_of(amendment.decision))
        entity.kind = Trail.of(each for each in entity.kind.entries if each[0] <= then.step)
        entity.kind.set(then.step, EntityKind.PERSON)
        if amendment.status.status not in LIFTING:
            for _, said in self._accusing:
                if all(person == entity.id for person, _ in said.charges):
                    outlive_its_accusation(then, said, self._statements)
        set_status(then, entity, amendment.status)

    def _keep_changes(self, noted: list[tuple[int, Change]], retired: dict[str, int]) -> None:
        """One that ended no accusation after all goes. An outlet's retraction stays, without those words."""
        ledger, again, kept = self._ledger, {(at, each.id) for at, each in noted}, []
        for at, each in ledger.changes.entries:
            is_theirs = each.rule in _ENDING and self._statements >= {each.before, each.after}
            if not is_theirs or (at, each.id) in again:
                kept.append((at, each))
            elif each.kind is ChangeKind.RETRACTION:
                kept.append((at, replace(each, before=None)))
        held = {(at, each.id) for at, each in kept}
        new = [(at, each) for at, each in noted if (at, each.id) not in held]
        ledger.changes = Trail.of([*kept, *new])
        ledger.retired.update({each: min(at, ledger.retired.get(each, at)) for each, at in retired.items()})

    def _is_rejected(self, step: int) -> bool:
        return any(each.action is Action.REJECT for each in self._verdicts.on(self._entity, step)[-1:])


def _before_its_rulings(ledger: Ledger) -> Ledger:
    """An update's words are heard before the rulings that hold from it give them another event or claim."""

    def before(said: Said) -> Said:
        return replace(said, statement=said.statement_at(ledger.step - 1)) if said.earlier else said

    views: dict[str, Any] = {"said": LazyMapping(ledger.said, before)}
    return replace(ledger, **views)


def _casting_suspicion(ledger: Ledger, person: str, step: int) -> Iterator[Said]:
    """What else an accusing report says of them as a suspect. Their own words and any toll stay."""
    for sentence in map(ledger.said.__getitem__, ledger.sentences_by_step[step]):
        parts = ledger.parts(sentence)
        is_of_a_case = any(_OF_A_CASE.intersection((*e.clause.topics, *e.clause.terms)) for e in parts)
        is_theirs = any(source.entity == person for each in parts for source in each.statement.sources)
        is_kept = is_theirs or sentence.charges or sentence.figures
        if person in sentence.statement.names and is_of_a_case and not is_kept:
            yield sentence


def _set_aside(ledger: Ledger, said: Said, person: str) -> None:
    """An editor has rejected what it says against somebody, and may still choose it as a line."""
    leading = (each.anchors[0] for each in ledger.decisions if each.action is Action.LEAD)
    if said.placed <= 0 and all(said.whole != e.whole for at in leading for e in statements_at(ledger, at)):
        for each in ledger.parts(ledger.said[said.whole]):
            each.placed, each.rejected_against = LEFT_OUT, (*each.rejected_against, person)
