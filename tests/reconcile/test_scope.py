import pytest
from records import record_of, toll

OPENING = "Twenty people were killed when a train derailed on Tuesday."


@pytest.mark.parametrize(
    ("text", "number", "scope"),
    [
        ("The death toll rose to 24.", 24, "total"),
        ("The dead include three children.", 3, "part"),
        ("Two nurses were among the dead.", 2, "part"),
        ("Rescuers found four more bodies.", 4, "part"),
        ("Two firefighters were killed.", 2, "part"),
        ("In 1998, a crash on the same line killed 61 people.", 61, "other"),
        ("A similar crash killed 61 people last year.", 61, "other"),
        ("Rail accidents kill 300 people every year.", 300, "other"),
        ("The death toll could reach 50.", 50, "other"),
        ("Three people died.", 3, "unsure"),
    ],
)
def test_only_a_total_moves_the_toll(text, number, scope):
    record = record_of(OPENING, text)
    assert [each["scope"] for each in record["figures"] if each["low"] == number] == [scope]
    assert toll(record)["low"] == (number if scope == "total" else 20)


def test_another_event_is_no_toll_even_when_there_is_no_other():
    assert toll(record_of("A train derailed on Tuesday. In 1998, a crash killed 61 people.")) is None


def test_a_denied_figure_is_no_toll():
    assert toll(record_of(OPENING, "Police denied that 90 people were killed."))["low"] == 20
