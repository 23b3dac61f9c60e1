"""The reports of a story and their versions, as terminal text."""

from collections.abc import Sequence

from rich.text import Text

from hitherto.model.documents import Document, UpdateKind
from hitherto.views.terminal.layout import QUIET, STRONG, WIDTH, wrap
from hitherto.views.wording.phrases import counted, fold


def documents(listed: Sequence[Document], width: int = WIDTH) -> list[Text]:
    place = {document.id: at for at, document in enumerate(listed)}
    rows = []
    for document in sorted(listed, key=lambda each: (place[each.updates[0].report_id], each.version)):
        lead = Text(f"{document.id}  ", STRONG)
        rows += wrap(fold(document.title or "(no title)"), width, lead)
        for line in (_facts(document), *dict.fromkeys((document.origin, document.url))):
            rows += wrap(fold(line), width, " " * lead.cell_len, QUIET) if line else []
    return rows


def _facts(document: Document) -> str:
    updates = [update for update in document.updates if update.kind is not UpdateKind.FRAME]
    first = next((update.time.label for update in updates if update.time), "undated")
    facts = (
        document.version > 1 and f"version {document.version} of {document.updates[0].report_id}",
        document.outlet,
        first,
        counted(len(updates), "update"),
        document.captured and f"captured {document.captured.iso}",
    )
    return " · ".join(fact for fact in facts if fact)
