import re

import pytest

import hitherto

BRIDGE = "The stone bridge at Kell collapsed into the river during the night."
PUMPS = "Engineers began pumping water out of the flooded hospital basement in Kell on Tuesday morning."
SHELTERS = "The regional council opened three emergency shelters in schools above the valley floor."
AIRLIFT = "Army helicopters lifted stranded families from the roofs of farms along the lower river."
WIRE = f"{BRIDGE} {PUMPS} {SHELTERS} {AIRLIFT}"
FEED = "https://feed.example/go?url="


def report(outlet, time, text=BRIDGE, **more):
    return {"outlet": outlet, "text": text, "published": f"2031-03-04{time and 'T'}{time}", **more}


def read(*reports):
    return hitherto.read(list(reports), quick=True)


def rows_on(story, words="bridge at Kell"):
    return {each.outlet: each for each in story.coverage() if words in each.about and each.kind == "claim"}


def firsts(*reports):
    return {name: each.first for name, each in rows_on(read(*reports)).items()}


def crediting(outlet):
    return f"{BRIDGE[:-1]}, {outlet} reported."


@pytest.mark.parametrize("text", [WIRE, crediting("Reuters")])
@pytest.mark.parametrize(("time", "original"), [("", True), ("08:00Z", True), ("07:00Z", None)])
def test_a_copier_or_crediter_is_never_first(text, time, original):
    found = firsts(report("Courier", time, text), report("Reuters", "08:00Z", WIRE))
    assert list(found.items()) == [("Reuters", original), ("Courier", False)]


def test_nobody_is_first_with_what_the_earliest_has_from_an_outlet_that_was_not_read():
    found = firsts(report("Courier", "08:00Z", crediting("Reuters")), report("Herald", "09:00Z"))
    assert found == {"Courier": False, "Herald": False}
    tied = firsts(report("Courier", "", crediting("Reuters")), report("Herald", ""))
    assert tied == {"Herald": None, "Courier": False}


@pytest.mark.parametrize("outlet", ["Kelder Daily Times", "keldertimes.example"])
def test_an_outlet_that_names_itself_credits_nobody(outlet):
    own = report(outlet, "08:00Z", f"{BRIDGE[:-1]}, an engineer told The Times.")
    row = rows_on(read(own, report("Herald", "09:00Z")))[outlet]
    assert (row.first, row.credits) == (True, None)


@pytest.mark.parametrize(
    "text",
    [
        f"An engineer told The Associated Press Monday that t{BRIDGE[1:]}",
        f"An engineer told The Associated Press yesterday that t{BRIDGE[1:]}",
        f"{BRIDGE[:-1]}, an engineer told the Associated Press Monday.",
        f"An engineer who spoke to the AP said t{BRIDGE[1:]}",
        f"Engineers contacted by the Associated Press said t{BRIDGE[1:]}",
    ],
)
def test_the_outlet_that_a_source_spoke_to_is_credited_and_the_day_is_not(text):
    story = read(report("Herald", "08:00Z"), report("Courier", "09:00Z", text))
    assert rows_on(story)["Courier"].credits in ("Associated Press", "AP")


@pytest.mark.parametrize(
    ("fields", "name"),
    [
        ({"outlet": "feeds.reuters.com"}, "Reuters"),
        ({"url": "https://www.kellpost.example/a"}, "kellpost.example"),
        ({"outlet": "feed.example", "url": f"{FEED}https://kellpost.example/a"}, "kellpost.example"),
        ({"url": "https://kellpost.example/a", "title": "Bridge falls – Kell Post"}, "Kell Post"),
        ({"url": "https://kellpost.example/a", "title": "Bridge falls – police"}, "kellpost.example"),
    ],
)
def test_the_brief_the_grid_and_a_search_have_one_name_for_an_outlet(fields, name):
    story = read(report(None, "08:00Z") | fields)
    assert set(rows_on(story)) == {name}
    assert f"{name}, " in str(story.brief())
    assert story.search("bridge", outlet=name)


def test_an_agency_s_report_behind_an_aggregator_is_no_copy_of_itself():
    forwarded = report("feed.example", "08:00Z", WIRE, url=f"{FEED}https://www.reuters.com/a")
    story = read(forwarded, report("feeds.reuters.com", "09:00Z", WIRE))
    assert {each.copy_of for each in story.statements()} == {None}
    assert "one newsroom's story in 2 reports" in " ".join(str(story.brief()).split())


@pytest.mark.parametrize("host", ["kellpost.example", "odopell.example"])
def test_a_host_outlives_its_masked_address_unless_it_gives_the_name_away(host):
    named = f"Police named Odo Pell as a suspect in the bombing. {WIRE}"
    story = read(
        report(None, "08:00Z", named, url=f"https://{host}/odo-pell-named"),
        report(
            "Herald", "09:00Z", f"Police said they had wrongly identified Odo Pell as the suspect. {WIRE}"
        ),
    )
    assert set(rows_on(story)) == {"Herald", host if host.startswith("kell") else "unnamed report"}
    shown = f"{story.to_dict()} {story.coverage()} {story.brief()} {story.page()}"
    assert not re.search(r"odo\W?pell", shown, re.IGNORECASE)


def whose(story, words):
    return {each.outlet: each.copy_of for each in story.statements() if words in each.sentence}


def test_a_reworded_sentence_in_a_reprint_is_no_second_newsroom():
    reworded = "Stranded families were lifted off farm roofs by army helicopters."
    own = "The bakery handed its last loaves to the school."
    reprint = f"{BRIDGE} {PUMPS} {SHELTERS} {reworded} {own}"
    story = read(report("Herald", "08:00Z", WIRE), report("Courier", "09:00Z", reprint))
    assert whose(story, "helicopters") == {"Herald": None, "Courier": "Herald"}
    assert whose(story, "bakery") == {"Courier": None}
    alone = read(report("Herald", "08:00Z", WIRE), report("Courier", "09:00Z", f"{reworded} {own}"))
    assert whose(alone, "helicopters") == {"Herald": None, "Courier": None}


def test_a_lone_sentence_with_a_number_of_its_own_is_no_copy():
    toll = "Four bus passengers were killed and {} others were badly hurt in the flooded valley on Tuesday."
    ours = f"{toll.format('nine')} The bakery ran out of flour. {PUMPS}"
    story = read(
        report("Herald", "08:00Z", f"{toll.format('several')} {WIRE}"), report("Courier", "09:00Z", ours)
    )
    assert whose(story, "passengers") == {"Herald": None, "Courier": None}
    assert whose(story, "pumping")["Courier"] == "Herald"
