"""Fit the judge of whether two statements tell one fact, and score it with whole stories left out.

    python training/claims.py DATA

A reading says only which sentences tell a fact, so the likest pair of their clauses is taken to tell it.
`labels/same-fact.txt` has pairs of clauses: `=` joins two that tell one fact, and `!` two that do not.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from common import LABELS, fit, folds, key, labelled_stories, readings, save, says
from line_labels import sentences_at
from reading import read_with, without

from hitherto.judges.claims import ClaimJudge, weights_file
from hitherto.judges.fitted import Features, Fitted
from hitherto.meaning.careful import CarefulMeaning
from hitherto.model import questions
from hitherto.model.ledger import Ledger

PENALTY, THRESHOLD = 1.0, 0.35
DIRECT = 6
"""What a label on the clauses themselves counts for, against one that is inferred from a reading."""
EVERY = 2
"""Every second reading is enough for so few weights."""
UNASKED = without(questions.WhatIsItWorth, questions.WhichFigures, questions.WhatClashes, questions.WhatEnded)


@dataclass
class Story:
    name: str
    reports: list
    labels: dict
    direct: dict[tuple[str, str], bool]
    rows: list[tuple[Features, bool, float]] = field(default_factory=list)

    def facts(self, ledger: Ledger) -> list[set[str]]:
        """The sentences that tell each labelled fact."""
        if "one_story" in self.labels:
            return [sentences_at(ledger, self.reports, each["told"]) for each in self.labels["facts"]]
        wanted = [self.labels["lead"], *self.labels.get("facts", [])]
        return [{i for i, e in ledger.said.items() if says(e.words, each["any"])} for each in wanted]

    def ledger(self, weights: Fitted | None, *, is_careful: bool) -> Ledger:
        """Read the story with these weights, and keep the labelled pairs that they were shown."""
        seen = []

        class Watched(ClaimJudge):
            def described(self, pair):
                seen.append((pair, super().described(pair)))
                return seen[-1][1]

        def seated(meaning: CarefulMeaning) -> dict:
            return UNASKED | {questions.WhichClaim: Watched(meaning, weights)}

        ledger = read_with(self.reports, seated, quick=not is_careful).built.ledger
        self.rows = list(self._labelled(ledger, seen))
        return ledger

    def _labelled(self, ledger: Ledger, seen: list) -> Iterator[tuple[Features, bool, float]]:
        facts, likest = defaultdict(set), defaultdict(float)
        for number, told in enumerate(self.facts(ledger) if "one_story" in self.labels else ()):
            for sentence in told:
                facts[sentence].add(number)
        for pair, _ in seen:
            likest[pair.new.said.whole, pair.old.said.whole] = max(
                likest[pair.new.said.whole, pair.old.said.whole], pair.overlap
            )
        for pair, features in seen:
            ours, theirs = facts[pair.new.said.whole], facts[pair.old.said.whole]
            words = key(ledger.words(pair.new.said)), key(ledger.words(pair.old.said))
            if words in self.direct:
                yield features, self.direct[words], DIRECT
            elif pair.ours == pair.theirs or (
                ours & theirs and pair.overlap == likest[pair.new.said.whole, pair.old.said.whole]
            ):
                yield features, True, 1
            elif (ours or theirs) and not ours & theirs and pair.overlap < 0.8:
                yield features, False, 1


def stories(data: Path) -> Iterator[Story]:
    lines = map(str.split, (LABELS / "same-fact.txt").read_text().splitlines())
    direct = {name: {(e[:10], e[11:]): e[10] == "=" for e in pairs} for name, *pairs in lines}
    for name, reports, labels in (*list(readings(data))[::EVERY], *labelled_stories(data)):
        yield Story(name, reports, labels, direct.get(name, {}))
    for number, line in enumerate((LABELS / "fictional-facts.tsv").read_text().splitlines()):
        mark, *texts = line.split("\t")
        reports = [{"text": text, "published": f"2031-03-0{day}T12:00Z"} for day, text in enumerate(texts, 3)]
        yield Story(f"fictional-{number}", reports, {}, {(key(texts[1]), key(texts[0])): mark == "="})


def fit_weights(stories: list[Story]) -> Fitted:
    rows, answers, importance = zip(*(row for each in stories for row in each.rows), strict=True)
    return fit(rows, answers, PENALTY, THRESHOLD, importance)


def tally(story: Story, ledger: Ledger, n: Counter[str]) -> None:
    claims = [
        {ledger.said[each].whole for each in claim.statements.values} for claim in ledger.claims.values()
    ]

    def reports(sentences: set[str]) -> int:
        return len({ledger.said[each].step for each in sentences})

    for told in (each for each in story.facts(ledger) if reports(each) > 1):
        best = max(claims, key=lambda claim: (reports(claim & told), -len(claim)))
        n.update(others=reports(told) - 1, joined=max(reports(best & told) - 1, 0))
        n.update(tellings=len(best), pure=len(best & told))


def main(every: list[Story], *, is_careful: bool) -> None:
    for story in every:
        story.ledger(None, is_careful=is_careful)
    save(fit_weights(every), *weights_file(is_careful=is_careful))
    scored = [each for each in every if "lead" in each.labels]
    fold_of, n = folds([each.name for each in scored], 3), Counter[str]()
    unseen = [fit_weights([each for each in every if fold_of.get(each.name) != fold]) for fold in range(3)]
    for story in scored:
        tally(story, replace(story).ledger(unseen[fold_of[story.name]], is_careful=is_careful), n)
    print(f"joined {n['joined'] / n['others']:.3f} pure {n['pure'] / n['tellings']:.3f}")


if __name__ == "__main__":
    main(list(stories(Path(sys.argv[1]))), is_careful="--quick" not in sys.argv)
