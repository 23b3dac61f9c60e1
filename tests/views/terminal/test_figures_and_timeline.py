from dataclasses import replace

from views.record_builder import RecordBuilder, at, plain

from hitherto.model.documents import UpdateKind
from hitherto.model.terms import Bound, Scope
from hitherto.views.terminal.figures import figures
from hitherto.views.terminal.timeline import timeline
from hitherto.views.wording.phrases import fold


def test_a_history_has_times_bounds_sources_and_words():
    built = RecordBuilder()
    built.series(built.count(3, at(9), bound=Bound.AT_LEAST), built.count(5, at(10), by=["police"]))
    built.count(40, at(11), scope=Scope.UNSURE)
    assert fold(plain(figures(built.record))).endswith(
        "Dead · headline toll · at least 3 → 5 "
        "Tue 9:00 a.m. at least 3 no source given 3 people died "
        "Tue 10:00 a.m. 5 (current) police 5 people died "
        "Not placed in any toll: to review dead: 40 no source given, Tue 11:00 a.m. 40 people died"
    )


def test_repeats_and_the_long_tail_wait_for_all():
    built = RecordBuilder()
    repeats = [built.count(3, at(hour)) for hour in range(12)]
    built.series(*repeats, path=(repeats[0].id,))
    for value in range(100, 115):
        built.count(value, at(13), measure="boat")
    assert "15 more figures with --all" in plain(figures(built.record))
    everything = plain(figures(built.record, everything=True))
    assert everything.count("people died") == 27
    assert "--all" not in everything


def test_the_timeline_marks_inferred_days_and_keeps_undated_reports_apart():
    built = RecordBuilder()
    built.say("A ferry is late.", at(9), kind=UpdateKind.ORIGINAL)
    built.series(built.count(2, at(9, inferred=True), by=["police"]))
    built.say("A look back.", None)
    text = fold(plain(timeline(built.record)))
    expected = ["first post A ferry", "Tue* 9:00 a.m.", "→ 2 dead, police", "UNDATED undated A look", "* day"]
    places = [text.index(part) for part in expected]
    assert places == sorted(places)


def test_a_correction_is_shown_past_its_first_sentence():
    built = RecordBuilder()
    said = built.say("We said that five died.", at(9), after=" It was four.")
    built.record.updates[said.update] = replace(built.record.updates[said.update], correction=True)
    assert "Correction: We said that five died. It was four." in plain(timeline(built.record))


def test_dates_appear_once_weekdays_could_repeat():
    built = RecordBuilder()
    built.say("The pier shut.", at(9))
    built.say("The pier opened.", at(9, day=18))
    assert "Tue 18 Mar 9:00 a.m." in plain(timeline(built.record))
