"""What to show of a comparison where there is no room for all of it, and each outlet's tally."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from hitherto.query.coverage.comparing import Compared, Coverage

MOST_FIGURES, MOST_CLAIMS = 10, 20
MOST_OF_THE_BRIEF = 12
"""So that a long brief leaves room for what no longer holds, and for what most outlets share."""


@dataclass(slots=True)
class Tally:
    """Of how many topics each holds for an outlet."""

    found: int = 0
    first: int = 0
    only: int = 0
    copied: int = 0
    outdated: int = 0


def chief(coverage: Coverage) -> list[Compared]:
    """Of the old values of figures, first those at which an outlet has stopped."""
    figures = sorted(
        coverage.figures,
        key=lambda each: (
            not each.topic.is_in_brief,
            not any(own.left_at in each.topic.tellings for own in each.carried),
        ),
    )
    beyond = [each.topic.id for each in coverage.claims if each.topic.is_in_brief][MOST_OF_THE_BRIEF:]
    claims = sorted(coverage.claims, key=lambda each: each.topic.id in beyond and len(each.carried) == 1)
    kept = {each.topic.id for each in (*figures[:MOST_FIGURES], *claims[:MOST_CLAIMS])}
    return [each for each in coverage.topics if each.topic.id in kept]


def tallies(coverage: Coverage, topics: Sequence[Compared]) -> dict[str, Tally]:
    """Those in which most was found come first. To be the only one is not counted as being first."""
    found = Counter(own.outlet for each in topics for own in each.carried)
    counts = {each: Tally(found[each]) for each in sorted(coverage.outlets, key=lambda each: -found[each])}
    for each in topics:
        for own in each.carried:
            tally = counts[own.outlet]
            tally.first += own.first is True and len(each.carried) > 1
            tally.only += each.is_in_one_alone
            tally.copied += own.copy_of is not None
            tally.outdated += own.left_at is not None
    return counts
