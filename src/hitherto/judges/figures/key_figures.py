"""The judge of which few numbers the story is about. It may be about none."""

from collections import defaultdict
from dataclasses import dataclass
from math import log, log10
from statistics import fmean

from hitherto.judges.fitted import Features, FeatureTable, Fitted, fitted, measured
from hitherto.model.findings import Form, Sign
from hitherto.model.ledger import MAIN_EVENT, Ledger, Reported, SeriesState, toll_id
from hitherto.model.questions import KeyFigures, WhichFigures
from hitherto.model.rulings import Ruling, judged
from hitherto.model.terms import CASUALTIES, DURATIONS, LENGTHS, TOLLS, Certainty

MOST_FIGURES = 5
LEAST = 0.03
"""A figure that is less likely than this to be key is not listed, even as minor."""
RECENT_SERIES, RECENT_FIGURES = 100, 12
"""Besides the latest series, only those that were key a moment ago or were just given are looked at."""


@dataclass(frozen=True)
class KeyFigureJudge:
    """What falls below the threshold of its weights is minor."""

    figure: Fitted
    toll: Fitted
    """Whether the story is about its casualties, or only mentions some."""

    def __call__(self, question: WhichFigures) -> Ruling[KeyFigures]:
        return judged(self.choose(question.ledger, described(question.ledger)), "key-figures")

    def choose(self, ledger: Ledger, found: list[tuple[Reported, SeriesState, Features]]) -> KeyFigures:
        """The dead, those that an editor tracks, then the best of the rest, each value once."""
        scored = [
            (
                1 if each.is_key else (self.toll if each.measure in CASUALTIES else self.figure).chance(own),
                now,
                each,
            )
            for now, each, own in found
        ]
        tolls = {each.id: chance for chance, _, each in scored if each.id == toll_id(each.measure)}
        # Where a story is about one toll, its others belong beside it.
        is_of_casualties = any(tolls.get(toll_id(each), 0) >= self.toll.threshold for each in CASUALTIES)
        minor = [
            each
            for each, chance in tolls.items()
            if chance < self.toll.threshold and not is_of_casualties and each not in ledger.headlines.values()
        ]
        best: dict[object, str] = {each: each for each in tolls.keys() & {toll_id("dead")} - {*minor}}
        for chance, now, each in sorted(scored, key=lambda each: -each[0]):
            least = self.figure.threshold if each.id in tolls and each.id not in minor else LEAST
            if each.is_key or (chance >= least and each.measure not in CASUALTIES):
                best.setdefault(each.id if each.is_key else now.figure.value, each.id)
        chosen = tuple(dict.fromkeys(best.values()))[:MOST_FIGURES]
        doubtful = {each.id for chance, _, each in scored if chance < self.figure.threshold} - tolls.keys()
        return KeyFigures(chosen, (*minor, *(each for each in chosen if each in doubtful)))


def shipped() -> KeyFigureJudge:
    return KeyFigureJudge(fitted("key_figure", FIGURE_FEATURES), fitted("key_toll", TOLL_FEATURES))


def described(ledger: Ledger) -> list[tuple[Reported, SeriesState, Features]]:
    """Give the series that may be key, each after the figure that stands and with its features."""
    were_key = ledger.brief.now.figures if ledger.brief.values else ()
    tolls = [toll_id(each) for each in TOLLS if toll_id(each) in ledger.series]
    new = (e for said in ledger.sentences_by_step.get(ledger.step, ()) for e in ledger.said[said].figures)
    given = filter(None, (ledger.reported[each].figure.series for each in new))
    latest = dict.fromkeys([*were_key, *tolls, *list(ledger.series)[-RECENT_SERIES:], *given])
    top, tellings = max(ledger.lead_terms.values(), default=1), defaultdict[float, list[Reported]](list)
    found = [
        _Series(ledger, each, now, tellings, top)
        for each in map(ledger.series.__getitem__, latest)
        if each.event == MAIN_EVENT and each.is_key is not False and (now := ledger.current(each))
        if each.is_key or (now.figure.value is not None and (each.id in tolls or _is_a_quantity(now)))
    ]
    for figure in (figure for each in found for figure in each.given):
        tellings[figure.figure.value or 0].append(figure)
    return [
        (e.now, e.series, measured(TOLL_FEATURES if e.series.measure in CASUALTIES else FIGURE_FEATURES, e))
        for e in found
    ]


def _is_a_quantity(now: Reported) -> bool:
    return (
        now.figure.measure not in (*CASUALTIES, "number")
        and now.figure.certainty is not Certainty.UNCONFIRMED
    )


class _Series:
    """The facts of a series, by its latest figures."""

    def __init__(
        self,
        ledger: Ledger,
        series: SeriesState,
        now: Reported,
        tellings: dict[float, list[Reported]],
        top: int,
    ) -> None:
        """`tellings` has the story's figures by value. `top` updates have opened with the commonest word."""
        self.ledger, self.series, self.now, self.top = ledger, series, now, top
        self.value, self.sentence = (
            abs(now.figure.value or 0),
            ledger.said[ledger.said[now.figure.statement].whole],
        )
        self.given = [ledger.reported[each] for each in series.figures.values[-RECENT_FIGURES:]]
        is_distinctive = self.value >= 100
        self.same = (
            tellings[self.value]
            if is_distinctive
            else [e for e in self.given if e.figure.value == self.value]
        )
        self.is_small = self.value < 13 and self.value % 1 == 0 and not series.unit
        self.updates = min(len(ledger.updates), RECENT_FIGURES)

    def place(self, figure: Reported) -> int:
        return self.ledger.said[figure.figure.statement].clause.position

    def share_of_reports(self, first_sentences: int) -> float:
        """Of those that give it as a number in their first sentences."""
        stated = (each for each in self.given if Sign.IMPLIED not in each.count.signs)
        return 2 * len({each.step for each in stated if self.place(each) < first_sentences}) / self.updates


TOLL_FEATURES: FeatureTable[_Series] = {
    "reports open with it": lambda it: it.share_of_reports(1),
    "leads give it": lambda it: it.share_of_reports(3),
    "reports give it": lambda it: it.share_of_reports(1000),
    "no report gives it as a number": lambda it: not it.share_of_reports(1000),
    "it is one": lambda it: it.value == 1,
    "it is as large as a war's": lambda it: it.value > 10_000,
    "the story has other tolls": lambda it: (
        sum(toll_id(each) in it.ledger.series for each in CASUALTIES) / 1.5
    ),
    "it is surely the whole toll": lambda it: 2 * fmean(each.chance for each in it.given),
}
FIGURE_FEATURES: FeatureTable[_Series] = {
    "reports give it": lambda it: it.share_of_reports(1000) / 2,
    "several reports give this value": lambda it: log(len({each.step for each in it.same}) or 1),
    "this value is repeated": lambda it: log(len(it.same) or 1),
    "it is repeated": lambda it: log(len(it.given)),
    "it is low in its reports": lambda it: log(1 + min(map(it.place, it.given))) / 2,
    "this value is high in a report": lambda it: 1 / (1 + min(map(it.place, it.same), default=99) / 4),
    "it has moved": lambda it: len(it.series.path.values) > 1,
    "it is recent": lambda it: (it.given[-1].step + 1) / len(it.ledger.updates),
    "the latest report gives it": lambda it: it.given[-1].step == it.ledger.step,
    "its sentence has the leads' words": lambda it: (
        sum(sorted([it.ledger.lead_terms.get(each, 0) for each in it.sentence.clause.terms])[-4:])
        / it.top
        / 2
    ),
    "reports lead with what it counts": lambda it: it.ledger.lead_terms.get(it.series.measure, 0) / it.top,
    "the story has many such quantities": lambda it: (
        log(len(it.ledger.series_by_measure[it.series.measure])) / 2
    ),
    "it is large": lambda it: min(log10(1 + it.value), 7) / 3,
    "it is a handful": lambda it: it.is_small,
    "it is one or two": lambda it: it.is_small and it.value < 3,
    "it is not round": lambda it: len(f"{it.value:f}".replace(".", "").strip("0")) > 1,
    "it is of votes": lambda it: it.series.measure == "vote" or it.series.state == "of the vote",
    "it is money": lambda it: it.series.measure == "money",
    "it is a percentage": lambda it: it.series.measure == "percent",
    "it is a length of time": lambda it: it.series.measure in DURATIONS,
    "it is a distance": lambda it: it.series.measure in LENGTHS,
    "it is a magnitude": lambda it: it.series.measure == "magnitude" and not it.series.group,
    "it says what befell them": lambda it: it.series.state is not None,
    "it is a headline toll": lambda it: it.series.id == toll_id(it.series.measure),
    "its sentence has many numbers": lambda it: log(len(it.sentence.figures) or 1),
    "its sentence is of long ago": lambda it: "history" in it.sentence.clause.topics,
    "it is quoted": lambda it: Form.QUOTED in it.ledger.said[it.now.figure.statement].clause.forms,
}
