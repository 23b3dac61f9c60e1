import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from views.record_builder import RecordBuilder, at, plain

from hitherto.model.terms import Bound, Certainty, ClaimStatus, Scope
from hitherto.views.terminal.brief import brief
from hitherto.views.terminal.layout import wrap
from hitherto.views.wording.phrases import amount, fold


def test_a_toll_shows_its_bound_path_source_and_rival():
    built = RecordBuilder()
    first = built.count(4, at(9), bound=Bound.AT_MOST, low=None)
    rival = built.count(7, at(15), by=["the mayor"], certainty=Certainty.HEDGED)
    last = built.count(6, at(15), by=["police", "Radio Skerrow"], bound=Bound.AT_LEAST, high=None)
    built.series(first, rival, last, competing=(rival.id,), path=(first.id, last.id))
    built.series(built.count(1, at(16)), main=False, scope=Scope.PART, group="diver")
    assert fold(plain(brief(built.record))).endswith(
        "Dead at least 6 (up to 4 → at least 6) police via Radio Skerrow, Tue 3:00 p.m. "
        "also reported: 7 (not certain) the mayor, Tue 3:00 p.m. "
        "Counted apart: 1 dead (diver) no source given, Tue 4:00 p.m."
    )


def test_a_long_path_keeps_its_ends():
    built = RecordBuilder()
    built.series(*(built.count(hour, at(hour)) for hour in range(1, 12)))
    assert "(1 → … → 9 → 10 → 11)" in plain(brief(built.record))


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"bound": Bound.ABOUT, "qualifier": "Nearly"}, "nearly 1,200"),
        ({"bound": Bound.AT_LEAST, "qualifier": "or more", "high": None}, "at least 1,200"),
        ({"bound": Bound.RANGE, "high": 1500.5}, "1,200 to 1,500.5"),
        ({"bound": Bound.VAGUE, "qualifier": "dozens", "low": None, "high": None}, "dozens"),
        ({"unit": "£"}, "£1,200"),
        ({"low": 0, "high": 0}, "0"),
    ],
)
def test_amounts(fields, expected):
    built = RecordBuilder()
    assert amount(built.record, built.count(1200, at(9), **fields)) == expected


@pytest.mark.parametrize(
    ("words", "cue", "noted"),
    [
        ("the door may be open", "may", False),
        ("the mayor was aboard", "may", True),
        ("the door wasn't open", "n't", False),
        ("the door was open", None, True),
    ],
)
def test_a_hedge_outside_the_words_is_shown_beside_them(words, cue, noted):
    built = RecordBuilder()
    said = built.say(words, at(9), certainty=Certainty.HEDGED, cue=cue)
    assert (f"{words} [" in plain(brief(built.briefed(unconfirmed=[said])))) is noted


def test_a_line_has_its_outlet_repeats_and_status():
    built = RecordBuilder()
    first = built.say("The pier\n is  shut", None, document={"outlet": "Herald"})
    built.claim(first, built.say("The pier is closed", at(9)), status=ClaimStatus.DISPUTED)
    text = fold(plain(brief(built.briefed(known=[first]))))
    assert "2 reports (1 undated)" in text
    assert "· The pier is shut [disputed] Herald, undated · up to 2 newsrooms" in text


@pytest.mark.parametrize("width", [40, 80, 100])
def test_it_fits_a_screen_by_dropping_the_lowest_ranked_whole(width):
    built = RecordBuilder()
    said = [built.say(f"Item {number} " + "港 harbour " * 24 + "reportedly", at(9)) for number in range(20)]
    rows = brief(built.briefed(known=said[:12], unconfirmed=said[12:]), width)
    text = plain(rows)
    assert len(rows) <= 45
    assert max(row.cell_len for row in rows) <= width
    assert "Item 0 " in text
    assert "Item 11 " not in text
    assert text.count("Item") == text.count("reportedly")
    assert f"{20 - text.count('Item')} more lines" in text


def test_controls_and_markup_stay_inert():
    built = RecordBuilder()
    said = built.say(
        "[red]Gate[/red] \x1b[2J\u202eshut", at(9), by=["\x9bpolice"], document={"title": "A\x07"}
    )
    text = plain(brief(built.briefed(known=[said])))
    assert "[red]Gate[/red]" in text
    assert not set(text) & set("\x1b\x9b\x07\u202e")


@settings(deadline=None)
@given(st.text("ab港é -", max_size=200), st.integers(10, 60))
def test_wrapping_loses_nothing_and_never_overruns(text, width):
    rows = wrap(fold(text), width, "  ")
    assert "".join(plain(rows).split()) == "".join(text.split())
    assert max(row.cell_len for row in rows) <= width
