from click.testing import CliRunner
from views.record_builder import RecordBuilder, at, plain

from hitherto.cli.screens import figures as command
from hitherto.model.terms import Scope
from hitherto.views.terminal.figures import figures, review
from hitherto.views.wording.phrases import fold


def test_review_gives_every_unplaced_figure_its_reason_and_other_events_last():
    built = RecordBuilder()
    built.series(built.count(3, at(9)))
    built.count(900, at(10), scope=Scope.OTHER, reason="it is about another time, or is a statistic")
    for value in range(40, 55):
        built.count(value, at(11), scope=Scope.UNSURE, reason="the report denies it")
    text = fold(plain(review(built.record)))
    assert "16 figures to review" in text
    assert text.count("people died Why: the report denies it") == 15
    assert "not this story's count: 900" in text
    assert text.endswith("900 people died Why: it is about another time, or is a statistic")


def test_review_says_when_there_is_nothing_to_review():
    built = RecordBuilder()
    built.series(built.count(3, at(9)))
    assert "No figure needs review." in plain(review(built.record))


def test_things_are_labelled_in_the_plural():
    built = RecordBuilder()
    built.count(4, at(9), measure="ferry")
    assert "ferries: 4" in plain(figures(built.record))


def test_the_review_flag(tmp_path):
    report = tmp_path / "storm.txt"
    report.write_text("The storm killed nine people. The toll could reach 200.", encoding="utf-8")
    result = CliRunner().invoke(command, [str(report), "--review"])
    assert "Why: it is expected or feared, not counted" in fold(result.output)
