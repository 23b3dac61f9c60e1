"""The commands that write the story out for a browser or another program."""

import click

from hitherto.cli.destination import STANDARD_STREAM, Destination
from hitherto.cli.reading import INPUT_HELP, Request, reads_story
from hitherto.cli.streams import progress_bar, warn


@click.command(epilog=INPUT_HELP)
@reads_story
@click.option("-o", "--output", metavar="FILE", required=True, help="Where to write; - for standard output.")
@click.option("--full-text", is_flag=True, help="Include the whole of each report, not only excerpts.")
def report(request: Request, output: str, full_text: bool) -> None:
    """Write one web page, on which each line opens its source.

    The page holds the brief, charts, changes and timeline, with a slider to any earlier moment. It is one
    file and needs no network.

    In the page's address, `#as-of=` takes a day or time, such as `2031-03-11`, `2031-03-11T16:00+01:00` or
    `Tuesday 4 pm`, and opens the last stop by then, as `--as-of` would. A zone is an offset, or one that the
    reports use. A report with no time of day counts once its day has ended. The page says so, and says why if
    no stop fits. With no time, it opens at the latest.

    The page's search covers every statement up to the moment shown, and all its terms must match:

    \b
      evacu          Words that begin so.
      "bow door"     The phrase.
      2300, 14       The whole number: "2,300", or a count written "fourteen".
      fire chief, Courier
                     A source, its role, or an outlet.
      correction, dispute
                     Statements in that kind of change.

    Search cannot see withheld names, nor, without `--full-text`, text that is in no statement.

    Without JavaScript the page shows the latest moment, with no slider, search or "Who said what".

    \b
    Examples:
      hitherto report reports/ -o story.html
      hitherto report reports/ --as-of 2031-03-11T18:00 -o evening.html
    """
    destination, story = Destination(output, request.inputs), request.read()
    with progress_bar() as progress:
        html = story.page(progress, full_text=full_text)
    destination.write(html)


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
    """Write the story for another program.

    \b
    Formats:
      json        The whole record, with the full text of every report
      csv         Every figure, oldest first, with its bound, source, time and sentence
      latest-csv  One row for each quantity, with the figure that stands
      markdown    The whole brief, each quantity's history and the dated updates
      timelinejs  The dated updates, for TimelineJS 3, in the zone of the latest

    The same input gives the same bytes. JSON is the whole record, with each report's full text and the path
    that it was read from. What an editor rejected is marked in JSON and left out of the rest.

    The csv format has a toll each time it was reported, so do not sum it. To chart one, keep the rows of one
    `measure` whose `step` and `headline` are `true`, and plot `value` against `published`. For one country's,
    filter on `place` instead of `headline`.

    The latest-csv format has rival values in `also_reported`. A row whose `scope` is `part` may be within a
    `total`. In both, a vague figure has no `value`, and text that a spreadsheet would take for a formula gets
    an apostrophe before it. `amended_from` and `editors_choice` show what an editor has set.

    `-o` replaces an existing file whole, but never an input, a story file or a file in an input folder.

    In the tables, low and high bound a figure, certainty is how surely it was given, and day_inferred marks
    a guessed day. In csv, standing says whether a value is current or competing.

    \b
    Examples:
      hitherto export reports/ --format latest-csv -o tolls.csv
      hitherto export reports/ --as-of 2031-03-11 -o first-day.json
    """
    destination, story = Destination(output, request.inputs), request.read()
    with progress_bar() as progress:
        text = story.export(form, progress)
    destination.write(text)
    if form == "markdown" and destination.is_among_inputs:  # No other format passes for a report.
        warn(f"{output}: it is in an input folder, so it will be read as a report next time. Move it out.")


@click.command()
def schema() -> None:
    """Print the JSON Schema (draft 2020-12) of the exported record.

    \b
    Examples:
      hitherto schema > record.schema.json
    """
    from hitherto.views.exports import formats

    Destination(STANDARD_STREAM, ()).write(formats.schema())
