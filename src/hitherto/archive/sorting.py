"""Give each spooled report a story, and each story a name that lasts."""

import datetime
import re
import unicodedata
from collections.abc import Iterator
from sqlite3 import Connection

from hitherto.archive.signatures import Signature
from hitherto.archive.stories import stories_among
from hitherto.model.progress import Progress
from hitherto.store.captures import digest

REPORTS_AT_ONCE = 50_000
"""Bounds the memory. More are sorted in stretches of time."""

_LONGEST_SLUG = 40
_BY_FIELD = "by-"


def sort_reports(work: Connection, progress: Progress) -> None:
    if not work.execute("DELETE FROM unfinished WHERE step = 'sorting'").rowcount:
        return
    work.execute("DELETE FROM member")
    named = work.execute("SELECT value, id FROM report WHERE value IS NOT NULL")
    work.executemany("INSERT INTO member VALUES (?, ?)", ((_name_for(value), id_) for value, id_ in named))
    (total,) = work.execute("SELECT count(*) FROM report WHERE value IS NULL").fetchone()
    unnamed = work.execute(
        "SELECT id, key, day, terms FROM report WHERE value IS NULL ORDER BY day NULLS LAST, key"
    )
    for done in range(0, total, REPORTS_AT_ONCE):
        progress("Sorting reports into stories", done, total)
        ids, keys, days, terms = zip(*unnamed.fetchmany(REPORTS_AT_ONCE), strict=True)
        for story in stories_among(list(map(Signature, terms, days))):
            names = _names(work, [keys[each] for each in story], days[story[0]])
            name = next(each for each in names if not _is_taken(work, each))
            work.executemany("INSERT INTO member VALUES (?, ?)", ((name, ids[each]) for each in story))
    work.commit()


def _is_taken(work: Connection, name: str) -> bool:
    return work.execute("SELECT 1 FROM member WHERE story = ?", (name,)).fetchone() is not None


def _name_for(value: str) -> str:
    """The hash keeps apart values that differ only in case or punctuation, as file systems may not."""
    plain = unicodedata.normalize("NFKD", value).encode("ascii", "ignore").decode().lower()
    words = re.findall(r"[a-z0-9]+", plain[:_LONGEST_SLUG])
    return _BY_FIELD + "-".join([*words, digest(value)[:12]])


def _names(work: Connection, keys: list[str], day: int | None) -> Iterator[str]:
    """First those of the files that have its reports, so that decisions stay with a story as it grows.

    A new name has no headline's words, which could not be withheld from it later.
    """
    for key in keys:
        for (name,) in work.execute(
            "SELECT story FROM given WHERE key = ? ORDER BY story", (key,)
        ).fetchall():
            if not name.startswith(_BY_FIELD):
                yield name
    seed = keys[0]
    while seed := digest(seed):
        yield f"{datetime.date.fromordinal(day) if day else 'undated'}-{seed[:12]}"
