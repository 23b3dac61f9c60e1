"""The commands that write the story out for a browser or another program."""

import click

from hitherto.cli.destination import STANDARD_STREAM, Destination
from hitherto.cli.reading import INPUT_HELP, Request, reads_story


@click.command(epilog=INPUT_HELP)
@reads_story
@click.option("-o", "--output", metavar="FILE", required=True, help="Where to write; - for standard output.")
@click.option("--full-text", is_flag=True, help="Include the whole of each report, not only excerpts.")
def report(request: Request, output: str, full_text: bool) -> None:
    """Write one web page, on which each line opens its source.

    The page holds the brief, charts, changes and timeline, with a slider to any earlier moment. It is one
    file and needs no network.

    \b
    Examples:
      hitherto report reports/ -o story.html
      hitherto report reports/ --as-of 2031-03-11T18:00 -o evening.html
    """
    destination = Destination(output, request.inputs)
    destination.write(request.read().page(full_text=full_text))


@click.command(epilog=INPUT_HELP)
@reads_story
@click.option(
    "--format",
    "form",
    type=click.Choice(["json", "csv", "latest-csv", "markdown", "timelinejs"]),
    default="json",
    show_default=True,
    help="The format to write.",
)
@click.option(
    "-o", "--output", metavar="FILE", default="-", help="Where to write, instead of standard output."
)
def export(request: Request, form: str, output: str) -> None:
    """Write the story for another program, without withheld names.

    JSON is the whole record, with the full text of every report. CSV has every figure, and latest-csv
    only those that stand.

    \b
    Examples:
      hitherto export reports/ --format latest-csv -o tolls.csv
      hitherto export reports/ --as-of 2031-03-11 -o first-day.json
    """
    destination = Destination(output, request.inputs)
    destination.write(request.read().export(form))


@click.command()
def schema() -> None:
    """Print the JSON Schema of the exported record.

    \b
    Examples:
      hitherto schema > record.schema.json
    """
    from hitherto.views.exports import formats

    Destination(STANDARD_STREAM, ()).write(formats.schema())
