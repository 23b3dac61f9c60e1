"""A second reader at the desk, from a chatbot's reply to a named model."""

from desks import FLOOD, desk_on
from mock_reader import Asked, mock_reader
from playwright.sync_api import expect
from records import reports

from browser.accessibility import serious_findings
from browser.test_desk import check, press, view

MORE = b'{"text": "Two shelters opened in Kell, the mayor said.", "published": "2031-03-06T08:00Z"}'


def test_a_reader_is_relayed_named_consulted_and_discarded(tab, tmp_path, monkeypatch):
    monkeypatch.setattr("hitherto.service.second_reading.user_cache_path", lambda _: tmp_path)
    tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.set_default_timeout(60_000)

    def shows(part, words):
        expect(tab.locator(f"#desk-{part}")).to_contain_text(words, timeout=60_000)

    with mock_reader() as mock, desk_on(tmp_path / "flood.hitherto") as desk:
        desk.file.add(reports(FLOOD))
        tab.goto(desk.address)
        view(tab, "Second reader")
        press(tab, "Copy the sitting")
        shows("said", "is copied")
        asked = Asked(tab.evaluate("navigator.clipboard.readText()"))
        tab.get_by_label("Paste its whole reply").fill(
            asked.reply(lead={"told": [1]}, lines=[{"told": [99]}])
        )
        tab.get_by_label("Which model replied").fill("<i>A chatbot</i>")
        press(tab, "Use the reply")
        shows("reader-taken", "No sitting remains.1 ruling did not match")
        shows("reader-reached", "<i>A chatbot</i> of every update")

        desk.file.add({"text": "The Orrin tunnel was closed, the council said.", "published": "2031-03-05"})
        tab.get_by_label("Address of an OpenAI").fill(mock.reader.url)
        tab.get_by_label("Model", exact=True).fill("heron")
        tab.get_by_label("Key, if").fill("sk-heron")
        press(tab, "Save settings")
        shows("reader-host", mock.reader.host)
        expect(tab.get_by_label("Key, if")).to_have_value("")
        assert serious_findings(tab) == []
        press(tab, "Read now")
        shows("effect", f"tokens in 1 request to heron at {mock.reader.host}")
        assert mock.requests == []
        press(tab, "Send")
        shows("reader-sittings", "Sitting 2, by heron")

        mock.reply = lambda _: (404, {}, b"")
        view(tab, "Add")
        tab.locator("#desk-files").set_input_files(
            {"name": "more.jsonl", "mimeType": "text/plain", "buffer": MORE}
        )
        press(tab, "Add to the story")
        shows("added", "Added 1 report")
        shows("error", "no such model or address")

        mock.reply = lambda _: None
        mock.asked.clear()
        check(tab, "The dam at Harle gave way.")
        shows("checked-by", "built-in")
        press(tab, "Check with the second reader")
        shows("checked-by", "Judged by heron")
        view(tab, "Ask")
        tab.get_by_label("Your question").fill("What happened to the bridge?")
        tab.get_by_label("Your question").press("Enter")
        shows("answered-by", "Put to heron")
        tab.reload()
        shows("answered-by", "built-in")
        view(tab, "Check")
        shows("checked-by", "built-in")
        assert [each.kind for each in mock.asked] == ["check", "question"]

        view(tab, "Second reader")
        press(tab, "Discard the second reading")
        shows("effect", "erases 2 sittings")
        press(tab, "Discard")
        shows("reader-reached", "has the quick reading")
        tab.goto("about:blank")
