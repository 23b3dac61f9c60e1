"""The public `group`: reports in memory, sorted into stories."""

import os
from collections.abc import Iterable, Mapping
from itertools import chain, islice

from hitherto.archive.kills import Versions, kills_in
from hitherto.archive.signatures import Signature, signature_of
from hitherto.archive.stories import stories_among
from hitherto.model.errors import HithertoError
from hitherto.model.grain import Grain
from hitherto.readers import limits
from hitherto.readers.families import published_lineage
from hitherto.readers.formats import mapping
from hitherto.readers.formats.records import field_of
from hitherto.readers.reports import Anchors, Report, each_report, report_of
from hitherto.readers.timing.context import Context

Given = Mapping[str, object] | str | os.PathLike[str]

_GIVE_REPORTS = 'Give a list of mappings with a "text", or of files that each hold one report.'


def group(reports: Iterable[Given], *, by: str | None = None, grain: str = "normal") -> list[list[int]]:
    """Sort reports into stories. Gives a list of positions in `reports` for each story.

    With `by`, reports that have the same value in that field are a story, and only those with none are
    sorted by their words. The versions of one report stay together, unless they have different values.
    A kill goes with what it takes out, so one that names reports of two stories is in both lists.
    A `grain` of "fine" keeps a long story's incidents apart, and "coarse" joins related stories.

    `reports` are mappings, or files of one report each. One whose text is empty or not English stands alone.
    """
    if isinstance(reports, str | bytes | Mapping) or not isinstance(reports, Iterable):
        raise HithertoError("reports", f"a {type(reports).__name__} is not a list of reports", _GIVE_REPORTS)
    chosen = Grain.named(grain)
    read: dict[int, Report | None] = {}
    values: dict[int, str] = {}
    lineages: dict[str | int, list[int]] = {}
    for position, given in enumerate(reports):
        read[position] = report = _read(given, f"reports[{position}]")
        lineage = published_lineage(report.parsed) if report else None
        lineages.setdefault(lineage or position, []).append(position)
        if value := by and _value(given, report, by):
            values[position] = value
    if by is not None and read and not values:
        raise no_such_field(by)
    kills = _kills(lineages.values(), read, values)
    followers = set(chain.from_iterable(kills.values())) - kills.keys()
    others = [each for each in lineages.values() if not followers.issuperset(each)]
    return sorted(sorted(_with_kills(story, kills)) for story in _stories(others, read, values, chosen))


def _stories(
    lineages: Iterable[list[int]], read: Mapping[int, Report | None], values: Mapping[int, str], grain: Grain
) -> list[list[int]]:
    named: dict[str, list[int]] = {}
    unnamed, fullest = [], []
    for positions in lineages:
        if own := [values[each] for each in positions if each in values]:
            for position in positions:
                named.setdefault(values.get(position, min(own)), []).append(position)
        else:
            versions = (read[each] for each in positions)
            signatures = (signature_of(each) if each else Signature(b"", None) for each in versions)
            unnamed.append(positions)
            fullest.append(max(signatures, key=lambda each: (len(each.terms), each.digest)))
    found = (
        [position for each in story for position in unnamed[each]] for story in stories_among(fullest, grain)
    )
    return [*named.values(), *found]


def _kills(
    lineages: Iterable[list[int]], read: Mapping[int, Report | None], values: Mapping[int, str]
) -> dict[int, set[int]]:
    """For each report that is taken out, the notices and wire kills that do it."""
    kills: dict[int, set[int]] = {}
    items: dict[int, Versions] = {}
    for positions in lineages:
        if reports := {position: report for position in positions if (report := read[position])}:
            items[min(reports)] = Versions(reports, frozenset(values[at] for at in reports if at in values))
            if cancels := {position for position, each in reports.items() if each.parsed.cancelled}:
                kills |= {position: set(cancels) for position in reports.keys() - cancels}
    with_notices = (each for each in items.values() if any(one.kill for one in each.reports.values()))
    for notice, item in kills_in(with_notices, items.values):
        for position in items[item].reports:
            kills.setdefault(position, set()).add(notice)
    return kills


def _with_kills(story: Iterable[int], kills: Mapping[int, set[int]]) -> set[int]:
    """The story that a notice carries may be killed too."""
    positions = set(story)
    while more := {kill for each in positions for kill in kills.get(each, ())} - positions:
        positions |= more
    return positions


def no_such_field(name: str) -> HithertoError:
    return HithertoError(f'the field "{name}"', "no report has it", "Name a column or key of the reports.")


def _read(given: object, place: str) -> Report | None:
    """None for words that cannot be read as a report: none at all, or not English."""
    if isinstance(given, Mapping):
        if len(str(given.get("text"))) > limits.MOST_CHARACTERS:
            raise limits.too_long(place)
        parsed = mapping.read(given, place)
        if parsed.published:
            parsed.published.check(place)
        try:
            return report_of(parsed, None, Context(place, None, None, None))
        except HithertoError:
            return None
    if not isinstance(given, str | os.PathLike):
        raise HithertoError(place, f"a {type(given).__name__} is not a report", _GIVE_REPORTS)
    first, *others = islice(each_report(given, Anchors()), 2)
    if others:
        raise HithertoError(os.fspath(given), "it holds more than one report", "Use `hitherto batch`.")
    if isinstance(first, HithertoError):
        raise first
    return first


def _value(given: Given, report: Report | None, name: str) -> str | None:
    if not isinstance(given, Mapping):
        return field_of(report.parsed, name) if report else None
    value = given.get(name)
    # NaN, which is not equal to itself, is how a data frame leaves a cell empty.
    return None if value is None or value != value else str(value).strip()
