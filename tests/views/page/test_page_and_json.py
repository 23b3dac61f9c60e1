import json
import re

import pytest
from views.record_builder import RecordBuilder, at, page

import hitherto
from hitherto.model.documents import UpdateKind
from hitherto.views.exports.json_record import to_dict


def test_a_line_opens_its_words_in_an_excerpt_only():
    built = RecordBuilder()
    padding = "🌊 wave " * 60
    said = built.say("the pier shut", at(9), before=f"FIRST {padding}Then ", after=f" again. {padding}LAST")
    html = page(built.briefed(known=[said]))
    assert "Then <mark>the pier shut</mark> again." in html
    assert "FIRST" not in html
    assert "LAST" not in html


def test_markup_stays_text_and_nothing_is_loaded():
    built = RecordBuilder()
    markup = "<img src=x><script>1</script>"
    said = built.say(markup, at(9), by=[markup], before=markup, document={"title": markup, "outlet": markup})
    html = page(built.briefed(known=[said]))
    assert "&lt;script&gt;" in html
    assert not re.search(r"<script>|<img|url\((?!#)|@import|https?:", html)


@pytest.mark.parametrize(
    ("url", "linked"),
    [("https://herald.example/a", True), ("javascript:void(0)", False), ("http://[", False)],
)
def test_only_web_addresses_become_links(url, linked):
    built = RecordBuilder()
    built.say("The pier shut", at(9), document={"url": url})
    assert (f'href="{url}"' in page(built.record)) is linked


def test_the_record_is_plain_json():
    built = RecordBuilder()
    built.say("A ferry is late", at(9), kind=UpdateKind.ORIGINAL)
    built.series(built.count(4.0, at(16, offset=60), high=4.5))
    record = to_dict(built.record)
    assert json.loads(json.dumps(record)) == record
    assert '"low": 4, "high": 4.5' in json.dumps(record["figures"])
    original, stamped = (update["time"] for update in record["updates"])
    assert original is None
    assert (stamped["iso"], stamped["clock"]) == ("2031-03-11T16:00:00+01:00", "16:00")
    assert [record[name] for name in ("changes", "questions", "entities", "times")] == [[]] * 4


def test_the_full_text_is_there_only_on_request():
    filler = "\n\n".join(f"I think of it as number {'and so on ' * 30}it was." for _ in range(9))
    story = hitherto.read([{"text": f"Four people died in a fire.\n\n{filler} Nightingale.\n\n{filler}"}])
    assert "Nightingale" not in story.page()
    assert "Nightingale" in story.page(full_text=True)


def test_the_page_says_what_was_reviewed_and_leaves_out_what_was_rejected(tmp_path):
    file = hitherto.StoryFile(tmp_path / "mill.hitherto")
    file.add({"text": "The mill was set alight by its owner, police said.", "published": "2031-03-04T05:00Z"})
    file.add({"text": "The river road is closed to lorries.", "published": "2031-03-04T06:00Z"})
    assert "No editor has reviewed" in file.read().page()
    file.decide("reject", file.read().search("owner")[0], author="ed")
    file.decide("accept", file.read().search("lorries")[0], author="ed")
    html = file.read().page()
    assert "An editor has reviewed 1 line," in html
    assert "✓ accepted by an editor" in html
    assert "alight" not in html
