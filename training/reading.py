"""Read a story as hitherto does, with some judges of a script's own in place of the shipped ones.

Parsing and the models take most of a reading's time, and a script reads each story many times. So their work
is kept in the file that `TRAINING_CACHE` names. Delete that after a change to `extract` or `meaning`.
"""

import json
import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from hitherto.judges.bench import Judges
from hitherto.model.documents import Document, Update
from hitherto.model.findings import Findings
from hitherto.pipeline.build import Builder
from hitherto.pipeline.extraction import Extraction
from hitherto.pipeline.gather import gather
from hitherto.pipeline.stored import read_story
from hitherto.readers import read_inputs
from hitherto.reconcile import in_time_order
from hitherto.service.story import StoryService
from hitherto.store.captures import digest

CACHE = Path(os.environ.get("TRAINING_CACHE", Path(__file__).parents[1] / ".training_cache" / "work.sqlite"))


def _opened() -> sqlite3.Connection:
    CACHE.parent.mkdir(exist_ok=True)
    connection = sqlite3.connect(CACHE, timeout=120)
    connection.execute("CREATE TABLE IF NOT EXISTS work (key TEXT PRIMARY KEY, answer BLOB) WITHOUT ROWID")
    return connection


class KeepingBuilder(Builder):
    def build(self, documents, decisions=(), stored=(), lookup=None, folds=None, sittings=()):
        with closing(_opened()) as kept:

            def found(_version: str, keys: set[str]) -> dict[str, bytes]:
                query = "SELECT key, answer FROM work WHERE key IN (SELECT value FROM json_each(?))"
                return dict(kept.execute(query, [json.dumps(list(keys))]))

            ledger = super().build(documents, decisions, stored, found, folds, sittings)
            new = dict(self.new_findings)
            if meaning := self.meaning:
                new |= {key: meaning.answers[key] for key in meaning.answers.keys() - meaning.stored}
                meaning.lookup = None
            with kept:
                kept.executemany("INSERT OR REPLACE INTO work VALUES (?, ?)", new.items())
        return ledger


def without(*questions: type) -> Judges:
    """Judges that abstain, for questions whose answers a script does not need."""
    return dict.fromkeys(questions, lambda _: None)


def read_with(reports: list, judges: Judges | Callable[..., Judges], *, quick: bool) -> StoryService:
    """`judges` may be a function of the reading's meaning, for judges that need it."""
    with Extraction(1) as extraction:
        builder = KeepingBuilder(extraction, None, quick=quick, judges=(seated := {}))
        seated |= judges(builder.meaning) if callable(judges) else judges
        return StoryService(read_story(reports, None, None, None, builder))


def parsed(reports: list) -> list[tuple[Document, Update, Findings]]:
    """Give a story's updates in the fold's order with their findings, for a script that folds many times."""
    entries = in_time_order(read_inputs(gather(reports), None, None, None).documents)
    with Extraction(1) as extraction, closing(_opened()) as kept, kept:
        builder, found = Builder(extraction, None, quick=True), []
        for document, update in entries:
            words = document.words(update)
            cached = dict(kept.execute("SELECT key, answer FROM work WHERE key = ?", [digest(words)]))
            found.append((document, update, builder.findings(digest(words), words, cached)))
        kept.executemany("INSERT OR REPLACE INTO work VALUES (?, ?)", builder.new_findings.items())
    return found
