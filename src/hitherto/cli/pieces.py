"""The commands that keep watch on a draft or a published piece."""

import json
from pathlib import Path

import click

from hitherto.cli.destination import STANDARD_STREAM, Destination
from hitherto.cli.reading import names_option, quick_option
from hitherto.cli.streams import progress_bar, show
from hitherto.model.errors import HithertoError
from hitherto.model.pieces import Piece

OVERTAKEN = 1
_story = click.argument("story", type=click.Path(readable=False))
_format = click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json"]),
    default="text",
    show_default=True,
    help="JSON has each piece's text too.",
)


@click.group()
def pieces() -> None:
    """Keep watch on a draft or a published piece.

    When a later report overtakes one of its sentences, `add`, `watch` and the desk say which. A kept piece
    is no report: it is never evidence, and is in no page or export.

    What overtakes a sentence is its `cause`:

    \b
      cleared        Somebody whom it accuses is no longer accused.
      withdrawn      What it rests on was retracted or corrected, or an editor
                     rejected it.
      gone           Its report was killed or removed, and no other bears it
                     out. The report's words are not repeated.
      figure         Its figure has moved. "More than 100" holds at 105, but not
                     at 160.
      replaced       Later news has ended what it describes.
      edited         The publisher has edited out the words that it rests on.
      conflict       A check now finds a later report against it.
      disputed       Sources now differ on it.

    A sentence is told once, however often its figure moves on; a clearing is told besides. `add` and a
    watch's alerts each keep their own count, so what one has told still reaches the other. An editor's
    decision or a removal shows at once in `pieces show`, the desk and the alerts, and the next `add` prints
    it. If what overtook a sentence is itself killed or undone, the alert is taken back. Replacing or
    forgetting a piece drops its alerts from the feed.

    A sentence that was in conflict with the reports already when it was kept is listed apart. Use `check` to
    see why.

    \b
    Examples:
      hitherto pieces keep ferry.hitherto splash.md
      hitherto pieces show ferry.hitherto splash
    """


@pieces.command()
@_story
@click.argument("draft", type=click.Path(readable=False, allow_dash=True))
@click.option(
    "--name", metavar="NAME", help="What to call it. By default, its file's name without the ending."
)
@click.option("--replace", is_flag=True, help="Put it in the place of the piece of that name.")
@quick_option
@names_option
def keep(story: str, draft: str, name: str | None, replace: bool, quick: bool, show_names: bool) -> None:
    """Check a piece, and keep it in the story file.

    DRAFT is any file that `hitherto check` takes, or - for standard input.

    \b
    Examples:
      hitherto pieces keep ferry.hitherto splash.md
      hitherto pieces keep ferry.hitherto second-edition.md --name splash --replace
    """
    from hitherto.service.story_file import StoryFileService
    from hitherto.views.terminal.pieces import state

    if name is None and draft == STANDARD_STREAM:
        raise HithertoError("<stdin>", "the piece has no name", "Give --name.")
    text, file = _words_of(draft), StoryFileService(story, quick=quick)
    with progress_bar() as progress:
        read = file.read(progress=progress).masking(not show_names)
        name = Path(draft).stem if name is None else name
        kept = file.pieces.keep(name, text, read, replacing=replace, progress=progress)
    show(lambda width: state(kept, width))


@pieces.command("list")
@_story
@_format
@quick_option
@names_option
def list_(story: str, form: str, quick: bool, show_names: bool) -> None:
    """The kept pieces, and how much of each is overtaken.

    \b
    Examples:
      hitherto pieces list ferry.hitherto
    """
    from hitherto.views.terminal.pieces import listed

    found = _states(story, None, quick=quick, show_names=show_names)
    if form == "json":
        _write_json([each.to_dict() for each in found])
    else:
        show(lambda width: listed(found, width))


@pieces.command("show")
@_story
@click.argument("name")
@_format
@quick_option
@names_option
def show_(story: str, name: str, form: str, quick: bool, show_names: bool) -> None:
    """The overtaken sentences of a piece, with the reports' words.

    Exits with 1 if there is one.

    \b
    Examples:
      hitherto pieces show ferry.hitherto splash
    """
    from hitherto.views.terminal.pieces import state

    (piece,) = _states(story, name, quick=quick, show_names=show_names)
    try:
        if form == "json":
            _write_json(piece.to_dict())
        else:
            show(lambda width: state(piece, width))
    finally:
        if piece.overtaken:  # Also if the pipe was closed.
            raise SystemExit(OVERTAKEN)


@pieces.command()
@_story
@click.argument("name")
def forget(story: str, name: str) -> None:
    """Erase a kept piece from the story file.

    \b
    Examples:
      hitherto pieces forget ferry.hitherto splash
    """
    from hitherto.service.story_file import StoryFileService
    from hitherto.views.terminal.layout import wrap

    StoryFileService(story).pieces.forget(name)
    show(lambda width: wrap("The piece is forgotten.", width))


def _states(story: str, name: str | None, *, quick: bool, show_names: bool) -> list[Piece]:
    from hitherto.service.story_file import StoryFileService

    file = StoryFileService(story, quick=quick)
    with progress_bar() as progress:
        return file.pieces.states(file.read(progress=progress).masking(not show_names), name, progress)


def _write_json(value: object) -> None:
    Destination(STANDARD_STREAM, ()).write(f"{json.dumps(value, indent=2)}\n")


def _words_of(draft: str) -> str:
    from hitherto.service.checking import MOST_DRAFT_BYTES, draft_text

    place = "<stdin>" if draft == STANDARD_STREAM else draft
    try:
        with click.open_file(draft, "rb") as file:
            data = file.read(MOST_DRAFT_BYTES + 1)
    except OSError as error:
        remedy = "Give the story file first, then the piece's file."
        raise HithertoError(place, f"the piece cannot be read ({error.strerror})", remedy) from error
    return draft_text(data, place)
