"""A damaged model stops every face with the remedy, and nothing is stored. Only copies are damaged."""

import os
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import anyio
import pytest
from click.testing import CliRunner
from desks import desk_on
from distributed import LocalCluster
from mcp import Client
from records import reports

import hitherto
from hitherto.archive import dispatching
from hitherto.cli import main
from hitherto.extract.parsing import language_model
from hitherto.mcp.tools import server
from hitherto.meaning import careful
from hitherto.meaning.pinned import ANSWER, ENTAILMENT, RELEVANCE, SENTENCE
from hitherto.pipeline import workers
from hitherto.service.assisting import Assistance
from hitherto.service.story_file import StoryFileService
from hitherto.service.watching import Clock, Watch

BREACH = Path(__file__).parents[2] / "examples" / "breach"
STALE = "No bank details were taken."
QUESTION = "Who denied that ballots were lost?"
DISPUTE = (
    "The union said ballots were lost in Tolm.",
    "The county clerk denied that ballots were lost in Tolm.",
)
OF_MEANING = {each.name: each for each in (SENTENCE, ENTAILMENT, RELEVANCE, ANSWER)}
READERS = ["language", "sentence"]


def run(*words, **options):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False, **options)


def copy_of(pinned, folder, most_bytes=-1):
    """Its weights are cut to `most_bytes`."""
    for file, size in ((pinned.tokenizer, -1), (pinned.weights, most_bytes)):
        (folder / file.name).parent.mkdir(parents=True, exist_ok=True)
        with (pinned.held(file) or pinned.path(file, None)).open("rb") as whole:
            (folder / file.name).write_bytes(whole.read(size))
    return folder


@pytest.fixture(scope="module")
def damaged_cache(tmp_path_factory):
    """Without this one file spaCy loads the model, and reads differently."""
    root = tmp_path_factory.mktemp("cache")
    shutil.copytree(language_model.locate_model(), root / language_model.FOLDER)
    (root / language_model.FOLDER / "vocab" / "key2row").unlink()
    return root


@pytest.fixture
def damage(damaged_cache, tmp_path, monkeypatch):
    """Puts a damaged copy of a model in the way of this process and its workers."""

    def put_in_the_way(name):
        if pinned := OF_MEANING.get(name):
            monkeypatch.setenv(pinned.variable, str(copy_of(pinned, tmp_path / "model", 10_000)))
            monkeypatch.setattr(careful, "_loaded", {e: v for e, v in careful._loaded.items() if e != pinned})
        else:
            monkeypatch.setenv(language_model.VARIABLE, str(damaged_cache))

    return put_in_the_way


@pytest.fixture
def inbox(tmp_path):
    (tmp_path / "inbox").mkdir()
    for hour, text in enumerate(DISPUTE, 10):
        report = f"---\npublished: 2031-03-04T{hour}:00Z\n---\n\n{text}\n"
        (tmp_path / "inbox" / f"{hour}.md").write_text(report, encoding="utf-8")
    return tmp_path / "inbox"


@pytest.fixture
def archive(tmp_path):
    rows = [
        f"{vote},2031-03-04T{h}:00Z,{text} Box {vote} is shut."
        for vote in "AB"
        for h, text in enumerate(DISPUTE, 10)
    ]
    (tmp_path / "archive.csv").write_text("\n".join(["vote,published,text", *rows]), encoding="utf-8")
    return tmp_path / "archive.csv"


@pytest.fixture
def story(tmp_path):
    hitherto.StoryFile(tmp_path / "story.hitherto").add(reports("The polls opened at dawn in Tolm."))
    return tmp_path / "story.hitherto"


def assert_remedy(message, name):
    assert f"`hitherto models fetch {name}`" in message
    assert ("--quick" in message or "`quick`" in message) == (name != "language")


def assert_refused(result, name):
    assert (result.exit_code, result.stdout) == (2, "")
    assert_remedy(result.stderr, name)


def test_a_stale_sentence_does_not_pass_for_want_of_a_model(tmp_path, damage):
    stored = tmp_path / "breach.hitherto"
    hitherto.StoryFile(stored).add(BREACH)
    assert [each.verdict == "supported" for each in hitherto.read(stored).check(STALE)] == [False]
    damage("entailment")
    for source in (BREACH, stored):
        assert_refused(run("check", "-", source, input=STALE), "entailment")


def test_no_reading_needs_the_models_of_a_check_or_a_question(story, inbox, archive, damage):
    for name in ("entailment", "relevance", "answer"):
        damage(name)
    batch = ("batch", archive, "-o", archive.with_name("stories"), "--by", "vote", "--careful")
    for words in (("brief", BREACH), ("add", story, inbox), ("changes", story), (*batch, "--workers", 1)):
        assert run(*words).exit_code == 0


@pytest.mark.parametrize("name", READERS)
def test_a_reading_stops_and_quick_is_offered_where_it_works(inbox, damage, name):
    damage(name)
    assert_refused(run("brief", inbox), name)
    assert run("brief", inbox, "--quick").exit_code == (2 if name == "language" else 0)


@pytest.mark.parametrize("name", READERS)
@pytest.mark.parametrize("command", [["add"], ["watch", "--once"]], ids=lambda words: words[0])
def test_nothing_is_stored(story, inbox, damage, name, command):
    before, new = story.read_bytes(), story.with_name("new.hitherto")
    damage(name)
    for path in (story, new):
        assert_refused(run(*command, path, inbox), name)
    assert (story.read_bytes(), new.exists()) == (before, False)


def test_a_cached_language_model_that_lacks_a_file_is_refused(story, inbox, damaged_cache, monkeypatch):
    before = story.read_bytes()
    monkeypatch.delenv(language_model.VARIABLE, raising=False)
    monkeypatch.setitem(sys.modules, language_model.NAME, None)
    monkeypatch.setattr(language_model, "_cache_root", lambda: damaged_cache)
    result = run("add", story, inbox)
    assert_refused(result, "language")
    assert "key2row" in result.stderr and story.read_bytes() == before


@pytest.mark.parametrize("name", READERS)
def test_a_stored_story_is_still_shown(story, inbox, damage, name):
    run("add", story, inbox)
    shown = run("brief", story).stdout
    damage(name)
    result = run("brief", story)
    assert (result.exit_code, result.stdout, result.stderr) == (0, shown, "")


@pytest.mark.parametrize("name", ["language", "relevance", "answer"])
def test_a_question_stops(story, inbox, damage, name):
    run("add", story, inbox)
    damage(name)
    assert_refused(run("ask", QUESTION, story), name)


@pytest.mark.parametrize("name", READERS)
def test_the_desk_gives_the_remedy_and_stores_nothing(story, damage, name):
    before = story.read_bytes()
    damage(name)
    with desk_on(story, quick=False) as desk:
        answer = desk.post("/api/reports", json={"text": " ".join(DISPUTE), "date": "2031-03-05"})
    assert (answer.status_code, story.read_bytes()) == (400, before)
    assert f"`hitherto models fetch {name}`" in answer.json()["error"]


def call_tool(story, tool, **arguments):
    async def call():
        async with Client(server(Assistance(StoryFileService(story)), allow_proposals=False)) as client:
            return await client.call_tool(tool, arguments)

    return anyio.run(call)


@pytest.mark.parametrize("name", ["language", "entailment"])
def test_an_assistants_check_gives_the_remedy(story, damage, name):
    damage(name)
    result = call_tool(story, "check", draft="Voting began at dawn in Tolm.")
    assert result.is_error
    assert_remedy(result.content[0].text, name)


def test_an_assistant_is_told_the_remedy_when_the_story_must_be_read_again(tmp_path, damage):
    hitherto.StoryFile(tmp_path / "quick.hitherto", quick=True).add(reports(*DISPUTE))
    damage("sentence")
    result = call_tool(tmp_path / "quick.hitherto", "brief")
    assert result.is_error and "`hitherto models fetch sentence`" in result.content[0].text


def test_a_watch_does_not_go_on_polling(story, inbox, damage):
    damage("sentence")
    clock = Clock(sleep=lambda _: pytest.fail("it waited to poll again"))
    file = StoryFileService(story)
    with pytest.raises(hitherto.HithertoError, match="models fetch sentence"):
        list(Watch(file, file.add, pytest.fail, 1, clock).run([str(inbox)]))


def assert_batch_stops(archive, name, *options):
    output = archive.with_name("stories")
    result = run("batch", archive, "-o", output, "--by", "vote", "--careful", *options)
    assert_refused(result, name)
    assert [*output.rglob("*.hitherto"), *output.glob("*.csv")] == []
    return result.stderr


@pytest.mark.parametrize(("name", "count"), [*((each, 1) for each in READERS), ("sentence", 2)])
def test_a_batch_stops(archive, damage, name, count):
    damage(name)
    assert_batch_stops(archive, name, "--workers", count)


def test_a_worker_checks_its_own_copy(story, inbox, archive, damage, monkeypatch):
    monkeypatch.setattr(workers, "_fetch_language_model", lambda _: None)
    monkeypatch.setattr(dispatching, "LARGE_CHARACTERS", 1)
    damage("language")
    assert_refused(run("add", story, inbox, "--workers", 2), "language")
    assert_batch_stops(archive, "language", "--workers", 2)


def test_a_clusters_refusal_says_that_the_copy_is_a_workers(archive, damage):
    damage("language")
    loopback = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with LocalCluster(n_workers=1, processes=False, protocol="tcp://", **loopback) as cluster:
        message = assert_batch_stops(archive, "language", "--scheduler", cluster.scheduler_address)
    assert "on a worker of --scheduler" in message


def test_weights_that_are_altered_while_in_use_are_refused(tmp_path, monkeypatch):
    monkeypatch.setenv(RELEVANCE.variable, str(copy_of(RELEVANCE, tmp_path)))
    monkeypatch.setattr(careful, "_loaded", {})
    assert careful.CarefulMeaning().relevance(QUESTION, DISPUTE[1]) > 0
    with (tmp_path / RELEVANCE.weights.name).open("r+b") as weights:
        weights.seek(RELEVANCE.weights.size // 4)
        weights.write(b"damage")
    with pytest.raises(hitherto.HithertoError, match="checksum"):
        careful.CarefulMeaning().relevance(QUESTION, DISPUTE[0])


def test_fetching_leaves_a_named_folder_alone(damage, tmp_path):
    damage("sentence")
    result = run("models", "fetch", "sentence")
    assert (result.exit_code, (tmp_path / "model" / SENTENCE.weights.name).stat().st_size) == (2, 10_000)
    assert f"the folder that {SENTENCE.variable} names" in result.stderr and "--quick" not in result.stderr


@pytest.fixture
def hub():
    """Serves the real models' files on loopback, as their hub does."""
    served = {
        f"/{pinned.repository}/resolve/{pinned.revision}/{file.name}": (pinned, file)
        for pinned in OF_MEANING.values()
        for file in pinned.files
    }

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            if self.path not in served:
                self.send_error(404)
                return
            pinned, file = served[self.path]
            self.send_response(200)
            self.send_header("X-Repo-Commit", pinned.revision)
            self.send_header("ETag", f'"{file.sha256}"')
            self.send_header("Content-Length", str(file.size))
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            if self.path in served:
                pinned, file = served[self.path]
                listening.sent.append(file)
                self.wfile.write(pinned.path(file, None).read_bytes())

        def log_message(self, *_):
            """Keeps the test output quiet."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as listening:
        listening.sent = []
        threading.Thread(target=listening.serve_forever, args=(0.01,), daemon=True).start()
        yield listening
        listening.shutdown()


@pytest.mark.skipif(os.name == "nt", reason="the cache's links need a privilege on Windows")
def test_fetching_mends_each_cached_model_of_meaning(hub, tmp_path):
    """A damaged file may be linked to, have lost its link, or be a plain copy. Whole ones are not fetched."""
    damaged = {
        SENTENCE.tokenizer: "linked",
        SENTENCE.weights: "linked",
        ENTAILMENT.tokenizer: "unlinked",
        RELEVANCE.tokenizer: "plain",
        ANSWER.tokenizer: "linked",
    }
    paths = {}
    for pinned in OF_MEANING.values():
        root = tmp_path / f"models--{pinned.repository.replace('/', '--')}"
        for file in pinned.files:
            blob, path = root / "blobs" / file.sha256, root / "snapshots" / pinned.revision / file.name
            for each in (blob, path):
                each.parent.mkdir(parents=True, exist_ok=True)
            if file in damaged:
                (path if damaged[file] == "plain" else blob).write_bytes(b"cut")
                paths[path] = pinned.path(file, None)
            else:
                blob.symlink_to(pinned.path(file, None))
            if damaged.get(file, "linked") == "linked":
                path.symlink_to(blob)
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("HITHERTO_", "HF_"))}
    ours = {
        "HF_HUB_CACHE": str(tmp_path),
        "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
        "NO_PROXY": "127.0.0.1",
    }
    command = [sys.executable, "-m", "hitherto", "models", "fetch", *OF_MEANING]
    done = subprocess.run(command, env=kept | ours, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr, hub.sent) == (0, "", list(damaged))
    assert all(path.read_bytes() == whole.read_bytes() for path, whole in paths.items())
