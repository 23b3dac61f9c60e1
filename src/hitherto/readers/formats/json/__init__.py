"""Reports in JSON: one object, a list of them, or one to a line. Each object is read by its shape."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import islice

from hitherto.model.errors import HithertoError
from hitherto.readers.formats.collection import no_reports, one_of_many, warning_once
from hitherto.readers.formats.columns import knows_columns
from hitherto.readers.formats.json import feed, guardian, ninjs, sourcefabric, telegram
from hitherto.readers.formats.json.lines import Line, filled_lines
from hitherto.readers.formats.json.pages import other_pages
from hitherto.readers.formats.json.values import at, objects, parse, string
from hitherto.readers.formats.records import parsed_from_record
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw

NAME = "JSON"

_OPENING = re.compile(
    r'[\[\s]*+\{\s*["}]|(?:\[\s*){9}|\[\s*\]\s*\Z|\[\s*(?:"[^"\n]*"|\d+)\s*(?:,\s*["\d]|\]\s*\Z)'
)
"""Stricter than a bracket, which also opens "[Updated 4 p.m.]"."""
_PREAMBLE = re.compile(r"\A(?:(?://|```).*\n\s*)+")
"""JSON under a comment or a fence is refused as JSON, rather than read as prose."""
_LISTS = (
    "articles",
    "items",
    "reports",
    "results",
    "entries",
    "data",
    "posts",
    "messages",
    "docs",
    "news",
    "statuses",
    "tweets",
    "articles.results",
    "response.results",
    "response.docs",
)


def recognises(raw: Raw) -> bool:
    return bool(_OPENING.match(_PREAMBLE.sub("", raw.opening)))


def read(raw: Raw) -> Iterator[ParsedReport | HithertoError]:
    return warning_once(_reports(raw))


def _reports(raw: Raw) -> Iterator[ParsedReport | HithertoError]:
    if _has_a_record_to_a_line(raw):
        yield from (_line(line, raw.day_first) for line in filled_lines(raw))
        return
    value = parse(raw.text, raw.place)
    records, is_feed = _listed(value), feed.recognises(value)
    if records is None:
        yield _record(value, raw.day_first, NAME, raw.place)
    elif not records:
        raise no_reports(raw.place)
    pages = other_pages(value, len(records)) if records and not is_feed else ()
    for number, record in enumerate(records or (), 1):
        if telegram.is_wordless(record):
            continue
        read_record = (
            partial(feed.read, value, record, raw)
            if is_feed
            else partial(_record, record, raw.day_first, NAME)
        )
        found = one_of_many(
            read_record, f"{raw.place}, item {number}", partial(_bytes, record), raw.decoded.encoding
        )
        if pages and isinstance(found, ParsedReport):
            found, pages = replace(found, doubts=(*found.doubts, *pages)), ()
        yield found
    if is_feed:
        yield from feed.further_pages(value, raw.place)


def _has_a_record_to_a_line(raw: Raw) -> bool:
    if not raw.opening.startswith("{"):
        return False
    with closing(filled_lines(raw)) as lines:
        opening = [line.decoded().text.strip() for line in islice(lines, 2)]
    if len(opening) < 2:
        return False
    first, second = opening
    # Neither line need be sound: these are the joints that one object spread over lines cannot have.
    return (second.startswith("{") and not first.endswith(("[", ",", ":"))) or (
        first.endswith("}") and not second.startswith((",", "}", "]"))
    )


def _line(line: Line, day_first: bool | None) -> ParsedReport | HithertoError:
    try:
        decoded = line.decoded()
        record = parse(decoded.text, line.place)
    except HithertoError as error:
        return error
    read_record = partial(_record, record, day_first, "JSON Lines")
    return one_of_many(read_record, line.place, lambda: line.data, decoded.encoding)


def _listed(value: object) -> list[object] | None:
    """The reports in an array, or in the object that a service wraps around one."""
    if isinstance(value, list):
        return value
    if string(value, "text", "maintext", "body", "content", "uri"):
        return None
    if chats := objects(value, "chats.list"):
        return [message for chat in chats for message in objects(chat, "messages")]
    for path in _LISTS:
        found = at(value, path)
        if isinstance(found, list) and (not found or any(map(knows_columns, objects(value, path)))):
            return found
    return None


def _record(record: object, day_first: bool | None, container: str, place: str) -> ParsedReport:
    record = at(record, "response.content") or record
    if isinstance(record, Mapping):
        for shape in (guardian, sourcefabric, ninjs, telegram):
            if shape.recognises(record):
                parsed: ParsedReport = shape.read(record, place)
                return parsed
        if knows_columns(record):
            kind = "news-please JSON" if "date_publish" in record else container
            return replace(parsed_from_record(record, place, day_first), format=kind)
    raise HithertoError(
        place,
        "it is JSON, but not a report of any known shape",
        'Give objects with a "text", and if possible a "title", "published", "outlet" and "url".',
    )


def _bytes(record: object) -> bytes:
    return json.dumps(record, ensure_ascii=False).encode()
