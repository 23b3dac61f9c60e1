"""Cut an update's words into paragraphs and sentences. The stored text is never altered."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from hitherto.extract.cues.lexicon import classes, words
from hitherto.extract.parsing.labels import as_a_name, signature, speaker_after, speaker_before

LONGEST_SENTENCE = 1200
"""In characters. Anything longer is a list or has lost its full stops; it is cut to keep the work linear."""

_PLAIN = str.maketrans(
    dict.fromkeys("\xa0\t\r\f\v\u2002\u2003\u2007\u2009\u200a\u200b\u202f\ufeff*", " ")
    | {"’": "'", "‘": "'", "\u2011": "-", "\u2010": "-", "\u2028": "\n", "\u2029": "\n"}
)
SOFT_HYPHEN = "\xad"
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]+")
_SPACED_NUMBER = re.compile(
    r"(?<![\w.,:/-])(?:(?P<before>[^\W\d]+\.?) )?(?<!\d )(?P<number>\d{1,3}(?: \d{3})+)(?![\w:/-]|[.,]\d{3})"
)
_MARKUP = re.compile(
    r"^ *(?:#{1,6}|[-•]|>(?!>))(?= )|\[(?=[^\]\n]{1,200}\]\()|\]\([^)\s]{1,500}\)|[\ud800-\udfff]", re.M
)
_SET_OFF = re.compile(r" *> ")
_DATELINE = re.compile(
    r"^ *(?:\([A-Z]\w{1,12}\)(?! ?[-—–])|(?:[A-Z][\w.'-]+,? ){0,5}\([A-Z][\w ]{1,20}\) ?(?:-+|[—–])"
    r"|[A-Z][A-Z .'-]{3,30}(?:, [A-Z][\w. ]{1,20})? ?(?:--|[—–]| - )"
    r"|(?:UPDATED?|BREAKING|NEW): )(?= *[\"“A-Z0-9])",
    re.M,
)
_STOP = re.compile(r"""(?:[.!?]|(?<=[a-z]):(?= +[A-Z]\w* \w+ ))["”')]{0,3}(?= +["“'(`]{0,2}[A-Z0-9$£€¥₹])""")
_UNSPACED_STOP = re.compile(
    r"""[.!?](?:(?<=[a-z]{2}.)|(?<=[A-Z]{2}.)|(?<=[\d%)].)|(?<=\d[A-Za-z].)|(?<=[ap]\.m\.))["”]?"""
    r"""(?=["“]?(?!(?i:com|net|org|tv|fm)\b)(?:[A-Z][a-z]+(?:[A-Z][a-z]+)?(?:[ ,'-]|\. )"""
    r"""|[AI] |I'|(?<=[a-z\d].)[A-Z]{2,5} [a-z])"""
    r"""|(?<=[a-z]{4}\.)[$£€]?\d[\d,]* [a-z])"""
)
_ENDS_SENTENCE = re.compile(r"""[.!?]["”')\]]*$""")
_LAST_WORD = re.compile(r"[\w.]+$")
_NEXT_WORD = re.compile(r"\W*(\w+)")


@dataclass(frozen=True, slots=True)
class Piece:
    """A sentence, before parsing."""

    start: int
    text: str
    paragraph: int
    is_headline: bool
    is_label: bool = False
    """True if it only names who speaks the words beside it."""
    is_set_off: bool = False
    """True if its paragraph opens with ">", as a block quotation's does."""
    is_signature: bool = False
    """True for the label under a post or a block quotation."""


def pieces(text: str) -> Iterator[Piece]:
    plain = _INVISIBLE.sub(_unseen, text).translate(_PLAIN)
    plain = _MARKUP.sub(lambda match: " " * len(match[0]), _SPACED_NUMBER.sub(_grouped, plain))
    plain = _DATELINE.sub(lambda match: " " * len(match[0]), plain)
    for number, (start, paragraph) in enumerate(_paragraphs(plain)):
        is_set_off = _SET_OFF.match(text, start) is not None
        signed = signature(paragraph, is_set_off=is_set_off)
        # In a post, "Ida Roe:" is part of what the author wrote.
        opens, closes = (0, signed[0]) if signed else (speaker_before(paragraph), speaker_after(paragraph))
        piece = partial(Piece, paragraph=number, is_headline=False, is_set_off=is_set_off)
        if opens:
            yield piece(start, as_a_name(paragraph[:opens]), is_label=True)
        for at, sentence in _sentences(paragraph[opens:closes]):
            if any(c.isalnum() for c in sentence):
                yield piece(start + opens + at, sentence, is_headline=_is_headline(sentence.strip()))
        if signed:
            yield piece(start + signed[0], paragraph[slice(*signed)], is_label=True, is_signature=True)
        elif closes:
            yield piece(start + closes, as_a_name(paragraph[closes:]), is_label=True)


def _unseen(marks: re.Match[str]) -> str:
    """Within a word they become soft hyphens, which the parser is not shown; elsewhere, spaces."""
    around = (
        marks.string[max(0, marks.start() - 1) : marks.start()] + marks.string[marks.end() : marks.end() + 1]
    )
    is_within = len(around) == 2 and (around.isalpha() or around.isdigit())
    return (SOFT_HYPHEN if is_within else " ") * len(marks[0])


def _grouped(found: re.Match[str]) -> str:
    """ "2 300" is one number, but not in "on May 2 300 people left"."""
    before = (found["before"] or "").lower()
    if before in words("months", "labels"):
        return found[0]
    return found[0].removesuffix(found["number"]) + found["number"].replace(" ", ",")


def in_title_case(text: str) -> bool:
    long_words = [word for word in re.findall(r"[A-Za-z][\w']*", text) if len(word) > 3]
    return len(long_words) >= 1 and all(w[0].isupper() or w in words("small_words") for w in long_words)


def _is_headline(sentence: str) -> bool:
    return len(sentence) < 200 and (not _ENDS_SENTENCE.search(sentence[-8:]) or in_title_case(sentence))


def _paragraphs(plain: str) -> Iterator[tuple[int, str]]:
    lines = plain.split("\n")
    width = max(map(len, lines))
    start = at = 0
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        at += len(line) + 1
        if not _runs_on(line.rstrip(), following.strip(), width):
            if plain[start : at - 1].strip():
                yield start, plain[start : at - 1].replace("\n", " ")
            start = at


def _runs_on(line: str, following: str, width: int) -> bool:
    """Whether a line was broken only to fit the page."""
    if not line or not following:
        return False
    full = 40 <= width <= 132 and len(line) + len(following.split()[0]) + 1 > width
    return full or (following[0].islower() and not _ENDS_SENTENCE.search(line[-8:]))


def _sentences(paragraph: str) -> Iterator[tuple[int, str]]:
    start = 0
    for stop in sorted((*_STOP.finditer(paragraph), *_UNSPACED_STOP.finditer(paragraph)), key=re.Match.start):
        if _is_boundary(paragraph, start, stop):
            # In `rose to 14."We fear more`, the mark opens the next sentence.
            opens = (
                stop.re is _UNSPACED_STOP and stop[0][-1] == '"' and paragraph.count('"', 0, stop.end()) % 2
            )
            yield from _bounded(start, paragraph[start : stop.end() - opens])
            start = stop.end() - opens
    yield from _bounded(start, paragraph[start:])


def _is_boundary(paragraph: str, start: int, stop: re.Match[str]) -> bool:
    if stop[0][0] == ":":
        # A heading that runs into its paragraph: "Bridge Reopens To Traffic: The council said ..."
        heading = paragraph[start : min(stop.start(), start + 200)]
        return len(heading) < 200 and len(heading.split()) > 2 and in_title_case(heading)
    before = _LAST_WORD.search(paragraph[max(0, stop.start() - 20) : stop.start()])
    if stop[0] != "." or before is None:
        return True
    word = before[0].lower()
    if word in words("abbreviated_titles") or f"{word}." in classes("currency_signs"):
        return False
    if word in words("abbreviations") or re.fullmatch(r"(?:[a-z]\.)*[a-z]", word):
        following = _NEXT_WORD.match(paragraph, stop.end())
        opener = following[1].lower() if following else ""
        return opener in words("sentence_openers") or (
            word in ("a.m", "p.m") and opener in classes("small_numbers")
        )
    return True


def _bounded(start: int, sentence: str) -> Iterator[tuple[int, str]]:
    at = 0
    while len(sentence) - at > LONGEST_SENTENCE:
        cut = max(sentence.rfind(" ", at, at + LONGEST_SENTENCE), at + LONGEST_SENTENCE // 2)
        yield start + at, sentence[at:cut]
        at = cut
    yield start + at, sentence[at:]
