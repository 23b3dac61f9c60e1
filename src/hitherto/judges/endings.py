"""The judge of which passing states have ended: at large, then arrested; closed, then open again."""

from collections.abc import Sequence

from hitherto.model.ledger import Said
from hitherto.model.meaning import Meaning
from hitherto.model.questions import WhatEnded
from hitherto.model.rulings import Ruling, judged

RELATED = 0.4


def judge_endings(question: WhatEnded, meaning: Meaning) -> Ruling[Sequence[tuple[Said, Said]]]:
    """Cue words pair a state with its end, which has the same subject or a like meaning."""
    ledger, pairs, ended = question.ledger, [], []
    for state, context in ((ledger.said[each], context) for each, context in ledger.passing_states.items()):
        own = [
            each for each in question.endings if set(each.clause.endings) & set(state.clause.passing_states)
        ]
        if own and ledger.is_later(ledger.step, state.step):
            scores = meaning.similarity(context, [ledger.words(each) for each in own])
            pairs.append((max(scores), state, own[scores.index(max(scores))]))
    for likeness, state, ending in pairs:
        ours, theirs = (ledger.content(each).clause.subject for each in (ending, state))
        if (ours and set(ours) == set(theirs)) or likeness >= RELATED:
            ended.append((state, ending))
    return judged(ended, "state-ended")
