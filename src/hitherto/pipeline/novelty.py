"""Which captures tell a story something: words that a report never had, or its return to earlier ones."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby

from hitherto.fetch import is_address
from hitherto.pipeline import report_json
from hitherto.pipeline.lineages import in_order
from hitherto.store.captures import Row


def novel(given: Sequence[Row], held: Iterable[Row]) -> list[int]:
    """The places in `given` of those worth keeping."""
    old: dict[str, list[Row]] = defaultdict(list)
    for row in held:
        old[row.lineage].append(row)
    places = defaultdict(list)
    for place, row in enumerate(given):
        places[row.lineage].append(place)
    return sorted(
        own[each]
        for lineage, own in places.items()
        for each in _novel([given[place] for place in own], old[lineage])
    )


def _novel(given: list[Row], held: list[Row]) -> list[int]:
    rows, first_given = [*held, *given], len(held)
    if len({row.content for row in rows}) == 1:
        return [] if held else [0]
    seen = {row.content for row in held}
    if len({row.content for row in given} - seen) == len(given):
        return list(range(len(given)))
    order, states = in_order(rows), []
    for (at, age), (following, its_age) in zip(order, [*order[1:], (-1, ())], strict=True):
        row = rows[at]
        # Of captures given at one instant, such as a folder's, only the last shows how the page now stands.
        is_overtaken = following >= first_given and its_age == age
        if at < first_given or row.content not in seen or not (is_overtaken or _is_read_again(row, held)):
            states.append(at)
            seen.add(row.content)
    runs = (list(run) for _, run in groupby(states, key=lambda at: rows[at].content))
    return [run[0] - first_given for run in runs if min(run) >= first_given]


def _is_read_again(row: Row, held: list[Row]) -> bool:
    """An old file, or an entry that lingers in a second feed, says nothing new by staying as it was."""
    last = next((each for each in reversed(held) if row.origin and each.origin == row.origin), None)
    if last is None or last.content != row.content:
        return False
    parsed = report_json.loads(row.draft)
    is_fresh_look = parsed.captured and not (parsed.item and is_address(row.origin))
    return not is_fresh_look and parsed.modified == report_json.loads(last.draft).modified
