"""Join the stories' parts into the archive's tables, with one story in memory at a time."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from sqlite3 import Connection

from hitherto.archive.folder import REPORTS, SOURCES, Folder
from hitherto.archive.outlets import outlet_names
from hitherto.archive.parts import CAST, PART_COLUMNS, Cast, CitedLine, ReportLine, unpacked
from hitherto.model.across import StorySource, resolved_across
from hitherto.model.ids import content_id
from hitherto.query.publishing.masking import Mask
from hitherto.views.exports.data_tables import line

COLUMNS = {
    **{
        table: ("story", "outlet", "source_id", "source_name", "source_kind", *own)
        for table, own in PART_COLUMNS.items()
    },
    SOURCES: ("story", "outlet", "source_id", "name", "kind", *PART_COLUMNS[SOURCES]),
    REPORTS: ("story", "outlet", *PART_COLUMNS[REPORTS], "record", "record_id", "other_record_ids"),
}

_NO_SOURCE = line((None, None, None))
_STORIES = "SELECT name FROM story WHERE EXISTS (SELECT 1 FROM member WHERE story = name) ORDER BY name"
_RECORDS = """
    SELECT lineage, key, place, own_id
    FROM member JOIN report ON report.id = report JOIN file ON file.id = file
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
        sources, outlets = Counter[StorySource](), Counter[str]()
        for _, cast in self._casts():
            sources.update(set(cast.sources.values()))
            outlets.update(set(cast.outlets.values()))
        self._outlets = outlet_names(outlets)
        found = resolved_across(each._replace(stories=count) for each, count in sources.items())
        self._sources = {each._replace(stories=1): resolved for each, resolved in found.items()}

    def cited(self, table: str) -> Iterator[str]:
        for story, cast in self._casts():
            mask = Mask(cast.masked)
            openings = self._openings(cast, mask)
            sources = {key: line(self._source(cast, key, mask)) for key in cast.sources}
            for own, report, key in unpacked(self._part(story, table), list[CitedLine]):
                yield f"{openings[report]},{sources.get(key or '', _NO_SOURCE)},{own}"

    def reports(self) -> Iterator[str]:
        """Places and ids are those of the archive as it is now. A story file has them as they first were."""
        for story, cast in self._casts():
            mask, records = Mask(cast.masked), defaultdict(list)
            openings = self._openings(cast, mask)
            for order, (lineage, key, place, own_id) in enumerate(self._work.execute(_RECORDS, (story,))):
                records[lineage].append((order, _shown(place, mask), _shown(own_id, mask)))
                records[key].append(records[lineage][-1])
            for each in unpacked(self._part(story, REPORTS), list[ReportLine]):
                own = sorted(record for lineage in each.lineages for record in records[lineage])
                place = own[0][1] if own and each.may_be_named else None
                first, *others = list(dict.fromkeys(own_id for _, _, own_id in own if own_id)) or [""]
                yield f"{openings[each.report]},{each.line},{line((place, first, '; '.join(others)))}"

    def _openings(self, cast: Cast, mask: Mask) -> dict[str, str]:
        """By report, the cells of its story and its outlet."""
        found = defaultdict(lambda: line((cast.story, None)), dict[str, str]())
        for report, own in cast.outlets.items():
            name = self._outlets[own]
            found[report] = line((cast.story, name if mask(name) == name else own))
        return found

    def _source(self, cast: Cast, key: str, mask: Mask) -> tuple[str, str, str]:
        """Its id, name and kind. It joins no source of other stories whose name this story masks."""
        own = cast.sources[key]
        found = self._sources[own]
        if found.is_local or mask(found.name) != found.name:
            return content_id("source", cast.story, key), own.name, own.kind
        return found.id, found.name, found.kind

    def _casts(self) -> Iterator[tuple[str, Cast]]:
        for (story,) in self._work.execute(_STORIES):
            if story not in self._failed:
                yield story, unpacked(self._part(story, CAST), Cast)

    def _part(self, story: str, name: str) -> bytes:
        query = "SELECT data FROM part WHERE story = ? AND name = ?"
        return bytes(self._work.execute(query, (story, name)).fetchone()[0])


def _shown(label: str | None, mask: Mask) -> str | None:
    return None if label and mask.people and mask.is_given_away_by(label) else label
