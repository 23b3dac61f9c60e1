import pytest

from hitherto.readers import read_inputs

BLOG = (
    "Ferry: live\n\n{}5 p.m. GMT Three are hurt.\n\n{}4:30 {}p.m. GMT{}\n\n"
    "Two are hurt.\n\n3 p.m. GMT\n\nIt sank."
)
MARKS = ["\u200e", "\u200b", "\u200f ", "\u2060", "\u202a\u202c", "\u2066", "\ufeff", "\u00ad"]


@pytest.mark.parametrize("mark", MARKS)
def test_a_mark_in_or_before_a_stamp_changes_no_update(mark: str) -> None:
    text = BLOG.format(*[mark] * 4)
    document = read_inputs({"text": text}, "2031-03-04").documents[0]
    assert document.text == text
    assert [(each.time.iso[11:16], document.words(each)) for each in document.updates if each.time] == [
        ("15:00", "It sank."),
        ("16:30", "Two are hurt."),
        ("17:00", "Three are hurt."),
    ]


def test_a_date_copied_from_windows() -> None:
    published = "\u200e3/\u200e25/\u200e2031 \u200f\u200e4:30 PM"
    moment = read_inputs({"text": "It sank.", "published": published}).documents[0].published
    assert moment and moment.iso == "2031-03-25T16:30:00"
