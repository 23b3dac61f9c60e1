"""What a change costs in a long story that is open, as ratios from one run. It needs Unix and an idle core.

python benchmarks/updates.py --data FOLDER [--keep FOLDER] [--only updates|decisions]
"""

import argparse
import re
import shutil
import statistics
import sys
import tempfile
from itertools import filterfalse, product
from pathlib import Path

from speed import Reports, Row, corpus, cost_of, in_a_new_process, is_timed, plain

from hitherto.model.record import Record
from hitherto.model.terms import EntityKind
from hitherto.pipeline.build import Builder
from hitherto.pipeline.extraction import Extraction
from hitherto.service.story_file import StoryFileService
from hitherto.views.terminal.brief import brief

SHORT_STORY, LONG_STORY = 10, 700
UPDATES = 40
"""Enough that the long story writes a checkpoint among them."""
AVERAGES = (statistics.median, statistics.mean)


def build(path: Path, reports: Reports) -> None:
    """A file that has them already is only brought up to date with the code."""
    StoryFileService(path, quick=True).add(reports)


def update_costs(stories: list[Path], reports: Reports, hour: int) -> list[list[tuple[float, float]]]:
    """For each story, the CPU seconds of each add, alone and with its brief. The stories take turns."""
    sentences = dict.fromkeys(
        sentence for each in reports for sentence in re.findall(r"[A-Z][^.\n]{60,200}\.", each["text"])
    )
    # No sentence is given twice, since the parser would remember it.
    texts, files = iter(sentences), [StoryFileService(each, quick=True) for each in stories]

    def costs(file: StoryFileService, minute: int) -> tuple[float, float]:
        # No zone, like the story's own times: a new commonest zone redates the whole story, once.
        update = {"text": f"{next(texts)} {next(texts)}", "published": f"2031-01-01T{hour}:{minute:02}"}
        adding = cost_of(lambda: file.add(update)).cpu
        return adding, adding + cost_of(lambda: brief(file.read().record)).cpu

    _warming, *rounds = [[costs(file, minute) for file in files] for minute in range(1 + UPDATES)]
    return [list(each) for each in zip(*rounds, strict=True)]


def update_rows(stories: list[Path], untimed: Reports, later: Reports, folder: Path) -> list[Row]:
    """Text with no time comes last, so each add folds it again. It is measured without and then with."""
    paths, rows = [Path(shutil.copy(each, folder / f"updated-{each.name}")) for each in stories], []
    for hour, name in enumerate(("", ", with untimed text"), 10):
        for path in paths if name else ():
            in_a_new_process(build, path, untimed)
        costs = in_a_new_process(update_costs, paths, later[hour % 2 :: 2], hour)
        for (part, work), average in product(enumerate(("add", "add and brief")), AVERAGES):
            large, small = (average([each[part] for each in own]) for own in costs)
            label = f"{average.__name__} {work}, {LONG_STORY} against {SHORT_STORY}{name}"
            print(f"{label}: {1000 * large:.0f} ms of CPU against {1000 * small:.0f}", flush=True)
            rows.append(Row(label, large / small, "<=", 2))
    return rows


def suspects(record: Record) -> list[tuple[int, str]]:
    """Those who are accused or in doubt, each after the number of the first report that says so."""
    numbers = {update: number for number, update in enumerate(record.updates, 1)}
    return sorted(
        (min(numbers[record.statements[each.statement].update] for each in steps), person.id)
        for person in record.entities.values()
        if (steps := (*person.accusations, *person.doubted))
    )


def fresh_fold(path: Path) -> tuple[float, list[tuple[int, str]], str]:
    """The CPU seconds of a fold with no checkpoint; the suspects; and the first person who never is one."""
    story = StoryFileService(path, quick=True).read()
    with Extraction() as extraction:
        builder = Builder(extraction, None, quick=True)
        cost = cost_of(lambda: builder.build(story.built.documents, lookup=story.built.lookup))
    record, cases = story.unmasked.record, story.built.ledger.cases
    others = (e.id for e in record.entities.values() if e.kind is EntityKind.PERSON and e.id not in cases)
    return cost.cpu, suspects(record), next(others)


def decision_cost(path: Path, action: str, person: str, values: dict[str, str]) -> float:
    file = StoryFileService(path, quick=True)
    file.follow()
    return cost_of(lambda: file.decide(action, [person], values, author="An editor")).cpu


def decision_rows(story: Path, folder: Path) -> list[Row]:
    """The cost depends on when a person is first accused, so the last, the middle and the first are taken."""
    fresh, people, bystander = in_a_new_process(fresh_fold, story)
    print(f"A fresh fold: {fresh:.1f} CPU s. {len(people)} people are accused or in doubt", flush=True)
    chosen, rows = {"last": people[-1], "middle": people[len(people) // 2], "first": people[0]}, []
    cases = {"reject a person who is never accused": ("reject", bystander, {})}
    for which, (number, person) in chosen.items():
        cases[f"reject the {which} suspect (report {number})"] = "reject", person, {}
    cases["clear the last suspect"] = "amend", people[-1][1], {"status": "cleared"}
    for name, (action, person, values) in cases.items():
        path = Path(shutil.copy(story, folder / "decided.hitherto"))
        cost = in_a_new_process(decision_cost, path, action, person, values)
        label = f"{name}, against a fresh fold"
        print(f"{label}: {cost:.1f} CPU s", flush=True)
        rows.append(Row(label, cost / fresh, "<=", 0.1))
    return rows


def ratios(data: Path, kept: Path, folder: Path, only: str | None) -> list[Row]:
    t17 = corpus(data / "corpora/t17/dev.jsonl.gz")
    longest = statistics.mode(row["story"] for row in t17)
    story = plain(sorted((row for row in t17 if row["story"] == longest), key=lambda row: row["published"]))
    others = plain([row for row in t17 if row["story"] != longest][:40])
    timed, untimed = list(filter(is_timed, story)), list(filterfalse(is_timed, story))
    stories = {kept / f"{size}-reports.hitherto": timed[:size] for size in (LONG_STORY, SHORT_STORY)}
    for path, reports in stories.items():
        in_a_new_process(build, path, reports)
    return [
        *(update_rows(list(stories), untimed, others, folder) if only != "decisions" else ()),
        *(decision_rows(next(iter(stories)), folder) if only != "updates" else ()),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure updates and decisions in a long story.")
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds corpora/")
    parser.add_argument(
        "--keep", type=Path, help="a folder in which to keep the story files for the next run"
    )
    parser.add_argument("--only", choices=("updates", "decisions"))
    given = parser.parse_args()
    if not (given.data / "corpora").is_dir():
        parser.error(f"{given.data} has no corpora folder; HITHERTO_DATA names another for `make bench`")
    if given.keep:
        given.keep.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        found = ratios(given.data, given.keep or Path(folder), Path(folder), given.only)
    print()
    for row in found:
        print(f"{row.name:<68}{row.value:6.2f}  {row.side} {row.bar}{'  MISSED' * row.is_missed}")
    return int(any(row.is_missed for row in found))


if __name__ == "__main__":
    sys.exit(main())
