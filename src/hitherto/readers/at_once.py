"""Read inputs that come together, with the versions of a report known as a story file would know them."""

import datetime
from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise

from hitherto.model.errors import HithertoError, Notice
from hitherto.readers.families import Families, state_of
from hitherto.readers.inputs import Input
from hitherto.readers.ordering import OUTAGE, by_age, redated
from hitherto.readers.reading import Reading, read_reports
from hitherto.readers.reports import Anchors, Report
from hitherto.readers.versions import reading_of_captures


def read_inputs(
    inputs: Input | Iterable[Input],
    date: str | datetime.date | None = None,
    tz: str | None = None,
    date_order: str | None = None,
) -> Reading:
    """Read files, folders, standard input ("-"), captures and mappings. Their order changes nothing."""
    anchors = Anchors.of(date, tz, date_order)
    reports, notices = read_reports(inputs, anchors)
    if all(report.parsed.withheld for report in reports):
        raise HithertoError(
            reports[0].place, "its publisher has withheld it", "Use a version that is released."
        )
    reports.sort(key=lambda each: (each.parsed.withheld, len(each.contents), each.place, each.parsed.text))
    states, families, groups = list(map(state_of, reports)), Families(), defaultdict(list)
    families.take(states)
    for state, report in zip(states, reports, strict=True):
        if state in families.cut:
            fuller = reports[states.index(families.by_words[state])]
            notices.append(Notice(report.place, f"read once: all of it is also in {fuller.place}"))
        else:
            groups[families.lineage[state]].append(report)
    lineages = [each for group in groups.values() for each in _lineages(group, anchors, notices)]
    return reading_of_captures(lineages, notices)


def _lineages(group: list[Report], anchors: Anchors, notices: list[Notice]) -> list[list[Report]]:
    """The versions, oldest first, and then each mere copy of a later one, which will be read once."""
    order = by_age(group)
    notices += [Notice(each.place, OUTAGE) for at, each in enumerate(group) if at not in order]
    captures = [group[at] for at in order]
    if len(captures) == 1 or any(each.parsed.withdrawal or each.kill for each in captures):
        return [captures]
    versions: list[Report] = []
    copies: list[Report] = []
    for report, following in pairwise(captures):
        is_copy = report.document.id == following.document.id and set(report.contents) <= set(
            following.contents
        )
        # Only a first version can stand for its copies.
        (copies if is_copy and not versions else versions).append(report)
    versions.append(captures[-1])
    why = f"taken for another version of {versions[0].place}"
    notices += [Notice(each.place, why) for each in versions[1:]]
    return [redated(versions, anchors.zone), *([each] for each in copies)]
