"""Source words in a little of their context. Only excerpts: the reports belong to their publishers."""

import re
from dataclasses import dataclass

from hitherto.model.documents import Span, Update, UpdateKind
from hitherto.model.record import Record
from hitherto.views.wording.entries import report_name
from hitherto.views.wording.phrases import fold, inert, web_link

CONTEXT = 90
"""Characters shown either side of the sentence."""
LONGEST_REACH = 400
"""The most that is shown either side of the marked words, however long their sentence runs."""
_BLANK_LINES = re.compile(r"\n\s*\n")


@dataclass(frozen=True, slots=True)
class Excerpt:
    before: str
    marked: str
    after: str
    report: str
    link: str | None
    published: str


def excerpt(record: Record, update: Update, marked: Span, sentence: Span, context: int = CONTEXT) -> Excerpt:
    """Cut on the server, by code point, so that no script has to count characters."""
    document = record.documents[update.document]
    text, (start, end) = document.text, marked
    left = min(start, max(update.body, sentence[0] - context, start - LONGEST_REACH))
    right = max(end, min(update.end, sentence[1] + context, end + LONGEST_REACH))
    before, after = (
        _BLANK_LINES.sub("\n\n", each) for each in (text[left:start].lstrip(), text[end:right].rstrip())
    )
    if text[update.body : left].strip():
        before = "… " + (before if left == sentence[0] else before.partition(" ")[2])
    if text[right : update.end].strip():
        after = (after if right == sentence[1] else after.rpartition(" ")[0]) + " …"
    return Excerpt(
        inert(before),
        inert(text[start:end]),
        inert(after),
        report_name(document),
        web_link(document.url),
        _published(update),
    )


def _published(update: Update) -> str:
    if update.time is None:
        return "undated"
    if update.kind is UpdateKind.ORIGINAL:
        return f"first post, before {fold(update.time.label)}"
    basis = f": {fold(update.time.basis)}" if update.time.basis else ""
    return fold(update.time.label) + (f" (day inferred{basis})" if update.time.inferred else "")
