"""Kept pieces and their overtaken sentences, as terminal text."""

from collections.abc import Sequence

from rich.text import Text

from hitherto.model.pieces import Overtaken, Piece
from hitherto.views.terminal.layout import QUIET, STRONG, WIDTH, with_credit, wrap
from hitherto.views.wording.phrases import fold
from hitherto.views.wording.pieces import how_it_stands, when_kept


def listed(pieces: Sequence[Piece], width: int = WIDTH) -> list[Text]:
    rows = [row for each in pieces for row in _heading(each, width)]
    return rows or wrap("No piece is kept. `hitherto pieces keep` keeps one.", width)


def state(piece: Piece, width: int = WIDTH) -> list[Text]:
    rows = _heading(piece, width) + overtaken_rows(piece.overtaken, width)
    if piece.conflicts:
        rows += [Text(), Text("IN CONFLICT WHEN IT WAS KEPT", STRONG)]
        rows += [row for each in piece.conflicts for row in wrap(fold(each), width, "  ")]
        rows += wrap("`hitherto check` says why.", width, "  ", QUIET)
    return rows


def overtaken_rows(found: Sequence[Overtaken], width: int = WIDTH) -> list[Text]:
    rows = [Text(), Text("OVERTAKEN", STRONG)] if found else []
    for each in found:
        rows += wrap(f"{each.piece}: {each.message}", width, "  ")
        rows += wrap(each.sentence, width, "    the piece ")
        if each.words:
            rows += with_credit(wrap(each.words, width, "    now       "), each.credit, width)
    return rows


def _heading(piece: Piece, width: int) -> list[Text]:
    name = with_credit(wrap(piece.name, width, style=STRONG), when_kept(piece), width)
    return name + wrap(how_it_stands(piece), width, "  ")
