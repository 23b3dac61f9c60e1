"""What is worth an alert, and what its post and its entry in the feed say."""

import json

import pytest
from watched import ARREST, FAILING, FOUR, HOOK, NINE, TAKEN, kinds, titles, watched_desk


@pytest.fixture
def desk(tmp_path, monkeypatch):
    yield from watched_desk(tmp_path, monkeypatch)


def test_a_toll_is_told_when_it_moves_and_not_when_it_is_repeated(desk):
    assert titles(desk.watch(FOUR)) == ["Dead: 4"]
    assert desk.watch("The footbridge fell at dawn. Four people died, police said.") == []
    (moved,) = desk.watch(NINE)
    assert "risen to nine" in moved["text"] and "police" in moved["text"]
    assert desk.watch() == []
    assert desk.entries("title") == ["Dead: 9 (was 4)", "Dead: 4"]
    assert desk.entries("id")[0] == moved["hitherto"]["id"]


def test_corrections_disputes_and_standing_are_each_told_once(desk):
    desk.watch(FOUR)
    posts = desk.watch("Police now say that three people died, and that one victim was counted twice.")
    assert (kinds(posts), titles(posts)[0]) == (["figure", "correction"], "Dead: 3 (was 4)")
    assert posts[1]["text"].startswith("Corrected") and "counted twice" in posts[1]["text"]
    (arrest,) = desk.watch(ARREST)
    assert arrest["text"].startswith("Tom Roebuck [arrested] — police")
    (cleared,) = desk.watch("Tom Roebuck has been cleared and is no longer a suspect, police said.")
    assert cleared["text"].startswith("Tom Roebuck [cleared]")
    desk.receive("Police said 31 people were injured when the footbridge fell.")
    toll, dispute = desk.watch("The hospital said 38 people were injured.", published="2031-03-04T12:00Z")
    assert "also reported: " in toll["text"]
    assert kinds([dispute]) + titles([dispute]) == ["dispute", "Injured disputed"]
    assert desk.watch() == []


def test_the_past_is_not_news_but_an_addition_that_no_watch_saw_is(desk):
    desk.receive(FOUR)
    desk.file.add(desk.inbox)
    assert (desk.watch(), desk.entries("title")) == ([], [])
    desk.receive(NINE)
    desk.file.add(desk.inbox)
    assert titles(desk.watch()) == ["Dead: 9 (was 4)"]


def test_a_failed_post_is_tried_again_and_outlasts_the_run(desk):
    tried = desk.watch(FOUR, answers=[FAILING], status=2)
    assert tried == [tried[0]] * 3
    assert desk.result.stderr.count("HTTP 500") == 1
    assert "s3cret" not in desk.result.output and b"s3cret" not in desk.story.read_bytes()
    later = desk.watch(NINE, answers=[(302, {"Location": "/elsewhere"}, b""), TAKEN])
    assert titles(later) == ["Dead: 4", "Dead: 4", "Dead: 9 (was 4)"]
    assert later[1]["hitherto"] == tried[0]["hitherto"]
    assert {path for path, _ in desk.server.requests} == {HOOK}
    assert desk.watch() == []


def test_a_name_that_is_withheld_later_is_masked_in_what_waits_and_in_the_feed(desk):
    desk.watch(FOUR, ARREST, answers=[FAILING], status=2)
    assert "Roebuck" in desk.feed.read_text("utf-8")
    desk.file.decide("withhold", ["Tom Roebuck"], {}, author="Ed")
    posts = desk.watch()
    assert kinds(posts) == ["figure", "person"]
    assert "Roebuck" not in json.dumps(posts) + desk.feed.read_text("utf-8")
    assert "█████ was arrested" in posts[1]["text"]


def test_an_alert_that_nobody_was_told_is_just_dropped(desk):
    desk.watch(FOUR, ARREST, answers=[FAILING], status=2, feed=False)
    assert (outbox := desk.file.setting("outbox")) and "person" in outbox and "Roebuck" not in outbox
    desk.remove_latest()
    assert titles(desk.watch()) == desk.entries("title") == ["Dead: 4"]


def test_the_reports_words_stay_text(desk):
    outlet = "<!channel> @here [x](https://news.example) & <b>\uffff"
    (post,) = desk.watch(FOUR, outlet=outlet)
    assert "&lt;!channel&gt; @\u200bhere [x]\u200b(https://news.example) &amp; &lt;b&gt;" in post["text"]
    assert post["mrkdwn"] is False
    assert outlet[:-1] in desk.entries("content")[0]


@pytest.mark.parametrize(
    "form",
    [
        "Four people were killed near {} weir, police said.",
        "A footbridge fell near {} weir, and four people were killed.",
    ],
)
def test_a_part_of_an_overlong_sentence_is_not_quoted(desk, form):
    (post,) = desk.watch(form.format("the old and narrow " * 70), title="Footbridge falls")
    assert post["text"].splitlines()[1].startswith("(too long to quote) — ")


def test_a_place_that_cannot_work_is_refused_at_once(desk):
    for feed in ("-", desk.story, desk.inbox, desk.inbox / "out.atom", desk.inbox / "no" / "out.atom"):
        assert desk.run("--feed", feed).exit_code == 2
    for address in (
        "",
        "127.0.0.1/s3cret",
        "http:///s3cret",
        "http://127.0.0.1:x/s3cret",
        "tgram://s3cret/1",
        "slack://s3cret",
        "gchat://s3cret",
        "discord://s3cret",
        "mailto://s3cret",
        "mmost://",
    ):
        result = desk.run("--notify", address)
        assert (result.exit_code, "s3cret" in result.output) == (2, False)
    assert not desk.story.exists()
