"""The command that keeps a story file up to date."""

import os
import time
from functools import partial
from typing import TYPE_CHECKING

import click

from hitherto.cli.choosing import announcing, takes_a_reader
from hitherto.cli.destination import STANDARD_STREAM, Destination
from hitherto.cli.reading import Request, quick_option, reads_reports
from hitherto.cli.streams import show, warn
from hitherto.model.errors import HithertoError
from hitherto.model.second_reader import SecondReader

if TYPE_CHECKING:
    from hitherto.service.additions import Addition


@click.command(epilog="INPUT is the http(s) address of a page or feed, a folder, or a file.")
@click.argument("story", type=click.Path(readable=False))
@reads_reports
@click.option(
    "--every",
    metavar="SECONDS",
    type=click.IntRange(1, 86_400),
    default=60,
    show_default=True,
    help="How long to wait between polls of a source.",
)
@click.option(
    "--once",
    is_flag=True,
    help="Poll each source once and end; exit with 2 if all failed, if an alert was not delivered, "
    "or if the second reader failed.",
)
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "jsonl"]),
    default="text",
    show_default=True,
    help="For a terminal, or one line of JSON each time a source brings news.",
)
@click.option(
    "--notify",
    metavar="URL",
    multiple=True,
    envvar="HITHERTO_NOTIFY",
    show_envvar=True,
    help="Post each change that matters to Slack, Discord, Teams, Google Chat, Mattermost, email or a "
    "plain webhook. It may be given several times. An address is never stored or printed; the variable, "
    "in which spaces part the addresses, keeps it out of the process list too.",
)
@click.option(
    "--feed",
    metavar="FILE",
    type=click.Path(readable=False),
    help="Keep the latest 200 changes that matter in this Atom file, outside the inputs.",
)
@quick_option
@takes_a_reader
def watch(
    request: Request,
    story: str,
    every: int,
    once: bool,
    form: str,
    notify: tuple[str, ...],
    feed: str | None,
    quick: bool,
    reader: SecondReader | None,
) -> None:
    """Poll pages, feeds and folders, and show only news.

    Whatever changes is added to the story file. Ctrl-C ends it.

    An alert has one of these kinds:

    \b
      figure         A headline toll is first given, or it or a key figure
                     moves. Moves within one poll are one alert.
      correction     A report corrects, withdraws or reverses something, or an
                     earlier alert is taken back.
      dispute        Sources differ, in words or on a key figure. A change that
                     is only suggested is no alert.
      person         A person's standing changes: suspected, arrested, charged,
                     cleared and so on.
      piece          A sentence of a kept piece is overtaken.

    A line of `--format jsonl` has `format`, `source`, `counts`, the number of reports `withdrawn` by a kill,
    and the new `updates`, `statements`, `figures` and `changes`, as in the record. The first three also have
    their `text`, and a change has its `earlier` item. If sentences of kept pieces are newly overtaken,
    `overtaken` lists them.

    A plain webhook gets JSON that Slack's imitators accept. It has `text`, and `hitherto` with the alert's
    `id`, `kind` and `time`. In a correction that takes an alert back, `hitherto.retracts` has those three of
    the earlier alert. Other posts end with their id.

    In the feed, an alert that is taken back keeps its id and loses its words. Its correction has an element
    `retracts`, in the namespace `urn:hitherto:alerts`, with the earlier alert's `id`, `kind` and `time` as
    attributes.

    \b
    Examples:
      hitherto watch ferry.hitherto https://news.example/live inbox/ --every 120
      hitherto watch ferry.hitherto https://news.example/feed.xml --once --format jsonl
      hitherto watch ferry.hitherto inbox/ --notify https://chat.example/hook --feed ferry.atom
    """
    from hitherto.service.alerting import Alerting
    from hitherto.service.inputs import require_valid_times
    from hitherto.service.story_file import StoryFileService
    from hitherto.service.watch_reader import WatchReader
    from hitherto.service.watching import Watch

    # Mistakes that no later poll could cure end the command at once.
    if STANDARD_STREAM in request.inputs:
        raise HithertoError("-", "standard input cannot be watched", "Give it to `hitherto add`.")
    require_valid_times(request.date, request.tz, request.date_order)
    file = StoryFileService(story, quick=quick, stays_deleted=True)
    file.require_writable()
    write_feed = None if feed is None else _feed_destination(feed, story, request.inputs).write
    alerting = Alerting(file, warn, notify, write_feed, reader) if notify or write_feed else None
    reading = WatchReader(file, reader, warn, every, partial(announcing, reader)) if reader else None

    add = partial(
        file.add,
        date=request.date,
        tz=request.tz,
        date_order=request.date_order,
        withhold=not request.show_names,
    )
    warned: set[str] = set()
    try:
        polls = Watch(file, add, warn, every)
        for source, stored in polls.run(request.inputs, once=once, alerting=alerting, reading=reading):
            added = reading.as_read(stored) if reading else stored
            for notice in added.notices:
                if notice not in warned:
                    warned.add(notice)
                    warn(notice)
            if added.updates or added.reports or added.withdrawn or added.overtaken:
                _print(added.story.gate.shown(source), added, form, reader)
    except KeyboardInterrupt:
        if once:  # Otherwise it is the usual way to end.
            raise
    if alerting:
        alerting.require_delivered(time.time())
    if reading and once:
        reading.require_read()


def _feed_destination(feed: str, story: str, inputs: tuple[str, ...]) -> Destination:
    if feed == STANDARD_STREAM:
        raise HithertoError(feed, "a feed is rewritten as it grows", "Give --feed the name of a file.")
    destination = Destination(feed, inputs, "--feed")
    if os.path.realpath(feed) == os.path.realpath(story):
        raise HithertoError(feed, "this is the story file", "Give --feed another name.")
    if destination.is_among_inputs:
        raise HithertoError(
            feed, "it would be read back as a report", "Give --feed a file outside the inputs."
        )
    return destination


def _print(source: str, added: "Addition", form: str, reader: SecondReader | None) -> None:
    from hitherto.views.exports.news_line import news_line
    from hitherto.views.terminal.added import added as view
    from hitherto.views.terminal.layout import STRONG, wrap
    from hitherto.views.terminal.pieces import overtaken_rows
    from hitherto.views.wording.phrases import fold

    news = (added.story.record, added.update_ids, added.counts, added.withdrawn)
    if form == "jsonl":
        Destination(STANDARD_STREAM, ()).write(news_line(source, *news, reader, added.overtaken))
    else:
        show(
            lambda width: [
                *wrap(fold(source), width, style=STRONG),
                *view(*news, width, reader),
                *overtaken_rows(added.overtaken, width),
            ],
            after_blank_line=True,
        )
