"""Plain text: an article or a live blog, perhaps under a title."""

from hitherto.readers.draft import Draft
from hitherto.readers.layout import lay_out
from hitherto.readers.layout.wrapping import unwrap


def recognises(text: str) -> bool:
    """Any text that no other format claims."""
    return True


def read(text: str, place: str) -> list[Draft]:
    return [lay_out(unwrap(text.strip()), find_title=True)]
