"""The quick reading's speed targets, as ratios from one run. It needs Unix and an idle core.

python benchmarks/speed.py --data FOLDER
"""

import argparse
import gzip
import json
import lzma
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
from itertools import filterfalse, product
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple

from hitherto.model.progress import Progress
from hitherto.readers import read_inputs
from hitherto.service.story_file import StoryFileService
from hitherto.views.terminal.brief import brief

Reports = list[dict[str, str]]

WARM_UP = [{"text": "At least four people died when a ferry sank on Tuesday, police said."}]
FEW, MANY = 30, 300
TURNS = 10
LEAST_SPEEDS = {"t17": 1.25, "gva": 1.1, "mixed": 1.1}
"""Against spaCy alone: on one long story, on short reports of shootings, and on many stories run together."""
MOST_FOR_TEN_TIMES = 11
SHORT_STORY, LONG_STORY = 10, 700
UPDATES = 40
"""Enough that the long story writes a checkpoint among them."""
AVERAGES = (statistics.median, statistics.mean)
MODELS = {"spacy", "thinc", "onnxruntime", "tokenizers"}


class Row(NamedTuple):
    name: str
    value: float
    side: str = ""
    """Empty if it has no target."""
    bar: float = 0

    @property
    def is_missed(self) -> bool:
        return {">=": self.value < self.bar, "<=": self.value > self.bar, "": False}[self.side]


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    """Of the process and its workers."""
    peak_gb: float
    """Of the largest of them."""
    own_cpu: float
    """Of the process alone."""


def cost_of(work: Callable[[], object]) -> Cost:
    def usage() -> tuple[float, float]:
        both = [resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
        peak = max(each.ru_maxrss for each in both) * (1 if sys.platform == "darwin" else 1024)
        return sum(each.ru_utime + each.ru_stime for each in both), peak / 1e9

    wall, cpu, own = time.perf_counter(), usage()[0], time.process_time()
    work()
    return Cost(time.perf_counter() - wall, usage()[0] - cpu, usage()[1], time.process_time() - own)


@cache
def _spacy() -> Any:
    import spacy

    from hitherto.extract.parsing.language_model import locate_model

    return spacy.load(locate_model())


def spacy_alone(reports: Reports) -> Cost:
    nlp = _spacy()
    return cost_of(lambda: sum(1 for _ in nlp.pipe(each["text"] for each in reports)))


def in_turns(read: Callable[[Progress], object], sample: Reports) -> tuple[Cost, float]:
    """The cost of a reading, and the CPU seconds of spaCy alone on a sample.

    The two take turns, since a shared machine's speed drifts by more than they differ.
    """
    turns = min(TURNS, len(sample))
    theirs: list[float] = []
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:

        def take_turns(_: str, done: int, total: int) -> None:
            while len(theirs) < turns * done // total:
                theirs.append(pool.submit(spacy_alone, sample[len(theirs) :: turns]).result().cpu)

        return cost_of(lambda: read(take_turns)), sum(theirs)


def reading(story: Path, reports: Reports, sample: Reports) -> tuple[float, float]:
    """CPU seconds from text to a story file and its brief, and those of spaCy alone on a sample."""
    import hitherto

    hitherto.read(WARM_UP, quick=True)
    file = StoryFileService(story, quick=True)
    ours, theirs = in_turns(
        lambda progress: brief(file.add(reports, workers=1, progress=progress).story.record), sample
    )
    return ours.own_cpu, theirs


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


def models_loaded_by_brief(story: Path) -> int:
    line = [sys.executable, "-X", "importtime", "-m", "hitherto", "brief", str(story), "--quick"]
    imports = subprocess.run(line, check=True, capture_output=True, text=True).stderr
    return len(MODELS & set(imports.split()))


def in_a_new_process(work: Callable[..., Any], *arguments: object) -> Any:
    """So that no measurement warms another's caches."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def help_ratio() -> float:
    lines = (
        [str(Path(sys.executable).with_name("hitherto")), "--help"],
        [sys.executable, "-c", "import click"],
    )

    def seconds(line: list[str]) -> float:
        return cost_of(lambda: subprocess.run(line, check=True, capture_output=True)).wall

    return statistics.median(seconds(lines[0]) / seconds(lines[1]) for _ in range(15))


def corpus(*paths: Path) -> list[dict[str, str]]:
    return [json.loads(line) for path in paths for line in gzip.decompress(path.read_bytes()).splitlines()]


def plain(rows: list[dict[str, str]]) -> Reports:
    return [{key: row[key] for key in ("text", "title", "published") if row.get(key)} for row in rows]


def words(reports: Reports) -> int:
    return sum(len(each["text"].split()) for each in reports)


def is_timed(report: dict[str, str]) -> bool:
    return all(update.time for each in read_inputs([report]).documents for update in each.updates)


def reading_rows(name: str, reports: Reports, folder: Path) -> list[Row]:
    """One tenth is read before the whole and another after, since the machine's speed drifts."""
    tenth, other, fifth = reports[:: MANY // FEW], reports[5 :: MANY // FEW], reports[::5]
    before, _ = in_a_new_process(reading, folder / f"before-{name}.hitherto", tenth, [])
    many, parsing = in_a_new_process(reading, folder / f"{name}.hitherto", reports, fifth)
    after, _ = in_a_new_process(reading, folder / f"after-{name}.hitherto", other, [])
    few = (before + after) / 2
    ours, theirs = words(reports) / many, words(fifth) / parsing
    print(f"{name}: {len(reports)} reports take {many:.1f} CPU s, and every tenth {few:.1f}")
    scale = 2 * words(reports) / words(tenth + other)
    print(f"  {words(reports):,} words, {scale:.1f} times those of the few")
    print(f"  {ours:,.0f} words a CPU second to {theirs:,.0f}", flush=True)
    return [
        Row(f"speed against nlp.pipe, {name}", ours / theirs, ">=", LEAST_SPEEDS[name]),
        Row(f"ten times the words, {name}", many / few * 10 / scale, "<=", MOST_FOR_TEN_TIMES),
    ]


def update_rows(folder: Path, story: Reports, later: Reports) -> list[Row]:
    """Text with no time comes last, so each add folds it again. It is measured without and then with."""
    timed, untimed = list(filter(is_timed, story)), list(filterfalse(is_timed, story))
    paths, rows = [folder / "t17.hitherto", folder / "short.hitherto"], []
    rounds = {"": (timed[:LONG_STORY], timed[:SHORT_STORY]), ", with untimed text": (untimed, untimed)}
    for hour, (name, additions) in enumerate(rounds.items(), 10):
        for path, reports in zip(paths, additions, strict=True):
            StoryFileService(path, quick=True).add(reports)
        costs = in_a_new_process(update_costs, paths, later[hour % 2 :: 2], hour)
        for (part, work), average in product(enumerate(("add", "add and brief")), AVERAGES):
            large, small = (average([each[part] for each in own]) for own in costs)
            label = f"{average.__name__} {work}, {LONG_STORY} against {SHORT_STORY}{name}"
            print(f"{label}: {1000 * large:.0f} ms of CPU against {1000 * small:.0f}", flush=True)
            rows.append(Row(label, large / small, "" if part else "<=", 2))
    return rows


def ratios(data: Path, folder: Path) -> list[Row]:
    t17 = corpus(data / "corpora/t17/dev.jsonl.gz")
    longest = statistics.mode(row["story"] for row in t17)
    story = plain(sorted((row for row in t17 if row["story"] == longest), key=lambda row: row["published"]))
    gva = plain(sorted(corpus(data / "corpora/gva/dev.jsonl.gz"), key=lambda row: row["story"]))
    with lzma.open(data / "stories/practice.jsonl.xz") as lines:
        mixed = plain([json.loads(line) for line in lines][::8])
    timed = [each for each in story[: 2 * MANY] if is_timed(each)]
    kinds = {"t17": timed, "gva": gva, "mixed": mixed}
    rows = [row for name, reports in kinds.items() for row in reading_rows(name, reports[:MANY], folder)]
    others = plain([row for row in t17 if row["story"] != longest][:40])
    return [
        *rows,
        *update_rows(folder, story, others),
        Row("libraries of models that brief loads", models_loaded_by_brief(folder / "t17.hitherto"), "<=", 0),
        Row("--help against importing click", help_ratio(), "<=", 3),
    ]


def verdict(found: list[Row]) -> int:
    """Print the rows, and give the exit status."""
    print()
    for row in found:
        target = f"  {row.side} {row.bar}" if row.side else ""
        print(f"{row.name:<64}{row.value:6.2f}{target}{'  MISSED' * row.is_missed}")
    return int(any(row.is_missed for row in found))


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the speed targets.")
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds corpora/")
    data = parser.parse_args().data
    if not (data / "corpora").is_dir():
        parser.error(f"{data} has no corpora folder; HITHERTO_DATA names another for `make bench`")
    with tempfile.TemporaryDirectory() as folder:
        found = ratios(data, Path(folder))
    return verdict(found)


if __name__ == "__main__":
    sys.exit(main())
