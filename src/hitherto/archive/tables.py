"""Join the stories' parts into the archive's tables, with one story in memory at a time."""

from collections.abc import Container, Iterator
from sqlite3 import Connection

from hitherto.archive.folder import FIGURES, REPORTS, STATEMENTS, Folder
from hitherto.archive.parts import MASKS, PART_COLUMNS, ReportLine, unpacked
from hitherto.query.publishing.identities import Identity
from hitherto.query.publishing.masking import Mask
from hitherto.views.exports.data_tables import line

_OWN_COLUMNS = {REPORTS: ("record", "record_id", "other_record_ids")}
"""What no one story can know."""
COLUMNS = {table: (*columns, *_OWN_COLUMNS.get(table, ())) for table, columns in PART_COLUMNS.items()}

_RECORDS = """
    SELECT lineage, place, own_id FROM member JOIN report ON report.id = report JOIN file ON file.id = file
    WHERE story = ? ORDER BY path, report.id
"""


def write_tables(work: Connection, folder: Folder, failed: Container[str]) -> None:
    """The stories that have `failed` are left out, since their parts may be older than their masks."""
    parts = _Parts(work, failed)
    folder.write_lines(REPORTS, COLUMNS[REPORTS], _reports(work, parts))
    for table in (STATEMENTS, FIGURES):
        lines = (each for _, part in parts.of(table) for each in unpacked(part, list[str]))
        folder.write_lines(table, COLUMNS[table], lines)


class _Parts:
    def __init__(self, work: Connection, failed: Container[str]) -> None:
        self._work, self._failed = work, failed

    def of(self, table: str) -> Iterator[tuple[str, bytes]]:
        parts = self._work.execute(
            "SELECT story, data FROM part WHERE name = ?"
            " AND EXISTS (SELECT 1 FROM member WHERE story = part.story) ORDER BY story",
            (table,),
        )
        return ((story, part) for story, part in parts if story not in self._failed)

    def mask(self, story: str) -> Mask:
        query = "SELECT data FROM part WHERE name = ? AND story = ?"
        return Mask(unpacked(self._work.execute(query, (MASKS, story)).fetchone()[0], list[Identity]))


def _reports(work: Connection, parts: _Parts) -> Iterator[str]:
    """Places and ids are those of the archive as it is now. A story file has them as they first were."""
    for story, part in parts.of(REPORTS):
        mask, records = parts.mask(story), dict[str, list[tuple[int, str, str | None]]]()
        for order, (lineage, place, own_id) in enumerate(work.execute(_RECORDS, (story,))):
            records.setdefault(lineage, []).append((order, place, own_id))
        for report in unpacked(part, list[ReportLine]):
            own = sorted(each for lineage in report.lineages for each in records.get(lineage, ()))
            place = own[0][1] if own and report.may_be_named else None
            ids = list(dict.fromkeys(each for _, _, each in own if _shown(each, mask)))
            cells = (_shown(place, mask), next(iter(ids), None), "; ".join(filter(None, ids[1:])))
            yield f"{report.line},{line(cells)}"


def _shown(label: str | None, mask: Mask) -> str | None:
    return None if label and mask.people and mask.is_given_away_by(label) else label
