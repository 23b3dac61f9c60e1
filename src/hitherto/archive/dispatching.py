"""Hand the stories out to be written, and put what comes back in the folder.

Workers read, sort and reconcile, and send back story files and their rows, so they need no shared disk. The
main process splits the archive, decodes large JSON Lines and CSV files, and saves the results.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from sqlite3 import Connection
from typing import Any

from hitherto.archive.composing import Composed, Order, Tabulated, compose, compose_copies, findings_in
from hitherto.archive.copies import copy_of, put_back
from hitherto.archive.faults import fault
from hitherto.archive.folder import Folder
from hitherto.archive.writing import Job
from hitherto.model.errors import HithertoError
from hitherto.model.meaning import ModelUnavailableError
from hitherto.model.progress import READING, Progress
from hitherto.pipeline.executors import bundles
from hitherto.pipeline.workers import Workers

TASK_CHARACTERS = 60_000
"""A few seconds' work: much more than sending it costs, and little to wait for or to lose."""
LARGE_CHARACTERS = 150_000
"""A larger story is parsed by many workers before one reconciles it, lest the others stand idle."""

Task = tuple[Callable[[Any], None], Callable[[], Any]]
"""What to do here with the result, and the work."""


@dataclass
class _Large:
    job: Job
    order: Order
    parts_left: int


class Dispatcher:
    def __init__(self, work: Connection, folder: Folder, progress: Progress, *, quick: bool) -> None:
        self._job = partial(Job, work, folder, quick=quick)
        self._progress = progress
        self._sizes = work.execute(
            "SELECT story, count(DISTINCT key), sum(characters)"
            " FROM member JOIN report ON id = report GROUP BY story"
        ).fetchall()
        self._done, self._total = 0, sum(reports for _, reports, _ in self._sizes)
        self._parsed: deque[tuple[Job, Order]] = deque()
        self.stories, self.unchanged = len(self._sizes), 0
        self.failed: dict[str, HithertoError] = {}

    def write_stories(self, workers: Workers) -> None:
        waiting = {}
        for name, reports, characters in self._sizes:
            if self._job(name).is_done():
                self.unchanged, self._done = self.unchanged + 1, self._done + reports
            else:
                waiting[name] = characters
        workers.expect(sum(waiting.values()), self._progress)
        if not workers.are_elsewhere:
            for job, order in self._orders(waiting):
                with self._listing_faults(job):
                    self._write_here(job, order)
            return
        # The largest go first, or the run would end with one worker busy.
        names = sorted(waiting, key=waiting.__getitem__, reverse=True)
        large = (name for name in names if waiting[name] > LARGE_CHARACTERS)
        small = (name for name in names if waiting[name] <= LARGE_CHARACTERS)
        for tasks in (self._tasks(large, small), self._of_parsed()):
            for receive, result in workers.run(tasks, in_order=False):
                receive(result)

    def _orders(self, names: Iterable[str]) -> Iterator[tuple[Job, Order]]:
        for job in map(self._job, names):
            order = None
            with self._listing_faults(job):
                order = job.order()
            if order:
                yield job, order

    def _tasks(self, large: Iterable[str], small: Iterable[str]) -> Iterator[Task]:
        for tasks in (self._parsing(large), self._composing(self._orders(small))):
            for task in tasks:
                yield task
                yield from self._of_parsed()

    def _parsing(self, names: Iterable[str]) -> Iterator[Task]:
        for job, order in self._orders(names):
            each = job.characters // len(job.members)
            parts = list(bundles(((capture, each) for capture in order.captures), TASK_CHARACTERS)) or [[]]
            story = _Large(job, order, len(parts))
            yield from ((partial(self._receive_part, story), partial(findings_in, part)) for part in parts)

    def _receive_part(self, story: _Large, findings: dict[str, bytes]) -> None:
        story.order.findings.update(findings)
        story.parts_left -= 1
        if not story.parts_left:
            self._parsed.append((story.job, story.order))

    def _of_parsed(self) -> Iterator[Task]:
        while self._parsed:
            yield from self._composing([self._parsed.popleft()])

    def _composing(self, orders: Iterable[tuple[Job, Order]]) -> Iterator[Task]:
        for some in bundles(self._with_copies(orders), TASK_CHARACTERS):
            yield partial(self._receive, some), partial(compose_copies, [each[1:] for each in some])

    def _with_copies(
        self, orders: Iterable[tuple[Job, Order]]
    ) -> Iterator[tuple[tuple[Job, Order, bytes], int]]:
        for job, order in orders:
            before = None
            with self._listing_faults(job):
                before = copy_of(job.database)
            if before is not None:
                yield (job, order, before), job.characters

    def _receive(self, sent: list[tuple[Job, Order, bytes]], results: list[Composed | HithertoError]) -> None:
        for (job, order, before), result in zip(sent, results, strict=True):
            with self._listing_faults(job):
                if isinstance(result, HithertoError):
                    raise result
                if put_back(job.folder.story(job.name), before, result.data):
                    self._finish(job, result.rows)
                else:  # An editor has changed it meanwhile.
                    self._write_here(job, order)

    def _write_here(self, job: Job, order: Order) -> None:
        def advance(task: str, step: int, steps: int) -> None:
            if task == READING:
                self._progress("Writing stories", self._done + len(job.members) * step // steps, self._total)
            else:
                self._progress(task, step, steps)

        self._finish(job, compose(order, job.database, advance))

    def _finish(self, job: Job, rows: Tabulated) -> None:
        job.finish(rows)
        self._done += len(job.members)
        self._progress("Writing stories", self._done, self._total)

    @contextmanager
    def _listing_faults(self, job: Job) -> Iterator[None]:
        try:
            yield
        except ModelUnavailableError:
            raise
        except Exception as error:
            place, places = job.database.place, job.places()
            if isinstance(error, HithertoError) and not error.place.startswith((place, *places)):
                raise  # A worker, which every other story needs too.
            found = fault(place, error)
            cause = f"the story of {places[0]} was not written: {found.cause}"
            self.failed[job.name] = HithertoError(found.place, cause, found.remedy)
