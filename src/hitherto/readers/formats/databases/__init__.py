"""Exports from news databases, split into their articles or refused. Words alone tell the layout."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.formats.collection import one_of_many
from hitherto.readers.formats.databases import factiva, nexis, nexis_uni, proquest, unsplit
from hitherto.readers.formats.databases.article import Piece, parsed_from
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw

NAME = "text"


def recognises(raw: Raw) -> bool:
    text = raw.text[: limits.MOST_CHARACTERS]
    return bool(pieces_of(text) or unsplit.refusal(text, raw.place))


def read(raw: Raw) -> Iterator[ParsedReport | HithertoError]:
    return reports(split(raw.text, raw.place), raw, NAME, raw.decoded.encoding)


def split(text: str, place: str) -> list[Piece]:
    """As `pieces_of`, but an export that cannot be split is refused."""
    pieces = pieces_of(text)
    if not pieces and (refusal := unsplit.refusal(text, place)):
        raise refusal
    return pieces


def pieces_of(text: str) -> list[Piece]:
    """One for each article, or none if the text is no export."""
    text = text.replace("\xa0", " ")
    return proquest.pieces(text) or nexis.pieces(text) or nexis_uni.pieces(text) or factiva.pieces(text)


def reports(
    pieces: list[Piece], raw: Raw, kind: str, encoding: str = ""
) -> Iterator[ParsedReport | HithertoError]:
    for number, piece in enumerate(pieces, 1):
        place = f"{raw.place}, article {number}"
        found = one_of_many(partial(parsed_from, piece), place, piece.text.encode, encoding)
        name = f"{piece.database} export ({kind})"
        yield replace(found, format=name) if isinstance(found, ParsedReport) else found
