"""JSON Feed 1 and 1.1: each item is a report of the feed's outlet."""

from collections.abc import Mapping
from dataclasses import replace

from hitherto.model.errors import HithertoError
from hitherto.readers.formats.json.values import at, objects, string
from hitherto.readers.formats.records import parsed_from_record
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw

NAME = "JSON Feed"


def recognises(value: object) -> bool:
    return "jsonfeed.org/version/" in string(value, "version") and isinstance(at(value, "items"), list)


def read(feed: object, item: object, raw: Raw, place: str) -> ParsedReport:
    if not isinstance(item, Mapping):
        raise HithertoError(place, "this item is not an object", "Correct it, or remove it.")
    parsed = parsed_from_record(item, place, raw.day_first)
    authors = (string(each, "name") for each in objects(feed, "authors") or objects(feed, "author"))
    return replace(
        parsed,
        format=NAME,
        outlet=parsed.outlet or " ".join(string(feed, "title").split()) or None,
        author=parsed.author or ", ".join(filter(None, authors)) or None,
        item=_identity(string(item, "id"), string(feed, "feed_url", "home_page_url", "title") or raw.place),
    )


def further_pages(feed: object, place: str) -> list[HithertoError]:
    cause = "the feed has further pages, which are not fetched"
    remedy = 'Give the address under "next_url" too.'
    return [HithertoError(place, cause, remedy)] if string(feed, "next_url") else []


def _identity(own: str, feed: str) -> str | None:
    """An id is unique only within its feed."""
    return f"{feed} {own}" if own else None
