"""A kept piece in words: how it stands, and what has overtaken a sentence of it."""

from collections.abc import Sequence
from typing import NamedTuple

from hitherto.model.pieces import Cause, Overtaken, Piece
from hitherto.query.alerts.alert import Kind
from hitherto.query.pieces.lapses import Lapse
from hitherto.views.wording.alerts import Row, WordedAlert, quotable
from hitherto.views.wording.lines import Lines
from hitherto.views.wording.phrases import counted, fold

OVERTAKEN = " [overtaken: "
"""Opens the mark on an editor's own words."""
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


class OwnLapse(NamedTuple):
    """A sentence of an editor's heading or note that no longer holds."""

    sentence: str
    why: str
    step: int
    """Of the update from which that was known."""
    evidence: str = ""


def own_lapse(found: Overtaken, step: int) -> OwnLapse:
    return OwnLapse(found.sentence, found.message, step, found.words and f"{found.words} · {found.credit}")


def stale_when_typed(sentence: str, step: int) -> OwnLapse:
    return OwnLapse(fold(sentence), _MESSAGES[Cause.REPLACED], step)


def own_words_overtaken(kind: str, lapses: Sequence[OwnLapse]) -> list[str]:
    return [f"Your {kind} “{e.sentence}” — {e.why}" + f": {e.evidence}" * bool(e.evidence) for e in lapses]


def with_lapses_marked(text: str, lapses: Sequence[OwnLapse]) -> str:
    """Each mark follows its sentence."""
    for sentence in dict.fromkeys(each.sentence for each in lapses):
        reasons = dict.fromkeys(each.why for each in lapses if each.sentence == sentence)
        before, found, after = fold(text).partition(sentence)
        text = f"{before}{found}{OVERTAKEN}{'; '.join(reasons)}]{after}"
    return text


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
