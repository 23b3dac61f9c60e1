"""The nets that weigh the brief's lines: what they are loaded with, and where they open a story."""

import pytest
from records import by_id, words

import hitherto
from hitherto.judges.brief import net

TRIAL = {
    "03": (
        "Trial of Tolm dredging chief opens",
        "The fraud trial of Odo Pell, the former head of the Tolm harbour board, opened on Monday.",
        "Prosecutors say Pell diverted dredging funds to a firm that his brother owned.",
        "The trial is expected to last two weeks.",
    ),
    "12": (
        "Jury to get Pell case",
        "Lawyers will make their closing arguments on Thursday in the fraud trial of Odo Pell, the former "
        "head of the Tolm harbour board.",
        "The jury is expected to begin its deliberations on Friday.",
        "Pell is accused of diverting dredging funds to his brother's firm.",
    ),
    "17": (
        "Former Tolm harbour chief convicted of fraud",
        "A jury on Monday convicted Odo Pell, the former head of the Tolm harbour board, of fraud for "
        "diverting dredging funds to his brother's firm.",
        "Judge Ilse Varga ordered Pell held in custody until he is sentenced in May.",
        "Pell's lawyer, Tom Quill, said he would appeal against the verdict.",
    ),
}


def dated(day, title, *sentences):
    return {
        "title": title,
        "text": "\n\n".join(sentences),
        "published": f"2031-03-{day}",
        "outlet": f"Paper {day}",
    }


def handover(given, **options):
    record = hitherto.read(given, **options).to_dict()
    sent = (each for each in record["brief"]["known"] if each not in record["brief"]["minor"])
    return record["brief"]["heading"], [words(record, by_id(record, "statements")[each]) for each in sent]


@pytest.mark.parametrize("quick", [False, True])
def test_a_brief_opens_on_the_outcome_and_not_on_its_preview(quick):
    heading, lines = handover([dated(day, *each) for day, each in TRIAL.items()], quick=quick)
    assert ("convicted" in heading, "convicted" in lines[0]) == (True, True)
    assert [each for each in lines if "closing arguments" in each or "deliberations" in each] == []


def test_a_late_reprint_is_not_the_latest_turn():
    given = [dated(day, *each) for day, each in (*TRIAL.items(), ("19", TRIAL["12"]))]
    _, lines = handover(given)
    assert "convicted" in lines[0]
    assert [each for each in lines if "closing arguments" in each] == []


@pytest.mark.parametrize("is_careful", [False, True])
def test_nets_that_were_trained_on_other_features_are_refused(monkeypatch, is_careful):
    assert net.shipped.__wrapped__(is_careful=is_careful)
    monkeypatch.setitem(net.OWN_FEATURES, "it rhymes", lambda _: 0)
    with pytest.raises(ValueError, match="does not match its judge"):
        net.shipped.__wrapped__(is_careful=is_careful)
