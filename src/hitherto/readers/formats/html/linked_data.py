"""What a page's scripts hold: schema.org objects, and the data that it is drawn from."""

import json
import re
from collections.abc import Iterator
from typing import Any

import json_repair
from selectolax.lexbor import LexborHTMLParser

from hitherto.readers import limits
from hitherto.readers.cues import pattern
from hitherto.readers.formats.html.stamps import machine_stamp
from hitherto.readers.stamps.stamp import Stamp

Thing = dict[str, Any]

_DECODER = json.JSONDecoder(strict=False)
_OPENING = re.compile(r"[\[{]")
_ASSIGNED = re.compile(r'(?:^|=)\s*(?=[\[{]\s*["{])')
_LONGEST_REPAIRED = 300_000
"""Repair is slower than linear."""
_ID = pattern(r"(?:source|post|block|entry)?_?id")
_PUBLISHED = pattern(r"(?:first|date)?_?(?:published|created|posted)_?(?:at|date|time)?|timestamp")


def schema_things(page: LexborHTMLParser, place: str) -> tuple[list[Thing], int]:
    """Every object in its JSON-LD, outer ones first, and how many scripts could not be read."""
    things: list[Thing] = []
    unread = 0
    for script in page.css('script[type*="ld+json" i]'):
        source = script.text()
        if opening := _OPENING.search(source):
            try:
                found = list(_objects(_load(source[opening.start() :])))
            except RecursionError:
                raise limits.too_deep(place) from None
            things += found
            unread += not found and '"' in source
    return things, unread


def times_by_id(page: LexborHTMLParser) -> dict[str, Stamp]:
    """When each thing in the page's data was published."""
    times: dict[str, Stamp] = {}
    for script in page.css("script"):
        source = script.text()
        if start := _ASSIGNED.search(source[:200]):
            try:
                data = _DECODER.raw_decode(source, start.end())[0]
            except (ValueError, RecursionError):
                continue  # a program, not data
            for thing in _objects(data):
                stamps = (machine_stamp(value) for name, value in thing.items() if _PUBLISHED.fullmatch(name))
                if stamp := next(filter(None, stamps), None):
                    times |= {str(value): stamp for name, value in thing.items() if _ID.fullmatch(name)}
    return times


def listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def string(value: object) -> str:
    """Any value may be a list, or an object around the string."""
    first = next(iter(listed(value)), None)
    if isinstance(first, dict):
        first = first.get("@value") or first.get("name") or first.get("text")
    return str(first).strip() if isinstance(first, str | int) else ""


def _load(source: str) -> object:
    try:
        value, end = _DECODER.raw_decode(source)
        if "{" not in source[end:]:
            return value
    except ValueError:
        value = None
    try:
        return json_repair.loads(source) if len(source) <= _LONGEST_REPAIRED else value
    except ValueError:
        return value


def _objects(data: object) -> Iterator[Thing]:
    queue = [data]
    for value in queue:
        if isinstance(value, dict):
            yield value
            queue += value.values()
        elif isinstance(value, list):
            queue += value
