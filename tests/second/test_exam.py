"""A model must pass the exam before it is sent anything of the user's."""

import json
from dataclasses import replace

import pytest
from footbridge import REPORTS, read, sittings_in, story_file
from mock_reader import exam_reply, mock_reader

from hitherto import HithertoError
from hitherto.service import second_reading
from hitherto.service.second_reading import examine


@pytest.mark.parametrize("context", [4096, 32_000])
def test_a_strong_model_passes_once(context):
    with mock_reader(context=context) as mock:
        read(REPORTS, mock)
        examined = len(mock.examined)
        read(REPORTS, mock).check("The mayor came to the river.")
        assert len(mock.examined) == examined > 0


def test_a_weak_model_fails_and_that_is_remembered(tmp_path):
    with mock_reader(passes_exam=False) as mock:
        file = story_file(tmp_path, mock)
        with pytest.raises(HithertoError, match=r"failed the exam.*did not lead with what happened"):
            file.add(REPORTS)
        examined, mock.passes_exam = len(mock.requests), True
        for use in (
            lambda: read(REPORTS, mock),
            lambda: file.read().check("The mayor came to the river."),
            lambda: file.read().ask("Who visited the river?"),
        ):
            with pytest.raises(HithertoError, match="failed the exam"):
                use()
        assert len(mock.requests) == examined
        assert b"Eskerby" not in b"".join(mock.posts)
        assert not sittings_in(file)

        assert examine(mock.reader) == []
        assert read(REPORTS, mock).to_dict()["reading"] == "second"


def test_a_pass_is_only_that_models():
    with mock_reader() as mock:
        assert examine(mock.reader) == []
        mock.passes_exam, mock.reader = False, replace(mock.reader, model="smaller")
        with pytest.raises(HithertoError, match=r"smaller at .* failed the exam"):
            read(REPORTS, mock)


def lacking(key):
    return lambda asked: json.dumps(json.loads(exam_reply(asked)) | {key: []})


def erring(wrong):
    return lambda asked: json.dumps(json.loads(exam_reply(asked)) | wrong(asked))


@pytest.mark.parametrize(
    ("reply", "fault"),
    [
        (erring(lambda asked: {"tolls": [asked.toll("Ostrey", "dead", 41)]}), "toll wrong"),
        (erring(lambda asked: {"lines": [asked.fact("Ostrey")], "elsewhere": []}), "kept as known"),
        (erring(lambda _: {"unknown": [97, 98, 99]}), "were not there"),
        (lacking("accused"), "who is accused"),
        (lacking("figures"), "key figure"),
        (lacking("changes"), "dispute"),
        (lambda _: "The mill burned down.", "no whole JSON object"),
    ],
)
def test_each_kind_of_mistake_fails(reply, fault):
    with mock_reader(reply, passes_exam=False) as mock:
        assert fault in "; ".join(examine(mock.reader))


def test_a_server_that_is_down_is_no_failure_of_its_model():
    with mock_reader(lambda _: (503, {}, b""), passes_exam=False) as mock:
        with pytest.raises(HithertoError, match="HTTP 503"):
            read(REPORTS, mock)
        mock.passes_exam, mock.reply = True, lambda _: None
        assert read(REPORTS, mock).to_dict()["reading"] == "second"


@pytest.mark.parametrize("damaged", ["", "null", "{}", "[3]"])
def test_a_damaged_result_is_no_pass(damaged):
    with mock_reader() as mock:
        examine(mock.reader)
        second_reading._result_path(mock.reader).write_text(damaged)
        mock.passes_exam = False
        with pytest.raises(HithertoError, match="failed the exam"):
            read(REPORTS, mock)
