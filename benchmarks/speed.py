"""The quick reading's speed targets, as ratios from one run. It needs Unix and two idle cores.

python benchmarks/speed.py --data FOLDER
"""

import argparse
import gzip
import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path

from hitherto.service import story as service
from hitherto.service.story_file import StoryFileService

Reports = list[dict[str, str]]

WARM_UP = [{"text": "At least four people died when a ferry sank on Tuesday, police said."}]
LATEST_DAY = "2031-01-01"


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


def spacy_alone(reports: Reports) -> Cost:
    import spacy

    from hitherto.extract.parsing.language_model import locate_model

    nlp = spacy.load(locate_model())
    return cost_of(lambda: sum(1 for _ in nlp.pipe(each["text"] for each in reports)))


def command(*arguments: object) -> Cost:
    """In this process, with the model loaded. Workers load their own, and that counts."""
    from click.testing import CliRunner

    import hitherto
    from hitherto.cli import main

    hitherto.read(WARM_UP, quick=True)

    def run() -> None:
        for line in arguments:
            result = CliRunner().invoke(main, list(map(str, line)), catch_exceptions=False)
            assert result.exit_code == 0, result.output

    return cost_of(run)


def add_and_brief(story: Path, report: dict[str, str], warm_up: Reports) -> Cost:
    from hitherto.views.terminal.brief import brief

    brief(service.read(warm_up, quick=True).record)
    file = StoryFileService(story, quick=True)
    return cost_of(lambda: (file.add(report), brief(file.read().record)))


def afresh(label: str, measure: Callable[..., Cost], *arguments: object) -> Cost:
    """In a new process, so that no measurement warms another's caches."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        cost = pool.submit(measure, *arguments).result()
    print(f"{label:<42}{cost.wall:8.1f} s{cost.cpu:8.1f} CPU s{cost.peak_gb:6.2f} GB", flush=True)
    return cost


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
    return [{key: row[key] for key in ("text", "title", "published") if row[key]} for row in rows]


def words(reports: Reports) -> int:
    return sum(len(each["text"].split()) for each in reports)


def ratios(data: Path, folder: Path) -> list[tuple[str, float, str, float]]:
    t17 = corpus(data / "corpora/t17/dev.jsonl.gz")
    longest = statistics.mode(row["story"] for row in t17)
    *story, latest = plain(
        sorted((row for row in t17 if row["story"] == longest), key=lambda r: r["published"])
    )[:701]
    gva = corpus(*(data / f"corpora/gva/{split}.jsonl.gz" for split in ("train", "dev")))
    archive = plain(sorted(gva, key=lambda row: row["story"])[:4000])

    def saved(name: str, reports: Reports) -> Path:
        path = folder / f"{name}.jsonl"
        path.write_text("".join(json.dumps(each) + "\n" for each in reports), encoding="utf-8")
        return path

    def add(name: str, reports: Reports, workers: int) -> Cost:
        file = folder / f"{name}.hitherto"
        lines = (
            ["add", file, saved(name, reports), "--workers", workers, "--quick"],
            ["brief", file, "--quick"],
        )
        return afresh(f"{len(reports)} reports, one story, {workers} worker(s)", command, *lines)

    def batch(name: str, reports: Reports) -> Cost:
        line = ["batch", saved(name, reports), "-o", folder / name, "--workers", 2]
        return afresh(f"{len(reports)} reports, batch, 2 workers", command, line)

    def against_spacy(name: str, reports: Reports, ours: Cost) -> float:
        sample = reports[::5]
        theirs = words(sample) / afresh(f"nlp.pipe on a fifth of the {name} text", spacy_alone, sample).cpu
        print(f"  {words(reports):,} words: {words(reports) / ours.cpu:,.0f} a second to {theirs:,.0f}")
        return words(reports) / ours.cpu / theirs

    small, large, shared = add("small", story[::10], 1), add("large", story, 1), add("shared", story, 2)
    new = {**latest, "published": LATEST_DAY}
    one_more = afresh(
        "one more report and the brief", add_and_brief, folder / "large.hitherto", new, story[:3]
    )
    few, many = batch("few", archive[:400]), batch("many", archive)
    print(f"  the main process does {many.own_cpu / many.cpu:.0%} of the work")
    return [
        ("words a CPU second against nlp.pipe, t17", against_spacy("t17", story, large), ">=", 1),
        ("words a CPU second against nlp.pipe, gva", against_spacy("gva", archive, many), ">=", 1),
        ("two workers against one", large.wall / shared.wall, ">=", 1.6),
        ("700 reports against 70", large.wall / small.wall, "<=", 12),
        ("4,000 reports against 400, in batch", many.wall / few.wall, "<=", 12),
        ("GB in the largest process", max(each.peak_gb for each in (large, shared, many)), "<=", 2),
        ("one more report, as % of the faster build", 100 * one_more.wall / shared.wall, "<=", 2),
        ("--help against importing click", help_ratio(), "<=", 3),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the speed targets.")
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds corpora/")
    data = parser.parse_args().data
    if not (data / "corpora").is_dir():
        parser.error(f"{data} has no corpora folder; HITHERTO_DATA names another for `make bench`")
    with tempfile.TemporaryDirectory() as folder:
        found = ratios(data, Path(folder))
    missed = [name for name, value, side, bar in found if (value < bar if side == ">=" else value > bar)]
    print()
    for name, value, side, bar in found:
        print(f"{name:<44}{value:6.2f}  {side} {bar}{'  MISSED' * (name in missed)}")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
