"""What each destination is owed, and what happens when it does not take a post."""

import json

import pytest
from watched import ARREST, FAILING, FOUR, HOOK, NINE, REFUSED, TAKEN, kinds, titles, watched_desk

OTHER = "/hooks/an0ther-s3cret"
LONG = FOUR.replace("fell,", f"fell near {'the old and narrow ' * 30}weir,")


@pytest.fixture
def desk(tmp_path, monkeypatch):
    yield from watched_desk(tmp_path, monkeypatch)


def other_hook(desk, answer=TAKEN):
    """Gives the list that its posts go to."""
    posts = []
    desk.answers[OTHER] = lambda body: posts.append(json.loads(body)) or answer
    return posts


@pytest.mark.parametrize("status", [400, 413])
def test_a_post_that_is_too_long_loses_a_whole_quotation(desk, status):
    full, short, later = desk.watch(
        LONG, ARREST, answers=lambda body: (status, {}, b"") if len(body) > 600 else TAKEN
    )
    assert LONG in full["text"] and short["hitherto"] == full["hitherto"]
    assert short["text"].splitlines()[:2] == [
        "Dead: 4",
        "(too long to quote) — police, Tue 8:00 a.m. (Post 8)",
    ]
    assert ARREST in later["text"]
    assert "posted shortened" in desk.result.stderr


def test_a_post_that_is_refused_for_good_is_set_aside(desk):
    posts = desk.watch(FOUR, ARREST, answers=lambda body: REFUSED if b"Dead" in body else TAKEN, status=2)
    assert kinds(posts)[-1] == "person"
    assert f"{posts[0]['hitherto']['id']} is set aside" in desk.result.stderr
    assert desk.watch() == []


@pytest.mark.parametrize("later", [ARREST, NINE])
@pytest.mark.parametrize("status", [403, 500])
def test_one_post_that_always_fails_does_not_block_the_rest(desk, status, later):
    def answer(body):
        return (status, {}, b"") if b'"Dead: 4' in body else TAKEN

    desk.watch(FOUR, answers=answer, status=2)
    posts = desk.watch(later, answers=answer, status=2)
    assert sum(later in each["text"].partition("\nStory")[0] for each in posts) == 1
    assert "is set aside" in desk.result.stderr
    assert desk.watch() == []


def test_a_long_outage_loses_nothing(desk):
    desk.watch(FOUR)
    desk.receive(ARREST, NINE)
    for _ in range(3):
        desk.watch(answers=[FAILING], status=2)
    assert kinds(desk.watch()) == ["person", "figure"]


def test_what_a_wrong_address_refused_goes_to_the_one_that_replaces_it(desk):
    desk.watch(FOUR)
    desk.watch(ARREST, answers=[REFUSED], status=2)
    other_hook(desk)
    assert kinds(desk.watch(hooks=[OTHER])) == ["person"]


@pytest.mark.parametrize(("answer", "status"), [(TAKEN, 0), (FAILING, 2), (REFUSED, 2)])
def test_the_status_of_a_watch_that_is_ended_tells_of_a_failure(desk, answer, status):
    def interrupt():
        raise KeyboardInterrupt

    desk.while_asleep = interrupt
    desk.watch(FOUR, answers=[answer], status=status, once=False)
    assert ("has not taken 1 alert" in desk.result.stderr) == bool(status)


def test_a_feed_that_cannot_be_written_shows_in_the_status(desk, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr("hitherto.cli.destination._replace", refuse)
    assert titles(desk.watch(FOUR, status=2)) == ["Dead: 4"]
    assert "the feed could not be written" in desk.result.stderr


def test_retry_after_outlasts_the_run(desk):
    assert len(desk.watch(FOUR, answers=[(429, {"Retry-After": "20"}, b"")], status=2)) == 1
    desk.now += 3
    assert desk.watch(status=2) == []
    assert "another 17 seconds" in desk.result.stderr
    desk.now += 17
    assert titles(desk.watch()) == ["Dead: 4"]


def test_alerts_that_only_a_feed_had_are_posted_later(desk):
    desk.watch(FOUR, hooks=())
    desk.watch(ARREST, hooks=())
    desk.remove_latest()
    desk.watch(NINE, hooks=())
    assert titles(desk.watch()) == ["Dead: 4", "Dead: 9 (was 4)"]
    assert desk.watch() == []


def test_an_old_backlog_is_bounded(desk, monkeypatch):
    monkeypatch.setattr("hitherto.service.alerting.LONGEST_BACKLOG", 2)
    for toll in (5, 6, 7):
        desk.watch(f"The death toll has risen to {toll}, police said.", hooks=())
    assert titles(desk.watch()) == ["Dead: 6 (was 5)", "Dead: 7 (was 6)"]
    assert "the 1 before them" in desk.result.stderr


def test_each_destination_goes_at_its_own_pace(desk):
    other_hook(desk, FAILING)
    desk.watch(FOUR, ARREST, hooks=[HOOK, OTHER, HOOK], status=2)
    assert [path for path, _ in desk.server.requests].count(HOOK) == 2
    assert "the webhook (address 2) has not taken 2 alerts" in desk.result.stderr
    assert "s3cret" not in desk.result.output and b"s3cret" not in desk.story.read_bytes()
    desk.remove_latest()
    other = other_hook(desk)
    assert sorted(kinds(desk.watch(hooks=[OTHER, HOOK]))) == ["correction", "figure"]
    assert titles(other) == ["Dead: 4"]


def test_a_further_destination_gets_the_backlog_and_a_replacement_goes_on(desk):
    told = desk.watch(ARREST)
    other = other_hook(desk)
    assert desk.watch(hooks=[HOOK, OTHER]) == other == told
    desk.remove_latest()
    desk.answers["/renewed"] = [TAKEN]
    assert kinds(desk.watch(hooks=["/renewed", OTHER])) == ["correction"] * 2


def test_the_variable_holds_several_addresses(desk, monkeypatch):
    other_hook(desk)
    monkeypatch.setenv("HITHERTO_NOTIFY", f" {desk.server.url}{HOOK} {desk.server.url}{OTHER}\n")
    assert titles(desk.watch(FOUR, hooks=())) == ["Dead: 4"] * 2
