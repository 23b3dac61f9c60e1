"""Standard output and error, whatever is at the other end of them."""

import codecs
import errno
import io
import os
import sys
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from hitherto.model.arguments import flag, renamed
from hitherto.model.errors import HithertoError

if TYPE_CHECKING:
    from rich.text import Text

NARROWEST = 40
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
_PLAIN = dict(zip("→·…‘’“”–—", ">-~''\"\"--", strict=True))


def tolerate_encodings() -> None:
    """On a terminal that is not UTF-8, show the nearest character it has instead of failing."""
    codecs.register_error("hitherto.nearest", _nearest)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="hitherto.nearest")


def buffer_output() -> None:
    """Under PYTHONUNBUFFERED, a write that the disk takes only part of would pass for a whole one."""
    stream = sys.stdout
    if isinstance(stream, io.TextIOWrapper) and isinstance(stream.buffer, io.FileIO):
        sys.stdout = open(stream.fileno(), "w", encoding=stream.encoding, closefd=False)  # noqa: SIM115


def warn(message: str) -> None:
    from hitherto.views.wording.phrases import fold  # A file's name can hold control characters too.

    print(f"hitherto: {renamed(fold(message), flag)}", file=sys.stderr)


def show(view: "Callable[[int], list[Text]]", *, after_blank_line: bool = False) -> None:
    """Print a view, which is given the width to fill."""
    from rich.console import Console
    from rich.text import Text

    from hitherto.views.terminal.layout import WIDTH

    with writing_output():
        console = Console(color_system=None if os.environ.get("NO_COLOR") else "auto")
        width = max(NARROWEST, min(WIDTH, console.width)) if sys.stdout.isatty() else WIDTH
        console.on_broken_pipe = _reader_left  # type: ignore[method-assign]
        console.print(Text("\n").join([Text()] * after_blank_line + view(width)), soft_wrap=True)


@contextmanager
def writing_output() -> Iterator[None]:
    """A closed pipe ends the program quietly. Any other failure must not pass for success."""
    if sys.stdout is None:
        raise HithertoError("standard output", "it is closed", "Send it to a file or a pipe.")
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        if error.errno in _CLOSED_PIPE:
            _reader_left()
        _discard_output()
        cause = f"it cannot be written ({error.strerror}), so what it holds is incomplete"
        raise HithertoError("standard output", cause, "Make room, or send it elsewhere.") from error


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None] | None]:
    """A callback that draws progress on standard error, or None where that is not a terminal."""
    if not sys.stderr.isatty():
        yield None
        return

    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    console = Console(stderr=True, color_system=None if os.environ.get("NO_COLOR") else "auto")
    columns = (TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn())
    with Progress(
        *columns, console=console, transient=True, redirect_stdout=False, auto_refresh=False
    ) as bar:
        task = bar.add_task("", visible=False)
        drawn: tuple[str, int] | None = None

        def advance(name: str, done: int, total: int) -> None:
            # Drawn only on request, so that nothing paints over a user who is typing standard input.
            nonlocal drawn
            if drawn != (state := (name, 100 * done // max(total, 1))):
                drawn = state
                bar.update(task, description=name, completed=done, total=total, visible=True, refresh=True)

        yield advance


def _reader_left() -> None:
    """`| head` has what it wanted."""
    _discard_output()
    raise SystemExit(0)


def _discard_output() -> None:
    """Python flushes again at exit, which must not fail in its turn."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _nearest(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    character = error.object[error.start]
    unaccented = unicodedata.normalize("NFD", character)[0]
    # One for one, so that columns stay aligned.
    return _PLAIN.get(character, unaccented if unaccented.isascii() else "?"), error.start + 1
