import random

import numpy as np
import pytest
from archives import FIRE, FLOOD, LATER_FIRE, REPORTS, busy_month, report

import hitherto
from hitherto.archive.candidates import candidates
from hitherto.archive.clusters import Clusters
from hitherto.archive.signatures import TERM, Signature, signature_of
from hitherto.archive.stories import incidents_among
from hitherto.readers.reports import Anchors, each_report


def texts_of(reports, **options):
    return {
        frozenset(reports[each]["text"] for each in story) for story in hitherto.group(reports, **options)
    }


def test_look_alike_incidents_are_told_apart():
    assert hitherto.group(REPORTS) == [[0, 1, 2], [3, 4], [5, 6]]


def test_names_and_places_serve_without_dates():
    assert hitherto.group([{"text": each["text"]} for each in REPORTS]) == [[0, 1, 2], [3, 4], [5, 6]]


@pytest.mark.parametrize("story", [FIRE, FLOOD, LATER_FIRE])
def test_one_story_alone_stays_whole(story):
    assert hitherto.group(story) == [list(range(len(story)))]


@pytest.mark.parametrize("seed", range(4))
def test_order_changes_nothing(seed):
    shuffled = random.Random(seed).sample([*REPORTS, *FIRE], len(REPORTS) + len(FIRE))
    assert texts_of(shuffled) == texts_of(REPORTS)


def test_a_story_of_weeks_stays_together():
    chance = random.Random(0)

    def name():
        return "".join(chance.choice("bdgklmnrst") + chance.choice("aiou") for _ in range(4)).title()

    angles = ("Schools shut", "Flights stopped", "Farmers lost crops", "Doctors ran short", "Banks closed")
    eruption = [
        report(
            f"2031-06-{1 + number // 5:02}",
            f"{chance.choice(angles)} in Veldoria as ash from Karasu fell on the town of {name()}, "
            f"{name()} said. Veldoria has asked for help since Karasu erupted above Ostrava Bay.",
        )
        for number in range(120)
    ]
    assert list(map(len, hitherto.group([*eruption, *REPORTS]))) == [120, 3, 2, 2]


def test_a_name_in_every_report_does_not_chain_a_months_stories():
    reports = busy_month(subjects=6, turns=4)
    assert hitherto.group(reports) == [list(range(start, start + 16)) for start in range(0, 96, 16)]
    assert texts_of(random.Random(0).sample(reports, len(reports))) == texts_of(reports)


def test_headlines_are_compared_apart_from_their_background():
    background = "The levy on Ostrava copper and the fall of Quillon have divided the council of Veldoria."
    headlines = ("Ostrava copper levy", "Ostrava levy on copper", "Quillon resigns")
    given = [report("2031-06-01", background) | {"title": each} for each in headlines]
    _, subjects = incidents_among(
        [signature_of(read) for each in given for read in each_report(each, Anchors())]
    )
    features = subjects.features(subjects.reports, np.arange(3), np.array([0, 0]), np.array([1, 2]))
    assert features["likeness"].min() > 0.8
    assert features["likeness of headlines"].tolist() == pytest.approx([1, 0], abs=0.2)


def test_a_finer_story_lies_within_one_coarser_story():
    reports = [*busy_month(subjects=6, turns=4), *REPORTS]
    fine, normal, coarse = (texts_of(reports, grain=each) for each in ("fine", "normal", "coarse"))
    assert len(fine) > len(normal) >= len(coarse)
    for finer, coarser in ((fine, normal), (normal, coarse)):
        assert all(any(story <= other for other in coarser) for story in finer)


@pytest.mark.parametrize("grain", ["Fine", "", None, 2])
def test_an_unknown_grain_is_refused_with_the_choices(grain):
    with pytest.raises(hitherto.HithertoError, match='"fine", "normal" or "coarse"'):
        hitherto.group(REPORTS, grain=grain)


def test_a_field_decides_and_words_serve_where_it_is_empty():
    given = [{**FIRE[0], "case": 0}, {**FLOOD[0], "case": "0"}, {**FIRE[1], "case": "b"}]
    given += [{**LATER_FIRE[0], "case": float("nan")}, LATER_FIRE[1]]
    assert hitherto.group(given, by="case") == [[0, 1], [2], [3, 4]]


def test_the_versions_of_a_report_stay_together():
    address = {"url": "https://echo.example/fire"}
    given = [{**FIRE[0], **address}, FLOOD[0], FIRE[1], {"text": "This report was wrong.", **address}]
    assert hitherto.group(given) == [[0, 2, 3], [1]]
    assert hitherto.group([{**given[0], "case": "a"}, *given[1:]], by="case") == [[0, 3], [1], [2]]


def test_reports_with_nothing_to_go_by_are_each_alone():
    assert hitherto.group([]) == []
    assert hitherto.group([{"text": "Fire"}]) == [[0]]
    odd = [{"text": ""}, {"text": ""}, {"text": "?!"}, {"text": "the"}, {"text": "\ud800 x"}]
    assert hitherto.group(iter([*odd, *FLOOD])) == [[0], [1], [2], [3], [4], [5, 6]]


def test_files_are_reports_too(tmp_path):
    paths = [tmp_path / f"{number}.txt" for number in range(len(REPORTS))]
    for path, each in zip(paths, REPORTS, strict=True):
        path.write_text(each["text"], encoding="utf-8")
    assert hitherto.group(paths) == [[0, 1, 2], [3, 4], [5, 6]]
    with pytest.raises(hitherto.HithertoError, match="more than one report"):
        hitherto.group([tmp_path])


@pytest.mark.parametrize(
    ("given", "by", "place"),
    [
        ("words", None, "reports"),
        (None, None, "reports"),
        ([FIRE[0], 7], None, "reports[1]"),
        ([{"title": "No text"}], None, "reports[0]"),
        ([FIRE[0], {"text": "Words.", "published": "2031-02-31"}], None, "reports[1]"),
        (FIRE, "case", 'the field "case"'),
    ],
)
def test_bad_input_is_named(given, by, place):
    with pytest.raises(hitherto.HithertoError) as raised:
        hitherto.group(given, by=by)
    assert raised.value.place == place


def test_a_term_that_all_share_does_not_pair_them_all():
    count = 2000
    alike = [Signature(np.array([(1, 1), (2 + each, 1)], TERM).tobytes(), 1 + each) for each in range(count)]
    left, right = candidates(Clusters.of(alike), np.arange(count))
    assert count <= len(left) < 10 * count
    assert (right - left).max() < 50
