"""The report on a checked draft: each finding with its place, its words and its sources, past the gate."""

import re
from dataclasses import replace
from typing import Any

from hitherto.model.checked_draft import (
    CheckedClaim,
    CheckedDetail,
    CheckedDraft,
    CheckedQuotation,
    DraftReport,
    part_of,
)
from hitherto.model.masks import MASK
from hitherto.model.record import Record
from hitherto.model.verdicts import Detail, Fidelity, Quotation, Result, Verdict
from hitherto.query.publishing.edits import Edits
from hitherto.query.publishing.gate import Gate
from hitherto.readers.draft import legible
from hitherto.views.wording.check import citation, difference
from hitherto.views.wording.lines import Lines, heading
from hitherto.views.wording.phrases import fold
from hitherto.views.wording.verdicts import explained

_WORD_FOR_WORD = " [quick reading: only the reports' own words can pass]"


def told(result: Result, lines: Lines, *, is_literal: bool) -> Result:
    """With its deciding evidence in its message. `is_literal` if only the reports' own words could pass."""
    note = _WORD_FOR_WORD * (is_literal and result.verdict is Verdict.UNSUPPORTED)
    return replace(result, message=explained(result, lines) + note)


def report_on(checked: CheckedDraft, gate: Gate, shown: Record) -> DraftReport:
    """`shown` is the record past the same gate."""
    draft, lines = checked.draft, Lines(shown)
    whole = legible(draft)
    masked = _masked(whole.text, gate)

    def place(found: Result | Quotation | Detail, *evidence: str | None) -> dict[str, Any]:
        at = masked.moved(whole.from_draft((found.start, found.end)))
        return {
            "start": found.start,
            "end": found.end,
            "line": draft.count("\n", 0, found.start) + 1,
            "column": found.start - draft.rfind("\n", 0, found.start),
            "text": masked.text[slice(*at)],
            "shown_at": at,
            "reports": tuple(citation(each, lines) for each in evidence if each),
        }

    def claim(result: Result) -> CheckedClaim:
        return CheckedClaim(
            **place(result, *result.evidence),
            verdict=result.verdict,
            part=part_of(result.verdict),
            reason=fold(result.message),
            message=told(result, lines, is_literal=checked.is_literal).message,
            evidence=result.evidence,
            judged_by=result.judged_by,
        )

    def quotation(found: Quotation) -> CheckedQuotation:
        where = place(found, found.evidence)
        differs = found.fidelity in (Fidelity.ALTERED, Fidelity.CUT)
        runs = difference(where["text"], found.reported) if differs else ()
        return CheckedQuotation(**where, fidelity=found.fidelity, reported=found.reported, difference=runs)

    story = heading(shown)
    return DraftReport(
        masked.text,
        f"{story.title} · {story.summary}",
        tuple(map(claim, gate.shown(checked.results))),
        tuple(map(quotation, gate.shown(checked.quotations))),
        tuple(
            CheckedDetail(**place(each, each.evidence), kind=each.kind, reported=each.reported)
            for each in gate.shown(checked.details)
        ),
    )


def _masked(text: str, gate: Gate) -> Edits:
    """Masked as a whole, since a claim may hold only a part of a name."""
    pieces = gate.shown(text).split(MASK)
    names = re.fullmatch("(.+?)".join(map(re.escape, pieces)), text, re.DOTALL) if len(pieces) > 1 else None
    assert names or len(pieces) == 1, "masking alters nothing but names"
    return Edits(text, ((names.span(n), MASK) for n in range(1, len(pieces))) if names else ())
