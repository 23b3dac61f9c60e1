"""What a zone picker offers for the words that are typed."""

from typing import Any

from hitherto.readers.stamps.places import SEASONS, zones_spelt_like
from hitherto.readers.stamps.zones import offset_zone, user_zone, zones_meant


def zone_choices(words: str) -> dict[str, Any]:
    """The `zone` if they mean only one, else `options` to choose from. Words like no zone are refused."""
    meant = zones_meant(words)
    if len(meant) == 1:
        return {"zone": meant[0]}
    if options := meant or zones_spelt_like(words):
        return {"options": {key: _described(key) for key in options}}
    zone = user_zone(words)
    return {"zone": zone and zone.key}


def _described(key: str) -> str:
    """Such as "Europe/Paris (UTC+1, in summer UTC+2)"."""
    zone = user_zone(key)
    offsets = sorted({zone.offset(day) or 0 for day in SEASONS}) if zone else []
    return f"{key.replace('_', ' ')} ({', in summer '.join(str(offset_zone(e).name) for e in offsets)})"
