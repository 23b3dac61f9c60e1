"""What can be wrong with a story file, in words for its owner."""

import sqlite3

from hitherto.model.errors import HithertoError
from hitherto.store.schema import FORMAT

_FREE_SPACE = "Nothing was changed. Check the disk, free some space and try again."
_PERMISSIONS = "Check that it and its folder may be written to, or work on a copy."
_BY_CODE = {
    sqlite3.SQLITE_BUSY: ("another process is keeping it locked", "Try again when that has finished."),
    sqlite3.SQLITE_FULL: ("the disk is full", _FREE_SPACE),
    sqlite3.SQLITE_IOERR: ("the disk is full or failing", _FREE_SPACE),
    sqlite3.SQLITE_READONLY: ("it is read-only", _PERMISSIONS),
    sqlite3.SQLITE_CANTOPEN: ("it cannot be opened", _PERMISSIONS),
    sqlite3.SQLITE_PERM: ("it cannot be opened", _PERMISSIONS),
}


def damaged(place: str, detail: object) -> HithertoError:
    remedy = "Restore it from a copy, or add the reports to a new one."
    return HithertoError(place, f"the story file is damaged ({detail})", remedy)


def empty(place: str) -> HithertoError:
    return HithertoError(place, "the story has no reports", "Add some with `hitherto add`.")


def foreign(place: str) -> HithertoError:
    remedy = "Name the story file first; `hitherto add` creates one under a new name."
    return HithertoError(place, "this is not a story file", remedy)


def newer(place: str, found: int) -> HithertoError:
    cause = f"a newer hitherto wrote it, in format {found}, and this one reads up to format {FORMAT}"
    return HithertoError(place, cause, "Upgrade hitherto.")


def explained(place: str, error: sqlite3.Error) -> HithertoError:
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return (
        HithertoError(place, *_BY_CODE[primary_code]) if primary_code in _BY_CODE else damaged(place, error)
    )
