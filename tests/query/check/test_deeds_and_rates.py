"""A deed that is only named, and a sum that is made a rate."""

from functools import cache

import pytest
from records import reports

import hitherto

TEXTS = (
    "The ferrymen's union accused harbour master Oskar Vellin of diverting money from a relief fund. "
    "Vellin denied the allegation. The town has spent £60,000 on hired launches, the mayor said. "
    "The stoppage costs traders £9,000 a day.",
    "The charities regulator cleared Oskar Vellin of diverting money from the relief fund. "
    "Vellin chairs the relief fund.",
)


@cache
def story(count=2):
    return hitherto.read(reports(*TEXTS[:count]))


@pytest.mark.parametrize(
    ("draft", "verdict"),
    [
        ("Oskar Vellin diverted money from a relief fund.", "contradicted"),
        ("The union has accused Vellin of diverting money from a relief fund.", "contradicted"),
        ("Vellin chairs the relief fund.", "supported"),
        ("The town has spent £60,000 a day on hired launches, the mayor said.", "contradicted"),
        ("The town has spent £60,000 on hired launches, the mayor said.", "supported"),
        ("The stoppage costs traders £9,000 a week.", "contradicted"),
        ("The stoppage costs traders £9,000 per day.", "supported"),
    ],
)
def test_a_clearing_names_its_deed_and_a_rate_keeps_its_period(draft, verdict):
    assert [each.verdict for each in story().check(draft)] == [verdict]


@pytest.mark.parametrize("count", [1, 2])
def test_to_deny_allege_or_clear_is_no_yes(count):
    ways = {each.points for each in story(count).ask("Did Vellin divert money from the relief fund?")}
    assert "no" in ways
    assert "yes" not in ways


def test_a_question_about_the_denial_itself_has_a_yes():
    assert story(1).ask("Did Vellin deny the allegation?")[0].points == "yes"
