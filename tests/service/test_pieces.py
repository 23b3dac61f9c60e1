"""A kept piece is watched: each sentence that later reports overtake is told once, and no other."""

import json
import shutil
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest
from click.testing import CliRunner
from desks import desk_on
from watched import kinds, titles, watched_desk

from hitherto import HithertoError, StoryFile
from hitherto.cli import main
from hitherto.service import pieces

TOLL = "Four people were killed when a grain silo burst at Wendle, police said."
ARREST = "Police arrested Ivo Marchbank on suspicion of arson."
ROAD = "The coast road is closed to all traffic, the council said."
HOMES = "The blast damaged 30 homes, the council said."
OUR_TOLL = "The disaster has left four people dead."
OUR_ARREST = "Ivo Marchbank has been arrested on suspicion of arson."
OUR_OWN = "Wendle has long been proud of its harvest fair."
PIECE = f"# Silo town mourns\n\n{OUR_TOLL} {OUR_ARREST}\n\n{ROAD} {HOMES} {OUR_OWN}\n"
NINE = "The death toll has risen to nine, police said."
CLEARING = "Police said Ivo Marchbank had been cleared of any involvement."
HOURS = count(10)


def report(text):
    hour = next(HOURS)
    return {
        "text": text,
        "published": f"2031-03-{4 + hour // 24:02}T{hour % 24:02}:00Z",
        "outlet": f"Post {hour}",
    }


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    file = StoryFile(tmp_path_factory.mktemp("pieces") / "silo.hitherto", quick=True)
    file.add([report(f"{TOLL} {ARREST}"), report(ROAD), report(HOMES)])
    file.keep("splash", PIECE)
    return file.path


@pytest.fixture
def file(original, tmp_path):
    return StoryFile(shutil.copy(original, tmp_path / "silo.hitherto"), quick=True)


@pytest.fixture
def watched(tmp_path, monkeypatch):
    yield from watched_desk(tmp_path, monkeypatch)


def told(added):
    return [(each.sentence, each.cause, each.words.partition(" [")[0]) for each in added.overtaken]


def document_with(file, words):
    return next(each["id"] for each in file.read().to_dict()["documents"] if words in each["text"])


def run(*words, status=0, **options):
    result = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False, **options)
    assert result.exit_code == status, result.output
    return " ".join(result.output.split())


def test_a_piece_starts_with_nothing_overtaken(file):
    (piece,) = file.pieces()
    assert (piece.name, piece.text, piece.overtaken, piece.conflicts) == ("splash", PIECE, (), ())
    assert (piece.sentences, file.verify()) == (6, [])


def test_a_toll_that_moves_is_told_once_and_shown_at_its_latest(file):
    added = file.add(report(NINE))
    assert told(added) == [(OUR_TOLL, "figure", NINE)]
    assert PIECE[added.overtaken[0].start : added.overtaken[0].end] == OUR_TOLL
    assert told(file.add(report("The death toll rose to 14, police said."))) == []
    assert [each.words for each in file.piece("splash").overtaken] == [
        "The death toll rose to 14, police said."
    ]


def test_a_clearing_is_told(file):
    assert told(file.add(report(CLEARING))) == [(OUR_ARREST, "cleared", CLEARING)]


def test_a_clearing_is_told_also_of_a_sentence_that_is_stale_already(file):
    sentence = "Police arrested Ivo Marchbank after four people were killed."
    file.keep("splash", sentence, replace=True)
    assert told(file.add(report(NINE))) == [(sentence, "figure", NINE)]
    assert told(file.add(report(CLEARING))) == [(sentence, "cleared", CLEARING)]


def test_a_lesser_figure_that_moves_is_told(file):
    later = "The blast damaged 55 homes, the council said."
    assert told(file.add(report(later))) == [(HOMES, "figure", later)]


def test_the_missing_being_found_is_told(file):
    missing, found = (
        "Three people are missing, police said.",
        "The bodies of the three missing people have been found, police said.",
    )
    file.add(report(missing))
    file.keep("search", missing)
    assert [(each.sentence, each.words) for each in file.add(report(found)).overtaken] == [(missing, found)]


def test_a_later_report_against_what_had_no_source_is_told(file):
    ours, later = "Twelve people were injured.", "Seven people were injured, the hospital said."
    file.keep("brief", ours)
    assert told(file.add(report(later))) == [(ours, "conflict", later)]
    file.remove(document_with(file, later))
    assert file.piece("brief").overtaken == ()


@pytest.mark.parametrize(
    "later",
    [
        "Four people died in the Wendle blast, the mayor said.",
        "Ivo Marchbank has been charged with arson, prosecutors said.",
        "Eleven people were injured, the hospital said.",
        "In 1998 a silo fire in Dunmere killed 20 people.",
    ],
)
def test_news_that_leaves_it_standing_is_not_told(file, later):
    added = file.add(report(later))
    assert added.updates and file.pieces() and told(added) == []


def test_a_conflict_ends_when_the_reports_catch_up(file):
    file.keep("brief", "Twelve people were injured.")
    file.add(report("Seven people were injured, the hospital said."))
    assert file.piece("brief").overtaken
    file.add(report("The number of injured has risen to 12, the hospital said."))
    assert file.piece("brief").overtaken == ()


def test_a_sentence_is_not_overtaken_by_a_figure_that_it_does_not_give(file):
    file.keep("splash", "A grain silo burst at Wendle.", replace=True)
    added = file.add(report(NINE))
    assert added.updates and told(added) == []


def test_a_fair_rounding_holds_until_the_figure_leaves_it(file):
    file.add(report("The death toll has risen to 102, police said."))
    file.keep("splash", "More than 100 people have died.", replace=True)
    assert told(file.add(report("The death toll has risen to 105, police said."))) == []
    assert len(file.add(report("The death toll has risen to 160, police said.")).overtaken) == 1


def test_nothing_is_checked_again_unless_the_ledger_leaves_a_doubt(file, monkeypatch):
    monkeypatch.setattr(pieces, "_read", lambda *_: pytest.fail("a sentence was checked again"))
    assert told(file.add(report("The minister will visit on Friday, her office said."))) == []
    assert len(file.add(report(f"{NINE} {CLEARING}")).overtaken) == 2


def test_a_removed_source_is_told_without_its_words_unless_another_report_has_them(file):
    file.add(report(f"Crews worked all night. {HOMES}"))
    for words in (HOMES, ROAD):
        file.remove(document_with(file, words))
    assert told(file.piece("splash")) == [(ROAD, "gone", "")]
    assert told(file.add(report(ROAD))) == []


def test_a_piece_holds_no_words_of_a_report(file):
    file.add(report(NINE))
    assert all(each in file.path.read_bytes() for each in (b"risen to nine", b"silo burst"))
    for words in (NINE, TOLL):
        file.remove(document_with(file, words))
    assert [each for each in (b"risen to nine", b"silo burst") if each in file.path.read_bytes()] == []


def test_an_undated_report_is_heard_once_it_has_a_date(file):
    file.keep("brief", "Twelve people were injured.")
    file.add({"text": "Seven people were injured, the hospital said."})
    file.set(document_with(file, "Seven people"), date="2031-06-01")
    assert [each.cause for each in file.piece("brief").overtaken] == ["conflict"]


def test_words_that_their_publisher_edits_out_are_told(file):
    def version(hour, text):
        return {
            "text": text,
            "url": "https://post.example/silo",
            "published": "2031-05-01T08:00Z",
            "modified": f"2031-05-01T{hour}:00Z",
        }

    staying, leaving = "The mill has stopped work.", "The owner ignored two safety notices, inspectors said."
    file.add(version(10, f"{staying} {leaving} Crews are still on the site."))
    file.keep("owner", f"{staying} {leaving}")
    assert told(file.add(version(11, f"{staying} Crews are still on the site."))) == [(leaving, "edited", "")]


def test_the_careful_reading_follows_a_paraphrase_to_its_end(tmp_path):
    file = StoryFile(tmp_path / "silo.hitherto")
    file.add([report(f"{TOLL} The coast road remains closed, the council said.")])
    file.keep("roads", "The coast road is still shut.")
    later = "The coast road has reopened, the council said."
    assert [(each.sentence, each.words) for each in file.add(report(later)).overtaken] == [
        ("The coast road is still shut.", later)
    ]


def test_an_editor_s_rejection_overtakes_until_it_is_undone(file):
    made = file.decide("reject", file.read().search("coast road")[0], author="Edda")
    assert told(file.piece("splash")) == [(ROAD, "withdrawn", "")]
    file.undo(made.number, author="Edda")
    assert file.piece("splash").overtaken == ()


def test_what_was_in_conflict_when_kept_is_listed_apart(file):
    file.add(report(NINE))
    piece = file.keep("splash", PIECE, replace=True)
    assert (piece.conflicts, piece.overtaken) == ((OUR_TOLL,), ())


def test_a_piece_is_no_report(file, tmp_path):
    story, other = file.read(), StoryFile(tmp_path / "other", quick=True)
    assert "harvest" not in story.page(full_text=True) + story.export("json")
    assert story.check(OUR_OWN)[0].verdict == "unsupported"
    other.add(file.path)
    assert other.pieces() == []
    file.forget("splash")
    assert file.pieces() == [] and b"harvest" not in file.path.read_bytes()


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("splash", TOLL, "kept already"),
        (" ", TOLL, "no usable name"),
        ("a\x1b[2J", TOLL, "no usable name"),
        ("other", " \n", "empty"),
        ("other", "Four \ud800 died.", "Unicode"),
        ("other", None, "not text"),
    ],
)
def test_a_mistake_is_refused_and_loses_nothing(file, name, text, cause):
    with pytest.raises(HithertoError, match=cause):
        file.keep(name, text)
    assert [each.text for each in file.pieces()] == [PIECE]


def test_a_damaged_piece_is_found_and_stops_no_addition(file):
    with closing(sqlite3.connect(file.path)) as connection, connection:
        connection.execute("UPDATE setting SET value = replace(value, 'harvest', 'horse')")
    assert file.verify() == ["the piece “splash”: it is damaged, and is not watched"]
    assert "damaged" in file.add(report(NINE)).notices[-1]
    file.forget("splash")
    assert file.verify() == []


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_file_of_any_format_keeps_a_piece(number, tmp_path):
    fixture = Path(__file__).parents[1] / "fixtures" / f"format-{number}.hitherto"
    file = StoryFile(shutil.copy(fixture, tmp_path), quick=True)
    file.keep("splash", OUR_OWN)
    file.add(report(ROAD))
    assert [each.text for each in file.pieces()] == [OUR_OWN] and file.verify() == []


def test_the_commands(file, tmp_path):
    later = tmp_path / "later.json"
    later.write_text(json.dumps([report(NINE)]))
    assert "1 sourced" in run("pieces", "keep", file.path, "-", "--name", "nib", "--quick", input=ROAD)
    shown = f"OVERTAKEN splash: its figure has moved the piece {OUR_TOLL} now {NINE}"
    assert shown in run("add", file.path, later, "--quick")
    assert "OVERTAKEN" not in run("add", file.path, later, "--quick")
    assert shown in run("pieces", "show", file.path, "splash", "--quick", status=1)
    listed = json.loads(run("pieces", "list", file.path, "--format", "json", "--quick"))
    assert [(each["name"], len(each["overtaken"])) for each in listed] == [("nib", 0), ("splash", 1)]
    run("pieces", "forget", file.path, "splash")
    assert "none of that name" in run("pieces", "show", file.path, "splash", "--quick", status=2)


def test_a_watch_alerts_once_masks_and_takes_back(watched):
    watched.watch(f"{TOLL} {ARREST}")
    file = StoryFile(watched.story, quick=True)
    file.keep("Marchbank held", "Four people were killed, and police arrested Ivo Marchbank.")
    file.decide("withhold", "Ivo Marchbank", author="Edda")
    posts = watched.watch(NINE)
    assert kinds(posts) == ["figure", "piece"] and NINE in posts[1]["text"]
    assert (
        titles(posts)[1] == watched.entries("title")[0] == "Overtaken in “█████ held”: its figure has moved"
    )
    assert "OVERTAKEN" in watched.result.stdout
    assert "Marchbank" not in json.dumps(posts) + watched.feed.read_text("utf-8") + watched.result.output
    assert watched.watch() == []
    assert "nine" in watched.feed.read_text("utf-8")
    watched.remove_latest()
    assert posts[1]["hitherto"]["id"] in [each["hitherto"]["retracts"]["id"] for each in watched.watch()]
    assert "nine" not in watched.feed.read_text("utf-8")


def test_a_kill_is_an_alert_and_forgetting_takes_nothing_back(watched):
    watched.wire("road", ROAD)
    watched.watch(TOLL)
    file = StoryFile(watched.story, quick=True)
    file.keep("nib", ROAD)
    watched.wire("road", pubstatus="canceled")
    (title,) = titles(watched.watch())
    assert title.startswith("Overtaken in “nib”: the report that it rests on has been withdrawn")
    file.forget("nib")
    assert watched.watch() == [] and "coast" not in watched.feed.read_text("utf-8")


def test_the_desk(file):
    with desk_on(file.path) as desk:
        assert desk.post("/desk-api/pieces", json={"name": "splash", "text": OUR_TOLL}).status_code == 400
        desk.post("/desk-api/pieces", json={"name": "splash", "text": OUR_TOLL, "replace": True})
        added = desk.post("/api/reports", json={"text": NINE, "date": "2031-04-02"}).json()["added"]
        assert [each["sentence"] for each in added["overtaken"]] == [OUR_TOLL]
        (piece,) = desk.get("/desk-api/pieces").json()["pieces"]
        assert piece["overtaken"][0]["excerpt"]["marked"] in NINE
        desk.request("DELETE", "/desk-api/pieces", json={"name": "splash"})
        assert desk.get("/desk-api/pieces").json() == {"pieces": []}
