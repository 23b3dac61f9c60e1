"""Feeds, wire items and JSON."""

import json
from datetime import date, time

import pytest

from hitherto.model.documents import UpdateKind
from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.formats import read_raw
from hitherto.readers.formats.columns import knows_columns
from hitherto.readers.formats.records import parsed_from_record
from hitherto.readers.raw import Raw

WORDS = "Two people were hurt at the café in Marlow Quay."
REPORT = {"title": "Ferry hits pier", "text": WORDS, "published": "2021-03-04T16:30:00Z"}
NINJS = {"uri": "urn:x:1", "headline": "Ferry hits pier", "body_text": WORDS}


def read(source, encoding="utf-8"):
    text = source if isinstance(source, str) else json.dumps(source)
    return list(read_raw(Raw.of(text.encode(encoding), "in")))


def rss(*items):
    inside = "".join(f"<item>{item}</item>" for item in items)
    return f"<rss><channel><title>Quay Post</title>{inside}</channel></rss>"


def g2(meta):
    return f"""<newsItem xmlns="http://iptc.org/std/nar/2006-10-01/" guid="urn:x:1"><itemMeta>{meta}
    <versionCreated>2021-03-04T16:30:00Z</versionCreated></itemMeta>
    <contentMeta><headline>Ferry hits pier</headline></contentMeta>
    <contentSet><inlineXML><html><body><p>{WORDS}</p></body></html></inlineXML></contentSet></newsItem>"""


def test_a_record_is_read_under_the_usual_names():
    fields = {"Headline": "Ferry", "Body": f"<p>{WORDS}</p>", "Date": "3/4/2021", "Time": "16:30"}
    parsed = parsed_from_record({**fields, "URL": "None", "Desk": 7}, "row", True)
    assert (parsed.text, parsed.url, parsed.fields) == (f"Ferry\n\n{WORDS}", None, (("Desk", "7"),))
    assert (parsed.published.day, parsed.published.clock) == (date(2021, 4, 3), time(16, 30))
    assert knows_columns(fields) and not knows_columns(["price", "date"])


def test_midnight_from_news_please_is_a_day_alone():
    [parsed] = read({"title": "Ferry", "maintext": "None", "date_publish": "2021-03-04 00:00:00"})
    assert (parsed.text, parsed.published.day, parsed.published.clock) == ("Ferry", date(2021, 3, 4), None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_json_lines_goes_on_after_a_bad_line(encoding, end):
    line = json.dumps(REPORT, ensure_ascii=False)
    first, bad, last = read(end.join([line, "", '{"text": ', line, ""]), encoding)
    assert first.text == last.text == f"Ferry hits pier\n\n{WORDS}"
    assert isinstance(bad, HithertoError)
    assert (bad.place, last.place, last.original.decode(encoding)) == ("in, line 3", "in, line 4", line)


def test_only_a_line_is_held_to_the_limit_of_size(monkeypatch):
    monkeypatch.setattr(limits, "MOST_BYTES", 70_000)
    line = json.dumps({"text": WORDS * 800}) + "\n"
    assert [parsed.place for parsed in read(line * 3)] == [f"in, line {n}" for n in (1, 2, 3)]
    with pytest.raises(HithertoError, match="line 3: it is over the limit"):
        read(line * 2 + json.dumps({"text": WORDS * 2000}))


@pytest.mark.parametrize("value", [[REPORT, 7], {"status": "ok", "articles": [REPORT, 7]}])
def test_a_list_gives_each_report_its_own_bytes(value):
    parsed, error = read(json.dumps(value, indent=1))
    assert (json.loads(parsed.original), error.place) == (REPORT, "in, item 2")


def test_half_a_surrogate_pair_is_dropped():
    assert read('{"text": "Ferry \\ud83dsinks \\ud83d\\udea2"}')[0].text == "Ferry sinks \U0001f6a2"


@pytest.mark.parametrize("text", ["[Updated 4:10 p.m.] The pier is shut.", "[1] The pier is shut."])
def test_text_in_brackets_is_not_json(text):
    assert "JSON" not in read(text)[0].format


def test_rss_keeps_the_zone_and_prefers_the_full_text():
    first, bad, undated = read(
        rss(
            "<title>Ferry & pier&nbsp;hit</title><guid>a1</guid><description>Short.</description>"
            f'<c:encoded xmlns:c="urn:c"><![CDATA[<p>{WORDS}</p>]]></c:encoded>'
            "<pubDate>Fri, 04 Jun 2021 16:30:00 BST</pubDate>",
            "",
            "<title>Pier shut</title><pubDate>soon</pubDate>",
        )
    )
    assert (first.text, first.item, first.outlet) == (f"Ferry & pier hit\n\n{WORDS}", "a1", "Quay Post")
    assert first.published.zone.minutes == 60
    assert b"Pier shut" not in first.original
    assert isinstance(bad, HithertoError)
    assert undated.published is None and '"soon"' in undated.doubts[0]


def test_atom_does_not_take_modified_for_published():
    [parsed] = read(
        '<feed xmlns="http://www.w3.org/2005/Atom"><entry><updated>2021-03-04T16:30:00Z</updated>'
        '<link rel="self" href="https://quay.example/x"/><link href="https://quay.example/1"/>'
        '<content type="xhtml"><div><p>It sank.</p><p>All are safe.</p></div></content></entry></feed>'
    )
    assert (parsed.text, parsed.url) == ("It sank.\n\nAll are safe.", "https://quay.example/1")
    assert (parsed.published, parsed.modified.clock) == (None, time(16, 30))


@pytest.mark.parametrize(
    "source",
    [
        {**NINJS, "versioncreated": "2021-03-04T16:30:00Z", "ednote": "Secret"},
        {
            "uri": "urn:x:1",
            "firstCreated": "2021-03-04T16:30:00Z",
            "versionCreated": "2021-03-04T18:00:00Z",
            "embargoed": "2021-03-04T17:00:00Z",
            "edNote": "Secret",
            "headlines": [{"role": "sub", "value": "Other"}, {"role": "main", "value": "Ferry hits pier"}],
            "bodies": [{"value": WORDS}, {"contentType": "text/html", "value": f"<p>{WORDS}</p>"}],
        },
        g2("<edNote>Secret</edNote>"),
        '<nitf><head><docdata><doc-id id-string="urn:x:1"/><date.issue norm="20210304T163000Z"/></docdata>'
        "</head><body><body.head><hedline><hl1>Ferry hits pier</hl1></hedline></body.head><body.content>"
        f"<note><body.content><p>Secret</p></body.content></note><p>{WORDS}</p></body.content></body></nitf>",
        "<NewsML><NewsItem><NewsIdentifier><ProviderId>urn</ProviderId><DateId>x</DateId>"
        "<NewsItemId>1</NewsItemId></NewsIdentifier><Comment>Secret</Comment><NewsManagement>"
        "<FirstCreated>20210304T163000+0000</FirstCreated></NewsManagement><HeadLine>Ferry hits pier"
        f"</HeadLine><ContentItem><DataContent>{WORDS}</DataContent></ContentItem></NewsItem></NewsML>",
    ],
)
def test_wire_formats_agree_and_leave_out_notes(source):
    [parsed] = read(source)
    assert (parsed.text, parsed.item) == (f"Ferry hits pier\n\n{WORDS}", "urn:x:1")
    assert (parsed.published.clock, parsed.left_out) == (time(16, 30), ("an editorial note",))


@pytest.mark.parametrize(
    "source", [{"uri": "urn:x:1", "pubStatus": "canceled"}, g2('<pubStatus qcode="stat:canceled"/>')]
)
def test_a_cancellation_names_its_item(source):
    [parsed] = read(source)
    assert (parsed.cancelled, parsed.item) == (True, "urn:x:1")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ({"body_text": WORDS, "pubstatus": "withheld"}, "withheld"),
        ({**NINJS, "embargoed": "2099-01-01T00:00:00Z"}, "embargo until 2099"),
        (g2("<embargoed/>"), "embargo"),
        ('<!DOCTYPE rss [<!ENTITY a "b">]><rss>&a;</rss>', "entities"),
        ("<rss>" + "<a>" * 1001, "nested deeper"),
        ("[" * 1001, "nested deeper"),
        ('<?xml version="1.0"?><prices/>', "unknown kind"),
        ("<rss><channel>", "not well-formed"),
        (rss(), "no reports"),
        ("[]", "no reports"),
        (f"// exported\n{json.dumps(REPORT)}", "not valid JSON"),
        ({"price": 3}, "not a report"),
        ('{"text": "Cut', "not valid JSON"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals(source, cause):
    with pytest.raises(HithertoError, match=cause):
        read(source)


def updates(parsed):
    found = [entry for entry in parsed.entries if entry.kind is UpdateKind.UPDATE]
    return [(entry.key, entry.stamp.clock, parsed.text[entry.body : entry.end]) for entry in found]


def test_guardian_posts_appear_once_and_newest_first():
    old = {"id": "a", "blockFirstPublished": 1614875400000, "elements": [{"data": {"caption": "The pier"}}]}
    new = {"id": "b", "firstPublishedDate": "2021-03-04T17:00:00Z", "bodyHtml": f"<p>{WORDS}</p>"}
    blocks = [old, {**new, "lastModifiedDate": "2021-03-04T17:20:00Z"}, {"id": "c", "published": False}]
    page = {"headline": "Ferry", "webPublicationDate": "2021-03-04T16:00:00Z", "pinnedPost": old}
    [parsed] = read({**page, "blocks": blocks, "pagination": {"totalPages": 2}})
    assert updates(parsed) == [("b", time(17), WORDS), ("a", time(16, 30), "The pier")]
    assert parsed.entries[1].modified.clock == time(17, 20)
    assert [parsed.text[start:end] for start, end in parsed.captions] == ["The pier"]
    assert "one page" in parsed.doubts[0]


def test_sourcefabric_keeps_only_what_readers_saw():
    post = {"_id": "a", "post_status": "open", "published_date": "2021-03-04T16:30:00+00:00"}
    post["groups"] = [{"refs": [{"item": {"item_type": "text", "text": WORDS}}]}]
    hidden = [{**post, "_id": "b", "deleted": True}, {**post, "_id": "c", "post_status": "parsed"}]
    [parsed] = read({"_items": [post, *hidden]})
    assert updates(parsed) == [("a", time(16, 30), WORDS)]
    assert parsed.left_out == ("deleted posts: 1", "unpublished posts: 1")
