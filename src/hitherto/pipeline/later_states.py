"""A live blog that comes with no address or file is known again by its posts."""

from collections.abc import Iterable
from dataclasses import replace

from hitherto.model.documents import UpdateKind
from hitherto.pipeline import report_json
from hitherto.readers.assembly import content
from hitherto.store.captures import Row

NAMELESS = "content:"
"""Opens the lineage of a capture that only its words identify."""


def joined_to_earlier_states(given: Iterable[Row], held: Iterable[Row]) -> list[Row]:
    """Two captures are of one blog if over half the shorter one's posts, with their stamps, are in both."""
    known = None
    rows = []
    for row in given:
        if row.lineage.startswith(NAMELESS) and (posts := _posts(row)):
            if known is None:
                known = [(each, _posts(each)) for each in held if each.lineage.startswith(NAMELESS)]
            same = (each for each, own in known if 2 * len(own & posts) > min(len(own), len(posts)))
            row = replace(row, lineage=next(same, row).lineage)
        rows.append(row)
    return rows


def _posts(row: Row) -> set[tuple[str | None, str, str]]:
    parsed = report_json.loads(row.draft)
    return {
        (parsed.outlet, *content(parsed, entry))
        for entry in parsed.entries
        if entry.kind is UpdateKind.UPDATE
    }
