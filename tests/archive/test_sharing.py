"""A batch on real worker processes, and on a real Dask cluster on loopback."""

import gzip
import io
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from archives import FIRE, FLOOD, LATER_FIRE, REPORTS
from distributed import Client, LocalCluster
from warcio.warcwriter import WARCWriter

import hitherto
from hitherto.archive import composing, dispatching, entries, spooling, stretches
from hitherto.archive.tables import COLUMNS
from hitherto.pipeline import executors, workers
from hitherto.pipeline.intake import take_in
from hitherto.pipeline.stored import contents_of
from hitherto.readers.reports import Anchors
from hitherto.store.database import Database

LOOPBACK = {
    "host": "127.0.0.1",
    "dashboard_address": None,
    "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
}
FILLED = {"stories.csv", "problems.csv", *COLUMNS}
"""The tables that must have rows, or two runs would agree on nothing."""


@pytest.fixture(autouse=True)
def crawl(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in").mkdir()
    Path("in/a.jsonl.gz").write_bytes(gzip.compress("\n".join([*map(json.dumps, FIRE), "{"]).encode()))
    for each in FLOOD:
        Path(f"in/{each['published']}.txt").write_text(each["text"], encoding="utf-8")
    with Path("in/b.warc.gz").open("wb") as file:
        writer = WARCWriter(file)
        for each in LATER_FIRE:
            page = f'<meta name="date" content="{each["published"]}"><article><p>{each["text"]}</article>'
            address, body = f"https://echo.example/{each['published']}", io.BytesIO(page.encode())
            writer.write_record(writer.create_warc_record(address, "resource", body, len(page), "text/html"))
    monkeypatch.setattr(spooling, "TASK_BYTES", 400)
    monkeypatch.setattr(stretches, "REPORTS_AT_ONCE", 6)
    monkeypatch.setattr(dispatching, "TASK_CHARACTERS", 1)
    monkeypatch.setattr(dispatching, "LARGE_CHARACTERS", 400)


@pytest.fixture(scope="module")
def threads():
    with LocalCluster(n_workers=1, processes=False, protocol="tcp", **LOOPBACK) as cluster:
        yield cluster.scheduler_address


def written(folder, **options):
    hitherto.batch("in", folder, **options)
    files = [hitherto.StoryFile(each, quick=True) for each in sorted(Path(folder, "stories").iterdir())]
    assert [each.verify() for each in files] == [[]] * 3
    tables = {each.name: each.read_bytes() for each in Path(folder).glob("*.csv")}
    assert {name for name, table in tables.items() if len(table.splitlines()) > 1} >= FILLED
    assert b"Marta Quillon" in tables["sources.csv"]
    return tables, [each.read().to_dict()["figures"] for each in files]


def test_reports_are_stored_as_add_would_store_them_though_a_worker_sees_no_file(monkeypatch):
    expected = {replace(row, captured=""): original for row, original in take_in(["in"], Anchors()).captures}

    def on_another_machine(*arguments):
        shutil.move("in", "away")
        found = entries.entries_of(*arguments)
        shutil.move("away", "in")
        return found

    monkeypatch.setattr(spooling, "entries_of", on_another_machine)
    hitherto.batch("in", "out")
    rows = [row for each in Path("out/stories").iterdir() for row in contents_of(Database(each)).rows]
    assert (len(rows), {replace(row, captured="") for row in rows}) == (len(REPORTS), set(expected))


def test_a_cluster_does_all_the_work_and_gives_the_same_though_a_worker_is_killed(monkeypatch):
    serial = written("serial", workers=1)
    for module, name in ((entries, "signature_of"), (stretches, "stories_among"), (composing, "revise")):
        monkeypatch.delattr(module, name)
    with LocalCluster(n_workers=2, threads_per_worker=1, **LOOPBACK) as cluster, Client(cluster) as client:
        lost, wait = [], workers.wait

        def kill_a_busy_one(*arguments, **options):
            while not lost:
                processing = client.processing()
                for nanny in cluster.workers.values():
                    if not lost and processing[nanny.worker_address]:
                        lost.append(nanny.worker_address)
                        nanny.process.process._process.kill()
            return wait(*arguments, **options)

        monkeypatch.setattr(workers, "wait", kill_a_busy_one)
        assert written("shared", scheduler=cluster.scheduler_address) == serial
        assert lost[0] not in client.nthreads()


def test_a_pool_that_loses_a_worker_gives_the_same(monkeypatch):
    from loky import ProcessPoolExecutor

    pools = []
    monkeypatch.setattr(
        "loky.ProcessPoolExecutor", lambda *a, **k: pools.append(ProcessPoolExecutor(*a, **k)) or pools[0]
    )

    def kill_one(task, done, total):
        if task.startswith("Sorting") and done == total:
            next(iter(pools[0]._processes.values())).terminate()

    assert written("shared", workers=2, progress=kill_one) == written("serial", workers=1)


def test_a_small_archive_starts_no_process(monkeypatch):
    monkeypatch.setattr(executors, "process_pool", lambda _: pytest.fail("started a pool"))
    assert hitherto.batch("in", "out").stories == 3


def test_a_large_story_is_parsed_in_parts_and_only_once(threads, monkeypatch):
    from hitherto.extract import findings

    parsed, extract = [], findings.extract_each
    monkeypatch.setattr(
        findings, "extract_each", lambda own, *rest: parsed.extend(own) or extract(own, *rest)
    )
    sizes, compose = [], composing.compose
    monkeypatch.setattr(
        composing, "compose", lambda order, *rest: sizes.append(len(order.findings)) or compose(order, *rest)
    )
    hitherto.batch("in", "out", scheduler=threads)
    assert (len(parsed), sorted(sizes)) == (len(REPORTS), [0, 0, len(FIRE)])


@pytest.mark.parametrize("is_meanwhile", [False, True])
def test_an_edit_is_kept_even_if_a_worker_has_the_story(is_meanwhile, threads, monkeypatch):
    Path("fire.jsonl").write_text("\n".join(map(json.dumps, FIRE[:2])), encoding="utf-8")
    hitherto.batch("fire.jsonl", "out")
    (path,) = Path("out/stories").iterdir()
    story, copy_of = hitherto.StoryFile(path, quick=True), dispatching.copy_of

    def with_an_edit(database):
        earlier = copy_of(database)
        story.decide("withhold", "Marta Quillon", author="Ed")
        return earlier if is_meanwhile else copy_of(database)

    monkeypatch.setattr(dispatching, "copy_of", with_an_edit)
    if not is_meanwhile:
        monkeypatch.delattr(dispatching, "compose")
    Path("fire.jsonl").write_text("\n".join(map(json.dumps, FIRE)), encoding="utf-8")
    assert hitherto.batch("fire.jsonl", "out", scheduler=threads).problems == 0
    assert (len(story.log()), len(story.read().to_dict()["documents"]), story.verify()) == (1, 3, [])
    assert hitherto.batch("fire.jsonl", "out", scheduler=threads).unchanged == 1


def test_a_story_that_fails_on_a_worker_is_listed_by_its_own_file(threads, monkeypatch):
    summary = composing.summary
    monkeypatch.setattr(
        composing, "summary", lambda file, *rest: summary(file, *rest) if "-03-" in file else 1 / 0
    )
    assert hitherto.batch("in", "out", scheduler=threads).stories == 2
    last = Path("out/problems.csv").read_text(encoding="utf-8").splitlines()[-1]
    assert (last.startswith(str(Path("out/stories/2031-09-12"))), "ZeroDivisionError" in last) == (True, True)
