"""An assistant as the second reader, through the SDK's own client."""

import json
import os
import shutil
import sys
from contextlib import contextmanager
from itertools import product
from types import SimpleNamespace

import pytest
from anyio.from_thread import start_blocking_portal
from click.testing import CliRunner
from desks import desk_on
from mcp import Client, StdioServerParameters
from mock_reader import Asked, valid_reply
from records import reports, toll
from servers import serving

from hitherto import StoryFile
from hitherto.cli import main
from hitherto.mcp.results import MOST_CHARACTERS
from hitherto.mcp.tools import server
from hitherto.model.masks import MASK
from hitherto.service.assistant_sittings import AssistantSittings
from hitherto.service.assisting import Assistance
from hitherto.service.story_file import StoryFileService

FIRST = (
    "At least four people were killed when the Harle dam burst, police said.\n\n"
    "Police arrested Tomas Verrin on suspicion of sabotage. The bridge at Kell has reportedly collapsed.\n\n"
    "Tomas Verrin owned 40 barges, his neighbours said."
)
SECOND = "Nine people were killed when the Harle dam burst, police said. The wave left six ashore and unwell."
THIRD = "The coroner will open an inquest at the town hall on Friday."
WITHDRAWN = "Police said they had wrongly identified Tomas Verrin as the suspect."


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    path = tmp_path_factory.mktemp("sittings") / "original.hitherto"
    StoryFile(path, quick=True).add(reports(FIRST, SECOND, THIRD))
    return path


@pytest.fixture
def path(original, tmp_path):
    return shutil.copy(original, tmp_path / "dam.hitherto")


@contextmanager
def connected(path, target):
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(target)) as client:

        def call(tool, **arguments):
            found = portal.call(client.call_tool, tool, arguments)
            assert not found.is_error, found.content
            return found.structured_content

        def refusal(tool, **arguments):
            found = portal.call(client.call_tool, tool, arguments)
            assert found.is_error
            return found.content[0].text

        def take():
            parts = [call("take_sitting")]
            while parts[-1]["next_offset"]:
                parts.append(call("take_sitting", offset=parts[-1]["next_offset"]))
            assert all(len(each["text"]) <= MOST_CHARACTERS for each in parts)
            return Asked("".join(each["text"] for each in parts))

        def command(name, *words):
            return CliRunner().invoke(main, [name, str(path), *words, "--quick"])

        file = StoryFile(path, quick=True, reader=False)
        yield SimpleNamespace(
            call=call, refusal=refusal, take=take, command=command, file=file, portal=portal, client=client
        )


def assistant(path, *, is_trusted=False):
    assistance = Assistance(StoryFileService(path, quick=True))
    sittings = AssistantSittings(assistance, "large-2", is_trusted=is_trusted)
    return connected(path, server(assistance, allow_proposals=True, sittings=sittings))


@pytest.fixture
def story(path):
    with assistant(path) as story:
        yield story


def judged(asked, **parts):
    tolls = [asked.toll("Nine people", "dead", 9), asked.toll("six ashore", "injured", 6)]
    return asked.reply(**{"lead": asked.fact("Nine people"), "tolls": tolls} | parts)


def injured(file, as_of=None):
    story = file.read()
    found = toll((story.as_of(as_of) if as_of else story).to_dict(), "injured")
    return found and found["low"]


def stored(path):
    return StoryFileService(path, quick=True).read().built.sittings


def remove(story, words):
    story.file.remove(next(e["id"] for e in story.file.read().to_dict()["documents"] if words in e["text"]))


def shelters(day, count):
    rows = [f"The council opened shelter {day}-{each} beside the river at Kell." for each in range(count)]
    return {"text": "\n\n".join(rows), "published": f"2031-03-{day:02}T08:00Z"}


def test_reports_are_listed_and_read_masked_and_without_rejected_words(story):
    story.file.decide("withhold", "Tomas Verrin", author="Edda")
    story.file.decide("reject", story.file.read().search("bridge")[0], author="Edda")
    listed = story.call("reports")["items"]
    assert [each["outlet"] for each in listed] == ["Outlet 8", "Outlet 9", "Outlet 10"]
    text = " ".join(e["quoted_text"] for e in story.call("read_report", report=listed[0]["id"])["items"])
    assert f"Police arrested {MASK} on suspicion" in text and "40 barges" in text
    assert "bridge" not in json.dumps([text, listed, story.take().text])
    assert story.call("reports", as_of="2031-03-04T08:30")["total"] == 1
    assert "no such report" in story.refusal("read_report", report=listed[1]["id"], as_of="2031-03-04T08:30")


def test_a_long_report_and_a_long_sitting_come_whole_in_parts(story):
    long = shelters(5, 400)
    long["text"] += "\n\nThe shelter listed " + "tents, cots and " * 60 + "bowls."
    story.file.add(long)
    report, words, offset = story.call("reports")["items"][-1]["id"], [], 0
    while offset is not None:
        page = story.call("read_report", report=report, offset=offset)
        words += [word for each in page["items"] for word in each["quoted_text"].split()]
        offset = page["next_offset"]
    assert words == long["text"].split()
    assert "from offset 0" in story.refusal("take_sitting", offset=500)
    early = judged(Asked(story.call("take_sitting")["text"]))
    assert "not been taken whole" in story.refusal("submit_sitting", reply=early)
    assert len(story.take().all("opened shelter")) == 400
    assert story.call("submit_sitting", reply=early)["sittings_left"] == 0


def test_a_preview_gives_the_brief_and_what_is_dropped_and_stores_nothing(story, path):
    before, asked = path.read_bytes(), story.take()
    reply = json.loads(judged(asked))
    reply["tolls"].append(asked.toll("Nine people", "missing", 77))
    previewed = story.call("preview_sitting", reply=reply)
    tolls = [e["quotations"][0]["value"] for e in previewed["brief"]["items"] if e["section"] == "Tolls"]
    assert tolls == [9, 6] and previewed["dropped_total"] == len(previewed["dropped"]) == 1
    assert "second reading by large-2 of every update" in previewed["brief"]["story"]
    assert "second reading" not in story.call("brief")["story"] and path.read_bytes() == before


def test_a_sitting_waits_for_an_editor_and_holds_from_the_latest_moment(story):
    before, asked = story.file.read().to_dict(), story.take()
    accused = [{"name": "Tomas Verrin", "n": asked.n("arrested"), "status": "arrested"}]
    reply = f"Here it is:\n```json\n{judged(asked, accused=accused)}\n```"
    assert story.call("submit_sitting", reply=reply)["proposal"] == "proposal-1"
    assert story.file.read().to_dict() == before and injured(story.file) is None
    assert [story.call("take_sitting")[each] for each in ("text", "sittings_waiting")] == ["", 1]
    assert "read already" in story.refusal("submit_sitting", reply=reply)
    listed = story.command("log").stdout
    assert "proposal-1  Take a second reading by large-2: 3 updates in 1 sitting." in listed
    assert "6 injured" in listed and "Tomas Verrin: arrested" in listed
    assert "is accepted" in story.command("decide", "accept", "proposal-1").stdout
    assert (injured(story.file), injured(story.file, "2031-03-04T09:30"), story.file.log()) == (6, None, [])
    for tool in ("brief", "figures", "changes", "reports", "take_sitting"):
        assert "second reading by large-2 of every update" in story.call(tool)["story"]
    story.file.add(shelters(5, 1))
    assert "quick reading of 1 update" in story.call("brief")["story"]


def test_the_desk_dismisses_and_accepts_a_reading(story, path):
    with desk_on(path) as desk:
        for action, words, value in (("reject", "dismissed", None), ("accept", "accepted", 6)):
            proposal = story.call("submit_sitting", reply=judged(story.take()))["proposal"]
            card = desk.get("/api/review").json()["queue"][0]
            assert (card["id"], card["evidence"][-1]["marked"]) == (proposal, "six")
            said = desk.post("/api/decisions", json={"action": action, "items": [proposal]}).json()
            assert words in said["words"] and injured(story.file) == value


@pytest.fixture
def long_story(path, monkeypatch):
    """Its sittings are all submitted, and wait."""
    monkeypatch.setenv("HITHERTO_READER_CONTEXT", "4096")
    with assistant(path) as story:
        story.file.add([shelters(day, 45) for day in (5, 6, 7)])
        story.sheets, story.results = [], []
        while not story.results or story.results[-1]["sittings_left"]:
            story.sheets.append(story.take())
            story.results.append(story.call("submit_sitting", reply=valid_reply(story.sheets[-1].text)))
        yield story


def test_later_sittings_build_on_those_that_wait_and_one_acceptance_takes_all(long_story, path):
    story, count = long_story, len(long_story.results)
    assert count > 1 and story.sheets[1].tags and stored(path) == ()
    assert story.command("log").stdout.count("Take a second reading") == 1
    assert "no such proposal" in story.command("decide", "accept", story.results[0]["proposal"]).stderr
    story.command("decide", "accept", story.results[-1]["proposal"])
    assert len(stored(path)) == count and "of every update" in story.call("brief")["story"]
    assert "second reading" not in story.call("brief", as_of="2031-03-06T23:00")["story"]


@pytest.mark.parametrize("is_accepted", [False, True])
def test_a_removal_erases_its_rulings_and_gives_the_rest_no_hindsight(long_story, path, is_accepted):
    story, accepting = long_story, ("decide", "accept", long_story.results[-1]["proposal"])
    if is_accepted:
        story.command(*accepting)
    assert b"shelter 7-" in path.read_bytes()
    remove(story, "shelter 7-0")
    assert b"shelter 7-" not in path.read_bytes()
    if not is_accepted:
        story.command(*accepting)
        assert 0 < len(stored(path)) < len(story.results)
    assert "second reading" in story.call("brief")["story"]
    assert "second reading" not in story.call("brief", as_of="2031-03-05T23:00")["story"]


def test_a_removal_can_erase_the_whole_reading(story, path):
    story.call("submit_sitting", reply=judged(story.take()))
    assert b"Nine people" in path.read_bytes() and "proposal" in story.command("log").stdout
    remove(story, "Nine people")
    assert b"Nine people" not in path.read_bytes() and "proposal" not in story.command("log").stdout


def test_reports_that_come_or_move_before_the_acceptance_give_no_hindsight(story):
    story.call("submit_sitting", reply=judged(story.take()))
    first = story.file.read().to_dict()["documents"][0]["id"]
    story.file.set(first, date="2031-03-06")
    story.file.add([shelters(3, 1), shelters(9, 1)])
    story.command("decide", "accept", "proposal-1")
    assert [injured(story.file, f"2031-03-{day:02}") for day in (5, 7)] == [None, 6]
    assert "quick reading of 2 updates" in story.call("brief")["story"]


def test_a_waiting_reading_lapses_when_another_is_stored(story, path):
    story.call("submit_sitting", reply=judged(story.take()))
    with assistant(path, is_trusted=True) as trusted:
        trusted.call("submit_sitting", reply=judged(trusted.take(), tolls=[]))
    assert "no such proposal" in story.command("decide", "accept", "proposal-1").stderr
    assert injured(story.file) is None


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (lambda asked: "I could not.", "no whole JSON"),
        (lambda asked: judged(asked, code="000000"), "another request"),
        (lambda asked: judged(asked, lead="The dam burst"), "not in the form"),
        (lambda asked: judged(asked, lead={"told": [99]}), "no fact"),
    ],
)
def test_a_faulty_reply_is_refused(story, path, reply, message):
    before = path.read_bytes()
    assert message in story.refusal("submit_sitting", reply=reply(story.take()))
    assert path.read_bytes() == before


def test_a_right_guess_at_a_withheld_name_fares_like_a_wrong_one(story):
    story.file.decide("withhold", "Tomas Verrin", author="Edda")
    asked = story.take()

    def guessing(name, owner=None):
        previewed = story.call(
            "preview_sitting",
            reply=judged(
                asked,
                accused=[{"name": name, "n": asked.n("arrested"), "status": "arrested"}],
                figures=[{"name": owner or name, "values": [{"n": asked.n("barges"), "value": 40}]}],
            ),
        )
        assert "verrin" not in json.dumps(previewed).lower()
        return previewed

    assert guessing("Tomas Verrin") == guessing("Jonas Marrin") == guessing("verrin")
    assert guessing("█" * 12) == guessing("█" * 3)
    named = guessing(MASK, "barges")
    assert named["dropped"] == [] and "Who is accused" in {e["section"] for e in named["brief"]["items"]}


def test_no_reply_lifts_the_mask_of_somebody_who_was_wrongly_named(path):
    with assistant(path, is_trusted=True) as story:
        story.file.add({"text": WITHDRAWN, "published": "2031-03-05T08:00Z"})
        asked = story.take()
        replies = [
            judged(asked, accused=[{"name": MASK, "n": asked.n(words), "status": "suspected"}])
            for words in ("arrested", "wrongly")
        ]
        replies.append(judged(asked, elsewhere=[[asked.n("wrongly")] * 2]))
        for tool, reply in product(("preview_sitting", "submit_sitting"), replies):
            found = story.portal.call(story.client.call_tool, tool, {"reply": reply})
            said = found.content[0].text
            assert said and "Verrin" not in said
            assert not found.is_error or "would lift a mask" in said or "read already" in said
        shown = [asked.text, story.call("search", words="")["items"], story.call("brief")["items"]]
        assert all(shown) and MASK in str(shown[1])
        assert "Verrin" not in json.dumps([asked.text, story.call("search", words=""), story.call("brief")])


def test_an_accusation_that_waits_does_not_outlive_a_withdrawal(story):
    asked = story.take()
    accused = [{"name": "Tomas Verrin", "n": asked.n("arrested"), "status": "arrested"}]
    story.call("submit_sitting", reply=judged(asked, accused=accused))
    story.file.add({"text": WITHDRAWN, "published": "2031-03-05T08:00Z"})
    assert "Verrin" not in story.command("log").stdout
    assert "Verrin" not in story.take().text
    assert "is accepted" in story.command("decide", "accept", "proposal-1").stdout
    assert "Verrin" not in json.dumps([story.call("search", words=""), story.call("brief")])


def test_a_trusted_process_stores_at_once_and_sends_nothing_to_an_endpoint(path):
    arguments = ["-m", "hitherto", "mcp", str(path), "--quick", "--trust-reader", "--reader-model", "large-2"]
    with serving({}) as endpoint:
        named = {"HITHERTO_READER_URL": endpoint.url, "HITHERTO_READER_MODEL": "other"}
        process = StdioServerParameters(command=sys.executable, args=arguments, env=os.environ | named)
        with connected(path, process) as story:
            tools = {each.name for each in story.portal.call(story.client.list_tools).tools}
            prompt = story.portal.call(story.client.get_prompt, "second_reading").messages[0].content.text
            assert "propose" not in tools and all(f"`{e}`" in prompt for e in tools if "sitting" in e)
            story.call("ask", question="How many people were killed?")
            submitted = story.call("submit_sitting", reply=judged(story.take()))
            story.call("check", draft="Nine people were killed.")
            assert submitted["proposal"] is None and "by large-2 of every update" in submitted["story"]
            assert (injured(story.file), injured(story.file, "2031-03-04T09:30")) == (6, None)
        assert not endpoint.requests
