"""The headline that has been ruled to stand over the story."""

import re

from hitherto.model.documents import UpdateKind
from hitherto.model.record import Record

_TRIMMINGS = re.compile(
    r"^(?i:exclusive|breaking|update \d*)(?:: |-(?=[A-Z]))|"
    r"(?<=\S{3}) (?:\|[^|]{2,40}|[–—-] (?!.*\b(?:Police|Officials?|Sources?|Reports?|Minister)\b)"
    r"(?:[A-Z][\w.&'-]* ?){1,4})$"
)


def title(record: Record) -> str | None:
    """Less its site's name, and never one word. A blog's may be from any time, so it needs its frame."""
    for document in filter(None, map(record.documents.get, record.brief.headline)):
        kinds = {each.kind for each in document.updates if each.id in record.updates}
        words = _TRIMMINGS.sub("", document.title or "")
        if kinds & {UpdateKind.ARTICLE, UpdateKind.FRAME} and len(words.split()) > 1:
            return words[0].upper() + words[1:]
    return None
