"""What a line rests on: how many newsrooms, whose copy, and whether on one unnamed source."""

import re
from collections.abc import Sequence

from hitherto.model.names import UNNAMED
from hitherto.model.newsrooms import agency_called
from hitherto.model.record import Figure, Record, Source, Statement
from hitherto.model.terms import Review, SourceKind
from hitherto.query.coverage.outlets import Outlets
from hitherto.views.wording.phrases import counted, fold

_ONE_PERSON = re.compile(
    r"(?:an?|one|another) (?!(?:number|group|few|couple|pair|handful|dozen|majority)\b).*"
    r"|(?:.* )?(?:source|official|person|insider|aide|diplomat)",
    re.IGNORECASE,
)
"""Not "the woman", whom a report has as often named before."""


def rests_on(record: Record, outlets: Outlets, item: Statement | Figure) -> str:
    """Such as "2 newsrooms" or "AP copy in 3 outlets · one unnamed source". Empty for one report's own."""
    if isinstance(item, Statement) and not item.claim:
        if item.content:
            return rests_on(record, outlets, record.statements[item.content])
        return whose_copy(record, outlets, item)
    tellings = tellings_of(record, item)
    statements = [_statement(record, each) for each in tellings]
    parts = (
        _spread(record, outlets, _statement(record, item), statements),
        _anonymity(item, tellings, statements),
    )
    return " · ".join(filter(None, parts))


def whose_copy(record: Record, outlets: Outlets, item: Statement | Figure) -> str:
    """Such as "AP copy", of this telling alone. An outlet that was first may have had it from a wire."""
    if (owner := _statement(record, item).copy_of) is None:
        return ""
    agency = agency_called(owner)
    return f"{agency.short} copy" if agency else f"same words as {fold(outlets.called(owner))}"


def _statement(record: Record, item: Statement | Figure) -> Statement:
    return record.statements[item.statement] if isinstance(item, Figure) else item


def tellings_of(record: Record, item: Statement | Figure) -> Sequence[Statement | Figure]:
    """Those of a statement's claim, or the figures of a series that give the same amount."""
    if isinstance(item, Statement):
        return [record.statements[e] for e in record.claims[item.claim or ""].statements]
    series = record.series.get(item.series or "")
    if series is None or item.was is not None:
        return [item]
    given = (record.figures[each] for each in series.figures if each != item.id)
    same = (each for each in given if _amount(each) == _amount(item) and each.was is None)
    return [item, *(each for each in same if each.review is not Review.REJECTED)]


def _amount(figure: Figure) -> object:
    return figure.qualifier if figure.value is None else (figure.low, figure.high)


def _spread(record: Record, outlets: Outlets, shown: Statement, tellings: list[Statement]) -> str:
    reports = {record.updates[each.update].report_id: record.documents[each.document] for each in tellings}
    printers = len({outlets.of(each.id) for each in reports.values()})
    origins, copy = record.origins_of(tellings), whose_copy(record, outlets, shown)
    where = f" in {printers} outlets" * (printers > len(origins))
    if len(origins) > 1:
        # Reports that come with no outlet may all be one newsroom's.
        count = "up to " * (not origins.isdisjoint(reports)) + counted(len(origins), "newsroom")
        return " · ".join(filter(None, (copy, count + where)))
    if len(reports) > 1:
        where = where or f" in {len(reports)} reports"
        wires = (each for each in (shown, *tellings) if agency_called(each.copy_of or ""))
        if wire := next((each for each in wires if each.newsroom == each.copy_of), None):
            return whose_copy(record, outlets, wire) + where
        return " · ".join(filter(None, (copy, f"one newsroom's story{where}")))
    # A live blog that repeats itself is still one report.
    updates = len({each.update for each in tellings})
    return " · ".join(filter(None, (copy, f"{updates} updates" * (updates > 1))))


def _anonymity(
    shown: Statement | Figure, tellings: Sequence[Statement | Figure], statements: list[Statement]
) -> str:
    """A newsroom with an unnamed source does not vouch for its news by a headline that credits nobody."""
    if not (shown.sources and _is_one_unnamed(shown.sources[0])):
        return ""
    credited = [
        (e.sources[0], said.newsroom) for e, said in zip(tellings, statements, strict=True) if e.sources
    ]
    newsrooms = {newsroom for source, newsroom in credited if source.kind is SourceKind.UNNAMED}
    is_named = any(source.kind not in (SourceKind.UNNAMED, SourceKind.OUTLET) for source, _ in credited)
    if is_named or any(each.newsroom not in newsrooms for each in statements):
        return ""
    unnamed = (each for each, _ in credited if each.kind is SourceKind.UNNAMED and each.name != UNNAMED)
    is_alone = len(newsrooms) == 1 and all(map(_is_one_unnamed, unnamed))
    return "one unnamed source" if is_alone else "unnamed sources only"


def _is_one_unnamed(source: Source) -> bool:
    is_described = source.kind is SourceKind.UNNAMED and source.name != UNNAMED
    return is_described and _ONE_PERSON.fullmatch(source.name) is not None
