"""The quick reading's speed targets, as ratios from one run. It needs Unix and an idle core.

python benchmarks/speed.py --data FOLDER [--only t17|gva|mixed|start]
"""

import argparse
import gzip
import json
import lzma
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
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple

from hitherto.model.progress import Progress
from hitherto.readers import read_inputs
from hitherto.service.story_file import StoryFileService
from hitherto.views.terminal.brief import brief

Reports = list[dict[str, str]]

WARM_UP = [{"text": "At least four people died when a ferry sank on Tuesday, police said."}]
STORED, FEW, MANY = 10, 30, 300
TURNS = 10
LEAST_SPEEDS = {"t17": 1.25, "gva": 1.1, "mixed": 1.1}
"""Against spaCy alone: on one long story, on short reports of shootings, and on many stories run together."""
GROUPS = (*LEAST_SPEEDS, "start")
MOST_FOR_TEN_TIMES = 11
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


def longest_story(path: Path) -> Reports:
    rows = corpus(path)
    longest = statistics.mode(row["story"] for row in rows)
    return plain(sorted((row for row in rows if row["story"] == longest), key=lambda row: row["published"]))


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


def reports_of(name: str, data: Path) -> Reports:
    if name == "gva":
        return plain(sorted(corpus(data / "corpora/gva/dev.jsonl.gz"), key=lambda row: row["story"]))
    if name == "mixed":
        with lzma.open(data / "stories/practice.jsonl.xz") as lines:
            return plain([json.loads(line) for line in lines][::8])
    return list(filter(is_timed, longest_story(data / "corpora/t17/dev.jsonl.gz")[: 2 * MANY]))


def starting_rows(data: Path, folder: Path) -> list[Row]:
    story = folder / "stored.hitherto"
    StoryFileService(story, quick=True).add(reports_of("t17", data)[:STORED])
    return [
        Row("libraries of models that brief loads", models_loaded_by_brief(story), "<=", 0),
        Row("--help against importing click", help_ratio(), "<=", 3),
    ]


def rows_of(group: str, data: Path, folder: Path) -> list[Row]:
    if group == "start":
        return starting_rows(data, folder)
    return reading_rows(group, reports_of(group, data)[:MANY], folder)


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
    parser.add_argument("--only", choices=GROUPS, action="append", help="measure just this group of rows")
    options = parser.parse_args()
    data = options.data
    if not (data / "corpora").is_dir():
        parser.error(f"{data} has no corpora folder; HITHERTO_DATA names another for `make bench`")
    with tempfile.TemporaryDirectory() as folder:
        groups = dict.fromkeys(options.only or GROUPS)  # A second run of one would find its story stored.
        found = [row for group in groups for row in rows_of(group, data, Path(folder))]
    return verdict(found)


if __name__ == "__main__":
    sys.exit(main())
