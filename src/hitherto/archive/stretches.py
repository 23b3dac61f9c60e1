"""Stories among more reports than fit in memory: sorted in stretches of time that overlap, then joined.

To bound memory, 50,000 reports are sorted at a time, in order of date. Each stretch overlaps the next by
half, and stories that share most of their reports there are joined. A story may still split at a gap of over
25,000 other reports. Each story is built in memory.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from sqlite3 import Connection

from hitherto.archive.signatures import Signature
from hitherto.archive.stories import stories_among
from hitherto.model.grain import Grain
from hitherto.model.progress import Progress
from hitherto.pipeline.workers import Workers

REPORTS_AT_ONCE = 50_000
"""Bounds the memory. Each stretch shares half of its reports with the next."""

_STRETCHES_AT_ONCE = 8
"""Each is about 45 MB, which is held here until it is done."""


def label_stories(work: Connection, grain: Grain, workers: Workers, progress: Progress) -> None:
    """Gives the rows of the table `placed` one `label` for each story."""
    (total,) = work.execute("SELECT count(*) FROM placed").fetchone()
    step = max(1, REPORTS_AT_ONCE // 2)
    starts = range(0, max(total - step, 1), step)
    tasks = ((start, partial(_stories, _stretch(work, start, 2 * step), grain)) for start in starts)
    labels: list[int] = []
    unused = 0
    progress("Sorting reports into stories", 0, total)
    for start, stories in workers.run(tasks, in_order=True, most_at_once=_STRETCHES_AT_ONCE):
        labels, renamed = _joined(stories, labels[step:], unused)
        unused += len(stories)
        work.executemany("UPDATE placed SET label = ? WHERE label = ?", renamed)
        # A report is placed by the stretch in which it lies furthest from an end.
        own = step // 2 if start else 0
        work.executemany(
            "UPDATE placed SET label = ? WHERE position = ?",
            ((label, position) for position, label in enumerate(labels[own:], start + own + 1)),
        )
        progress("Sorting reports into stories", start + len(labels), total)


def _stretch(work: Connection, start: int, size: int) -> list[tuple[bytes, int | None]]:
    return work.execute(
        "SELECT terms, day FROM placed JOIN report ON id = report"
        " WHERE position > ? ORDER BY position LIMIT ?",
        (start, size),
    ).fetchall()


def _stories(reports: list[tuple[bytes, int | None]], grain: Grain) -> list[list[int]]:
    return stories_among([Signature(*each) for each in reports], grain)


def _joined(
    stories: Sequence[Sequence[int]], shared: Sequence[int], unused: int
) -> tuple[list[int], list[tuple[int, int]]]:
    """Each report's label, and each earlier label that ends, after the one that takes its place.

    `shared` has the labels that the stretch before gave to the first reports of this one.
    """
    successors: dict[int, int] = {}

    def present(label: int) -> int:
        while label in successors:
            label = successors[label]
        return label

    sizes = Counter(shared)
    labels: dict[int, int] = {}
    for new, story in enumerate(stories, unused):
        label, *others = sorted(set(map(present, _continued(story, shared, sizes)))) or [new]
        successors |= dict.fromkeys(others, label)
        labels |= dict.fromkeys(story, label)
    return [present(labels[each]) for each in sorted(labels)], [(present(each), each) for each in successors]


def _continued(story: Sequence[int], shared: Sequence[int], sizes: Counter[int]) -> Iterator[int]:
    """One stray report must not join two stories: in the overlap, most of one must be in the other."""
    earlier = Counter(shared[each] for each in story if each < len(shared))
    size = earlier.total()
    return (label for label, count in earlier.items() if 2 * count > min(size, sizes[label]))
