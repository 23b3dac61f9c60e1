"""Pages as a clipboard holds them, and an editor's say in how they are read."""

import pytest

from hitherto.model.capture import Capture, Cut
from hitherto.model.errors import HithertoError
from hitherto.readers import read_inputs

MENU = "<nav>" + '<a href="https://www.kellpost.example/news">News</a>' * 3 + "</nav>"
BODY = (
    "<p>At least four people were killed when the Harle dam burst, police said.</p>"
    "<p>Engineers will inspect what is left of the wall on Friday, the council said.</p>"
)


def read(words, cut=None):
    (document,) = read_inputs(Capture("paste", words.encode(), cut=cut)).documents
    return document


def copied(byline="", foot="", menu=MENU):
    return (
        f"<meta charset='utf-8'>{menu}<main><h1>Dam bursts</h1>{byline}{BODY}</main><footer>{foot}</footer>"
    )


@pytest.mark.parametrize(
    ("byline", "label"),
    [
        ("<div>By Ann Oakes - 3/14/31 11:04 PM EST</div>", "14 March 2031 11:04 p.m."),
        ("<div>Wire Service March 14, 2031 GMT</div>", "14 March 2031"),
        ("<div>14 March 2031</div><div>03:26 pm</div>", "14 March 2031 3:26 p.m."),
        ("<div><time>March 14, 2031</time><time>7:55 AM UTC</time></div>", "14 March 2031 7:55 a.m."),
    ],
)
def test_its_date_is_in_its_byline(byline, label):
    assert label in read(copied(byline)).published.label


@pytest.mark.parametrize(
    "line",
    ["<p>The wall was last repaired on 2 May 2029.</p>", "<figcaption>The dam, 2 May 2029</figcaption>"],
)
def test_a_date_in_a_standfirst_or_caption_is_not_its_own(line):
    document = read(copied(line))
    assert "Harle" in document.text and document.published is None


@pytest.mark.parametrize(
    ("page", "outlet"),
    [
        (copied(foot="Copyright © 2031 The Kell Post Media Ltd"), "The Kell Post"),
        (copied(foot="© 2031 Orrin Holdings"), "kellpost.example"),
        (copied(foot='<img class="logo" alt="Kell Post home">'), "Kell Post"),
        (copied(foot="© 2031 Orrin Pictures", menu=""), None),
    ],
)
def test_its_outlet_is_the_site_of_its_menus(page, outlet):
    assert read(page).outlet == outlet


def test_trimming_keeps_what_the_page_states():
    page = copied("<div>14 March 2031</div>")
    document = read(page, Cut(text="Dam bursts\r\n\r\nFour people were killed, police said."))
    assert (document.title, document.outlet) == ("Dam bursts", "kellpost.example")
    assert "14 March 2031" in document.published.label and "Engineers" not in document.text


def test_a_list_of_times_can_be_called_a_blog():
    text = "Timeline\n\n9:00 The dam bursts above the town.\n\n9:40 The water reaches the bridge at Kell."
    assert len(read(text).updates) == 1
    blog = read(text, Cut("blog"))
    assert [blog.words(each)[:9] for each in blog.updates] == ["The dam b", "The water", "Timeline"]


@pytest.mark.parametrize(
    ("cut", "cause"), [(Cut("blog"), "no line opens with a time"), (Cut(text=" "), "is left")]
)
def test_what_cannot_be_done_is_refused(cut, cause):
    with pytest.raises(HithertoError, match=cause):
        read(copied(), cut)
