"""Join the stories' parts into the archive's tables, with one story in memory at a time."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from sqlite3 import Connection

from hitherto.archive.folder import REPORTS, SOURCES, Folder
from hitherto.archive.parts import CAST, PART_COLUMNS, Cast, CitedLine, ReportLine, unpacked
from hitherto.model.across import StorySource, resolved_across
from hitherto.model.ids import content_id
from hitherto.query.publishing.masking import Mask
from hitherto.views.exports.data_tables import line

COLUMNS = {
    **{table: (*own, "source_id", "source_name", "source_kind") for table, own in PART_COLUMNS.items()},
    SOURCES: ("source_id", "name", "kind", *PART_COLUMNS[SOURCES]),
    REPORTS: (*PART_COLUMNS[REPORTS], "record", "record_id", "other_record_ids"),
}

_NO_SOURCE = line((None, None, None))
_STORIES = "SELECT name FROM story WHERE EXISTS (SELECT 1 FROM member WHERE story = name) ORDER BY name"
_RECORDS = """
    SELECT lineage, place, own_id FROM member JOIN report ON report.id = report JOIN file ON file.id = file
    WHERE story = ? ORDER BY path, report.id
"""


def write_tables(work: Connection, folder: Folder, failed: Container[str]) -> None:
    """The stories that have `failed` are left out, since their parts may be older than their masks."""
    tables = _Tables(work, failed)
    for table, columns in COLUMNS.items():
        folder.write_lines(table, columns, tables.reports() if table == REPORTS else tables.cited(table))


class _Tables:
    def __init__(self, work: Connection, failed: Container[str]) -> None:
        self._work, self._failed = work, failed
        counts = Counter(_anywhere(each) for _, cast in self._casts() for each in cast.sources.values())
        found = resolved_across(each._replace(stories=count) for each, count in counts.items())
        self._resolved = {_anywhere(each): resolved for each, resolved in found.items()}

    def cited(self, table: str) -> Iterator[str]:
        for story, cast in self._casts():
            mask = Mask(cast.masked)
            sources = {key: line(self._source(key, each, mask)) for key, each in cast.sources.items()}
            for own, key in unpacked(self._part(story, table), list[CitedLine]):
                source = sources.get(key or "", _NO_SOURCE)
                yield f"{source},{own}" if table == SOURCES else f"{own},{source}"

    def reports(self) -> Iterator[str]:
        """Places and ids are those of the archive as it is now. A story file has them as they first were."""
        for story, cast in self._casts():
            mask, records = Mask(cast.masked), defaultdict(list)
            for order, (lineage, place, own_id) in enumerate(self._work.execute(_RECORDS, (story,))):
                records[lineage].append((order, _shown(place, mask), _shown(own_id, mask)))
            for report in unpacked(self._part(story, REPORTS), list[ReportLine]):
                own = sorted(each for lineage in report.lineages for each in records[lineage])
                place = own[0][1] if own and report.may_be_named else None
                first, *others = list(dict.fromkeys(each for _, _, each in own if each)) or [""]
                yield f"{report.line},{line((place, first, '; '.join(others)))}"

    def _source(self, key: str, source: StorySource, mask: Mask) -> tuple[str, str, str]:
        """Its id, name and kind. It joins no source of other stories whose name this story masks."""
        found = self._resolved[_anywhere(source)]
        if found.is_local or mask(found.name) != found.name:
            return content_id("source", source.story, key), source.name, source.kind
        return found.id, found.name, found.kind

    def _casts(self) -> Iterator[tuple[str, Cast]]:
        for (story,) in self._work.execute(_STORIES):
            if story not in self._failed:
                yield story, unpacked(self._part(story, CAST), Cast)

    def _part(self, story: str, name: str) -> bytes:
        query = "SELECT data FROM part WHERE story = ? AND name = ?"
        return bytes(self._work.execute(query, (story, name)).fetchone()[0])


def _anywhere(source: StorySource) -> StorySource:
    """Without its story, so that memory grows with the names alone."""
    return StorySource("", source.name, source.kind, source.role)


def _shown(label: str | None, mask: Mask) -> str | None:
    return None if label and mask.people and mask.is_given_away_by(label) else label
