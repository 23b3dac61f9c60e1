"""The IANA zones that a place or an abbreviation may mean, from the tables of `tzdata` and `us`."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from difflib import get_close_matches
from functools import cache, lru_cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from hitherto.readers.cues import table

_ZONES = table("zones")
SEASONS = (datetime(2025, 1, 15), datetime(2025, 7, 15))
"""A zone's abbreviations and offsets are taken from these days."""
_SAMPLED_DAYS = [datetime(2011, 1, 1) + timedelta(weeks=week) for week in range(20 * 52)]
"""Two zones whose clocks agree on all of these are offered as one."""


def plain(words: str) -> str:
    """Without case, accents, punctuation, or words such as "the" and "time"."""
    letters = unicodedata.normalize("NFKD", words.casefold().replace("&", " and "))
    spaced = " ".join(re.findall(r"[^\W_]+", re.sub(r"[.'’\u0300-\u036f]", "", letters)))
    return re.sub(r"^the |( (standard|daylight|summer|local))? time( ?zone)?$", "", spaced)


def zones_of_place(words: str) -> list[str]:
    """One for each clock that is kept there."""
    return _one_for_each_clock(_places().get(plain(words), ()))


@lru_cache(maxsize=256)
def zones_abbreviated(name: str) -> list[str]:
    """One for each clock that goes by this name, the most widely kept first."""
    sharing = Counter(_seasons(row[2]) for row in _rows("zone.tab"))
    found = [row[2] for row in _rows("zonenow.tab") if name in dict(_seasons(row[2]))]
    found.sort(
        key=lambda zone: (
            zone not in _ZONES["regions"].values(),
            -sharing[_seasons(zone)],
            len(set(_seasons(zone))),
        )
    )
    first_of_its_kind = {_seasons(zone): zone for zone in reversed(found)}
    return [zone for zone in found if zone in first_of_its_kind.values()] + zones_of_place(name)


def offsets_abbreviated(name: str) -> set[int]:
    """In minutes east of UTC, all that this name stands for somewhere."""
    zones = zones_abbreviated(name)
    offsets = (dict(_seasons(zone)).get(name, _seasons(zone)[0][1]) for zone in zones)
    return {each // timedelta(minutes=1) for each in offsets if each is not None}


def zones_spelt_like(words: str) -> list[str]:
    """For a misspelling, and for "Austin, Texas" or "Asia/Beijing", of which only a part is known."""
    parts = [each for each in map(plain, re.split(r"[/,]", words)) if each in _places()]
    names = parts or get_close_matches(plain(words), _places(), cutoff=0.8)
    return _one_for_each_clock(zone for name in names for zone in _places()[name])


def _seasons(zone: str) -> tuple[tuple[str | None, timedelta | None], ...]:
    return tuple((ZoneInfo(zone).tzname(day), ZoneInfo(zone).utcoffset(day)) for day in SEASONS)


def _one_for_each_clock(zones: Iterable[str]) -> list[str]:
    clocks: dict[tuple[timedelta | None, ...], str] = {}
    for zone in zones:
        clocks.setdefault(tuple(map(ZoneInfo(zone).utcoffset, _SAMPLED_DAYS)), zone)
    return list(clocks.values())


@cache
def _rows(name: str) -> list[list[str]]:
    lines = files("tzdata.zoneinfo").joinpath(name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


@cache
def _places() -> dict[str, list[str]]:
    found = defaultdict(list)
    for name, zone in (*_countries(), *_states(), *_cities_and_provinces()):
        found[plain(name)].append(zone)
    return dict(found)


def _countries() -> Iterator[tuple[str, str]]:
    """A country means its main zone alone, if the tables name one."""
    zones, main = defaultdict(list), {}
    well_known = {*_ZONES["regions"].values(), *_ZONES["places"]}
    principal = {row[2] for row in _rows("zonenow.tab")}
    rows = sorted(_rows("zone.tab"), key=lambda row: (row[2] not in well_known, row[2] not in principal))
    for code, _, zone, *remark in rows:
        zones[code].append(zone)
        if re.match(r"most of |.*\(mainland\)|Beijing", "".join(remark)):
            main[code] = [zone]
    for code, written in _rows("iso3166.tab"):
        for name in (*_forms_of(written), *_ZONES["countries"].get(code, ())):
            yield from ((name, zone) for zone in main.get(code, zones[code]))


def _forms_of(country: str) -> list[str]:
    """The tables write "Korea (South)" for South Korea, and "Myanmar (Burma)" for either name."""
    if not (found := re.fullmatch(r"(.+) \((.+)\)", country)):
        return [country]
    name, addition = found.groups()
    is_a_name = not re.search(r"^(North|South|US)$|(ern|an|ch|\.)$", addition) and " " not in name
    return [name, country, f"{addition} {name}", *[addition] * is_a_name]


def _states() -> Iterator[tuple[str, str]]:
    import us  # Slow to import, and most runs are given no place.

    for state in us.STATES_AND_TERRITORIES:
        yield from ((state.name, zone) for zone in (state.capital_tz, *state.time_zones) if zone)


def _cities_and_provinces() -> Iterator[tuple[str, str]]:
    for _, _, zone, *remark in _rows("zone.tab"):
        yield zone.rpartition("/")[2], zone
        for name in re.split(r"[;,] | - ", re.sub(r" \(.*?\)", "", "".join(remark))):
            if re.match(r"[A-Z][a-z]{2}", name):
                yield name, zone
    for zone in sorted(available_timezones()):  # Former names too, such as Asia/Calcutta.
        if re.match(r"(Africa|America|Asia|Australia|Canada|Europe)/(?!(North|South|West)$)", zone):
            yield zone.rpartition("/")[2], zone
    for zone, names in _ZONES["places"].items():
        yield from ((name, zone) for name in names)
