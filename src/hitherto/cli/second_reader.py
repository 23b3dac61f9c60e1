"""The commands that test a second reader, have it read a story file, and list or erase its rulings."""

from typing import BinaryIO

import click

from hitherto.cli.choosing import context_option, naming_options, progress_with, required_reader
from hitherto.cli.destination import STANDARD_STREAM, Destination
from hitherto.cli.reading import quick_option
from hitherto.cli.streams import progress_bar, show, warn
from hitherto.model.second_reader import named_context

EXAM_FAILED = 1
_story = click.argument("story", type=click.Path(readable=False))


@click.group()
def reader() -> None:
    """Have your own language model judge a story.

    A second reader chooses among the reports' sentences, and writes nothing. Name a server, or carry each
    sitting to any chatbot and its reply back.

    \b
    Examples:
      hitherto reader test --reader-url http://localhost:11434/v1 --reader-model MODEL
      hitherto reader read ferry.hitherto --estimate
      hitherto reader sitting ferry.hitherto > sitting.txt
    """


@reader.command("test")
@naming_options
def exam(reader_url: str | None, reader_model: str | None, reader_context: int | None) -> None:
    """Set the model its exam, on fictional stories.

    The result is remembered, and a model that has failed is not used. Exits with 1 if it fails.

    It must get the leads, tolls, accused, key figure and dispute of two short stories right.

    \b
    Examples:
      hitherto reader test --reader-url http://localhost:11434/v1 --reader-model MODEL
    """
    from hitherto.service.second_reading import examine
    from hitherto.views.terminal.sittings import examined

    named = required_reader(reader_url, reader_model, reader_context)
    with progress_with(named) as progress:
        faults = examine(named, progress)
    try:
        show(lambda width: examined(named, faults, width))
    finally:
        if faults:  # Also if the pipe was closed.
            raise SystemExit(EXAM_FAILED)


@reader.command()
@_story
@naming_options
@click.option("--estimate", is_flag=True, help="Only say how many tokens it would send.")
@quick_option
def read(
    story: str,
    reader_url: str | None,
    reader_model: str | None,
    reader_context: int | None,
    estimate: bool,
    quick: bool,
) -> None:
    """Send what is unread, and store the rulings.

    Each sitting is stored as soon as it is over, so after a failure this goes on from there.

    The estimate counts four characters to a token, and leaves out the exam and the replies. Wire copy that
    repeats is sent once. Each claim of a draft and each question is at most one more request, and those
    verdicts are not stored.

    \b
    Examples:
      hitherto reader read ferry.hitherto --estimate
      hitherto reader read ferry.hitherto --reader-url http://localhost:11434/v1 --reader-model MODEL
    """
    from hitherto.service.second_reading import cost_of
    from hitherto.service.sittings import read_on
    from hitherto.service.story_file import StoryFileService
    from hitherto.views.terminal import sittings as view

    file = StoryFileService(story, quick=quick)
    if estimate:
        with progress_bar() as progress:
            cost = cost_of(file.read(progress=progress).built, reader_context or named_context())
        show(lambda width: view.estimate(cost, width))
        return
    named = required_reader(reader_url, reader_model, reader_context)
    with progress_with(named) as progress:
        done = read_on(file, named, progress)
    show(lambda width: view.sat(done.before, done.after, done.sittings, width))


@reader.command()
@_story
@context_option
@quick_option
def sitting(story: str, reader_context: int | None, quick: bool) -> None:
    """Print the next sitting, to copy into any chatbot.

    Nothing is sent, and withheld names are masked. Give the chatbot's reply to `hitherto reader reply`.

    \b
    Examples:
      hitherto reader sitting ferry.hitherto > sitting.txt
    """
    from hitherto.service.relaying import Relay
    from hitherto.service.story_file import StoryFileService

    with progress_bar() as progress:
        text = Relay(StoryFileService(story, quick=quick).read(progress=progress), reader_context).text
    if text is None:
        warn(f"{story}: there is nothing new for a second reader to read")
    else:
        Destination(STANDARD_STREAM, ()).write(f"{text}\n")


@reader.command()
@_story
@click.argument("file", type=click.File("rb"), default=STANDARD_STREAM)
@click.option("--model", metavar="NAME", required=True, help="Which model replied. Outputs name it.")
@context_option
@quick_option
def reply(story: str, file: BinaryIO, model: str, reader_context: int | None, quick: bool) -> None:
    """Verify a chatbot's reply to a sitting, and store its rulings.

    FILE has the reply, with whatever prose surrounds it; by default it is read from standard input. Give
    the same --reader-context as for the sitting.

    It says which lines of the brief came and went, what was dropped, and whether more sittings remain. If the
    story has changed since the sitting, the reply is refused.

    \b
    Examples:
      hitherto reader reply ferry.hitherto reply.txt --model MODEL
    """
    from hitherto.service.relaying import Relay
    from hitherto.service.sittings import reply_text, take_reply
    from hitherto.service.story_file import StoryFileService
    from hitherto.views.terminal import sittings as view

    stored = StoryFileService(story, quick=quick)
    stored.log(withhold=False)  # A wrong path is told before anything is pasted.
    text = reply_text(file)
    with progress_bar() as progress:
        done = take_reply(stored, text, model, reader_context, progress)
    left = Relay(done.story, reader_context).cost
    show(lambda width: view.sat(done.before, done.after, done.sittings, width) + view.to_come(left, width))


@reader.command()
@_story
@quick_option
def log(story: str, quick: bool) -> None:
    """The sittings, how far they reach, and each ruling that was dropped.

    \b
    Examples:
      hitherto reader log ferry.hitherto
    """
    from hitherto.service.story_file import StoryFileService
    from hitherto.views.terminal.sittings import log as view

    with progress_bar() as progress:
        held = StoryFileService(story, quick=quick).read(progress=progress)
    show(lambda width: view(held.record, held.gate.shown(list(held.built.sittings)), width))


@reader.command()
@_story
@quick_option
def discard(story: str, quick: bool) -> None:
    """Erase every ruling of a second reader.

    This cannot be undone. The reports and the editor's decisions stay.

    \b
    Examples:
      hitherto reader discard ferry.hitherto
    """
    from hitherto.service import relaying
    from hitherto.service.story_file import StoryFileService
    from hitherto.views.terminal.sittings import discarded

    file = StoryFileService(story, quick=quick)
    with progress_bar() as progress:
        if count := len(file.read(progress=progress).built.sittings):
            relaying.discard(file, progress)
    show(lambda width: discarded(count, width))
