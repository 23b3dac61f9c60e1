"""A kept piece for the desk, with the source words of whatever has overtaken it."""

from typing import Any

from hitherto.model.pieces import Piece
from hitherto.model.record import Record
from hitherto.views.desk.cards import evidence
from hitherto.views.wording.lines import Lines
from hitherto.views.wording.pieces import how_it_stands, when_kept


def card(piece: Piece, record: Record) -> dict[str, Any]:
    lines = Lines(record)
    overtaken = [
        each.to_dict() | {"excerpt": each.statement and evidence(record, lines.of(each.statement), "Now", 0)}
        for each in piece.overtaken
    ]
    return piece.to_dict() | {
        "summary": f"{how_it_stands(piece)} · {when_kept(piece)}",
        "overtaken": overtaken,
    }
