"""Story files as wholes: those of a folder, their names, what they hold, and their deletion."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from hitherto.model.decisions import in_force
from hitherto.model.errors import HithertoError
from hitherto.pipeline.stored import contents_in
from hitherto.service.story_file import StoryFileService
from hitherto.store import pieces
from hitherto.store.database import Database, is_story_file
from hitherto.views.wording.phrases import fold

SUFFIX = ".hitherto"
LONGEST_NAME = 200
_LONGEST_STEM = 120
"""In bytes, which is how file systems count."""
_DEVICES_OF_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
_SETTING = "name"


class Holdings(NamedTuple):
    reports: int
    decisions: int
    pieces: int


def story_files_in(folder: Path) -> list[Path]:
    try:
        return [path for path in folder.iterdir() if is_story_file(path)]
    except OSError as error:
        raise HithertoError(
            str(folder), f"it cannot be listed ({error.strerror})", "Check the folder."
        ) from None


def name_of(file: StoryFileService) -> str:
    """The name that was typed, or else the file's."""
    return fold(file.setting(_SETTING) or file.path.name.removesuffix(SUFFIX) or file.path.name)


def rename(file: StoryFileService, name: str) -> None:
    """The file keeps its own name, so that links, open tabs and running commands still find it."""
    file.set_setting(_SETTING, name)


def usable_name(typed: str) -> str:
    name = fold(typed)
    if all(unicodedata.category(each)[0] in "CZ" for each in name):
        raise HithertoError("The name", "it is empty", "Give a word or two.")
    if len(name) > LONGEST_NAME:
        raise HithertoError("The name", f"it has {len(name):,} characters", f"Give up to {LONGEST_NAME}.")
    return name


def stem_for(name: str) -> str:
    """Its letters and digits in any script, in a form that every file system takes."""
    kept = (e if unicodedata.category(e)[0] in "LMN" else " " for e in unicodedata.normalize("NFC", name))
    stem = "-".join("".join(kept).split()).encode()[:_LONGEST_STEM].decode(errors="ignore").rstrip("-")
    return f"{stem}-story" if _DEVICES_OF_WINDOWS.fullmatch(stem) else stem or "story"


def file_names_for(name: str) -> Iterator[str]:
    """The plainest first, and then numbered ones without end."""
    stem = stem_for(name)
    yield f"{stem}{SUFFIX}"
    yield from (f"{stem}-{number}{SUFFIX}" for number in count(2))


def holdings(path: Path) -> Holdings:
    """Counted without reading the reports."""
    database = Database(path)
    with database.reading() as connection:
        contents, kept = contents_in(connection, database.place), pieces.rows(connection)
    return Holdings(len({row.lineage for row in contents.rows}), len(in_force(contents.log)), len(kept))


def delete(path: Path) -> None:
    """With the journal that a killed writer may have left."""
    Database(path).require_writable()
    try:
        for each in (path, path.with_name(f"{path.name}-journal")):
            each.unlink(missing_ok=True)
    except OSError as error:
        remedy = "Close any other program that has it open, and check the folder's permissions."
        raise HithertoError(path.name, f"it cannot be deleted ({error.strerror})", remedy) from None
