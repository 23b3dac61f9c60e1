"""A file of many reports, in which one bad record does not cost the others."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.formats.columns import UNUSED_DATE
from hitherto.readers.formats.unread import UNREAD_TEXT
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


def warning_once(found: Iterable[ParsedReport | HithertoError]) -> Iterator[ParsedReport | HithertoError]:
    """A column that is not used is named at its first row, and not at every one."""
    said: set[str] = set()
    for each in found:
        if isinstance(each, ParsedReport) and each.doubts:
            doubts = tuple(doubt for doubt in each.doubts if doubt not in said)
            said.update(doubt for doubt in doubts if UNUSED_DATE in doubt or UNREAD_TEXT in doubt)
            yield replace(each, doubts=doubts)
        else:
            yield each


def no_reports(place: str) -> HithertoError:
    return HithertoError(place, "it holds no reports", "Give a file with at least one.")
