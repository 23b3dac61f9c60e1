"""A report given as fields: `text`, and perhaps `title`, `published`, `outlet` and `url`."""

from collections.abc import Mapping
from dataclasses import replace
from html import unescape

from hitherto.model.errors import HithertoError
from hitherto.readers.layout import lay_out, under_title
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.stamps.values import read_value
from hitherto.readers.timing.date_order import in_date_order


def read(fields: Mapping[str, object], place: str, day_first: bool | None = None) -> ParsedReport:
    text = fields.get("text")
    if not isinstance(text, str):
        raise HithertoError(place, 'it has no "text"', 'Give the report\'s words as a string under "text".')
    title = unescape(_string(fields, "title", place) or "") or None
    parsed = lay_out(under_title(title, text), title)
    return in_date_order(with_metadata(parsed, fields, place, day_first), day_first)


def with_metadata(
    parsed: ParsedReport, fields: Mapping[str, object], place: str, day_first: bool | None = None
) -> ParsedReport:
    return replace(
        parsed,
        url=_string(fields, "url", place),
        outlet=_string(fields, "outlet", place),
        published=read_value(fields.get("published"), place, "published", day_first),
        modified=read_value(fields.get("modified"), place, "modified", day_first) or parsed.modified,
        captured=read_value(fields.get("captured"), place, "captured", day_first),
    )


def _string(fields: Mapping[str, object], name: str, place: str) -> str | None:
    value = fields.get(name)
    if value is not None and not isinstance(value, str):
        raise HithertoError(place, f'"{name}" is not a string', "Give a string, or leave it out.")
    return (value or "").strip() or None
