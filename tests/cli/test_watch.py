import json
import threading
from contextlib import suppress

import pytest
from click.testing import CliRunner
from servers import serving

import hitherto
from hitherto.cli import main
from hitherto.model.meaning import ModelUnavailableError
from hitherto.service import watching
from hitherto.service.story_file import StoryFileService
from hitherto.service.watching import Clock, Watch

FIRST = ("08:00", "Four people were killed when a footbridge fell, police said.")
SECOND = ("09:00", "The death toll has risen to nine, police said.")
MODIFIED = "Tue, 04 Mar 2031 08:00:00 GMT"


def feed(*posts):
    items = "".join(
        f"<item><guid>post-{clock}</guid><pubDate>Tue, 04 Mar 2031 {clock}:00 GMT</pubDate>"
        f"<description>{words}</description></item>"
        for clock, words in posts
    )
    return f"<rss><channel><title>Averil Wire</title>{items}</channel></rss>".encode()


@pytest.fixture
def story(tmp_path):
    return tmp_path / "bridge.hitherto"


def run(*arguments):
    return CliRunner().invoke(main, ["watch", *map(str, arguments)], catch_exceptions=False)


def waits_of(story, sources, polls, *, add=lambda source: source, between=lambda: None):
    """Watch on a clock that only sleeping moves. Gives the sleeps, the warnings and what was added."""
    waits, warnings, added = [], [], []

    def sleep(seconds):
        waits.append(seconds)
        between()
        if len(waits) == polls:
            raise KeyboardInterrupt

    watch = Watch(StoryFileService(story), add, warnings.append, 60, Clock(lambda: sum(waits), sleep))
    with suppress(KeyboardInterrupt):
        for _, result in watch.run(map(str, sources)):
            added.append(result)
    return waits, warnings, added


def test_only_news_is_printed_and_requests_are_conditional(story):
    same = (200, {"ETag": '"a"', "Last-Modified": MODIFIED}, feed(FIRST))
    with serving({"/feed": [same, (304, {}, b""), same, (200, {}, feed(SECOND, FIRST))]}) as server:
        runs = [run(story, f"{server.url}/feed", "--once", "--format", "jsonl") for _ in range(4)]
    assert [(each.exit_code, len(each.stdout.splitlines())) for each in runs] == [
        (0, 1),
        (0, 0),
        (0, 0),
        (0, 1),
    ]
    headers = server.requests[1][1]
    assert (headers["If-None-Match"], headers["If-Modified-Since"]) == ('"a"', MODIFIED)
    news = json.loads(runs[3].stdout)
    assert [each["text"] for each in news["figures"]] == ["nine"]
    assert [each["earlier"]["low"] for each in news["changes"]] == [4]


def test_a_failing_source_backs_off_is_named_once_and_recovers(story):
    with serving({"/feed": [*[(503, {}, b"")] * 3, (200, {}, feed(FIRST))]}) as server:
        waits, warnings, added = waits_of(story, [f"{server.url}/feed"], 4)
    assert waits == [120, 240, 480, 60]
    assert ["503" in each for each in warnings] == [True, False]
    assert len(added) == 1


def test_retry_after_is_heeded_by_this_run_and_the_next(story):
    with serving({"/feed": [(429, {"Retry-After": "900"}, b"")]}) as server:
        assert [waits_of(story, [f"{server.url}/feed"], 1)[0] for _ in range(2)] == [[900], [900]]
    assert len(server.requests) == 1


def test_a_page_that_was_not_stored_is_asked_for_in_full(story):
    def refuse(capture):
        raise hitherto.HithertoError("the story", "the disk is full", "Make room.")

    with serving({"/feed": [(200, {"ETag": '"a"'}, feed(FIRST))]}) as server:
        waits_of(story, [f"{server.url}/feed"], 2, add=refuse)
    assert [headers["If-None-Match"] for _, headers in server.requests] == [None, None]


def test_one_failing_source_does_not_stop_another(story):
    with serving({"/feed": [(200, {}, feed(FIRST))]}) as server:
        result = run(story, f"{server.url}/gone", f"{server.url}/feed", "--once")
        assert run(story, f"{server.url}/gone", "--once").exit_code == 2
    assert result.exit_code == 0
    assert "404" in result.stderr
    assert "footbridge" in result.stdout


def test_a_silent_source_does_not_hold_up_another(story):
    released = threading.Event()
    answers = {"/silent": [(None, {}, lambda _: released.wait(60))], "/feed": [(200, {}, feed(FIRST))]}
    warnings = []
    with serving(answers) as server:
        watch = Watch(StoryFileService(story), lambda capture: capture, warnings.append, 0.01)
        polls = watch.run([f"{server.url}/silent", f"{server.url}/feed"])
        names = [next(polls)[0] for _ in range(3)]
        released.set()
    assert (names, warnings) == ([f"{server.url}/feed"] * 3, [])


def test_an_empty_feed_is_no_failure(story):
    with serving({"/feed": [(200, {}, feed())]}) as server:
        add = StoryFileService(story, quick=True).add
        assert waits_of(story, [f"{server.url}/feed"], 3, add=add) == ([60] * 3, [], [])


@pytest.mark.parametrize(
    ("status", "rules", "fetched"),
    [
        (200, "\ufeffUser-agent: *\nDisallow: /", []),
        (200, "User-agent: *\nDisallow: /\n\nUser-agent: Hitherto\nAllow: /", ["/old", "/feed"]),
        (200, "User-agent: *\nDisallow: /f*d$", ["/old"]),
        (403, "", ["/old", "/feed"]),
        (503, "", []),
        (521, "", []),
    ],
)
def test_robots_txt_is_heeded_at_every_hop(story, status, rules, fetched):
    answers = {
        "/robots.txt": [(status, {}, rules.encode())],
        "/old": [(301, {"Location": "/feed"}, b"")],
        "/feed": [(200, {}, feed(FIRST))],
    }
    with serving(answers) as server:
        _, warnings, _ = waits_of(story, [f"{server.url}/old"], 1)
    assert [path for path, _ in server.requests] == fetched
    assert ["robots.txt" in each for each in warnings] == ([] if "/feed" in fetched else [True])


def test_robots_txt_is_kept_for_a_while_and_outlasts_a_failure(story, monkeypatch):
    monkeypatch.setattr("hitherto.fetch.robots.KEPT_SECONDS", 100)
    with serving(
        {"/robots.txt": [(200, {}, b""), (503, {}, b"")], "/feed": [(200, {}, feed(FIRST))]}
    ) as server:
        _, warnings, added = waits_of(story, [f"{server.url}/feed"], 3)
    assert (len(server.robots_requests), warnings, len(added)) == (2, [], 3)


def test_a_folder_is_added_only_when_a_report_in_it_changes(story):
    def arrive():
        (story.parent / "report.txt").exists() or (story.parent / "report.txt").write_text(FIRST[1])

    _, warnings, added = waits_of(story, [story.parent], 4, add=hitherto.StoryFile(story).add, between=arrive)
    assert (warnings, [each.reports for each in added]) == ([], [1])


def test_ctrl_c_ends_it_quietly(story, monkeypatch):
    def interrupt(seconds):
        raise KeyboardInterrupt

    monkeypatch.setattr(watching, "Watch", lambda *given: Watch(*given, Clock(sleep=interrupt)))
    result = run(story, story.parent)
    assert (result.exit_code, result.output) == (0, "")


@pytest.mark.parametrize("step", ["add", "read"])
def test_a_model_that_cannot_be_had_ends_it(story, tmp_path_factory, monkeypatch, step):
    def fail(*_, **__):
        raise ModelUnavailableError("language model", "it is damaged", "Fetch it again.")

    def sleep(seconds):
        pytest.fail("it went on watching")

    inbox = tmp_path_factory.mktemp("inbox")
    given = (story, inbox, "--quick", "--feed", story.with_name("out.atom"))
    assert run(*given, "--once").exit_code == 0
    (inbox / "report.txt").write_text(FIRST[1])
    monkeypatch.setattr(watching, "Watch", lambda *given: Watch(*given, Clock(sleep=sleep)))
    monkeypatch.setattr(StoryFileService, step, fail)
    result = run(*given)
    assert (result.exit_code, result.stderr.count("it is damaged. Fetch it again.")) == (2, 1)


def test_a_mistake_that_no_poll_can_cure_ends_it(story):
    assert run(story, "-").exit_code == 2
    assert run(story, story.parent, "--tz", "Mars/Olympus").exit_code == 2
    story.write_text("notes")
    assert run(story, story.parent).exit_code == 2
    assert story.read_text() == "notes"


@pytest.mark.parametrize("moment", ["asleep", "adding"])
def test_a_story_that_is_deleted_ends_it_and_stays_deleted(story, monkeypatch, moment):
    def unlinking(*given, **options):
        if slept:
            story.unlink()
        return add(*given, **options)

    def sleep(_):
        slept.append(story.exists())
        assert slept == [True]
        if moment == "asleep":
            story.unlink()

    slept, add = [], StoryFileService.add
    monkeypatch.setattr(
        watching, "Watch", lambda *given: Watch(*given, Clock(lambda: 60 * len(slept), sleep))
    )
    monkeypatch.setattr(StoryFileService, "add", unlinking)
    with serving({"/feed": [(200, {}, feed(FIRST)), (200, {}, feed(SECOND, FIRST))]}) as server:
        result = run(story, f"{server.url}/feed", "--quick")
    assert "footbridge" in result.stdout and "nine" not in result.stdout
    assert (result.exit_code, result.stderr.count("deleted or moved"), story.exists()) == (2, 1, False)


@pytest.mark.parametrize("watched", ["inbox", "inbox/toll.txt"])
def test_a_half_written_file_waits_and_its_neighbours_do_not(story, monkeypatch, watched):
    (inbox := story.parent / "inbox").mkdir()
    (inbox / "whole.txt").write_text(FIRST[1])
    (inbox / "page.txt.crdownload").write_text("The death toll has risen to 2")
    (slow := inbox / "toll.txt").write_text("The death toll has risen to 1")
    whole, file = "The death toll has risen to 14, police said.", StoryFileService(story, quick=True)
    monkeypatch.setattr("hitherto.service.whole_files.QUIET_SECONDS", 3)

    def poll(sleep):
        watch = Watch(file, file.add, warnings.append, 60, Clock(lambda: slow.stat().st_mtime, sleep))
        polled = watch.run([str(story.parent / watched)], once=True)
        return {each.text for _, added in polled for each in added.story.documents}

    warnings, others = [], {FIRST[1]} if watched == "inbox" else set()
    assert poll(lambda _: slow.write_text(whole)) == others
    assert poll(lambda _: None) == {whole, *others}
    assert warnings == [f"{slow}: it is still being written, and is left for a later poll"]
