"""A key figure is shown with words that say what it counts, and never with a cut fragment."""

import pytest
from records import reports

import hitherto
from hitherto.views.wording.key_figures import key_figure_label
from hitherto.views.wording.lines import Lines


def label(text):
    record = hitherto.read(reports(text), quick=True)._story.record
    (series,) = record.series.values()
    return key_figure_label(record, Lines(record), series)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("The fire has burned more than 4,200 acres since Sunday.", "acres burned"),
        ("The fault affected 90,000 customers, the firm said.", "customers affected"),
        ("Officials said 340 homes were destroyed in the night.", "homes destroyed"),
        ("Some 8,000 customers remain without power.", "customers without power"),
        ("A jury awarded the chef $12 million in damages.", "in damages"),
    ],
)
def test_a_short_label_is_in_the_reports_words(text, wanted):
    assert label(text) == wanted


@pytest.mark.parametrize(
    ("text", "measure"),
    [
        ("The chef is seeking $12 million in damages from the hotel that dismissed her last spring.", ""),
        ("Ilse Marrow won 52 percent of the vote in the race to become the mayor of Tolland.", "percent: "),
        ("The firm denied that 90,000 customers were affected.", ""),
        ("A school in the city of 600,000 people has collapsed.", ""),
    ],
)
def test_where_a_few_words_would_mislead_the_whole_sentence_is_shown(text, measure):
    assert label(text) == f"{measure}“{text}”"
