from pathlib import Path

import pytest

from hitherto.model.documents import Document
from hitherto.readers import read_inputs
from hitherto.readers.layout.copied import read_copied_page

TITLE = "Ferry sinks off Tarn harbour, leaving four dead"
REPORT = [
    "Four people died when a ferry sank off Tarn harbour on Tuesday, the coastguard said in a statement.",
    "The ferry was carrying 62 passengers and had left the harbour an hour before, according to its owner.",
    "“We searched the water all night and we will go on searching,” the harbour master told reporters.",
    "Divers were sent down to the ferry at dawn, and the coastguard said that the harbour would stay shut.",
]
MENU = ["Skip to content", "Sign in", "Home", "News", "Sport", "12:30 Report", "Business", "Weather"]
FOOT = [
    "About us",
    "Contact us",
    "Privacy policy",
    "Terms of use",
    "© 2031 Tolm Courier Ltd. All rights reserved.",
]
OTHERS = [
    ("Eleven dead as fire guts Orrin mill", "Crews fought the flames at the old mill for most of the night."),
    (
        "Council votes to close two libraries",
        "The branches will shut in June despite a petition from readers.",
    ),
    (
        "Rail fares to rise again in spring",
        "Season tickets will cost four per cent more from the first of April.",
    ),
    ("Rare owl seen on Venn marshes", "Birdwatchers have come from far away for a glimpse of the visitor."),
]
TEASERS = {
    "none": [],
    "dated": [
        line
        for n, (head, _) in enumerate(OTHERS)
        for line in (head, "By STAFF", f"03/24/2031 0{n + 1}:14 PM")
    ],
    "aged": [
        "More",
        *(line for n, pair in enumerate(OTHERS) for line in (f"{n + 2} hrs ago", *pair, "Local")),
    ],
    "summed up": ["Top stories", *(line for pair in OTHERS for line in pair)],
    "ranked": ["Most read", *(line for n, (head, _) in enumerate(OTHERS) for line in (str(n + 1), head))],
}


@pytest.fixture
def read(tmp_path: Path):
    def read(*lines: str, joint: str = "\n") -> Document:
        (tmp_path / "copy.txt").write_bytes(joint.join(lines).encode())
        return read_inputs(tmp_path / "copy.txt", None, None).documents[0]

    return read


def lines_of(document: Document) -> list[str]:
    return [line for line in document.text.splitlines() if line]


@pytest.mark.parametrize("teasers", TEASERS)
@pytest.mark.parametrize("length", [1, 2, 4])
@pytest.mark.parametrize("joint", ["\n", "\r\n\r\n"])
def test_a_copied_page_gives_its_article_alone(read, teasers, length, joint) -> None:
    head = [*MENU, TITLE, "By Ada Venn", "MARCH 24, 2031 10:43"]
    document = read(*head, *REPORT[:length], *TEASERS[teasers], *FOOT, joint=joint)
    assert lines_of(document) == [TITLE, *REPORT[:length]]
    assert (document.title, document.outlet) == (TITLE, "Tolm Courier")
    assert [update.kind for update in document.updates] == ["article"]
    assert f"{document.published.day} {document.published.clock}" == "2031-03-24 10:43:00"


def test_buttons_within_an_article_go_and_its_short_lines_stay(read) -> None:
    middle = ["ADVERTISEMENT", "READ MORE: Eleven dead as fire guts Orrin mill", "The search"]
    document = read(*MENU, TITLE, *REPORT[:2], *middle, *REPORT[2:], "Two are missing.", *FOOT)
    assert lines_of(document) == [TITLE, *REPORT[:2], "The search", *REPORT[2:], "Two are missing."]


@pytest.mark.parametrize("label", ["From 49m ago", "Pinned"])
def test_a_copied_blog_has_each_post_once_and_no_links(read, label) -> None:
    title = "Tarn ferry live: four dead as ferry sinks off the harbour"
    links = [
        "Key events",
        "4m ago",
        "Divers go down",
        "49m ago",
        "Search goes on all night",
        "7h ago",
        "Summary",
    ]
    pinned = ["12.05 BST", "Search goes on all night", *REPORT[1:3]]
    posts = ["4m ago", "12.50 BST", "Divers go down", REPORT[3], "00:41", "Divers at the wreck – video"]
    posts += ["49m ago", *pinned, "1h ago", "11.40 BST", REPORT[0]]
    top = [*MENU, title, *links, "Ada Venn", "Mon 14 Apr 2031 12.50 BST"]
    document = read(*top, label, *pinned, *posts, *TEASERS["aged"], *FOOT)
    updates = [update for update in document.updates if update.kind == "update"]
    assert document.title == title
    assert [
        (f"{each.time.day} {each.time.clock}", document.words(each).split("\n\n")) for each in updates
    ] == [
        ("2031-04-14 11:40:00", [REPORT[0]]),
        ("2031-04-14 12:05:00", pinned[1:]),
        ("2031-04-14 12:50:00", ["Divers go down", REPORT[3]]),
    ]


@pytest.mark.parametrize("stamp", ["1{}:15", "1{}:15Ada Venn", "March 24, 2031, 1{}:15 GMT", "{} hours ago"])
def test_a_copied_blog_keeps_its_newest_post_and_one_that_is_only_a_headline(read, stamp) -> None:
    words = [REPORT[3], "Harbour reopens to small boats", *REPORT[:3]]
    posts = [line for n, each in enumerate(words) for line in (stamp.format(7 - n), each)]
    document = read(*MENU, "Live updates: ferry sinks off Tarn harbour", "By Ada Venn", *posts, *FOOT)
    assert {document.words(each) for each in document.updates if each.kind == "update"} == set(words)


@pytest.mark.parametrize("is_page", [True, False])
@pytest.mark.parametrize(
    ("byline", "clock"),
    [
        ("March 24, 2031 GMT", "None"),
        ("By A. Writer - 3/24/31 11:04 PM EST", "23:04:00"),
        ("March 24, 20317:55 AM UTC", "07:55:00"),
        ("By Ada Venn and Jon de Wit | Published March 24, 2031 at 9:10 a.m.", "09:10:00"),
    ],
)
def test_a_byline_gives_the_date(read, byline, clock, is_page) -> None:
    lines = [TITLE, byline, *REPORT]
    document = read(*MENU, *lines, *FOOT) if is_page else read(*lines)
    assert (str(document.published.day), str(document.published.clock)) == ("2031-03-24", clock)
    assert [update.kind for update in document.updates] == ["article"]


@pytest.mark.parametrize(
    ("opening", "outlet"),
    [
        ("By Reuters\n\n", "Reuters"),
        ("\nTARN, March 24 (Reuters) - ", "Reuters"),
        ("\nTARN, Ore. (AP) — ", "AP"),
        ("\n(Reuters) - ", "Reuters"),
        ("\nTARN (UK) - ", None),
        ("By ADA\n\n", None),
    ],
)
def test_a_credit_gives_the_outlet_and_stays_out_of_the_title(read, opening, outlet) -> None:
    title = f"{TITLE} and two missing after a night of gales"
    document = read(title, opening + REPORT[0])
    assert (document.title, document.outlet) == (title, outlet)


def test_typed_text_with_short_lines_loses_none(read) -> None:
    lines = [TITLE, "Home", "News", "Ada Venn", "Jon Orrin", "Search", *REPORT, "Contact", "Harbour office"]
    assert lines_of(read(*lines)) == lines


def test_a_long_blog_of_brief_posts_loses_none_and_takes_no_teaser(read) -> None:
    posts = [
        (f"{20 - n}:15", f"Word from the quay at hour number {n}", f"Boat {n} is back in port now.")
        for n in range(9)
    ]
    lines = [line for post in posts for line in post]
    document = read(
        *MENU, "Tarn ferry LIVE: four dead off the harbour", *REPORT[:2], *lines, *TEASERS["aged"], *FOOT
    )
    found = [document.words(each) for each in document.updates if each.kind == "update"]
    assert found == ["\n\n".join(post[1:]) for post in posts[::-1]]


BRIEF = ["Six people have died, police said.", "Four people have died, police said. The quay is shut."]
BRIEF += ["Two people have died after a ferry sank off Tarn, police said."]


@pytest.mark.parametrize(
    "head",
    [
        ["{headline}", "published at {clock}", "{clock}"],
        ["{age}h ago", "{clock} GMT", "{headline}"],
    ],
)
def test_a_blog_of_one_sentence_posts_keeps_its_title_date_and_every_post(read, head) -> None:
    title, headlines = "Tarn ferry live: toll rises", ["Toll rises to six", "Quay shut", "Ferry sinks"]
    lines = [
        line.format(headline=headlines[n], clock=f"{15 - n}:10", age=n + 1)
        for n, words in enumerate(BRIEF)
        for line in (*head, words, "Share")
    ]
    document = read(*MENU, title, "24 March 2031", "Summary", "Six dead", "Edited by Ada Venn", *lines, *FOOT)
    found = [document.words(each).split("\n\n") for each in document.updates if each.kind == "update"]
    assert (document.title, str(document.published.day)) == (title, "2031-03-24")
    assert found[::-1] == [list(post) for post in zip(headlines, BRIEF, strict=True)]


def test_notes_that_list_a_sites_pages_lose_nothing(read) -> None:
    lines = ["Notes on the ferry firm", "Pages that it took down", *FOOT[:4], *REPORT, "Toll now 6 dead"]
    document = read(*lines)
    assert (document.title, lines_of(document)) == (lines[0], lines)


@pytest.mark.parametrize("teasers", ["none", "ranked", "summed up", "dated"])
@pytest.mark.parametrize(
    "closing",
    [
        ["The toll has since risen to six"],
        ["The dead", "Ada Orrin, 41", "Jon de Wit (29), a deckhand"],
        ["Advertisement", "Update: toll now six"],
    ],
)
def test_closing_lines_without_a_full_stop_stay(read, closing, teasers) -> None:
    document = read(*MENU, TITLE, *REPORT, *closing, *TEASERS[teasers], *FOOT)
    assert lines_of(document) == [TITLE, *REPORT, *(line for line in closing if line != "Advertisement")]


def test_headlines_just_below_the_report_are_left_out_and_told() -> None:
    page = read_copied_page("\n".join([*MENU, TITLE, *REPORT, "Ferries", OTHERS[0][0], OTHERS[1][0], *FOOT]))
    assert page.text.endswith(REPORT[-1])
    assert f'"{OTHERS[0][0]}" and 1 more' in page.doubts[-1]


@pytest.mark.parametrize("ending", ["", ".", ". All rights reserved."])
def test_a_notice_of_copyright_gives_the_outlet(read, ending) -> None:
    document = read(*MENU, TITLE, *REPORT, *FOOT[:4], f"Copyright 2031 The Tolm Post{ending}")
    assert document.outlet == "The Tolm Post"
