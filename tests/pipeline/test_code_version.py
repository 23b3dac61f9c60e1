import shutil

from hitherto.extract.parsing import language_model
from hitherto.pipeline import code_version


def test_the_pinned_digest_is_that_of_the_pinned_model():
    cached = language_model.cached_model(
        language_model.user_cache_path("hitherto", False), language_model.PACKAGE
    )
    assert language_model.folder_digest(cached) == language_model.FOLDER_DIGEST


def test_another_language_model_has_other_findings(tmp_path, monkeypatch):
    versions = {code_version.extractor_version()}
    for name in ("one", "other"):
        (tmp_path / name).mkdir()
        for file in ("config.cfg", "meta.json", "weights"):
            (tmp_path / name / file).write_text(name if file == "weights" else "")
        monkeypatch.setenv(language_model.VARIABLE, str(tmp_path / name))
        versions.add(code_version.extractor_version())
    assert len(versions) == 3


def test_a_weight_file_of_any_kind_is_in_the_key(tmp_path, monkeypatch):
    shutil.copytree(code_version._PACKAGE / "meaning", tmp_path / "meaning")
    monkeypatch.setattr(code_version, "_PACKAGE", tmp_path)
    before = code_version._hash_of.__wrapped__("meaning")
    (tmp_path / "meaning" / "weights.bin").write_bytes(b"1")
    assert code_version._hash_of.__wrapped__("meaning") != before
