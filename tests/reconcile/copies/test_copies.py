import pytest
from records import by_id, reports, statement_with

import hitherto
from hitherto.query.as_of.replay import replay
from hitherto.query.as_of.snapshot import snapshot
from hitherto.service.story_file import StoryFileService

LEAD = "A landslide buried the only road into the valley town of Orsk on Tuesday, cutting off its hospital."
CREWS = "Crews with two borrowed excavators worked through the night to open a single lane for ambulances."
RAIN = "The slope above the road had been soaked by three weeks of rain and stripped by last summer's fires."
WIRE = "\n\n".join((LEAD, CREWS, RAIN))
EDITED = WIRE.replace("the only road", "the sole road").replace("worked through", "toiled through")
LOCAL = "At the Orsk bakery, flour ran out before noon and the owner handed her last loaves to the school."
OTHER = "Farmers further down the river moved their cattle to high ground as the water turned brown."
SPOKEN = "the road will stay closed until engineers have examined every metre of the slope above it"


def story_of(*texts, **last):
    """`last` holds other fields for the last report."""
    *first, final = reports(*texts)
    return hitherto.read([*first, final | last], quick=True)


def whose(story, phrase):
    """For each outlet that has the phrase, whose copy it is."""
    return {each.outlet: each.copy_of for each in story.statements() if phrase in each.sentence}


def claim_with(story, phrase):
    record = story.to_dict()
    return by_id(record, "claims")[statement_with(record, phrase)["claim"]]


@pytest.mark.parametrize("copy", [WIRE, EDITED, f"{LOCAL}\n\n{LEAD}\n\n{CREWS}\n\n{OTHER}"])
def test_a_reprint_is_its_original_s_even_if_edited_or_partial(copy):
    story = story_of(WIRE, copy)
    assert whose(story, "excavators") == {"Outlet 8": None, "Outlet 9": "Outlet 8"}
    claim = claim_with(story, "excavators")
    assert (len(claim["statements"]), claim["origins"]) == (2, 1)
    assert not any(whose(story, "bakery").values())


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (f"“{SPOKEN.capitalize()},” Mayor Ida Roe said.",) * 2,
        (f"The ministry said in a statement that {SPOKEN}.", f"{SPOKEN.capitalize()}, officials said."),
        (f"The ministry said in a statement that {SPOKEN}.",) * 2,
        (f"The council's notice read:\n\n{SPOKEN.capitalize()}.",) * 2,
        (f"{SPOKEN.capitalize()}. — Ida Roe (@IdaRoe) March 4, 2031",) * 2,
    ],
)
def test_words_that_both_have_from_a_speaker_are_no_copy(one, other):
    story = story_of(f"{LEAD}\n\n{one}\n\n{RAIN}", f"{LOCAL}\n\n{other}\n\n{OTHER}")
    assert whose(story, "engineers") == {"Outlet 8": None, "Outlet 9": None}
    assert claim_with(story, "engineers")["origins"] == 2


def test_a_quotation_within_a_reprint_is_part_of_it():
    text = f"{LEAD}\n\n“{SPOKEN.capitalize()},” Mayor Ida Roe said.\n\n{CREWS}\n\n{RAIN}"
    assert whose(story_of(text, text), "engineers")["Outlet 9"] == "Outlet 8"


@pytest.mark.parametrize(
    ("text", "agency"),
    [
        (f"ORSK, Tolm (AP) — {WIRE}", "Associated Press"),
        (f"Road buried\n\nORSK, March 4 (Reuters) - {WIRE}", "Reuters"),
        (f"Orsk (dpa) - {WIRE}", "dpa"),
        (f"(AFP) {WIRE}", "Agence France-Presse"),
        (f"By Ida Roe, PA\n\n{WIRE}", "PA Media"),
        (f"By IDA ROE and ODO PELL Associated Press\n\n{WIRE}", "Associated Press"),
        (f"{WIRE}\n\nCopyright 2031 The Associated Press. All rights reserved.", "Associated Press"),
        (
            f"{WIRE}\n\nAssociated Press writer Odo Pell in Tolm contributed to this report.",
            "Associated Press",
        ),
        (f"{WIRE}\n\nSource: Xinhua", "Xinhua"),
        (f"{WIRE}\n\nThe Associated Press contributed to this report.", None),
        (f"The road on Tuesday. (AP Photo/Odo Pell)\n\n{WIRE}", None),
        (f"The road on Tuesday. (AP)\n\n{WIRE}", None),
        (f"{WIRE}\n\nThe road on Tuesday. (Reuters)", None),
        (f"Odo Pell/Reuters\n\n{WIRE}\n\n© Reuters", None),
        (f"The Palestinian Authority (PA) sent tents.\n\n{WIRE}", None),
        (f"{WIRE}\n\nNobody was hurt, the mayor told Reuters.", None),
    ],
)
def test_a_report_names_its_agency(text, agency):
    assert whose(story_of(text), "excavators") == {"Outlet 8": agency}


def test_an_author_may_be_the_agency_and_an_agency_does_not_copy_itself():
    assert whose(story_of(WIRE, author="Ida Roe, Reuters"), "excavators") == {"Outlet 8": "Reuters"}
    own = story_of(f"ORSK (Reuters) - {WIRE}", outlet="feeds.reuters.com")
    assert whose(own, "excavators") == {"feeds.reuters.com": None}


def test_words_above_the_dateline_are_the_outlet_s():
    story = story_of(f"{LOCAL}\n\nORSK (AP) — {WIRE}")
    assert (whose(story, "bakery"), whose(story, "soaked")) == (
        {"Outlet 8": None},
        {"Outlet 8": "Associated Press"},
    )


def test_an_agency_that_contributed_owns_what_the_report_shares_with_another():
    story = story_of(
        WIRE, f"{LOCAL}\n\n{LEAD}\n\n{CREWS}\n\nThe Associated Press contributed to this report."
    )
    assert whose(story, "excavators") == {"Outlet 8": "Associated Press", "Outlet 9": "Associated Press"}
    assert whose(story, "bakery") == {"Outlet 9": None}


def test_an_agency_that_only_a_later_copy_names_holds_from_then(tmp_path):
    file = hitherto.StoryFile(tmp_path / "s.hitherto", quick=True)
    for each in reports(WIRE, EDITED, f"ORSK (AP) — {WIRE}"):
        file.add([each])
    story = file.read()
    assert set(whose(story, "excavators").values()) == {"Associated Press"}
    assert claim_with(story, "excavators")["origins"] == 1
    before = story.as_of("2031-03-04T09:30:00+00:00")
    assert whose(before, "excavators") == {"Outlet 8": None, "Outlet 9": "Outlet 8"}
    assert story.to_dict() == story_of(WIRE, EDITED, f"ORSK (AP) — {WIRE}").to_dict() | {
        "documents": story.to_dict()["documents"]
    }
    built = StoryFileService(tmp_path / "s.hitherto", quick=True).read().built
    for scene in replay(built.ledger, built.documents):
        then = snapshot(built.ledger, built.documents, scene.record.as_of)
        assert (scene.record.statements, scene.record.claims) == (dict(then.statements), dict(then.claims))


@pytest.mark.parametrize(
    "stamps",
    [
        {"published": "2031-03-04"},
        {"published": "2031-03-04T11:00:00"},
        {"published": "2031-03-04T07:00:00+00:00", "modified": "2031-03-04T12:00:00+00:00"},
    ],
)
def test_where_the_stamps_cannot_say_nobody_is_said_to_have_copied(stamps):
    story = story_of(WIRE, WIRE, **stamps)
    assert whose(story, "excavators") == {"Outlet 8": None, "Outlet 9": None}
    assert claim_with(story, "excavators")["origins"] == 1


@pytest.mark.parametrize("again", ["Tolm Post", "The Tolm Post - Opinion", "www.tolmpost.co.uk"])
def test_an_outlet_that_uses_its_words_again_copies_nobody(again):
    first, second = reports(WIRE, EDITED)
    story = hitherto.read([first | {"outlet": "Tolm Post"}, second | {"outlet": again}], quick=True)
    assert set(whose(story, "excavators").values()) == {None}
    claim = claim_with(story, "excavators")
    assert (len(claim["statements"]), claim["origins"]) == (2, 1)


def test_news_that_is_credited_to_an_outlet_is_that_outlet_s():
    first, second = reports("The fire destroyed the mill.", "The fire destroyed the mill, Reuters reported.")
    claim = claim_with(hitherto.read([first | {"outlet": "Reuters"}, second], quick=True), "destroyed")
    assert (len(claim["statements"]), claim["origins"]) == (2, 1)


@pytest.mark.parametrize("quick", [True, False])
@pytest.mark.parametrize(("around", "status"), [((LEAD, CREWS), "unconfirmed"), ((LOCAL, OTHER), "standing")])
def test_a_copy_that_drops_a_hedge_confirms_nothing(around, status, quick):
    hedged = "A blocked drain reportedly caused the landslide above the town."
    texts = f"{LEAD}\n\n{hedged}\n\n{CREWS}", f"\n\n{hedged.replace('reportedly ', '')}\n\n".join(around)
    story = hitherto.read(reports(*texts), quick=quick)
    assert {each.status for each in story.statements() if "drain" in each.words} == {status}
    assert status == "standing" or "confirmation" not in {each.kind for each in story.changes()}


def test_a_late_edited_copy_does_not_bring_back_an_old_toll():
    old = f"At least four people were killed when a landslide buried the only road.\n\n{CREWS}\n\n{RAIN}"
    story = story_of(old, "The death toll has risen to nine, police said.", old.replace("only", "sole"))
    assert [(each.value, each.standing) for each in story.figures("dead") if each.standing] == [
        (9, "current")
    ]


def test_one_report_is_one_origin_whomever_it_cites():
    text = "The fire destroyed the mill.\n\nThe fire destroyed the old mill, Reuters reported."
    claim = claim_with(story_of(text), "destroyed")
    assert (len(claim["statements"]), claim["origins"]) == (2, 1)


def test_a_short_report_that_is_all_attributed_is_still_a_copy():
    text = (
        "At least four people were killed when the footbridge fell on Tuesday, Mayor Helen Varrow said."
        " Police said that about 30 people were taken to two hospitals in the city."
        " Engineers had warned last year that the cables were badly corroded, the council said."
    )
    assert whose(story_of(text, text), "hospitals") == {"Outlet 8": None, "Outlet 9": "Outlet 8"}
