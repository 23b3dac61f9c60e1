"""A file of many reports, in which one bad record does not cost the others."""

from collections.abc import Callable
from dataclasses import replace

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.parsed_report import ParsedReport


def one_of_many(
    read: Callable[[str], ParsedReport], place: str, original: Callable[[], bytes], encoding: str
) -> ParsedReport | HithertoError:
    try:
        own_bytes = original()  # First, because reading may prune the record.
        return replace(read(place), place=place, original=own_bytes, encoding=encoding)
    except HithertoError as error:
        return error
    except RecursionError:
        return limits.too_deep(place)


def no_reports(place: str) -> HithertoError:
    return HithertoError(place, "it holds no reports", "Give a file with at least one.")
