"""Keep the one history of each claim's standing."""

from collections.abc import Callable, Set

from hitherto.model.claims import ClaimState, Ground, Standing, StandingStep
from hitherto.model.findings import Form
from hitherto.model.ledger import Ledger, Said
from hitherto.model.rulings import Party
from hitherto.model.terms import DOUBTS

_ALLEGING = ("alleg", "accus", "claim")
_OF_ONE_TELLING = (Ground.FIGURE, Ground.CONFIRMATION)
"""A claim that is gathered from many wordings outlives the figure or the hedge of one."""


def by_its_words(said: Said) -> StandingStep:
    statement = said.statement
    if statement.certainty not in DOUBTS:
        return StandingStep(Standing.STANDS, statement.id)
    is_alleged = (statement.cue or "").casefold().startswith(_ALLEGING)
    return StandingStep(Standing.ALLEGED if is_alleged else Standing.UNCONFIRMED, statement.id)


def set_standing(ledger: Ledger, said: Said, standing: Standing, by: Said, ground: Ground) -> None:
    """What the judges have found of a statement's claim. An editor's word on it holds."""
    claim = ledger.claim_of(said)
    if claim is None or claim.history.now.party is Party.EDITOR or claim.standing is standing:
        return
    if claim.gathered_by is Party.JUDGE or ground not in _OF_ONE_TELLING:
        claim.history.add(ledger.step, StandingStep(standing, by.statement.id, ground))


def answer_sentence(ledger: Ledger, sentence: Said, standing: Standing, by: Said) -> None:
    """Other words dispute what a sentence says, or end it. What no longer stands is left as it is."""
    for each in ledger.parts(sentence):
        claim = ledger.claim_of(each)
        if claim and Form.WHOLE in each.clause.forms and not claim.standing.has_ended:
            set_standing(ledger, each, standing, by, Ground.WORDS)


def overrule(ledger: Ledger, claim: ClaimState, ruled: StandingStep) -> None:
    """A ruling takes the place of whatever the judges have made of the claim since the ruling before."""
    entries = claim.history.entries
    if entries[-1][1].party.outranks(ruled.party):
        return
    while len(entries) > 1 and entries[-1][1].party is Party.JUDGE:
        entries.pop()
    is_news = (entries[-1][1].standing, entries[-1][1].party) != (ruled.standing, ruled.party)
    claim.history.revise(ledger.step, [*entries, *([(ledger.step, ruled)] if is_news else [])])


def end_with_its_accusation(ledger: Ledger, said: Said, standing: Standing, by: Said) -> None:
    """At a step that may be past. A claim that a ruling has gathered outlives the name in one telling."""
    step, claim = ledger.step, ledger.claim_of(said)
    if claim is None or (claim.gathered_at is not None and claim.gathered_at <= step):
        return

    def ended(entries: list[tuple[int, StandingStep]]) -> list[tuple[int, StandingStep]]:
        if any(at >= step and each.party is not Party.JUDGE for at, each in entries):
            return entries
        kept = [(at, each) for at, each in entries if at <= step or each.standing.has_ended]
        return [*kept, (step, StandingStep(standing, by.statement.id, Ground.ACCUSATION))]

    if (then := claim.history.at(step)).party is not Party.EDITOR and then.standing is not standing:
        claim.history.rewrite(step, ended)


def outlive_its_accusation(ledger: Ledger, said: Said, causes: Set[str]) -> None:
    """From this step on, none of some statements has ended the accusation that a sentence makes."""
    _unsay(ledger, said, lambda each: each.ground is Ground.ACCUSATION and each.cause in causes)


def take_back(ledger: Ledger, said: Said, cause: Said) -> None:
    """The judges were wrong that one sentence bears on another, so it stands as it did before."""
    causes = {each.statement.id for each in ledger.parts(ledger.said[cause.whole])}
    _unsay(ledger, said, lambda each: each.cause in causes)


def _unsay(ledger: Ledger, said: Said, is_wrong: Callable[[StandingStep], bool]) -> None:
    def kept(entries: list[tuple[int, StandingStep]]) -> list[tuple[int, StandingStep]]:
        rest = [(at, each) for at, each in entries[1:] if each.party is not Party.JUDGE or not is_wrong(each)]
        return [*entries[:1], *rest]

    for claim in filter(None, map(ledger.claim_of, ledger.parts(ledger.said[said.whole]))):
        claim.history.rewrite(ledger.step, kept)
