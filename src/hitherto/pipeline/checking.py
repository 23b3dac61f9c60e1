"""Read a draft as a report is read, and put its claims to the story."""

from dataclasses import replace

from hitherto.extract.lexicon import words
from hitherto.extract.sentence_model import shared_sentence_model
from hitherto.model.record import Record
from hitherto.model.verdicts import Result
from hitherto.pipeline.extraction import extract_here
from hitherto.pipeline.progress import Progress, of_task
from hitherto.readers.prose import prose_of
from hitherto.reconcile import Ledger
from hitherto.reconcile.checking import Evidence, Meaning, check
from hitherto.views.check import explained
from hitherto.views.lines import Lines


def check_draft(draft: str, ledger: Ledger, record: Record, progress: Progress | None = None) -> list[Result]:
    prose = prose_of(draft)
    model = shared_sentence_model(of_task(progress, "Fetching the sentence model"))
    findings = extract_here(prose.text, progress)
    evidence = Evidence(ledger, record, Meaning(model.similarity, _opposites()))
    lines = Lines(record)
    results = []
    for result in check(prose.text, findings, evidence):
        start, end = prose.in_draft((result.start, result.end))
        results.append(replace(result, start=start, end=end, message=explained(result, lines)))
    return results


def _opposites() -> frozenset[tuple[str, str]]:
    pairs = [pair.split("/") for pair in words("opposites")]
    return frozenset(pair for one, other in pairs for pair in ((one, other), (other, one)))
