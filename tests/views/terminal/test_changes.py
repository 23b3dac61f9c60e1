import re
from dataclasses import replace

import pytest
from views.record_builder import RecordBuilder, at, page, plain

from hitherto.model.record import Accusation, Entity
from hitherto.model.terms import AccusationStatus, Bound, Certainty, ChangeKind, EntityKind
from hitherto.views.exports.json_record import to_dict
from hitherto.views.exports.markdown import escaped, markdown
from hitherto.views.terminal.brief import brief
from hitherto.views.terminal.changes import changes
from hitherto.views.wording.phrases import fold

VIEWS = {
    "brief": lambda record: plain(brief(record)),
    "changes": lambda record: plain(changes(record)),
    "markdown": lambda record: markdown(record).replace("\\", ""),
    "page": lambda record: re.sub(
        r"<i>\((?:not certain: )?(.*?)\)</i>",
        r"[\1]",
        page(record).replace(" 11 Mar", "").replace("</cite><small>", ", "),
    ),
}
FLOOR = {"bound": Bound.AT_LEAST, "high": None}
CEILING = {"bound": Bound.AT_MOST, "low": None}


@pytest.mark.parametrize(
    ("bound", "value", "announced", "label"),
    [
        ({}, 9, False, "Dead revised up, not announced"),
        ({}, 5, True, "Dead revised down, announced"),
        (FLOOR, 7, False, "Dead revised, not announced, bound dropped"),
        (FLOOR, 6, False, "Dead revised down, not announced, bound broken"),
        (CEILING, 8, True, "Dead revised up, announced, bound broken"),
    ],
)
def test_a_revision_says_how_it_moved(bound, value, announced, label):
    built = RecordBuilder()
    before, after = built.count(7, at(9), **bound), built.count(value, at(10))
    built.change(ChangeKind.REVISION, before, after, announced=announced)
    assert label in plain(changes(built.record)).splitlines()
    assert to_dict(built.record)["changes"][0]["announced"] is announced


@pytest.mark.parametrize("view", VIEWS.values(), ids=VIEWS)
def test_every_view_has_both_sides_with_hedges_sources_and_times(view):
    built = RecordBuilder()
    one = built.say("the weir gave way", at(9), by=["a farmer"], certainty=Certainty.HEDGED, cue="reportedly")
    other = built.say("the weir did not fail", at(14), by=["the council"])
    text = fold(view(built.briefed(disputed=[built.change(ChangeKind.DISPUTE, one, other)])))
    wanted = ["Disputed", "the weir gave way", "[reportedly]", "a farmer, Tue 9:00 a.m."]
    wanted += ["the weir did not fail", "the council, Tue 2:00 p.m."]
    assert [words for words in wanted if words not in text] == []


@pytest.mark.parametrize("view", VIEWS.values(), ids=VIEWS)
def test_a_correction_of_an_unseen_report_says_so(view):
    built = RecordBuilder()
    change = built.change(ChangeKind.CORRECTION, None, built.say("We misnamed the weir", at(9)))
    assert "Corrected, the earlier report is not among these" in view(built.briefed(changed=[change]))


@pytest.mark.parametrize("view", VIEWS.values(), ids=VIEWS)
def test_a_withdrawn_name_is_never_shown_bare(view):
    built = RecordBuilder()
    named, taken_back = built.say("Pell opened the sluice", at(9)), built.say("That was wrong", at(10))
    accusations = (
        Accusation(named.id, AccusationStatus.SUSPECTED),
        Accusation(taken_back.id, AccusationStatus.WITHDRAWN),
    )
    built.record.entities["e"] = Entity("e", EntityKind.PERSON, "Odo Pell", ("Pell",), (), accusations, False)
    change = built.change(ChangeKind.RETRACTION, named, taken_back)
    text = fold(view(built.briefed(changed=[change])))
    assert "[Odo Pell: naming withdrawn]" in text
    assert "Pell opened the sluice</bdi></summary>" not in text


def test_a_full_screen_keeps_every_part():
    built = RecordBuilder()
    said = [built.say(f"Item {number} " + "sluice " * 25, at(9)) for number in range(30)]
    made = [built.change(ChangeKind.REVERSAL, *said[place : place + 2]) for place in range(12, 26, 2)]
    record = built.briefed(known=said[:12], changed=made[:5], disputed=made[5:], unconfirmed=said[26:])
    assert len(brief(record)) <= 45
    for text in (plain(brief(record)), markdown(record)):
        for title in ("what else we know", "what changed", "what each side says", "reported, not confirmed"):
            assert title in text.lower()


@pytest.mark.parametrize(("hour", "mark"), [(8, "new"), (10, "moved from at least 4"), (12, "unchanged")])
def test_since_marks_whether_a_toll_moved(hour, mark):
    built = RecordBuilder()
    built.series(built.count(4, at(9), **FLOOR), built.count(5, at(11)), built.count(6, at(12)))
    assert f"Dead 6 ({mark})" in fold(plain(brief(replace(built.record, since=at(hour)))))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("![x](https://a.test) <b>", r"!\[x\](https\://a.test) \<b\>"),
        ("- *gate* `shut` &amp;", r"\- \*gate\* \`shut\` \&amp;"),
        ("1. Level 2.5", r"1\. Level 2.5"),
    ],
)
def test_markdown_keeps_the_reports_words_as_text(text, expected):
    built = RecordBuilder()
    said = built.say(text, at(9), by=[f"{text} again"], document={"title": text})
    assert escaped(text) == expected
    assert (
        markdown(built.briefed(known=[said], headline=built.record.documents.values())).count(expected) == 3
    )


def test_what_is_only_suggested_is_marked_among_the_changes_and_is_not_in_the_brief():
    built = RecordBuilder()
    sides = built.say("the weir gave way", at(9)), built.say("the weir held", at(14))
    record = built.briefed(disputed=[built.change(ChangeKind.DISPUTE, *sides, suggested=True)])
    assert "Disputed (suggested)" in plain(changes(record))
    assert "weir" not in VIEWS["brief"](record)
