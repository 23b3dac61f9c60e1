"""Leave out every version of an item that its publisher has cancelled, or is holding back."""

from collections.abc import Sequence

from hitherto.model.errors import Notice
from hitherto.readers.reports import Report


def standing(versions: Sequence[Report], notices: list[Notice]) -> list[Report]:
    """Of one item's versions, oldest first. A cancellation is final; a hold lasts until the next version."""
    last = next((each for each in versions if each.parsed.cancelled), versions[-1])
    if why := last.parsed.withdrawal:
        notices += [Notice(each.place, f"left out: {why}") for each in versions]
        return []
    return [each for each in versions if not each.parsed.withheld]
