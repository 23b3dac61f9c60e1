"""The judges of what leads the brief, of its latest turn, and of its other lines."""

from collections.abc import Sequence

from hitherto.judges.brief.variety import Variety
from hitherto.model.ledger import Said
from hitherto.model.meaning import Meaning
from hitherto.model.questions import WhatIsLatest, WhatLeads, WhichLines
from hitherto.model.rulings import Ruling, judged

WARINESS_OF_A_TURN = 1.5
"""A second line that repeats the first does more harm than a repeat lower down."""


def judge_lead(question: WhatLeads) -> Ruling[Said | None]:
    return judged(next((each.said for _, each in question.candidates), None), "best-lead")


def judge_latest(question: WhatIsLatest, meaning: Meaning | None) -> Ruling[Said | None]:
    """The likeliest turn that is no older than the lead, and more than the lead again."""
    ledger, lead = question.ledger, question.lead
    turns = [
        (score, each)
        for score, each in question.candidates
        if score > 0 and ledger.step > 0 and not ledger.is_later(lead.step, each.first_printed)
    ]
    found = Variety(ledger, meaning)(turns, 1, [lead], wariness=WARINESS_OF_A_TURN)
    return judged(next(iter(found), None), "latest-turn")


def judge_lines(question: WhichLines, meaning: Meaning | None) -> Ruling[Sequence[Said]]:
    varied = Variety(question.ledger, meaning)
    return judged(varied(question.candidates, question.most, question.beside), "best-lines")
