import pytest
from records import by_id, people, toll, words

from hitherto import StoryFile

FIRST = "9:00 a.m.\nFour people died in the mill fire, police said. The road is shut.\n\n"
SECOND = "9:30 a.m.\nPeter Quill was arrested over the fire.\n\n"
THIRD = "10:00 a.m.\nThe fire has been put out.\n\n"


@pytest.fixture
def capture(tmp_path):
    file = StoryFile(tmp_path / "mill.hitherto")

    def add(text, hour):
        page = tmp_path / "blog.txt"
        page.write_text(f"Mill fire\n\n{text}", encoding="utf-8")
        file.add([page], date="2031-03-04", tz="UTC", captured=f"2031-03-04T{hour}:00Z")
        return file.read()

    return add


def posts(record):
    return [(each["time"]["clock"], bool(each["replaces"])) for each in record["updates"] if each["time"]]


def test_new_updates_are_added_once_and_white_space_is_no_edit(capture):
    capture(FIRST + SECOND, 11)
    capture(FIRST.replace(" in the", "  in the") + SECOND + THIRD, 12)
    record = capture(FIRST + SECOND + THIRD, 13).to_dict()
    assert posts(record) == [("09:00", False), ("09:30", False), ("10:00", False)]
    assert [each["version"] for each in record["documents"]] == [1, 2]


def test_a_figure_edited_in_place_is_a_change_from_the_time_of_capture(capture):
    capture(FIRST + SECOND, 11)
    story = capture(FIRST.replace("Four", "Three") + SECOND, 12)
    record = story.to_dict()
    [change] = record["changes"]
    sides = [words(record, by_id(record, "figures")[change[side]]) for side in ("before", "after")]
    assert (sides, change["rule"], change["announced"]) == (["Four", "Three"], "edited-in-place", False)
    assert toll(record)["low"] == 3
    assert toll(story.as_of("2031-03-04T11:30").to_dict())["low"] == 4
    assert sum("road is shut" in words(record, each) for each in record["statements"]) == 1


def test_an_edit_to_an_overtaken_figure_does_not_roll_the_toll_back(capture):
    later = "9:45 a.m.\nThe death toll has risen to nine.\n\n"
    capture(FIRST + later, 11)
    record = capture(FIRST.replace("Four", "Five") + later, 12).to_dict()
    assert toll(record)["low"] == 9
    assert "edited-in-place" in [each["rule"] for each in record["changes"]]


@pytest.mark.parametrize("is_accepted", [False, True])
def test_a_deleted_post_takes_its_accusation_with_it(capture, tmp_path, is_accepted):
    capture(FIRST + SECOND + THIRD, 11)
    if is_accepted:
        StoryFile(*tmp_path.glob("*.hitherto")).decide("accept", "Peter Quill", author="Ida")
    story = capture(FIRST + THIRD, 12)
    assert [each["deleted"] for each in story.to_dict()["updates"]].count(True) == 1
    assert not people(story.to_dict(withhold=False))["Peter Quill"]["accused"]
    assert people(story.as_of("2031-03-04T11:30").to_dict(withhold=False))["Peter Quill"]["accused"]


def test_posts_that_fall_off_the_end_of_the_page_are_not_deleted(capture):
    capture(FIRST + SECOND, 11)
    record = capture(SECOND + THIRD, 12).to_dict()
    assert toll(record)["low"] == 4
    assert not any(each["deleted"] for each in record["updates"])


def test_an_article_is_edited_at_its_stated_time(tmp_path):
    file = StoryFile(tmp_path / "mill.hitherto")
    article = {"url": "https://gazette.example/mill", "published": "2031-03-04T09:00Z"}
    file.add([{**article, "text": "Nine people died in the mill fire."}])
    file.add([{**article, "text": "Seven people died in the mill fire.", "modified": "2031-03-04T10:15Z"}])
    story = file.read()
    assert posts(story.to_dict()) == [("09:00", False), ("10:15", True)]
    assert (toll(story.as_of("2031-03-04T10:00").to_dict())["low"], toll(story.to_dict())["low"]) == (9, 7)
