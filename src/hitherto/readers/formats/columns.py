"""Which key or column holds which field of a report, by the names that people and their tools give them.

A date's name may give its zone or order, as in `Publish Date (UTC)`. A field that looks like a date and is
not used gets a warning. `None`, `null`, `NaN`, `NA` and `n/a` count as missing. In a file of many reports, a
bad one is named by its line, row or item number and the rest are read.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from hitherto.model.errors import HithertoError
from hitherto.readers.formats.field_values import field_text
from hitherto.readers.stamps.grammar import read_stamp
from hitherto.readers.stamps.stamp import Stamp
from hitherto.readers.stamps.values import read_value
from hitherto.readers.stamps.zones import Zone, user_zone

SUMMARY_NAMES = ("description", "summary", "abstract", "snippet", "excerpt", "leadparagraph")
_NAMES = {
    "text": "text maintext fulltext articletext articlebody bodytext body content article story"
    " bodyhtml contenthtml contenttext plaintext html " + " ".join(SUMMARY_NAMES),
    "title": "title headline webtitle heading",
    "published": "published datepublished datepublish publishedat publisheddate publishdate publishedon"
    " publishingdate"
    " publicationdate pubdate firstpublished datetime timestamp date dateofpublication dateposted postdate"
    " posted publishedtime publishtime publicationtime dateandtime time createdat created seendate",
    "modified": "modified datemodified datemodify modifiedat lastmodified updated updatedat lastupdated"
    " modifieddate updateddate dateupdated",
    "captured": "captured datedownload retrieved",
    "url": "url link weburl articleurl permalink sourceurl",
    "outlet": "outlet newsoutlet mediaoutlet outletname publisher publishername publication publicationname"
    " newssource sourcename source sourcedomain newspaper medianame sitename site domain account",
    "author": "author authors authorname byline creator reporter",
    "zone": "timezone tz",
}
NAMES = {field: names.split() for field, names in _NAMES.items()}
"""For each field its names, the best first, in lower case and without spaces or punctuation."""
SLUG_NAMES = frozenset({"slug", "slugline"})
ID_NAMES = frozenset({"id", "guid", "uri", "itemid", "storyid", "articleid", "storynumber"})
_TIMES = ("published", "modified", "captured")
_TIME_NAMES = {name for field in _TIMES for name in NAMES[field]}
_MISSING = {"", "none", "null", "nan", "nat", "n/a", "#n/a", "<na>"}
_MISSING |= {"-", "–", "—", "[removed]", "only available in paid plans"}
_TWEET_NAMES = frozenset({"retweetcount", "edithistorytweetids", "tweetid", "isretweet"})
_ACCOUNT_NAMES = ("user", "screenname", "userscreenname", "username")
_APP = re.compile(r"^(?:Twitter (?:for|Web) |TweetDeck)|^<a [^<>]*>(?:Twitter |TweetDeck)")
_MIDNIGHT = re.compile(r"[T ]00:00:00$")
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[\s_(\[,.-])(?=[^\W_])")
_LONGEST_NAME = 80
_LAYOUT = re.compile(r"(?:(?:d{1,2}|m{1,3}|y{2,4}|hh|ss)(?:[-/.: ]|$)){2,6}|iso(?: ?8601)?", re.IGNORECASE)
_DATE_WORD = re.compile(r"(?<!up)(?<!candi)(?<!man)(?<!vali)date(?!line)|timestamp|published", re.IGNORECASE)
_DATE_SHAPE = re.compile(r"\d[-/.]\d\d?[-/.]\d|\d[-/ ][a-z]{3}|[a-z]{3}\.?[-/ ]\d", re.IGNORECASE)
UNUSED_DATE = "looks like a date, but is not used"


@dataclass(frozen=True, slots=True)
class _Heading:
    """What a name such as "Publish Date (UTC)" or "Date (dd/mm/yyyy)" says."""

    name: str
    zone: Zone | None = None
    day_first: bool | None = None


@dataclass(frozen=True, slots=True)
class Record:
    known: dict[str, str]
    """By field."""
    keys: dict[str, str]
    """The name under which each field was given."""
    others: dict[str, str]
    zones: dict[str, Zone | None]

    def stamp(self, field: str, place: str, day_first: bool | None) -> Stamp | None:
        stated = _heading(self.keys.get(field, "")).day_first
        stamp = read_value(self.known.get(field), place, field, day_first if stated is None else stated)
        return replace(stamp, zone=self.zones[field]) if stamp and stamp.clock and not stamp.zone else stamp

    @property
    def doubts(self) -> tuple[str, ...]:
        return tuple(
            f'"{name[:_LONGEST_NAME]}" {UNUSED_DATE}. To use it, name it "published" or "modified"'
            for name, value in self.others.items()
            if _looks_like_date(name, value)
        )


def knows_columns(names: Iterable[str]) -> bool:
    """True if one of them holds a report's text or title."""
    return not set(map(plain_name, names)).isdisjoint([*NAMES["text"], *NAMES["title"]])


def plain_name(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.lower())


def slug_and_id(fields: Mapping[str, object]) -> tuple[tuple[str, str], ...]:
    """The fields by which a kill notice may name a report."""
    names = (name for name in fields if plain_name(name) in SLUG_NAMES | ID_NAMES)
    return tuple((name, field_text(fields[name])) for name in names if fields[name])


def record_of(fields: Mapping[str, object]) -> Record:
    fields = _with_tweet_fields(fields)
    given = {
        name: text for name, value in fields.items() if (text := field_text(value)).lower() not in _MISSING
    }
    _join_date_parts(given)
    columns = {_heading(name).name: name for name in reversed(given)}
    record = Record({}, {}, given, {})
    for field, names in NAMES.items():
        if name := next((name for name in names if name in columns and columns[name] in given), None):
            record.keys[field] = key = columns[name]
            record.known[field], record.zones[field] = given.pop(key), _heading(key).zone
            clock = columns.get(name.replace("date", "time"), columns.get("time"))
            is_day = field == "published" and "date" in name and ":" not in record.known[field]
            if is_day and clock in given and (name == "date" or ":" in given[clock][:3]):
                record.known[field] += " " + given.pop(clock)
                record.zones[field] = _heading(clock).zone or record.zones[field]
            elif name == "datepublish":
                # news-please writes midnight where a page gave only the day.
                record.known[field] = _MIDNIGHT.sub("", record.known[field])
    if zone := record.known.get("zone"):
        given[record.keys["zone"]] = zone
        record.zones.update({field: record.zones.get(field) or _zone(zone) for field in _TIMES})
    if isinstance(authors := fields.get(record.keys.get("author", "")), list):
        record.known["author"] = ", ".join(filter(None, map(field_text, authors)))
    return record


@lru_cache(maxsize=1024)
def _heading(name: str) -> _Heading:
    for cut in _WORD_START.finditer(name[:_LONGEST_NAME]):
        stem, note = plain_name(name[: cut.start()]), name[cut.start() :].strip(" )]")
        if stem in _TIME_NAMES:
            if _LAYOUT.fullmatch(note):
                return _Heading(stem, day_first={"d": True, "m": False}.get(note[0].lower()))
            if note.lower() in ("local", "local time"):
                return _Heading(stem)
            if zone := _zone(note):
                return _Heading(stem, zone)
    return _Heading(plain_name(name))


@lru_cache(maxsize=1024)
def _zone(written: str) -> Zone | None:
    if (stamp := read_stamp(f"12:00:00 {written.upper().removeprefix('IN ')}")) and stamp.zone:
        return stamp.zone
    try:
        return user_zone(written) if "/" in written and len(written) <= _LONGEST_NAME else None
    except HithertoError:
        return None


def _looks_like_date(name: str, value: str) -> bool:
    if len(value) > _LONGEST_NAME or not any(map(str.isdigit, value)):
        return False
    if _DATE_WORD.search(name) or _heading(name).name in _TIME_NAMES:
        return True
    try:
        return bool(_DATE_SHAPE.search(value) and read_value(value, "", name, True))
    except HithertoError:
        return False


def _with_tweet_fields(fields: Mapping[str, object]) -> Mapping[str, object]:
    """A tweet's "source" is the app that sent it, its outlet is its account, and its "text" may be cut."""
    source = next((name for name in fields if name.lower() == "source"), "")
    if _TWEET_NAMES.isdisjoint(map(plain_name, fields)) and not _APP.search(field_text(fields.get(source))):
        return fields
    named = {plain_name(name): value for name, value in fields.items()}
    account = next(filter(None, (field_text(named.get(name)) for name in _ACCOUNT_NAMES)), "")
    longer = fields.get("extended_tweet")
    whole = (longer if isinstance(longer, Mapping) else fields).get("full_text")
    kept = {name: value for name, value in fields.items() if name != source}
    return {**kept, "app": fields.get(source), "account": account} | ({"text": whole} if whole else {})


def _join_date_parts(given: dict[str, str]) -> None:
    """Columns for the year, month and day become one for the date, unless there is one already."""
    columns = {_heading(name).name: name for name in given}
    keys = [columns.get(part, "") for part in ("year", "month", "day")]
    if not all(keys) or columns.keys() & set(NAMES["published"]) - {"time"}:
        return
    year, month, day = (given.pop(key).removesuffix(".0") for key in keys)
    if len(year) == 2:
        year = ("19" if year > "68" else "20") + year
    given["date"] = f"{year}-{month:0>2}-{day:0>2}" if month.isdigit() else f"{day} {month} {year}"
    if "hour" in columns and "minute" in columns:
        hour, minute = (given.pop(columns[part]).removesuffix(".0") for part in ("hour", "minute"))
        given["date"] += f" {hour:0>2}:{minute:0>2}"
