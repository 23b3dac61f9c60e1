"""Which of the reports' headlines stands over the story."""

import re
from collections import Counter
from functools import lru_cache

from hitherto.model.documents import Update, UpdateKind
from hitherto.model.record import Record

FEW = 8
"""Among so few headlines, shared words say little."""
RECENT = 25


def title(record: Record, dated: list[Update]) -> str | None:
    """The newest headline, since an older one may carry an old toll. A blog's counts only with its frame."""
    updates = [*reversed(dated), *(update for update in record.updates.values() if not update.time)]
    framed = {update.document for update in updates if update.kind is UpdateKind.FRAME}
    documents = {u.document: None for u in updates if u.kind is UpdateKind.ARTICLE or u.document in framed}
    titles = [title for each in documents if (title := record.documents[each].title)]
    if len(titles) > FEW:
        return _most_typical(titles)
    return titles[0] if titles else None


def _most_typical(titles: list[str]) -> str:
    """Of many, the newest is often about one person or a side matter. An older one must have no number."""
    counts = Counter(word for each in titles for word in _words(each))
    recent = [titles[0], *(each for each in titles[1:RECENT] if not re.search(r"\d|\?", each))]
    return max(recent, key=lambda each: sum(counts[word] for word in _words(each)) / (len(_words(each)) + 3))


@lru_cache(maxsize=4096)
def _words(title: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w{4,}", title.lower()))
