"""Read a draft as a report is read, and put its claims to the story."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from os import PathLike, fspath
from pathlib import Path
from typing import BinaryIO, TypeVar

from hitherto.judges.bench import Bench
from hitherto.judges.drafts.fit import DraftJudge
from hitherto.meaning.careful import CarefulMeaning
from hitherto.meaning.literal import LiteralMeaning
from hitherto.model.checked_draft import CheckedDraft
from hitherto.model.drafts import HowDoTheyBear
from hitherto.model.errors import HithertoError
from hitherto.model.meaning import Meaning
from hitherto.model.panel import Panel, Seat
from hitherto.model.progress import Progress
from hitherto.model.record import Record
from hitherto.model.verdicts import Detail, Quotation, Result
from hitherto.pipeline.code_version import meaning_version
from hitherto.pipeline.extraction import extract_here
from hitherto.pipeline.stored import Built
from hitherto.query.check.details import details_of
from hitherto.query.check.evidence import Evidence
from hitherto.query.check.headings import labels
from hitherto.query.check.quotations import quotations_of
from hitherto.query.check.verdicts import check
from hitherto.query.publishing.gate import Gate
from hitherto.readers import limits
from hitherto.readers.draft import legible, prose_of, too_long
from hitherto.readers.draft_file import text_of_file
from hitherto.service.draft_report import told
from hitherto.views.wording.lines import Lines

MOST_DRAFT_BYTES = limits.MOST_BYTES
_FILE_NAME = re.compile(r"\S+\.(?:docx|rtf|html?|md|markdown|txt)", re.IGNORECASE)
_Placed = TypeVar("_Placed", Result, Quotation, Detail)


def draft_text(data: bytes, name: str) -> str:
    """The text of a draft's file, in any form that is read."""
    if len(data) > MOST_DRAFT_BYTES:
        raise too_long(name)
    text = text_of_file(data, name)
    if not legible(text, name).text.strip():
        raise HithertoError(name, "the draft is empty", "Give a file with the words to check.")
    return text


def read_draft(stream: BinaryIO, name: str) -> str:
    return draft_text(stream.read(MOST_DRAFT_BYTES + 1), name)


def uploaded_draft(data: bytes, name: str) -> str:
    """The words of a draft's file, to go on typing in."""
    return legible(draft_text(data, name), name).text


def given_draft(draft: str | PathLike[str]) -> str:
    """A string is always the draft's own words, so that nobody's text can name a file to be read."""
    if isinstance(draft, str) and _FILE_NAME.fullmatch(draft):
        raise HithertoError(
            "draft", "it is the name of a file, not its words", "Give it as a `pathlib.Path`."
        )
    if not isinstance(draft, PathLike):
        return draft
    try:
        with Path(draft).open("rb") as file:
            return read_draft(file, fspath(draft))
    except OSError as error:
        cause = f"the draft cannot be read ({error.strerror})"
        raise HithertoError(fspath(draft), cause, "Give the path of its file.") from error


def check_draft(
    draft: str,
    built: Built,
    record: Record,
    gate: Gate,
    shown: Record,
    progress: Progress | None,
    above: Sequence[Seat] = (),
) -> list[Result]:
    """A verdict on each claim of a draft, with its evidence from `shown`: the record past the gate."""
    checked, lines = examine(draft, built, record, progress, above), Lines(shown)
    return [told(each, lines, is_literal=checked.is_literal) for each in gate.shown(checked.results)]


def examine(
    draft: str, built: Built, record: Record, progress: Progress | None, above: Sequence[Seat] = ()
) -> CheckedDraft:
    """All that is found in a draft, before the gate. A quick reading passes only the reports' own words."""
    prose = prose_of(draft)
    findings = extract_here(prose.text, progress)
    lookup = built.lookup and partial(built.lookup, meaning_version())
    meaning: Meaning = CarefulMeaning(lookup, progress) if record.is_careful else LiteralMeaning()
    panel = Panel((*above, Bench(None, {HowDoTheyBear: DraftJudge(meaning)})))
    evidence, idle = Evidence(built.ledger, record, meaning), labels(prose.text, prose.headings, findings)

    def placed(found: Iterable[_Placed]) -> tuple[_Placed, ...]:
        kept = (each for each in found if not any(start <= each.start < end for start, end in idle))
        spans = ((each, prose.in_draft((each.start, each.end))) for each in kept)
        return tuple(replace(each, start=start, end=end) for each, (start, end) in spans)

    return CheckedDraft(
        draft,
        placed(check(prose.text, findings, evidence, panel)),
        placed(quotations_of(prose.text, findings, evidence)),
        placed(details_of(prose.text, findings, evidence)),
        is_literal=not (record.is_careful or above),
    )
