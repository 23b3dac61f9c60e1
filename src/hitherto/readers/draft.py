"""An editor's draft, plain or Markdown, as the prose that a reader would see."""

import re
from dataclasses import dataclass

from hitherto.model.documents import Span
from hitherto.model.errors import HithertoError

MOST_CHARACTERS = 100_000
FULL_LINE = 50
"""A line this long that stops in mid-sentence was wrapped; a shorter one may be a headline."""

# A Markdown parser gives no columns, and a result must point into the text as it was typed.
_MARKUP = re.compile(
    r"""\A\ufeff?---[ \t]*\r?\n(?:[\w-]+:.*\n(?:[ \t-].+\n)*)+?---[ \t\r]*$
    | ^```.*\n(?s:.{0,5000}?)^```
    | <!--(?s:.{0,2000}?)-->
    | </?[a-z][^<>\n]{0,300}>
    | !\[[^\]\n]{0,300}\]\([^)\n]{0,1000}\)
    | \[(?=[^\]\[]{0,300}\]\() | \]\([^)\n]{0,1000}\)
    | ^\[[^\]\n]{1,100}\]:[ ].*
    | ^[ \t]{0,8}(?:(?:>[ ]?)+|\#{1,6}[ ]|[-+*][ ]|\d{1,2}[.)][ ]|[-=]{3,}[ \t\r]*$)
    | [*`\r\ufeff] | (?<!\w)_{1,3} | _{1,3}(?!\w)""",
    re.MULTILINE | re.VERBOSE,
)
_OPENS_BLOCK = re.compile(r"\s*(?:$|#|[-+*] |\d{1,2}[.)] |[-=]{3}|\||```)")


@dataclass(frozen=True, slots=True)
class Prose:
    text: str
    places: tuple[int, ...]
    """Where each character stands in the draft."""

    def in_draft(self, span: Span) -> Span:
        return self.places[span[0]], self.places[span[1] - 1] + 1


def too_long(place: str) -> HithertoError:
    cause = f"it is over the limit of {MOST_CHARACTERS:,} characters for a draft"
    return HithertoError(place, cause, "Check it in parts.")


def prose_of(draft: str) -> Prose:
    if not isinstance(draft, str):
        raise HithertoError("draft", f"it is {type(draft).__name__}, not text", "Give its words as a string.")
    if len(draft) > MOST_CHARACTERS:
        raise too_long("draft")
    markup = {at for match in _MARKUP.finditer(draft) for at in range(*match.span())}
    places = tuple(at for at in range(len(draft)) if at not in markup)
    joined = _unwrapped(draft)
    return Prose("".join(joined[at] for at in places), places)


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
    return below.lstrip(" >*_[")[:1].islower() or len(line) >= FULL_LINE
