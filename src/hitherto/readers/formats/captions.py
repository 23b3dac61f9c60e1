"""WebVTT and SRT captions, as a transcript: a paragraph for each speaker's turn. Their times date nothing."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import unescape
from typing import Any

from hitherto.model.documents import UpdateKind
from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.parsed_report import Entry, ParsedReport
from hitherto.readers.raw import Raw
from hitherto.readers.stamps.grammar import ends_sentence

NAME = "captions"

_OPENING = re.compile(r"WEBVTT(?:\s|$)|\d+[ \t]*\n\s*\d+:\d\d?:\d\d?[,.]\d+ *-->")
_FILLED_CUE = re.compile(r"^[ \t]*+\d\S{0,20} *+-->.*+\n(?=.*\S)", re.MULTILINE)
_SPACE_ONLY = re.compile(r"(-->.{0,200}\n)[ \t]+\n(?=\S)(?!\d+\n|[\d:.,]+ *-->)")
"""Rolling captions open with an empty row, which does not end the cue."""
_VOICE = re.compile(r"<v(?:\.[^\s<>]*)?\s([^<>]*)>")
_MARKUP = re.compile(r"</?(?:[a-zA-Z][^<>]*|\d[\d:.]*)>|\{\\[^{}]*\}")
_SOUND = re.compile(r"\[(?i:music|applause|laughter|silence)\]|[♪♫]")
_CHANGE = re.compile(r">>+\s*|^[-–]\s*(?=[^\W\d])|^[-–]\s+")
_LABEL = re.compile(
    r"((?:[A-ZÀ-Þ][\w.'’-]{0,30},? ){0,5}[A-ZÀ-Þ\d][\w.'’-]{0,30}(?: \([^()]{1,40}\))?):(?: |$)"
)
_SCREEN_NAME = re.compile(r"(?![a-z' ,]+ [a-z']+ [a-z']+:)([^\s:\"“][^:\"“?!]{0,63}):(?: |$)")
"""A meeting's members may call themselves anything: "ida.roe", "Ida’s iPhone", "Tom | Courier"."""
_STOP = re.compile(r"[.?!][\"'”’)]*$")
_SHORTENED = re.compile(r"(?i:\b(?:[a-z]|mrs?|ms|dr|st|mt|jr|sr|vs|gov|sen|rep|gen|lt|sgt))\.$")
_LONGEST_SENTENCE = 100
"""In words, on average."""
_UNNAMED = "Unidentified speaker"
_LONGEST_REPEAT, _SHORTEST_REPEAT = 100, 3
"""In words. A shorter one counts only if it is a whole row."""
_PAUSE = 1
"""Seconds after which the same words are said again, and are not still on the screen."""


@dataclass
class _Turn:
    speaker: str
    words: list[str]
    is_voiced: bool = False
    """True if markup names the speaker, which it does for one cue only."""


def recognises(raw: Raw) -> bool:
    return bool(_OPENING.match(raw.opening))


def read(raw: Raw) -> list[ParsedReport]:
    import webvtt
    from webvtt.errors import MalformedCaptionError, MalformedFileError

    if len(raw.text) > limits.MOST_CHARACTERS:
        raise limits.too_long(raw.place)
    source = _SPACE_ONLY.sub(r"\1", re.sub(r"\A(\d+)[ \t]*\n\s*", r"\1\n", raw.text.strip()))
    try:
        cues = webvtt.from_buffer(
            io.StringIO(source), "vtt" if source.startswith("WEBVTT") else "srt"
        ).captions
    except (MalformedFileError, MalformedCaptionError):
        raise HithertoError(raw.place, "these captions are damaged", "Save or download them again.") from None
    turns = _turns(cues)
    text = "\n\n".join(_paragraphs(turns))
    doubts = []
    if (lost := len(_FILLED_CUE.findall(source)) - sum(bool(cue.raw_text.strip()) for cue in cues)) > 0:
        doubts.append(f"{lost} of its cues had times that could not be read, and their words are left out")
    if _lacks_stops(turns):
        doubts.append("its captions have no full stops, so sentences may be run together")
    return [ParsedReport(text, (Entry(UpdateKind.ARTICLE, 0, 0, len(text)),), doubts=tuple(doubts))]


def _lacks_stops(turns: list[_Turn]) -> bool:
    """The dots of "apple.com", "U.S." or "Dr." end nothing, and one stop does not part a long speech."""
    words = [word for turn in turns for word in turn.words]
    stops = sum(bool(_STOP.search(word)) and not _SHORTENED.search(word) for word in words)
    return stops * _LONGEST_SENTENCE < len(words)


def _paragraphs(turns: list[_Turn]) -> Iterator[str]:
    is_after_name = False
    for turn in turns:
        if turn.words:
            # Left bare, a stranger's words would pass for more from the last one named.
            speaker = turn.speaker or (_UNNAMED if is_after_name else "")
            is_after_name = bool(speaker)
            yield (f"{speaker}: " if speaker else "") + " ".join(turn.words)


def _is_meeting(cues: list[Any]) -> bool:
    """Whether most cues open with a name and a colon, as no speech does by chance."""
    named = sum(bool(_SCREEN_NAME.match(cue.text.partition("\n")[0])) for cue in cues)
    return named > max(1, len(cues) / 2)


def _turns(cues: list[Any]) -> list[_Turn]:
    turns = [_Turn("", [])]
    is_meeting = _is_meeting(cues)
    for voice, row, opens_cue in _new_rows(cues):
        for number, words in enumerate(_CHANGE.split(row)):
            if not number and not words.strip():
                continue
            turn = turns[-1]
            is_between = bool(number) or not turn.words or ends_sentence(turn.words[-1])
            label = None if voice else _LABEL.match(words)
            if is_meeting and not voice and opens_cue and not number and (name := _SCREEN_NAME.match(words)):
                speaker, words = name[1].strip(), words[name.end() :]
            elif label and (is_between or label[1].isupper() or " " in label[1] or label[1] == turn.speaker):
                speaker, words = label[1], words[label.end() :]
            else:
                speaker = voice or ("" if number or (turn.is_voiced and is_between) else turn.speaker)
            if speaker != turn.speaker or (number and not speaker):
                turns.append(_Turn(speaker, [], bool(voice)))
            turns[-1].words += words.split()
    return turns


def _new_rows(cues: list[Any]) -> Iterator[tuple[str, str, bool]]:
    """Each row, less the words that were on the screen already; its voice; and whether it opens its cue."""
    shown: list[tuple[str, str]] = []
    starts: set[int] = set()
    until = 0
    for cue in cues:
        rows = list(_rows(cue.raw_text))
        words = [(voice, word) for voice, row in rows for word in row]
        sizes = range(
            min(len(shown), len(words), _LONGEST_REPEAT) if cue.start_in_seconds - until <= _PAUSE else 0,
            0,
            -1,
        )
        fits = (n for n in sizes if n >= _SHORTEST_REPEAT or len(shown) - n in starts)
        repeated = next((n for n in fits if shown[-n:] == words[:n]), 0)
        shown, starts, until, position = words, set(), cue.end_in_seconds, 0
        for voice, row in rows:
            starts.add(position)
            yield voice, " ".join(row[max(0, repeated - position) :]), not (position or repeated)
            position += len(row)


def _rows(markup: str) -> Iterator[tuple[str, list[str]]]:
    parts = ["", *_VOICE.split(markup)]
    for voice, span in zip(parts[::2], parts[1::2], strict=True):
        inside, _, after = span.partition("</v>")
        for name, words in ((" ".join(unescape(voice).split()), inside), ("", after)):
            for row in _SOUND.sub("", unescape(_MARKUP.sub("", words))).split("\n"):
                if row.strip():
                    yield name, row.split()
