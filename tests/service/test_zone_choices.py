import pytest

from hitherto import HithertoError, StoryFile
from hitherto.readers.stamps.zones import user_zone
from hitherto.service.zone_choices import zone_choices

ONE = {
    "India": "Asia/Kolkata",
    "india standard time": "Asia/Kolkata",
    "Beijing": "Asia/Shanghai",
    "California": "America/Los_Angeles",
    "Pacific time": "America/Los_Angeles",
    "the Ukraine": "Europe/Kyiv",
    "South Korea": "Asia/Seoul",
    "São Paulo": "America/Sao_Paulo",
    "Washington, D.C.": "America/New_York",
    "europe/paris": "Europe/Paris",
    "CEST": "Europe/Paris",
    "UTC+2": "UTC+2",
    "gmt \u22125": "UTC-5",
    "+05:30": "UTC+5:30",
    "-0330": "UTC-3:30",
}
SEVERAL = {
    "Texas": ["America/Chicago", "America/Denver"],
    "Georgia": ["Asia/Tbilisi", "America/New_York"],
    "IST": ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"],
}


@pytest.mark.parametrize(("words", "key"), ONE.items())
def test_words_that_mean_one_zone_are_taken_everywhere(words, key):
    assert zone_choices(words) == {"zone": key}
    assert user_zone(words).key == key


@pytest.mark.parametrize(("words", "keys"), SEVERAL.items())
def test_words_that_mean_several_are_never_guessed(words, keys):
    assert list(zone_choices(words)["options"]) == keys
    with pytest.raises(HithertoError, match=", ".join(keys)):
        user_zone(words)


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("CET", "Europe/Paris (UTC+1, in summer UTC+2)"),
        ("EST", "America/New York (UTC-5, in summer UTC-4)"),
        ("Australia", "Australia/Sydney (UTC+10, in summer UTC+11)"),
        ("Calfornia", "America/Los Angeles (UTC-8, in summer UTC-7)"),
    ],
)
def test_the_likeliest_is_offered_first(words, first):
    assert next(iter(zone_choices(words)["options"].values())) == first


@pytest.mark.parametrize("words", ["Mars", "UTC+15", "+2:75", "../x", " "])
def test_words_like_no_zone_are_refused(words):
    with pytest.raises(HithertoError, match="unknown time zone"):
        zone_choices(words)


@pytest.mark.parametrize("stamp", ["4:10 p.m.", "4:10 p.m. IST"])
def test_an_offset_is_kept_in_the_story_file(tmp_path, stamp):
    blog = f"{stamp}\nThe river has fallen.\n\n{stamp.replace('4:', '3:')}\nThe river has broken its banks.\n"
    StoryFile(tmp_path / "s.hitherto", quick=True).add({"text": blog}, date="2031-03-04", tz="+05:30")
    updates = StoryFile(tmp_path / "s.hitherto", quick=True).read().to_dict()["updates"]
    assert updates[-1]["time"]["iso"] == "2031-03-04T16:10:00+05:30"
