import pytest

import hitherto

FIRE = "A fire at a hostel in Eastmere killed six people on Monday."
ARRESTED = f"{FIRE} Police arrested Milo Tarrant on suspicion of arson."
CHARGED = f"{FIRE}\n\nCrews stayed.\n\nRoads shut.\n\nMilo Tarrant was charged with arson on Monday."


def reports(*texts):
    return [
        {"text": text, "published": f"2031-03-{day:02}T12:00Z", "outlet": f"Paper {day}"}
        for day, text in enumerate(texts, 3)
    ]


def read(*texts):
    return hitherto.read(reports(*texts), quick=True).to_dict()


def accused(record):
    return sorted(each["name"] for each in record["entities"] if each["accused"])


def tarrant(record):
    return next(each for each in record["entities"] if each["name"] == "Milo Tarrant")


def statuses(steps):
    return [each["status"] for each in steps]


def turns(record):
    return [each["kind"] for each in record["changes"] if each["kind"] in ("reversal", "retraction")]


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("Police arrested the driver, Milo Tarrant.", "arrested"),
        ("Detectives detained a caretaker named Milo Tarrant.", "arrested"),
        ("Officers took former porter Milo Tarrant into custody.", "arrested"),
        ("The caretaker, Milo Tarrant, 44, of Orle, Kent, is being held without bail.", "arrested"),
        ("Among those arrested was Milo Tarrant, a porter.", "arrested"),
        ("Police named the man in custody as Milo Tarrant.", "suspected"),
        ("The suspect, who fled on foot, was later identified by police as Milo Tarrant.", "suspected"),
        ("Police have arrested a man. He was named as Milo Tarrant.", "suspected"),
        ("The suspect, whom state and city police have identified as Milo Tarrant, gave up.", "suspected"),
        ("Police are hunting Milo Tarrant, 44.", "suspected"),
        ("Milo Tarrant faces six counts of manslaughter.", "charged"),
        ("Milo Tarrant (44) was arrested on Monday and charged with arson.", "charged"),
        ("Detectives questioned Milo Tarrant on Monday. He was charged with arson that night.", "charged"),
    ],
)
def test_a_suspect_is_found_however_the_sentence_is_built(text, status):
    record = read(f"{FIRE} {text}")
    assert (accused(record), statuses(tarrant(record)["accusations"])[-1:]) == (["Milo Tarrant"], [status])


@pytest.mark.parametrize(
    "text",
    [
        "Milo Tarrant pleaded guilty to arson on Friday.",
        "Milo Tarrant was sentenced to twelve years.",
        "Jurors convicted the porter, Milo Tarrant, of arson.",
        "Milo Tarrant was acquitted of murder but convicted of arson.",
    ],
)
def test_a_conviction_is_a_step_of_its_own(text):
    person = tarrant(read(CHARGED, text))
    assert (person["accused"], statuses(person["accusations"])) == (True, ["charged", "convicted"])


@pytest.mark.parametrize(
    "text",
    [
        "Ida Roe, 39, Milo Tarrant, 44, and Tom Brell, 20, were charged with arson.",
        "Prosecutors charged porter Milo Tarrant, Ida Roe and Tom Brell with arson.",
        "Police identified the suspects as Milo Tarrant, 44, of Orle; Ida Roe, 39; and Tom Brell, 20.",
    ],
)
def test_everybody_in_a_list_is_accused(text):
    assert accused(read(f"{FIRE} {text}")) == ["Ida Roe", "Milo Tarrant", "Tom Brell"]


@pytest.mark.parametrize(
    "text",
    [
        "The man accused of killing Milo Tarrant, 44, was arrested on Monday.",
        "A man who stabbed Milo Tarrant has been charged with murder.",
        "No charges have been filed against Milo Tarrant.",
        "Protesters called for the arrest of Milo Tarrant.",
        "If Milo Tarrant is convicted, he could get life.",
        "Prosecutor Milo Tarrant indicted the owner.",
        "Milo Tarrant, the man charged with rebuilding the hostel, wept.",
        "A porter ran off. Milo Tarrant said he was arrested later.",
        "Milo Tarrant chased a man into the yard. He was arrested at noon.",
        "A porter died on the stairs. He was identified as Milo Tarrant.",
        "Detective Milo Tarrant arrested a porter.",
        "Four years ago, Milo Tarrant was convicted of burning a barn.",
    ],
)
def test_victims_officers_and_suppositions_accuse_nobody(text):
    assert accused(read(f"{FIRE} {text}")) == []


@pytest.mark.parametrize(
    "text",
    [
        "A young migrant died in a cell on Monday. Milo Tarrant, 17, was arrested with his aunt on Saturday.",
        "Milo Tarrant, 19, died hours after he was detained. Tarrant was arrested on Sunday with 40 others.",
        "Immigration officers detained Milo Tarrant, 44, on Monday.",
        "Militants stormed a clinic on Monday. Mr Milo Tarrant was detained by the militants.",
        "Mr Milo Tarrant, a patient, was taken into protective custody on Monday.",
        "Courier correspondent Milo Tarrant and his crew were detained on Monday by soldiers.",
        "Mr Milo Tarrant, a reporter, was detained at a checkpoint on Monday.",
        f"{FIRE} Police have no suspect.\n\nThey recall a blaze at an inn in 2016, when a cook was blamed. "
        "It took years to show that the real arsonist was Milo Tarrant, a drifter.",
        f"{FIRE}\n\nAn inn there burned down in 2016. Police named the arsonist as Milo Tarrant.",
    ],
)
def test_nobody_is_accused_for_being_held_in_care_or_for_a_case_that_is_history(text):
    person = tarrant(read(text))
    assert (person["accused"], bool(person["accusations"])) == (False, True)


@pytest.mark.parametrize(
    "text",
    [
        "A fire killed six migrants. Police arrested Milo Tarrant, a refugee, on suspicion of arson.",
        "A gunman held four hostages in Eastmere on Monday. Police arrested the suspect, Milo Tarrant, 44.",
        "Mr Milo Tarrant, a reporter, was arrested on Monday on suspicion of fraud.",
        f"{FIRE}\n\nThe hostel opened in 2016. Police charged Milo Tarrant with arson on Tuesday.",
    ],
)
def test_a_suspect_is_still_accused_among_migrants_hostages_or_history(text):
    assert accused(read(text)) == ["Milo Tarrant"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Muhammad Varrow", "Mohammad Varrow"),
        ("Karim El-Tarrani", "Karim El Tarrani"),
        ("Richard Varrow", "Rick Varrow"),
    ],
)
def test_two_spellings_are_one_suspect(one, other):
    assert len(accused(read(f"{FIRE} Police arrested {one}.", f"{other} was charged with arson."))) == 1


@pytest.mark.parametrize(("one", "other"), [("Francisco", "Francisca"), ("Mohamed", "Mahmoud")])
def test_relatives_with_like_names_are_two_people(one, other):
    record = read(f"{FIRE} Police arrested {one} Varrow.", f"Lawyer {other} Varrow said the roof is unsafe.")
    assert accused(record) == [f"{one} Varrow"]
    assert f"{other} Varrow" in [each["name"] for each in record["entities"]]


def test_words_that_may_be_of_another_case_go_to_review():
    filler = "\n\n".join(f"Crews searched floor {floor} again." for floor in range(1, 9))
    record = read(f"{FIRE}\n\n{filler}\n\nPolice arrested Milo Tarrant after a fight.")
    assert (accused(record), statuses(tarrant(record)["doubted"])) == ([], ["arrested"])


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("Detectives let Milo Tarrant go on Tuesday, saying he had been ruled out as a suspect.", "cleared"),
        ("Milo Tarrant went home on Tuesday. He has been cleared of any part in the fire.", "cleared"),
        ("Officers freed Milo Tarrant. Police said he is not a suspect.", "cleared"),
        ("Milo Tarrant has been released. Detectives no longer consider him a suspect.", "cleared"),
        ("Milo Tarrant was questioned for a day and released without charge.", "cleared"),
        ("Police have cleared Milo Tarrant of any involvement.", "cleared"),
        ("Milo Tarrant walked free on Tuesday after the charges against him were dropped.", "dropped"),
        ("A judge threw out the case against Milo Tarrant, but he was not exonerated.", "dropped"),
        ("A jury cleared Milo Tarrant of arson.", "acquitted"),
        ("Milo Tarrant left court smiling. He was found not guilty on Tuesday.", "acquitted"),
    ],
)
def test_sure_words_end_an_accusation(text, status):
    record = read(ARRESTED, text)
    person = tarrant(record)
    assert (person["accused"], statuses(person["accusations"])[-1], person["doubted"]) == (False, status, [])
    assert turns(record) == ["reversal"]


@pytest.mark.parametrize(
    "text",
    [
        "Milo Tarrant was freed on Tuesday.",
        "Milo Tarrant has reportedly been cleared of any involvement.",
        "Milo Tarrant has been cleared of any involvement, his lawyer said.",
        "Prosecutors will drop the case against Milo Tarrant.",
    ],
)
def test_a_doubtful_clearing_suspends_the_accusation_and_shows_no_turn(text):
    record = read(ARRESTED, text)
    person = tarrant(record)
    assert (person["accused"], statuses(person["accusations"]), len(person["doubted"])) == (
        False,
        ["arrested"],
        1,
    )
    assert turns(record) == []


def test_clearing_a_surname_that_two_people_share_suspends_the_one_accused():
    record = read(
        f"{ARRESTED} His cousin, Piet Tarrant, hired a lawyer.", "Tarrant was released without charge."
    )
    assert (accused(record), statuses(tarrant(record)["doubted"])) == ([], ["cleared"])


def test_a_charge_ends_a_suspension():
    person = tarrant(
        read(ARRESTED, "Milo Tarrant was freed on Tuesday.", "Milo Tarrant was charged with arson.")
    )
    assert (person["accused"], person["doubted"]) == (True, [])


@pytest.mark.parametrize(
    "text",
    [
        "Milo Tarrant was not exonerated, the prosecutor said.",
        "The prosecutor said that the delay does not mean Milo Tarrant was cleared of anything.",
        "Police have not ruled Milo Tarrant out as a suspect.",
        "Prosecutors dropped one of the six charges against Milo Tarrant.",
        "Milo Tarrant was released on bail.",
        "Milo Tarrant was released on Tuesday.",
        "Milo Tarrant hopes that he is acquitted.",
    ],
)
def test_a_charge_outlasts_words_that_do_not_end_it(text):
    record = read(CHARGED, text)
    assert (accused(record), turns(record)) == (["Milo Tarrant"], [])


@pytest.mark.parametrize(
    "late",
    [
        CHARGED,
        "Milo Tarrant was charged with arson on Monday.",
        "Milo Tarrant, who had been charged with arson, has gone abroad.",
        "The hostel will reopen. It has a roof. It sleeps forty. Police charged Milo Tarrant over the blaze.",
    ],
)
def test_old_news_brings_back_no_dropped_charge(late):
    person = tarrant(read(CHARGED, "The case against Milo Tarrant has been dismissed.", late))
    assert (person["accused"], statuses(person["accusations"])) == (False, ["charged", "dropped"])


def test_a_fresh_charge_stands_though_the_old_dropping_is_told_again():
    dropped = "Prosecutors dropped the charges against Milo Tarrant."
    assert accused(
        read(CHARGED, dropped, f"A grand jury indicted Milo Tarrant on six new counts. {dropped}", dropped)
    )


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Milo Tarrant was released without charge.", r"\[released without charge\]"),
        ("Milo Tarrant was released without charge and is no longer a suspect.", r"\[cleared\]"),
    ],
)
def test_a_release_without_charge_is_not_called_a_clearing(text, shown):
    assert shown in hitherto.read(reports(ARRESTED, text), quick=True).export("markdown")


@pytest.mark.parametrize(("accepts_it", "last"), [(False, "arrested"), (True, "cleared")])
def test_only_an_editor_who_has_seen_a_doubtful_clearing_makes_it_sure(tmp_path, accepts_it, last):
    arrest, release = reports(ARRESTED, "Milo Tarrant was freed on Tuesday.")
    story = hitherto.StoryFile(tmp_path / "fire.hitherto", quick=True)
    story.add([arrest, release] if accepts_it else [arrest])
    story.decide("accept", "Milo Tarrant")
    story.add([release])
    person = tarrant(story.read().to_dict())
    assert (person["accused"], statuses(person["accusations"])[-1]) == (False, last)
    assert len(person["doubted"]) == (not accepts_it)


def test_a_dropping_that_is_only_recalled_does_not_end_the_charge_in_the_lead():
    filler = "The hostel has reopened. It sleeps forty. It has a new roof."
    recalled = "Families had protested at the dismissal of the charges against Milo Tarrant."
    assert accused(read(CHARGED, f"Milo Tarrant was indicted for arson on Friday. {filler} {recalled}"))


@pytest.mark.parametrize(("age", "is_accused"), [(9, False), (29, True)])
def test_a_child_who_is_held_is_not_shown_as_accused(age, is_accused):
    text = f"Police arrested Milo Tarrant, {age}, at a market on Monday."
    people = (each for each in hitherto.read(reports(text)).to_dict()["entities"] if each["kind"] == "person")
    assert [(each["name"], each["accused"]) for each in people] == [("Milo Tarrant", is_accused)]


@pytest.mark.parametrize("particulars", ["44", "aged 44", "44, of Eastmere"])
def test_an_age_after_the_name_of_an_attacker_hides_nothing(particulars):
    text = f"A man opened fire in Eastmere. The gunman, Milo Tarrant, {particulars}, had lived there."
    assert [e["name"] for e in hitherto.read(reports(text)).to_dict()["entities"] if e["accused"]] == [
        "Milo Tarrant"
    ]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("The caretaker, Ivo Brandt, was detained on suspicion of arson.", ["Ivo Brandt"]),
        ("The driver of the bus, Ivo Brandt, was charged with manslaughter.", ["Ivo Brandt"]),
        ("A son of the manager, Ivo Brandt, was arrested.", []),
        ("The man who stabbed the manager, Ivo Brandt, was arrested.", []),
    ],
)
def test_a_name_between_commas_takes_the_verb_of_a_noun_that_can_only_be_theirs(text, names):
    record = read(f"{FIRE} {text}")
    assert "Ivo Brandt" in [each["name"] for each in record["entities"]]
    assert accused(record) == names
