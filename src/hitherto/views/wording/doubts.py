"""A report's doubt in a reader's word, for a number or clause shown without the words that had it."""

import re

from hitherto.model.terms import Certainty

_BY_CUE = (
    ("alleg|accus", "alleged"),
    ("claim|purported", "claimed"),
    ("reportedly", "reportedly"),
    ("fear", "feared"),
    ("believ|thought|think", "believed"),
    ("presum", "presumed"),
    ("suspect", "suspected"),
    ("rumou?r", "rumoured"),
    ("estimat", "estimated"),
    ("apparent|appear|seem", "apparently"),
    ("unlikely", "unlikely"),
    ("likely|probabl", "probably"),
    (r"(?:if|unless|provided|whether)\b", "on a condition"),
    (r"(?:may|might|could)\b|possibl|perhaps|potential", "possibly"),
    ("plan", "planned"),
    ("hope", "hoped for"),
    ("threat", "threatened"),
)
CUED_DOUBTS = frozenset(word for _, word in _BY_CUE)
_ADVERBS = ("reportedly", "apparently", "probably", "possibly")
_BY_CERTAINTY = {
    Certainty.HEDGED: "not certain",
    Certainty.UNCONFIRMED: "unconfirmed",
    Certainty.EXPECTED: "expected",
    Certainty.DENIED: "denied",
}


def doubt(certainty: Certainty, cue: str | None) -> str:
    """Such as "feared". What is denied or unconfirmed says so, whichever word showed it."""
    if certainty in (Certainty.HEDGED, Certainty.EXPECTED):
        for stems, word in _BY_CUE:
            if re.search(rf"\b(?:{stems})", cue or "", re.IGNORECASE):
                return word
    return _BY_CERTAINTY[certainty]


def doubted(amount: str, certainty: Certainty, cue: str | None) -> str:
    """Such as "reportedly 12" or "dozens (feared)"."""
    word = doubt(certainty, cue)
    return f"{word} {amount}" if word in _ADVERBS else f"{amount} ({word})"
