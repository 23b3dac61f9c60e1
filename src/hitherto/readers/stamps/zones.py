"""Time zones, as stamps and users name them."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from difflib import get_close_matches
from zoneinfo import ZoneInfo, available_timezones

from hitherto.model.arguments import Argument
from hitherto.model.errors import HithertoError
from hitherto.readers.cues import table

_ZONES = table("zones")
_OFFSETS: dict[str, int] = _ZONES["fixed"] | _ZONES["summer"]
_WORDS = {word.upper(): name for word, name in _ZONES["words"].items()}
_REGION_NAMES = {region: name for name, region in _ZONES["regions"].items()}

ABBREVIATION = "|".join([*_OFFSETS, *_ZONES["regions"], *_ZONES["ambiguous"]])
WORD = "|".join(sorted(_WORDS, key=len, reverse=True)).replace(" ", r"\s")

MOST_CHOICES = 12
_CONTINENTS = ("Africa/", "America/", "Asia/", "Atlantic/", "Australia/", "Europe/", "Indian/", "Pacific/")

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
    if name is None:
        return None
    try:
        return Zone(None, region=ZoneInfo(name))
    except (KeyError, ValueError, OSError):
        known = {zone.lower(): zone for zone in available_timezones()}
    wanted = re.sub(r"\s+", "_", name.strip().lower())
    if wanted in known:
        return Zone(None, region=ZoneInfo(known[wanted]))
    example = next(iter(zones_like(name)), "America/New_York")
    raise HithertoError(
        f"{Argument.TZ} {name}", "unknown time zone", f"Give an IANA name, such as {example}."
    )


def zones_like(words: str) -> list[str]:
    """The IANA names that "Pacific time", "PT" or "Lisbon" may mean, the likeliest first."""
    known = {zone.lower(): zone for zone in sorted(available_timezones()) if zone.startswith(_CONTINENTS)}
    plain = re.sub(r" time$", "", " ".join(words.lower().split()))
    named = named_zone(plain)
    names = {named.name, *(named.region.tzname(each) for each in (WINTER, SUMMER) if named.region)}
    same = [z for z in known.values() if names & {ZoneInfo(z).tzname(each) for each in (WINTER, SUMMER)}]
    wanted = plain.replace(" ", "_")
    found = [
        *sorted(same, key=lambda zone: (zone not in _REGION_NAMES, not zone.startswith("America"))),
        *(known[zone] for zone in known if zone.endswith(f"/{wanted}")),
    ]
    return (found or [known[zone] for zone in get_close_matches(wanted, known, cutoff=0.7)])[:MOST_CHOICES]
