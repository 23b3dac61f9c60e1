"""Plain text: an article or a live blog, perhaps under a title."""

from hitherto.readers import limits
from hitherto.readers.layout import lay_out
from hitherto.readers.layout.wrapping import unwrap
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw

NAME = "plain text"


def recognises(raw: Raw) -> bool:
    """Any text that no other format claims."""
    return True


def read(raw: Raw) -> list[ParsedReport]:
    if len(raw.text) > limits.MOST_CHARACTERS:
        raise limits.too_long(raw.place)
    return [lay_out(unwrap(raw.text.strip()), find_title=True)]
