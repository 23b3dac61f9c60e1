"""The commands that print a view to read on the spot."""

from datetime import date

import click
from click.core import ParameterSource

from hitherto.cli.destination import STANDARD_STREAM, Destination
from hitherto.cli.reading import INPUT_HELP, Request, reads_story, with_marks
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

    The brief has these parts, in this order. One with nothing in it is left out, and no sentence is shown
    twice.

    \b
      Heading        A report's headline that names the story as it then stood,
                     or else the lead. One whose count has moved gives way. A
                     live blog's title is in no as-of view.
      Lead, and Latest
                     What happened, and the latest turn.
      Key figures; who is accused
                     The tolls and the figures that the story is about, each
                     with its path; each person's status.
      How it got here
                     Earlier steps, oldest first. Each has the day on which it
                     happened, or else `Reported` and its report's day.
      What changed   Corrections and reversals, two at most, and moved figures.
                     If the brief has the later side, the earlier is marked, as
                     in `Since reversed`.
      What else we know
                     An editor's pins, in their order, and then the other lines.
      What each side says
                     Two disputes at most, then each side's own words. An
                     allegation comes with its denial. Only `Disputed` says that
                     two lines clash.
      What we don't know; reported, not confirmed
                     Open questions, and hedged reports.
      What comes next
                     What is due. Nothing whose day has passed.

    A sentence loses only a dateline, a share ticker or an opening "And", "But" or "Meanwhile". Square
    brackets hold what hitherto adds: a speaker's name, a caveat, or a date after a word such as "Tuesday"
    that would now be misread.

    As text it takes at most 45 lines of 100 columns: when the screen is full the lowest-ranked lines go, and
    the last line says how many. `--format chat`, `markdown` and `html` are for sending, and have no such
    limit. They leave out minor lines and the ordinary moves of figures, and a credit omits a source that its
    sentence names.

    With `--since`, changes come first, and each toll is marked `new`, `moved from` or `unchanged`. A repeat
    of an earlier claim is not new, nor is an undated report.

    \b
    Examples:
      hitherto brief reports/
      hitherto brief live-blog.txt --as-of "Wednesday 4 pm"
      hitherto brief reports/ --since "Wednesday 6 am" --format markdown
    """
    from hitherto.views.exports.handover import forms
    from hitherto.views.terminal.brief import brief as view

    story = request.read()
    record = with_marks(story, story.published(since))
    if form != "text":
        Destination(STANDARD_STREAM, request.inputs).write(forms(record)[form])
    else:
        show(lambda width: view(record, width))


@click.command(epilog=INPUT_HELP)
@reads_story
def changes(request: Request) -> None:
    """Every revision, correction, reversal and dispute.

    \b
      revised up, revised down
                     A figure moved.
      announced, not announced
                     Whether the text itself says that something changed.
      bound dropped  "At least 7" or "up to 7" gave way to a plain number that
                     agrees with it.
      bound broken   The new number is outside the earlier bound: "at least 7",
                     then 6.
      edited in place
                     A later version of the same report changed it.
      corrected, withdrawn
                     The text says that an earlier report was wrong.
      confirmed      Hedged or unconfirmed, then stated flatly.
      reversed       A party or the reports now say the opposite, such as an
                     admission after a denial.
      disputed       Sources differ, and neither replaces the other.
      (suggested)    A person should judge whether the two sides really differ.

    A dispute is listed once, however often it is repeated. One side stands alone where it tells of the
    dispute itself ("denied that…") and no sentence was found for the other. A state that has ended (at large,
    then arrested) stops standing, but is no change of account and is not listed.

    \b
    Examples:
      hitherto changes reports/
      hitherto changes live-blog.txt --as-of "Wednesday 4 pm"
    """
    from hitherto.views.terminal.changes import changes as view

    record = with_marks(request.read())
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

    record = with_marks(request.read())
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

    `--by happened` lists each claim whose sentence says when it took place or is due. "Tuesday" and
    "yesterday" are read against the update's stamp, by tense, and times whose day cannot be worked out are
    listed apart. Clock times are not converted between zones.

    For a long story, `--days N` shows only the N days that mattered most, each with one or two statements.

    A day ranks by the number of days on which it was reported or looked back to, then by the number of those
    reports. So a day with no report of its own can be picked, one that was only planned cannot, and the
    latest days rank low at first. Reports from outside `--from` and `--to` still count; `--as-of` leaves
    later ones out.

    A day's statements either name it, or were first published on it and name no other time. Figures are as
    reported then. Plans, repeats and statements that were withdrawn, corrected or rejected are left out, as
    are updates with no calendar date.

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
        picked, record = story.digest(days, start, end), with_marks(story)
        show(lambda width: digest(record, picked, days, width))
        return
    if start is not None or end is not None:
        raise click.UsageError("--from and --to set the range for --days. Add --days N.")
    view = events if by == "happened" else updates
    record = with_marks(request.read())
    show(lambda width: view(record, width))
