"""Factiva's clocks are in the exporter's own zone, which only a release time gives away."""

import re
from contextlib import suppress
from datetime import datetime

from hitherto.model.errors import HithertoError
from hitherto.readers.stamps.values import read_value

RELEASED = re.compile(r"^[ \t]*+Released: (\d{4}-\d\d?-\d\d?T\d\d:\d\d):[\d.]+Z[ \t]*$", re.MULTILINE)
_STEP, _FURTHEST = 15, 14 * 60
"""In minutes: what every zone is a multiple of, and how far one can be from UTC."""


def zone_shown(text: str, written: str) -> str:
    """The zone in which an article's release time is its day and clock as written, or nothing."""
    if released := RELEASED.search(text):
        with suppress(HithertoError, ValueError):
            stamp = read_value(written, "", "published", None)
            if stamp and stamp.day and stamp.clock:
                lead = datetime.combine(stamp.day, stamp.clock) - datetime.strptime(
                    released[1], "%Y-%m-%dT%H:%M"
                )
                minutes = round(lead.total_seconds() / 60)
                if minutes % _STEP == 0 and abs(minutes) <= _FURTHEST:
                    return f"UTC{'-' if minutes < 0 else '+'}{abs(minutes) // 60:02}:{abs(minutes) % 60:02}"
    return ""
