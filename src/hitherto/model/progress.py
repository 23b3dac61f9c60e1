"""How slow work tells its caller how far it is."""

from collections.abc import Callable
from functools import partial

Progress = Callable[[str, int, int], None]
"""Called with the name of a task, how much of it is done and how much there is."""

Fetching = Callable[[int, int], None]
"""Called with how much of a download has come, and how much there is."""

READING = "Reading updates"


def of_task(progress: Progress | None, task: str) -> Fetching | None:
    return partial(progress, task) if progress else None
