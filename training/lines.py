"""Fit the judges of the brief's lines, and score them with whole stories left out.

    python training/lines.py DATA [--quick]

Each story is read once, with every sentence kept in the running, and is labelled as it stands at its end.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from common import fit, folds, save
from line_labels import labels_of, stories
from line_nets import Example, save_nets, trained
from reading import read_with, without

from hitherto.judges.brief import net, variety
from hitherto.judges.brief.contenders import contenders
from hitherto.judges.brief.own_features import SentenceFacts, wording
from hitherto.judges.brief.worth import appraised
from hitherto.judges.fitted import Fitted
from hitherto.meaning.careful import CarefulMeaning
from hitherto.model import questions
from hitherto.model.ledger import Ledger
from hitherto.model.lines import Contender
from hitherto.model.rulings import judged
from hitherto.pipeline.seating import panel_of
from hitherto.reconcile import draft_brief

NETS, FOLDS, REPEATS = 4, 3, 0.45
IMPORTANCE = {"readings": 1.0, "stories": 1.5, "blogs": 1.5}
"""Most readings are of politics, and the stories that users follow are of every kind."""


@dataclass
class Story:
    collection: str
    name: str
    ledger: Ledger
    meaning: CarefulMeaning | None
    lines: list[Contender]
    facts: list[SentenceFacts]
    example: Example

    @property
    def vectors(self):
        return self.meaning and self.meaning.vectors([self.ledger.words(e.sentence) for e in self.facts])


def read(collection: str, name: str, reports: list, kept: dict, *, is_careful: bool) -> Story:
    found, meanings = [], []

    def seated(meaning: CarefulMeaning | None) -> dict:
        def keep(question: questions.WhatIsItWorth) -> None:
            found.extend(contenders(question.ledger, question.of_update))
            if meaning:
                meaning.vectors([question.ledger.words(facts.sentence) for _, facts in found])

        meanings.append(meaning)
        return without(questions.WhichFigures) | {questions.WhatIsItWorth: keep}

    ledger = read_with(reports, seated, quick=not is_careful).built.ledger
    lines, facts = map(list, zip(*found, strict=True))
    story = Story(collection, name, ledger, meanings[0], lines, facts, None)
    story.example = Example(
        labels_of(ledger, name, reports, kept),
        IMPORTANCE[collection],
        [each.said.whole for each in lines],
        [each.is_fit for each in lines],
        net.own_table(facts),
        net.Field(ledger, lines, story.vectors).features(),
        [wording(each.words) for each in facts],
        net.directions(story.vectors) if is_careful else None,
    )
    return story


def fit_repeats(every: list[Story]) -> Fitted:
    rows, answers = [], []
    for story in every:
        labels, described = (
            story.example.labels,
            variety.Variety(story.ledger, story.meaning).described,
        )
        graded = [each.said for each in story.lines if each.said.whole in labels.grades]
        for place, said in enumerate(graded):
            rows += described(said, graded[:place])
            answers += [any({said.whole, e.whole} <= same for same in labels.same) for e in graded[:place]]
    return fit(rows, answers, 1.0, REPEATS)


def outcomes(story: Story, nets: net.Nets, costs: net.Costs) -> Iterator[tuple[str, bool | int]]:
    """Draft the story's last brief again with some nets, and set it against the labels."""
    ledger, labels = story.ledger, story.example.labels
    odds = nets.odds(nets.digests(story.facts, story.vectors), net.Field(ledger, story.lines, story.vectors))
    worth = judged(appraised(ledger, story.lines, 0, net.worth_of(odds, costs)), "left out")
    draft_brief(
        ledger,
        [],
        panel_of(
            (),
            {},
            story.meaning,
            {questions.WhatIsItWorth: lambda _: worth} | without(questions.WhichFigures),
        ),
    )
    brief = ledger.brief.now
    known = [ledger.said[each].whole for each in brief.known]
    sent = [ledger.said[each].whole for each in brief.known if each not in brief.minor]
    scored = sent if story.collection == "readings" else known
    yield f"{story.collection}: lead", not labels.lead.isdisjoint(known[:1])
    yield from ((f"{story.collection}: facts", not each.isdisjoint(scored)) for each in labels.facts)
    yield from ((f"{story.collection}: misleading", not each.isdisjoint(known)) for each in labels.traps)
    if story.collection == "readings":
        yield "readings: latest", not labels.marked["latest"].isdisjoint(sent[:2])
        yield from (("readings: gone", each in labels.marked["gone"]) for each in sent)
    if labels.grades:
        grades = [labels.grades[each] for each in sent if each in labels.grades]
        yield from (("lines", len(sent)), ("with a turn", len(brief.opening) > 1))
        yield from (("good lead", "L" in labels.grades[e]) for e in sent[:1] if e in labels.grades)
        yield from ((f"graded {letter}", letter in each) for each in grades for letter in "DXM")
        yield "repeats", sum(max(len(same.intersection(sent)) - 1, 0) for same in labels.same)


def left_out(every: list[Story], count: int) -> dict[str, net.Nets]:
    """For each story, nets that have not seen it."""
    fold_of = folds([each.name for each in every], FOLDS)
    others = ([each.example for each in every if fold_of[each.name] != fold] for fold in range(FOLDS))
    nets = [net.Nets(*trained(each, count)) for each in others]
    return {name: nets[fold] for name, fold in fold_of.items()}


def report(every: list[Story], unseen: dict[str, net.Nets], costs: net.Costs) -> None:
    results = defaultdict(list)
    for story in every:
        for name, result in outcomes(story, unseen[story.name], costs):
            results[name].append(result)
    print(*(f"{name} {fmean(each):.3f}" for name, each in sorted(results.items())), sep=", ")


def main(data: Path, *, is_careful: bool) -> None:
    every = [read(*each, is_careful=is_careful) for each in stories(data)]
    save(fit_repeats(every), *variety.weights_file(is_careful=is_careful))
    save_nets(*trained([each.example for each in every], NETS), is_careful=is_careful)
    report(every, left_out(every, NETS), net.Costs())


if __name__ == "__main__":
    main(Path(sys.argv[1]), is_careful="--quick" not in sys.argv)
