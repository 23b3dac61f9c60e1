"""A second reader from the command line, the library and a batch; and what each output says of it."""

import csv
import io
import json

import pytest
from click.testing import CliRunner
from mock_reader import Asked, mock_reader, valid_reply

import hitherto
from hitherto.cli import main

FOUR = {"text": "Four people died when a footbridge fell, police said.", "published": "2031-03-04T08:00Z"}
NINE = {"text": "The death toll has risen to nine, police said.", "published": "2031-03-05T08:00Z"}
SHUT = {"text": "The towpath will stay shut, the council said.", "published": "2031-03-06T08:00Z"}
READ = "second reading by mock-model of every update"
REFUSED = (401, {}, b"{}")


def run(*words, status=0, **options):
    quick = ["--quick"] * (not {"documents", "test"} & {*words[:2]})
    result = CliRunner().invoke(main, [*map(str, words), *quick], catch_exceptions=False, **options)
    assert result.exit_code == status, result.output
    return result


def flat(text):
    return " ".join(text.split())


def flags(mock):
    return "--reader-url", mock.reader.url, "--reader-model", mock.reader.model


@pytest.fixture
def mock():
    with mock_reader() as server:
        yield server


@pytest.fixture
def inbox(tmp_path):
    (tmp_path / "in.json").write_text(json.dumps([FOUR, NINE]))
    return tmp_path / "in.json"


@pytest.fixture
def file(tmp_path, inbox):
    made = hitherto.StoryFile(tmp_path / "bridge.hitherto", quick=True)
    made.add(inbox)
    return made


def test_flags_name_a_reader_and_what_is_sent_is_said(mock, inbox):
    result = run("brief", inbox, *flags(mock), env={"HITHERTO_READER_KEY": "s3cret"})
    assert READ in flat(result.stdout) and len(mock.asked) == 2
    exam, sending = result.stderr.splitlines()
    assert f"mock-model at {mock.reader.host}" in exam and "s3cret" not in result.output
    assert f"Sending mock-model at {mock.reader.host} about " in sending and "tokens in 2 requests" in sending


def test_some_commands_send_nothing_whatever_the_environment_names(mock, file, inbox, tmp_path):
    for words in (
        *([name, file.path] for name in ("documents", "log", "masks", "verify")),
        *(["reader", name, file.path] for name in ("sitting", "log", "discard")),
        ["reader", "read", file.path, "--estimate"],
        ["search", "", file.path],
        ["brief", file.path, "--no-reader"],
        ["add", file.path, inbox, "--no-reader"],
        ["batch", inbox, "-o", tmp_path / "out"],
    ):
        assert "second reading" not in run(*words, env=mock.environment).output
    assert mock.asked == mock.examined == []


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--reader-model", "m"], "a model but no address"),
        (["--reader-context", "8000"], "none is named"),
        (["--reader-context", "10"], "4096"),
        (["--reader-model", "m", "--no-reader"], "cannot be used with"),
    ],
)
def test_half_a_choice_is_refused(inbox, words, said):
    assert said in run("brief", inbox, *words, status=2).stderr


def test_showing_a_file_stores_no_sitting_and_says_how_to(mock, file):
    assert "`hitherto reader read` keeps them" in run("figures", file.path, env=mock.environment).stderr
    assert "No second reader has read" in run("reader", "log", file.path).stdout
    assert "tokens in 2 requests" in run("reader", "read", file.path, "--estimate").stdout
    assert "Stored 2 sittings" in run("reader", "read", file.path, env=mock.environment).stdout
    mock.asked.clear()
    assert run("figures", file.path, env=mock.environment).stderr == "" and mock.asked == []
    assert "nothing new" in run("reader", "read", file.path, env=mock.environment).stdout
    assert "Discarded 2 sittings" in run("reader", "discard", file.path).stdout
    assert file.read().to_dict()["reading"] == "quick"


def test_add_keeps_the_reports_if_the_reader_fails(mock, inbox, tmp_path):
    mock.reply = lambda _: REFUSED
    assert "are kept" in run("add", tmp_path / "s", inbox, *flags(mock), status=2).stderr
    mock.reply = lambda _: None
    assert READ in flat(run("add", tmp_path / "s", inbox, *flags(mock)).stdout)


def test_the_exam_sets_the_exit_status(mock):
    assert "has passed" in run("reader", "test", *flags(mock)).stdout
    mock.passes_exam = False
    assert "toll wrong" in run("reader", "test", *flags(mock), status=1).stdout
    assert "none is named" in run("reader", "test", status=2).stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_chatbots_reply_is_taken_whatever_surrounds_it(file, encoding):
    asked = Asked(run("reader", "sitting", file.path).stdout)
    reply = asked.reply(lead=asked.fact("Four"), tolls=[asked.toll("Four", "dead", 4)], unknown=[99])
    pasted = f"Here it is:\n```json\n{reply}\n```\nAnything else?".encode(encoding)
    said = run("reader", "reply", file.path, "--model", "Chatty", input=pasted).stdout
    now, gone = said.split("NO LONGER IN THE BRIEF")
    assert "Dead: 4" in now and "Dead: 9" in gone and "1 dropped" in said and "No sitting remains" in said
    log = run("reader", "log", file.path).stdout
    assert "Read 2 updates" in log and "Chatty" in log and "dropped: " in log
    after = run("reader", "sitting", file.path)
    assert after.stdout == "" and "nothing new" in after.stderr


def test_a_reply_says_that_more_sittings_remain(file):
    sentences = (f"Crews cleared section {each} of the towpath beside the weir." for each in range(170))
    file.add(SHUT | {"text": " ".join(sentences)})
    small = ("--reader-context", "4096")
    reply = valid_reply(run("reader", "sitting", file.path, *small).stdout)
    assert "to go" in run("reader", "reply", file.path, "-", "--model", "m", *small, input=reply).stdout


def test_a_bad_reply_stores_nothing(file):
    stale = valid_reply(file.sitting())
    file.add(SHUT)
    for text, model, said in (
        ("", "m", "no words"),
        ("Sorry.", "m", "no whole JSON"),
        (stale, "m", "another request"),
        (valid_reply(file.sitting()), "a\nb", "no usable name"),
    ):
        assert said in run("reader", "reply", file.path, "--model", model, input=text, status=2).stderr
    assert file.read().to_dict()["second_reader"] is None


def test_the_library_sits_relays_and_discards(mock, file):
    with pytest.raises(hitherto.HithertoError, match="none is named"):
        file.sit()
    assert file.reply(valid_reply(file.sitting()), model="Chatty") == [] and file.sitting() is None
    file.add(SHUT)
    story = hitherto.StoryFile(file.path, quick=True, reader=mock.reader).sit()
    assert READ in flat(story.brief()) and len(mock.asked) == 1
    file.discard_sittings()
    assert file.read().to_dict()["second_reader"] is None


def test_every_output_names_the_model_and_how_far_it_read(file, tmp_path):
    model = "=[b]<i>*m*"
    (draft := tmp_path / "draft.md").write_text("Crews shut the towpath.")
    (later := tmp_path / "later.json").write_text(json.dumps([SHUT]))
    asked = Asked(file.sitting())
    file.reply(asked.reply(lead=asked.fact("Four"), tolls=[asked.toll("nine", "dead", 9)]), model=model)
    said = f"second reading by {model} up to "
    for words in (
        ["add", file.path, later],
        *([name, file.path] for name in ("brief", "changes", "figures", "timeline")),
        ["timeline", file.path, "--days", "1"],
        ["search", "toll", file.path],
        ["ask", "How many died?", file.path],
        ["check", draft, file.path],
        ["brief", file.path, "--format", "chat"],
    ):
        shown = flat(run(*words).stdout)
        assert said in shown and "quick reading of 1 update" in shown, words
    for words in (["ask", "How many died?"], ["check", draft]):
        second = json.loads(run(*words, file.path, "--format", "json").stdout)["second_reader"]
        assert (second["model"], second["unread"]) == (model, 1)
    story = file.read()
    for form in ("csv", "latest-csv"):
        assert {row["reading"][: len(said)] for row in csv.DictReader(io.StringIO(story.export(form)))} == {
            said
        }
    assert r"by =\[b\]\<i\>\*m\* up to" in story.export("markdown")
    for html in (story.export("timelinejs"), run("brief", file.path, "--format", "html").stdout):
        assert "by =[b]&lt;i&gt;*m* up to" in html


def test_verdicts_and_answers_say_who_judged(mock, file):
    file.add(SHUT)
    run("reader", "read", file.path, *flags(mock))
    draft = "The council is keeping the towpath shut."
    checked = run("check", "-", file.path, "--all", *flags(mock), input=draft)
    asked = run("ask", "What will stay shut?", file.path, *flags(mock))
    for result in (checked, asked):
        assert result.stderr == f"hitherto: Asking mock-model at {mock.reader.host}\n"
        assert "[judged by mock-model]" in result.stdout
    story = hitherto.read(file.path, quick=True, reader=mock.reader)
    assert story.check(draft)[0].to_dict()["judged_by"] == "mock-model"
    (unspoken,) = story.check("The council said “we will never reopen the towpath”.")
    assert unspoken.verdict == "unsupported" and "judged" not in str(unspoken.to_dict())
    assert "judged by mock-model" in str(story.ask("What will stay shut?")[0])
    assert "judged_by" not in file.read().check(draft)[0].to_dict()


def test_a_batch_is_read_if_asked_and_goes_on_after_a_failure(mock, tmp_path, monkeypatch):
    archive, out = tmp_path / "all.jsonl", tmp_path / "out"
    archive.write_text("\n".join(map(json.dumps, [FOUR | {"on": "a"}, SHUT | {"on": "b"}])))
    batch = ("batch", archive, "-o", out, "--by", "on")

    def readings():
        with (out / "stories.csv").open(encoding="utf-8") as table:
            return [(row["value"], row.get("reading")) for row in csv.DictReader(table)]

    mock.reply = lambda _: REFUSED
    assert "refused the key" in run(*batch, "--second-reader", env=mock.environment, status=2).stderr
    assert readings() == [("a", None), ("b", None)]
    mock.reply = lambda asked: "I would rather not." if asked.all("footbridge") else None
    said = run(*batch, *flags(mock)).stderr
    assert "tokens in 2 requests" in said and "1 problem" in said
    assert readings() == [("a", "quick reading"), ("b", READ)]

    mock.reply, mock.asked = lambda _: None, []
    for name, value in mock.environment.items():
        monkeypatch.setenv(name, value)
    hitherto.batch(archive, out, by="on")
    assert mock.asked == [] and readings() == [("a", "quick reading"), ("b", READ)]
    assert hitherto.batch(archive, out, by="on", reader=mock.reader).problems == 0
    assert len(mock.asked) == 1 and readings() == [("a", READ), ("b", READ)]
