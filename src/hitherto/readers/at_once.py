"""Read inputs that come together, with the versions of a report known as a story file would know them."""

import datetime
from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise

from hitherto.model.errors import HithertoError, Notice
from hitherto.readers.families import Families, state_of
from hitherto.readers.inputs import Input
from hitherto.readers.ordering import OUTAGE, by_age, redated
from hitherto.readers.reading import Reading, read_once, read_reports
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
    in_order = sorted(reports, key=lambda each: (_fullness(each), each.place, each.parsed.text))
    # The longest is placed first, so that a part of it is known for one.
    reports.sort(key=lambda each: (_fullness(each), -len(each.parsed.text), each.place, each.parsed.text))
    states, families, groups = list(map(state_of, reports)), Families(), defaultdict(list)
    families.take(states)
    own_state = dict(zip(map(id, reports), states, strict=True))
    for report in in_order:
        if (state := own_state[id(report)]) in families.cut:
            fuller = reports[states.index(families.by_words[state])]
            notices.append(read_once(report.place, fuller.place))
        else:
            groups[families.lineage[state]].append(report)
    names = dict.fromkeys(families.lineage[each] for each in states if each not in families.cut)
    lineages = [each for name in names for each in _lineages(groups[name], anchors, notices)]
    return reading_of_captures(lineages, notices)


def _fullness(report: Report) -> tuple[bool, int]:
    """A hold, or else the fuller of two captures, is taken to be the later."""
    return report.parsed.withheld, len(report.contents)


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
