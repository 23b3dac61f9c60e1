"""The judge of whether explicit words accuse or clear somebody in this story. In doubt, it abstains."""

from dataclasses import replace
from math import log1p

from hitherto.judges.fitted import FeatureTable, Fitted, fitted, measured, one_for_each
from hitherto.model.arrival import Arrival
from hitherto.model.findings import Charge, Wording
from hitherto.model.ledger import EntityState, Ledger
from hitherto.model.names import name_words
from hitherto.model.questions import WhoIsAccused
from hitherto.model.record import Accusation
from hitherto.model.rulings import Ruling, judged
from hitherto.model.terms import GRAVITY, LIFTING, AccusationStatus

_OF_A_VERDICT = frozenset({"convict", "sentence", "guilty", "plead", "verdict", "jail"})
_OF_A_CASE = _OF_A_VERDICT | {"arrest", "charge", "suspect", "indict", "gunman", "attacker", "trial"}
_OF_A_WARD = frozenset(
    {"migrant", "immigrant", "immigration", "asylum", "refugee", "border", "hostage", "patient", "quarantine"}
)
_RARE = 5
"""The value of a rare but telling sign. At 1 the fit's penalty holds it down, and all arrests are doubted."""

YOUNGEST = 14
"""A younger child who is held is seldom a suspect, and only an editor may say so."""


class Case:
    """Some words about a person, and that person's place in their report and in the story so far."""

    def __init__(self, arrival: Arrival, person: EntityState, charge: Charge) -> None:
        self.ledger, self.arrival, self.person, self.charge = arrival.ledger, arrival, person, charge
        findings, self.name = arrival.findings, name_words(person.name.now)
        self.said = arrival.said[charge.clause]
        self.terms = self.ledger.said[self.said.whole].clause.terms
        self.lead = {t for e in findings.clauses if e.position < arrival.lead_length for t in e.terms}
        self.mentions = [
            m for m, e in zip(findings.mentions, arrival.entities, strict=True) if e == person.id
        ]
        self.against = [
            e for e in findings.charges if arrival.entities[e.mention] == person.id and e.status in GRAVITY
        ]
        self.times = [each for each in findings.times if arrival.said[each.clause].whole == self.said.whole]

    @property
    def is_long_past(self) -> bool:
        return self.arrival.is_elsewhere(self.said.clause.setting) or any(
            (each.month and each.month not in self.ledger.months) or each.unit in ("year", "month")
            for each in self.times
        )

    @property
    def goes_on_from_the_past(self) -> bool:
        """Whether it has no day, and one of the two sentences before it in its paragraph looks back."""
        arrival, own = self.arrival, self.said.clause
        if any(each.weekday is not None or each.unit == "day" for each in self.times):
            return False
        before = {
            number: each
            for number, each in enumerate(arrival.findings.clauses)
            if arrival.lead_length <= each.position < own.position <= each.position + 2
            if "\n\n" not in arrival.words((each.sentence[0], own.sentence[0]))
        }
        years = {each.year for each in arrival.findings.times if each.clause in before and each.year}
        return bool(years - self.ledger.years) or any(
            arrival.is_elsewhere(e.setting) for e in before.values()
        )

    @property
    def is_held_in_care(self) -> bool:
        """Whether these words name no offence, and their report gives another reason to hold them."""
        is_told = any(Wording.NOT_AS_A_SUSPECT in each.wording for each in self.against)
        return is_told and Wording.NO_OFFENCE in self.charge.wording

    @property
    def is_only_held(self) -> bool:
        """Whether its report says only that they are held, and names no offence."""
        return all(Wording.NO_OFFENCE in each.wording for each in self.against)


FEATURES: FeatureTable[Case] = {
    **one_for_each("they are said to be {}", GRAVITY, lambda it: [it.charge.status]),
    "the words put a name to a suspect": lambda it: Wording.NAMING in it.charge.wording,
    "it is told as background": lambda it: Wording.RECALLED in it.charge.wording,
    "it is said of a pronoun": lambda it: Wording.POINTED_AT in it.charge.wording,
    "it is only an epithet or a deed": lambda it: it.charge.is_epithet or Wording.DEED in it.charge.wording,
    "it is low in its report": lambda it: log1p(it.said.clause.position),
    "it is dated to another month or year": lambda it: it.is_long_past,
    "it goes on from words on another year or event": lambda it: _RARE * it.goes_on_from_the_past,
    "they are held as a migrant, patient, hostage or victim": lambda it: _RARE * it.is_held_in_care,
    "they are only held, and its report leads with migrants, patients or hostages": lambda it: (
        _RARE * (it.is_only_held and not _OF_A_WARD.isdisjoint(it.lead))
    ),
    "it is dated to a day of the week": lambda it: any(each.weekday is not None for each in it.times),
    "it has the words of the leads": lambda it: (
        len(it.ledger.lead_terms.keys() & it.terms) / (1 + len(it.terms))
    ),
    "its report leads with a case or a suspect": lambda it: not _OF_A_CASE.isdisjoint(it.lead),
    "it tells of a verdict that no report leads with": lambda it: (
        it.charge.status is AccusationStatus.CONVICTED and _OF_A_VERDICT.isdisjoint(it.ledger.lead_terms)
    ),
    "a report leads with their name": lambda it: it.name[-1] in it.ledger.lead_terms,
    "its report names them often": lambda it: log1p(len(it.mentions) - 1),
    "its report accuses them often": lambda it: log1p(len(it.against) - 1),
    "earlier reports accused them": lambda it: log1p(len({*it.person.accusations.steps} - {it.arrival.step})),
    "their age is given": lambda it: it.person.age is not None,
    "they have no full name": lambda it: len(it.name) == 1,
    "only their given name is written": lambda it: (
        name_words(it.arrival.findings.mentions[it.charge.mention].name) == it.name[:1] != it.name
    ),
    "its report tells of harm done to them": lambda it: log1p(sum(each.is_victim for each in it.mentions)),
    "others stand accused, and not they": lambda it: (
        not it.person.accused.now and any(each.accused.now for each in it.ledger.entities.values())
    ),
    "it names somebody else who stands accused": lambda it: any(
        it.ledger.entities[each].accused.now for each in it.said.statement.names if each != it.person.id
    ),
}


class AccusationJudge:
    def __init__(self, model: Fitted | None = None) -> None:
        self._model = model or fitted("accusation", FEATURES)

    def __call__(self, question: WhoIsAccused) -> Ruling[Accusation | None] | None:
        ledger, step = question.ledger, question.proposed
        if question.charge and step.status in LIFTING:
            return _lifting(ledger, ledger.entities[question.subject], question.charge, step)
        if question.arrival is None or question.charge is None:
            return None
        case = Case(question.arrival, ledger.entities[question.subject], question.charge)
        if case.said.is_elsewhere:
            return judged(step, "another-event")
        if any(each.accused.now for each in ledger.namesakes(case.person)):
            return judged(replace(step, event=None), "bare-name")
        if case.person.age is not None and case.person.age < YOUNGEST:
            return None
        return self.weigh(case, step)

    def weigh(self, case: Case, step: Accusation) -> Ruling[Accusation | None] | None:
        """It takes the same odds to pass over words as to accuse by them."""
        model, features = self._model, measured(FEATURES, case)
        if (chance := model.chance(features)) >= model.threshold:
            return judged(step, "explicit-words", model.reasons(features))
        if 1 - chance >= model.threshold:
            return judged(replace(step, event=None), "in-passing", model.reasons(features, against=True))
        return None


def _lifting(
    ledger: Ledger, person: EntityState, charge: Charge, step: Accusation
) -> Ruling[Accusation | None] | None:
    """Doubtful words matter only where there is something that they could end."""
    wording = charge.wording
    if Wording.DOUBTFUL not in wording:
        return judged(step, "explicit-words")
    beside = (
        each for sentence in ledger.sentences_by_step[ledger.step] for each in ledger.said[sentence].charges
    )
    held = {each.status for each in person.accusations.values}
    held |= {status for whose, status in beside if whose == person.id and status in GRAVITY}
    # One who is charged is let out on bail, and one who is convicted may be acquitted of the rest.
    is_on_bail = Wording.RELEASE in wording and not held.isdisjoint(GRAVITY[2:])
    is_in_part = step.status is AccusationStatus.ACQUITTED and AccusationStatus.CONVICTED in held
    is_at_stake = person.accused.now or (held and held.isdisjoint(LIFTING))
    return None if is_at_stake and not (is_on_bail or is_in_part) else judged(None, "ends-nothing")
