"""Which numbers a story is about."""

from records import by_id, reports

import hitherto


def shown(*texts):
    record = hitherto.read(reports(*texts), quick=True).to_dict()
    brief, series, figures = record["brief"], by_id(record, "series"), by_id(record, "figures")
    assert brief["known"]
    return [figures[series[e]["current"]]["low"] for e in brief["figures"] if e not in brief["minor"]]


def test_the_storys_own_number_is_key_at_its_latest_value():
    assert shown(
        "Intruders copied the files of 700,000 members of the Wexcombe gym chain.\n\nIt has 48 clubs.",
        "The Wexcombe leak affected 950,000 people, a watchdog said. Its shares slid 6 percent.",
        "Wexcombe now says that the files of 1.3 million customers were copied.",
    ) == [1_300_000]


def test_a_story_may_have_no_key_figure():
    assert not shown(
        "A singer paid two cousins to stage a robbery, police said.",
        "The two cousins told police that the singer had planned the robbery.",
        "Police released the two cousins. The singer was questioned for three hours.",
    )


def test_a_death_behind_a_story_is_not_its_toll():
    assert not shown(
        "The council voted on Monday to rename the harbour.\n\nThe vote was close. The mayor abstained. "
        "Traders had opposed the change. The harbour is named for a pilot. One person died in the protest.",
        "Traders will go to court over the harbour's new name.",
        "A judge has upheld the harbour's new name.",
    )


def test_a_disasters_toll_is_key():
    assert shown("A landslide killed 14 people in Orrel.", "The Orrel landslide has killed 19 people.") == [
        19
    ]
