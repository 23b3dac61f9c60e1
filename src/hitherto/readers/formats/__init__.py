"""A module per format, chosen by content. Each has a `NAME`, `recognises(raw)` and `read(raw)`."""

import zlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Protocol

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.formats import (
    captions,
    databases,
    gzipped,
    html,
    json,
    mail,
    markdown,
    pdf,
    picture,
    plain_text,
    rtf,
    spreadsheet,
    table,
    warc,
    word,
    xml,
)
from hitherto.readers.formats.databases import page as database_page
from hitherto.readers.formats.mail import pasted as pasted_mail
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw
from hitherto.readers.timing.date_order import in_date_order

_DEEPEST_ARCHIVE = 3


class Format(Protocol):
    NAME: str

    def recognises(self, raw: Raw) -> bool: ...

    def read(self, raw: Raw) -> Iterable[ParsedReport | Raw | HithertoError]:
        """Its reports, the members of an archive, and an error for each record that is bad in a good file."""


_BINARY: tuple[Format, ...] = (gzipped, warc, pdf, picture, spreadsheet, word, rtf, mail)
_TEXT: tuple[Format, ...] = (
    json,
    xml,
    captions,
    database_page,
    html,
    pasted_mail,
    table,
    databases,
    markdown,
    plain_text,
)
"""In the order in which they are tried."""


def read_raw(raw: Raw) -> Iterator[ParsedReport | HithertoError]:
    """Each report in turn. A fault in the file as a whole is raised; one in a single record is yielded."""
    if raw.depth > _DEEPEST_ARCHIVE:
        raise HithertoError(raw.place, "it is an archive inside too many others", "Unpack it first.")
    try:
        form = next(each for each in (*_BINARY, *_TEXT) if each.recognises(raw))
        for found in form.read(raw):
            if isinstance(found, Raw):
                yield from _members(found, form.NAME, is_only=found.place == raw.place)
            elif isinstance(found, ParsedReport):
                yield _completed(in_date_order(found, raw.day_first), raw, form)
            else:
                yield found
    except (OSError, EOFError, zlib.error) as error:
        cause = f"it cannot be read ({getattr(error, 'strerror', None) or error})"
        raise HithertoError(raw.place, cause, "Check that the file is whole and may be read.") from None


def _members(member: Raw, archive: str, *, is_only: bool) -> Iterator[ParsedReport | HithertoError]:
    try:
        for found in read_raw(member):
            if isinstance(found, ParsedReport):
                place = found.place or (None if is_only else member.place)
                found = replace(found, format=f"{found.format}, in {archive}", place=place)
            yield found
    except HithertoError as error:
        if is_only:
            raise
        yield error


def _completed(parsed: ParsedReport, raw: Raw, form: Format) -> ParsedReport | HithertoError:
    if len(parsed.text) > limits.MOST_CHARACTERS:
        if parsed.place is None:
            raise limits.too_long(raw.place)
        return limits.too_long(parsed.place)
    is_whole_file = parsed.place is None
    return replace(
        parsed,
        format=parsed.format or form.NAME,
        encoding=parsed.encoding or (raw.decoded.encoding if form in _TEXT and is_whole_file else ""),
        url=parsed.url or (raw.url if is_whole_file else None),
        captured=parsed.captured or raw.captured,
        original=parsed.original or (raw.data if is_whole_file else parsed.text.encode(errors="replace")),
    )
