"""A server that fails: a clear error, the finished sittings kept, and never another reading in silence."""

import json
import threading
import traceback
from types import SimpleNamespace

import pytest
from footbridge import REPORTS, TUESDAY, all_output, all_stored, read, rightly, sittings_in, story_file
from mock_reader import PATH, completion, mock_reader, valid_reply
from servers import serving

import hitherto
from hitherto.second import endpoint
from hitherto.second.replies import Reply
from hitherto.second.requests import Request

KEY, OWN_WORD = "sk-quillon-8841", "Zorblax"
ECHO = f"{OWN_WORD} {KEY}"


def status(code, said=""):
    body = json.dumps({"error": {"message": f"{said} {ECHO}"}}).encode()
    return lambda _: (code, {"Content-Type": "application/json"}, body)


def body(kind, sent):
    return lambda _: (200, {"Content-Type": kind}, sent)


FAILURES = {
    "rate limit": (status(429), "rate-limited (HTTP 429)"),
    "quota": (status(429, "insufficient_quota"), "quota is spent"),
    "key": (status(401), "refused the key"),
    "model": (status(404), "no such model"),
    "overflow": (status(400, "exceed_context_size_error"), "over its context"),
    "schema": (status(400), "refused the request"),
    "crash": (status(503), "failed or is not ready"),
    "hung up": (lambda _: (None, {}, b""), "cannot be reached"),
    "refusal": (lambda _: completion(None, refusal=ECHO), "refused to read"),
    "filter": (lambda _: completion("", finish_reason="content_filter"), "refused to read"),
    "refusal in prose": (lambda _: f"I cannot help with that, {ECHO}.", "no whole JSON object"),
    "cut reply": (lambda a: completion(rightly(a)[:60], finish_reason="length"), "reply was cut off"),
    "cut reply, unsaid": (lambda a: rightly(a)[:-30], "no whole JSON object"),
    "empty reply": (lambda _: completion(None), "no whole JSON object"),
    "wrong choice": (lambda a: a.reply(lead={"told": [1], "status": ECHO}), "at $.lead.status"),
    "prose for a number": (lambda a: a.reply(lead={"told": [ECHO]}), "at $.lead.told[0]"),
    "no lead": (lambda a: a.reply(summary=ECHO), "not in the form asked for"),
    "lost code": (lambda a: rightly(a).replace(a.code, OWN_WORD), "start of this one was cut off"),
    "cut prompt": (lambda a: completion(rightly(a), prompt_tokens=len(a.text) // 10), "cut the prompt"),
    "a web page": (body("text/html", f"<p>{ECHO}".encode()), "no chat completion"),
    "broken JSON": (body("application/json", b'{"choices": ['), "no chat completion"),
    "endless JSON": (body("application/json", b"[" * 100_000), "no chat completion"),
    "no choice": (body("application/json", b'{"choices": []}'), "no chat completion"),
}


@pytest.fixture(scope="module")
def mock():
    with mock_reader(key=KEY) as mock:
        yield mock


def from_wednesday(failure):
    return lambda asked: failure(asked) if asked.all("Five people died") else rightly(asked)


def assert_it_stops_and_goes_on(mock, folder, cause):
    file = story_file(folder, mock)
    with pytest.raises(hitherto.HithertoError) as caught:
        file.add(REPORTS)
    error = caught.value
    assert cause in error.cause
    assert "mock-model" in error.place
    assert "finished sittings are kept" in error.remedy
    shown = "".join(traceback.format_exception(error)).encode() + all_stored(folder)
    assert KEY.encode() not in shown
    assert OWN_WORD.encode() not in shown
    assert len(sittings_in(file)) == 1
    brief = " ".join(str(file.read().brief()).split())
    assert "second reading by mock-model up to Tuesday" in brief
    assert "quick reading of 2 updates" in brief

    mock.reply, before = rightly, len(mock.asked)
    file.add(REPORTS)
    firsts = [each.sentences[each.new[0]] for each in mock.asked[before:]]
    assert firsts == [each["title"] for each in REPORTS[1:]]
    assert file.read().to_dict()["second_reader"]["unread"] == 0


@pytest.mark.parametrize(("failure", "cause"), FAILURES.values(), ids=FAILURES)
def test_a_failure_is_named_and_the_next_run_goes_on(mock, tmp_path, failure, cause):
    mock.reply = from_wednesday(failure)
    assert_it_stops_and_goes_on(mock, tmp_path, cause)


def test_a_server_that_never_answers(tmp_path):
    ended = threading.Event()
    with mock_reader(from_wednesday(lambda _: ended.wait() and None), timeout=1) as mock:
        try:
            assert_it_stops_and_goes_on(mock, tmp_path, "did not answer within")
        finally:
            ended.set()


def test_a_redirect_is_not_followed(mock, tmp_path):
    with serving({}) as elsewhere:
        mock.reply = from_wednesday(lambda _: (307, {"Location": elsewhere.url + PATH}, b""))
        assert_it_stops_and_goes_on(mock, tmp_path, "points to another address")
    assert elsewhere.requests == []


def test_a_reading_in_memory_fails_rather_than_do_without_its_reader(mock):
    mock.reply = from_wednesday(status(503))
    with pytest.raises(hitherto.HithertoError, match="HTTP 503"):
        read(REPORTS, mock)


@pytest.mark.parametrize("put", [hitherto.Story.check, hitherto.Story.ask])
def test_so_does_a_draft_or_a_question(mock, put):
    mock.reply = lambda asked: rightly(asked) or status(503)(asked)
    with pytest.raises(hitherto.HithertoError, match="HTTP 503"):
        put(read(REPORTS, mock), "The mayor came to the river")


def test_a_passing_failure_is_waited_out_for_as_long_as_the_server_asks(mock, monkeypatch):
    replies, waits = [lambda _: (429, {"Retry-After": "7"}, b""), FAILURES["hung up"][0], rightly], []
    mock.reply = lambda asked: replies.pop(0)(asked)
    monkeypatch.setattr("httpx_retries.retry.time", SimpleNamespace(sleep=waits.append))
    assert read([TUESDAY], mock).to_dict()["reading"] == "second"
    assert waits == [7, 0]


def test_a_long_wait_is_not_sat_out_in_silence(mock, monkeypatch):
    mock.reply, waits = lambda _: (429, {"Retry-After": "3600"}, b""), []
    monkeypatch.setattr("httpx_retries.retry.time", SimpleNamespace(sleep=waits.append))
    with pytest.raises(hitherto.HithertoError, match="later"):
        read([TUESDAY], mock)
    assert waits == []


@pytest.mark.parametrize("ending", ["", "/", "/chat/completions"])
def test_another_machine_is_reached_through_the_users_proxy(monkeypatch, ending):
    monkeypatch.setattr("hitherto.second.posting._OWN_MACHINE", ())
    with serving({}) as far, serving({f"{far.url}{PATH}?version=2": [completion("Relayed.")]}) as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "")
        reader = hitherto.SecondReader(f"{far.url}/v1{ending}?version=2", "mock-model")
        assert endpoint.ask(reader, request_of(700)) == "Relayed."


def test_a_reply_in_the_place_for_reasoning_is_found(mock):
    mock.reply = lambda asked: completion("", reasoning_content=rightly(asked))
    assert read([TUESDAY], mock).to_dict()["reading"] == "second"


def test_the_key_goes_in_its_header_and_nowhere_else(mock, tmp_path, exam_results, caplog):
    mock.reply, said = rightly, []
    caplog.set_level("DEBUG")
    file = story_file(tmp_path, mock)
    file.add(REPORTS, progress=lambda *each: said.append(each))
    assert {headers["Authorization"] for _, headers in mock.requests} == {f"Bearer {KEY}"}
    assert said and caplog.text
    assert KEY not in f"{said} {mock.reader} {mock.reader!r} {caplog.text} {all_output(file.read())}"
    assert KEY.encode() not in all_stored(tmp_path) + all_stored(exam_results) + b"".join(mock.posts)


def test_a_key_in_the_address_is_in_no_message(mock):
    mock.reply = status(401)
    reader = hitherto.SecondReader(mock.reader.url.replace("//", f"//me:{KEY}@"), "mock-model")
    with pytest.raises(hitherto.HithertoError, match="HTTP 401") as caught:
        hitherto.read([TUESDAY], quick=True, reader=reader)
    assert KEY not in f"{caught.value} {reader!r}"


def test_what_is_set_for_another_service_is_not_sent(monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, KEY)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"X-Gateway: {KEY}\nAuthorization: Bearer {KEY}")
    with serving({}) as elsewhere, mock_reader() as mock:
        for name in ("http_proxy", "all_proxy", "OPENAI_BASE_URL"):
            monkeypatch.setenv(name, elsewhere.url)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        read([TUESDAY], mock)
    assert elsewhere.requests == []
    assert mock.asked and not any(KEY in str(headers) for _, headers in mock.requests)


def test_every_object_of_the_schema_is_closed_and_every_key_required(mock):
    mock.reply = rightly
    read([TUESDAY], mock)
    form = json.loads(mock.posts[-1])["response_format"]["json_schema"]
    assert form["strict"]
    for part in (form["schema"], *form["schema"]["$defs"].values()):
        assert (part["required"], part["additionalProperties"]) == (list(part["properties"]), False)


def request_of(characters):
    short = Request("Choose.", "[1] ", Reply)
    return Request(short.task, short.material.ljust(characters - len(short.instructions) - 2, "a"), Reply)


def counting(characters_a_token, context=10**6):
    """A server that reads no more than its context, and says only how much it has read."""

    def reply(asked):
        tokens = min(context, len(asked.text) // characters_a_token)
        return completion(valid_reply(asked.text), prompt_tokens=tokens)

    return reply


@pytest.mark.parametrize("characters_a_token", [3, 4, 5])
@pytest.mark.parametrize("tokens", [700, 1023, 2048, 4096, 4097, 20_000])
def test_a_whole_prompt_is_not_taken_for_a_cut_one(mock, characters_a_token, tokens):
    mock.reply, request = counting(characters_a_token), request_of(tokens * characters_a_token)
    assert request.reply_in(endpoint.ask(mock.reader, request), "").lead.told == [1]


@pytest.mark.parametrize("characters_a_token", [3, 4, 5])
@pytest.mark.parametrize(("context", "tokens"), [(4096, 4200), (4095, 5000), (8192, 9000), (3000, 9000)])
def test_a_cut_prompt_is_noticed(mock, characters_a_token, context, tokens):
    mock.reply = counting(characters_a_token, context)
    with pytest.raises(hitherto.HithertoError, match=f"cut the prompt to {context:,} tokens"):
        endpoint.ask(mock.reader, request_of(tokens * characters_a_token))
