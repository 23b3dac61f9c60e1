"""An article as a news database sets it out, and its making into a report."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from hitherto.model.errors import HithertoError
from hitherto.readers.cues import table
from hitherto.readers.formats.broken_lines import rejoined
from hitherto.readers.formats.records import report, unescaped_title
from hitherto.readers.layout.wrapping import unwrap
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.stamps.stamp import Stamp
from hitherto.readers.stamps.values import read_value

DAY = re.compile(
    r"(?:[^\W\d]{3,12},? )?(?:[^\W\d]{3,12}\.? \d\d?,?|\d\d?\.? (?:de )?[^\W\d]{3,12}\.?(?: de)?) \d{4}\b"
)
"""In any language."""
PERIOD = re.compile(r"(?:[^\W\d]{3,12}\.?(?: ?[-/–] ?[^\W\d]{3,12}\.?)?,? )?(?:19|20)\d\d")
"""The date of a magazine's issue: a month, a season or a year."""
_BY = re.compile(r"^by:? ", re.IGNORECASE)


def cue(*names: str) -> str:
    return "(?:" + "|".join(each for name in names for each in table("databases")[name]) + ")"


COPYRIGHT = re.compile(cue("copyright"))


@dataclass
class Article:
    title: str = ""
    body: list[str] = field(default_factory=list)
    """Its lines, blank ones too."""
    outlet: str = ""
    author: str = ""
    dates: list[str] = field(default_factory=list)
    """Spellings of when it was published, the best first."""
    corrected: str = ""
    url: str = ""
    left_out: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    has_exporters_clock: bool = False


@dataclass(frozen=True, slots=True)
class Piece:
    """The part of an export that holds one article."""

    database: str
    text: str
    parse: Callable[[list[str]], Article | None]
    is_whole: bool = True


def squeezed(line: str) -> str:
    return " ".join(line.split())


def date_among(lines: list[str], numbers: Sequence[int]) -> int | None:
    """The first of these lines that names a day or, if none does, a longer period."""
    return next((n for is_date in (DAY.match, PERIOD.fullmatch) for n in numbers if is_date(lines[n])), None)


def parsed_from(piece: Piece, place: str) -> ParsedReport:
    article = piece.parse(piece.text.split("\n"))
    if article is None:
        cause = f"its headline, outlet and date are not set out as in a {piece.database} export"
        raise HithertoError(place, cause, "Export the full articles again, as Word, RTF or text.")
    body = "\n".join(map(squeezed, article.body))
    parsed = report(unescaped_title(article.title), rejoined(unwrap(body)), place)
    published = _stamp(article.dates, place)
    if published and published.clock and not published.zone:
        published = replace(published, exporters_clock=article.has_exporters_clock)
    doubts = [] if piece.is_whole else ["the export ends in this article, so it may be cut short"]
    if not published:
        period = next(filter(PERIOD.fullmatch, article.dates), None)
        doubts.append(
            f'it is undated, since "{period}" names no day' if period else "its date could not be read"
        )
    return replace(
        parsed,
        outlet=article.outlet or None,
        author=_BY.sub("", article.author) or None,
        url=article.url or None,
        published=published,
        modified=_stamp([article.corrected], place) or parsed.modified,
        left_out=(f"{piece.database}'s index terms and notices", *article.left_out),
        doubts=(*parsed.doubts, *article.doubts, *doubts),
    )


def _stamp(dates: list[str], place: str) -> Stamp | None:
    # An edition's name may follow the day.
    for written in [*dates, *(day[0] for day in map(DAY.match, dates) if day)]:
        with suppress(HithertoError):
            return read_value(written, place, "published", None)
    return None
