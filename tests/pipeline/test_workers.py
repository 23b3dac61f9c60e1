"""Real worker processes, and a real Dask cluster on loopback. They only parse, so quick reading serves."""

import json
import os
import signal
import socket
import subprocess
import sys

import pytest
from distributed import Client, LocalCluster

import hitherto
from hitherto.pipeline import executors, extraction, workers

REPORTS = [
    {
        "text": f"At least {day + 3} people were killed when the Orsk mill burned, police said.\n\n"
        + " ".join(f"Crews searched {day * room} rooms, Delia Orrin said." for room in range(2, 40)),
        "published": f"2031-03-{day:02}T06:00Z",
    }
    for day in range(1, 25)
]
LOOPBACK = {
    "host": "127.0.0.1",
    "dashboard_address": None,
    "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
}


@pytest.fixture(scope="module")
def serial():
    return hitherto.read(REPORTS, quick=True, workers=1).to_dict()


@pytest.fixture(autouse=True)
def small_tasks(monkeypatch):
    monkeypatch.setattr(extraction, "TASK_CHARACTERS", 1)


def forbid_parsing_here(monkeypatch):
    monkeypatch.setattr(
        "hitherto.extract.parsing.parser.shared_parser", lambda _: pytest.fail("parsed in the main process")
    )


def test_a_large_input_goes_to_a_pool_and_gives_the_same(serial, monkeypatch):
    monkeypatch.setattr(workers, "WORKER_CHARACTERS", 1000)
    monkeypatch.setattr(executors, "cores", lambda: 2)
    forbid_parsing_here(monkeypatch)
    assert hitherto.read(REPORTS, quick=True).to_dict() == serial


def test_a_small_input_starts_no_process(monkeypatch):
    monkeypatch.setattr(executors, "process_pool", lambda _: pytest.fail("started a pool"))
    assert hitherto.read(REPORTS[:2]).to_dict()["figures"]


def test_a_pool_that_loses_a_worker_gives_the_same(serial, monkeypatch):
    from loky import ProcessPoolExecutor

    pools = []
    monkeypatch.setattr(
        "loky.ProcessPoolExecutor", lambda *a, **k: pools.append(ProcessPoolExecutor(*a, **k)) or pools[0]
    )

    def kill_one(task, done, total):
        if done == 1:
            next(iter(pools[0]._processes.values())).terminate()

    assert hitherto.read(REPORTS, quick=True, workers=2, progress=kill_one).to_dict() == serial


def test_a_cluster_that_loses_a_worker_gives_the_same(serial, monkeypatch):
    forbid_parsing_here(monkeypatch)
    with LocalCluster(n_workers=2, threads_per_worker=2, **LOOPBACK) as cluster, Client(cluster) as client:
        killed = []

        def kill_a_busy_one(task, done, total):
            if done == 1:
                processing = client.processing()
                busy = max(cluster.workers.values(), key=lambda nanny: len(processing[nanny.worker_address]))
                killed.append(len(processing[busy.worker_address]))
                busy.process.process._process.kill()

        story = hitherto.read(
            REPORTS, quick=True, scheduler=cluster.scheduler_address, progress=kill_a_busy_one
        )
    assert killed[0] > 0, "the worker had no work to lose"
    assert story.to_dict() == serial


def test_a_cluster_that_is_lost_between_tasks(monkeypatch):
    with LocalCluster(n_workers=1, processes=False, protocol="tcp", **LOOPBACK) as cluster:
        monkeypatch.setattr(executors, "CONNECT_SECONDS", 2)
        with extraction.Extraction(scheduler=cluster.scheduler_address) as work:
            work.expect(["A ferry sank."], None)
            work.findings("A ferry sank.", None)
            cluster.close()
            with pytest.raises(hitherto.HithertoError, match="the cluster could not do the work"):
                work.expect(["Two died."], None)
                work.findings("Two died.", None)


@pytest.mark.skipif(os.name != "posix", reason="it signals a process group, as a terminal does")
def test_ctrl_c_ends_a_pooled_run_quietly(tmp_path):
    (tmp_path / "crawl.jsonl").write_text("\n".join(map(json.dumps, REPORTS[:3])), encoding="utf-8")
    script = """
import os, signal
from hitherto.cli import main
from hitherto.pipeline import build, extraction
extraction.TASK_CHARACTERS = 1
signal.signal(signal.SIGINT, signal.default_int_handler)
build.fold_in = lambda *_: (os.killpg(0, signal.SIGINT), signal.pause())
main(["add", "mill", "crawl.jsonl", "--workers", "2"])
"""
    # It returns only when every worker has let go of the pipes.
    ended = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, start_new_session=True
    )
    assert (ended.returncode, ended.stderr) == (130, "hitherto: interrupted\n")
    assert not (tmp_path / "mill").exists()


@pytest.mark.skipif(os.name != "posix", reason="it needs SIGKILL")
def test_busy_workers_end_with_a_killed_program():
    script = """
import os, signal, time
from hitherto.pipeline.executors import process_pool
with process_pool(2) as pool:
    pool.submit(time.sleep, 120)
    pool.submit(os.getpid).result()
    os.kill(os.getpid(), signal.SIGKILL)
"""
    # It returns only when every worker has let go of the pipes.
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=50)
    assert ended.returncode == -signal.SIGKILL


def test_a_scheduler_that_is_not_there(monkeypatch):
    monkeypatch.setattr(executors, "CONNECT_SECONDS", 0.2)
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(hitherto.HithertoError, match="no Dask scheduler answers"):
            hitherto.read(REPORTS[:1], scheduler=f"tcp://127.0.0.1:{unheard.getsockname()[1]}")


def test_a_worker_with_other_code_is_refused():
    with pytest.raises(hitherto.HithertoError, match="another hitherto"):
        workers._perform(b"", "0" * 16)
