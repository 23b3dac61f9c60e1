import json

import pytest

from hitherto.readers import read_inputs
from hitherto.readers.formats import read_raw
from hitherto.readers.formats.excerpts import CUT_SHORT
from hitherto.readers.raw import Raw

SANK = "A barge sank off Tessel."
LONG = "The harbour master said that the channel would stay shut. " * 4


def read(value: object) -> list:
    text = value if isinstance(value, str) else json.dumps(value)
    return list(read_raw(Raw.of(text.encode(), "reply")))


@pytest.mark.parametrize(
    "rest",
    [
        "The toll rose to 14… [+2101 chars]",
        "The toll rose to 14... [2101 chars]",
        "The toll rose to 1.… [+9 chars]",
        "The toll of 14, said Gov. Ida… [+9 chars]",
        "The toll rose to 14 [&#8230;]",
        "The toll rose to 14…",
        "The toll rose to 14… https://short.example/a",
        "The toll rose to 14... Read more",
    ],
)
def test_cut_text_gives_no_part_sentence(rest: str) -> None:
    record = {"title": "Barge", "description": f"{SANK} At least 140 died.", "content": f"{SANK} {rest}"}
    (found,) = read({"articles": [record]})
    assert (found.text, found.doubts) == (f"Barge\n\n{SANK} At least 140 died.", (CUT_SHORT,))
    assert read_inputs(record).documents[0].text == found.text


def test_cut_text_in_a_table_a_feed_and_a_title() -> None:
    (row,) = read(f"title,content\nToll rises to 14…,{SANK} It rose to 14… [+20 chars]\n")
    assert row.text == f"Toll rises to …\n\n{SANK}"
    tail = "<p>The post Barge appeared first on The Gull.</p>"
    body = f"<description><![CDATA[<p>{SANK} It rose to 14 [&#8230;]</p>{tail}]]></description>"
    (item,) = read(f"<rss><channel><item><title>Barge</title>{body}</item></channel></rss>")
    assert (item.text, item.doubts) == (f"Barge\n\n{SANK}", (CUT_SHORT,))
    (refused,) = read([{"text": "The toll rose to 14…"}])
    assert "cut short" in refused.cause


def test_whole_text_is_left_alone() -> None:
    text = "She said: “It went down… and then…”"
    (found,) = read({"content": text, "description": SANK})
    assert (found.text, found.doubts) == (text, ())


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (["It is ", {"type": "bold", "text": "not"}, " true."], "It is not true."),
        ([{"type": "plain", "text": "1"}, {"type": "bold", "text": "40"}, " died."], "140 died."),
        ([{"type": "strikethrough", "text": "9"}, " 14 died."], "14 died."),
        ({"runs": [{"text": "It is "}, {"text": "not"}, {"text": " true."}]}, "It is not true."),
        (
            [{"type": "heading", "text": "Toll"}, {"type": "paragraph", "text": "14 died."}],
            "Toll\n\n14 died.",
        ),
        (["It sank. ", "14 died."], "It sank. \n\n14 died."),
        (
            {"summary": ["It sank."], "sections": [{"headline": ["Toll"], "paragraphs": ["14 died."]}]},
            "It sank.\n\nToll\n\n14 died.",
        ),
    ],
)
def test_a_text_in_parts_is_read_whole(value: object, text: str) -> None:
    (found,) = read({"body": value, "publishing_date": "2031-03-04 15:56:35+01:00"})
    assert (found.text, str(found.published.day)) == (text, "2031-03-04")


@pytest.mark.parametrize("is_whole_account", [False, True])
def test_telegram(is_whole_account: bool) -> None:
    sent = {"id": 1, "type": "message", "date": "2031-03-04T13:00:00", "date_unixtime": "1930384800"}
    messages = [
        sent | {"type": "service", "text": ""},
        sent | {"from": "Tessel Police", "text": ["It did ", {"type": "bold", "text": "not"}, " sink."]},
        sent | {"from": "Tessel Police", "forwarded_from": "The Gull", "text": SANK},
    ]
    chat = {"name": "Tessel Police", "type": "public_channel", "messages": messages}
    own, forwarded = read({"chats": {"list": [chat]}} if is_whole_account else chat)
    assert (own.text, own.outlet, own.published.clock.hour) == ("It did not sink.", "Tessel Police", 10)
    assert (forwarded.outlet, own.doubts) == ("The Gull", ())


@pytest.mark.parametrize(
    ("given", "title"),
    [
        ("Toll rises to 2 , 300 , officials say", "Toll rises to 2,300, officials say"),
        ("Up to 2 , 300 injured in 6 . 1 quake", "Up to 2,300 injured in 6.1 quake"),
        ("Quake kills 14 , 300 injured", "Quake kills 14, 300 injured"),
        ("U . S . gives $1 , 250 , 000 ( update )", "U.S. gives $1,250,000 (update)"),
        ("Barge sinks &#8211; 14 dead", "Barge sinks – 14 dead"),
        ("Barge sinks &amp;#8211; 14 dead", "Barge sinks – 14 dead"),
        ("Strike at B&amp;D; talks fail", "Strike at B&D; talks fail"),
        ("Why tickets read &amp;amp;lt;", "Why tickets read &lt;"),
    ],
)
def test_a_title_reads_as_it_was_printed(given: str, title: str) -> None:
    (found,) = read({"articles": [{"title": given, "seendate": "20310304T101500Z"}]})
    assert (found.title, str(found.published.day)) == (title, "2031-03-04")
    (from_a_program,) = read_inputs([{"title": given, "text": "The barge sank."}]).documents
    assert from_a_program.title == title


@pytest.mark.parametrize(
    "file",
    [
        "<rss><channel><item><title><![CDATA[Barge &#8211; toll]]></title></item></channel></rss>",
        '<feed><entry><title type="text">Barge &amp;#8211; toll</title></entry></feed>',
        '{"webPublicationDate": "2031-03-04T10:00:00Z", "webTitle": "Barge &#8211; toll"}',
    ],
)
def test_a_title_keeps_no_entity(file: str) -> None:
    assert [each.title for each in read(file)] == ["Barge – toll"]


def test_a_guardian_blog_in_one_field_and_on_one_page_of_many() -> None:
    body = "".join(
        f'<div id="block-{hour}" class="block"><p class="block-time published-time">'
        f'<time datetime="2031-03-04T{hour}:00:00Z">{hour}.00</time></p>'
        f'<div class="block-elements"><p>{words}</p></div></div>'
        for hour, words in ((11, "All are safe."), (10, SANK))
    )
    item = {"webPublicationDate": "2031-03-04T11:00:00Z", "webTitle": "Barge"}
    results = [item | {"type": "liveblog", "fields": {"body": body}}, item]
    blog, bare = read({"response": {"currentPage": 1, "pages": 20, "results": results}})
    posts = [(each.key, each.stamp.clock.hour, blog.text[each.body : each.end]) for each in blog.entries[1:]]
    assert posts == [("11", 11, "All are safe."), ("10", 10, SANK)]
    assert "page 1 of 20" in blog.doubts[0]
    assert "only its headline" in bare.doubts[0]


def test_the_new_york_times() -> None:
    doc = {
        "headline": {"main": "Barge Sinks", "name": "Harbour Notes"},
        "byline": {"original": "By Ida Roe"},
        "abstract": SANK,
        "snippet": SANK,
        "lead_paragraph": "All are safe.",
        "word_count": 900,
    }
    (found,) = read({"response": {"docs": [doc], "meta": {"hits": 31}}})
    assert (found.text, found.author) == (f"Barge Sinks\n\n{SANK}\n\nAll are safe.", "By Ida Roe")
    assert "word count" in found.doubts[0]
    assert "1 of 31 results" in found.doubts[1]


def test_unread_text_is_named_once() -> None:
    record = {"title": "Barge", "piece": {"grafs": [LONG]}, "images": [{"caption": LONG}]}
    first, second = read([record, record])
    assert [doubt.partition(" than")[0] for doubt in first.doubts] == ['"piece" holds much more text']
    assert (second.text, second.doubts) == ("Barge", ())


@pytest.mark.parametrize("app", ['<a href="https://app.example">Twitter for iPhone</a>', "Twitter Web App"])
def test_a_tweet_is_its_accounts_and_not_its_apps(app: str) -> None:
    tweet = {"text": "A barge…", "extended_tweet": {"full_text": SANK}, "source": app}
    (found,) = read(tweet | {"user": {"name": "Tessel Police"}})
    assert (found.text, found.outlet) == (SANK, "Tessel Police")


@pytest.mark.parametrize("day", ["2031,3,4", "2031,March,4", "2031.0,3.0,4.0", "31,03,04"])
def test_a_table_from_a_statistics_program(day: str) -> None:
    dated, undated = read(
        f"text,year,month,day,news_outlet,updated\n{SANK},{day},The Gull,NA\n{SANK}" + ",NA" * 5
    )
    assert (str(dated.published.day), dated.outlet, dated.doubts) == ("2031-03-04", "The Gull", ())
    assert (undated.text, undated.published, undated.outlet) == (SANK, None, None)
