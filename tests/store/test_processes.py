"""Real processes. The findings are cached beforehand, so that none of them loads the language model."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from hitherto import StoryFile

WORDS = "Four people died in the mill fire, police said."
PRELUDE = f"""
import os, sqlite3, sys
from hitherto import HithertoError, StoryFile
file = StoryFile(sys.argv[1])
def report(name):
    return {{"text": {WORDS!r}, "url": f"https://weir.example/{{name}}", "published": "2031-03-04T06:00Z"}}
"""
KILLED_AT_EACH_STATEMENT = """
import itertools, shutil, signal
connect = sqlite3.connect
def doomed(fatal):
    count = itertools.count(1)
    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA cache_size = 1")  # So that pages reach the file before the commit.
        connection.set_trace_callback(lambda _: next(count) == fatal and os.kill(os.getpid(), signal.SIGKILL))
        return connection
    return traced
# Once here, so that no child has anything left to import or load.
StoryFile(shutil.copyfile(file.path, f"{file.path}-rehearsal")).add(report("rehearsal"))
for fatal in itertools.count(1):
    copy = shutil.copyfile(file.path, f"{file.path}-{fatal}")
    if not (child := os.fork()):
        sqlite3.connect = doomed(fatal)
        StoryFile(copy).add([report(str(number) * 9000) for number in range(3)])
        os._exit(0)
    print(copy, os.waitstatus_to_exitcode(status := os.waitpid(child, 0)[1]))
    if not status:
        break
"""
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs fork and resource limits")


@pytest.fixture
def file(tmp_path):
    file = StoryFile(tmp_path / "mill.hitherto")
    file.add({"text": WORDS, "published": "2031-03-04T05:00Z"})
    return file


def start(file, script, *arguments):
    command = [sys.executable, "-c", PRELUDE + script, str(file.path), *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def output(process):
    printed = process.communicate()[0]
    assert process.returncode == 0
    return printed


def names(file):
    return {each["url"].rpartition("/")[2] for each in file.read().to_dict()["documents"] if each["url"]}


@posix_only
def test_an_add_that_is_killed_at_any_statement_is_all_there_or_not_at_all(file):
    runs = [line.rsplit(" ", 1) for line in output(start(file, KILLED_AT_EACH_STATEMENT)).splitlines()]
    assert len(runs) > 20
    assert any(path.stat().st_size > 10_000 for path in file.path.parent.glob("*-journal"))
    added = [len(names(StoryFile(path))) for path, _ in runs]
    # The last few statements come after the commit: they look for kept pieces.
    assert added == sorted(added) and set(added) == {0, 3} and added.count(0) > 20
    assert all(StoryFile(path).verify() == [] for path, _ in runs)


def test_every_add_that_was_reported_done_survives_a_kill(file):
    script = """
for name in (f"{sys.argv[2]}{n}" for n in range(9999)):
    file.add(report(name))
    print(name, flush=True)
"""
    for prefix, wait in (("a", 1), ("b", 4)):
        with start(file, script, prefix) as process:
            done = {process.stdout.readline().strip() for _ in range(wait)}
            process.kill()
            done |= set(process.stdout.read().split())
        assert done <= names(file)
        assert file.verify() == []


@posix_only
def test_a_full_disk_loses_nothing(file):
    script = """
import resource
from hitherto.readers.language import require_english
require_english("its model is unpacked while there is still room for it", "")
size = file.path.stat().st_size
for room in (0, 5000, size, size + 8192):
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))
    try:
        file.add([report(str(number) * 9000) for number in range(3)])
    except HithertoError as error:
        print(error)
"""
    assert output(start(file, script)).count("the disk is full") == 4
    assert (names(file), file.verify()) == (set(), [])


def test_two_writers_and_a_reader(file):
    writer = "for n in range(12):\n file.add([report(f'{sys.argv[2]}{n}'), report(f'both{n}')])"
    reader = "for _ in range(40):\n print(len(file.read().to_dict()['documents']))"
    processes = [start(file, writer, "a"), start(file, writer, "b"), start(file, reader)]
    counts = list(map(int, [output(process) for process in processes][-1].split()))
    assert (len(counts), counts) == (40, sorted(counts))
    assert names(file) == {f"{prefix}{n}" for prefix in ("a", "b", "both") for n in range(12)}
    assert file.verify() == []


@pytest.mark.parametrize("options", [[], ["--quick"]])
def test_showing_a_stored_story_loads_no_model(tmp_path, options):
    file = StoryFile(tmp_path / "mill.hitherto", quick=bool(options))
    for hour, words in enumerate((WORDS, "Police denied that the mill was locked.", "The mill was locked.")):
        file.add({"text": words, "published": f"2031-03-04T0{hour}:00Z"})
    bare = shutil.copyfile(file.path, tmp_path / "no-checkpoint")
    with closing(sqlite3.connect(bare)) as connection, connection:
        connection.execute("DELETE FROM checkpoint")
    script = f"""
from hitherto.cli import main
for path in sys.argv[1:]:
    for command in ("brief", "changes", "figures", "timeline", "export", "verify"):
        main([command, path, *{options}], standalone_mode=False)
    main(["documents", path], standalone_mode=False)
assert not sys.modules.keys() & {{"spacy", "thinc", "onnxruntime", "tokenizers"}}
"""
    shown = output(start(file, script, str(bare)))
    assert "mill fire" in shown
    assert ("quick reading" if options else "careful reading") in shown
