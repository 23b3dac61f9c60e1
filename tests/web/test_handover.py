"""The editor's version of the handover, through the desk's routes."""

import json
import shutil

import pytest
from click.testing import CliRunner
from desks import desk_on
from handovers import ARRESTED, AUDIT, RESIGNED, RETOLD, TRAM, VOTE, lines_of, report
from records import reports
from sittings import Sat

import hitherto
from hitherto.cli import main
from hitherto.meaning.careful import CarefulMeaning
from hitherto.model.meaning import ModelUnavailableError
from hitherto.service.story_file import StoryFileService

FIRE = (
    "Four people were killed in a fire at the Orle mill, police said.\n\n"
    "Police arrested Tomas Verrin on suspicion of arson.\n\nThe mill's roof fell in during the night."
)
RISEN = "The death toll from the fire at the Orle mill rose to nine, police said."
CLEARED = "Police said that Tomas Verrin had been released without charge."


class Editor:
    def __init__(self, desk):
        self.desk, self.file, self.cover = desk, desk.file, {}

    def post(self, path="", **body):
        answer = self.desk.post(f"/desk-api/handover{path}", json=self.cover | body)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def rows(self, place=None):
        return [
            row for part in self.post()["parts"] if place in (None, part["place"]) for row in part["rows"]
        ]

    def words(self, place=None):
        return [each["words"] for each in self.rows(place)]

    def edit(self, verb, row=None, **more):
        return self.post("/edit", edit={"verb": verb, "row": row["key"] if row else "", **more})

    @property
    def chat(self):
        return self.post()["forms"]["chat"]


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    file = hitherto.StoryFile(tmp_path_factory.mktemp("handover") / "tram.hitherto", quick=True)
    file.add(TRAM)
    return file.path


@pytest.fixture
def tram(original, tmp_path):
    with desk_on(shutil.copy(original, tmp_path / "tram.hitherto") and tmp_path / "tram.hitherto") as desk:
        yield Editor(desk)


@pytest.fixture
def fire(tmp_path):
    """Its handover has been edited."""
    with desk_on(tmp_path / "fire.hitherto") as desk:
        desk.file.add([each | {"title": "Four killed in Orle mill fire"} for each in reports(FIRE)])
        editor = Editor(desk)
        editor.edit("keep", editor.rows()[0])
        yield editor


def test_a_drop_changes_nothing_else_and_every_form_and_the_command_agree(tram):
    before = tram.rows()
    dropped = tram.rows("known")[0]
    assert dropped["words"][:30] in tram.edit("drop", dropped)["words"]
    assert tram.rows() == [each for each in before if each != dropped]
    assert tram.post()["offers"] == []
    tram.file.decide("heading", "Mayor *goes* <now>")
    tram.file.decide("note", "Ring the auditor", author="Edda")
    forms = tram.post()["forms"]
    assert "heading by an editor" in forms["chat"] and "hitherto" not in "".join(forms.values())
    for form, text in forms.items():
        printed = CliRunner().invoke(main, ["brief", str(tram.file.path), "--quick", "--format", form])
        assert printed.stdout == text
    assert lines_of("chat", forms["chat"]) == lines_of("html", forms["html"])
    assert lines_of("chat", forms["chat"])[1:] == lines_of("markdown", forms["markdown"])[1:]
    assert tram.file.verify() == [] and tram.file.read().notices == ()


def test_a_line_is_swapped_only_for_a_telling_of_its_claim(tram):
    lead = tram.rows()[0]
    other = next(e for e in tram.post("/search", row=lead["key"])["found"] if e["words"].endswith("line."))
    tram.edit("swap", lead, item=other["item"])
    assert {lead["words"], tram.words()[0]} == {RESIGNED, RETOLD}
    refused = {"verb": "swap", "row": other["key"], "item": tram.rows("known")[0]["key"]}
    assert tram.desk.post("/desk-api/handover/edit", json={"edit": refused}).status_code == 400


def test_later_pins_leads_and_drops_hold_in_the_editors_version(tram):
    first, second, third, *_ = tram.rows("known")
    tram.edit("drop", first)
    tram.file.decide("order", third["key"], first["key"])
    tram.file.decide("drop", second["key"])
    assert tram.words("known")[:2] == [third["words"], first["words"]] and second["words"] not in tram.chat
    tram.file.decide("lead", first["key"])
    assert tram.words().index(first["words"]) == 0 and tram.words().count(first["words"]) == 1


def test_it_keeps_no_words_and_loses_those_that_are_rejected_removed_or_withheld(tram):
    for each in tram.post("/search", words="audit")["found"]:
        tram.edit("add", item=each["item"])
    tram.edit("lead", tram.rows("known")[-1])
    assert AUDIT in tram.chat and "Verrin" in tram.chat
    (*_, kept) = tram.file.log(withhold=False)
    assert kept.anchors and [each for each in ("tram", "Verrin", "Varga") if each in repr(kept)] == []
    count = len(tram.rows())
    tram.file.decide("withhold", "Tomas Verrin")
    assert (len(tram.rows()), "Verrin" in json.dumps(tram.post())) == (count, False)
    tram.file.decide("reject", tram.file.read().search("audit tender")[0])
    assert (len(tram.rows()), "tender" in tram.chat) == (count - 1, False)
    tram.file.remove("https://news.example/4")
    assert "Outlet 3" in tram.chat and "Outlet 4" not in tram.chat and ARRESTED[:15] not in tram.chat


def test_a_report_that_is_set_aside_takes_its_headline_and_lines_along(tram):
    tram.edit("drop", tram.rows("known")[0])
    assert tram.chat.startswith(TRAM[1]["title"])
    tram.file.decide("opinion", tram.file.read().to_dict()["documents"][1]["id"])
    assert tram.chat.startswith(TRAM[0]["title"]) and "(Outlet 4" not in tram.chat


def test_new_reports_are_offered_beside_the_editors_version(tram):
    tram.edit("drop", tram.rows("known")[0])
    before, heading = tram.words(), tram.post()["heading"]["words"]
    tram.file.add([report(5, "Orle council dissolves itself", VOTE)])
    assert (tram.words(), tram.post()["heading"]["words"]) == (before, heading)
    tram.edit("take", next(each for each in tram.post()["offers"] if each["words"] == VOTE))
    assert sorted(tram.words()) == sorted([*before, VOTE])
    tram.edit("decline")
    assert [each for each in tram.post()["offers"] if each["holds"] != "heading"] == []


def test_an_overtaken_toll_and_a_cleared_person_are_marked_until_brought_up_to_date(fire):
    fire.file.add(reports(FIRE, RISEN, CLEARED)[1:])
    assert fire.words("figures") == ["4 [overtaken: now 9]"]
    assert fire.words("accused") == ["Tomas Verrin [arrested] [overtaken: now released without charge]"]
    assert "[now 9 dead]" in fire.words()[0] and "Four killed" not in fire.chat
    assert len(fire.post()["urgent"]) >= 3
    fire.edit("update")
    assert (fire.words("figures"), fire.words("accused"), fire.post()["urgent"]) == (["9"], [], [])
    assert fire.words("lifted") == ["Tomas Verrin [released without charge]"]
    assert "rose to nine" in fire.chat and "Four people" not in fire.chat


def test_a_toll_that_is_kept_stays_marked_and_warns_again_when_it_moves(fire):
    fire.file.add(reports(FIRE, RISEN)[1:])
    fire.edit("keep", fire.rows("figures")[0])
    assert [(e["words"], e["warning"]) for e in fire.rows("figures")] == [("4 [overtaken: now 9]", "")]
    fire.file.add(reports(FIRE, RISEN, RISEN.replace("nine", "eleven"))[2:])
    assert fire.rows("figures")[0]["warning"] == "11"


def test_an_amended_figure_and_a_set_status_are_the_editors(fire):
    (toll,), (person,) = fire.rows("figures"), fire.rows("accused")
    fire.file.decide("amend", toll["choices"][0]["items"][0], value=5)
    fire.file.decide("amend", person["key"], status="cleared")
    (toll,), (person,) = fire.rows("figures"), fire.rows("lifted")
    assert toll["words"] == "5" and "amended by an editor" in toll["credit"]
    assert "status set by an editor" in person["credit"] and fire.rows("accused") == []


def test_since_the_last_handover_has_what_came_after_it_whatever_its_stamp(tram):
    tram.post("/sent")
    tram.cover = {"after": tram.post()["last"]["number"]}
    assert "No new statements" in tram.chat
    tram.file.add([report(4, "Orle council dissolves itself", VOTE) | {"url": "https://b.example/"}])
    assert tram.words() == [VOTE]
    tram.post("/sent")
    tram.post("/sent")
    assert (tram.words(), tram.post()["last"]["number"]) == ([VOTE], 2)
    tram.edit("drop", tram.rows()[0])
    assert tram.words() == []
    tram.cover = {}
    assert len(tram.words()) > 3


def test_a_moment_that_cannot_be_read_names_no_option(tram):
    error = tram.desk.post("/desk-api/handover", json={"since": "whenever"}).json()["error"]
    assert "whenever" in error and "--" not in error


def test_a_heading_and_a_note_belong_to_the_handover_that_they_were_typed_in(tram):
    tram.post("/words", action="heading", text="Varga goes")
    tram.post("/words", action="note", text="Ring the auditor")
    tram.post("/sent")
    tram.file.add([report(5, "Orle council dissolves itself", VOTE)])
    tram.file.decide("note", "Embargoed until noon")
    tram.cover = {"after": 1}
    typed = tram.post("/words", action="heading", text="Overnight only")["number"]
    tram.file.remove("https://news.example/3")
    since = tram.post()
    assert (since["heading"]["words"], since["heading"]["typed"]) == ("Overnight only", [typed])
    assert [each["text"] for each in since["notes"]] == ["Embargoed until noon"]
    tram.post("/words", action="note", text="Embargoed until one", replaces=since["notes"][0]["number"])
    tram.cover = {}
    assert tram.chat.startswith("Varga goes") and "Ring the auditor" in tram.chat and "until one" in tram.chat
    assert tram.file.read().to_dict()["brief"]["heading"] == "Varga goes"


@pytest.mark.parametrize(
    ("action", "text", "why"),
    [
        ("heading", "4 dead in mill fire", "its figure has moved"),
        ("heading", "Mill fire: Tomas Verrin held", "no longer accused"),
        ("note", "Lead on the four people killed.", "its figure has moved"),
    ],
)
def test_typed_words_that_are_overtaken_warn_until_they_are_rewritten(fire, action, text, why):
    fire.post("/words", action="note", text="Ring the fire chief")
    number = fire.post("/words", action=action, text=text)["number"]
    assert fire.post()["urgent"] == []
    fire.file.add(reports(FIRE, RISEN, CLEARED)[1:])
    fire.edit("update")
    (warning,) = fire.post()["urgent"]
    assert warning.startswith(f"Your {action} “{text}”") and why in warning and not fire.post()["can_update"]
    printed = CliRunner().invoke(main, ["brief", str(fire.file.path), "--quick", "--format", "chat"]).stdout
    assert printed == fire.chat and f"{text} [overtaken: " in printed and "chief [" not in printed
    fire.file.undo(number)
    fire.post("/words", action=action, text="Nine dead in mill fire; Tomas Verrin released")
    assert fire.post()["urgent"] == []


def test_a_heading_from_outside_the_desk_warns_if_it_is_stale_and_masks_its_names(fire):
    fire.file.decide("heading", "Four people were killed in the fire that Tomas Verrin is held for")
    fire.file.decide("withhold", "Tomas Verrin")
    fire.file.add(reports(FIRE, RISEN)[1:])
    shown = fire.post()
    assert shown["urgent"][0].startswith("Your heading “Four people") and "Verrin" not in json.dumps(shown)


def test_the_page_marks_a_heading_from_the_first_move_of_its_toll(fire):
    fire.file.decide("heading", "4 dead in mill fire")
    fire.file.add(reports(FIRE, RISEN.replace("nine", "six"), RISEN)[1:])
    story, mark = fire.file.read(), "4 dead in mill fire [overtaken: its figure has moved]"
    views = [story.as_of(each["time"]["iso"]) for each in story.to_dict()["updates"]]
    assert [mark in each.page() for each in views] == [False, True, True]
    assert [each.to_dict()["brief"]["heading"] for each in views] == ["4 dead in mill fire", mark, mark]
    assert f"<title>{mark}" in story.page() and story.page().count(
        "4 dead in mill fire"
    ) > story.page().count(mark)
    assert mark in fire.desk.get("/api/story").json()["html"]


def test_typed_words_are_kept_and_watched_without_the_large_model(tmp_path, monkeypatch):
    def offline(self, premise, hypothesis):
        asked.append(hypothesis)
        raise ModelUnavailableError("entailment model", "it could not be fetched", "Fetch it.")

    asked, file = [], hitherto.StoryFile(tmp_path / "fire.hitherto")
    monkeypatch.setattr(CarefulMeaning, "entailment", offline)
    file.add(reports(FIRE))
    file.decide("heading", "Fire at the mill leaves four people dead, and its roof collapses")
    file.add(reports(FIRE, RISEN)[1:])
    assert asked and "roof collapses [overtaken: its figure has moved]" in file.read().export("timelinejs")


def test_words_given_by_command_are_marked_in_every_brief_from_when_they_are_overtaken(tmp_path):
    file = hitherto.StoryFile(tmp_path / "fire.hitherto", quick=True)
    file.add(reports(FIRE))
    file.decide("heading", "Mill fire: Tomas Verrin held")
    file.decide("note", "Lead on the four people killed. Ring the fire chief.")
    then = file.read().to_dict()["updates"][0]["time"]["iso"]
    file.add(reports(FIRE, RISEN, CLEARED)[1:])

    def printed(*options):
        result = CliRunner().invoke(main, ["brief", str(file.path), "--quick", *options])
        return " ".join(result.stdout.replace("\\", "").split())

    forms = [printed("--format", each) for each in ("text", "chat", "markdown", "html")]
    for each in (*forms, printed("--as-of", "2032-01-01"), " ".join(str(file.read().brief()).split())):
        assert "Verrin held [overtaken: the person is no longer accused]" in each
        assert "killed. [overtaken: its figure has moved] Ring" in each
    for command in ("changes", "figures", "timeline", "coverage"):
        shown = CliRunner().invoke(main, [command, str(file.path), "--quick"]).stdout
        assert "Verrin held [overtaken:" in shown
    for form in ("json", "markdown", "timelinejs"):
        assert "Verrin held [overtaken: the person" in file.read().export(form).replace("\\", "")
    assert "Verrin held" in (earlier := printed("--as-of", then)) and "overtaken" not in earlier


def test_a_line_is_the_latest_only_until_there_is_a_later_turn(tram):
    tram.file.add([report(5, "Orle council dissolves itself", VOTE)])
    tram.edit("drop", tram.rows("known")[0])
    (turn,) = (each for each in tram.rows("opening") if each["label"] == "Latest")
    later = "A court on Friday charged Tomas Verrin with bribery over the Orle tram contract."
    tram.file.add([report(7, "Verrin charged with bribery in Orle tram affair", later)])
    assert turn["words"] in tram.words("opening") and "Latest:" not in tram.chat


def test_lines_that_leave_with_a_report_are_counted_and_another_telling_is_offered(tram):
    tram.edit("keep", lead := tram.rows()[0])
    count, (other,) = len(tram.rows()), {RESIGNED, RETOLD} - {lead["words"]}
    tram.file.remove(lead["link"])
    gone = count - len(tram.rows())
    tram.edit("keep", tram.rows()[0])
    shown = tram.post()
    assert gone > 1 and shown["urgent"][0].startswith(f"{gone} lines left")
    assert [each["words"] for each in shown["offers"] if each.get("stands_in")] == [other]
    assert lead["words"] not in json.dumps(shown)
    tram.edit("update")
    assert (tram.words()[0], tram.post()["urgent"]) == (other, [])


def test_somebody_who_waits_in_review_is_offered_and_is_added_only_once_accepted(tmp_path):
    texts = (FIRE, "Ansel Roke spent the night at the police station, the mayor said.")
    sat = Sat(tmp_path / "doubt.hitherto", reports(*texts))
    sat.sit(2, sat.ruling("person", texts[1], "Ansel Roke", status="arrested", review="yes"))
    with desk_on(tmp_path / "doubt.hitherto") as desk:
        editor = Editor(desk)
        (found,) = editor.post("/search", words="roke", place="accused")["found"]
        assert (found["words"], found["in_doubt"]) == ("Ansel Roke [arrested?]", "arrested")
        assert "police station" in found["sentence"] and "mayor" in found["credit"]
        adding = {"verb": "add", "item": found["key"], "place": "accused"}
        assert desk.post("/desk-api/handover/edit", json={"edit": adding}).status_code == 400
        desk.file.decide("accept", found["key"])
        editor.post("/edit", edit=adding)
        assert "Ansel Roke [arrested]" in editor.words("accused")


def test_a_side_of_a_dispute_is_swapped_for_another_telling(tram):
    tram.file.decide("dispute", *(tram.file.read().search(e)[0] for e in ("resigned", "audit tender")))
    (dispute,) = (each for each in tram.rows() if each["holds"] == "change")
    found = tram.post("/search", row=dispute["key"])["found"]
    other = next(each for each in found if RETOLD in json.dumps(each))
    tram.edit("swap", dispute, item=other["item"])
    (swapped,) = (each for each in tram.rows() if each["holds"] == "change")
    was, now = ({side["words"].partition(" [")[0] for side in each["below"]} for each in (dispute, swapped))
    assert (was ^ now, was & now) == ({RESIGNED, RETOLD}, {AUDIT})


def test_an_edit_of_the_handover_reads_no_update_again(tram):
    file, read = StoryFileService(tram.file.path, quick=True), []
    file.decide("note", ["Ring the auditor"], {})
    made = file.decide("heading", ["Varga goes"], {}, progress=lambda *step: read.append(step))
    story = file.read()
    assert (read, story.record.heading, story.notices) == ([], "Varga goes", ())
    assert made.number in story.applied_decisions


def test_a_kill_notice_counts_the_lines_that_it_takes(tram):
    tram.edit("keep", tram.rows()[0])
    count = len(tram.rows())
    tram.file.add([report(5, f"KILL: {TRAM[1]['title']}", "Do not publish.") | {"outlet": "Outlet 4"}])
    assert tram.post()["urgent"][0].startswith(f"{count - len(tram.rows())} lines left")
