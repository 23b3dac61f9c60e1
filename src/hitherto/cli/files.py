"""The commands that write the story out for a browser or another program."""

import click

from hitherto.cli.destination import Destination
from hitherto.cli.reading import INPUT_HELP, Request, reads_story


@click.command(epilog=INPUT_HELP)
@reads_story
@click.option("-o", "--output", metavar="FILE", required=True, help="Where to write; - for standard output.")
def report(request: Request, output: str) -> None:
    """Write one web page, on which each line opens its source.

    The page holds the brief, the figures and the timeline. It is one file and needs no network.

    \b
    Examples:
      hitherto report reports/ -o story.html
      hitherto report reports/ --as-of 2031-03-11T18:00 -o evening.html
    """
    from hitherto.views.page import page

    destination = Destination(output, request.inputs)
    destination.write(page(request.read()._record))


@click.command(epilog=INPUT_HELP)
@reads_story
@click.option(
    "--format",
    type=click.Choice(["json"]),
    default="json",
    show_default=True,
    expose_value=False,
    help="The format to write.",
)
@click.option(
    "-o", "--output", metavar="FILE", default="-", help="Where to write, instead of standard output."
)
def export(request: Request, output: str) -> None:
    """Write the whole record for another program.

    The record includes the full text of every report.

    \b
    Examples:
      hitherto export reports/ --format json
      hitherto export reports/ --as-of 2031-03-11 -o first-day.json
    """
    import json

    destination = Destination(output, request.inputs)
    # Escaped to ASCII, which survives any shell's redirection and cannot drive a terminal.
    destination.write(json.dumps(request.read().to_dict(), indent=1) + "\n")
