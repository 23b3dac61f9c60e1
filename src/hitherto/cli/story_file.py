"""The commands that keep a story file."""

from dataclasses import replace

import click

from hitherto.cli.choosing import progress_with, takes_a_reader
from hitherto.cli.reading import INPUT_HELP, Request, quick_option, reads_reports, shares_work
from hitherto.cli.streams import progress_bar, show, warn
from hitherto.model.second_reader import SecondReader

FAULTS_FOUND = 1
_DOCUMENT_HELP = (
    "DOCUMENT is an id that `hitherto documents` lists, or the file or address that it came from."
)
_story = click.argument("story", type=click.Path(readable=False))


@click.command(epilog=INPUT_HELP)
@_story
@reads_reports
@click.option(
    "--captured", metavar="TIME", help="When the inputs were saved, in ISO form, if it was not now."
)
@shares_work
@quick_option
@takes_a_reader
def add(
    request: Request,
    story: str,
    captured: str | None,
    workers: int | None,
    scheduler: str | None,
    quick: bool,
    reader: SecondReader | None,
) -> None:
    """Add reports to a story file, and show what is new.

    The file is created if need be. A page that has changed since it was added becomes a new version. The
    tolls that moved, the changes and the new updates are shown: the latest 12 of each. So is any sentence
    of a kept piece that is overtaken. A second reader, if one is named, reads what is unread,
    and its rulings are stored.

    \b
    Examples:
      hitherto add ferry.hitherto reports/
      hitherto add ferry.hitherto saved-page.html --captured 2031-03-11T18:00Z
    """
    from hitherto.service.story_file import StoryFileService
    from hitherto.views.terminal.added import added as view
    from hitherto.views.terminal.pieces import overtaken_rows

    with progress_with(reader) as progress:
        added = StoryFileService(story, quick=quick, reader=reader).add(
            list(request.inputs),
            request.date,
            request.tz,
            date_order=request.date_order,
            captured=captured,
            progress=progress,
            workers=workers,
            scheduler=scheduler,
            withhold=not request.show_names,
        )
    for notice in added.notices:
        warn(notice)
    news = (added.story.record, added.update_ids, added.counts, added.withdrawn)
    show(lambda width: view(*news, width) + overtaken_rows(added.overtaken, width))


@click.command(epilog=INPUT_HELP)
@reads_reports
def documents(request: Request) -> None:
    """The reports and their versions, with their ids.

    \b
    Examples:
      hitherto documents ferry.hitherto
    """
    from hitherto.views.terminal.documents import documents as view

    listed = replace(request, quick=True).read().documents  # No reading alters this list.
    show(lambda width: view(listed, width))


@click.command("set", epilog=_DOCUMENT_HELP)
@_story
@click.argument("document")
@click.option(
    "--date",
    metavar="YYYY-MM-DD",
    help="An article's day, in place of any it states; or that of an undated live blog's oldest update.",
)
@click.option("--tz", metavar="ZONE", help="The zone of its stamps that state none, such as Europe/London.")
@click.option("--outlet", metavar="NAME", help='Who published it; "" goes back to what the report says.')
@quick_option
def set_(
    story: str, document: str, date: str | None, tz: str | None, outlet: str | None, quick: bool
) -> None:
    """Give a stored document a date, a zone or an outlet.

    All its versions are changed.

    \b
    Examples:
      hitherto set ferry.hitherto live-blog.txt --date 2031-03-11 --tz Europe/London
      hitherto set ferry.hitherto doc-1a2b3c4d5e6f --outlet "Averil Courier"
    """
    from hitherto.service.story_file import StoryFileService
    from hitherto.views.terminal.layout import wrap
    from hitherto.views.wording.phrases import fold

    with progress_bar() as progress:
        StoryFileService(story, quick=quick).set(document, date=date, tz=tz, outlet=outlet, progress=progress)
    show(lambda width: wrap(f"Changed {fold(document)}.", width))


@click.command(epilog=_DOCUMENT_HELP)
@_story
@click.argument("document")
@quick_option
def part(story: str, document: str, quick: bool) -> None:
    """Make a version a report of its own.

    Use it where two reports were taken for one. What the version had replaced stands again.

    Captures are taken for versions of one report only if they share one of these:

    \b
      A wire item's id
                     Always.
      A feed entry's id, or a page's address
                     If their words are alike, or nothing speaks against it:
                     another outlet or link, or unlike rows of one file that
                     share it and give no times of revision.
      A file name, a home page or a placeholder such as TBC
                     If their words are alike, and their outlets and dates do
                     not differ.
      Posts of a live blog
                     If their outlets and addresses do not differ.
      Nearly all of an article's words
                     If they have the same outlet and date. One that is only a
                     part of the other adds nothing.

    \b
    Examples:
      hitherto part ferry.hitherto doc-1a2b3c4d5e6f
    """
    from hitherto.service.story_file import StoryFileService
    from hitherto.views.terminal.layout import wrap
    from hitherto.views.wording.phrases import fold

    with progress_bar() as progress:
        StoryFileService(story, quick=quick).part(document, progress=progress)
    show(lambda width: wrap(f"Parted {fold(document)} from its other versions.", width))


@click.command(epilog=_DOCUMENT_HELP)
@_story
@click.argument("document")
@quick_option
def remove(story: str, document: str, quick: bool) -> None:
    """Erase a document and all its versions from a story file.

    This cannot be undone.

    It erases the originals and texts of all its captures, their cached findings, any checkpoint that has
    them, the rulings that point into it and the quotations that decisions took from it, and then rewrites the
    file. Words that another report also has stay. So does what an editor typed, such as a reason, a name or a
    kept piece, and the address of a watched page. A decision on the report stays in the log, and is reported
    as no longer fitting. Backups and the disk's free blocks are beyond its reach.

    \b
    Examples:
      hitherto remove ferry.hitherto doc-1a2b3c4d5e6f
    """
    from hitherto.service.story_file import StoryFileService
    from hitherto.views.terminal.layout import wrap
    from hitherto.views.wording.phrases import fold

    with progress_bar() as progress:
        StoryFileService(story, quick=quick).remove(document, progress=progress)
    show(lambda width: wrap(f"Removed {fold(document)}.", width))


@click.command()
@_story
@quick_option
def verify(story: str, quick: bool) -> None:
    """Check every hash and span of a story file.

    It also checks the database's structure, that the log has no gap, and that each checkpoint gives the
    same record as a full build. Exits with 1 if it finds a fault, or 2 if the file cannot be read at all.

    \b
    Examples:
      hitherto verify ferry.hitherto
    """
    from hitherto.service.story_file import StoryFileService
    from hitherto.views.terminal.layout import wrap

    with progress_bar() as progress:
        faults = StoryFileService(story, quick=quick).verify(progress=progress)
    for fault in faults:
        warn(f"{story}: {fault}")
    if faults:
        raise SystemExit(FAULTS_FOUND)
    show(lambda width: wrap("The story file is whole: every hash and span is right.", width))
