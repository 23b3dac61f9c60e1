"""Paths, folders, standard input, captures and mappings, as a flat list of things to read.

- A file: UTF-8, UTF-16 with its mark, Windows-1252 or a declared Latin encoding, with any line ends. A stray
  byte in UTF-8 is read in a table, and elsewhere refused with its line. Hard-wrapped paragraphs are joined.
- A folder: With its subfolders, leaving out story files, hidden names, `desktop.ini`, `Thumbs.db` and
  Office's `~$` files. A file that cannot be used is named with its reason, and the rest are read.
- An http(s) address: Fetched once, and then read as a file.
- A mapping, in Python: The fields of a record. Its `text` is stored unchanged, below the title if there is
  one.

The order of sources changes nothing. A report given twice is read once, and of two copies of a growing live
blog the fuller is kept. Other captures of one report are its versions. An address loses its tracking and
session parameters, and its fragment unless that names a post. A Wayback Machine address gives the page's own,
and its time of capture.
"""

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path

from hitherto.model.capture import Capture
from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.formats import mapping, read_raw
from hitherto.readers.formats.columns import record_of
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw
from hitherto.readers.recutting import recut
from hitherto.readers.stamps.grammar import read_stamp
from hitherto.readers.timing.date_order import in_date_order

Input = str | os.PathLike[str] | Mapping[str, object] | Capture
Drafts = Iterable[ParsedReport | HithertoError]

_STANDARD_INPUT = "standard input"
_NAME_LENGTH = 40
_HIDDEN = re.compile(r"\.|~\$|(?:desktop\.ini|thumbs\.db)$", re.IGNORECASE)
"""Windows hides these whatever their first letter; "~$" marks a document that is open in Office."""


@dataclass(frozen=True, slots=True)
class Item:
    place: str
    """What to call it in a message."""
    read: Callable[[bool | None], Drafts]
    """Takes whether a numeric date has its day first, if the user has said."""
    origin: str | None = None
    name: str = ""
    """Its file's name, which may start with a date."""
    in_folder: bool = False


@dataclass(frozen=True, slots=True)
class PartOfFolder:
    """A folder, of which only some files are to be read."""

    name: str
    files: frozenset[Path]

    def __fspath__(self) -> str:
        return self.name


def list_items(inputs: Input | Iterable[Input]) -> list[Item]:
    given = [inputs] if isinstance(inputs, str | os.PathLike | Mapping | Capture) else list(inputs)
    items = []
    for each_input in given:
        if isinstance(each_input, Mapping):
            items.append(Item(place := _mapping_name(each_input), partial(_read_mapping, each_input, place)))
        elif isinstance(each_input, Capture):
            name = "" if each_input.url else each_input.place
            items.append(Item(each_input.place, partial(_read_capture, each_input), each_input.place, name))
        elif isinstance(each_input, PartOfFolder):
            items += (_file_item(file, in_folder=True) for file in each_input.files)
        elif not isinstance(each_input, str | os.PathLike):
            cause = f"a {type(each_input).__name__} is not a source"
            raise HithertoError("sources", cause, 'Give paths, or mappings with a "text".')
        elif os.fspath(each_input) != "-":
            items += _path_items(os.fspath(each_input))
        elif all(item.place != _STANDARD_INPUT for item in items):
            items.append(Item(_STANDARD_INPUT, _read_standard_input))
    if not items:
        raise HithertoError(
            "sources", "there is nothing to read", "Give at least one file, folder or report."
        )
    return sorted(items, key=lambda item: (item.place, item.in_folder))


def _mapping_name(fields: Mapping[str, object]) -> str:
    """By content and not by position, so that the order of inputs changes no message."""
    known = record_of({str(key): value for key, value in fields.items()}).known
    name = known.get("url") or known.get("title") or known.get("text", "")
    shown = " ".join(name[:_NAME_LENGTH].split()) + ("…" if len(name) > _NAME_LENGTH else "")
    return f'report "{shown}"' if shown else "a report"


def _read_mapping(fields: Mapping[str, object], place: str, day_first: bool | None) -> Drafts:
    parsed = mapping.read(fields, place, day_first)
    return [replace(parsed, format="mapping", original=parsed.text.encode(errors="replace"))]


def _read_capture(capture: Capture, day_first: bool | None) -> Drafts:
    captured = read_stamp(capture.captured.isoformat()) if capture.captured else None
    raw = Raw.of(capture.data, capture.place)
    raw = replace(raw, url=capture.url, charset=capture.charset, captured=captured, day_first=day_first)
    if capture.cut is None:
        return read_raw(raw)
    found = list(islice(read_raw(replace(raw, kind=capture.cut.kind)), 2))
    if len(found) > 1:
        cause = "it holds several reports, which cannot be trimmed or given a kind together"
        raise HithertoError(capture.place, cause, "Give one report at a time.")
    return [
        in_date_order(recut(each, capture.cut, capture.place), day_first)
        if isinstance(each, ParsedReport)
        else each
        for each in found
    ]


def _read_standard_input(day_first: bool | None) -> Drafts:
    stream = getattr(sys.stdin, "buffer", None)
    most = limits.MOST_BYTES + 1
    data = (
        stream.read(most) if stream else sys.stdin.read(most).encode(errors="replace") if sys.stdin else b""
    )
    return _read_once(data, _STANDARD_INPUT, day_first)


def _read_once(data: bytes, place: str, day_first: bool | None) -> Drafts:
    """A pipe cannot be opened twice, so it is held whole even if it is an archive."""
    if len(data) > limits.MOST_BYTES:
        raise limits.too_big(place)
    return _read_capture(Capture(place, data), day_first)


def _path_items(name: str) -> list[Item]:
    if not name or "\n" in name or "\0" in name:
        remedy = 'Give a path, or give a report\'s words as {"text": ...}.'
        raise HithertoError(repr(name[:_NAME_LENGTH]), "this is not a path", remedy)
    path = Path(name)
    if not os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises for a name that is too long or forbidden
        return [_file_item(path, in_folder=False)]
    items = [_file_item(file, in_folder=True) for file in files_in(path)]
    if not items:
        raise HithertoError(name, "the folder has no files", "Give a folder that holds the reports.")
    return items


def files_in(folder: Path) -> Iterator[Path]:
    unreadable: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=unreadable.append):
        folders[:] = [name for name in folders if not _HIDDEN.match(name)]
        yield from (Path(parent, name) for name in names if not _HIDDEN.match(name))
    # Trying to read these as files names them with their reason.
    yield from (Path(error.filename) for error in unreadable)


def place_of(path: Path) -> str:
    return os.fsencode(path).decode(errors="replace")


def _file_item(path: Path, *, in_folder: bool) -> Item:
    place = place_of(path)

    def read(day_first: bool | None) -> Drafts:
        try:
            if path.is_file():
                return read_raw(Raw(place, lambda: path.open("rb"), day_first=day_first))
            if in_folder and path.exists() and not path.is_dir():
                raise HithertoError(place, "this is not an ordinary file", "Move it out of the folder.")
            with path.open("rb") as stream:
                return _read_once(stream.read(limits.MOST_BYTES + 1), place, day_first)
        except FileNotFoundError:
            raise HithertoError(place, "there is no such file or folder", "Check the path.") from None
        except OSError as error:
            cause = f"it cannot be read ({error.strerror})"
            raise HithertoError(place, cause, "Check the path and its permissions.") from None

    return Item(place, read, place, path.name, in_folder)
