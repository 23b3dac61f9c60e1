"""The command that makes stories of a whole archive."""

import click

from hitherto.cli.choosing import naming_options, progress_with, required_reader
from hitherto.cli.reading import shares_work
from hitherto.cli.streams import warn
from hitherto.model.grain import Grain


@click.command()
@click.argument("archives", metavar="ARCHIVE...", nargs=-1, required=True, type=click.Path(readable=False))
@click.option("-o", "--output", metavar="DIR", required=True, help="The folder to write to.")
@click.option("--by", metavar="FIELD", help="Reports with the same value in this column or key are a story.")
@click.option(
    "--grain",
    type=click.Choice([each.value for each in Grain]),
    default=Grain.NORMAL.value,
    help="fine keeps a long story's incidents apart; coarse joins related stories.",
)
@click.option("--tz", metavar="ZONE", help="The zone of stamps that state none, such as Europe/London.")
@click.option("--date-order", type=click.Choice(["dmy", "mdy"]), help="Which comes first in 3/4/2031.")
@click.option("--careful/--quick", help="Whether to use the models of meaning too. By default it is quick.")
@click.option(
    "--second-reader", is_flag=True, help="Send every story to the second reader that the environment names."
)
@naming_options
@shares_work
def batch(
    archives: tuple[str, ...],
    output: str,
    workers: int | None,
    scheduler: str | None,
    grain: str,
    careful: bool,
    second_reader: bool,
    reader_url: str | None,
    reader_model: str | None,
    reader_context: int | None,
    **options: str | None,
) -> None:
    """Sort an archive's reports into stories, with a story file for each and tables of them all.

    The tables are CSV: stories and their tolls, reports, statements, sources, figures and coverage.
    ARCHIVE is a folder, or a JSON Lines, CSV or WARC file. Run it again to resume, or to take in new reports.

    stories.csv has these columns:

    \b
      file, value, title
                     The story file, its `--by` value, and a recent headline.
      reports, first_published, last_published
                     How many, without copies, and when. An edit with no stamp
                     has no time.
      dead, injured, missing, displaced, detained
                     The latest headline toll, unless it is vague.
      dead_bound, dead_high, dead_certainty, and so on
                     Its bound and certainty, and the top of a range.
      dead_source, dead_published, dead_report
                     Who said so, when and where.
      dead_also_reported
                     Other values that still stand.
      notices        How many warnings `hitherto brief` gives.
      reading        Only once `--second-reader` has had a story read by a
                     second reader: which model, and how far.

    The other tables have the library's rows for all stories, and reports.csv has each report's `title`,
    `author`, `url`, time, and numbers of `versions` and `sentences`. They add these columns:

    \b
      story          The story's `file` in `stories.csv`.
      report_id      With `story`, it joins any row to `reports.csv`. All
                     versions of a report share it.
      record, record_id
                     In `reports.csv`: the report's file and row in your
                     archive, and its own `id`, `article_id`, `doc_id`, `guid`
                     or the like. `other_record_ids` has those of its repeats
                     and later versions.
      outlet         One name in every story: "The Tolm Post", also for
                     "www.tolmpost.com". `report` has it as given.
      source_id      One id in every story, with one name and kind. Whoever is
                     unnamed or masked, or is another in each town, such as
                     "police", has an id for each story. So has a bare surname,
                     unless it is "President Roe" and two or more stories name
                     the only such Roe in full. Ids may change as the archive
                     grows.
      day, time_utc  `time` in forms that parse as a column: the day where it
                     was published, and the instant if the stamp has a time and
                     a zone.

    `pandas.read_csv`, `polars.read_csv`, and R's `read.csv` and `readr::read_csv` take them with no options.
    They are UTF-8, with a header even if there are no rows, and no line break in a cell. Flags are `TRUE` and
    `FALSE`. What is missing is empty, which `read.csv` takes for `""` in a column of text. An apostrophe
    guards text that would be read as a formula or as missing: `'NA`.

    \b
    Examples:
      hitherto batch crawl.warc.gz -o crawl-stories
      hitherto batch articles.csv --by incident -o incidents
    """
    from pathlib import Path

    from hitherto.service import batching
    from hitherto.views.wording.phrases import counted, fold

    is_asked = second_reader or reader_url or reader_model
    if reader_context and not is_asked:
        raise click.UsageError("--reader-context is for a second reader. Add --second-reader.")
    reader = required_reader(reader_url, reader_model, reader_context) if is_asked else None
    with progress_with(reader) as progress:
        done = batching.batch(
            archives,
            output,
            batching.Options(grain=grain, **options),
            workers,
            scheduler,
            progress,
            quick=not careful,
            reader=reader,
        )
    stories = "1 story" if done.stories == 1 else f"{done.stories:,} stories"
    unchanged = f" ({done.unchanged:,} already done)" if done.unchanged else ""
    table = Path(output, batching.STORIES)
    click.echo(fold(f"{counted(done.reports, 'report')} in {stories}{unchanged}: {table}"))
    if reader:
        click.echo(f"The second reader was {fold(reader.model)}; the column `reading` says how far it read.")
    else:
        click.echo(
            "This was the careful reading." if careful else "This was the quick reading; see --careful."
        )
    if done.problems:
        warn(f"{counted(done.problems, 'problem')}: see {Path(output, batching.PROBLEMS)}")
