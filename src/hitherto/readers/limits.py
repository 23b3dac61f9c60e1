"""How much one document may hold. Below these, time and memory grow in line with size.

All the limits on input:

- One document, also after it is inflated: 50 MB, and 5 million characters of text.
- Nesting in HTML, XML or JSON: 1,000 levels.
- Archives inside archives: 3.
- XML entities: None may be declared.
- Standard input or a pipe: 50 MB in all.
- An email, mailbox or MHTML file: 50 MB; 5,000 parts in 50 groups to a message.
- A workbook: 50 MB unpacked, and 5 million cells.
- RTF; captions: 1 million formatting codes; 5 million characters, with their times.
- A database's export: 50 MB as text or HTML; 5 million characters as Word, RTF or PDF.
- An address: 50 MB, also once unpacked; 30 seconds a try, however slowly it is sent; 5 redirects; 3 tries,
  waiting up to 10 seconds between them.
"""

from hitherto.model.errors import HithertoError

MOST_BYTES = 50_000_000
MOST_CHARACTERS = 5_000_000
DEEPEST = 1000
MOST_RTF_CODES = 1_000_000


def too_big(place: str) -> HithertoError:
    cause = f"it is over the limit of {MOST_BYTES // 1_000_000} MB for one document"
    return HithertoError(place, cause, "Split it, or give many reports as JSON Lines, CSV or WARC.")


def too_long(place: str) -> HithertoError:
    cause = f"it is over the limit of {MOST_CHARACTERS // 1_000_000} MB of text for one document"
    return HithertoError(place, cause, "Split it into separate reports.")


def too_deep(place: str) -> HithertoError:
    cause = f"it is nested deeper than the limit of {DEEPEST:,} levels"
    return HithertoError(place, cause, "Save the report as plain text.")
