"""Disputes and turns in ordinary words. The judges were not fitted to any of these sentences."""

from dataclasses import replace

import pytest
from records import by_id, record_of, reports, statement_with, words

import hitherto
from hitherto.judges.clashes import judging

LEAK = "Residents said the Quillford tannery leaked dye into the river."
DENIAL = "The tannery denied that it leaked dye into the river."


def in_words(record):
    said = by_id(record, "statements")
    return [
        (
            each["kind"],
            each["before"] and words(record, said[each["before"]]),
            words(record, said[each["after"]]),
        )
        for each in record["changes"]
        if each["after"] in said
    ]


def status(record, phrase):
    return by_id(record, "claims")[statement_with(record, phrase)["claim"]]["status"]


@pytest.mark.parametrize(
    ("first", "second", "kind"),
    [
        (LEAK, DENIAL, "dispute"),
        (
            "The mine's owner said it did not switch off the fans.",
            "Miners said the owner had shut the fans down.",
            "dispute",
        ),
        (
            "The airline blamed the delays on fog.",
            "Pilots said a shortage of crews caused the delays, not fog.",
            "dispute",
        ),
        (
            "The zoo denied that any animal had escaped.",
            "The zoo admitted that a wolf had got out of its pen.",
            "reversal",
        ),
    ],
)
def test_both_sides_are_shown(first, second, kind):
    assert in_words(record_of(first, second)) == [(kind, first, second)]


@pytest.mark.parametrize(
    "texts",
    [
        ("Police said the east gate was locked.", "The caretaker said the west gate was not locked."),
        ("The council may sell the Orle depot.", "The council sold a fleet of vans on Tuesday."),
        ("The tannery declined to comment on the leak.", LEAK),
    ],
)
def test_two_things_that_can_both_be_true_are_no_change(texts):
    record = record_of(*texts)
    assert record["claims"] and in_words(record) == []


def test_calling_a_report_a_hoax_withdraws_nothing():
    record = record_of(f"{LEAK} The owner dismissed the report as a hoax.")
    assert {kind for kind, *_ in in_words(record)} <= {"dispute"}
    assert status(record, "leaked dye") != "withdrawn"


def test_a_repeated_dispute_is_raised_once_and_not_before_its_time():
    story = hitherto.read(
        reports(LEAK, DENIAL, "The tannery again denied on Tuesday that it leaked any dye.")
    )
    assert [each[:2] for each in in_words(story.to_dict())] == [("dispute", LEAK)]
    assert status(story.to_dict(), "tannery leaked") == "disputed"
    early = story.as_of("2031-03-04T08:30Z").to_dict()
    assert (in_words(early), status(early, "tannery leaked")) == ([], "standing")


def test_a_corrections_later_side_is_the_right_claim():
    notice = "Correction: An earlier version of this story said the barge carried coal. It carried grain."
    ((kind, _, now),) = in_words(record_of("The barge carried coal.", notice))
    assert (kind, now) == ("correction", "It carried grain.")


@pytest.mark.parametrize(
    ("first", "second", "kind"),
    [
        (
            "Vessland's air force said its jets did not bomb the convoy.",
            "Korm's prime minister said a Vessland warplane attacked the convoy.",
            "dispute",
        ),
        (
            "The dam's operator blamed the breach on beavers.",
            "A farmers' group said that neglect caused the breach, not beavers.",
            "dispute",
        ),
        (
            "The governor's office denied that any inmates were injured in the riot.",
            "The governor's office conceded on Friday that six prisoners had needed stitches after the riot.",
            "reversal",
        ),
    ],
)
def test_a_change_in_other_words_is_raised(first, second, kind):
    assert in_words(record_of(first, second)) == [(kind, first, second)]


@pytest.mark.parametrize("denial", ["Hask denied the allegations.", "Hask has denied wrongdoing."])
@pytest.mark.parametrize("is_one_report", [True, False])
def test_an_allegation_comes_with_its_denial(denial, is_one_report):
    allegation = "Two clerks accused Judge Orla Hask of altering court records."
    report = f"The county court sat late on Monday. {allegation} The court employs forty people."
    record = record_of(*([f"{report} {denial}"] if is_one_report else [report, denial]))
    assert in_words(record) == [("dispute", allegation, denial)]


def test_nobody_is_shown_in_dispute_with_their_own_lawyers():
    record = record_of(
        "Jory Pask said he was robbed outside the theatre.",
        "Lawyers for Pask denied that he invented the robbery outside the theatre.",
    )
    assert all(each["suggested"] for each in record["changes"])
    assert status(record, "he was robbed") == "standing"


def test_a_count_of_other_people_reverses_nothing():
    record = record_of(
        "The insurer said that the files of 40 million Germans were copied.",
        "The insurer acknowledged that the files of 200,000 Austrians were copied too.",
    )
    assert len(record["statements"]) >= 2
    assert [each for each in record["changes"] if each["kind"] == "reversal" and not each["suggested"]] == []


@pytest.mark.parametrize(
    "text",
    [
        "Rumours grew online that the kidnapping was a hoax.",
        "Two men were freed amid reports that the kidnapping was a hoax.",
        "Pask insists that he was kidnapped, but the city has called it nothing more than a hoax.",
        "Reports that Pask was arrested are false, his lawyer said.",
        "“The claims about the kidnapping are untrue,” Pask said.",
    ],
)
def test_a_partys_word_that_something_is_untrue_withdraws_nothing(text):
    record = record_of("Jory Pask was arrested over the kidnapping, police said.", text)
    assert not {"retraction", "correction"} & {each["kind"] for each in record["changes"]}
    assert status(record, "arrested over") != "withdrawn"


def test_the_authorities_word_that_an_alarm_was_false_is_a_retraction():
    record = record_of("The bomb threat was a hoax, police said.")
    assert [each["kind"] for each in record["changes"]] == ["retraction"]


def test_a_note_that_corrects_nothing_in_the_story_is_listed_but_not_in_the_brief():
    record = record_of(LEAK, "Correction: An earlier version of this story misspelled the mayor's name.")
    assert ([each["kind"] for each in record["changes"]], record["brief"]["changed"]) == (["correction"], [])


def test_a_suggested_correction_changes_no_standing_until_it_is_accepted(tmp_path):
    file = hitherto.StoryFile(tmp_path / "story.hitherto")
    later = "Police initially said the driver fled the depot, but the chief later said he had stayed."
    file.add(reports("The driver fled the depot.", later))

    def standing():
        record = file.read().to_dict()
        return by_id(record, "claims")[record["statements"][0]["claim"]]["status"]

    (change,) = file.read().to_dict()["changes"]
    assert (change["suggested"], standing()) == (True, "standing")
    file.decide("accept", change["id"])
    assert standing() == "superseded"


def test_a_suggested_dispute_changes_no_standing_until_it_is_accepted(tmp_path, monkeypatch):
    weights = judging.shipped()
    monkeypatch.setattr(judging, "shipped", lambda: weights._replace(main=replace(weights.main, threshold=2)))
    file = hitherto.StoryFile(tmp_path / "story.hitherto")
    file.add(reports(LEAK, DENIAL))
    record = file.read().to_dict()
    assert (record["changes"][0]["suggested"], status(record, "tannery leaked")) == (True, "standing")
    file.decide("accept", record["changes"][0]["id"])
    assert status(file.read().to_dict(), "tannery leaked") == "disputed"


@pytest.mark.parametrize(
    ("rejected", "other"),
    [("tannery denied", "tannery leaked"), ("it leaked dye", "tannery leaked"), ("tannery leaked", "denied")],
)
def test_once_one_side_is_rejected_the_other_is_not_disputed(tmp_path, rejected, other):
    file = hitherto.StoryFile(tmp_path / "story.hitherto")
    file.add(reports(LEAK, DENIAL))
    record = file.read().to_dict()
    assert status(record, other) == "disputed"
    file.decide("reject", statement_with(record, rejected)["id"])
    record = file.read().to_dict()
    assert (status(record, other), record["brief"]["disputed"]) == ("standing", [])


@pytest.mark.parametrize(
    ("asked", "day", "is_shown"),
    [
        ("It is unclear whether the Orle ferry carried cars.", "05", True),
        ("It is unclear whether the Orle ferry carried cars.", "09", False),
        ("The cause of the Orle ferry fire is not known.", "09", True),
        ("But the cause of that is not known.", "05", False),
    ],
)
def test_a_question_is_shown_while_it_is_open_if_it_stands_alone(asked, day, is_shown):
    first, later = reports(asked, "Salvors towed the Orle ferry into port.")
    record = hitherto.read([first, {**later, "published": f"2031-03-{day}T08:00Z"}]).to_dict()
    assert (len(record["questions"]), bool(record["brief"]["unknown"])) == (1, is_shown)


@pytest.mark.parametrize(
    ("earlier", "later", "ends"),
    [
        (
            "A man stabbed a porter in Orle. The knifeman remains on the run.",
            "Officers have caught the man who stabbed the Orle porter.",
            True,
        ),
        (
            "A man stabbed a porter in Orle. The knifeman remains on the run.",
            "The knifeman has not been caught.",
            False,
        ),
        ("Quillford airport is shut because of fog.", "Quillford airport has reopened.", True),
        ("The east pier is closed.", "The west pier reopened on Tuesday.", False),
        ("A climber is missing on the Tolm ridge.", "The missing climber was rescued on Tuesday.", True),
        (
            "The jury is still deliberating in the trial of Bram Ellis.",
            "A jury found Bram Ellis guilty of theft.",
            True,
        ),
        (
            "The assembly will vote on the harbour tax on Tuesday.",
            "The assembly postponed its vote on the harbour tax.",
            True,
        ),
        ("The mayor is expected to veto the harbour tax.", "The mayor vetoed the harbour tax.", True),
        ("The mayor is expected to veto the harbour tax.", "The mayor visited the harbour.", False),
        (
            "The trailer was crammed with fireworks, a neighbour said.",
            "Police said no fireworks were found in the trailer.",
            True,
        ),
        (
            "The trailer overturned in Orle, a neighbour said.",
            "Police said no fireworks were found in the trailer.",
            False,
        ),
    ],
)
def test_a_later_event_ends_an_earlier_state(earlier, later, ends):
    record = record_of(earlier, later)
    assert (status(record, earlier.split(". ")[-1].split(",")[0]) == "superseded") is ends


@pytest.mark.parametrize(
    ("state", "later", "ends"),
    [
        ("The Orle tunnel is closed.", "The Orle tunnel reopened at noon.", True),
        ("The driver of the van is still at large.", "Police arrested the driver of the van.", True),
        ("The Orle tunnel is closed.", "The library reopened at noon.", False),
        ("The Orle tunnel is closed.", "The Orle tunnel has not reopened.", False),
    ],
)
def test_a_state_that_has_ended_stops_standing(state, later, ends):
    story = hitherto.read(reports(state, later))
    assert (status(story.to_dict(), state) == "superseded") is ends
    assert [each.verdict for each in story.check(state)] == ["stale" if ends else "supported"]


def test_a_party_that_disputes_and_says_is_credited_with_its_side():
    record = record_of(
        "Orle Line, which runs the tram, said 64 people were on board. "
        "The fire service disputes that figure and says at least 80 people were on board."
    )
    said = by_id(record, "statements")
    (later,) = (said[each["after"]] for each in record["changes"] if each["kind"] == "dispute")
    assert "80 people" in words(record, later)
    assert "fire service" in later["sources"][0]["as_written"]
