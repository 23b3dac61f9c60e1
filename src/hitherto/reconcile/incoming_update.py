"""The update that is being folded in: its findings, and the ledger that they are entered into."""

from dataclasses import dataclass, field
from functools import cached_property

from hitherto.model.documents import Document, Span, Update
from hitherto.model.findings import Findings, Form, Setting
from hitherto.model.ids import IdMaker, content_id
from hitherto.model.ledger import Ledger, Said
from hitherto.model.record import Change
from hitherto.model.terms import ChangeKind, ClaimStatus, Move, Review
from hitherto.reconcile.decisions.rulings import Rulings

LEAD = 3
"""A report's first sentences are about its own event."""


@dataclass
class IncomingUpdate:
    ledger: Ledger
    step: int
    document: Document
    update: Update
    findings: Findings
    new_id: IdMaker
    rulings: Rulings = field(default_factory=Rulings)
    removed: list[Said] = field(default_factory=list)
    """The statements that this edit takes away from an earlier version."""
    entities: list[str] = field(default_factory=list)
    """The entity of each mention."""
    said: list[Said] = field(default_factory=list)
    """The statement of each clause."""

    @cached_property
    def lead_length(self) -> int:
        """How many of its sentences say what its own event is: a short report may turn away after one."""
        sentences = [each for each in self.findings.clauses if each.span == each.sentence]
        first = next((each.position for each in sentences if Form.HEADLINE not in each.forms), 0)
        return min(LEAD, first + 1 + (len(sentences) > 2 * LEAD))

    def in_document(self, span: Span) -> Span:
        return span[0] + self.update.body, span[1] + self.update.body

    def words(self, span: Span) -> str:
        start, end = self.in_document(span)
        return self.document.text[start:end]

    def note_change(
        self,
        kind: ChangeKind,
        before: str | None,
        after: str,
        rule: str,
        *,
        suggested: bool = False,
        announced: bool = False,
        move: Move | None = None,
        reason: str = "",
    ) -> bool:
        """Record a change, and say whether to act on it: an editor may have dismissed it."""
        ledger, review = self.ledger, None
        item = ledger.said[after].statement if after in ledger.said else ledger.reported[after].figure
        for ruling in self.rulings.changes if item.update == self.update.id else ():
            start, end = self.in_document(ruling.span)
            if ruling.kind == kind and start < item.end and item.start < end:
                review = ruling.review
                ledger.applied.add(ruling.decision)
        change_id = content_id("change", kind, before, after)
        is_open = suggested and review is None
        ledger.changes.add(
            self.step, Change(change_id, kind, before, after, is_open, announced, rule, review, move, reason)
        )
        return review is not Review.REJECTED

    def set_status(self, said: Said, status: ClaimStatus) -> None:
        if said.statement.claim:
            self.ledger.claims[said.statement.claim].status.set(self.step, status)

    def answer(self, said: Said, by: Said, status: ClaimStatus) -> None:
        """Another statement disputes its claim, or ends it. What no longer stands is left as it is."""
        claim = self.ledger.claims.get(said.statement.claim or "")
        if claim and claim.status.now not in (ClaimStatus.SUPERSEDED, ClaimStatus.WITHDRAWN):
            claim.status.set(self.step, status)
            claim.answered_by.add_new(self.step, by.statement.id)

    def is_in_error(self, span: Span) -> bool:
        """Whether some words only repeat what this update says was wrong."""
        wrong = (each.wrong for each in self.findings.amendments)
        return any(each and each[0] <= span[0] and span[1] <= each[1] for each in wrong)

    def is_elsewhere(self, setting: Setting) -> bool:
        """Whether words with this setting are about another event than the story's."""
        return bool(setting.cues) or any(year not in self.ledger.years for year in setting.years)
