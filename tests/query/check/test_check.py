from functools import cache

import pytest
from records import reports

import hitherto

STORIES = {
    "flood": (
        "At least four people were killed when the River Orle burst its banks, police said. "
        "Eleven people were injured. A blocked culvert may have caused the flooding. "
        "The Tanner Street bridge is closed. About 300 homes were damaged.",
        '"We have never seen the water come up so fast," Mayor Ilse Varga said. '
        "Fire chief Anton Reyle said rescuers had run out of boats. "
        "The drinking water is not contaminated, the health agency said. "
        "It is not known when the schools will reopen.",
        "The death toll has risen to nine, police said. At least 23 people were injured, police said. "
        "Soldiers handed out sandbags in the old town.",
    ),
    "election": (
        "Turnout was 61 percent, the electoral commission said. Dana Moravec leads by 1,200 votes. "
        "Ballot boxes were reportedly stolen from a polling station in Eastmere.",
        "Dana Moravec won the mayoral election, the electoral commission said. "
        "Her rival Piet Oduya said he would demand a recount.",
    ),
    "outage": (
        "About 40,000 customers are without power, Norvolt said. "
        "Police arrested Tomas Brell on suspicion of sabotaging a substation. "
        "Hospitals switched to backup generators.",
        "Police said Tomas Brell is no longer a suspect. "
        "About 12,000 customers are without power, Norvolt said. "
        "Norvolt said no customer data was stolen. Power is expected to be restored by Friday.",
    ),
}


@cache
def story(name):
    return hitherto.read(reports(*STORIES[name]))


def verdicts(told, draft):
    return [result.to_dict()["verdict"] for result in told.check(draft)]


@pytest.mark.parametrize(
    ("name", "draft", "verdict"),
    [
        ("flood", "Nine people died in the flood.", "supported"),
        ("flood", "The flood has claimed nine lives.", "supported"),
        ("flood", "More than 20 people were hurt.", "supported"),
        ("flood", "Troops distributed sandbags in the old town.", "supported"),
        ("flood", "A blocked culvert is thought to have caused the flood.", "supported"),
        ("flood", "Varga said: “We have never seen the water come up so fast.”", "supported"),
        ("flood", "Rescuers had no boats left, according to Anton Reyle.", "supported"),
        ("flood", "It is unclear when schools will reopen.", "supported"),
        ("flood", "At least four people died.", "stale"),
        ("flood", "The flood injured 11 people.", "stale"),
        ("flood", "The flood injured 23 people.", "overstated"),
        ("flood", "The flood damaged 300 homes.", "overstated"),
        ("flood", "A blocked culvert caused the flood.", "overstated"),
        ("flood", "Nineteen people died.", "contradicted"),
        ("flood", "Nine people were injured.", "contradicted"),
        ("flood", "The drinking water is contaminated.", "contradicted"),
        ("flood", "The Tanner Street bridge is open.", "contradicted"),
        ("flood", "Ilse Varga said rescuers had run out of boats.", "misattributed"),
        ("flood", '"We have never seen the river rise so fast," Varga said.', "unsupported"),
        ("flood", 'Reyle said rescuers had "run out of boats".', "unsupported"),
        ("flood", "The prime minister will visit on Friday.", "unsupported"),
        ("flood", "The mayor resigned after nine people died.", "unsupported"),
        ("flood", "Nine children died.", "unsupported"),
        ("flood", "Soldiers handed out sandbags in Quillford.", "contradicted"),
        ("flood", "Soldiers looted shops in the old town.", "unsupported"),
        ("flood", "The death toll rose from four to nine.", "supported"),
        ("flood", "Nine people died, the army said.", "unsupported"),
        ("flood", "Forty people died, see https://example.org for more.", "contradicted"),
        ("outage", "Power will be restored by Monday.", "contradicted"),
        ("election", "Oduya leads by 1,200 votes.", "contradicted"),
        ("election", "Moravec has been elected mayor.", "supported"),
        ("election", "Turnout reached 61 percent.", "supported"),
        ("election", "Turnout was 71 percent.", "contradicted"),
        ("election", "Dana Moravec lost the mayoral election.", "contradicted"),
        ("election", "Ballot boxes were stolen in Eastmere.", "overstated"),
        ("election", "Moravec said she would demand a recount.", "misattributed"),
        ("election", "Piet Oduya won the mayoral election.", "unsupported"),
        ("election", "Police arrested Piet Oduya.", "unsupported"),
        ("outage", "Hospitals are running on backup generators.", "supported"),
        ("outage", "Tomas Brell is no longer a suspect.", "supported"),
        ("outage", "About 40,000 customers have no electricity.", "stale"),
        ("outage", "Power has been restored.", "overstated"),
        ("outage", "Customer data was stolen.", "contradicted"),
        ("outage", "Tomas Brell is suspected of sabotage.", "contradicted"),
        ("outage", "Tomas Brell sabotaged a substation.", "contradicted"),
    ],
)
def test_a_claim_gets_its_verdict(name, draft, verdict):
    assert verdicts(story(name), draft) == [verdict]


def test_a_true_half_does_not_vouch_for_the_other():
    draft = "Soldiers handed out sandbags, and the airport cancelled all flights."
    assert verdicts(story("flood"), draft) == ["supported", "unsupported"]


def test_each_wrong_figure_of_a_sentence_is_reported():
    assert verdicts(story("flood"), "The flood left four dead and 11 injured.") == ["stale", "stale"]


def test_a_result_says_what_stands_who_said_it_and_when():
    (result,) = story("flood").check("At least four people died.")
    figures = {figure["id"]: figure for figure in story("flood").to_dict()["figures"]}
    assert [figures[each]["low"] for each in result.evidence] == [9, 4]
    assert "9 dead — police, Tue 10:00 a.m." in result.message


@pytest.mark.parametrize("name", STORIES)
def test_later_reports_change_nothing_in_an_earlier_check(name):
    draft = (
        "At least four people died. Nine people died. Soldiers handed out sandbags. Moravec won. "
        'Police arrested Tomas Brell. "We have never seen the water come up so fast," Varga said.'
    )
    early = hitherto.read(reports(STORIES[name][0]))
    assert story(name).as_of("2031-03-04T08:30Z").check(draft) == early.check(draft)


def test_an_equal_number_of_something_else_is_no_support():
    told = hitherto.read(reports("The fire destroyed 12 homes. Another 90 homes are threatened."))
    assert verdicts(told, "The fire destroyed 90 homes.") == ["contradicted"]


def test_an_arrest_is_not_a_charge():
    early = story("outage").as_of("2031-03-04T08:30Z")
    assert verdicts(early, "Police arrested Tomas Brell.") == ["supported"]
    assert verdicts(early, "Tomas Brell was charged with sabotaging a substation.") == ["overstated"]


def test_markdown_is_read_as_prose_and_results_point_into_it():
    draft = "---\ntitle: x\n---\n\n- At least **four** people\n  [died](/9).\n<!-- 19 died -->\n"
    (result,) = story("flood").check(draft)
    assert result.verdict == "stale"
    assert draft[result.start : result.end].startswith("At least **four** people\n  [died")


@pytest.mark.parametrize("draft", ["", " \n", "***", '"', "“…”"])
def test_a_draft_without_words_has_no_claims(draft):
    assert story("flood").check(draft) == []


@pytest.mark.parametrize("draft", [b"bytes", "word " * 30_000], ids=["bytes", "long"])
def test_an_unusable_draft_is_refused(draft):
    with pytest.raises(hitherto.HithertoError, match="draft"):
        story("flood").check(draft)


@pytest.mark.parametrize(
    ("texts", "draft", "verdict"),
    [
        (
            ("The suspect, Tomas Brell, is still at large.", "Police arrested Tomas Brell at the docks."),
            "Tomas Brell is still at large.",
            "stale",
        ),
        (
            ("Police arrested Tomas Brell at the docks.", "Tomas Brell escaped and is on the run."),
            "Tomas Brell is on the run.",
            "supported",
        ),
        (("Tomas Brell was registered at the college.",), "Tomas Brell is still at large.", "unsupported"),
        (
            (
                "All tram service in Eastmere is suspended.",
                "Tram service in Eastmere has been restored.",
            ),
            "Tram service in Eastmere is suspended.",
            "stale",
        ),
        (
            ("Officer Anton Reyle was shot and wounded at the docks.",),
            "Officer Anton Reyle was shot and killed.",
            "contradicted",
        ),
        (
            ("Officer Anton Reyle was fatally shot at the docks.",),
            "Officer Anton Reyle was shot and killed.",
            "supported",
        ),
        (
            ("Two people are missing.", "Divers found the bodies of the last two missing passengers."),
            "Two people are still missing.",
            "stale",
        ),
        (
            ("Police said as many as nine people died.", "Nine people died, the county coroner said."),
            "Nine people were killed, police said.",
            "supported",
        ),
        (
            ("The driver escaped.", "An earlier version of this post said that the driver escaped on foot."),
            "The driver escaped on foot.",
            "contradicted",
        ),
        (
            ("Mill bombings suspect Tomas Brell is in custody, police said.",),
            "Tomas Brell is in custody.",
            "supported",
        ),
    ],
)
def test_a_near_miss_is_told_from_what_stands(texts, draft, verdict):
    assert verdicts(hitherto.read(reports(*texts)), draft) == [verdict]


QUARRY = (
    "A blast at the Orle quarry broke windows at 6:15 a.m. on Friday. The foreman, Anton Reyle, 52, held "
    "a valid permit, Inspector Ilse Varga said. A driver pulled the foreman from the dust. "
    "A neighbour said the siren had been switched off. "
    "The quarry denied that the siren had been switched off."
)


@pytest.mark.parametrize(
    ("draft", "allowed"),
    [
        ("Reyle's permit was invalid.", {"contradicted"}),
        ("The foreman, Anton Reyle, 62, held a valid permit.", {"contradicted"}),
        ("A blast at the Orle quarry broke windows at 6:15 p.m. on Friday.", {"contradicted"}),
        ("The foreman pulled a driver from the dust.", {"contradicted", "unsupported"}),
        ("The siren had been switched off.", {"overstated", "contradicted"}),
        ("The quarry denies that the siren was turned off.", {"supported"}),
        ("An explosion at the quarry shattered windows on Friday morning.", {"supported"}),
    ],
)
def test_every_part_of_a_sentence_must_follow(draft, allowed):
    assert set(verdicts(hitherto.read(reports(QUARRY)), draft)) <= allowed


def test_the_message_names_the_words_that_differ_and_shows_the_sentence():
    (result,) = hitherto.read(reports(QUARRY)).check("A blast at the Orle quarry broke windows on Sunday.")
    assert result.verdict != "supported"
    assert "“Sunday”" in result.message
    assert "broke windows at 6:15 a.m. on Friday" in result.message


def test_what_an_editor_has_rejected_supports_nothing(tmp_path):
    file = hitherto.StoryFile(tmp_path / "story.hitherto")
    file.add(reports("Soldiers handed out sandbags in the old town."))
    file.decide("reject", file.read().search("sandbags")[0])
    (result,) = file.read().check("Troops distributed sandbags.")
    assert (result.verdict, "editor" in result.message) == ("contradicted", True)
