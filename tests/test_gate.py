"""Walks every face and format with masked names. A new command, method, tool or route must be listed here."""

import inspect
import json
import re
import shutil
from functools import partial
from itertools import product

import anyio
import click
import pytest
from click.testing import CliRunner
from desks import desk_on
from mock_reader import valid_reply
from records import reports

import hitherto
from hitherto.cli import main
from hitherto.mcp.tools import server
from hitherto.service.assisting import Assistance
from hitherto.service.story_file import StoryFileService
from hitherto.web.routes import DOWNLOADS, application
from hitherto.web.shelf import Shelf

NAMES = re.compile("(?i)nerys|thackwel|dorian|lisgrave")
ID = re.compile(r"\b(?:statement|figure|series|change|entity|claim|question)-[0-9a-f]{12}\b")
TEXTS = (
    "Nerys Thackwell saw the Orrel fire\n\nFour people died in a fire at Orrel, Nerys Thackwell said. "
    "Police named the suspect as Dorian Lisgrave, 34. It is not known why Thackwell was there.",
    "Six people died in the Orrel fire, Thackwel said on Tuesday. It destroyed 12 homes near Thackwell Row.",
    "Police said they had wrongly identified Dorian Lisgrave as the suspect.",
)
LATER = "Nerys Thackwell said that nine people died in the Orrel fire. Police arrested Nerys Thackwell."
DRAFT = "Four people died, Nerys Thackwell said. Police named the suspect as Dorian Lisgrave."
MOMENT = "2031-03-04T08:30Z"

WORDS = {
    "brief": [["STORY"], ["STORY", "--since", MOMENT], ["STORY", "--as-of", MOMENT]],
    "changes": [["STORY"]],
    "figures": [["STORY", "--all"], ["STORY", "--review"]],
    "coverage": [["STORY", "--all"], ["STORY", "--as-of", MOMENT]],
    "timeline": [["STORY"]],
    "ask": [["Who is the suspect?", "STORY", "--as-of", MOMENT], ["What did Thackwell see?", "STORY"]],
    "check": [["DRAFT", "STORY", "--all"]],
    "report": [["STORY", "-o", "-", "--full-text"]],
    "export": [["STORY"], ["STORY", "--as-of", MOMENT]],
    "inspect": [["STORY", "--text"]],
    "add": [["STORY", "INBOX"]],
    "watch": [["STORY", "INBOX", "--once", "--feed", "FEED"]],
    "documents": [["STORY"]],
    "search": [["", "STORY"]],
    "decide": [["STORY", "pin", "STATEMENT", "--reason", "Thackwell saw it"]],
    "log": [["STORY"]],
    "masks": [["STORY"]],
    "set": [["STORY", "DOCUMENT", "--tz", "UTC"]],
    "remove": [["STORY", "DOCUMENT"]],
    "verify": [["STORY"]],
}
WALKED_ELSEWHERE = {"serve", "mcp", "batch", "reader", "pieces", "part"}
WITHOUT_A_STORY = {"schema", "models"}
WORKING_VIEWS = {
    "status",
    "story",
    "review",
    "reports",
    "decisions",
    "check",
    "ask",
    "choices",
    "documents",
    "pieces",
    "zones",
}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gate")
    given = reports(*TEXTS)
    given[0] |= {"url": "https://news.example/nerysthackwell-saw-fire", "author": "Nerys Thackwell"}
    (folder / "thackwell_notes.json").write_text(json.dumps(given))
    file = hitherto.StoryFile(folder / "story", quick=True)
    file.add(folder / "thackwell_notes.json")
    file.decide("note", "Ring Nerys Thackwell.", author="Edda")
    file.decide("withhold", "Nerys Thackwell", author="Edda", reason="Nerys is a minor")
    return file.path


@pytest.fixture
def file(original, tmp_path):
    return hitherto.StoryFile(shutil.copy(original, tmp_path / "thackwell.hitherto"), quick=True)


def assert_masked(shown, file):
    assert shown.strip() and NAMES.findall(shown) == []
    story = StoryFileService(file.path, quick=True).read()
    real = json.dumps(story.unmasked.to_dict())
    assert [each for each in set(ID.findall(shown)) if story.real_item(each) not in real] == []


def calls():
    for name, given in WORDS.items():
        options = [each for each in main.commands[name].params if isinstance(each, click.Option)]
        chosen = (each for each in options if each.opts[0] in ("--format", "--kind", "--by"))
        choices = [[f"{each.opts[0]}={choice}" for choice in each.type.choices] for each in chosen]
        quick = [each.opts[0] for each in options if each.name == "quick"]
        yield from ([name, *words, *choice, *quick] for words in given for choice in product(*choices))
    yield ["timeline", "STORY", "--days", "2", "--quick"]


def run(call, file):
    folder, story = file.path.parent, file.read()
    inbox = folder / "thackwell-inbox"
    inbox.mkdir(exist_ok=True)
    (inbox / "a.json").write_text(json.dumps([{"text": LATER, "published": "2031-03-05T08:00Z"}]))
    (folder / "thackwell.md").write_text(DRAFT)
    values = {"STORY": file.path, "INBOX": inbox, "DRAFT": folder / "thackwell.md", "FEED": folder / "feed"}
    values |= {"STATEMENT": story.search("Four people")[0], "DOCUMENT": story.to_dict()["documents"][0]["id"]}
    result = CliRunner().invoke(main, [str(values.get(each, each)) for each in call], catch_exceptions=False)
    assert result.exit_code == (call[0] == "check") and result.stdout, result.stderr
    return result.output + (values["FEED"].read_text("utf-8") if "FEED" in call else "")


def test_parting_versions_masks(file):
    file.add({"url": "https://news.example/nerysthackwell-saw-fire", "text": LATER})
    version = next(each["id"] for each in file.read().to_dict()["documents"] if each["version"] > 1)
    assert_masked(run(["part", "STORY", version, "--quick"], file), file)


def test_every_command_is_walked():
    assert set(main.commands) == {*WORDS, *WALKED_ELSEWHERE, *WITHOUT_A_STORY}


@pytest.mark.parametrize("call", list(calls()), ids=" ".join)
def test_a_command_masks(file, call):
    assert_masked(run(call, file), file)


@pytest.mark.parametrize("name", sorted(set(WORDS) - {"set", "remove", "verify"}))
def test_a_command_shows_names_if_asked(file, name):
    call = next(each for each in calls() if each[0] == name)
    assert NAMES.search(run([*call, "--show-names"], file))


def test_the_commands_for_a_second_reader_mask(file):
    def reader(name, *words, **options):
        result = CliRunner().invoke(main, ["reader", name, str(file.path), "--quick", *words], **options)
        assert result.exit_code == 0 and result.stdout, result.stderr
        assert_masked(result.output, file)
        return result.stdout

    assert set(main.commands["reader"].commands) == {"test", "read", "sitting", "reply", "log", "discard"}
    reader("read", "--estimate")
    assert (sitting := reader("sitting")) == f"{file.sitting()}\n"
    assert "█████" in reader("reply", "--model", "Chatty", input=valid_reply(sitting))
    reader("log")
    reader("discard")


def test_the_commands_and_methods_for_kept_pieces_mask(file):
    assert set(main.commands["pieces"].commands) == {"keep", "list", "show", "forget"}
    piece = "Six people died, Nerys Thackwell said. Police named the suspect as Dorian Lisgrave."
    assert_masked(repr(kept := file.keep("Thackwell's night", piece)) + kept.text, file)
    added = run(["add", "STORY", "INBOX", "--quick"], file)
    assert "OVERTAKEN" in added
    assert_masked(added + json.dumps([each.to_dict() for each in file.pieces()]), file)
    assert_masked(run(["pieces", "keep", "STORY", "DRAFT", "--quick"], file), file)
    for form, words in product(("text", "json"), (["list", "STORY"], ["show", "STORY", "thackwell"])):
        call = ["pieces", *words, "--quick", "--format", form]
        assert_masked(run(call, file), file)
        assert NAMES.search(run([*call, "--show-names"], file))
    assert_masked(run(["pieces", "forget", "STORY", "thackwell"], file), file)


def test_the_library_masks(file):
    arguments = {"ask": [["How many died?"]], "check": [[DRAFT]], "digest": [[2]], "as_of": [[MOMENT]]}
    arguments["check_report"] = [[DRAFT]]
    arguments["export"] = [[each] for each in DOWNLOADS if each != "page"]
    for story in (file.read(), file.read().as_of(MOMENT)):
        for name, method in inspect.getmembers(story, inspect.ismethod):
            for given in [] if name.startswith("_") else arguments.get(name, [[]]):
                assert_masked(repr(method(*given)), file)
                assert name == "as_of" or "withhold" in inspect.signature(method).parameters
        report = story.check_report(DRAFT)
        assert_masked(report.html() + json.dumps(report.to_dict()), file)
        assert_masked(repr((story, story.notices, story._repr_html_(), story.brief()._repr_html_())), file)
    made = file.decide("pin", file.read().search("Four people")[0], author="Edda", reason="Thackwell saw it")
    added = file.add([file.path.parent / "thackwell.hitherto", *reports(LATER)])
    assert_masked(repr((made, added, file.log(), file.verify())), file)
    assert NAMES.search(repr(file.log(withhold=False))) and NAMES.search(file.read().page(withhold=False))


@pytest.mark.parametrize("withhold", [True, False])
def test_ids_are_those_of_the_record(file, withhold):
    story = file.read()
    ids = [*story.search("", withhold=withhold), *story.check(DRAFT, withhold=withhold)[0].evidence]
    (answer, *_) = story.ask("How many died?", withhold=withhold)
    record = story.to_dict(withhold=withhold)
    assert {*ids, answer.statement} <= {each["id"] for each in (*record["statements"], *record["figures"])}
    text = next(each["text"] for each in record["documents"] if each["id"] == answer.document)
    assert text[answer.start : answer.end] == answer.words == "Six"


def test_every_tool_masks(file):
    app = server(Assistance(StoryFileService(file.path, quick=True)), allow_proposals=True)

    def call(tool, **given):
        result = anyio.run(partial(app.call_tool, tool, given)).structured_content
        assert_masked(json.dumps(result), file)
        return result

    arguments = {"ask": {"question": "Who is the suspect?"}, "check": {"draft": "Four people died."}}
    arguments["search"] = {"words": ""}
    apart = {"reports", "read_report", "take_sitting", "preview_sitting", "submit_sitting", "propose"}
    for tool, moment in product({each.name for each in anyio.run(app.list_tools)} - apart, (None, MOMENT)):
        shown = json.dumps(call(tool, **arguments.get(tool, {}), as_of=moment))
        assert ID.search(shown) or (tool, moment) == ("changes", MOMENT)
    for moment in (None, MOMENT):
        for report in call("reports", as_of=moment)["items"]:
            assert call("read_report", report=report["id"], as_of=moment)["items"]
    reply = valid_reply(call("take_sitting")["text"])
    assert call("preview_sitting", reply=reply)["brief"]["items"]
    assert call("submit_sitting", reply=reply)["proposal"]
    item = call("search", words="Four people")["items"][0]
    call("propose", action="pin", item=item["id"], quote=item["quoted_sentence"], reason="The first toll")
    listed = run(["log", "STORY", "--quick"], file)
    assert "proposal-1" in listed
    assert_masked(listed, file)


def test_all_that_leaves_the_desk_is_masked(file):
    routes = {each.path.split("/")[2] for each in application(None, None).routes if "api/" in each.path}
    assert routes == WORKING_VIEWS | {"export", "handover", "reader"}
    with desk_on(file.path) as desk:
        for form, (ending, *_) in DOWNLOADS.items():
            download = desk.get(f"/api/export/{form}")
            assert download.headers["Content-Disposition"] == f'attachment; filename="story{ending}"'
            assert_masked(download.text, file)
        lead = desk.post("/desk-api/handover", json={}).json()["parts"][0]["rows"][0]
        asked = [("/search", {"place": each}) for each in ("known", "figures", "accused")]
        asked += [
            ("/search", {"row": lead["key"]}),
            ("/edit", {"edit": {"verb": "drop", "row": lead["key"]}}),
        ]
        asked += [("/sent", {}), ("", {}), ("", {"after": 1}), ("", {"since": MOMENT})]
        answers = [
            desk.post(f"/desk-api/handover{path}", json=body).raise_for_status() for path, body in asked
        ]
        assert "█████" in str(answers[0].json()) and "█████" in str(answers[-3].json())
        assert_masked("".join(each.text for each in answers), file)
        assert_masked(desk.get("/desk-api/reader/sitting").json()["text"], file)
        assert "Nerys Thackwell" in desk.post("/api/check", json={"text": DRAFT}).text
        for text in (DRAFT, f"{DRAFT} Thackwell ran."):
            marked = desk.post("/desk-api/check/marked", json={"text": text}).text
            assert "█████" in marked
            assert_masked(marked, file)
        assert "Nerys Thackwell" in desk.get("/api/story").text
        masks = desk.get("/api/review").json()["masks"]
        assert [each["name"] for each in masks] == ["Nerys Thackwell", "Dorian Lisgrave"]


def test_a_story_s_name_does_not_give_a_masked_one_away(file):
    routes = {each.path for each in application(Shelf(file.path.parent, None, quick=True), None).routes}
    assert {each for each in routes if "api/" in each} == {"/desk-api/stories", "/desk-api/stories/{story}"}
    with desk_on(file.path.parent) as desk:
        story = f"/desk-api/stories/{file.path.name}"
        for name in ("Who is Nerys Thackwell?", "Fire: LISGRAVE’s hall", "Нерис Таквелл"):
            assert desk.patch(story, json={"name": name}).status_code == 200
            download = desk.get(f"/story/{file.path.name}/api/export/page")
            assert download.headers["Content-Disposition"] == 'attachment; filename="story.html"'
            assert_masked(download.text, file)
        assert_masked(desk.get(f"/story/{file.path.name}/api/export/json").text, file)
        assert "It holds" in desk.get(story).text


def test_the_tables_of_a_batch_are_masked(tmp_path):
    rows = [
        each | {"about": "Dorian Lisgrave", "title": "Lisgrave named by police after fire"}
        for each in reports(*TEXTS)
    ]
    (tmp_path / "archive.jsonl").write_text("\n".join(map(json.dumps, rows)))
    hitherto.batch(tmp_path / "archive.jsonl", tmp_path / "out", by="about")
    table = "".join(each.read_text("utf-8") for each in (tmp_path / "out").glob("*.csv"))
    assert "named" in table and "source-" in table and not re.search("(?i)dorian|lisgrave", table)
