"""The public `batch`."""

from collections.abc import Iterable
from os import PathLike

from hitherto.model.progress import Progress
from hitherto.model.second_reader import SecondReader
from hitherto.service import batching


def batch(
    archives: str | PathLike[str] | Iterable[str | PathLike[str]],
    output: str | PathLike[str],
    *,
    by: str | None = None,
    grain: str = "normal",
    tz: str | None = None,
    date_order: str | None = None,
    progress: Progress | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    quick: bool = True,
    reader: SecondReader | None = None,
) -> batching.Outcome:
    """Sort an archive's reports into stories, as `hitherto batch` does. Call it again to resume.

    `archives` are folders, or JSON Lines, CSV or WARC files. The folder `output` gets a story file for each
    story, their tolls in stories.csv, and what could not be read in problems.csv. The rows of all stories are
    in reports.csv, statements.csv, sources.csv, figures.csv and coverage.csv.
    With `by`, reports that have the same value in that column or key are a story.
    A `grain` of "fine" keeps a long story's incidents apart, and "coarse" joins related stories.
    The other arguments are those of `hitherto.read`, but the reading is quick by default.
    Only a `reader` that is given here is sent the reports: never one that the environment names.
    Gives the numbers of `reports`, `stories`, `unchanged` stories and `problems`.
    """
    options = batching.Options(by, tz, date_order, grain)
    return batching.batch(archives, output, options, workers, scheduler, progress, quick=quick, reader=reader)
