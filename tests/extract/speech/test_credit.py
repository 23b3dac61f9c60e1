import pytest
from records import record_of, source_names, statement_with

import hitherto
from hitherto.extract.findings import extract_each
from hitherto.extract.parsing.parser import shared_parser

FIRE = "A fire at the Eastmere mill killed four people on Monday."
SHUT = "Mayor Helen Varrow said the school is shut."


def chain(text, words="roof collapsed"):
    return source_names(statement_with(record_of(text), words))


@pytest.mark.parametrize(
    "text",
    [
        "“Who knew that the roof collapsed?” Helen Varrow asked.",
        "“It was dawn. The roof collapsed on them!” Helen Varrow tweeted on Monday.",
        "Helen Varrow was blunt: “It was dawn. The roof collapsed.”",
        "Helen Varrow called it “the day when the roof collapsed.”",
        "Helen Varrow was blunt.\n\n“The roof collapsed on them.”",
        "“It was dawn,” Helen Varrow said.\n\nREAD MORE: The mill's history\n\n“The roof collapsed on them.”",
        "Helen Varrow said: “It was dawn.\n\n“Then the roof collapsed.\n\n“We ran.”",
        "“It was a “safe” mill, and the roof collapsed,” Helen Varrow said.",
        "“The roof collapsed at dawn,” Helen Varrow, who had toured the mill, told reporters.",
        "That, Helen Varrow said, is why the roof collapsed.",
    ],
)
def test_words_are_their_speakers_however_they_are_tagged(text):
    assert chain(text) == ["Helen Varrow"]


@pytest.mark.parametrize(
    ("quoted", "words"),
    [
        ("Peter Quill hopes we forget the mill", "forget the mill"),
        ("Peter Quill thinks the roof collapsed by chance", "roof collapsed"),
        ("Peter Quill said the roof was sound", "Peter Quill said"),
        ("You can be sheep, who believe what liars tell you", "liars tell"),
    ],
)
def test_words_about_somebody_are_not_filed_as_theirs(quoted, words):
    assert chain(f"“{quoted},” Helen Varrow said.", words) == ["Helen Varrow"]


def test_words_that_a_quotation_passes_on_keep_both_speakers():
    text = "“Peter Quill said the roof was sound,” Helen Varrow said."
    assert chain(text, "roof was sound") == ["Peter Quill", "Helen Varrow"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (f"{SHUT} Peter Quill said the road is open. She said the roof collapsed.", "Helen Varrow"),
        (
            "Peter Quill said: “Owen Tarrow said it was safe. It was not.”\n\nHe said the roof collapsed.",
            "Peter Quill",
        ),
        ("Sen. Peter Quill said it was late. The roof collapsed, the Ohio Republican said.", "Peter Quill"),
        (
            "President Peter Quill toured the mill. Ida Roe, the president of the Millers Guild, said it was "
            "safe. The president said the roof collapsed.",
            "Peter Quill",
        ),
        (
            "Ida Roe, the president of the Millers Guild, said it was safe. "
            "The president said the roof collapsed.",
            "the president",
        ),
        ("Vice President Ida Roe toured the mill. The president said the roof collapsed.", "the president"),
        (
            "A copy was given to the Eastmere Gazette. The roof collapsed at dawn, the paper said.",
            "Eastmere Gazette",
        ),
        ("The roof collapsed at dawn, the paper said.", "a speaker not named here"),
        ("Norway sent help. It said the roof collapsed.", "a speaker not named here"),
    ],
)
def test_a_pronoun_or_description_is_resolved_rightly_or_left(text, name):
    assert chain(text) == [name]


def test_a_person_who_is_told_is_no_relay():
    text = "President Trump toured the mill. Helen Varrow told Trump the roof collapsed."
    assert chain(text) == ["Helen Varrow"]


@pytest.mark.parametrize(
    "text",
    [
        "1UPDATE 8:00 PM ET: “The roof collapsed at dawn” was added to this story.",
        "Update 9/16: The story now has the words “the roof collapsed at dawn”.",
        "The delay suggests that the roof collapsed.",
        "They built it according to plan, and the roof collapsed.",
    ],
)
def test_a_slug_or_a_thing_is_no_source(text):
    assert chain(text) == []


POST = "The owner chained the doors. The roof collapsed"


@pytest.mark.parametrize(
    ("block", "name"),
    [
        (f"{POST}. — Tom Birch (@tbirch) March 3, 2031", "Tom Birch"),
        (f"{POST} pic.example/a1\n\n— Tom Birch (@tbirch) 3 March 2031", "Tom Birch"),
        (f"{POST}.\n\nTom Birch (@tbirch.example.social) Mar 3, 2031", "Tom Birch"),
        (f"{POST}. - Eastmere Fire Service (@EastmereFire) March 3, 2031", "Eastmere Fire Service"),
        (f"Mayor Helen Varrow said in a statement:\n\n{POST}.", "Helen Varrow"),
        (f"Helen Varrow issued a statement.\n\n> It was dawn.\n\n> {POST}.", "Helen Varrow"),
        (f"# Mill\n\nHelen Varrow wrote:\n\n> It was dawn.\n>\n> {POST}.", "Helen Varrow"),
    ],
)
def test_a_post_or_block_in_text_is_its_authors(tmp_path, block, name):
    path = tmp_path / "report.txt"
    path.write_text(f"{FIRE}\n\n{block}\n\nThe road is shut.", "utf-8")
    assert_only_the_block_is_credited(path, name)


@pytest.mark.parametrize(
    ("block", "name"),
    [
        (
            f"<blockquote class='twitter-tweet'><p>{POST}<br><br>Stay away</p>&mdash; Tom Birch (@tbirch) "
            "<a href='https://social.example/1'>March 3, 2031</a></blockquote>",
            "Tom Birch",
        ),
        (
            f"<p>Helen Varrow said:</p><blockquote><p>It was dawn.</p><p>{POST}.</p></blockquote>",
            "Helen Varrow",
        ),
        (f"<p>Here is Helen Varrow's reply:</p><blockquote>{POST}.</blockquote>", "Helen Varrow"),
        (f"<blockquote><p>{POST}.</p><cite>Helen Varrow, mayor</cite></blockquote>", "Helen Varrow"),
        (
            f"<figure><blockquote>{POST}.</blockquote><figcaption>— Helen Varrow</figcaption></figure>",
            "Helen Varrow",
        ),
    ],
)
def test_a_post_or_block_in_a_page_is_its_authors(tmp_path, block, name):
    path = tmp_path / "report.html"
    body = f"<article><h1>Mill fire</h1><p>{FIRE}</p>{block}<p>The road is shut.</p></article>"
    path.write_text(f"<!doctype html><html><body>{body}</body></html>", "utf-8")
    assert_only_the_block_is_credited(path, name)


def assert_only_the_block_is_credited(path, name):
    record = hitherto.read([path], quick=True).to_dict()
    for words in ("chained the doors", "roof collapsed"):
        (source,) = statement_with(record, words)["sources"]
        assert source["name"] == name
    for words in ("killed four", "road is shut"):
        assert statement_with(record, words)["sources"] == []


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ("“The roof collapsed,” Helen Varrow told Reuters.", [True, False]),
        ("Helen Varrow said the roof collapsed.", [False]),
        ("Helen Varrow said the roof collapsed in a “flash”.", [False]),
        ("The roof collapsed. — Tom Birch (@tbirch) March 3, 2031", [True]),
    ],
)
def test_only_a_speakers_own_words_are_marked_as_quoted(text, flags):
    (findings,) = extract_each([text], shared_parser())
    clauses = [each for each in findings.clauses if "roof collapsed" in text[slice(*each.span)]]
    assert clauses
    assert all([speaker.is_quoted for speaker in each.speakers] == flags for each in clauses)
