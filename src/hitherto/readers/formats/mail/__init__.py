"""MIME files: a web page saved as MHTML, and saved emails."""

import re
from collections.abc import Iterator

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.formats.mail.message import read_message
from hitherto.readers.formats.mail.mime import in_bytes, parse
from hitherto.readers.formats.mail.saved_page import is_saved_page, saved_page
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw

NAME = "saved email or MHTML"

_HEADERS = re.compile(rb"(?:From [^\n]*\n)?(?:[!-9;-~]++:[^\n]*+\n(?:[ \t][^\n]*+\n)*+)++")
_MACHINE_MADE = re.compile(rb"^(?:mime-version|message-id|received|content-type: *multipart/)", re.I | re.M)
_BARE = [re.compile(line, re.I | re.M) for line in (rb"^from:[^@\n]*@", rb"^subject:", rb"^date:")]
_NEXT_IN_MAILBOX = re.compile(rb"\n(?=From \S+ +(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun) )")


def recognises(raw: Raw) -> bool:
    """A report may open with lines such as "Date:" too, but not with the headers of a mail program."""
    found = _HEADERS.match(in_bytes(raw.head))
    return bool(found and (_MACHINE_MADE.search(found[0]) or all(line.search(found[0]) for line in _BARE)))


def read(raw: Raw) -> Iterator[ParsedReport | Raw | HithertoError]:
    data = in_bytes(raw.data)
    messages = _NEXT_IN_MAILBOX.split(data) if data.startswith(b"From ") else [data]
    if len(messages) > 1:
        for number, each in enumerate(messages, 1):
            place = f"{raw.place}, message {number}"
            yield raw.inner(place, Raw.of(each, place).open)
        return
    try:
        message = parse(data, raw.place)
        yield from [saved_page(message, raw)] if is_saved_page(message) else read_message(message, raw)
    except RecursionError:
        raise limits.too_deep(raw.place) from None
