"""Clippings, logs, pasted mail and records as a desk keeps them. All are fictional."""

import json

import pytest

from hitherto.model.errors import HithertoError
from hitherto.readers.formats import read_raw
from hitherto.readers.raw import Raw

NEW = "Seven people have died in the mill fire, police said."
OLD = "Two people have died in the mill fire, police said."
POLICE = "Averil Police <press@police.example>"


def read(text: str) -> list:
    return list(read_raw(Raw.of(text.encode(), "file")))


def repeated(layout: str) -> str:
    return "".join(layout.format(day=day, body=NEW) for day in (16, 15, 14))


@pytest.mark.parametrize(
    "layout",
    [
        "Mill burns\nBugle, May {day}, 2032\nBy Ida Roe\n\n{body}\n\nCopyright 2032 Bugle\n\n-----\n\n",
        "Mill burns\nBy Ida Roe\nThe Bugle | {day} May 2032\n\n{body}\n\n* * *\n\n",
        "Mill burns\n==========\nBy Ida Roe, May {day}, 2032\n\n{body}\n\nENDS\n\n",
        "Mill burns\nBy Ida Roe\nMay {day}, 2032 4:30 PM\n\n{body}\n\n© The Bugle 2032\n\n",
        "Mill burns\nBugle, May {day}, 2032\nBy Ida Roe\n\n{body}\n\n{body}\n\n{body}\n\n",
    ],
)
def test_clippings_are_refused(layout: str) -> None:
    with pytest.raises(HithertoError, match="export of 3 articles"):
        read(repeated(layout))


@pytest.mark.parametrize(
    "layout",
    [
        "May {day}, 2032 4:30 PM\nToll rises\nBy Ida Roe\n\n{body}\n\n-----\n\n",
        "Toll rises\nBy Ida Roe\nMay {day}, 2032 4:30 PM\n\n{body}\n\n-----\n\n",
    ],
)
def test_a_ruled_and_signed_blog_is_read(layout: str) -> None:
    (blog,) = read(f"Mill fire: live\n\n{repeated(layout)}Copyright 2032 Bugle")
    assert blog.live


def test_a_blog_stamped_by_the_day_is_read() -> None:
    posts = repeated("May {day}, 2032\nToll rises\nBy Ida Roe\n\n{body}\n\n-----\n\n")
    (blog,) = read(f"Mill fire: live\n\n{posts}")
    assert blog.text.count(NEW) == 3


def test_an_article_above_teasers_is_read() -> None:
    teasers = repeated("Ferry delayed\nBy Tom Vale, May {day}, 2032\nThe crossing is shut.\n\n")
    (article,) = read(f"Mill burns\nBy Ida Roe, May 17, 2032\n\n{NEW}\n\n{teasers}")
    assert NEW in article.text


@pytest.mark.parametrize("notes", [NEW, "Seven are dead.", "seven dead at the mill"])
def test_prose_beside_a_bare_headline_is_named(notes: str) -> None:
    rows = read("Headline,Desk,Remarks\n" + f'Mill burns,Home News,"{notes}"\n' * 2)
    assert [row.left_out for row in rows] == [('the words under "Remarks"',)] * 2
    assert [['"Remarks"' in doubt for doubt in row.doubts] for row in rows] == [[True], []]


def test_notes_beside_a_text_are_left_out_with_no_warning() -> None:
    (row,) = read(f'Text,Notes,URL\n"{NEW}",Ask Ida to check this.,-\n')
    assert (row.text, row.left_out, row.doubts, row.url) == (NEW, ('the words under "Notes"',), (), None)


def thread(subject: str, words: str) -> str:
    return (
        f"From: Ida Roe <ida@bugle.example>\nSent: Saturday, May 15, 2032 10:00 AM\nTo: Desk\n"
        f"Subject: {subject}\n\n{words}\n\n"
        f"From: {POLICE}\nSent: Friday, May 14, 2032 9:00 AM\nTo: Ida\nSubject: Mill fire\n\n{OLD}\n"
    )


@pytest.mark.parametrize("above", ["", "\ufeff\n\n", "________\n", "Tom Vale\n________\n"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\n\n"])
def test_a_pasted_reply_is_its_newest_message(above: str, line_end: str) -> None:
    (mail,) = read((above + thread("RE: Mill fire", NEW)).replace("\n", line_end))
    assert (mail.text, mail.outlet, mail.published.month_day) == (f"Mill fire\n\n{NEW}", "Ida Roe", (5, 15))


def test_a_pasted_forward_is_the_message_inside() -> None:
    (mail,) = read(thread("FW: Mill fire", "FYI"))
    assert (mail.text, mail.published.month_day) == (f"Mill fire\n\n{OLD}", (5, 14))


def test_a_pasted_reply_with_no_words_is_refused() -> None:
    with pytest.raises(HithertoError, match="no text of its own"):
        read(thread("RE: Mill fire", "").removesuffix(f"{OLD}\n"))


@pytest.mark.parametrize(
    "teaser",
    [
        "<aside><p><span>Related: </span><a href=x>Quake kills 60</a></p></aside>",
        "<aside><a href=x>Quake kills 60</a></aside>",
        "<p>READ MORE: <a href=x>Quake kills 60</a></p>",
        "<h3>Related stories</h3><ul><li><a href=x>Quake kills 60</a></li></ul>",
    ],
)
def test_a_record_loses_its_teasers(teaser: str) -> None:
    body = f"<p>{NEW}</p>{teaser}<p>Related charges <a href=y>were dropped</a>.</p>"
    guardian = {"webTitle": "Fire", "webPublicationDate": "2032-05-14T10:00:00Z", "fields": {"body": body}}
    for record in (guardian, {"title": "Fire", "content": body}):
        (found,) = read(json.dumps(record))
        assert found.text == f"Fire\n\n{NEW}\n\nRelated charges were dropped."
