"""The judge of what each sentence is worth as a line of the brief, as its lead, or as its latest turn."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from hitherto.judges.brief.contenders import contenders
from hitherto.judges.brief.variety import Variety
from hitherto.model.ledger import MAIN_EVENT, Ledger
from hitherto.model.lines import Appraisal, Contender, Scored
from hitherto.model.meaning import Embedding
from hitherto.model.questions import WhatIsItWorth
from hitherto.model.rulings import Ruling, judged
from hitherto.model.tellings import holds
from hitherto.model.terms import CASUALTIES, Certainty

if TYPE_CHECKING:
    from hitherto.judges.brief.net import Worth

KEPT_BEST, KEPT_LATEST = 160, 80
"""Only so many sentences stay in the running, so that an update costs the same however long the story."""
OFFERED_LINES, OFFERED_OPENINGS, KEPT_OF_AN_UPDATE = 50, 12, 20
STAND_INS = 16


class WorthJudge:
    def __init__(self, meaning: Embedding | None) -> None:
        self._meaning = meaning

    def __call__(self, question: WhatIsItWorth) -> Ruling[Appraisal] | None:
        from hitherto.judges.brief import net, story_features  # A stored story is shown without NumPy.

        ledger, found = question.ledger, list(contenders(question.ledger, question.of_update))
        running = [*ledger.shortlist, *(each for each, _ in found)]
        if not running:
            return None
        nets, old = net.shipped(is_careful=self._meaning is not None), len(ledger.shortlist)
        texts = [ledger.words(ledger.said[each.said.whole]) for each in running] if self._meaning else []
        vectors = self._meaning.vectors(texts) if self._meaning else None
        if found:
            digests = nets.digests([facts for _, facts in found], None if vectors is None else vectors[old:])
            running[old:] = [replace(a, digest=b) for a, b in zip(running[old:], digests, strict=True)]
        worth = nets.worth([each.digest for each in running], story_features.Field(ledger, running, vectors))
        return judged(appraised(ledger, running, old, worth), "worth")


def appraised(ledger: Ledger, running: list[Contender], old: int, worth: "Worth") -> Appraisal:
    """The first `old` of those in the running are from before the latest update."""
    of_update = _best(worth.as_a_line[old:], running[old:], KEPT_OF_AN_UPDATE)
    older = sorted(range(len(running) - KEPT_LATEST), key=lambda at: -worth.as_a_witness[at])
    gone = set(older[KEPT_BEST:])
    leads = _best(worth.as_the_lead, running, OFFERED_OPENINGS, ledger)
    return Appraisal(
        _best(worth.as_a_line, running, OFFERED_LINES, ledger),
        leads,
        _best(worth.as_the_latest, running, OFFERED_OPENINGS, ledger),
        of_update,
        _key_statements(ledger, of_update),
        [each for at, each in enumerate(running) if at not in gone],
        _stand_ins(leads, zip(worth.as_the_lead, running, strict=True)),
    )


def _stand_ins(leads: list[Scored], scored: Iterable[Scored]) -> tuple[str, ...]:
    accusing = (each for each in scored if each[1].said.charges and each[1].is_fit)
    ranked = sorted([*leads, *accusing], key=lambda each: -each[0])
    return tuple(dict.fromkeys(each.said.statement.id for _, each in ranked))[:STAND_INS]


def _best(
    scores: Sequence[float], lines: Sequence[Contender], most: int, holding_in: Ledger | None = None
) -> list[Scored]:
    ranked: Iterable[Scored] = sorted(zip(scores, lines, strict=True), key=lambda each: -each[0])
    fit = (each for each in ranked if each[1].is_fit and (not holding_in or _holds(holding_in, each[1])))
    return list(islice(fit, most))


def _holds(ledger: Ledger, line: Contender) -> bool:
    """Not if its sentence is about another event, or gives the toll of one."""
    said, sentence = ledger.said[line.said.statement.id], ledger.said[line.said.whole]
    figures = (ledger.reported[each].figure for each in sentence.figures)
    has_another_toll = any(each.measure in CASUALTIES and each.event != MAIN_EVENT for each in figures)
    return holds(ledger, said) and not (said.is_elsewhere or sentence.is_elsewhere or has_another_toll)


def _key_statements(ledger: Ledger, scored: list[Scored]) -> tuple[str, ...]:
    """An update's two best lines, then its best that has a source and its best that is in doubt."""
    varied = Variety(ledger)
    chosen = varied(scored, 2)
    chosen += varied((each for each in scored if each[1].said.statement.sources), 1, chosen)
    doubtful = (each for each in scored if each[1].said.statement.certainty is not Certainty.ASSERTED)
    chosen += varied(doubtful, 1, chosen)
    return tuple(each.statement.id for each in sorted(chosen, key=lambda said: said.statement.start))
