"""Find the explicit words of an update that accuse or clear somebody, and put them in that person's case."""

from dataclasses import replace
from itertools import product

from hitherto.model.cases import CaseFile, Testimony
from hitherto.model.findings import Charge, Wording
from hitherto.model.ledger import MAIN_EVENT, EntityState, Said
from hitherto.model.names import name_parts
from hitherto.model.questions import WhoIsAccused
from hitherto.model.record import Accusation
from hitherto.model.terms import LIFTING, AccusationStatus, Certainty, EntityKind
from hitherto.reconcile.incoming_update import IncomingUpdate
from hitherto.reconcile.people.standing import RENEWING, comes_too_late, hear

_OF_NAMING = frozenset(
    {"suspect", "name", "naming", "identify", "identification", "arrest", "charge", "accuse"}
)


def record_accusations(incoming: IncomingUpdate) -> None:
    findings, entities = incoming.findings, incoming.ledger.entities
    in_error = {at for at, each in enumerate(findings.mentions) if incoming.is_in_error(each.span)}
    for charge in findings.charges:
        entity, said = entities[incoming.entities[charge.mention]], incoming.said[charge.clause]
        if entity.kind.now is EntityKind.PERSON and charge.status in LIFTING:
            doubtful = replace(charge, wording=(*charge.wording, Wording.DOUBTFUL))
            for namesake in incoming.ledger.namesakes(entity):
                _file(incoming, namesake, Testimony(said.statement.id, doubtful, needs_an_accusation=True))
            _file(incoming, entity, Testimony(said.statement.id, charge))
        elif entity.kind.now is EntityKind.PERSON and charge.mention not in in_error:
            _accuse(incoming, entity, said, charge)
    for amendment, number in product((each for each in findings.amendments if each.is_sure), in_error):
        said, entity = incoming.said[amendment.clause], entities[incoming.entities[number]]
        epithets = {each.is_epithet for each in findings.charges if each.mention == number}
        # Not if only a detail about them is corrected: "we wrongly said the suspect, Ida Roe, fled on foot".
        naming = {"name", "identify"} if epithets == {True} else _OF_NAMING
        is_here = said.clause.sentence[0] <= findings.mentions[number].span[0] < said.clause.sentence[1]
        if is_here and naming.intersection(said.clause.terms):
            charge = Charge(number, amendment.clause, AccusationStatus.WITHDRAWN, "", False)
            _file(incoming, entity, Testimony(said.statement.id, charge, needs_an_accusation=not epithets))


def _accuse(incoming: IncomingUpdate, entity: EntityState, said: Said, charge: Charge) -> None:
    ledger, certainty = incoming.ledger, said.clause.certainty
    is_only_foreseen = certainty is Certainty.EXPECTED and charge.status is not AccusationStatus.SUSPECTED
    if certainty in (Certainty.DENIED, Certainty.UNCONFIRMED) or is_only_foreseen:
        return
    proposed = Accusation(said.statement.id, charge.status, said.statement.event)
    judged: Accusation | None
    if comes_too_late(ledger, entity, said, charge):
        # It counts only if an editor overrules the clearing. A charge that is old news is then in passing.
        judged = replace(proposed, event=None) if charge.status in RENEWING else proposed
    else:
        judged = incoming.answer(WhoIsAccused(ledger, entity.id, proposed, incoming, charge), None)
        if judged and judged.event == MAIN_EVENT:
            _name_as_accused(entity, incoming.findings.mentions[charge.mention].name, incoming.step)
    _file(incoming, entity, Testimony(said.statement.id, charge, judged))


def _file(incoming: IncomingUpdate, entity: EntityState, words: Testimony) -> None:
    incoming.ledger.cases.setdefault(entity.id, CaseFile()).testimony.add(incoming.step, words)
    hear(incoming.ledger, entity, words, incoming.put)


def _name_as_accused(entity: EntityState, name: str, step: int) -> None:
    """Of a person's spellings, show the one in the words that first accuse them."""
    if (
        not entity.accused.now
        and " " in name
        and not set(name_parts(name)) <= set(name_parts(entity.name.now))
    ):
        entity.name.set(step, name)
