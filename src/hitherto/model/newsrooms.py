"""Tell when two names are one newsroom's, and which of them are news agencies."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from hitherto.model.bodies import body_key

_SITE = re.compile(
    r"(?:(?:www\d?|feeds?|rss|m|amp|edition|uk|us)\.)*(\S+?)(?:\.(?:com?|org|net))?\.[a-z]{2,7}"
)
_SECTION = re.compile(r" (?:\([^()]*\)|[-–—|] .*)$")
_ANY_OUTLETS = re.compile(r"^the|(?:news|online|opinion)+$|\W")


@dataclass(frozen=True, slots=True)
class Agency:
    name: str
    short: str
    names: tuple[str, ...]
    """All that can only mean the agency."""
    marks: tuple[str, ...]
    """Those that mean it only in a dateline or a credit line."""


@cache
def agencies() -> tuple[Agency, ...]:
    listed = tomllib.loads(files(__package__).joinpath("agencies.toml").read_text("utf-8"))
    return tuple(
        Agency(name, each.get("short", name), (name, *each.get("names", ())), tuple(each.get("marks", ())))
        for name, each in listed.items()
    )


@lru_cache(maxsize=4096)
def newsroom_key(name: str) -> str:
    """The same for "The Tolm Post", "Tolm Post - Opinion" and "tolmpost.com", and for an agency's names."""
    agency = agency_called(name)
    return _bare(agency.name if agency else name)


def agency_called(name: str) -> Agency | None:
    return _agencies_by_name().get(_bare(name))


@cache
def _agencies_by_name() -> dict[str, Agency]:
    return {_bare(name): each for each in agencies() for name in each.names}


def _bare(name: str) -> str:
    name = _SECTION.sub("", " ".join(name.split()))
    site = _SITE.fullmatch(name.casefold())
    whole = "".join(body_key(site[1] if site else name).split())
    return _ANY_OUTLETS.sub("", whole) or whole or name
