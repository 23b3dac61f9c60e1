"""A draft cut into pieces by its verdicts. Cut here, by code point, so that no script counts characters."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from hitherto.model.checked_draft import CheckedClaim, DraftReport, Part
from hitherto.model.record import Record
from hitherto.model.verdicts import Result, Verdict
from hitherto.views.desk.cards import evidence
from hitherto.views.wording.check import TITLES
from hitherto.views.wording.lines import Lines


def marked_up(draft: str, report: DraftReport, record: Record) -> dict[str, Any]:
    """Each of the `parts` lists its `results` by their place."""
    lines, fields = Lines(record), report.to_dict()
    results = [
        row
        | {
            "fault": claim.verdict.is_fault,
            "excerpt": evidence(record, lines.of(claim.evidence[0])) if claim.evidence else None,
        }
        for claim, row in zip(report.claims, fields["results"], strict=True)
    ]
    order = sorted(range(len(results)), key=lambda number: report.claims[number].rank)
    return {
        "pieces": pieces(draft, report.claims),
        "results": results,
        "parts": [
            {
                "part": part,
                "title": TITLES[part],
                "results": [n for n in order if report.claims[n].part is part],
            }
            for part in Part
        ],
        "quotations": fields["quotations"],
        "details": fields["details"],
    }


def pieces(draft: str, results: Sequence[Result | CheckedClaim]) -> list[dict[str, Any]]:
    """Where claims overlap, a piece shows the gravest. `ends` lists the results that end with it."""
    cuts = sorted({0, len(draft), *(at for each in results for at in (each.start, each.end))})
    found = []
    for start, end in pairwise(cuts):
        over = [n for n, each in enumerate(results) if each.start <= start and end <= each.end]
        gravest = max(over, key=lambda n: _gravity(results[n].verdict), default=None)
        ends = [n for n in over if results[n].end == end]
        found.append({"text": draft[start:end], "result": gravest, "ends": ends})
    return found


def _gravity(verdict: Verdict) -> tuple[bool, bool]:
    return verdict.is_fault, verdict is not Verdict.SUPPORTED
