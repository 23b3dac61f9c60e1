"""A draft cut into pieces by its verdicts. Cut here, by code point, so that no script counts characters."""

from itertools import pairwise
from typing import Any

from hitherto.model.record import Record
from hitherto.model.verdicts import Result, Verdict
from hitherto.views.desk.cards import evidence
from hitherto.views.wording.lines import Lines


def marked_up(draft: str, results: list[Result], record: Record) -> dict[str, Any]:
    lines = Lines(record)
    shown = []
    for result in results:
        shown.append(
            result.to_dict()
            | {
                "text": draft[result.start : result.end],
                "fault": result.verdict.is_fault,
                "excerpt": evidence(record, lines.of(result.evidence[0])) if result.evidence else None,
            }
        )
    return {"pieces": pieces(draft, results), "results": shown}


def pieces(draft: str, results: list[Result]) -> list[dict[str, Any]]:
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
