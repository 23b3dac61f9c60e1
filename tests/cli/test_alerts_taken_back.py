"""An alert whose words no longer stand is taken back by a correction."""

import json
import re
from xml.etree import ElementTree

import pytest
from watched import ARREST, FAILING, FOUR, NINE, kinds, titles, watched_desk

THIRTY = "The death toll from the footbridge collapse rose to 30, police said."
WRONG = f"{THIRTY} {ARREST}"
WRONG_WORDS = re.compile(r"Roebuck|Tom|manslaughter|rose to|Dead: 30|was 30")


@pytest.fixture
def desk(tmp_path, monkeypatch):
    yield from watched_desk(tmp_path, monkeypatch)


def pointers(posts):
    return [each["hitherto"].get("retracts") for each in posts]


def abouts(posts):
    return [{name: each["hitherto"][name] for name in ("id", "kind", "time")} for each in posts]


def decide(desk, action, item):
    return desk.file.decide(action, [item], {}, author="Ed")


def statement(desk, words):
    record = desk.file.read().record
    return next(each.id for each in record.statements.values() if words in record.words(each))


def blog(desk, *posts):
    """The live blog as it now stands. Each post is an hour and its words."""
    desk.hour += 1
    page = {
        "@type": "LiveBlogPosting",
        "url": "https://news.example/live",
        "dateModified": f"2031-03-04T{desk.hour + 6}:00:00Z",
        "liveBlogUpdate": [
            {"@type": "BlogPosting", "datePublished": f"2031-03-04T{hour:02}:00:00Z", "articleBody": words}
            for hour, words in posts
        ],
    }
    script = f'<script type="application/ld+json">{json.dumps(page)}</script>'
    (desk.inbox / "live.html").write_text(f"<!doctype html><html><head>{script}</head><body></body></html>")


def by_the_wire(**fields):
    def steps(desk):
        desk.wire("first", FOUR)
        yield
        desk.wire("second", WRONG, headline="Roebuck held as toll rose to 30")
        yield
        desk.wire("second", **fields)
        yield

    return steps


def by_removal(desk):
    desk.receive(FOUR)
    yield
    desk.receive(WRONG)
    yield
    desk.remove_latest()
    yield


def by_rejection(desk):
    desk.receive(FOUR)
    yield
    desk.receive(WRONG)
    yield
    decide(desk, "reject", statement(desk, "rose to 30"))
    decide(desk, "reject", statement(desk, "Roebuck"))
    yield


def by_rejecting_the_figure_and_the_person(desk):
    desk.receive(FOUR)
    yield
    desk.receive(WRONG)
    yield
    decide(desk, "reject", next(f.id for f in desk.file.read().record.figures.values() if f.value == 30))
    decide(desk, "reject", "Tom Roebuck")
    yield


def by_deleting_a_post(desk):
    blog(desk, (8, FOUR))
    yield
    blog(desk, (8, FOUR), (9, WRONG), (10, "The road is closed."))
    yield
    blog(desk, (8, FOUR), (10, "The road is closed."))
    yield


def by_editing_it_out(desk):
    desk.wire("first", FOUR)
    yield
    desk.wire("second", f"The road is closed. {WRONG}", headline="Roebuck held as toll rose to 30")
    yield
    desk.wire("second", "The road is closed.", headline="Road closed")
    yield


WAYS = {
    "killed": by_the_wire(pubstatus="canceled"),
    "held": by_the_wire(pubstatus="withheld"),
    "removed": by_removal,
    "rejected": by_rejection,
    "rejected by item": by_rejecting_the_figure_and_the_person,
    "deleted": by_deleting_a_post,
    "edited out": by_editing_it_out,
}


@pytest.mark.parametrize("way", WAYS)
def test_a_toll_and_an_arrest_are_taken_back(desk, way):
    _, told, corrections = (desk.watch() for _ in WAYS[way](desk))
    assert kinds(told) == ["figure", "person"] and titles(told)[0] == "Dead: 30 (was 4)"
    assert (kinds(corrections), pointers(corrections)) == (["correction"] * 2, abouts(told))
    for correction, earlier in zip(corrections, abouts(told), strict=True):
        when = earlier["time"][:19].replace("T", " ")
        assert all(
            each in correction["text"] for each in ("taken back", earlier["id"], earlier["kind"], when)
        )
    assert "What now stands for dead: 4 — police" in corrections[0]["text"]
    assert not WRONG_WORDS.search(json.dumps(corrections) + desk.feed.read_text("utf-8"))
    marks = ElementTree.parse(desk.feed).iterfind("{*}entry/{urn:hitherto:alerts}retracts")
    assert [each.attrib for each in marks] == abouts(told)[::-1]
    assert desk.entries("title")[2:] == ["This alert is taken back"] * 2 + ["Dead: 4"]
    assert desk.entries("id")[2:4] == [each["id"] for each in abouts(told)[::-1]]
    assert desk.watch() == []


def test_it_happens_within_one_watch_too(desk):
    steps = WAYS["killed"](desk)

    def arrive():
        if next(steps, "none left"):
            raise KeyboardInterrupt

    desk.while_asleep = arrive
    posts = desk.watch(once=False)
    assert pointers(posts) == [None] * 3 + abouts(posts[1:3])


@pytest.mark.parametrize("how", ["killed", "removed"])
def test_the_story_may_be_left_with_no_report(desk, how):
    desk.wire("only", WRONG)
    told = desk.watch()
    desk.wire("only", pubstatus="canceled") if how == "killed" else desk.remove_latest()
    corrections = desk.watch()
    assert pointers(corrections) == abouts(told) and len(told) == 2
    assert not WRONG_WORDS.search(json.dumps(corrections) + desk.feed.read_text("utf-8"))
    if how == "removed":
        assert not re.search(rb"Roebuck|manslaughter|footbridge|s3cret|127\.0\.0\.1", desk.story.read_bytes())
    assert titles(desk.watch(FOUR)) == ["Dead: 4"]


def test_a_withdrawn_naming_takes_back_every_alert_that_accused(desk):
    told = desk.watch(ARREST) + desk.watch("Tom Roebuck has been charged with manslaughter, police said.")
    posts = desk.watch("Correction: an earlier report wrongly named Tom Roebuck as the suspect.")
    assert pointers(posts)[:2] == abouts(told)
    assert "the naming has been withdrawn" in posts[0]["text"]
    assert "Roebuck" not in json.dumps(posts) + desk.feed.read_text("utf-8")


def test_a_dispute_falls_with_either_side(desk):
    desk.receive("Police said 31 people were injured when the footbridge fell.")
    posts = desk.watch("The hospital said 38 people were injured.", published="2031-03-04T08:00Z")
    (dispute,) = (each for each in abouts(posts) if each["kind"] == "dispute")
    assert "hospital" in desk.feed.read_text("utf-8")
    desk.remove_latest()
    assert dispute in pointers(desk.watch())
    assert "hospital" not in desk.feed.read_text("utf-8")


def test_a_correction_outlasts_the_error_that_it_corrected(desk):
    desk.wire("first", FOUR)
    (toll,) = desk.watch()
    desk.watch("Police now say that three people died, and that one victim was counted twice.")
    desk.wire("first", pubstatus="canceled")
    assert pointers(desk.watch()) == abouts([toll])
    assert "Four people" not in desk.feed.read_text("utf-8")


def test_later_news_takes_nothing_back(desk):
    desk.wire("first", f"{FOUR} {ARREST}")
    posts = desk.watch()
    desk.wire(
        "first", f"{NINE} Tom Roebuck, a welder, was arrested on suspicion of manslaughter, police said."
    )
    posts += desk.watch()
    posts += desk.watch("Tom Roebuck has been cleared and is no longer a suspect, police said.")
    assert (pointers(posts), len(desk.entries("id"))) == ([None] * 4, 4)


def test_an_alert_whose_ids_have_changed_is_neither_taken_back_nor_repeated(desk):
    desk.wire("first", f"{FOUR} {ARREST}")
    told = desk.watch()
    people = set(desk.file.read().record.entities)
    assert desk.watch("Tom Roebuck built the footbridge.", published="2031-03-03T08:00Z") == []
    assert people - set(desk.file.read().record.entities)
    # As if another release had read the story.
    desk.file.set_setting(
        "outbox", re.sub(r'"item":"(\w+)-\w+"', r'"item":"\1-0"', desk.file.setting("outbox"))
    )
    assert (desk.watch(), desk.entries("title")[::-1]) == ([], titles(told))
    desk.wire("first", pubstatus="canceled")
    assert pointers(desk.watch()) == abouts(told)


def test_what_another_report_still_says_is_told_again_from_that_report(desk):
    desk.wire("first", ARREST)
    told = desk.watch()
    desk.watch("Detectives have arrested Tom Roebuck, the coroner said.")
    desk.wire("first", pubstatus="canceled")
    correction, again = desk.watch()
    assert pointers([correction]) == abouts(told) and "Roebuck" not in correction["text"]
    assert again["text"].startswith("Tom Roebuck [arrested]") and "coroner" in again["text"]


def test_what_comes_back_is_news_again(desk):
    desk.watch(FOUR)
    desk.watch(NINE)
    rejection = decide(desk, "reject", statement(desk, "nine"))
    assert kinds(desk.watch()) == ["correction"]
    desk.file.undo(rejection.number, author="Ed")
    assert titles(desk.watch()) == ["Dead: 9 (was 4)"]


def test_a_toll_from_before_there_were_alerts_does_not_fall_without_a_word(desk):
    desk.receive(FOUR, THIRTY)
    desk.file.add(desk.inbox)
    assert desk.watch() == []
    desk.remove_latest()
    assert titles(desk.watch()) == ["Dead: 4 (a figure given earlier is taken back)"]


def test_the_figure_that_a_correction_gave_as_standing_can_be_taken_back(desk):
    desk.wire("first", FOUR)
    desk.file.add(desk.inbox)
    desk.watch(THIRTY)
    desk.remove_latest()
    (first,) = desk.watch()
    assert "dead: 4" in desk.feed.read_text("utf-8")
    desk.wire("first", pubstatus="canceled")
    (second,) = desk.watch()
    assert pointers([second]) == abouts([first])
    assert second["text"].startswith("Taken back: the number of dead, in the correction alert")
    assert "dead: 4" not in desk.feed.read_text("utf-8")


def test_only_those_who_may_have_read_an_alert_get_its_correction(desk):
    desk.watch(FOUR)
    desk.watch(ARREST, answers=[FAILING], status=2)
    desk.remove_latest()
    assert desk.watch() == []
    assert desk.entries("title")[0].startswith("Taken back")
    unanswered = desk.watch(NINE, answers=[(None, {}, b"")], status=2, feed=False)
    desk.remove_latest()
    desk.watch(hooks=())
    assert pointers(desk.watch()) == abouts(unanswered[:1])


def test_an_alert_that_has_left_the_feed_is_still_taken_back(desk, monkeypatch):
    monkeypatch.setattr("hitherto.service.outbox.FEED_ENTRIES", 1)
    desk.wire("first", ARREST)
    told = desk.watch()
    desk.watch(FOUR)
    desk.wire("first", pubstatus="canceled")
    assert (pointers(desk.watch()), len(desk.entries("id"))) == (abouts(told), 1)


def test_an_outbox_of_the_first_form_goes_on(desk):
    desk.watch(FOUR)
    desk.wire("second", ARREST)
    arrest = desk.watch()
    waiting = desk.watch(NINE)
    now = json.loads(desk.file.setting("outbox"))

    def alert(fields):
        return {name: fields[name] for name in ("kind", "subject", "state", "item", "before", "status")}

    entries = [
        {"alert": alert(each["alert"]), "time": each["time"], "is_owed": is_owed, "id": each["id"]}
        for each, is_owed in zip(now["entries"], (False, False, True), strict=True)
    ]
    entries[0]["alert"]["item"] = "figure-0123456789ab"  # As another release's reading may have named it.
    told = {subject: alert(each) for subject, each in now["told"].items()}
    first_form = {"started": now["started"], "told": told, "entries": entries, "id": now["id"]}
    desk.file.set_setting("outbox", json.dumps(first_form))
    desk.wire("second", pubstatus="canceled")
    owed, correction = desk.watch()
    assert (abouts([owed]), pointers([correction])) == (abouts(waiting), abouts(arrest))
    assert desk.entries("title")[-1] == "Dead: 4"


@pytest.mark.parametrize("damaged", ["{", "[]", "{}", '{"destinations": 1}'])
def test_a_damaged_outbox_is_named(desk, damaged):
    desk.file.set_setting("outbox", damaged)
    desk.watch(status=2)
    assert "its list of alerts is damaged" in desk.result.stderr
