"""Captions in text that was taken from a page, known by the gallery's button after each."""

import re

from hitherto.model.documents import Span

LONGEST_CAPTION = 500
_BUTTON = re.compile(r"\b(?:hide|toggle) caption\b(?: \d+ of \d+)?", re.IGNORECASE)


def gallery_captions(text: str) -> tuple[Span, ...]:
    """Each runs to its button, from the one before or the start of its line. A longer stretch is prose."""
    found, last = [], 0
    for button in _BUTTON.finditer(text):
        start = max(last, text.rfind("\n", last, button.start()) + 1)
        if button.start() - start <= LONGEST_CAPTION:
            found.append((start, button.end()))
        last = button.end()
    return tuple(found)
