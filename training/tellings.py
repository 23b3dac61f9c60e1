"""Fit the judge of whether a sentence tells the fact of a row, and score it with whole stories left out.

    python training/tellings.py DATA

A sentence tells a row if the reading has both as tellings of one fact, and does not if it has either as a
telling of a fact without the other. Of two sentences that it leaves out, nothing is known.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from common import fit, folds, known_signs, readings, save
from reading import read_with

from hitherto.judges.fitted import Fitted, measured
from hitherto.judges.tellings import FEATURES, FittedTellingJudge
from hitherto.model.record import Record
from hitherto.model.resemblance import Resemblance, Tells
from hitherto.query.coverage.claims import claim_topics
from hitherto.query.coverage.figures import Values
from hitherto.query.coverage.tellings import Tellings
from hitherto.query.coverage.wordings import Wordings

PENALTY, THRESHOLD = 1.0, 0.85
STORIES = 80
"""Enough for so few weights."""
AGAINST = ("it lacks", "they differ", "it is about", "they have two")
SIGNS = known_signs(
    FEATURES,
    up=[name for name in FEATURES if not name.startswith(AGAINST)],
    down=[name for name in FEATURES if name.startswith(AGAINST)],
)


class Row(NamedTuple):
    story: str
    resemblance: Resemblance
    tells: bool


def labelled(story: str, record: Record, reports: list[dict], reading: dict) -> Iterator[Row]:
    tellings, middles = Tellings(record), defaultdict(set)
    for number, fact in enumerate(reading["facts"]):
        for at, start, end in fact["told"]:
            words = " ".join(reports[at]["text"][start:end].split())
            middles[words[len(words) // 4 : 3 * len(words) // 4]].add(number)

    def facts(words: str) -> set[int]:
        plain = " ".join(words.split())
        return {each for middle, own in middles.items() if middle and middle in plain for each in own}

    wordings = Wordings(tellings)
    for topic in claim_topics(tellings, Values(tellings)):
        fact = tellings.statement(topic.shown)
        around = facts(tellings.sentence(fact))
        ours = around if topic.is_whole_sentence else facts(record.words(fact))
        # Nothing says whether a small clause is the part of its sentence that tells the fact.
        if ours or not around:
            for each in wordings.resembling(fact, list(map(tellings.statement, topic.tellings))):
                theirs = facts(tellings.sentence(each.sentence))
                if each.sentence.document != fact.document and (ours or theirs):
                    yield Row(story, each, bool(ours & theirs))


def fit_rows(rows: Sequence[Row]) -> Fitted:
    features = [measured(FEATURES, each.resemblance) for each in rows]
    return fit(features, [each.tells for each in rows], PENALTY, THRESHOLD, signs=SIGNS)


def main(rows: list[Row]) -> None:
    fold_of, right = folds([each.story for each in rows], 5), defaultdict(list)
    for fold in set(fold_of.values()):
        judge = FittedTellingJudge(fit_rows([each for each in rows if fold_of[each.story] != fold]))
        for each in (each for each in rows if fold_of[each.story] == fold):
            right[judge.tells(each.resemblance), each.resemblance.is_same_claim].append(each.tells)
    print(f"{len(rows)} sentences in {len(fold_of)} stories")
    for verdict in Tells:
        for is_same_claim, name in ((True, "the same claim"), (False, "another claim")):
            own = right[verdict, is_same_claim]
            print(f"{verdict.name}, read as {name}: {sum(own)} of {len(own)} tell the fact")
    save(fit_rows(rows), "telling", FEATURES)


def every_row(data: Path) -> Iterator[Row]:
    for story, reports, reading in islice(readings(data), STORIES):
        given = [{name: each[name] for name in ("text", "published", "outlet")} for each in reports]
        yield from labelled(story, read_with(given, {}, quick=False).unmasked.record, reports, reading)


if __name__ == "__main__":
    main(list(every_row(Path(sys.argv[1]))))
