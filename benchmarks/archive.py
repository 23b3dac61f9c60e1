"""`batch` on a Dask cluster of local processes: its serial share, its scaling, and the loss of a worker.

python benchmarks/archive.py --data FOLDER [--reports 4000]
"""

import argparse
import gzip
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil
from distributed import Client
from speed import corpus, plain

import hitherto
from hitherto.model.progress import Progress

WORKERS = 2
MANY_CORES = 100
IDLE_SECONDS = 15
LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
WARM_UP = [{"text": "At least four people died when a ferry sank on Tuesday, police said."}]


@dataclass(frozen=True)
class Cluster:
    address: str
    scheduler: psutil.Process
    workers: list[psutil.Process]


@dataclass(frozen=True)
class Seconds:
    """Of CPU, but for `wall`."""

    wall: float
    main: float
    scheduler: float
    workers: float

    @property
    def total(self) -> float:
        return self.main + self.scheduler + self.workers


@contextmanager
def local_cluster(folder: Path) -> Iterator[Cluster]:
    """Models are loaded beforehand, since that time would flatter the workers' share."""
    contact = folder / "scheduler.json"
    with ExitStack() as started:

        def start(program: str, *options: str) -> psutil.Process:
            line = [sys.executable, "-m", f"distributed.cli.dask_{program}", "--scheduler-file", str(contact)]
            process = started.enter_context(
                subprocess.Popen([*line, *LOOPBACK, *options], stderr=subprocess.DEVNULL, cwd=folder)
            )
            started.callback(process.kill)
            return psutil.Process(process.pid)

        scheduler = start("scheduler", "--port", "0")
        workers = [start("worker", "--nthreads", "1", "--no-nanny") for _ in range(WORKERS)]
        with Client(scheduler_file=str(contact), timeout=120) as client:
            client.wait_for_workers(WORKERS, timeout=120)
            client.run(lambda: bool(hitherto.read(WARM_UP, quick=True)))
            address = client.scheduler.address
        yield Cluster(address, scheduler, workers)


def cpu_of(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system


def idle_share(process: psutil.Process) -> float:
    """Of a core. A scheduler keeps its clocks and watches its workers even when it has no task."""
    before = cpu_of(process)
    time.sleep(IDLE_SECONDS)
    return (cpu_of(process) - before) / IDLE_SECONDS


def measured(archive: Path, output: Path, cluster: Cluster) -> Seconds:
    def so_far() -> tuple[float, ...]:
        others = ([cluster.scheduler], cluster.workers)
        return time.perf_counter(), time.process_time(), *(sum(map(cpu_of, some)) for some in others)

    before = so_far()
    done = hitherto.batch(archive, output, scheduler=cluster.address)
    spent = Seconds(*(end - start for start, end in zip(before, so_far(), strict=True)))
    print(
        f"{done.reports:,} reports, {done.stories:,} stories, CPU seconds: main {spent.main:.2f},",
        f"scheduler {spent.scheduler:.2f}, workers {spent.workers:.1f}",
        flush=True,
    )
    return spent


def killing_a_worker(cluster: Cluster, client: Client, lost: list[int]) -> Progress:
    """Once a story is written, it kills the busiest, and notes how many tasks that had."""
    ids = client.run(lambda: psutil.Process().pid)

    def progress(task: str, done: int, total: int) -> None:
        if task == "Writing stories" and not lost:
            address, tasks = max(client.processing().items(), key=lambda each: len(each[1]))
            next(each for each in cluster.workers if each.pid == ids[address]).kill()
            lost.append(len(tasks))

    return progress


def written(output: Path) -> list[object]:
    """All but the time of reading."""
    found: list[object] = [each.read_bytes() for each in sorted(output.glob("*.csv"))]
    for path in sorted((output / "stories").iterdir()):
        record = hitherto.StoryFile(path, quick=True).read().to_dict()
        documents = [{**each, "captured": None} for each in record["documents"]]
        found.append((path.name, {**record, "documents": documents}))
    return found


def targets(data: Path, count: int, folder: Path) -> list[tuple[str, bool]]:
    gva = corpus(*(data / f"corpora/gva/{split}.jsonl.gz" for split in ("train", "dev")))
    reports = plain(sorted(gva, key=lambda row: row["story"]))
    count = min(count, len(reports) * 10 // 11)

    def saved(name: str, some: list[dict[str, str]]) -> Path:
        """Packed, so that it is streamed whatever its size, as a large archive is."""
        path = folder / f"{name}.jsonl.gz"
        path.write_bytes(gzip.compress("\n".join(map(json.dumps, some)).encode()))
        return path

    # The two share no report, which a worker might remember.
    many, few = saved("many", reports[:count]), saved("few", reports[count : count + count // 10])
    lost: list[int] = []
    with local_cluster(folder) as cluster:
        hitherto.batch(saved("first", WARM_UP), folder / "first", scheduler=cluster.address)
        idle = idle_share(cluster.scheduler)
        small, large = measured(few, folder / "few", cluster), measured(many, folder / "many", cluster)
        with Client(cluster.address) as client:
            progress = killing_a_worker(cluster, client, lost)
            hitherto.batch(few, folder / "disturbed", scheduler=cluster.address, progress=progress)
    serial, shared = large.main + large.scheduler, large.workers / MANY_CORES
    for_tasks = max(0, large.scheduler - idle * large.wall)
    print(
        f"An idle scheduler takes {idle:.1%} of a core, which leaves {for_tasks:.2f} s for the larger run's",
        f"tasks.\nWorked out, not run: {MANY_CORES} cores against one are",
        f"{large.total / (large.main + for_tasks + shared):.0f} times as fast if they wait for the main",
        f"process and those tasks, {large.total / max(large.main, for_tasks, shared):.0f} if all overlap,",
        f"and {large.total / (serial + shared):.0f} if they wait for the idling too.",
    )
    share, growth = large.main / large.total, large.total / small.total
    is_same = written(folder / "disturbed") == written(folder / "few")
    return [
        (f"serial share {share:.1%} (under 3%); with the scheduler {serial / large.total:.1%}", share < 0.03),
        (f"ten times the reports take {growth:.1f} times the CPU (at most 11)", growth <= 11),
        (f"the same output after killing a worker that had {lost[0]} task(s)", is_same and lost[0] > 0),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure `batch` on a cluster.")
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds corpora/")
    parser.add_argument("--reports", type=int, default=4000, help="how many in the larger run")
    given = parser.parse_args()
    if not (given.data / "corpora").is_dir():
        parser.error(f"{given.data} has no corpora folder; HITHERTO_DATA names another for `make bench`")
    with tempfile.TemporaryDirectory() as folder:
        found = targets(given.data, given.reports, Path(folder))
    for line, is_met in found:
        print(line if is_met else f"{line}  MISSED")
    return int(not all(is_met for _, is_met in found))


if __name__ == "__main__":
    sys.exit(main())
