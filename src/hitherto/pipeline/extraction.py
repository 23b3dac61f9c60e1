"""Extract updates ahead of the fold, wherever there are workers to do it."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from functools import partial
from threading import Lock
from typing import Self

import msgspec

from hitherto.model.asking import Asked
from hitherto.model.findings import Findings
from hitherto.model.progress import Progress, of_task
from hitherto.pipeline.collector import collector_paused
from hitherto.pipeline.executors import bundles
from hitherto.pipeline.workers import FETCHING, Workers

TASK_CHARACTERS = 25_000
"""About a second's work: much more than sending it costs, and little to wait for or to lose."""

_parsing = Lock()
"""The parser is not safe in two threads at once, and a Dask worker may have many."""


class Extraction:
    """Gives the same findings wherever they are made. Use it in a `with` block, which ends its workers."""

    def __init__(self, workers: int | None = None, scheduler: str | None = None) -> None:
        self._workers = Workers(workers, scheduler)
        self._coming: dict[str, tuple[Future[list[bytes]], int]] = {}
        self._tasks_here: dict[str, list[str]] = {}
        self._done_here: dict[str, bytes] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._coming.clear()
        self._workers.close()

    def expect(self, texts: Iterable[str], progress: Progress | None) -> None:
        """Start on these, in order and in place of any others, if the work is worth sharing out."""
        new = [text for text in dict.fromkeys(texts) if text.strip()]
        self._coming.clear()
        self._workers.expect(sum(map(len, new)), progress)
        if self._workers.are_elsewhere:
            for task in _tasks(new):
                future = self._workers.submit(partial(_encoded, task, None))
                self._coming.update((text, (future, place)) for place, text in enumerate(task))
        else:
            self._tasks_here = {text: task for task in _tasks(new) for text in task}

    def findings(self, text: str, progress: Progress | None) -> bytes:
        """Encoded, as they travel and are stored."""
        if text in self._coming:
            future, place = self._coming.pop(text)
            try:
                return future.result()[place]
            except Exception as error:
                self._workers.give_up(error)
        if text not in self._done_here:
            task = self._tasks_here.get(text, [text])
            self._done_here = dict(zip(task, _encoded(task, progress), strict=True))
        return self._done_here[text]


def _tasks(texts: list[str]) -> Iterator[list[str]]:
    return bundles(((text, len(text)) for text in texts), TASK_CHARACTERS)


def _encoded(texts: list[str], progress: Progress | None) -> list[bytes]:
    return list(map(msgspec.msgpack.encode, _extract_each(texts, progress)))


def extract_here(text: str, progress: Progress | None = None) -> Findings:
    return _extract_each([text], progress)[0]


def _extract_each(texts: list[str], progress: Progress | None) -> list[Findings]:
    from hitherto.extract.findings import extract_each  # A stored story is shown without these.
    from hitherto.extract.parsing.parser import shared_parser

    with _parsing, collector_paused():
        return extract_each(texts, shared_parser(of_task(progress, FETCHING)))


def questions_here(text: str, progress: Progress | None = None) -> list[Asked]:
    from hitherto.extract.parsing.parser import shared_parser
    from hitherto.extract.questions import read_questions

    with _parsing:
        return read_questions(text, shared_parser(of_task(progress, FETCHING)))
