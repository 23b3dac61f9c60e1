"""The lines with which a mail program opens an earlier message: its headers, or "On …, Ida Roe wrote:"."""

import re
from dataclasses import dataclass

from hitherto.readers.cues import pattern
from hitherto.readers.formats.mail.lines import Line
from hitherto.readers.stamps.grammar import ends_sentence

_NAMES = {
    "from": "from von de van",
    "date": "date sent datum gesendet envoyé enviado fecha verzonden",
    "subject": "subject betreff objet asunto onderwerp",
    "to": "to an à pour para aan",
    **{name: name for name in ("cc", "bcc", "reply-to", "importance", "organization", "attachments")},
}
_FIELDS = {name: field for field, names in _NAMES.items() for name in names.split()}
_FIELD = pattern(rf"\*{{0,2}}({'|'.join(_FIELDS)}) ?:[* ]*(.*)")
_NEXT_FIELD = re.compile(r"(?<=[^*-])(?=(?:Reply-To|To|C[cC]|Bcc|Sent|Date|Subject):)")
_RULE = re.compile(r"[-_= ]{2,100}")
_SEPARATOR = pattern(
    r"[-_ ]*(?:(?P<forward>(?:begin )?forwarded (?:message|conversation))|original message)[-_: ]*"
)
_ADDRESS = re.compile(r"\w@\w")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b|\b\d\d?[/.-]\d\d?[/.-]\d\d\b")
_CLOCK = re.compile(
    r"\d:\d\d(?::\d\d)?(?: ?(?i:[ap]\.?m\b\.?))?(?: (?:GMT|UTC)(?:[+-][\d:]+)?| [+-]\d{4}| [A-Z]{2,4}(?=,))?"
)
_STARTS = re.compile(r"(?:-+ )?(?:On|Am|Le|El|Op) ")
_WROTE = re.compile(r",? (?:wrote|writes|schrieb|a écrit|escribió|schreef)\b")
_LONGEST_CREDIT, _MOST_WRAPPED = 300, 3
_WRAP = range(65, 80)
"""The length of a line that may have been wrapped."""


@dataclass(frozen=True, slots=True)
class Opening:
    end: int
    """The number of the line below it."""
    sender: str
    date: str
    subject: str | None = None
    has_headers: bool = False
    says_forward: bool = False


def opening_at(lines: list[Line], start: int, *, is_expected: bool) -> Opening | None:
    """Less proof is asked where the subject says that the email answers or forwards another."""
    if not lines[start].words:
        return None
    return _headers(lines, start) or _credit(lines, start, is_expected=is_expected)


def next_filled(lines: list[Line], start: int) -> int:
    return next((n for n in range(start, len(lines)) if lines[n].words), len(lines))


def is_separator(words: str) -> bool:
    return bool(_RULE.fullmatch(words) or _SEPARATOR.fullmatch(words))


def _headers(lines: list[Line], start: int) -> Opening | None:
    separator = _SEPARATOR.fullmatch(lines[start].words)
    end = start + is_separator(lines[start].words)
    fields: dict[str, str] = {}
    while (at := next_filled(lines, end)) < len(lines):
        found = _fields(lines[at].words)
        if not found or found.keys() & fields.keys():
            break
        fields |= found
        last, end = [*found][-1], at + 1
        while end < len(lines) and _is_wrapped(last, lines[end - 1].words, lines[end : end + 2]):
            fields[last] += f" {lines[end].words}"
            end += 1
    sender = fields.get("from", "")
    # A notice of a road closure has "From:", "To:" and "Date:" too.
    proofs = (separator, _ADDRESS.search(sender), "date" in fields, "subject" in fields)
    if not sender or sum(map(bool, proofs)) < 2:
        return None
    is_forward = bool(separator and separator["forward"])
    date, subject = fields.get("date", ""), fields.get("subject")
    return Opening(end, sender, date, subject, has_headers=True, says_forward=is_forward)


def _fields(words: str) -> dict[str, str]:
    """Yahoo runs them all together on one line."""
    fields: dict[str, str] = {}
    last = ""
    for part in _NEXT_FIELD.split(words) if _FIELD.match(words) else ():
        found = _FIELD.match(part)
        if found and (last != "subject" or _ADDRESS.search(part)):
            last = _FIELDS[found[1].casefold()]
            fields[last] = found[2]
        elif last:
            fields[last] += part
    return {name: value.strip() for name, value in fields.items()}


def _is_wrapped(field: str, above: str, lines: list[Line]) -> bool:
    """Whether the first of the lines holds more of the field above."""
    words, below = lines[0].words, lines[-1].words if len(lines) > 1 else ""
    if not words or _FIELD.match(words) or ends_sentence(words):
        return False
    if _FIELD.match(below):
        return True
    if field == "subject":
        return len(above) in _WRAP and not below
    return field != "date" and bool(_ADDRESS.search(words) or above.endswith((",", ";")))


def _credit(lines: list[Line], start: int, *, is_expected: bool) -> Opening | None:
    words, end = lines[start].words, start + 1
    has_on = _STARTS.match(words)
    while has_on and not words.endswith(":") and end < min(len(lines), start + _MOST_WRAPPED):
        if not lines[end].words and not words.endswith(("<", ">")):
            return None
        if ends_sentence(words) or _STARTS.match(lines[end].words):
            return None
        words, end = f"{words} {lines[end].words}".strip(), end + 1
    if len(words) > _LONGEST_CREDIT or not words.endswith((":", "wrote ----")) or not _WROTE.search(words):
        return None
    year, clock = _YEAR.search(words), _CLOCK.search(words)
    below = lines[next_filled(lines, end) :][:1] if is_expected else []
    is_above_quote = any(line.depth > lines[start].depth and not line.is_set_off for line in below)
    # A report may itself say "On 4 March 2031, the mayor wrote:".
    if not (is_above_quote or (year and (_ADDRESS.search(words) or (clock and is_expected)))):
        return None
    words = words.rstrip(":- ")
    if has_on and (dated := max((each.end() for each in (year, clock) if each), default=0)):
        date, sender = words[has_on.end() : dated], _WROTE.sub("", words[dated:])
    else:
        sender, date = _WROTE.split(words, maxsplit=1)
    return Opening(end, sender.strip(", "), date.strip().removeprefix("on "))
