"""The commands that print a view to read on the spot."""

from datetime import date

import click
from click.core import ParameterSource

from hitherto.cli.destination import STANDARD_STREAM, Destination
from hitherto.cli.reading import INPUT_HELP, Request, reads_story
from hitherto.cli.streams import show

_DAY = click.DateTime(["%Y-%m-%d"])


@click.command(epilog=INPUT_HELP)
@reads_story
@click.option("--since", metavar="MOMENT", help="Show only what was published after then, for a handover.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "markdown", "chat", "html"]),
    default="text",
    show_default=True,
    help="For a terminal; or, with links, a document, a chat or an email.",
)
def brief(request: Request, since: str | None, form: str) -> None:
    """The tolls and what matters most, on one screen.

    Suggested changes in words are left to `hitherto changes`.

    \b
    Examples:
      hitherto brief reports/
      hitherto brief live-blog.txt --as-of "Wednesday 4 pm"
      hitherto brief reports/ --since "Wednesday 6 am" --format markdown
    """
    from hitherto.views.exports.handover import forms
    from hitherto.views.terminal.brief import brief as view

    record = request.read().published(since)
    if form != "text":
        Destination(STANDARD_STREAM, request.inputs).write(forms(record)[form])
    else:
        show(lambda width: view(record, width))


@click.command(epilog=INPUT_HELP)
@reads_story
def changes(request: Request) -> None:
    """Every revision, correction, reversal and dispute.

    \b
    Examples:
      hitherto changes reports/
      hitherto changes live-blog.txt --as-of "Wednesday 4 pm"
    """
    from hitherto.views.terminal.changes import changes as view

    record = request.read().record
    show(lambda width: view(record, width))


@click.command(epilog=INPUT_HELP)
@reads_story
@click.option("--all", "everything", is_flag=True, help="Show every figure, repeats and one-off numbers too.")
@click.option(
    "--review",
    is_flag=True,
    help="Give the reasons for each headline toll, then the numbers that were unsure or fit no history.",
)
def figures(request: Request, everything: bool, review: bool) -> None:
    """How each number moved, and who gave it.

    Without --all there are at most 12 histories, the important ones first; one of more than 10 figures
    leaves out its repeats, and the lists of other counts stop at 10.

    \b
    Examples:
      hitherto figures reports/
      hitherto figures reports/ --all
      hitherto figures reports/ --review
    """
    from hitherto.views.terminal.figures import figures as view
    from hitherto.views.terminal.figures import review as review_view

    record = request.read().record
    show(lambda width: review_view(record, width) if review else view(record, width, everything=everything))


@click.command(epilog=INPUT_HELP)
@reads_story
@click.option(
    "--by",
    type=click.Choice(["published", "happened"]),
    default="published",
    show_default=True,
    help="List the updates as published, or the events as they are said to have happened.",
)
@click.option(
    "--days", type=click.IntRange(min=1), metavar="N", help="Show only the N days that mattered most."
)
@click.option(
    "--from",
    "start",
    type=_DAY,
    metavar="DAY",
    help="With --days, the first ISO day to pick from; by default, a year before the first report.",
)
@click.option("--to", "end", type=_DAY, metavar="DAY", help="With --days, the last ISO day to pick from.")
def timeline(request: Request, by: str, days: int | None, start: date | None, end: date | None) -> None:
    """The updates, the events or the main days, oldest first.

    \b
    Examples:
      hitherto timeline reports/
      hitherto timeline reports/ --by happened
      hitherto timeline reports/ --days 10 --from 2031-03-01 --to 2031-06-30
      hitherto timeline live-blog.txt --date 2031-03-11 --tz Europe/London
    """
    from hitherto.views.terminal.digest import digest
    from hitherto.views.terminal.happenings import events
    from hitherto.views.terminal.timeline import timeline as updates

    if days is not None:
        if click.get_current_context().get_parameter_source("by") is not ParameterSource.DEFAULT:
            raise click.UsageError("--days picks its own days, so it cannot be used with --by.")
        story = request.read()
        picked = story.digest(days, start, end)
        show(lambda width: digest(story.record, picked, days, width))
        return
    if start is not None or end is not None:
        raise click.UsageError("--from and --to set the range for --days. Add --days N.")
    view = events if by == "happened" else updates
    record = request.read().record
    show(lambda width: view(record, width))
