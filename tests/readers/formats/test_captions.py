import pytest

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.formats import read_raw
from hitherto.readers.raw import Raw


def vtt(*cues: str) -> str:
    timed = (f"00:{n:02}.000 --> 00:{n + 1:02}.000 align:start\n{cue}\n\n" for n, cue in enumerate(cues))
    return "WEBVTT\n\nNOTE Ten died?\n\n" + "".join(timed)


def srt(*cues: str) -> str:
    return "".join(f"{n}\n00:00:{n:02},000 --> 00:00:{n + 1:02},000\n{c}\n\n" for n, c in enumerate(cues, 1))


def read(text: str, encoding: str = "utf-8"):
    (parsed,) = read_raw(Raw.of(text.encode(encoding), "file"))
    return parsed


@pytest.mark.parametrize(
    ("source", "turns"),
    [
        (
            vtt("<v Ida Roe>Two were", "<v.loud Ida Roe>hurt &amp; wet.</v>"),
            ["Ida Roe: Two were hurt & wet."],
        ),
        (
            vtt("<v Ida>No.</v> <v Tom>No.</v>", "Who?"),
            ["Ida: No.", "Tom: No.", "Unidentified speaker: Who?"],
        ),
        (vtt("<v Ida>Two were", "hurt."), ["Ida: Two were hurt."]),
        (vtt("Ida Roe: Two were", "Ida Roe: hurt.", "Tom: Who?"), ["Ida Roe: Two were hurt.", "Tom: Who?"]),
        (
            vtt(" \ntwo<00:00:00.500><c> were</c>", "two were\n ", "two were\nhurt in", "hurt in\nthe fire."),
            ["two were hurt in the fire."],
        ),
        (srt("Two", "Two were", "Two were hurt."), ["Two were hurt."]),
        (srt("He said that", "that was all."), ["He said that that was all."]),
        (srt(">> ROE: Two.", "Or so. >> Ten?"), ["ROE: Two. Or so.", "Unidentified speaker: Ten?"]),
        (srt("{\\an8}<font color=red><b>- Ten?</b></font>\n<b>- No.</b>"), ["Ten?", "No."]),
    ],
)
def test_cues_become_turns(source: str, turns: list[str]) -> None:
    for saved in (read(source), read("\n" + source.replace("\n", "\r\n"), "utf-16")):
        assert (saved.text.split("\n\n"), saved.doubts) == (turns, ())


@pytest.mark.parametrize(
    "name",
    [
        "ida.roe",
        "Ida’s iPhone",
        "Tom Vale | Courier",
        "Piet van Dam",
        "Ana Ruiz (she/her)",
        "Łucja",
        "+1 555 0100",
    ],
)
def test_a_meetings_members_keep_their_own_words(name: str) -> None:
    cues = [
        "Maren Oak: Two died, and",
        f"{name}: I heard ten",
        f"{name}: or more. My view:\nwait: it may rise.",
    ]
    assert read(vtt(*cues)).text.split("\n\n") == [
        cues[0],
        f"{name}: I heard ten or more. My view: wait: it may rise.",
    ]


def test_a_rare_screen_name_takes_nobody_elses_words() -> None:
    assert (
        read(vtt("Ida: Two died.", "tom.v: Ten.", "Ida: No.")).text
        == "Ida: Two died.\n\ntom.v: Ten.\n\nIda: No."
    )


def test_a_colon_in_speech_names_no_speaker() -> None:
    assert (
        read(vtt("Ida: Here is", "what we know: two died", "at 4:30.")).text
        == "Ida: Here is what we know: two died at 4:30."
    )


@pytest.mark.parametrize(
    "dotted", ["pear.example", "3.5", "U.S.", "Dr. Roe", "4 p.m.", "over. " + "and so on " * 40]
)
def test_a_dot_here_and_there_is_not_punctuation(dotted: str) -> None:
    assert "no full stops" in read(vtt("two were hurt", f"see {dotted} for more")).doubts[0]


def test_a_lost_cue_is_reported() -> None:
    assert "1 of its cues" in read(srt("Two.") + "2\n00:00:0x --> 5\nTen.\n\n3\n0:0 --> 5\n").doubts[0]


def test_the_limit(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(limits, "MOST_CHARACTERS", 30)
    for source in (srt("Two.", "Ten."), "{\\rtf1 " + "tide " * 9 + "}"):
        with pytest.raises(HithertoError, match="over the limit"):
            read(source)
