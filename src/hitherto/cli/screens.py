"""The commands that print a view to read on the spot."""

import click

from hitherto.cli.destination import STANDARD_STREAM, Destination
from hitherto.cli.reading import INPUT_HELP, Request, reads_story
from hitherto.cli.streams import show


@click.command(epilog=INPUT_HELP)
@reads_story
@click.option("--since", metavar="MOMENT", help="Show only what was published after then, for a handover.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "markdown"]),
    default="text",
    show_default=True,
    help="For a terminal, or for pasting into a document.",
)
def brief(request: Request, since: str | None, form: str) -> None:
    """The tolls and what matters most, on one screen.

    \b
    Examples:
      hitherto brief reports/
      hitherto brief live-blog.txt --as-of "Wednesday 4 pm"
      hitherto brief reports/ --since "Wednesday 6 am" --format markdown
    """
    from hitherto.views.brief import brief as view
    from hitherto.views.markdown import markdown

    story = request.read()
    record = story._record if since is None else story._record_since(since)
    if form == "markdown":
        Destination(STANDARD_STREAM, request.inputs).write(markdown(record))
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
    from hitherto.views.changes import changes as view

    record = request.read()._record
    show(lambda width: view(record, width))


@click.command(epilog=INPUT_HELP)
@reads_story
@click.option("--all", "everything", is_flag=True, help="Show every figure, repeats and one-off numbers too.")
@click.option("--review", is_flag=True, help="List the numbers that were unsure or fit no history, and why.")
def figures(request: Request, everything: bool, review: bool) -> None:
    """How each number moved, and who gave it.

    \b
    Examples:
      hitherto figures reports/
      hitherto figures reports/ --all
      hitherto figures reports/ --review
    """
    from hitherto.views.figures import figures as view
    from hitherto.views.figures import review as review_view

    record = request.read()._record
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
def timeline(request: Request, by: str) -> None:
    """The updates or the events, oldest first.

    \b
    Examples:
      hitherto timeline reports/
      hitherto timeline reports/ --by happened
      hitherto timeline live-blog.txt --date 2031-03-11 --tz Europe/London
    """
    from hitherto.views.events import events
    from hitherto.views.timeline import timeline as updates

    view = events if by == "happened" else updates
    record = request.read()._record
    show(lambda width: view(record, width))
