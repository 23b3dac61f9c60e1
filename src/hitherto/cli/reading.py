"""The arguments that the commands share, and reading the story that they name."""

import os
from dataclasses import dataclass, replace
from functools import wraps
from typing import TYPE_CHECKING, Any

import click

from hitherto.cli.choosing import Command, progress_with, takes_a_reader
from hitherto.cli.streams import progress_bar, warn
from hitherto.model.errors import HithertoError
from hitherto.model.second_reader import SecondReader

if TYPE_CHECKING:
    from hitherto.model.record import Record
    from hitherto.service.story import StoryService

INPUT_HELP = (
    "INPUT is a file of reports, a story file, a folder, an http(s) address, or - for standard input."
)
_NOT_STORED = "These sittings are not stored in the story file. `hitherto reader read` keeps them."


quick_option = click.option(
    "--quick", is_flag=True, help="Use the parser and rules alone: faster, but finds no disputes in words."
)
names_option = click.option(
    "--show-names",
    is_flag=True,
    help="Do not mask the names that are withheld, or whose naming was withdrawn.",
)


@dataclass(frozen=True, slots=True)
class Request:
    inputs: tuple[str, ...]
    date: str | None
    tz: str | None
    date_order: str | None
    as_of: str | None = None
    workers: int | None = None
    scheduler: str | None = None
    quick: bool = False
    show_names: bool = False
    reader: SecondReader | None = None

    def read(self, moment: str | None = None) -> "StoryService":
        """As of `moment`, if that is earlier than its own."""
        from hitherto.service.inputs import is_story_file
        from hitherto.service.story import read

        has_a_file = self.reader and any(map(is_story_file, self.inputs))
        with progress_with(self.reader, _NOT_STORED if has_a_file else "") as progress:
            story = read(
                list(self.inputs),
                self.date,
                self.tz,
                date_order=self.date_order,
                progress=progress,
                workers=self.workers,
                scheduler=self.scheduler,
                quick=self.quick,
                reader=self.reader,
                moments=[each for each in (self.as_of, moment) if each is not None],
            ).masking(not self.show_names)
        for notice in story.notices:
            warn(notice)
        return story


def refuse_swapped(words: str, name: str, inputs: tuple[str, ...]) -> None:
    """`add` and `decide` take the story first, so it is natural to put it before a question too."""
    is_missing = not os.path.lexists(inputs[-1]) and "://" not in inputs[-1] and inputs[-1] != "-"
    if is_missing and os.path.lexists(words):
        remedy = f"Check the path, and give the {name} before the reports."
        raise HithertoError(inputs[-1], "there is no such file or folder", remedy)


def reads_reports(command: Command) -> Command:
    """Give a command the inputs and the options on how to read them, which it receives as one `Request`."""

    @click.argument("inputs", metavar="INPUT...", nargs=-1, required=True, type=click.Path(readable=False))
    @click.option(
        "--date", metavar="YYYY-MM-DD", help="The day of a live blog's oldest update, if it states none."
    )
    @click.option("--tz", metavar="ZONE", help="The zone of stamps that state none, such as Europe/London.")
    @click.option(
        "--date-order",
        type=click.Choice(["dmy", "mdy"]),
        help="Whether 3/4/2031 has its day or its month first.",
    )
    @names_option
    @wraps(command)
    def with_request(
        inputs: tuple[str, ...],
        date: str | None,
        tz: str | None,
        date_order: str | None,
        show_names: bool,
        **options: Any,
    ) -> None:
        command(Request(inputs, date, tz, date_order, show_names=show_names), **options)

    return with_request


def shares_work(command: Command) -> Command:
    """Give a command `workers` and `scheduler`."""
    workers = click.option(
        "--workers",
        type=click.IntRange(1, 1024),
        metavar="N",
        help="Processes to use. By default one, or every core for a large input.",
    )
    scheduler = click.option("--scheduler", metavar="ADDRESS", help="Use the Dask cluster at this address.")
    return workers(scheduler(command))


def lists_story(command: Command) -> Command:
    """As `reads_reports`, with the moment to show the story at. Such a command sends nothing."""

    @reads_reports
    @click.option(
        "--as-of",
        metavar="MOMENT",
        help='Use only what was published by then: "Wednesday 4 pm", or an ISO day or time.',
    )
    @quick_option
    @shares_work
    @wraps(command)
    def with_moment(
        request: Request,
        as_of: str | None,
        workers: int | None,
        scheduler: str | None,
        quick: bool,
        **options: Any,
    ) -> None:
        command(replace(request, as_of=as_of, workers=workers, scheduler=scheduler, quick=quick), **options)

    return with_moment


def reads_story(command: Command) -> Command:
    """As `lists_story`, with a second reader if one is named."""

    @lists_story
    @takes_a_reader
    @wraps(command)
    def with_reader(request: Request, reader: SecondReader | None, **options: Any) -> None:
        command(replace(request, reader=reader), **options)

    return with_reader


def with_marks(story: "StoryService", record: "Record | None" = None) -> "Record":
    """A story's record, or another of its own, with a mark on the editor's words that no longer hold."""
    with progress_bar() as progress:
        return story.marked(record or story.record, progress)
