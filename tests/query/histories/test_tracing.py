"""Following a toll back to where it came from, in each view that lists its figures."""

import csv
import io
import re

from records import reports
from views.record_builder import RecordBuilder, at, page, plain

import hitherto
from hitherto.model.terms import Scope
from hitherto.query.histories.tracing import Trace
from hitherto.service import story as service
from hitherto.views.terminal.brief import brief
from hitherto.views.terminal.figures import figures
from hitherto.views.wording.histories import where_to_look
from hitherto.views.wording.phrases import fold


def traced(record):
    trace = Trace()
    for figure in record.figures.values():
        trace.add(record, figure)
    return trace


def test_a_value_is_first_given_until_a_later_report_repeats_it():
    built = RecordBuilder()
    given = [built.count(value, at(hour)) for value, hour in ((3, 9), (3, 9), (8, 10), (3, 11), (6, 12))]
    trace = traced(built.record)
    assert [trace.is_first(each.id) for each in given] == [True, True, True, False, True]


def test_the_page_says_in_words_where_a_value_was_first_given():
    record = service.read(reports("Four people died.", "Four people were killed.")).record
    table = re.search(r"<tbody.*?</tbody>", page(record), re.DOTALL)[0]
    assert ["first given" in row for row in table.split("<tr")[1:]] == [True, False]


def test_a_figure_with_no_source_leads_to_one_in_its_own_report_only():
    first = "The flood killed more than 50 people. The death toll is 53, the coastguard said."
    record = service.read(reports(first, "The flood killed 53 people.")).record
    trace, lead = traced(record), "the same report credits 53 to the coastguard"
    assert [where_to_look(record, trace, each) for each in record.figures.values()] == [lead, "", ""]
    assert f"no source given (Outlet 8); {lead}" in fold(plain(figures(record)))
    assert f"no source given (Outlet 8); {lead}" in page(record)


def test_parts_are_listed_apart_from_figures_to_review():
    built = RecordBuilder()
    built.count(2, at(9), scope=Scope.PART)
    shown = plain(figures(built.record))
    assert "Parts of a toll" in shown
    assert "to review" not in shown


def test_the_steps_of_a_toll_chart_without_the_figures_that_lag():
    texts = (
        "The flood killed 40 people.",
        "The flood killed up to 90 people.",
        "The flood killed 40 people.",
    )
    rows = csv.DictReader(io.StringIO(hitherto.read(reports(*texts)).export("csv")))
    assert [(row["value"], row["step"]) for row in rows] == [("40", "true"), ("90", "true"), ("40", "false")]


def test_one_places_old_count_is_shown_with_the_toll_of_its_time():
    texts = ["The storm killed 100 people.", "Police said 30 people died in Chile."]
    assert "when the toll was" not in plain(brief(service.read(reports(*texts)).record))
    record = service.read(reports(*texts, "The death toll rose to 900.")).record
    assert "30 dead (Chile) (when the toll was 100)" in fold(plain(brief(record)))
