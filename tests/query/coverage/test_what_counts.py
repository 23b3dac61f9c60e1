"""Which sentences count as an outlet's telling of a row."""

import json

import pytest
from click.testing import CliRunner

import hitherto
from hitherto.cli import main
from hitherto.query.coverage.furniture import furniture_in

BRIDGE = "The stone bridge at Kell collapsed into the river during the night."
OTHER = "Officials shut the chemical plant at Orrel as a precaution."


def reports(*texts):
    return [
        {"outlet": "ABC"[at], "published": f"2031-03-04T{8 + at:02}:00Z", "text": text}
        for at, text in enumerate(texts)
    ]


def rows_on(story, words, kind="claim"):
    rows = [each for each in story.coverage() if words in each.about and each.kind == kind]
    return {each.outlet: each for each in rows}


def read(*texts):
    return hitherto.read(reports(*texts), quick=True)


@pytest.mark.parametrize(
    "furniture",
    [
        f"[{BRIDGE[:-1]}]",
        f"{BRIDGE} (Ida Roe/Kell Pictures)",
        f"{BRIDGE} Crews were there by dawn. (Photo by Ida Roe)",
        f"Photos: Floods in the valley. {BRIDGE}",
        f"{BRIDGE[:-1]} Read more",
        f"MORE READING:\n\nWhy do old dams fail?\n\n{BRIDGE[:-1]}",
    ],
)
def test_a_caption_or_teaser_is_no_telling(furniture):
    rows = rows_on(read(f"{OTHER}\n\n{furniture}", BRIDGE, BRIDGE), "bridge at Kell")
    assert {name: each.first for name, each in rows.items()} == {"B": True, "C": False}


@pytest.mark.parametrize(
    "reporting",
    [
        "[The mayor] said that the bridge had fallen [at night]",
        "The bridge fell. (It was built in 1901.)",
        "The bridge was built by the Kell River Board (KRB)",
        "The bridge fell in the night. (Reuters)",
        "Residents were told to read more",
    ],
)
def test_reporting_is_no_caption_or_teaser(reporting):
    text = f"Related\n\nWhy old dams fail\n\n{OTHER}\n\n{reporting}"
    assert [text[slice(*each)] for each in furniture_in(text)] == ["Related", "Why old dams fail"]


@pytest.mark.parametrize(
    "other",
    [
        "The harbour board reopened the ferry pier at Port Ansel after the winter storm.",
        "The harbour board has not closed the ferry pier at Port Ansel after the winter storm.",
        "The harbour board will close the ferry pier at Port Ansel after the winter storm.",
    ],
)
def test_other_news_in_the_same_words_shares_no_row(other):
    closed = "The harbour board closed the ferry pier at Port Ansel after the winter storm."
    rows = rows_on(read(other, closed, closed), "board closed")
    assert set(rows) == {"B", "C"}
    assert rows["B"].similar_in == "A"


def test_nobody_is_first_if_another_may_have_had_it_in_other_words():
    sooner = "Nobody can cross the river, since floods have swept away the bridge that served Kell."
    rows = rows_on(read(sooner, BRIDGE, BRIDGE), "collapsed")
    assert {name: (each.first, each.first_unclear) for name, each in rows.items()} == {
        "B": (None, "similar words as soon"),
        "C": (False, None),
    }


def test_a_vague_count_in_a_reprinted_sentence_is_not_found_only_here():
    hurt = "Three firefighters were killed and several others injured when the Harle dam burst, police said."
    story = read(hurt, f"At least 7 people are injured at the Harle dam.\n\n{hurt}")
    rows = rows_on(story, "several", "figure")
    assert {name: each.only_here for name, each in rows.items()} == {"A": False, "B": False}


def test_a_row_gives_its_unit_with_its_amount_and_each_time_its_date(tmp_path):
    fell = "The cargo plane vanished from radar while it was cruising at about 31,000 feet, controllers said."
    (tmp_path / "reports.json").write_text(json.dumps(reports(fell, f"{fell} {OTHER}", f"{fell} {BRIDGE}")))
    shown = " ".join(
        CliRunner().invoke(main, ["coverage", str(tmp_path / "reports.json"), "--quick"]).output.split()
    )
    assert "About 31,000 feet: “The cargo plane vanished" in shown
    assert "Tue 4 Mar 9:00 a.m." in shown
