"""Find what kill notices name among more reports than fit in memory, so that each can join that story.

Where a notice goes, if it:

- Names reports by headline, slug, subject, id or address: Into the story of each, with any replacement that
  it carries.
- Says only "our previous story": With its publisher's last report before it: among those with its `--by`
  value, if there is one.
- Names no report, or fits several unlike ones: Into the story of its `--by` value or of its replacement, or
  else into one of its own, with no reports.

If there are notices, each sorting reads the spooled reports once more in the main process, 5 million
characters at a time.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import chain, islice

from hitherto.pipeline.executors import bundles
from hitherto.readers.kills.copies import Copy
from hitherto.readers.kills.replacement import replacement_in
from hitherto.readers.kills.targets import Catalogue, Targets
from hitherto.readers.kills.wording import Kill
from hitherto.readers.ordering import by_age
from hitherto.readers.reports import Report

CHARACTERS_AT_ONCE = 5_000_000
"""Bounds the memory: so much text of reports is searched at a time, for so much of notices."""

_MOST_RIVALS = 20
"""A few unlike reports are enough to show that a notice is ambiguous."""


@dataclass(frozen=True, eq=False)
class Versions:
    """The captures of one report."""

    reports: Mapping[int, Report]
    """Each by a number that no other capture in the archive has."""
    values: frozenset[str]
    """Theirs in the field that names stories."""

    @cached_property
    def item(self) -> int:
        return min(self.reports)

    @cached_property
    def copies(self) -> dict[int, Copy]:
        """By the same numbers, oldest first."""
        numbers, reports = list(self.reports), list(self.reports.values())
        return {
            numbers[at]: Copy(reports[at], self.item, version, reports[at].parsed.outlet)
            for version, at in enumerate(by_age(reports))
        }

    @cached_property
    def killable(self) -> list[Copy]:
        """Its news, with any story that a notice carries below it."""
        found = []
        for copy in self.copies.values():
            if not (copy.report.parsed.withdrawal or (copy.report.kill and copy.report.kill.is_sure)):
                found.append(copy)
            if carried := replacement_in(copy.report):
                found.append(replace(copy, report=carried))
        return found


def kills_in(
    with_notices: Iterable[Versions], archive: Callable[[], Iterable[Versions]]
) -> Iterator[tuple[int, int]]:
    """The number of each notice, with the `item` of each report that it takes out.

    `archive` gives every report, and is called once for each bundle of notices: never, if there is none.
    """
    for some in _in_bundles(with_notices):
        held = {each.item: each for each in some}
        found: dict[int, list[int]] = {}
        best: dict[int, Versions] = {}
        # Each part of the archive competes with the best fits so far, so a surer fit ousts a looser one.
        for part in _in_bundles(archive()):
            pool = {each.item: each for each in part} | best | held
            found, kept = _search(some, pool)
            best = {item: pool[item] for item in kept}
        yield from ((notice, item) for notice, items in found.items() for item in items)


def _in_bundles(items: Iterable[Versions]) -> Iterator[list[Versions]]:
    sized = ((each, sum(len(report.parsed.text) for report in each.reports.values())) for each in items)
    return bundles(sized, CHARACTERS_AT_ONCE)


def _search(
    with_notices: Sequence[Versions], pool: Mapping[int, Versions]
) -> tuple[dict[int, list[int]], set[int]]:
    """The items that each notice takes out, and all those that the search must remember."""

    @cache
    def catalogue(values: frozenset[str]) -> Catalogue:
        among = (pool[item] for item in sorted(pool) if not values or values & pool[item].values)
        return Catalogue(chain.from_iterable(each.killable for each in among))

    found: dict[int, list[int]] = {}
    kept: set[int] = set()
    for versions in with_notices:
        for number, notice in versions.copies.items():
            if kill := notice.report.kill:
                targets = Targets()
                # "Our previous story" means the one before it in the story that it is filed under, if any.
                if versions.values and not _has_a_name(kill):
                    targets = catalogue(versions.values).targets(notice, kill)
                if not (targets.found or targets.rivals):
                    targets = catalogue(frozenset()).targets(notice, kill)
                found[number] = sorted({each.item for each in targets.found})
                unlike = {(each.headline, each.lead_terms, each.publisher): each for each in targets.rivals}
                kept.update(found[number], (each.item for each in islice(unlike.values(), _MOST_RIVALS)))
    return found, kept


def _has_a_name(kill: Kill) -> bool:
    return bool(kill.names.headlines or kill.names.subjects or kill.names.references)
