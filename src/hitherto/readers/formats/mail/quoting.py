"""Part an email's own words from the earlier messages inside it, which have their own senders and dates."""

from dataclasses import dataclass, replace

from hitherto.readers import limits
from hitherto.readers.cues import pattern
from hitherto.readers.formats.mail.lines import Line, written
from hitherto.readers.formats.mail.notes import only_passes_on
from hitherto.readers.formats.mail.openings import Opening, is_separator, next_filled, opening_at
from hitherto.readers.formats.mail.subjects import as_title, earlier_subject, has_prefix, says_forward

_FORWARD = "it is a forward: the message inside is read, with its own sender and date"
_QUOTES = "the earlier messages that it quotes are left out"
_UNMARKED_ANSWERS = (
    "its answers may stand unmarked among the words that it quotes, and so be left out. Paste them as text"
)
_POINTS_BELOW = pattern(
    r"\bin-?line\b|\bin (?:red|blue|bold|caps)\b|\b(?:answer|respon|comment|repl).{0,30}below"
)
_INDENT = " " * 4
_MOST_FORWARDS = 100


@dataclass(frozen=True, slots=True)
class Letter:
    lines: list[Line]
    sender: str
    date: str
    subject: str
    doubts: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()


def letters(letter: Letter, place: str) -> list[Letter]:
    """Each writer's own words: the notes above a forward, then the message itself, less what it quotes."""
    notes: list[Letter] = []
    for _ in range(_MOST_FORWARDS):
        own, opening, quoted = _parted(letter)
        text = written(own)
        if opening is None or not written(quoted) or not _is_forward(letter, opening, text):
            if opening is None and not quoted:
                return [*notes, letter]
            is_unmarked = not any(line.depth for line in letter.lines) and _POINTS_BELOW.search(text)
            doubts = (*letter.doubts, _QUOTES, *([_UNMARKED_ANSWERS] if is_unmarked else []))
            return [*notes, replace(letter, lines=own, doubts=doubts)]
        left_out = letter.left_out
        if not only_passes_on(text, letter.sender):
            notes.append(replace(as_note(letter), lines=own, left_out=()))
        elif text:
            left_out += (f'a note above the forward: "{" ".join(text.split())[:60]}"',)
        subject = opening.subject or earlier_subject(letter.subject)
        letter = Letter(quoted, opening.sender, opening.date, subject, (_FORWARD,), left_out)
    raise limits.too_deep(place)


def as_note(letter: Letter) -> Letter:
    """A forward's subject is the earlier writer's, and must not pass for the forwarder's newer words."""
    return replace(letter, subject="") if has_prefix(letter.subject) else letter


def _is_forward(letter: Letter, opening: Opening, own: str) -> bool:
    if opening.says_forward or says_forward(letter.subject) or not own:
        return True
    if has_prefix(letter.subject):
        return False
    # The subject has been retyped. An update keeps the old one within it.
    old = as_title(opening.subject or "").casefold()
    is_update = not opening.has_headers or bool(old and old in letter.subject.casefold())
    return not is_update or only_passes_on(own, letter.sender)


def _parted(letter: Letter) -> tuple[list[Line], Opening | None, list[Line]]:
    """Its own lines, wherever they stand; what opens the first earlier message; and the quoted lines."""
    lines, is_expected = letter.lines, has_prefix(letter.subject)
    is_reply = is_expected and not says_forward(letter.subject)
    own: list[Line] = []
    quoted: list[Line] = []
    first, at = None, 0
    while at < len(lines):
        line = lines[at]
        is_looked_at = first is None or not line.depth
        if is_looked_at and (opening := opening_at(lines, at, is_expected=is_expected)):
            at = opening.end
            if first is None and not (opening.has_headers or line.depth):
                lines = lines[:at] + _indents_as_quotes(lines[at:])
            body = next_filled(lines, at)
            may_be_marked = (is_reply and not opening.says_forward) or not opening.has_headers
            if not (line.depth or (may_be_marked and body < len(lines) and lines[body].depth)):
                # Nothing marks where the earlier message ends, so it takes all that is left.
                if first is None or opening.says_forward:
                    first, quoted = opening, _outdented(lines[at:])
                break
            first = first or opening
            continue
        if line.depth and (first or (is_reply and not line.is_set_off)):
            quoted.append(replace(line, depth=line.depth - 1))
            own.append(Line())
        else:
            own.append(line)
            quoted += [Line()] if quoted else []
        at += 1
    while own and (not own[-1].words or is_separator(own[-1].words)):
        own.pop()
    return own, first, quoted


def _indents_as_quotes(lines: list[Line]) -> list[Line]:
    """Outlook for Mac indents what it quotes."""
    if not any(line.text.startswith(_INDENT) for line in lines[next_filled(lines, 0) :][:1]):
        return lines
    return [
        Line(line.text.removeprefix(_INDENT), line.depth + 1) if line.text.startswith(_INDENT) else line
        for line in lines
    ]


def _outdented(lines: list[Line]) -> list[Line]:
    depth = min((line.depth for line in lines if line.words), default=0)
    return [replace(line, depth=max(0, line.depth - depth)) for line in lines]
