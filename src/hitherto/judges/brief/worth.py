"""The judges of what each statement is worth as a line or as the lead."""

from dataclasses import replace
from heapq import nlargest
from operator import itemgetter
from typing import NamedTuple

from hitherto.judges.brief.centrality import (
    CENTRALITY_FEATURES,
    centrality,
    with_latest_top,
    with_paraphrases,
)
from hitherto.judges.brief.contenders import contenders, with_echoes
from hitherto.judges.brief.key_statements import key_statements
from hitherto.judges.brief.line_features import LINE_FEATURES, Standpoint
from hitherto.judges.fitted import Features, Fitted, fitted
from hitherto.model.ledger import Ledger
from hitherto.model.lines import Appraisal, Contender, Scored, Top
from hitherto.model.meaning import Meaning
from hitherto.model.questions import WhatIsItWorth
from hitherto.model.rulings import Ruling, judged
from hitherto.model.tellings import holds

RISK_COST, RISK_COST_OF_A_LEAD = 8, 1
"""What a line would lose if it were sure to mislead. A gap is better than a wrong line."""
CUT_COST = 1
SHORTLIST = 125
"""Only so many statements stay in the running, so that an update costs the same however long the story."""
KEPT_OF_AN_UPDATE, KEPT_LEADS = 20, 25


class WorthWeights(NamedTuple):
    line: Fitted
    lead: Fitted
    misleading: Fitted
    """Whether a line that the ledger has as standing is yet overtaken, refuted or about another event."""
    needless: Fitted
    """Whether an editor would cut it, as trivia, as opinion or as not standing alone."""


def weights_files(*, is_careful: bool) -> dict[str, tuple[str, ...]]:
    """Give the features of each of `WorthWeights`, by the name of its file."""
    reading, of_meaning = ("careful", tuple(CENTRALITY_FEATURES)) if is_careful else ("quick", ())
    own = dict.fromkeys(WorthWeights._fields, LINE_FEATURES)
    return {f"brief_{reading}_{name}": (*features, *of_meaning) for name, features in own.items()}


def shipped(*, is_careful: bool) -> WorthWeights:
    return WorthWeights(*(fitted(*each) for each in weights_files(is_careful=is_careful).items()))


class WorthJudge:
    def __init__(self, meaning: Meaning | None, weights: WorthWeights | None = None) -> None:
        self._meaning, self._weights = meaning, weights or shipped(is_careful=meaning is not None)

    def __call__(self, question: WhatIsItWorth) -> Ruling[Appraisal]:
        ledger, said, weights = question.ledger, list(question.of_update), self._weights
        tops = with_latest_top(ledger, said)
        running = with_echoes(ledger, ledger.shortlist, contenders(ledger, said))
        if self._meaning:
            running = with_paraphrases(ledger, running, len(ledger.shortlist), self._meaning)
        lines, leads = list[Scored](), list[Scored]()
        for features, line in zip(described(ledger, running, tops, self._meaning), running, strict=True):
            risk, cut = weights.misleading.chance(features), weights.needless.chance(features)
            each = replace(line, is_needless=cut >= weights.needless.threshold)
            lines.append((weights.line.score(features) - (RISK_COST * risk + CUT_COST * cut), each))
            leads.append((weights.lead.score(features) - RISK_COST_OF_A_LEAD * risk, each))
        of_update = _best([each for each in lines if each[1].said.step == ledger.step], KEPT_OF_AN_UPDATE)
        now = ((each, ledger.said[each.said.statement.id]) for _, each in lines)
        holding = {id(each) for each, said in now if holds(ledger, said) and not said.is_elsewhere}
        lines, leads = ([each for each in scored if id(each[1]) in holding] for scored in (lines, leads))
        appraisal = Appraisal(
            _best(lines, SHORTLIST), _best(leads, KEPT_LEADS), of_update, key_statements(of_update), tops
        )
        return judged(appraisal, "worth")


def described(
    ledger: Ledger, lines: list[Contender], tops: list[Top], meaning: Meaning | None
) -> list[Features]:
    found = list(map(Standpoint(ledger).features, lines))
    if meaning is None:
        return found
    sentences = [each.said for each in lines]
    return [{**a, **b} for a, b in zip(found, centrality(ledger, sentences, tops, meaning), strict=True)]


def _best(scored: list[Scored], most: int) -> list[Scored]:
    return nlargest(most, scored, key=itemgetter(0))
