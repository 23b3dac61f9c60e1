"""Tell a subheading that only labels what follows from a headline that claims something."""

import re
from collections.abc import Iterable

from hitherto.model.documents import Span
from hitherto.model.findings import Findings, Form
from hitherto.model.terms import EntityKind

_LONGEST_LABEL = 6
_ANNOUNCES = re.compile(r"(?i)\W*(?:what|how|who|where|when|why)\b")
_STATE = re.compile(
    r"(?i)\b(?:no|not|under|after|over|dead|alive|safe|hurt|missing|guilty|innocent|free|custody|jail|prison"
    r"|blame|fault|large|arson|murder|fraud|\w{3,}ed)\b"
)
"""A headline leaves out "is" before these: "Mayor under arrest"."""


def labels(text: str, headings: Iterable[Span], findings: Findings) -> list[Span]:
    """Those of the headings that claim nothing. A draft of one line is a claim, whatever it looks like."""
    if "\n" not in text.strip():
        return []
    return [each for each in headings if _is_label(text[slice(*each)].strip(), each, findings)]


def _is_label(words: str, heading: Span, findings: Findings) -> bool:
    start, end = heading
    clauses = [each for each in findings.clauses if start <= each.span[0] < end]
    people = [e for e in findings.mentions if start <= e.span[0] < end and e.kind is EntityKind.PERSON]
    if any(start <= each.span[0] < end for each in findings.counts) or len(words.split()) > _LONGEST_LABEL:
        return False
    if any(Form.QUOTED in each.forms for each in clauses):
        return False
    if _ANNOUNCES.match(words) or words.endswith("?"):
        return not people
    return not (any(each.subject for each in clauses) or _STATE.search(words))
