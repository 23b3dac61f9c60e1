"""The arguments that every command shares, and reading the story that they name."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import TYPE_CHECKING, Any

import click

import hitherto
from hitherto.cli.streams import progress_bar, warn

if TYPE_CHECKING:
    from hitherto import Story


@dataclass(frozen=True, slots=True)
class Request:
    inputs: tuple[str, ...]
    date: str | None
    tz: str | None
    as_of: str | None

    def read(self) -> "Story":
        with progress_bar() as progress:
            story = hitherto.read(list(self.inputs), date=self.date, tz=self.tz, progress=progress)
        for notice in story.notices:
            warn(notice)
        return story if self.as_of is None else story.as_of(self.as_of)


def reads_story(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the shared arguments, which it receives as one `Request`."""

    @click.argument("inputs", metavar="INPUT...", nargs=-1, required=True, type=click.Path(readable=False))
    @click.option(
        "--as-of",
        metavar="MOMENT",
        help='Use only what was published by then: "Wednesday 4 pm", or an ISO day or time.',
    )
    @click.option(
        "--date", metavar="YYYY-MM-DD", help="The day of a live blog's oldest update, if it states none."
    )
    @click.option("--tz", metavar="ZONE", help="The zone of stamps that state none, such as Europe/London.")
    @wraps(command)
    def with_request(
        inputs: tuple[str, ...], date: str | None, tz: str | None, as_of: str | None, **options: Any
    ) -> None:
        command(Request(inputs, date, tz, as_of), **options)

    return with_request


INPUT_HELP = "INPUT is a text or Markdown file, a folder of them, or - for standard input."
