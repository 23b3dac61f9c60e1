"""The command that compares the outlets."""

import click

from hitherto.cli.destination import STANDARD_STREAM, Destination
from hitherto.cli.reading import INPUT_HELP, Request, reads_story
from hitherto.cli.streams import show


@click.command(epilog=INPUT_HELP)
@reads_story
@click.option("--all", "everything", is_flag=True, help="Show every key claim, value and outlet.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json", "csv"]),
    default="text",
    show_default=True,
    help="JSON and CSV have a row for each claim or value and each outlet, all of them.",
)
def coverage(request: Request, everything: bool, form: str) -> None:
    """Who had each fact first, who copied it, and who is behind.

    It compares the outlets on each key claim and each value of a headline figure. "Not found in" does not
    mean that an outlet left it out: the same fact in other words is often missed.

    \b
    Examples:
      hitherto coverage reports/
      hitherto coverage reports/ --as-of "Wednesday 4 pm"
      hitherto coverage reports/ --format csv
    """
    from hitherto.views.exports.coverage import coverage_csv, coverage_json
    from hitherto.views.terminal.coverage import compared_outlets

    story = request.read()
    record, judge = story.published(), story.telling_judge
    if form == "text":
        show(lambda width: compared_outlets(record, judge, width, everything=everything))
    else:
        write = coverage_json if form == "json" else coverage_csv
        Destination(STANDARD_STREAM, request.inputs).write(write(record, judge))
