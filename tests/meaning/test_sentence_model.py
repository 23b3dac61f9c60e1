import huggingface_hub
import pytest

from hitherto import HithertoError
from hitherto.meaning.sentence_model import VARIABLE, WEIGHTS, shared_sentence_model


def test_a_paraphrase_is_nearer_than_shared_words():
    others = ["Troops gave out food.", "Soldiers painted the barracks."]
    paraphrase, unrelated = shared_sentence_model().similarity("Soldiers distributed meals.", others)
    assert paraphrase > unrelated


def test_a_named_folder_must_hold_the_pinned_files(tmp_path, monkeypatch):
    monkeypatch.setenv(VARIABLE, str(tmp_path))
    with pytest.raises(HithertoError, match="cannot be read"):
        shared_sentence_model()
    (tmp_path / WEIGHTS).parent.mkdir()
    (tmp_path / WEIGHTS).write_bytes(b"another model")
    with pytest.raises(HithertoError, match="checksum"):
        shared_sentence_model()


def test_offline_the_message_says_how_to_supply_the_model(monkeypatch):
    def unreachable(*_, **__):
        raise ConnectionError

    monkeypatch.delenv(VARIABLE, raising=False)
    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *_, **__: None)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", unreachable)
    with pytest.raises(HithertoError, match=f"could not be fetched.*{VARIABLE}"):
        shared_sentence_model()
