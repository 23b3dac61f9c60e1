"""Read a draft as a report is read, and put its claims to the story."""

from dataclasses import replace

from hitherto.extract.cues.lexicon import words
from hitherto.meaning.sentence_model import shared_sentence_model
from hitherto.model.errors import HithertoError
from hitherto.model.ledger import Ledger
from hitherto.model.progress import Progress, of_task
from hitherto.model.record import Record
from hitherto.model.verdicts import Result
from hitherto.pipeline.extraction import extract_here
from hitherto.query.check.evidence import Evidence
from hitherto.query.check.verdicts import check
from hitherto.readers.decoding import decode
from hitherto.readers.draft import MOST_CHARACTERS, prose_of, too_long
from hitherto.views.wording.lines import Lines
from hitherto.views.wording.verdicts import explained

_BYTES_A_CHARACTER = 4
_NOT_TEXT = (b"PK\x03\x04", b"%PDF-", b"{\\rtf", b"\xd0\xcf\x11\xe0")
_SAVE_AS_TEXT = "Save the draft as plain text or Markdown."
MOST_DRAFT_BYTES = _BYTES_A_CHARACTER * (MOST_CHARACTERS + 1)


def draft_text(data: bytes, name: str) -> str:
    """The words of a draft's file."""
    if data.startswith(_NOT_TEXT):
        raise HithertoError(name, "the draft is not plain text", _SAVE_AS_TEXT)
    try:
        text = decode(data, name).text
    except HithertoError as error:
        raise HithertoError(name, error.cause, _SAVE_AS_TEXT) from error
    if len(data) > MOST_DRAFT_BYTES or len(text) > MOST_CHARACTERS:
        raise too_long(name)
    if not text.strip():
        raise HithertoError(name, "the draft is empty", "Give a file with the words to check.")
    return text


def check_draft(draft: str, ledger: Ledger, record: Record, progress: Progress | None = None) -> list[Result]:
    prose = prose_of(draft)
    model = shared_sentence_model(of_task(progress, "Fetching the sentence model"))
    findings = extract_here(prose.text, progress)
    evidence = Evidence(ledger, record, model, _opposites())
    lines = Lines(record)
    results = []
    for result in check(prose.text, findings, evidence):
        start, end = prose.in_draft((result.start, result.end))
        results.append(replace(result, start=start, end=end, message=explained(result, lines)))
    return results


def _opposites() -> frozenset[tuple[str, str]]:
    pairs = [pair.split("/") for pair in words("opposites")]
    return frozenset(pair for one, other in pairs for pair in ((one, other), (other, one)))
