"""A report given as fields: `text`, and perhaps others, under the same names as in a table."""

from collections.abc import Mapping
from dataclasses import replace

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.formats.columns import record_of, slug_and_id
from hitherto.readers.formats.excerpts import cut_at
from hitherto.readers.formats.records import described, report_of_excerpts, texts_of, title_of
from hitherto.readers.formats.stated import string_at
from hitherto.readers.layout import lay_out, under_title
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.timing.date_order import in_date_order


def read(fields: Mapping[str, object], place: str, day_first: bool | None = None) -> ParsedReport:
    fields = {str(name): value for name, value in fields.items()}
    record = record_of(fields)
    key = record.keys.get("text", "text")
    text = fields.get(key)
    if key != "text" or isinstance(text, list):
        text = record.known.get("text")
    if not isinstance(text, str):
        raise HithertoError(place, 'it has no "text"', 'Give the report\'s words as a string under "text".')
    if len(text) > limits.MOST_CHARACTERS:
        raise limits.too_long(place)
    for name in ("title", "url", "outlet"):
        if record.keys.get(name) == name and not isinstance(fields[name], Mapping):
            string_at(fields, name, place)
    title = title_of(record.known.get("title", "")) or None
    # Only "text" promises plain words, which callers may count offsets in.
    if key == "text" and cut_at(text.rstrip(), counted_only=True) is None:
        parsed = lay_out(under_title(title, text), title)
    else:
        parsed = report_of_excerpts(title or "", texts_of(record, place), place)
    parsed = replace(parsed, fields=slug_and_id(record.others))
    return in_date_order(described(parsed, record, place, day_first), day_first)
