"""Give each spooled report a story, and each story a name that lasts.

Reports are sorted by their words, whatever their order:

1. Each becomes its day and up to 150 terms from its first 5,000 characters.
2. An index proposes about eight partners for each.
3. A linear model judges each pair by its shared terms and the days between. The likeliest join, until none is
  likely.
4. A second model joins dated incidents on one subject into ever wider themes. It asks for like headlines and
  more than one shared name, and asks for less if the whole archive is on one subject.
5. A third model tells a long story from a series of like incidents, by its busiest week, its shared names,
  and whether its people's ages keep changing. A report's story is its widest theme that passes, or else its
  incident.

Versions of one report, such as a wire item and its kill, stay together. If their `--by` values differ, each
of those stories gets them all.
"""

import datetime
import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from sqlite3 import Connection

from hitherto.archive.notices import following_their_targets
from hitherto.archive.stretches import label_stories
from hitherto.model.grain import Grain
from hitherto.model.progress import Progress
from hitherto.pipeline.workers import Workers
from hitherto.store.captures import digest

_LONGEST_SLUG = 40
_BY_FIELD = "by-"

# The captures of one lineage are versions of one report, and one may correct or kill another. So they go
# everywhere together: into each story that a value names, or else where the fullest of them is placed.
_NAMED = """
    INSERT OR IGNORE INTO member SELECT name_for(valued.value), report.id
    FROM (SELECT DISTINCT lineage, value FROM report WHERE value IS NOT NULL) AS valued
    JOIN report USING (lineage) WHERE lineage NOT IN follower
"""
_TO_PLACE = """
    INSERT INTO placed (report) SELECT id FROM (
        SELECT id, day, key, count(value) OVER (PARTITION BY lineage) AS valued,
            row_number() OVER (PARTITION BY lineage ORDER BY length(terms) DESC, day NULLS LAST, key) AS rank
        FROM report WHERE lineage NOT IN follower)
    WHERE rank = 1 AND NOT valued ORDER BY day NULLS LAST, key
"""
_PLACED = """
    SELECT label, own.id, own.key, own.day FROM placed
    JOIN report AS fullest ON fullest.id = placed.report JOIN report AS own ON own.lineage = fullest.lineage
    ORDER BY label, own.day NULLS LAST, own.key
"""


def sort_reports(work: Connection, grain: Grain, workers: Workers, progress: Progress) -> None:
    """Sort them if they or the grain have changed. An interrupted sorting leaves no trace."""
    have_changed = work.execute("DELETE FROM unfinished WHERE step = 'sorting'").rowcount
    if not have_changed and work.execute("SELECT grain FROM sorted").fetchone() == (grain.value,):
        return
    work.execute("DELETE FROM sorted")
    work.execute("INSERT INTO sorted VALUES (?)", (grain.value,))
    work.execute("DELETE FROM member")
    work.create_function("name_for", 1, name_for)
    with following_their_targets(work, progress):
        work.execute(_NAMED)
        _place_by_words(work, grain, workers, progress)
    work.commit()


def _place_by_words(work: Connection, grain: Grain, workers: Workers, progress: Progress) -> None:
    work.execute("CREATE TEMP TABLE placed (position INTEGER PRIMARY KEY, report INTEGER, label INTEGER)")
    work.execute("CREATE INDEX placed_by_label ON placed (label)")
    work.execute(_TO_PLACE)
    label_stories(work, grain, workers, progress)
    for _, story in groupby(work.execute(_PLACED), itemgetter(0)):
        _, ids, keys, days = zip(*story, strict=True)
        name = next(each for each in _names(work, keys, days[0]) if not _is_taken(work, each))
        work.executemany("INSERT INTO member VALUES (?, ?)", ((name, each) for each in ids))
    work.execute("DROP TABLE placed")


def _is_taken(work: Connection, name: str) -> bool:
    return work.execute("SELECT 1 FROM member WHERE story = ?", (name,)).fetchone() is not None


def name_for(value: str) -> str:
    """The hash keeps apart values that differ only in case or punctuation, as file systems may not."""
    plain = unicodedata.normalize("NFKD", value).encode("ascii", "ignore").decode().lower()
    words = re.findall(r"[a-z0-9]+", plain[:_LONGEST_SLUG])
    return _BY_FIELD + "-".join([*words, digest(value)[:12]])


def _names(work: Connection, keys: Sequence[str], day: int | None) -> Iterator[str]:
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
