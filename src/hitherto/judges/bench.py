"""The built-in judges as one seat of the panel: for each kind of question, the judge that answers it."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, TypeVar

from hitherto.judges import claims, unknowns
from hitherto.judges.accusations import AccusationJudge
from hitherto.judges.brief import choosing
from hitherto.judges.brief.headline import HeadlineJudge
from hitherto.judges.brief.highlights import judge_highlights
from hitherto.judges.brief.parts import PartJudge
from hitherto.judges.brief.worth import WorthJudge
from hitherto.judges.clashes.judging import ClashJudge
from hitherto.judges.copies import CopyJudge
from hitherto.judges.endings import EndingJudge
from hitherto.judges.events import EventJudge
from hitherto.judges.figures import key_figures
from hitherto.judges.figures.scope import ScopeJudge
from hitherto.judges.figures.series import SeriesJudge
from hitherto.judges.figures.tolls import ValueJudge
from hitherto.model import questions
from hitherto.model.ledger import Ledger
from hitherto.model.meaning import Embedding
from hitherto.model.panel import Reopened
from hitherto.model.questions import Question
from hitherto.model.rulings import Ruling

A = TypeVar("A")
Judges = Mapping[type[Question[Any]], Callable[[Any], Ruling[Any] | None]]


class Bench:
    """Without `meaning` it gives the quick reading. Training seats judges of its own `instead`."""

    def __init__(self, meaning: Embedding | None, instead: Judges | None = None) -> None:
        events, worth = EventJudge(), WorthJudge(meaning)
        self._judges: Judges = {
            questions.WhatIsCopied: CopyJudge(),
            questions.WhichClaim: claims.ClaimJudge(meaning),
            questions.WhichTelling: claims.judge_telling,
            questions.WhatWasWrong: claims.judge_error,
            questions.WhichUnknown: unknowns.judge_unknown,
            questions.WhatAnswers: unknowns.judge_answer,
            questions.WhichEvent: events,
            questions.WhoIsAccused: AccusationJudge(),
            questions.WhichScope: ScopeJudge(events),
            questions.WhichSeries: SeriesJudge(),
            questions.WhichValue: ValueJudge(),
            questions.WhatIsItWorth: worth,
            questions.WhichFigures: key_figures.shipped(),
            questions.WhatLeads: choosing.judge_lead,
            questions.WhatIsLatest: partial(choosing.judge_latest, meaning=meaning),
            questions.WhichLines: partial(choosing.judge_lines, meaning=meaning),
            questions.WhichHighlights: judge_highlights,
            questions.WhichPart: (parts := PartJudge()),
            questions.WhatComesNext: parts.next_line,
            questions.WhichHeadline: HeadlineJudge(),
            **(_of_meaning(meaning) if meaning else {}),
            **(instead or {}),
        }

    def rule(self, question: Question[A]) -> Ruling[A] | None:
        judge = self._judges.get(type(question))
        return judge(question) if judge else None

    def reopened(self, kind: type[Question[Any]], ledger: Ledger) -> Iterable[Reopened]:
        """A judge rules only on the update at hand."""
        return ()


def _of_meaning(meaning: Embedding) -> Judges:
    clashes = ClashJudge(meaning)
    return {
        questions.WhatEnded: EndingJudge(meaning),
        questions.WhatClashes: clashes,
        questions.WhichClash: clashes.retelling,
    }
