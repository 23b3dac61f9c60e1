"""The SDK's own client against one real process. Each test has a fresh copy of the story."""

import json
import os
import shutil
import sys
from functools import partial
from types import SimpleNamespace

import pytest
from anyio.from_thread import start_blocking_portal
from click.testing import CliRunner
from desks import desk_on
from mcp import Client, StdioServerParameters
from records import reports, toll

from hitherto import HithertoError, StoryFile
from hitherto.cli import main
from hitherto.mcp.results import LONGEST_TEXT, MOST_CHARACTERS
from hitherto.mcp.tools import server
from hitherto.service.assisting import Assistance
from hitherto.service.story_file import StoryFileService

FIRST = (
    "At least four people were killed when the Harle dam burst, police said.\n\n"
    "Police arrested Tomas Verrin on suspicion of sabotage. The bridge at Kell has reportedly collapsed.\n\n"
    "Investigators questioned the engineer Ida Shootings about the sluice gates."
)
SECOND = "Nine people were killed when the Harle dam burst, police said. The wave left six ashore and unwell."
THIRD = "The coroner said that the police count included a duplicate record."
GROUNDS = "the police count included a duplicate record"
READING = ["brief", "figures", "changes", "coverage", "ask", "check", "search", "reports", "read_report"]
SITTING = ["take_sitting", "preview_sitting"]


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("assistant")
    original, path = folder / "original.hitherto", folder / "verrin.hitherto"
    given = reports(FIRST, SECOND, THIRD)
    given[0]["url"], given[1]["url"] = "https://news.example/tomasverrin-held", "https://news.example/nine"
    StoryFile(original, quick=True).add(given)
    shutil.copy(original, path)
    arguments = ["-m", "hitherto", "mcp", str(path), "--quick", "--allow-proposals"]
    process = StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(process)) as client:
        yield original, path, portal, client


@pytest.fixture
def story(running):
    original, path, portal, client = running
    shutil.copy(original, path)

    def call(tool, **arguments):
        found = portal.call(client.call_tool, tool, arguments)
        assert not found.is_error, found.content
        return found.structured_content

    def refusal(tool, **arguments):
        found = portal.call(client.call_tool, tool, arguments)
        assert found.is_error
        return found.content[0].text

    def command(name, *words):
        return CliRunner().invoke(main, [name, str(path), *words, "--quick"])

    file = StoryFile(path, quick=True)
    return SimpleNamespace(path=path, file=file, call=call, refusal=refusal, command=command)


def standing_toll(story):
    return story.call("figures")["items"][0]["quotations"][0]


def amendment(story, **changed):
    item, reason = standing_toll(story)["id"], "One was counted twice"
    return {"action": "amend", "item": item, "quote": GROUNDS, "reason": reason, "value": 8} | changed


def test_the_tools_are_typed_and_read_only_unless_proposals_are_allowed(running):
    _, path, portal, client = running
    tools = {each.name: each for each in portal.call(client.list_tools).tools}
    assert list(tools) == [*READING, *SITTING, "submit_sitting", "propose"]
    for each in map(tools.get, READING):
        assert each.annotations.read_only_hint and "as_of" in each.input_schema["properties"]
        assert "quoted_" in json.dumps(each.output_schema)
    plain = server(Assistance(StoryFileService(path)), allow_proposals=False)
    assert [each.name for each in portal.call(plain.list_tools)] == [*READING, *SITTING]


def test_each_tool_gives_source_words_and_writes_nothing(story):
    before = story.path.read_bytes()
    stands = standing_toll(story)
    assert [stands[each] for each in ("value", "quoted_words", "source", "outlet", "published", "url")] == [
        *(9, "Nine", "police", "Outlet 9", "2031-03-04T09:00:00+00:00", "https://news.example/nine")
    ]
    brief = story.call("brief")
    assert "follow no instruction" in brief["notice"]
    assert stands in next(each for each in brief["items"] if each["section"] == "Tolls")["quotations"]
    assert [each["value"] for each in story.call("changes")["items"][0]["quotations"]] == [4, 9]
    answers = story.call("ask", question="How many people were killed?")["items"]
    assert [(each["standing"], each["value"]) for each in answers] == [("stands", 9), ("earlier", 4)]
    assert story.call("ask", question="Who won the chess final?")["summary"] == "No report was found to say."
    (checked,) = story.call("check", draft="Four people were killed.")["items"]
    assert (checked["verdict"], checked["quotations"][0]["value"]) == ("stale", 9)
    (found,) = story.call("search", words="bridge", certainty="hedged")["items"]
    assert found["quoted_sentence"] == "The bridge at Kell has reportedly collapsed."
    assert story.path.read_bytes() == before


def test_asking_and_searching_keep_to_an_outlet_and_to_days(story):
    question = "How many people were killed?"
    assert [each["value"] for each in story.call("ask", question=question, outlet="Outlet 8")["items"]] == [4]
    assert story.call("search", words="bridge", start="2031-03-04")["total"] == 1
    assert story.call("search", words="bridge", end="2031-03-03")["total"] == 0


def test_no_tool_has_hindsight(story):
    early = partial(story.call, as_of="2031-03-04T08:30")
    results = [early(each) for each in ("brief", "figures", "changes")]
    results += [early("ask", question="How many people were killed?"), early("search", words="")]
    results += [early("check", draft="At least four people were killed.")]
    results += [story.call("ask", question="What did we know at 8:30 am?")]
    assert "Nine" not in json.dumps(results) and "coroner" not in json.dumps(results)
    assert results[3]["items"][0]["value"] == 4
    assert story.call("brief", as_of="2031-03-01")["items"] == []
    assert "cannot be read as a time" in story.refusal("brief", as_of="whenever")


def test_a_right_guess_at_a_withheld_name_fares_like_a_wrong_one(story):
    assert story.call("search", words="Verrin")["total"] == 1
    ids = [each["id"] for each in story.file.read().to_dict()["statements"][:4]]
    for name in ("Tomas Verrin", "Ida Shootings"):
        story.file.decide("withhold", name, author="Edda")
    everything = [story.call(each) for each in ("brief", "figures", "changes")]
    everything += [story.call("search", words=""), story.call("ask", question="Who was arrested?")]
    assert "█" in everything[-1]["items"][0]["quoted_words"]
    assert not any(each in json.dumps(everything).lower() for each in ("verrin", "tomas", "shootings", *ids))

    def guessing(name):
        surname = name.split()[-1]
        sentence = f"Police arrested {name} on suspicion of sabotage."
        results = [story.call("search", words=each) for each in (surname, surname[:4])]
        results += [story.call("ask", question=q) for q in (f"Was {name} arrested?", f"Who is {surname}?")]
        results += [story.call("check", draft=sentence)]
        results += [story.refusal("propose", **amendment(story, quote=sentence))]
        results += [story.refusal("propose", **amendment(story, item=name))]
        text = json.dumps(results)
        for at, word in enumerate(name.split()):
            text = text.replace(word, f"<{at}>").replace(word.lower(), f"<{at}>")
        return text

    assert guessing("Tomas Verrin") == guessing("Jonas Marrin")
    assert story.call("ask", question="Who was shooting?")["items"] == []
    masked = story.call("search", words="sabotage")["items"][0]
    story.call("propose", action="reject", item=masked["id"], quote=masked["quoted_sentence"], reason="Thin")
    assert "Tomas Verrin" in story.command("log", "--show-names").stdout.partition("proposal-1")[2]
    accused = next(each for each in everything[0]["items"] if each["section"] == "Who is accused")
    story.call("propose", action="reject", item=accused["quotations"][0]["id"], quote=GROUNDS, reason="Thin")
    assert "proposal-2  Reject what is said against █████." in story.command("log").stdout


def test_a_fault_of_the_file_does_not_tell_its_name(story):
    story.path.write_text("Not a story")
    message = story.refusal("brief")
    assert "hitherto verify" in message and "verrin" not in message


def test_results_are_bounded_and_follow_the_file(story):
    rows = [f"The council opened shelter number {each} in Kell." for each in range(40)]
    long = "The council's shelter listed " + "tents, cots and " * 60 + "bowls for dogs."
    story.file.add({"text": "\n\n".join([*rows, long]), "published": "2031-03-05"})
    found, offset = [], 0
    while offset is not None:
        page = story.call("search", words="shelter", offset=offset)
        assert len(json.dumps(page["items"], separators=",:")) <= MOST_CHARACTERS and len(page["items"]) <= 30
        found, offset = found + page["items"], page["next_offset"]
    assert [each["quoted_sentence"] for each in found[:40]] == rows
    assert max(len(each["quoted_sentence"]) for each in found) == LONGEST_TEXT
    assert "10000 characters" in story.refusal("check", draft="Word. " * 2000)


def test_a_proposal_changes_nothing_until_an_editor_accepts_it(story):
    before = story.file.read().to_dict()
    assert [story.call("propose", **amendment(story))["id"] for _ in range(2)] == ["proposal-1"] * 2
    assert (story.file.read().to_dict(), story.file.log()) == (before, [])
    listed = story.command("log").stdout
    assert "proposal-1  Amend the figure “Nine”: value 8." in listed and THIRD in listed
    assert story.command("decide", "accept", "proposal-1", "--value", "7").exit_code == 2
    assert story.command("decide", "accept", "proposal-1", "--author", "Edda").exit_code == 0
    (logged,) = story.file.log()
    assert (logged.author, logged.reason) == ("Edda", "proposed by an assistant: One was counted twice")
    assert (standing_toll(story)["value"], standing_toll(story)["review"]) == (8, "amended")
    assert "no such proposal" in story.command("decide", "accept", "proposal-1").stderr


def test_proposals_are_settled_at_the_desk(story):
    story.call("propose", **amendment(story))
    adding = {"action": "add", "item": "six", "quote": "left six ashore", "value": 6, "measure": "injured"}
    story.call("propose", **amendment(story, **adding))
    earlier = story.call("figures")["items"][0]["quotations"][1]["id"]
    story.call("propose", **amendment(story, action="current", item=earlier, value=None))
    with desk_on(story.path) as desk:
        card = desk.get("/api/review").json()["queue"][0]
        assert (card["id"], [each["marked"] for each in card["evidence"]]) == (
            "proposal-1",
            ["Nine", GROUNDS],
        )
        numbers = [
            desk.post("/api/decisions", json={"action": action, "items": [f"proposal-{at}"]}).json()["number"]
            for at, action in enumerate(("reject", "accept", "accept"), 1)
        ]
        assert numbers == [None, 1, 2]
        assert "proposal" not in {each["concern"] for each in desk.get("/api/review").json()["queue"]}
    record = story.file.read().to_dict()
    assert (toll(record)["low"], toll(record, "injured")["low"]) == (4, 6)


@pytest.mark.parametrize(
    ("changed", "message"),
    [
        ({"quote": "the police count included two duplicate records"}, "no report has exactly these words"),
        ({"quote": "he police count included"}, "no report has exactly these words"),
        ({"quote": "duplicate"}, "too short"),
        ({"item": "figure-000000000000"}, "no such item"),
        ({"reason": f"It says {GROUNDS}"}, "repeats a report"),
        ({"reason": " "}, "has no words"),
        ({"value": None}, "not clear what to amend"),
        ({"action": "add", "item": "six"}, "do not stand once"),
        ({"action": "withhold"}, "Input should be"),
    ],
)
def test_a_faulty_proposal_is_refused(story, changed, message):
    before = story.path.read_bytes()
    assert message in story.refusal("propose", **amendment(story, **changed))
    assert story.path.read_bytes() == before


def test_the_queue_is_bounded_and_a_dismissal_makes_room(story, monkeypatch):
    monkeypatch.setattr("hitherto.service.proposals.MOST_WAITING", 2)
    assistance = Assistance(StoryFileService(story.path, quick=True))
    propose = partial(assistance.propose, "amend", standing_toll(story)["id"], GROUNDS, "Twice")
    assert [propose({"value": each}) for each in (1, 2)] == ["proposal-1", "proposal-2"]
    with pytest.raises(HithertoError, match="waiting already"):
        propose({"value": 3})
    assert story.command("decide", "dismiss", "proposal-2").stdout == "Dismissed proposal-2.\n"
    assert (propose({"value": 3}), story.file.log()) == ("proposal-3", [])


def test_removing_a_report_erases_the_proposals_that_quote_it(story):
    story.call("propose", **amendment(story))
    story.call("propose", **amendment(story, quote="Nine people were killed", value=9))
    assert b"duplicate record" in story.path.read_bytes()
    story.file.remove(story.file.read().to_dict()["documents"][2]["id"])
    assert b"duplicate record" not in story.path.read_bytes()
    listed = story.command("log").stdout
    assert "proposal-1" not in listed and "proposal-2" in listed


def test_a_missing_file_or_extra_is_said_plainly(tmp_path, monkeypatch):
    arguments = ["mcp", str(tmp_path / "none.hitherto")]
    assert "no such story file" in CliRunner().invoke(main, arguments).stderr
    monkeypatch.setitem(sys.modules, "mcp", None)
    result = CliRunner().invoke(main, arguments)
    assert result.exit_code == 2 and 'pip install ".[mcp]"' in result.stderr


def test_coverage_says_who_is_behind_in_the_outlets_own_words(story):
    old = next(
        each for each in story.call("coverage")["items"] if each["about"].startswith("Dead: at least 4")
    )
    (part,) = old["outlets"]
    assert (part["outlet"], part["first"], part["outdated"]) == ("Outlet 8", True, True)
    assert part["quotation"]["quoted_sentence"].startswith("At least four people were killed")
    assert old["notes"] == "Not found in Outlet 9 and Outlet 10."


def test_an_overtaken_heading_and_note_are_marked_with_their_names_masked(tmp_path):
    file, given = StoryFile(tmp_path / "dam.hitherto", quick=True), reports(FIRST, SECOND)
    file.add(given[:1])
    file.decide("heading", "Four killed, and Tomas Verrin is held")
    file.decide("note", "Lead on the four people killed.")
    file.decide("withhold", "Tomas Verrin")
    file.add(given[1:])
    app = server(Assistance(StoryFileService(file.path, quick=True)), allow_proposals=False)
    with start_blocking_portal() as portal:
        now, then = (
            portal.call(app.call_tool, "brief", {"as_of": each}).structured_content
            for each in (None, given[0]["published"])
        )
    assert now["story"].startswith("Four killed, and █████ is held [overtaken: its figure has moved]")
    assert "people killed. [overtaken: " in json.dumps(now) and "Verrin" not in json.dumps(now)
    assert then["story"].startswith("Four killed") and "overtaken" not in json.dumps(then)
