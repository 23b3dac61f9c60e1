"""Exports from Nexis and Factiva, split into their articles. Words alone tell the layout."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.formats.collection import one_of_many
from hitherto.readers.formats.databases import factiva, nexis, nexis_uni
from hitherto.readers.formats.databases.article import Piece, parsed_from
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw

NAME = "text"


def recognises(raw: Raw) -> bool:
    return bool(pieces_of(raw.text[: limits.MOST_CHARACTERS]))


def read(raw: Raw) -> Iterator[ParsedReport | HithertoError]:
    return reports(pieces_of(raw.text), raw, NAME, raw.decoded.encoding)


def pieces_of(text: str) -> list[Piece]:
    """One for each article, or none if the text is no export."""
    text = text.replace("\xa0", " ")
    return nexis.pieces(text) or nexis_uni.pieces(text) or factiva.pieces(text)


def reports(
    pieces: list[Piece], raw: Raw, kind: str, encoding: str = ""
) -> Iterator[ParsedReport | HithertoError]:
    for number, piece in enumerate(pieces, 1):
        place = f"{raw.place}, article {number}"
        found = one_of_many(partial(parsed_from, piece), place, piece.text.encode, encoding)
        name = f"{piece.database} export ({kind})"
        yield replace(found, format=name) if isinstance(found, ParsedReport) else found
