"""Making stories of a whole archive."""

from collections.abc import Sequence

from hitherto.archive.batch import Outcome, run_batch
from hitherto.archive.folder import PROBLEMS, STORIES
from hitherto.archive.spooling import Options
from hitherto.model.progress import Progress
from hitherto.pipeline.extraction import Extraction

__all__ = ["PROBLEMS", "STORIES", "Options", "batch"]


def batch(
    archives: Sequence[str],
    output: str,
    options: Options,
    workers: int | None,
    scheduler: str | None,
    progress: Progress | None,
    *,
    quick: bool,
) -> Outcome:
    with Extraction(workers, scheduler) as extraction:
        return run_batch(archives, output, options, extraction, progress or (lambda *_: None), quick=quick)
