"""Read a draft as a report is read, and put its claims to the story."""

from dataclasses import replace
from functools import partial

from hitherto.extract import extract, shared_parser
from hitherto.extract.lexicon import words
from hitherto.extract.sentence_model import shared_sentence_model
from hitherto.model.record import Record
from hitherto.model.verdicts import Result
from hitherto.pipeline.build import Progress
from hitherto.readers.copy import prose_of
from hitherto.reconcile import Ledger
from hitherto.reconcile.checking import Evidence, Meaning, check
from hitherto.views.check import explained
from hitherto.views.lines import Lines


def check_draft(draft: str, ledger: Ledger, record: Record, progress: Progress | None = None) -> list[Result]:
    prose = prose_of(draft)
    model = shared_sentence_model(partial(progress, "Fetching the sentence model") if progress else None)
    findings = extract(prose.text, shared_parser(None))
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
