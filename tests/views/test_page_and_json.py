import json
import re

import pytest
from views.drafting import Draft, at

from hitherto.model.documents import UpdateKind
from hitherto.views.json_record import to_dict
from hitherto.views.page import page


def test_a_line_opens_its_words_in_an_excerpt_only():
    draft = Draft()
    padding = "🌊 wave " * 60
    said = draft.say("the pier shut", at(9), before=f"FIRST {padding}Then ", after=f" again. {padding}LAST")
    html = page(draft.briefed(known=[said]))
    assert "Then <mark>the pier shut</mark> again." in html
    assert "FIRST" not in html
    assert "LAST" not in html


def test_markup_stays_text_and_nothing_is_loaded():
    draft = Draft()
    markup = "<img src=x><script>1</script>"
    said = draft.say(markup, at(9), by=[markup], before=markup, document={"title": markup, "outlet": markup})
    html = page(draft.briefed(known=[said]))
    assert "&lt;script&gt;" in html
    assert not re.search(r"<script|<img|url\(|@import|https?:", html)


@pytest.mark.parametrize(
    ("url", "linked"),
    [("https://herald.example/a", True), ("javascript:void(0)", False), ("http://[", False)],
)
def test_only_web_addresses_become_links(url, linked):
    draft = Draft()
    draft.say("The pier shut", at(9), document={"url": url})
    assert (f'href="{url}"' in page(draft.record)) is linked


def test_the_record_is_plain_json():
    draft = Draft()
    draft.say("A ferry is late", at(9), kind=UpdateKind.ORIGINAL)
    draft.series(draft.count(4.0, at(16, offset=60), high=4.5))
    record = to_dict(draft.record)
    assert json.loads(json.dumps(record)) == record
    assert '"low": 4, "high": 4.5' in json.dumps(record["figures"])
    original, stamped = (update["time"] for update in record["updates"])
    assert original is None
    assert (stamped["iso"], stamped["clock"]) == ("2031-03-11T16:00:00+01:00", "16:00")
    assert [record[name] for name in ("changes", "questions", "entities", "times")] == [[]] * 4
