"""Extract each update once, and fold the findings into a ledger."""

from collections.abc import Callable, Iterable
from functools import partial

from hitherto.extract import extract, shared_parser
from hitherto.model.documents import Document
from hitherto.model.findings import Findings
from hitherto.reconcile import Ledger, fold_in, in_time_order

Progress = Callable[[str, int, int], None]
"""Called with the name of a task, how much of it is done and how much there is."""


def build_ledger(documents: Iterable[Document], progress: Progress | None = None) -> Ledger:
    parser = shared_parser(partial(progress, "Fetching the language model") if progress else None)
    entries = in_time_order(documents)
    ledger = Ledger()
    found: dict[str, Findings] = {}
    for done, (document, update) in enumerate(entries, 1):
        words = document.words(update)
        if words not in found:
            found[words] = extract(words, parser)
        fold_in(ledger, document, update, found[words])
        if progress:
            progress("Reading updates", done, len(entries))
    return ledger
