"""A mask changes nobody's standing, and does not make two people read as one."""

import pytest
from records import reports

import hitherto
from hitherto.model.masks import MASK
from hitherto.service.masked import blinded
from hitherto.service.story_file import StoryFileService
from hitherto.views.wording.lines import Lines

DORIAN, CASPAR = "Dorian Ellery Lisgrave", "Caspar Ellery Lisgrave"
REPORTS = (
    f"Two people died in a tannery fire. Police arrested {DORIAN}, 34. Dorian Lisgrave bought the petrol.",
    f"Police arrested {CASPAR}, 29, on Monday. Their father, Ellery Lisgrave, runs a bakery.",
    "Caspar Lisgrave stayed at home. Dorian Lisgrave drove to Orrel. Lisgrave boasted of the fire.",
    "Dorian Lisgrave and Caspar Lisgrave shared a van.",
)


@pytest.fixture
def story(tmp_path):
    def story(cleared, *withheld):
        file = hitherto.StoryFile(path := tmp_path / "story.hitherto", quick=True)
        file.add(reports(*REPORTS, f"{cleared} has been cleared of any involvement, police said."))
        for name in withheld:
            file.decide("withhold", name, author="Edda")
        return StoryFileService(path, quick=True).read()

    return story


def lines_of(record):
    lines = Lines(record)
    return [lines.sentence(each).words.replace(MASK, "#") for each in record.statements.values()]


def line(story, phrase):
    return next(each for each in lines_of(story.published()) if phrase in each)


@pytest.mark.parametrize("cleared", [DORIAN, CASPAR])
@pytest.mark.parametrize("withheld", [[CASPAR], [CASPAR, DORIAN]])
def test_the_same_lines_are_marked_with_and_without_a_mask(story, cleared, withheld):
    story = story(cleared, *withheld)
    plain, *masked = (
        [": cleared]" in each for each in lines_of(record)]
        for record in (story.unmasked.record, story.record, story.published(), blinded(story).record)
    )
    assert set(plain) == {True, False}
    assert masked == [plain] * 3
    assert not any("Caspar" in each for each in lines_of(story.published()))


def test_a_brother_with_the_same_middle_name_keeps_his_whole_name_and_his_mark(story):
    story = story(DORIAN, CASPAR)
    assert line(story, "34") == f"Police arrested {DORIAN}, 34. [superseded] [{DORIAN}: cleared]"
    assert line(story, "petrol") == f"Dorian Lisgrave bought the petrol. [{DORIAN}: cleared]"
    assert line(story, "stayed") == "# stayed at home."


def test_a_surname_that_is_masked_for_safety_does_not_read_as_the_cleared_man(story):
    story = story(CASPAR, CASPAR)
    assert line(story, "stayed") == "# stayed at home. [#: cleared]"
    assert line(story, "boasted") == "# boasted of the fire. [# here may be another person]"
    assert line(story, "bakery") == "Their father, #, runs a bakery. [# here may be another person]"


def test_a_cleared_man_whose_surname_is_masked_for_another_keeps_a_mark_that_gives_nothing_away(tmp_path):
    file = hitherto.StoryFile(path := tmp_path / "story.hitherto", quick=True)
    file.add(
        reports(
            *REPORTS[:1], "Mr Lisgrave hid the can.", *REPORTS[1:], f"{DORIAN} has been cleared, police said."
        )
    )
    file.decide("withhold", CASPAR, author="Edda")
    marked = line(StoryFileService(path, quick=True).read(), "the can")
    assert marked == "Mr # hid the can. [# here, who may be another person: cleared]"


def test_of_two_masks_the_mark_says_which_is_cleared(story):
    story = story(CASPAR, CASPAR, DORIAN)
    assert line(story, "a van").startswith("# and # shared a van. [# no. 2 of 2: cleared]")
    assert line(story, "petrol") == "# bought the petrol. [# here may be another person]"


def test_a_father_is_not_marked_for_the_surname_of_his_son(story):
    assert line(story(DORIAN), "bakery") == "Their father, Ellery Lisgrave, runs a bakery."
