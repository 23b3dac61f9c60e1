"""The shape of a handover: its heading, its parts and their order, in every form."""

import json
from dataclasses import replace

import pytest
from records import by_id, words
from sittings import Sat
from views.record_builder import RecordBuilder, at, plain

import hitherto
from hitherto.model.record import Brief, Change
from hitherto.model.terms import ChangeKind
from hitherto.pipeline.seating import panel_of
from hitherto.reconcile.brief.parts import shaped
from hitherto.service.story import read
from hitherto.service.story_file import StoryFileService
from hitherto.views.exports.handover import forms
from hitherto.views.terminal.brief import brief

FORMS = ("chat", "markdown", "html")
OPENED = "The Orle harbour board closed the ferry pier on Monday after a crane fell on it."
ARRESTED = "Police arrested the crane's driver at his home in Tarnwick on Tuesday."
ORDERED = "The transport ministry later ordered an inspection of every crane in Orle."
BLAMED = "The dockers' union accused the harbour board of ignoring warnings, and demanded its resignation."
DEFENDED = 'Board chair Ilse Varga insisted that "we followed every rule", and dismissed the criticism.'
REOPENED = "The Orle harbour board reopened the ferry pier on Friday, eleven days after a crane fell on it."
HEARING = "A court in Orle is scheduled to hold a hearing on the crane's fall next Wednesday."
PASSED = "The Orle council is scheduled to vote on the pier's future on Thursday."


def report(day, *sentences, title=None):
    """In March 2031, whose third day is a Monday."""
    found = {"text": "\n\n".join(sentences), "published": f"2031-03-{day:02}", "outlet": f"Outlet {day}"}
    return found | ({"title": title} if title else {})


PIER = [
    report(3, OPENED, title="Falling crane shuts Orle ferry pier"),
    report(4, ARRESTED, ORDERED, PASSED, title="Driver arrested over Orle pier crane"),
    report(14, REOPENED, BLAMED, DEFENDED, HEARING, title="Orle ferry pier reopens after crane fall"),
]


def sentences(record, field):
    statements = (by_id(record, "statements")[each] for each in record["brief"][field])
    return [words(record, e | dict(zip(("start", "end"), e["sentence"], strict=True))) for e in statements]


def sat(tmp_path, given, lead, *lines, more=lambda story: ()):
    """A second reader has chosen the lines, so that only their sorting is on trial."""
    story = Sat(tmp_path / "pier.hitherto", given)
    chosen = (story.ruling("line", each) for each in lines)
    story.sit(len(given), story.ruling("lead", lead), *chosen, *more(story))
    return story


@pytest.fixture
def pier(tmp_path):
    return sat(tmp_path, PIER, REOPENED, ORDERED, DEFENDED, ARRESTED, BLAMED, OPENED, PASSED)


def sent(story, form="chat"):
    return story.file.read().handover()[form]


def test_the_lines_are_sorted_into_parts_and_stay_known(pier):
    record = pier.record()
    assert sentences(record, "steps") == [OPENED, ARRESTED, ORDERED]
    assert sentences(record, "sides") == [DEFENDED, BLAMED]
    assert sentences(record, "ahead") == [HEARING]
    assert {*record["brief"]["steps"], *record["brief"]["sides"]} <= set(record["brief"]["known"])
    happened = [by_id(record, "times")[each]["value"] for each in record["brief"]["happened"].values()]
    assert happened == ["2031-03-03", "2031-03-04"]


@pytest.mark.parametrize("form", FORMS)
def test_each_form_has_the_parts_in_order_and_each_sentence_once(pier, form):
    shown = sent(pier, form).lower()
    order = ["pier reopens", "eleven days", "how it got here", "what each side says", "what comes next"]
    assert sorted(order, key=shown.index) == order
    assert [shown.count(each) for each in ("closed the ferry", "ignoring warnings", "a hearing")] == [1, 1, 1]
    assert [each for each in ("what else we know", "know\n", "hitherto") if each in shown] == []


def test_plain_facts_on_an_officials_word_are_no_sides(tmp_path):
    facts = ["The east quay is cordoned off, the port said.", "Nine lorries are stranded, the governor said."]
    facts.append("The harbourmaster said that the crane weighed 80 tonnes.")
    shape = sat(tmp_path, [report(3, OPENED, *facts)], OPENED, *facts).record()["brief"]
    assert len(shape["known"]) > 1 and shape["sides"] == []


def test_a_step_has_the_day_that_it_happened_or_plainly_that_of_its_report(pier):
    shown = sent(pier)
    assert f"• Mon 3 Mar: {OPENED} (Outlet 3, Mon 3 Mar · 2 newsrooms)" in shown
    assert f"• Reported Tue 4 Mar: {ORDERED} (Outlet 4)" in shown
    page = pier.file.read().page()
    assert '<b class="day">Mon 3 Mar</b>' in page


def test_what_was_due_on_a_day_that_has_passed_is_not_handed_over(pier):
    text = sent(pier)
    assert "scheduled to hold a hearing" in text and "scheduled to vote" not in text


@pytest.mark.parametrize(
    ("when", "dated"),
    [("on Monday", "on Monday [3 Mar]"), ("yesterday", "yesterday [2 Mar]"), ("on 2 March",) * 2],
)
def test_a_day_that_would_be_misread_has_its_date(tmp_path, when, dated):
    lead = f"The Orle harbour board closed the ferry pier {when} after a crane fell on it."
    assert f"pier {dated} after" in sent(sat(tmp_path, [report(3, lead), PIER[-1]], lead))


def test_a_weekday_of_the_last_few_days_needs_no_date(tmp_path):
    text = sent(sat(tmp_path, PIER[:2], OPENED))
    assert OPENED[:-1] in text and "[" not in text


ALLEGED = "Orle Cranes skipped the yearly inspection of the crane, the dockers' union said."
DENIED = "Orle Cranes denied that it had skipped the inspection."


@pytest.mark.parametrize(("lead", "lines"), [(OPENED, [ALLEGED]), (OPENED, [DENIED]), (ALLEGED, [OPENED])])
def test_an_allegation_comes_with_its_denial(tmp_path, lead, lines):
    def disputed(story):
        return [story.ruling("change", ALLEGED, DENIED, kind="dispute")]

    story = sat(tmp_path, [report(3, OPENED, ALLEGED), report(4, DENIED)], lead, *lines, more=disputed)
    assert sentences(story.record(), "sides") == [each for each in (ALLEGED, DENIED) if each != lead]
    for form in FORMS:
        shown = sent(story, form)
        assert (shown.count("skipped the yearly"), shown.count("denied that it")) == (1, 1)
        assert shown.index("skipped the yearly") < shown.index("denied that it")


@pytest.mark.parametrize(("other", "is_paired"), [(DENIED, True), (ORDERED, False)])
def test_a_dispute_that_is_only_suggested_adds_a_plain_denial_and_nothing_else(other, is_paired):
    ledger = read([report(3, OPENED, ALLEGED), report(4, other)], quick=True).built.ledger
    ids = {each.words: ledger.content(each).statement.id for each in ledger.said.values() if each.words}
    ledger.changes.add(ledger.step, Change("c", ChangeKind.DISPUTE, ids[ALLEGED], ids[other], suggested=True))
    chosen = Brief(known=(ids[OPENED], ids[ALLEGED]), opening=(ids[OPENED],))
    assert shaped(ledger, chosen, panel_of((), {}, None)).sides == (ids[ALLEGED], ids[other]) * is_paired


def test_a_second_readers_disputed_line_is_shown_with_what_disputes_it(tmp_path):
    def disputed(story):
        return [story.ruling("standing", ALLEGED, DENIED, standing="disputed")]

    story = sat(tmp_path, [report(3, OPENED, ALLEGED), report(4, DENIED)], OPENED, ALLEGED, more=disputed)
    record = story.record()
    assert (sentences(record, "known"), sentences(record, "sides")) == ([OPENED], [ALLEGED, DENIED])


def test_a_full_screen_never_keeps_an_allegation_without_its_denial():
    built = RecordBuilder()
    said = [built.say(f"Side {number} " + "harbour " * 60, at(9)).id for number in range(12)]
    pairs = tuple(zip(said[::2], said[1::2], strict=True))
    counts = []
    for height in range(len(said) // 2):
        whole = Brief(known=tuple(said), sides=tuple(said[2 * height :]), denials=pairs[height:])
        counts.append(
            plain(brief(replace(built.record, brief=whole))).partition("EACH SIDE")[2].count("Side")
        )
    assert any(counts) and all(count % 2 == 0 for count in counts)


@pytest.mark.parametrize("form", FORMS)
def test_pins_keep_their_order_and_have_the_editors_mark(pier, form):
    file = hitherto.StoryFile(pier.file.path, quick=True)
    first, second, dropped = (file.read().search(each)[0] for each in ("criticism", "closed", "hearing"))
    file.decide("order", first, second)
    file.decide("drop", dropped)
    shown = sent(pier, form)
    assert shown.index("every rule") < shown.index("closed the ferry")
    assert (shown.count("chosen by an editor"), shown.count("closed the ferry")) == (2, 1)
    assert "a hearing" not in shown


def test_a_rejected_line_is_in_no_part_and_a_withheld_name_in_no_id(pier):
    file = hitherto.StoryFile(pier.file.path, quick=True)
    file.decide("reject", file.read().search("driver home")[0])
    file.decide("withhold", "Ilse Varga")
    record = file.read().to_dict()
    assert sentences(record, "steps") == [OPENED, ORDERED]
    assert sentences(record, "sides") == [DEFENDED.replace("Ilse Varga", "█████"), BLAMED]
    assert set(record["brief"]["happened"].values()) <= set(by_id(record, "times"))
    assert "Varga" not in json.dumps(record) + sent(pier)


@pytest.mark.parametrize("form", FORMS)
def test_a_handover_is_not_cut_to_a_screen_but_has_no_minor_line(form):
    built = RecordBuilder()
    said = [built.say(f"Item {number} " + "harbour " * 60, at(9)) for number in range(12)]
    record = built.briefed(known=said, minor=said[:1])
    assert plain(brief(record)).count("Item") < 11
    assert forms(record)[form].count("Item") == 11


def test_what_is_new_has_no_history(pier):
    shown = StoryFileService(pier.file.path, quick=True).read().handover("2031-03-03")["chat"]
    assert shown.startswith("Orle ferry pier reopens")
    assert ("crane's driver" in shown, "HOW IT GOT HERE" in shown) == (True, False)


def heading(given, as_of=None):
    story = hitherto.read(given, quick=True)
    return (story.as_of(as_of) if as_of else story).to_dict()["brief"]["heading"]


def test_the_heading_is_a_headline_of_the_story_as_it_then_stood():
    assert heading(PIER) == PIER[-1]["title"]
    assert heading(PIER, "2031-03-03") == PIER[0]["title"]


@pytest.mark.parametrize("title", ["Will Orle's pier ever be safe?", "Opinion: the pier that we deserve"])
def test_a_question_or_an_opinion_gives_way_to_news_of_its_day(title):
    assert heading([*PIER, report(14, "The pier has stood for a century.", title=title)]) == PIER[-1]["title"]


def test_among_many_headlines_a_typical_one_heads_the_story():
    titles = [
        *(f"Kelder valley flood closes {each}" for each in ("roads", "schools", "mills")),
        "Singer cancels show",
    ]
    given = [report(3, f"{each} on Monday.", title=each) for each in titles]
    assert heading(given) in titles[:3]


def test_a_headline_with_an_overtaken_toll_gives_way_to_the_lead():
    given = [
        report(3, "Four people were killed in a fire at Orle mill.", title="Four killed in Orle mill fire"),
        report(4, "The death toll from the fire at Orle mill rose to nine on Tuesday, police said."),
    ]
    assert "nine" in heading(given)


@pytest.mark.parametrize(
    ("title", "first", "later"),
    [
        (
            "Orle mill fire: 3 arrested",
            "Three people have been arrested",
            "Eight people have now been arrested",
        ),
        (
            "Four killed in Orle mill fire",
            "Four people were killed",
            "Nine people are now known to have died",
        ),
    ],
)
def test_a_second_readers_headline_gives_way_once_its_count_has_moved(tmp_path, title, first, later):
    given = [
        report(3, f"{first} after a fire at Orle mill, police said.", title=title),
        report(
            4, f"{later} after the fire at Orle mill, police said.", title="Inquiry opens into Orle mill fire"
        ),
    ]
    mill = Sat(tmp_path / "mill.hitherto", given)
    tolls = [mill.ruling("toll", "Nine", measure="dead", value=9, stands=True)] if "Nine" in later else []
    mill.sit(1, mill.ruling("headline", title))
    mill.sit(2, mill.ruling("headline", title), *tolls)
    assert mill.record("00:00")["brief"]["heading"] == title
    assert mill.record()["brief"]["heading"] == given[1]["title"]


@pytest.mark.parametrize("title", [None, "Pier"])
def test_with_no_headline_the_lead_is_the_heading_and_is_shown_once(title):
    story = read([report(3, OPENED, title=title)], quick=True)
    assert story.to_dict()["brief"]["heading"] == OPENED
    for shown in (*story.handover().values(), plain(brief(story.record))):
        assert (shown.count("closed the ferry"), shown.count("Outlet 3")) == (1, 1)


def test_a_live_blogs_title_is_in_no_earlier_view(tmp_path):
    blog = tmp_path / "blog.md"
    posts = f"## 14 March 2031, 9:00 a.m.\n\n{REOPENED}\n\n## 3 March 2031, 9:00 a.m.\n\n{OPENED}\n"
    blog.write_text(f"# Orle ferry pier reopens after crane fall\n\n{posts}")
    assert heading([blog]) == "Orle ferry pier reopens after crane fall"
    assert heading([blog], "2031-03-03") == OPENED


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("And the Orle harbour board closed the pier.", "The Orle harbour board closed the pier."),
        ("Orle Cranes (ORCR.L) recalled its hoists.", "Orle Cranes recalled its hoists."),
        (
            "The mayor announced she'd closed the Orle pier.",
            "The mayor announced she'd closed the Orle pier.",
        ),
        ("The Orle pier is shut, Ilse Varga said.", "The Orle pier is shut, Ilse Varga said."),
    ],
)
def test_a_line_has_no_clutter_and_its_credit_repeats_nothing(tmp_path, text, shown):
    given = report(3, text, title="Orle ferry pier is shut") | {"outlet": "www.orle.example"}
    assert f"\n{shown} (orle.example, Mon 3 Mar)\n" in sent(sat(tmp_path, [given], text))
