"""Corrections and retractions: the text says that an earlier report was wrong."""

from hitherto.model.claims import Ground, Standing
from hitherto.model.findings import Amendment, Form
from hitherto.model.ledger import Said
from hitherto.model.questions import WhatWasWrong
from hitherto.model.terms import ChangeKind
from hitherto.reconcile.changes.noting import note_change
from hitherto.reconcile.claims.histories import set_standing
from hitherto.reconcile.incoming_update import IncomingUpdate


def note_corrections(incoming: IncomingUpdate) -> None:
    amendments = [
        each for each in incoming.findings.amendments if not _is_about_another_story(incoming, each)
    ]
    if incoming.update.correction and incoming.said and not amendments:
        amendments = [Amendment(0, ChangeKind.CORRECTION, None, True, "labelled")]
    noted = {change.after for change in incoming.ledger.changes.since(incoming.step - 1)}
    positions = {incoming.said[each.clause].clause.position for each in amendments}
    for amendment in amendments:
        said = incoming.said[amendment.clause]
        only_explains = amendment.wrong is None and said.clause.position - 1 in positions
        if only_explains or said.statement.id in noted or _is_repeat(incoming, said):
            continue
        errors = [
            each
            for each in incoming.said
            if each.clause.position == said.clause.position and _repeats_error(incoming, amendment, each)
        ]
        earlier = next((found for each in errors if (found := _first_said(incoming, each))), None)
        holds = note_change(
            incoming.ledger,
            amendment.kind,
            earlier.statement.id if earlier else None,
            _right_claim(incoming, amendment, said).statement.id,
            amendment.rule,
            suggested=not amendment.is_sure,
            announced=True,
        )
        if not holds:
            continue
        # An error's clause may have joined a claim that is only like it, which must then be left alone.
        fresh = [
            each
            for each in errors
            if each.statement.claim
            and incoming.ledger.first_said(incoming.ledger.claims[each.statement.claim]) is each
        ]
        standing = Standing.WITHDRAWN if amendment.is_sure else Standing.OVERTAKEN
        # What is only suggested leaves the earlier report as it stands.
        for each in (*fresh, *([earlier] if earlier and not incoming.ledger.changes.now.suggested else [])):
            set_standing(incoming.ledger, each, standing, said, Ground.WORDS)


def _right_claim(incoming: IncomingUpdate, amendment: Amendment, notice: Said) -> Said:
    """What follows a notice that only repeats the error: "We said he was 19. He was 29"."""
    if amendment.kind is not ChangeKind.CORRECTION or amendment.wrong is None:
        return notice
    position, end = notice.clause.position, amendment.wrong[1]
    rest = [each for each in incoming.said if each.clause.position == position and each.clause.span[0] > end]
    if notice.clause.span[1] - end < 3:
        paragraph_ends = "\n" in incoming.words((end, end + 3))
        rest = [each for each in incoming.said if each.clause.position == position + 1 and not paragraph_ends]
    return next((each for each in rest if each.is_reporting), notice)


def _is_about_another_story(incoming: IncomingUpdate, amendment: Amendment) -> bool:
    clause = incoming.findings.clauses[amendment.clause]
    return amendment.kind is ChangeKind.RETRACTION and incoming.is_elsewhere(clause.setting)


def _is_repeat(incoming: IncomingUpdate, said: Said) -> bool:
    """A correction that a second outlet carries is the same correction."""
    claim = incoming.ledger.claims.get(said.statement.claim or "")
    first = incoming.ledger.first_said(claim) if claim else said
    return first is not said and first.clause.terms == said.clause.terms


def _repeats_error(incoming: IncomingUpdate, amendment: Amendment, said: Said) -> bool:
    if amendment.wrong is None or said is incoming.said[amendment.clause] or Form.FRAME in said.clause.forms:
        return False
    start, end = said.clause.span
    # A clause may take in the words that lead to the error.
    return amendment.wrong[0] - len("earlier that ") <= start and end <= amendment.wrong[1] + 1


def _first_said(incoming: IncomingUpdate, error: Said) -> Said | None:
    meant = incoming.answer(WhatWasWrong(incoming.ledger, error.statement.id), None)
    return incoming.ledger.said[meant] if meant else None
