"""Time zones, as stamps and users name them."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo, available_timezones

from hitherto.model.arguments import Argument
from hitherto.model.errors import HithertoError
from hitherto.readers.cues import table
from hitherto.readers.stamps import places

_ZONES = table("zones")
_OFFSETS: dict[str, int] = _ZONES["fixed"] | _ZONES["summer"]
_WORDS = {word.upper(): name for word, name in _ZONES["words"].items()}
_REGION_NAMES = {region: name for name, region in _ZONES["regions"].items()}

ABBREVIATION = "|".join([*_OFFSETS, *_ZONES["regions"], *_ZONES["ambiguous"]])
WORD = "|".join(sorted(_WORDS, key=len, reverse=True)).replace(" ", r"\s")

_OFFSET = re.compile(r"(?:UTC?|GMT)?([+-])(\d\d?)(?::?([0-5]\d))?")
_FARTHEST = {"+": 14 * 60, "-": 12 * 60}

WINTER, SUMMER = datetime(2001, 1, 15), datetime(2001, 7, 15)
"""Stand-ins for an unknown date, which serve only to put stamps of different zones in order."""


@dataclass(frozen=True, slots=True)
class Zone:
    """A fixed offset, a region's clock, or only a name if the zone cannot be told."""

    name: str | None = None
    minutes: int | None = None
    """A fixed offset, east of UTC."""
    region: ZoneInfo | None = None

    @property
    def known(self) -> bool:
        return self.minutes is not None or self.region is not None

    @property
    def key(self) -> str | None:
        """The words that `user_zone` turns back into a user's zone."""
        return self.region.key if self.region else self.name

    @property
    def summer_time(self) -> bool:
        return self.name in _ZONES["summer"]

    def offset(self, local: datetime) -> int | None:
        """Minutes east of UTC."""
        if self.region is None:
            return self.minutes
        return (self.region.utcoffset(local) or timedelta()) // timedelta(minutes=1)

    def label(self, local: datetime | None) -> str | None:
        if self.name or self.region is None:
            return self.name
        return self.region.tzname(local) if local else _REGION_NAMES.get(self.region.key)

    def preferring(self, user: "Zone | None") -> "Zone":
        """The user's zone decides a name that several countries use: CST is also China's."""
        if user and user.minutes is not None and self.name and self.region is None:
            is_one_of_its = user.minutes in places.offsets_abbreviated(self.name)
            return Zone(self.name, user.minutes) if is_one_of_its else self
        for season in (WINTER, SUMMER):
            if user and user.region and self.name and user.region.tzname(season) == self.name:
                return self if self.minutes == user.offset(season) else Zone(self.name, user.offset(season))
        return self


def named_zone(written: str) -> Zone:
    name = " ".join(written.upper().split())
    name = _WORDS.get(name, name)
    if region := _ZONES["regions"].get(name):
        return Zone(name, region=ZoneInfo(region))
    return Zone(name, _OFFSETS.get(name))


def offset_zone(minutes: int) -> Zone:
    hours, rest = divmod(abs(minutes), 60)
    shift = f"{'-' if minutes < 0 else '+'}{hours}" + (f":{rest:02}" if rest else "")
    return Zone(f"UTC{shift}" if minutes else "UTC", minutes)


def user_zone(name: str | None) -> Zone | None:
    """By its IANA name, or by any words that can mean only one zone."""
    if name is None:
        return None
    if zone := _exact_zone(name):
        return zone
    meant = zones_meant(name)
    if len(meant) == 1:
        return _exact_zone(meant[0])
    place = f"{Argument.TZ} {name}"
    if meant:
        raise HithertoError(place, "this may be one of several zones", f"Give one of: {', '.join(meant)}.")
    example = next(iter(places.zones_spelt_like(name)), "America/New_York")
    remedy = f"Give a country, a large city, an offset such as UTC+2, or an IANA name such as {example}."
    raise HithertoError(place, "unknown time zone", remedy)


def zones_meant(words: str) -> list[str]:
    """The keys of the zones that "India", "Pacific time", "IST" or "UTC+2" may mean, the likeliest first."""
    plain = places.plain(words).upper()
    # "Eastern Standard Time" keeps the word that "India Standard Time" loses.
    name = _WORDS.get(" ".join(words.upper().split()).removesuffix(" TIME")) or _WORDS.get(plain, plain)
    if region := _ZONES["regions"].get(name):
        return [region]
    if name in _OFFSETS or name in _ZONES["ambiguous"]:
        regions = places.zones_abbreviated(name) if name not in ("UTC", "UT", "GMT") else []
        return regions or [str(offset_zone(_OFFSETS[name]).key)]
    exact = _exact_zone(words)
    return [str(exact.key)] if exact else places.zones_of_place(words) or places.zones_abbreviated(name)


def _exact_zone(words: str) -> Zone | None:
    """An offset, or an IANA name in any case."""
    written = re.sub("[\u2212\u2013]", "-", "".join(words.upper().split())).strip("()")
    if found := _OFFSET.fullmatch(written):
        sign, minutes = found[1], int(found[2]) * 60 + int(found[3] or 0)
        return offset_zone(minutes if sign == "+" else -minutes) if minutes <= _FARTHEST[sign] else None
    try:
        return Zone(None, region=ZoneInfo(words))
    except (KeyError, ValueError, OSError):
        known = {zone.lower(): zone for zone in available_timezones()}
    key = known.get("_".join(words.lower().split()))
    return Zone(None, region=ZoneInfo(key)) if key else None
