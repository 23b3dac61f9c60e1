import huggingface_hub
import pytest
from click.testing import CliRunner
from records import reports

import hitherto
from hitherto.cli import main
from hitherto.meaning import careful
from hitherto.meaning.careful import CarefulMeaning
from hitherto.meaning.literal import LiteralMeaning
from hitherto.meaning.pinned import ENTAILMENT, SENTENCE, Pinned
from hitherto.service.models import listed

DISPUTE = (
    "The union said ballots were lost in Tolm.",
    "The county clerk denied that ballots were lost in Tolm.",
)


@pytest.fixture
def offline(monkeypatch):
    def unreachable(*_, **__):
        raise ConnectionError

    for pinned in (SENTENCE, ENTAILMENT):
        monkeypatch.delenv(pinned.variable, raising=False)
    monkeypatch.setattr(careful, "_loaded", {})
    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *_, **__: None)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", unreachable)


def test_a_paraphrase_is_nearer_than_shared_words():
    others = ["Troops gave out food.", "Soldiers painted the barracks."]
    paraphrase, unrelated = CarefulMeaning().similarity("Soldiers distributed meals.", others)
    assert paraphrase > unrelated


def test_the_model_tells_what_follows_from_what_is_contradicted():
    premise = "The quarry held a licence for the blasting."
    assert CarefulMeaning().entailment(premise, "The blasting was licensed.").follows > 0.9
    assert CarefulMeaning().entailment(premise, "The blasting was unlicensed.").contradicts > 0.9


@pytest.mark.parametrize(
    ("premise", "follows"),
    [("Police said the dam has burst.", 1), ("Police denied that the dam burst.", 0), ("The dam failed.", 0)],
)
def test_without_a_model_only_the_same_words_follow(premise, follows):
    assert LiteralMeaning().entailment(premise, "The dam burst.").follows == follows


def test_a_named_folder_must_hold_the_pinned_files(tmp_path, monkeypatch):
    monkeypatch.setenv(SENTENCE.variable, str(tmp_path))
    with pytest.raises(hitherto.HithertoError, match="cannot be read"):
        SENTENCE.path(SENTENCE.tokenizer, None)
    (tmp_path / SENTENCE.tokenizer.name).write_bytes(b"another model")
    with pytest.raises(hitherto.HithertoError, match="checksum"):
        SENTENCE.path(SENTENCE.tokenizer, None)


def test_offline_the_reading_stops_with_the_remedy(offline):
    with pytest.raises(hitherto.HithertoError, match=SENTENCE.variable):
        hitherto.read(reports(*DISPUTE))


def test_the_quick_reading_loads_no_model(offline):
    story = hitherto.read(reports(*DISPUTE), quick=True)
    assert (story.notices, story.to_dict()["reading"], story.to_dict()["changes"]) == ((), "quick", [])


def test_a_story_file_keeps_the_models_answers(tmp_path, request):
    file = hitherto.StoryFile(tmp_path / "story.hitherto")
    file.add(reports(*DISPUTE))
    request.getfixturevalue("offline")
    file.decide("withhold", "Ida Roe")
    file.decide("accept", file.read().search("union")[0])  # This folds the story in again.
    record = hitherto.StoryFile(file.path).read().to_dict()
    assert (record["reading"], [each["kind"] for each in record["changes"]]) == ("careful", ["dispute"])


def test_a_reading_downloads_less_than_100_megabytes():
    assert sum(each.size for each in listed() if "reading" in each.purpose) < 100e6


def test_the_first_check_fetches_the_entailment_model_with_progress(monkeypatch):
    held = {file.name: ENTAILMENT.path(file, None) for file in ENTAILMENT.files}
    story, tasks, found = hitherto.read(reports(*DISPUTE)), set(), Pinned.held

    def download(repository, name, *, tqdm_class, **_):
        assert repository == ENTAILMENT.repository
        tqdm_class().update(1000)
        return held[name]

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    monkeypatch.setattr(Pinned, "held", lambda it, file: None if it is ENTAILMENT else found(it, file))
    monkeypatch.setattr(careful, "_loaded", {e: v for e, v in careful._loaded.items() if e != ENTAILMENT})
    story.check("Some ballots went astray, the union said.", progress=lambda task, *_: tasks.add(task))
    assert "Fetching the entailment model" in tasks


def test_the_command_lists_each_model_with_its_licence():
    output = CliRunner().invoke(main, ["models"]).stdout
    assert all(
        each in output for each in ("en_core_web_md", SENTENCE.repository, ENTAILMENT.repository, "MIT")
    )


def test_fetching_offline_is_one_message(offline):
    result = CliRunner().invoke(main, ["models", "fetch", "entailment"])
    assert result.exit_code == 2
    assert ENTAILMENT.variable in result.stderr
