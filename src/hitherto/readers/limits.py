"""How much one document may hold. Below these, time and memory grow in line with size."""

from hitherto.model.errors import HithertoError

MOST_BYTES = 50_000_000
MOST_CHARACTERS = 5_000_000
DEEPEST = 1000
MOST_RTF_CODES = 1_000_000


def too_big(place: str) -> HithertoError:
    cause = f"it is over the limit of {MOST_BYTES // 1_000_000} MB for one document"
    return HithertoError(place, cause, "Split it, or give many reports as JSON Lines, CSV or WARC.")


def too_long(place: str) -> HithertoError:
    cause = f"it is over the limit of {MOST_CHARACTERS // 1_000_000} MB of text for one document"
    return HithertoError(place, cause, "Split it into separate reports.")


def too_deep(place: str) -> HithertoError:
    cause = f"it is nested deeper than the limit of {DEEPEST:,} levels"
    return HithertoError(place, cause, "Save the report as plain text.")
