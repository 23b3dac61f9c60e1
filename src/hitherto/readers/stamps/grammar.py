"""The grammar of a stamp.

    stamp = [bracket] [label] part {joint part} [the same time again] [bracket] [punctuation]

The parts come in any order, each at most once.
"""

import re
from dataclasses import dataclass, replace

from hitherto.readers.cues import cue, pattern
from hitherto.readers.stamps.invisible import position_in, visible
from hitherto.readers.stamps.parts import Fields, Part, parts_at
from hitherto.readers.stamps.stamp import Label, Stamp

REACH = 160
"""No stamp is longer, so no more of a line is looked at."""

_OPENING = pattern(r"(?:[-*•#>]{1,6}\s+)?\*{0,2}(?P<bracket>[\[(])?\s*")
_LABEL = pattern("(?:" + "|".join(f"(?P<{label}>{cue(label)})" for label in Label) + r")\b[\s,:|–—(-]*")
_PREPOSITION = pattern(r"(?:(?:at|on|as\sof)\s+|@\s*)?")
_JOINT = pattern(r"\.?(?:\s*[,|·•]|\s+[-–—](?=\s))?\s*(?:(?:at|on)\s+)?")
_AGAIN = pattern(r"\s*(?P<bracket>\()?\s*/?\s*")
_ZONE_IN_FULL = pattern(r"\s\([a-z ]{3,40}\stime\)")
_CLOSING = pattern(r"\s*(?P<marks>(?:[\]):.,;|·•–—*]|-(?!\w)|\s(?=[:|–—-]))*)\s*")
_SENTENCE = pattern(rf"{cue('sentence')}\b")
_SMALL_WORD = pattern(rf"{cue('small_word')}\b")
_FULL_STOP = re.compile(r"[.!?][\"'”’)\]]*$")
TAIL = 20
"""As much of a line as shows how it ends."""


@dataclass(frozen=True, slots=True)
class Heading:
    """A stamp at the start of a line."""

    stamp: Stamp
    length: int
    """How far into the line the words after it begin."""
    alone: bool
    announced: bool
    """True if a label or square brackets say that it is a stamp."""
    punctuated: bool
    """True if a mark sets it off from the words after it."""


def read_heading(line: str, *, has_case: bool = True) -> Heading | None:
    """The stamp that opens a line, unless it is only the start of a sentence.

    In a text that is all in one case, the first letter after the stamp tells nothing.
    """
    if visible(line[:REACH]) == line[:REACH]:
        return _heading(line, has_case=has_case)
    shown = visible(line)
    heading = _heading(shown.strip(), has_case=has_case)
    indent = len(shown) - len(shown.lstrip())
    return heading and replace(heading, length=position_in(line, indent + heading.length))


def _heading(line: str, *, has_case: bool) -> Heading | None:
    head = line[:REACH]
    opening = _OPENING.match(head)
    assert opening
    position, label = opening.end(), None
    if labelled := _LABEL.match(head, position):
        label = Label(str(labelled.lastgroup))
        position = _skip(_PREPOSITION, head, labelled.end())
    parts = _read_parts(head, position)
    while parts:
        end = _skip_repeat(head, parts)
        closing = _CLOSING.match(head, end)
        assert closing
        marks, rest = closing["marks"].strip(), head[closing.end() :]
        if opening["bracket"] and not {"]", ")"} & set(marks):
            return None
        announced = bool(label) or opening["bracket"] == "["
        is_lower = rest[:1].islower() or (rest[:1].isalpha() and not has_case)
        runs_on = is_lower and not set(marks) - set(",;")
        if rest and not marks and _opens_headline(parts[-1], rest, runs_on=runs_on):
            parts.pop()
            continue
        if rest and closing.end() == end:
            return None
        if runs_on:
            # A small letter suggests a sentence, but less so in a line with no full stop or after a label.
            may_head = announced or not has_case or (len(line) < REACH and not ends_sentence(line))
            if not may_head or _SENTENCE.match(rest) or "clock" not in _fields(parts):
                return None
        stamp = Stamp(" ".join(head[:end].split()), label, **_fields(parts))
        return Heading(stamp, closing.end(), not rest, announced, bool(marks))
    return None


def read_stamp(text: str) -> Stamp | None:
    """A stamp that is the whole of a text, such as a field's value, and can be read only one way."""
    heading = read_heading(text.strip())
    return heading.stamp if heading and heading.alone and not heading.stamp.either_order else None


def ends_sentence(words: str) -> bool:
    return bool(_FULL_STOP.search(visible(words[-TAIL:])))


def _opens_headline(part: Part, rest: str, *, runs_on: bool) -> bool:
    """Whether the last part belongs to the words after it: "4 p.m. Sunday services are off"."""
    if runs_on and (_SENTENCE.match(rest) or _SMALL_WORD.match(rest)):
        return False
    return part.wordlike or (runs_on and part.slot in ("weekday", "date") and not part.fields.get("year"))


def _skip(rule: re.Pattern[str], text: str, position: int) -> int:
    match = rule.match(text, position)
    return match.end() if match else position


def _fields(parts: list[Part]) -> Fields:
    return {name: value for part in parts for name, value in part.fields.items()}


def _read_parts(text: str, position: int) -> list[Part]:
    parts: list[Part] = []
    while True:
        filled = {part.slot for part in parts}
        part = next((part for part in parts_at(text, position) if _fits(part, filled, text)), None)
        if part is None:
            return parts
        parts.append(part)
        position = _skip(_JOINT, text, part.end)


def _fits(part: Part, filled: set[str], text: str) -> bool:
    """A zone follows a clock, or closes a line after a date: "March 4, 2031 GMT"."""
    if part.slot == "zone" and "clock" not in filled:
        return "date" in filled and not part.wordlike and part.end == len(text)
    return part.slot not in filled


def _skip_repeat(text: str, parts: list[Part]) -> int:
    """Pass over the same time in a second zone or spelling: "9 a.m. ET (1400 GMT)", "2.55pm BST 14:55"."""
    end = _skip(_ZONE_IN_FULL, text, parts[-1].end)
    again = _AGAIN.match(text, end)
    assert again
    repeat = _read_parts(text, again.end())
    first, second = _fields(parts), _fields(repeat)
    if "clock" in first and "clock" in second and ("zone" in second or second["clock"] == first["clock"]):
        return repeat[-1].end
    return end
