"""An email copied as text from a mail program, with the headers that it shows."""

import re
from dataclasses import replace

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.formats.mail.lines import Line, plain_lines
from hitherto.readers.formats.mail.message import letter_report
from hitherto.readers.formats.mail.openings import Opening, is_separator, next_filled, opening_at
from hitherto.readers.formats.mail.quoting import Letter, letters
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw

NAME = "email"

_ADDRESSED = re.compile(r"\w@\w|^\**(?:Sent|To) ?:")
"""A wire item or a release may open with "From:", "Date:" and "Subject:" too."""
_LONGEST_NAME = 4
"""In words."""


def recognises(raw: Raw) -> bool:
    return _top_headers(plain_lines(raw.opening)) is not None


def read(raw: Raw) -> list[ParsedReport]:
    if len(raw.text) > limits.MOST_CHARACTERS:
        raise limits.too_long(raw.place)
    lines = plain_lines(raw.text.lstrip())
    top = _top_headers(lines)
    sent = [Letter(lines[top.end :], top.sender, top.date, top.subject or "")] if top else []
    written = [each for one in sent for each in letters(one, raw.place) if any(ln.words for ln in each.lines)]
    if not written:
        raise HithertoError(raw.place, "this email has no text of its own", "Copy the message with its text.")
    *notes, message = (letter_report(each, "", raw.place) for each in written)
    return [message, *(replace(note, place=f"{raw.place}, note {n}") for n, note in enumerate(notes, 1))]


def _top_headers(lines: list[Line]) -> Opening | None:
    """Outlook prints its owner's name and a rule above them."""
    start, second = 0, next_filled(lines, 1)
    if second < len(lines) and is_separator(lines[second].words):
        start = second if len(lines[0].words.split()) <= _LONGEST_NAME else 0
    found = opening_at(lines, start, is_expected=False)
    if not found or not found.has_headers or found.subject is None:
        return None
    return found if any(_ADDRESSED.search(line.words) for line in lines[start : found.end]) else None
