"""A report given as fields: `text`, and perhaps `title`, `published`, `outlet` and `url`."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from hitherto.model.errors import HithertoError
from hitherto.readers.draft import Draft
from hitherto.readers.layout import lay_out, under_title
from hitherto.readers.stamp import Stamp
from hitherto.readers.stamp_grammar import read_stamp

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_EPOCH_COUNT = re.compile(r"(\d{9,10})(?:\d{3}|\.\d+)?")
"""Seconds or milliseconds."""


def read(fields: Mapping[str, object], place: str) -> Draft:
    text = fields.get("text")
    if not isinstance(text, str):
        raise HithertoError(place, 'it has no "text"', 'Give the report\'s words as a string under "text".')
    title = _string(fields, "title", place)
    return with_metadata(lay_out(under_title(title, text), title), fields, place)


def with_metadata(draft: Draft, fields: Mapping[str, object], place: str) -> Draft:
    return replace(
        draft,
        url=_string(fields, "url", place),
        outlet=_string(fields, "outlet", place),
        published=_stamp(fields, "published", place),
        modified=_stamp(fields, "modified", place) or draft.modified,
        captured=_stamp(fields, "captured", place),
    )


def _string(fields: Mapping[str, object], name: str, place: str) -> str | None:
    value = fields.get(name)
    if value is not None and not isinstance(value, str):
        raise HithertoError(place, f'"{name}" is not a string', "Give a string, or leave it out.")
    return (value or "").strip() or None


def _stamp(fields: Mapping[str, object], name: str, place: str) -> Stamp | None:
    value = fields.get(name)
    written = value.isoformat() if isinstance(value, date) else "" if value is None else str(value).strip()
    if not written:
        return None
    if count := _EPOCH_COUNT.fullmatch(written):
        written = (_EPOCH + timedelta(seconds=int(count[1]))).isoformat()
    stamp = read_stamp(written)
    if stamp is None or stamp.year is None:
        raise HithertoError(
            place,
            f'cannot read "{written}" as the date it was {name}',
            "Write it like 2031-03-04 or 2031-03-04T16:30:00-05:00.",
        )
    return stamp
