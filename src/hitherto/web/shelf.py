"""The story files of a folder, each with its desk."""

import datetime
import os
import unicodedata
from pathlib import Path
from threading import RLock
from typing import NamedTuple
from urllib.parse import quote

from hitherto.model.errors import HithertoError
from hitherto.service import shelving
from hitherto.service.story_file import StoryFileService
from hitherto.views.wording.phrases import counted, fold
from hitherto.web.desk import Desk
from hitherto.web.reader_settings import ReaderSettings


class Listed(NamedTuple):
    name: str
    file: str
    key: str
    """The file's name, as part of an address."""
    changed: str


class Shelf:
    def __init__(
        self, folder: Path, author: str | None, *, quick: bool, settings: ReaderSettings | None = None
    ) -> None:
        self.folder = folder
        self._author, self._quick = author, quick
        self._settings = settings or ReaderSettings()
        self._desks: dict[str, Desk] = {}
        self._deleted: set[str] = set()
        """These files' names are not given out again, or a tab left open would write to another story."""
        self._lock = RLock()

    def listed(self) -> list[Listed]:
        """The last changed first."""
        with self._lock:
            times = {path: path.stat().st_mtime for path in shelving.story_files_in(self.folder)}
        return [
            Listed(
                _name(path),
                fold(path.name),
                _key(path),
                f"{datetime.datetime.fromtimestamp(time):%d %b %Y, %H:%M}",
            )
            for path, time in sorted(times.items(), key=lambda each: -each[1])
        ]

    def desk(self, file: str) -> Desk:
        with self._lock:
            if file not in self._desks or not self._desks[file].file.path.exists():
                opened = StoryFileService(self._path(file), quick=self._quick)
                self._desks[file] = Desk(opened, self._author, self._settings)
            return self._desks[file]

    def start(self, typed: str) -> str:
        """Gives the new story's address."""
        with self._lock:
            name = self._free_name(typed)
            taken = {_caseless(each) for each in (*os.listdir(self.folder), *self._deleted)}  # noqa: PTH208
            path = self.folder / next(e for e in shelving.file_names_for(name) if _caseless(e) not in taken)
            file = StoryFileService(path)
            file.create()
            shelving.rename(file, name)
        return f"/story/{_key(path)}/"

    def rename(self, file: str, typed: str) -> None:
        with self._lock:
            path = self._path(file)
            shelving.rename(StoryFileService(path), self._free_name(typed, path))

    def holdings(self, file: str) -> str:
        """What would be lost with it, as a sentence."""
        path = self._path(file)
        try:
            held = shelving.holdings(path)
        except HithertoError as error:
            return f"What it holds is not known, as {error.cause}."
        reports, decisions = counted(held.reports, "report"), counted(held.decisions, "decision")
        return f"It holds {reports}, {decisions} and {counted(held.pieces, 'kept piece')}."

    def delete(self, file: str) -> None:
        with self._lock:
            path = self._path(file)
            if desk := self._desks.pop(file, None):
                desk.close()
                desk.changing.wait()  # An addition that is under way would make the file anew.
            shelving.delete(path)
            self._deleted.add(file)

    def close(self) -> None:
        for desk in list(self._desks.values()):
            desk.close()

    def _path(self, file: str) -> Path:
        """Only a name from the folder's own listing is taken, so no address can reach another folder."""
        for path in shelving.story_files_in(self.folder):
            if path.name == file:
                return path
        cause = "it has been deleted" if file in self._deleted else "it is not in the folder"
        raise HithertoError("This story", cause, "Choose another under “Stories”.")

    def _free_name(self, typed: str, own: Path | None = None) -> str:
        name = shelving.usable_name(typed)
        if any(
            _caseless(_name(e)) == _caseless(name) for e in shelving.story_files_in(self.folder) if e != own
        ):
            raise HithertoError(f"“{name}”", "another story has this name", "Open it, or give another name.")
        return name


def _name(path: Path) -> str:
    try:
        return shelving.name_of(StoryFileService(path))
    except HithertoError:  # A damaged file is listed too, and says what is wrong when it is opened.
        return fold(path.name)


def _caseless(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _key(path: Path) -> str:
    return quote(path.name, safe="", errors="replace")
