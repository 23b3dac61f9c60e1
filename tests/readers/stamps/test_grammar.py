from datetime import time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hitherto.readers.stamps.grammar import read_heading, read_stamp


@pytest.mark.parametrize(
    ("line", "clock", "zone", "rest"),
    [
        ("9:50 p.m.", "21:50", None, ""),
        ("6 a.m.", "06:00", None, ""),
        ("12:05 AM", "00:05", None, ""),
        ("4:00\xa0p.m. Thursday", "16:00", None, ""),
        ("11:48 a.m. EST", "11:48", "EST", ""),
        ("11:48 a.m. est", "11:48", "EST", ""),
        ("10:47 p.m. Ferry refloated", "22:47", None, "Ferry refloated"),
        ("12:30 a.m. Thursday, Port says so", "00:30", None, "Port says so"),
        ("12:35 Port shuts", "12:35", None, "Port shuts"),
        ("5:40 p.m. 4 more found", "17:40", None, "4 more found"),
        ("4:40 p.m. March regatta off", "16:40", None, "March regatta off"),
        ("4:40 p.m. Sun Quay shut", "16:40", None, "Sun Quay shut"),
        ("4:40 p.m. Sunday sailings off", "16:40", None, "Sunday sailings off"),
        ("4:40 p.m. Eastern Quay shut", "16:40", None, "Eastern Quay shut"),
        ("4:40 p.m. Eastern time: Quay shut", "16:40", "ET", "Quay shut"),
        ("6:25 a.m. ET. Divers Arrive:", "06:25", "ET", "Divers Arrive:"),
        ("Update at 6:04 p.m. ET: Divers Arrive", "18:04", "ET", "Divers Arrive"),
        ("Update at 10 a.m. ET.", "10:00", "ET", ""),
        ("Updated at noon ET.", "12:00", "ET", ""),
        ("Updated at 7:18 p.m. ET Divers Arrive", "19:18", "ET", "Divers Arrive"),
        ("Update at 6:50 a.m. ET, April 17: More", "06:50", "ET", "More"),
        ('[Updated 10:47 p.m. ET] "Safe," he said.', "22:47", "ET", '"Safe," he said.'),
        ("[Posted at 12:45 a.m. ET]: A ferry sank.", "00:45", "ET", "A ferry sank."),
        ("[Correction at 1:36 p.m. ET] We erred.", "13:36", "ET", "We erred."),
        ("Update, 7:25 p.m. EDT, July 29:", "19:25", "EDT", ""),
        ("Update 5:25 p.m. EDT July 28:", "17:25", "EDT", ""),
        ("UPDATE (3:10 p.m.): Divers arrive", "15:10", None, "Divers arrive"),
        ("20:42", "20:42", None, ""),
        ("1430 GMT - Divers arrive", "14:30", "GMT", "Divers arrive"),
        ("4m ago 12.50\xa0BST", "12:50", "BST", ""),
        ("Updated at 12.08 BST", "12:08", "BST", ""),
        ("9.10 am (BST)", "09:10", "BST", ""),
        ("2.55pm BST 14:55", "14:55", "BST", ""),
        ("9 a.m. ET (1400 GMT): Divers arrive", "09:00", "ET", "Divers arrive"),
        ("UPDATED: 11:50, Thu, Jul 18, 2024", "11:50", None, ""),
        ("Sept. 25, 2020, 5:43 p.m.", "17:43", None, ""),
        ("Updated 5:47 a.m. ET, August 27, 2021", "05:47", "ET", ""),
        ("2024-08-05T20:42:30.565+01:00", "20:42", "UTC+1", ""),
        ("2024-08-05T20:42:30-05:00", "20:42", "UTC-5", ""),
        ("2024-08-05 20:42:30.123456-05:00", "20:42", "UTC-5", ""),
        ("2023-05-15T11:24:31.000Z", "11:24", "UTC", ""),
        ("Mon, 15 May 2023 11:50:54 -0400", "11:50", "UTC-4", ""),
        ("Mon May 15 2023 11:50:54 GMT+0000 (Coordinated Universal Time)", "11:50", "UTC", ""),
    ],
)
def test_spellings(line: str, clock: str, zone: str | None, rest: str) -> None:
    heading = read_heading(line)
    assert heading and heading.stamp.clock
    assert f"{heading.stamp.clock:%H:%M}" == clock
    assert (heading.stamp.zone and heading.stamp.zone.name) == zone
    assert line[heading.length :] == rest


@pytest.mark.parametrize(
    "line",
    [
        "4 p.m. was the deadline.",
        "4 p.m. Thursday was the deadline.",
        "9:30 a.m. services were cancelled.",
        "At 4 p.m. the ferry sank.",
        "4 amateurs were rescued.",
        "12.50 euros is the fare.",
        "Midnight Mass went ahead.",
        "Updated figures came at 4 p.m.",
        "25:61",
        "14 people were hurt.",
        "9:30-11:00 Visiting hours",
        "9 a.m.-5 p.m. Visiting hours",
    ],
)
def test_a_sentence_is_no_stamp(line: str) -> None:
    assert read_heading(line) is None


@pytest.mark.parametrize(("text", "minutes"), [("22m ago", 22), ("1h ago", 60), ("4 hr 49 min ago", 289)])
def test_ages(text: str, minutes: int) -> None:
    stamp = read_stamp(text)
    assert stamp and stamp.ago == timedelta(minutes=minutes)


def test_parts_come_in_any_order() -> None:
    for text in ("Tuesday 4 March 2031 at 4pm", "4 p.m., Tue, March 4th, 2031", "2031-03-04 16:00 Tuesday"):
        stamp = read_stamp(text)
        assert stamp and (str(stamp.day), stamp.weekday, stamp.clock) == ("2031-03-04", 1, time(16))


PIECES = [*"0123456789:.,[]()-+ TZſİ٣", "p.m.", "ET", "GMT", "Update", "May", "Sun", "h ago", "noon", "2031"]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_a_heading_never_reaches_past_its_line(line: str) -> None:
    heading = read_heading(line)
    assert heading is None or 0 < heading.length <= len(line)
