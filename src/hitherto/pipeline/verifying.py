"""Check a story file against its own hashes, and every span against its text."""

from collections.abc import Iterator
from dataclasses import replace

from hitherto.model.decisions import Decision
from hitherto.model.ids import post_key
from hitherto.model.record import Record
from hitherto.pipeline.build import Builder
from hitherto.pipeline.lineages import reading_from
from hitherto.pipeline.stored import build, contents_of, lineages_in, lookup_in
from hitherto.query.as_of.snapshot import snapshot
from hitherto.readers.reports import Anchors
from hitherto.store import captures
from hitherto.store.cache import Checkpoint
from hitherto.store.database import Database, structural_faults


def faults_in(database: Database, builder: Builder) -> list[str]:
    with database.reading() as connection:
        faults = structural_faults(connection)
        for row, original in zip(captures.rows(connection), captures.originals(connection), strict=True):
            if original is None or captures.digest(original) != row.sha256:
                faults.append(f"{row.place}: its original does not match its hash")
            if not isinstance(row.draft, str) or captures.digest(row.draft) != row.draft_sha256:
                faults.append(f"{row.place}: its text does not match its hash")
    if faults:
        return faults
    contents = contents_of(database)
    reading, lookup = reading_from(lineages_in(contents, Anchors())), lookup_in([database])

    def record_from(*checkpoints: Checkpoint) -> Record:
        built = build(replace(contents, checkpoints=list(checkpoints)), reading, builder, lookup)
        return snapshot(built.ledger, built.documents)

    record = record_from()
    if any(record_from(each) != record for each in contents.checkpoints):
        faults.append("a checkpoint does not match the reports")
    return [*faults, *_stray_spans(record), *_log_faults(contents.log, record)]


def _stray_spans(record: Record) -> Iterator[str]:
    for update in record.updates.values():
        if not 0 <= update.start <= update.body <= update.end <= len(record.documents[update.document].text):
            yield f"{update.id}: it lies outside its document"
    cited = (*record.statements.values(), *record.figures.values(), *record.times.values())
    spans = [(each.id, each.update, (each.start, each.end)) for each in cited]
    spans += [(each.id, each.update, each.sentence) for each in record.statements.values()]
    for each in record.attributions.values():
        spans += [(each.id, each.update, span) for span in (*each.source, *each.cue, *each.content)]
    for item, owner, (start, end) in spans:
        if not record.updates[owner].start <= start <= end <= record.updates[owner].end:
            yield f"{item}: its span lies outside its update"


def _log_faults(log: list[Decision], record: Record) -> Iterator[str]:
    texts = (record.documents[update.document].words(update) for update in record.updates.values())
    posts = {post_key(words): "".join(words.split()) for words in texts}
    for place, decision in enumerate(log, 1):
        if decision.number != place:
            yield f"decision {place} is missing from the log"
            return
        for anchor in decision.anchors:
            if anchor.post in posts and "".join(anchor.quote.split()) not in posts[anchor.post]:
                yield f"decision {decision.number}: its quotation is not in the update that it names"
