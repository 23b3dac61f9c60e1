"""A thread for one kind of slow work, so that no kind waits for another."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from hitherto.model.errors import HithertoError

Answer = TypeVar("Answer")


class Lane:
    def __init__(self, name: str) -> None:
        self.progress: dict[str, Any] | None = None
        self._worker = ThreadPoolExecutor(1, name)
        self._is_closing = False

    async def run(self, job: Callable[..., Answer], *arguments: object) -> Answer:
        return await asyncio.wrap_future(self.start(job, *arguments))

    def start(self, job: Callable[..., Answer], *arguments: object) -> Future[Answer]:
        def work() -> Answer:
            try:
                self._stop_if_closing()
                return job(*arguments)
            finally:
                self.progress = None

        return self._worker.submit(work)

    def advance(self, task: str, done: int, total: int) -> None:
        """The progress callback of its jobs."""
        self._stop_if_closing()
        self.progress = {"task": task, "done": done, "total": total}

    def close(self) -> None:
        """Ends the job in hand at its next step. Nothing is half written, as a change is one transaction."""
        self._is_closing = True

    def wait(self) -> None:
        """Until the jobs that it has been given are over."""
        self._worker.submit(int).result()

    def _stop_if_closing(self) -> None:
        if self._is_closing:
            raise HithertoError("The desk", "it was closed before this was done", "Start it again.")
