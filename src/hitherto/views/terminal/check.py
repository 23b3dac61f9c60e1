"""The report on a draft. A claim has a row as a linter gives it: the place, the verdict and the reason."""

from collections.abc import Iterable, Iterator
from typing import Any

from rich.text import Text

from hitherto.model.checked_draft import CheckedClaim, DraftReport, Part, Passage
from hitherto.model.record import Record
from hitherto.views.terminal.layout import QUIET, STRONG, pad, wrap
from hitherto.views.wording import check as wording
from hitherto.views.wording import phrases
from hitherto.views.wording.second_reader import second_reader_if_any

_KIND = len("not found")


def findings(name: str, report: DraftReport, width: int, *, everything: bool) -> list[Text]:
    sections: list[tuple[str, int, Iterable[Text]]] = []
    for part, claims in report.parts():
        is_brief = part is Part.BORNE_OUT and not everything
        in_full = [each for each in claims if each.is_one_sided or not is_brief]
        in_brief = [each for each in claims if is_brief and not each.is_one_sided]
        rows = [*_claims(name, in_full, width), *_by_report(in_brief, width)]
        sections.append((wording.TITLES[part], len(claims), rows))
    sections.append((wording.QUOTATIONS, len(report.quotations), _quotations(report, width)))
    sections.append((wording.DETAILS, len(report.details), _details(report, width)))
    shown = [[Text(f"{title} ({count})", STRONG), *rows, Text()] for title, count, rows in sections if count]
    return [*(row for section in shown for row in section), Text(wording.tally(report))]


def as_json(name: str, report: DraftReport, record: Record) -> dict[str, Any]:
    return {"format": 1, "draft": name, **report.to_dict(), **second_reader_if_any(record)}


def _claims(name: str, claims: list[CheckedClaim], width: int) -> Iterator[Text]:
    for claim in claims:
        verdict = (claim.verdict.value, STRONG if claim.verdict.is_fault else "")
        # One row, however long, so that an editor program can jump to it.
        yield Text.assemble(
            f"{phrases.fold(name)}:{claim.line}:{claim.column}: ", verdict, f": {claim.message}"
        )
        yield from wrap(phrases.fold(claim.text), width, "    | ", QUIET)
        yield from (Text(f"    {each.url}", QUIET) for each in claim.reports[:1] if each.url)


def _by_report(claims: list[CheckedClaim], width: int) -> Iterator[Text]:
    """No row here has a place for an editor program, since there is nothing to mend."""
    lines: dict[tuple[str, str | None], dict[int, None]] = {}
    for claim in claims:
        for cited in claim.reports[:1]:
            name = " · ".join(filter(None, (wording.report_of(cited), cited.rests_on)))
            lines.setdefault((name, cited.url), {})[claim.line] = None
    for (name, url), numbers in lines.items():
        yield from wrap(f"line{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))}: {name}", width, "  ")
        yield from [Text(f"    {url}", QUIET)] * bool(url)


def _quotations(report: DraftReport, width: int) -> Iterator[Text]:
    for each in report.quotations:
        words = wording.in_brackets(each.difference) or each.text
        yield from _row(each, each.fidelity, f"“{words}”", width)
    if any(each.difference for each in report.quotations):
        yield from wrap("[-only in the draft-] {+only in the report+}", width, "  ", QUIET)


def _details(report: DraftReport, width: int) -> Iterator[Text]:
    for each in report.details:
        yield from _row(each, each.kind, f"{each.text}, where the reports have {each.reported}", width)


def _row(passage: Passage, kind: str, words: str, width: int) -> list[Text]:
    where = "".join(f" ({wording.report_of(each)})" for each in passage.reports[:1])
    lead = f"  {pad(f'line {passage.line}', len('line 00'))}{pad(kind, _KIND)}"
    return wrap(Text.assemble(phrases.fold(words), (where, QUIET)), width, lead)
