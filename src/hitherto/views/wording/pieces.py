"""A kept piece in words: how it stands, and what has overtaken a sentence of it."""

from collections.abc import Sequence

from hitherto.model.pieces import Cause, Overtaken, Piece
from hitherto.query.alerts.alert import Kind
from hitherto.query.pieces.lapses import Lapse
from hitherto.views.wording.alerts import Row, WordedAlert, quotable
from hitherto.views.wording.lines import Lines
from hitherto.views.wording.phrases import counted, fold

_MESSAGES = {
    Cause.CLEARED: "the person is no longer accused",
    Cause.WITHDRAWN: "what it rests on has been withdrawn",
    Cause.GONE: "the report that it rests on has been withdrawn by the publisher, or removed from the story",
    Cause.FIGURE: "its figure has moved",
    Cause.REPLACED: "later news replaces it",
    Cause.EDITED: "the publisher has edited out the words that it rests on",
    Cause.CONFLICT: "a later report is in conflict with it",
    Cause.DISPUTED: "it is now disputed",
}


def overtaken(name: str, lapse: Lapse, lines: Lines) -> Overtaken:
    """All three must have passed the same gate."""
    sentence = lapse.sentence
    ours = (name, fold(sentence.words), sentence.start, sentence.end, lapse.cause, _MESSAGES[lapse.cause])
    if lapse.statement is None:
        return Overtaken(*ours)
    line = lines.sentence(lines.record.statements[lapse.statement], in_change=True)
    return Overtaken(*ours, line.words, line.credit, line.link, lapse.statement)


def own_words_overtaken(kind: str, lapses: Sequence[Overtaken], stale: Sequence[str]) -> list[str]:
    """Of an editor's heading or note. `stale` has its sentences that were out of date when first checked."""
    found = [(e.sentence, e.message + f": {e.words} · {e.credit}" * bool(e.words)) for e in lapses]
    found += [(fold(each), _MESSAGES[Cause.REPLACED]) for each in stale]
    return [f"Your {kind} “{words}” — {why}" for words, why in found]


def how_it_stands(piece: Piece) -> str:
    fallen = len({each.start for each in piece.overtaken})
    parts = [
        counted(piece.sentences, "sentence"),
        f"{piece.sourced} sourced",
        f"{fallen or 'none'} overtaken",
    ]
    parts += [f"{len(piece.conflicts)} in conflict when it was kept"] * bool(piece.conflicts)
    return ", ".join(parts)


def when_kept(piece: Piece) -> str:
    return f"kept {piece.kept[:10]} {piece.kept[11:16]} UTC"


def worded_overtaking(found: Overtaken, alert_id: str, time: str) -> WordedAlert:
    rows = [Row("the piece: ", quotable(found.sentence))]
    rows += [Row("now: ", quotable(found.words), found.credit)] * bool(found.words)
    title = f"Overtaken in “{found.piece}”: {found.message}"
    return WordedAlert(alert_id, time, Kind.PIECE, title, tuple(rows), found.link)
