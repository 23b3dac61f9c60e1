"""Text that a service has cut short, in which "120" may end as "12"."""

import re
from collections.abc import Iterable

CUT_SHORT = "its text was cut short, so only its whole sentences are read. Give the article for the rest"

_COUNTED = re.compile(r"(?:…|\.\.\.)? ?\[\+?\d+ (?:chars|characters|symbols)\]\Z")
_TRAILING_OFF = re.compile(
    r"(?:[\[(](?:…|\.\.\.)[\])]|…|\.\.\.)"
    r"(?:\s*(?:https?://\S+|\[?(?:read|see|show) more\W{0,3}|continue reading\W{0,3}"
    r"|the post .{1,250} appeared first on .{1,80}))?\Z",
    re.IGNORECASE,
)
_LONGEST_MARK = 400
_SENTENCE_END = re.compile(r"[.!?][\"'”’)]*(?=\s+[\"'“‘(]?[A-Z\d]|\s*\Z)|\n")
_MAY_GO_ON = re.compile(
    r"\b(?:[A-Z]|[ap]\.m|Mrs?|Ms|Dr|Prof|Rev|St|Mt|Ft|Gov|Sen|Rep|Gen|Col|Maj|Capt|Lt|Sgt|Det|Insp|Supt|No|Rs"
    r"|Jr|Sr|Co|Corp|Inc|Ltd|Jan|Feb|Aug|Sept?|Oct|Nov|Dec|vs?|approx)\.\Z"
)
_PART_NUMBER = re.compile(r"\s\S{0,3}\d[\d,.]{0,20}(?=(?:…|\.\.\.)\Z)")


def cut_at(text: str, *, counted_only: bool = False) -> int | None:
    """Where the mark of a cut starts: "… [+210 chars]", or a mere ellipsis."""
    tail = max(0, len(text) - _LONGEST_MARK)
    mark = _COUNTED.search(text, tail) or (None if counted_only else _TRAILING_OFF.search(text, tail))
    return mark.start() if mark else None


def whole_sentences(text: str) -> str:
    """The text, less any sentence that a cut has left unfinished."""
    if (cut := cut_at(text)) is None:
        return text
    text = text[:cut]
    # A full stop between a digit and the cut may be a decimal point.
    ends = [end for end in _ends(text) if end < len(text) or not text[-2:-1].isdigit()]
    return text[: max(ends, default=0)].rstrip()


def whole_title(title: str) -> str:
    """Without a number that the cut may have shortened."""
    return _PART_NUMBER.sub(" ", title)


def pieced_together(excerpts: Iterable[str]) -> str:
    """The whole sentences of several excerpts of one article, each once."""
    pieces: list[str] = []
    said: set[str] = set()
    for text in map(whole_sentences, excerpts):
        ends = [*_ends(text), len(text)]
        sentences = [text[start:end] for start, end in zip([0, *ends], ends, strict=False)]
        pieces.append("".join(each for each in sentences if _letters(each) not in said).strip())
        said.update(filter(None, map(_letters, sentences)))
    return "\n\n".join(filter(None, pieces))


def _ends(text: str) -> list[int]:
    ends = (found.end() for found in _SENTENCE_END.finditer(text))
    return [end for end in ends if not _MAY_GO_ON.search(text, max(0, end - 8), end)]


def _letters(sentence: str) -> str:
    return re.sub(r"\W+", "", sentence.lower())
