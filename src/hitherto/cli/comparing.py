"""The command that compares the outlets."""

import click

from hitherto.cli.destination import STANDARD_STREAM, Destination
from hitherto.cli.reading import INPUT_HELP, Request, reads_story, with_marks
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

    "Not found in" does not mean that an outlet left it out: the same fact in other words is often missed.

    It compares each value of the tolls and key figures, the claims of the brief, up to 6 claims that no
    longer hold, and up to 40 more that several outlets share. The text and the grid show the chief 30;
    `--all`, `--format json` and `--format csv` have them all. Captions, teasers and words that an editor has
    rejected, or marked as opinion or background, do not count. A fitted judge says which sentences tell a
    claim, unless an editor or a second reader has ruled on that.

    \b
      first          Its time is certainly the earliest, among the reports in
                     which the fact was found. An outlet that credits or copies
                     another is never first.
      perhaps first  It cannot be said. The reason follows.
      40 min later, 2 days later, later
                     The lag, as far as the stamps bear it: in days if one is a
                     bare day; none for an edited page, or a zone against no
                     zone.
      credits X, copy of X
                     It names another outlet as its source; its sentence is that
                     outlet's or agency's.
      out of date    Its latest word on this has been replaced. An outlet that
                     gave 10 dead and later 14 is not out of date.
      found only here
                     No other outlet is likely to have it. Otherwise it only
                     `has it`.
      Similar words in X
                     X has a sentence that may tell it, or the same number. It
                     is not counted; the page shows it.
      Not found in X No more than that. Do not write that X left it out.

    Where nobody can be called first, `first_unclear` gives the reason:

    \b
      a bare day     An early report gives only a day, which the other may fall
                     in, in some zone.
      no zone        One has a zone and another has none, and they are near
                     enough for that to matter. `--tz` settles it. Two with no
                     zone are taken to share one.
      an edited page One has its words from some time between its publication
                     and its edit. An edit that the page does not state cannot
                     be seen.
      equal stamps   The earliest are stamped in the same minute.
      undated, an unstamped first post
                     One may be from any time, or any time before its blog's
                     first stamp.
      credit to a later stamp
                     One credits or copies an outlet whose own report is stamped
                     later. That outlet is perhaps first.
      similar words as soon
                     Another outlet may have told it as soon, in words that were
                     not counted.

    The forms of an outlet's name, such as "NPR", "NPR Online News" and `www.npr.org`, are one outlet. A
    report that names none goes under its host, or else its file's name. An aggregator's link counts as the
    page that it leads to. The brief uses the same names. `hitherto set --outlet` corrects it.

    \b
    Examples:
      hitherto coverage reports/
      hitherto coverage reports/ --as-of "Wednesday 4 pm"
      hitherto coverage reports/ --format csv
    """
    from hitherto.views.exports.coverage import coverage_csv, coverage_json
    from hitherto.views.terminal.coverage import compared_outlets

    story = request.read()
    record, judge = with_marks(story, story.published()), story.telling_judge
    if form == "text":
        show(lambda width: compared_outlets(record, judge, width, everything=everything))
    else:
        write = coverage_json if form == "json" else coverage_csv
        Destination(STANDARD_STREAM, request.inputs).write(write(record, judge))
