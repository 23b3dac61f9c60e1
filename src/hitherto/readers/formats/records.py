"""A report as a row or an object, under the names that people and their tools give to its fields."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from html import unescape

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.formats.html.fragment import fragment_text
from hitherto.readers.formats.mapping import with_metadata
from hitherto.readers.layout import lay_out, under_title
from hitherto.readers.layout.wrapping import unwrap
from hitherto.readers.parsed_report import ParsedReport

_NAMES = {
    "text": "text maintext fulltext articletext articlebody bodytext body content article story"
    " bodyhtml contenthtml contenttext html description summary snippet",
    "title": "title headline webtitle heading",
    "published": "published datepublished datepublish publishedat publisheddate publishdate publishedon"
    " publicationdate pubdate firstpublished datetime timestamp date time createdat created",
    "modified": "modified datemodified datemodify modifiedat lastmodified updated updatedat lastupdated",
    "captured": "captured datedownload retrieved",
    "url": "url link weburl articleurl permalink sourceurl",
    "outlet": "outlet publisher publication sourcename source sourcedomain newspaper medianame site domain",
}
"""For each field its names, the best first, in lower case and without spaces or punctuation."""
_MISSING = {"", "none", "null", "nan", "nat", "n/a"}
_MARKUP = re.compile(r"</(?:p|div|a|b|i|em|strong|span|li|h[1-6])>|<(?:p|br|img)\b[^<>]{0,500}>", re.I)
_REFERENCE = re.compile(r"&#?\w{1,8};")
_MIDNIGHT = re.compile(r"[T ]00:00:00$")


def knows_columns(names: Iterable[str]) -> bool:
    """True if one of them holds a report's text or title."""
    return not set(map(_plain, names)).isdisjoint([*_NAMES["text"].split(), *_NAMES["title"].split()])


def parsed_from_record(fields: Mapping[str, object], place: str, day_first: bool | None) -> ParsedReport:
    given = {name: text for name, value in fields.items() if (text := _scalar(value)).lower() not in _MISSING}
    columns = {_plain(name): name for name in reversed(given)}
    known: dict[str, str] = {}
    for field, names in _NAMES.items():
        if name := next((name for name in names.split() if name in columns), None):
            known[field] = given.pop(columns[name])
            if name == "date" and "time" in columns and ":" not in known[field]:
                known[field] += " " + given.pop(columns["time"])
            elif name == "datepublish":
                # news-please writes midnight where a page gave only the day.
                known[field] = _MIDNIGHT.sub("", known[field])
    title, text = (plain_words(known.get(field, ""), place) for field in ("title", "text"))
    parsed = with_metadata(report(title, text, place), known, place, day_first)
    return replace(parsed, fields=tuple(given.items()))


def field_of(parsed: ParsedReport, name: str) -> str | None:
    """What its record had under that name, whatever the case or punctuation."""
    plain = _plain(name)
    fields = {_plain(each): value for each, value in parsed.fields} | dict(parsed.fields)
    stamp = parsed.published
    known = {
        "title": parsed.title,
        "url": parsed.url,
        "outlet": parsed.outlet,
        "published": stamp and stamp.written,
    }
    taken = (value for field, value in known.items() if value and plain in _NAMES[field].split())
    return fields.get(name) or fields.get(plain) or next(taken, None)


def report(title: str, text: str, place: str) -> ParsedReport:
    """A parsed report of a headline and a body in plain text. Either may be missing."""
    if len(title) + len(text) > limits.MOST_CHARACTERS:
        raise limits.too_long(place)
    title = " ".join(title.split())
    if not title and not text.strip():
        raise HithertoError(place, "it has no text and no title", "Give the report's words, or remove it.")
    return lay_out(under_title(title, text.strip()).rstrip(), title or None)


def plain_words(value: str, place: str) -> str:
    """A field that may or may not be HTML."""
    if _MARKUP.search(value):
        return fragment_text(value, place)
    return _REFERENCE.sub(lambda found: unescape(found[0]), unwrap(re.sub(r"\r\n?", "\n", value)))


def _plain(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.lower())


def _scalar(value: object) -> str:
    if isinstance(value, Mapping):
        # As in "source": {"name": ...} and "content": {"rendered": ...}.
        value = value.get("name") or value.get("rendered")
    elif isinstance(value, list) and all(isinstance(each, str) for each in value):
        value = "\n\n".join(value)
    return "" if isinstance(value, Mapping | list) else str(value).strip()
