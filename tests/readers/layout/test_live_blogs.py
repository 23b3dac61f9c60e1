import pytest
from hypothesis import given
from hypothesis import strategies as st

import hitherto
from hitherto.model.documents import Document
from hitherto.model.errors import HithertoError
from hitherto.readers import read_inputs


def read(*paragraphs: str, date: str | None = None, tz: str | None = None, **fields: str) -> Document:
    return read_inputs({"text": "\n\n".join(paragraphs), **fields}, date, tz).documents[0]


def blog(*stamps: str) -> list[str]:
    return [f"{stamp}\nThe port gave word number {n}." for n, stamp in enumerate(stamps)]


def parts(document: Document) -> list[tuple[str, str]]:
    return [(update.kind, document.words(update)) for update in document.updates]


def labels(document: Document) -> list[str]:
    return [update.time.label for update in document.updates if update.time]


def isos(document: Document) -> list[str | None]:
    return [update.time.iso for update in document.updates if update.time]


def test_frame_original_and_empty_updates() -> None:
    document = read(
        "How the day went.",
        *(
            "5 p.m. Tuesday",
            "Two are hurt.",
            "___",
            "4 p.m. Tuesday",
            "3 p.m. Tuesday: Divers arrive",
            "They dive.",
        ),
        *("---", "Original post: A ferry sank."),
        title="Ferry sinks",
    )
    assert parts(document) == [
        ("original", "A ferry sank."),
        ("update", "Divers arrive\n\nThey dive."),
        ("update", ""),
        ("update", "Two are hurt."),
        ("frame", "Ferry sinks\n\nHow the day went."),
    ]
    assert labels(document)[:2] == ["Tuesday 3:00 p.m."] * 2
    assert document.text[document.updates[3].start :].startswith("5 p.m. Tuesday")


def test_unstamped_first_posts() -> None:
    below = read(*blog("5 p.m.", "4 p.m."), "---", "A ferry sank.")
    above = read("A ferry sank.", "Boats are out.", *blog("Update, 4 p.m.:", "Update, 5 p.m.:"))
    footer = read(*blog("5 p.m.", "4 p.m."), "---", "This story has been corrected.")
    assert parts(below)[0] == ("original", "A ferry sank.")
    assert parts(above)[0] == ("original", "A ferry sank.\n\nBoats are out.")
    assert [kind for kind, _ in parts(footer)] == ["update", "update"]


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize(
    ("stamps", "expected"),
    [
        (["9 p.m.", "11:30 p.m.", "1 a.m."], ["04T21:00", "04T23:30", "05T01:00"]),
        (["11 a.m.", "12:35", "1:10 p.m."], ["04T11:00", "04T12:35", "04T13:10"]),
        (["11:50", "12:30", "1:15"], ["04T11:50", "04T12:30", "04T13:15"]),
        (
            ["9 a.m. Tuesday", "6 p.m.", "8 a.m. Friday", "9 a.m."],
            ["04T09:00", "04T18:00", "07T08:00", "07T09:00"],
        ),
        (["11 p.m.", "2 a.m. Wednesday"], ["04T23:00", "05T02:00"]),
        (["9 a.m.", "1 p.m.", "12:50 p.m.", "4 p.m."], ["04T09:00", "04T12:50", "04T13:00", "04T16:00"]),
        (
            ["9 p.m. Tuesday", "12:05 a.m. Wednesday", "11:58 p.m. Tuesday", "3 a.m. Wednesday"],
            ["04T21:00", "04T23:58", "05T00:05", "05T03:00"],
        ),
        (
            ["8 a.m.", "[Correction at 1 p.m.]", "8:10 a.m.", "11 a.m.", "2 p.m."],
            ["04T08:00", "04T08:10", "04T11:00", "04T13:00", "04T14:00"],
        ),
        (["6 p.m. ET", "00:30 GMT", "5 p.m. PT"], ["04T18:00", "05T00:30", "04T17:00"]),
        (
            ["9 a.m.", "9:20 a.m.", "9:40 a.m.", "8:30 a.m.", "8:45 a.m.", "10 a.m."],
            ["04T09:00", "04T09:20", "04T09:40", "05T08:30", "05T08:45", "05T10:00"],
        ),
        (
            ["8 a.m.", "9:30 a.m.", "8:10 a.m.", "8:20 a.m.", "9:40 a.m."],
            ["04T08:00", "04T08:10", "04T08:20", "04T09:30", "04T09:40"],
        ),
        (["9 a.m. March 4", "9 a.m. March 20"], ["04T09:00", "20T09:00"]),
    ],
)
def test_order_whichever_way_the_file_runs(stamps: list[str], expected: list[str], step: int) -> None:
    document = read(*blog(*stamps[::step]), date="2031-03-04")
    assert [str(iso)[8:16] for iso in isos(document)] == expected


def test_the_hour_that_comes_twice() -> None:
    document = read(
        *blog("3 a.m.", "1:10 a.m.", "1:50 a.m.", "12:30 a.m."), date="2031-11-02", tz="America/New_York"
    )
    assert [str(iso)[11:] for iso in isos(document)] == [
        *("00:30:00-04:00", "01:50:00-04:00", "01:10:00-05:00", "03:00:00-05:00")
    ]


def test_a_missing_day_is_inferred_and_no_date_is_invented() -> None:
    document = read(*blog("1 a.m. Wednesday", "7 p.m.", "5 p.m. Tuesday"))
    assert labels(document) == ["Tuesday 5:00 p.m.", "Tuesday 7:00 p.m.", "Wednesday 1:00 a.m."]
    assert [update.time.inferred for update in document.updates if update.time] == [False, True, False]
    assert isos(document) == [None] * 3


def test_a_date_with_no_year_crosses_new_year() -> None:
    stamps = blog("1 a.m., Jan. 1", "11 p.m., Dec. 31")
    assert labels(read(*stamps)) == ["31 December 11:00 p.m.", "1 January 1:00 a.m."]
    assert isos(read(*stamps, date="2030-12-31")) == ["2030-12-31T23:00:00", "2031-01-01T01:00:00"]


def test_day_headings() -> None:
    document = read("Thursday", *blog("10:00", "09:00"), "Tuesday", *blog("18:00", "17:00"))
    assert [label.split()[0] for label in labels(document)] == ["Tuesday", "Tuesday", "Thursday", "Thursday"]
    assert "Tuesday" not in "".join(words for _, words in parts(document))


def test_zones_of_the_blog_come_before_the_users() -> None:
    options = {"date": "2031-03-04", "tz": "Asia/Tokyo"}
    assert isos(read(*blog("5 p.m.", "4 p.m. ET"), **options))[1] == "2031-03-04T17:00:00-05:00"
    assert isos(read("All times GMT", *blog("17:00", "16:00"), **options))[1] == "2031-03-04T17:00:00+00:00"
    assert isos(read(*blog("5 p.m.", "4 p.m."), **options))[1] == "2031-03-04T17:00:00+09:00"


def test_an_ambiguous_zone_is_not_guessed() -> None:
    report = {"text": "\n".join(blog("5 p.m. IST", "4 p.m. IST"))}
    unsure = read_inputs(report, "2031-03-04")
    assert isos(unsure.documents[0])[0] == "2031-03-04T16:00:00"
    assert "`tz`" in unsure.notices[0].message
    assert (
        isos(read_inputs(report, "2031-03-04", "Asia/Kolkata").documents[0])[0] == "2031-03-04T16:00:00+05:30"
    )


@pytest.mark.parametrize(
    ("words", "tz", "offset"),
    [
        ("The port is shut.", None, "-06:00"),
        ("Two ships from Texas wait off Shanghai.", None, ""),
        ("The port is shut.", "Asia/Shanghai", "+08:00"),
        ("The port of Houston is shut.", None, "-06:00"),
        ("Ships from China wait until 9 a.m. EST.", None, "-06:00"),
    ],
)
def test_cst_is_american_unless_the_report_points_elsewhere(words: str, tz: str | None, offset: str) -> None:
    live = read(f"5 p.m. CST\n{words}", *blog("4 p.m. CST"), date="2031-03-04", tz=tz)
    article = read(words, published="4 March 2031 16:00 CST", tz=tz)
    assert isos(live)[0] == isos(article)[0] == f"2031-03-04T16:00:00{offset}"
    assert labels(live)[0].endswith("4:00 p.m. CST")


def test_stamps_over_two_lines_and_edit_marks() -> None:
    document = read(
        "4m ago", "12.50 BST", "Two hurt.", "Updated at 12.53 BST", "11.55am BST", "11:55", "It sank."
    )
    assert parts(document) == [("update", "It sank."), ("update", "Two hurt.")]
    assert labels(document) == ["11:55 a.m. BST", "12:50 p.m. BST"]


def test_ages_count_only_from_a_stated_capture() -> None:
    entries = blog("22m ago", "1h ago")
    assert isos(read(*entries, captured="2031-03-04T12:00Z")) == [
        *("2031-03-04T11:00:00+00:00", "2031-03-04T11:38:00+00:00")
    ]
    assert [update.time for update in read(*entries).updates] == [None, None]


def test_a_page_stamp_dates_the_blog_and_is_no_update() -> None:
    document = read("Updated 2:05 a.m. ET, March 5, 2031", *blog("2 a.m. ET", "11 p.m. ET"))
    assert isos(document) == ["2031-03-04T23:00:00-05:00", "2031-03-05T02:00:00-05:00"]


def test_metadata_in_utc_gives_the_local_day() -> None:
    document = read(*blog("10 p.m. PT", "9 p.m. PT"), published="2031-03-05T05:00:00Z")
    assert isos(document)[0] == "2031-03-04T21:00:00-08:00"


def test_times_listed_inside_an_update_do_not_split_it() -> None:
    listed = "The day so far:\n9:15 a.m. - Ferry leaves\n9:40 a.m. - Alarm raised"
    assert len(read("5 p.m.", listed, *blog("4 p.m.", "3 p.m.")).updates) == 3


@pytest.mark.parametrize(
    "paragraphs",
    [
        ["A ferry sank.", "9:30 a.m. Mass was interrupted by the siren.", "Two are hurt."],
        [
            "A ferry sank.",
            "Two are hurt.",
            "9:15 a.m. - It leaves.",
            "9:40 a.m. - It sinks.",
            "10 a.m. - Help comes.",
        ],
        ["A timeline of the sinking:", "9:15 a.m. It leaves", "All is calm.", "9:40 a.m. It sinks"],
        ["Posted 4 March 2031, 9 a.m. | Harbour desk", "A ferry sank."],
        ["Listen to the captain", "3:26", "A ferry sank."],
        ["The port said that the search would go on until\n4 p.m. Wednesday.", "Two are hurt."],
    ],
)
def test_an_article_is_not_a_blog(paragraphs: list[str]) -> None:
    assert parts(read(*paragraphs)) == [("article", "\n\n".join(paragraphs))]


def test_an_article_is_dated_by_its_last_edit() -> None:
    document = read("Published March 4, 2031, 9 a.m. ET", "Updated March 5, 2031, 1 p.m. ET", "A ferry sank.")
    assert document.updates[0].kind == "article"
    assert isos(document) == ["2031-03-05T13:00:00-05:00"]
    assert document.published and document.published.iso == "2031-03-04T09:00:00-05:00"


def test_a_date_must_fit_the_weekdays() -> None:
    with pytest.raises(HithertoError, match="is a Wednesday, but the oldest update is from a Tuesday"):
        read(*blog("1 a.m. Wednesday", "11 p.m."), date="2031-03-05")


def test_undated_blogs_line_up_across_the_weekend() -> None:
    reports = [{"text": "\n".join(blog(f"5 p.m. {day}", f"4 p.m. {day}"))} for day in ("Monday", "Saturday")]
    firsts = [document.updates[0].time for document in read_inputs(reports).documents]
    assert [(first.weekday, first.day_number) for first in firsts if first] == [(5, 0), (0, 2)]


WORDS = st.lists(st.sampled_from(["The", "port", "said", "two", "died.", "\n", "Help"]), max_size=9).map(
    " ".join
)


@given(title=WORDS, later=WORDS)
def test_later_words_change_no_earlier_id(title: str, later: str) -> None:
    earlier = blog("4 p.m.", "3 p.m.")
    grown, first = read(f"5 p.m.\n{later}", *earlier, title=title), read(*earlier, date="2031-03-04")
    assert grown.id == first.id
    assert [update.id for update in grown.updates[:2]] == [update.id for update in first.updates]


LINES = [
    "4 p.m.",
    "09:00",
    "Update at 1 a.m. ET, May 2: Go",
    "Monday",
    "22m ago",
    "---",
    "Original post:",
    "It sank.",
]
LINES += [
    "Updated 2 p.m.",
    "12:35 Port shuts",
    "[Correction at 3 p.m.]",
    "March 4, 2031",
    "5 p.m. Friday",
    "",
]


@given(st.lists(st.sampled_from(LINES), max_size=10), st.sampled_from([None, "Europe/London"]))
def test_updates_slice_the_text_in_time_order(lines: list[str], tz: str | None) -> None:
    try:
        document = read("\n".join(lines), tz=tz)
    except HithertoError as error:
        assert "empty" in error.cause or "is a Tuesday, but" in error.cause
        return
    spans = sorted((update.start, update.body, update.end) for update in document.updates)
    edges = [0, *(edge for span in spans for edge in span), len(document.text)]
    starts = [update.time.start for update in document.updates if update.time]
    assert edges == sorted(edges)
    assert starts == sorted(starts)
    assert len({update.id for update in document.updates}) == len(spans)


def test_readers_comments_are_no_updates():
    article = "The weir gave way on Tuesday, police said.\n\nNobody was hurt."
    comments = "".join(
        f"\nMarch 4, 2031 at {hour}:05 pm | Reply I heard that nine died." for hour in (1, 2, 3)
    )
    story = hitherto.read([{"text": article + comments, "published": "2031-03-04"}])
    (update,) = story.to_dict()["updates"]
    assert (update["kind"], update["end"], story.to_dict()["figures"]) == ("article", len(article), [])
    assert "comments" in story.notices[0]
