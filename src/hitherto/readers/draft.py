"""An editor's draft, plain, Markdown or HTML, as the prose that a reader would see."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

from hitherto.model.documents import Span
from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.draft_furniture import furniture, stands_alone
from hitherto.readers.draft_page import page_lines, places_in
from hitherto.readers.formats import html
from hitherto.readers.raw import Raw

MOST_CHARACTERS = 100_000
FULL_LINE = 50
"""A line this long that stops in mid-sentence was wrapped; a shorter one may be a headline."""

# A Markdown parser gives no columns, and a result must point into the text as it was typed.
_MARKUP = re.compile(
    r"""\A\ufeff?---[ \t]*\r?\n(?:[\w-]+:.*\n(?:[ \t-].+\n)*)+?---[ \t\r]*$
    | ^```.*\n(?s:.{0,5000}?)^```
    | <!--(?s:.{0,2000}?)-->
    | <(sup|figcaption)\b[^<>]{0,300}>(?!st|nd|rd|th).{0,600}?</\1>
    | \[\[?\d{1,3}\]?\]\((?:\#[^)\n]{0,100})\) | (?<=[.,;”"])\[\[?\d{1,3}\]?\]\([^)\n]{0,1000}\)
    | \^\[[^\]\n]{0,600}\]
    | \[(?=[^\]\[\d^][^\]\[]{1,300}\]\[) | (?<=[^\W\d]{2})\]\[[\w -]{0,40}\]
    | </?[a-z][^<>\n]{0,300}>
    | !\[[^\]\n]{0,300}\]\([^)\n]{0,1000}\)
    | \[(?=[^\]\[]{0,300}\]\() | \]\([^)\n]{0,1000}\)
    | ^\[[^\]\n]{1,100}\]:[ ].*(?:\n(?:[ ]{2,}|\t)\S.*)*
    | ^[ \t]{0,8}(?:(?:>[ ]?)+|\#{1,6}[ ]|[-+*•][ \t]|\d{1,2}[.)][ ]|[-=]{3,}[ \t\r]*$)
    | [*`\r\ufeff] | (?<!\w)_{1,3} | _{1,3}(?!\w)""",
    re.MULTILINE | re.VERBOSE,
)
_OPENS_BLOCK = re.compile(r"\s*(?:$|#|[-+*•]\s|!\[|\[\^?\d+\][: ]|[¹²³⁴-⁹]|\d{1,2}[.)] |[-=]{3}|\||```)")
_ENDS_SENTENCE = re.compile(r"[.!,;:]\W*$")
_ENDS_PARAGRAPH = re.compile(r"[.!?](?:[\W¹²³]|\[\d+\])*$")
_WIDEST_WRAP = 110
"""A longer line that ends a sentence is a whole paragraph, as a word processor pastes it."""
_OPENING = 60_000
_NO_BREAK = "\xa0"
"""A space in markup, but it may join the digits of a number."""


@dataclass(frozen=True, slots=True)
class Prose:
    text: str
    places: Sequence[int]
    """Where each character stands in the draft."""
    headings: tuple[Span, ...] = ()
    """The lines of `text` that are, or look like, a headline or subheading."""

    def in_draft(self, span: Span) -> Span:
        return self.places[span[0]], self.places[span[1] - 1] + 1

    def from_draft(self, span: Span) -> Span:
        return bisect_left(self.places, span[0]), bisect_left(self.places, span[1])


def too_long(place: str) -> HithertoError:
    cause = f"it is over the limit of {MOST_CHARACTERS:,} characters for a draft"
    return HithertoError(place, cause, "Check it in parts.")


def legible(draft: str, place: str = "draft") -> Prose:
    """The draft for a person to read: as it was typed, or the paragraphs of one in HTML."""
    if not isinstance(draft, str):
        raise HithertoError(place, f"it is {type(draft).__name__}, not text", "Give its words as a string.")
    if len(draft) > limits.MOST_BYTES:
        raise too_long(place)
    lines = page_lines(draft, place) if _is_page(draft, place) else None
    text = draft if lines is None else "\n\n".join(shown for shown, _ in lines)
    if len(text) > MOST_CHARACTERS:
        raise too_long(place)
    return Prose(text, range(len(text)) if lines is None else places_in(draft, lines)[: len(text)])


def prose_of(draft: str) -> Prose:
    """The words that may claim something: without markup, bylines, datelines, captions and notes."""
    whole = legible(draft)
    spaced = whole.text.replace(_NO_BREAK, " ")
    joined = _unwrapped(spaced)[:-1]
    markup = {at for match in _MARKUP.finditer(spaced) for at in range(*match.span())}
    kept = [at for at, letter in enumerate(joined) if at not in markup or letter == "\n"]
    bare, typed = "".join(joined[at] for at in kept), joined.split("\n")
    markup = {at for span in furniture(bare, typed) for at in range(*span)}
    kept = [at for number, at in enumerate(kept) if number not in markup]
    text = "".join(_NO_BREAK if whole.text[at] == _NO_BREAK else joined[at] for at in kept)
    headings = (
        line.span()
        for line, written in zip(re.finditer("(?m)^.*$", text), typed, strict=True)
        if line[0].strip() and (written.startswith("#") or not _ENDS_SENTENCE.search(line[0][-9:]))
    )
    return Prose(text, tuple(whole.places[at] for at in kept), tuple(headings))


def _is_page(draft: str, place: str) -> bool:
    opening = re.sub(r"[^\n -~]", " ", draft[:_OPENING])
    return "<" in opening and html.recognises(Raw.of(opening.encode(), place))


def _unwrapped(draft: str) -> str:
    """With a space for each line end that falls inside a paragraph."""
    lines = draft.split("\n")
    return "".join(
        line + (" " if _runs_on(line, below) else "\n")
        for line, below in zip(lines, [*lines[1:], ""], strict=True)
    )


def _runs_on(line: str, below: str) -> bool:
    if not line.strip() or line.startswith("#") or _OPENS_BLOCK.match(below):
        return False
    if below.lstrip(" >*_[")[:1].islower():
        return True
    if _ENDS_PARAGRAPH.search(line[-20:]) and len(line) > _WIDEST_WRAP:
        return False
    return len(line) >= FULL_LINE and not (stands_alone(line) or stands_alone(below))
