"""One update on its way into the ledger."""

from dataclasses import dataclass, field

from hitherto.model.documents import Document, Span, Update
from hitherto.model.findings import Findings, Setting
from hitherto.model.ids import IdMaker
from hitherto.reconcile.ledger import Ledger, Said


@dataclass
class Arrival:
    ledger: Ledger
    step: int
    document: Document
    update: Update
    findings: Findings
    new_id: IdMaker
    entities: list[str] = field(default_factory=list)
    """The entity of each mention."""
    said: list[Said] = field(default_factory=list)
    """The statement of each clause."""

    def in_document(self, span: Span) -> Span:
        return span[0] + self.update.body, span[1] + self.update.body

    def words(self, span: Span) -> str:
        start, end = self.in_document(span)
        return self.document.text[start:end]

    def is_elsewhere(self, setting: Setting) -> bool:
        """Whether words with this setting are about another event than the story's."""
        return bool(setting.cues) or any(year not in self.ledger.years for year in setting.years)
