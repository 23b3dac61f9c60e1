"""Telegram Desktop's export of a chat or channel: each message with words is a report."""

from dataclasses import replace

from hitherto.readers.formats.columns import record_of
from hitherto.readers.formats.field_values import field_text
from hitherto.readers.formats.json.values import Object, at, string
from hitherto.readers.formats.records import described, report
from hitherto.readers.parsed_report import ParsedReport


def recognises(record: object) -> bool:
    is_message = string(record, "type") in {"message", "service"} and string(record, "from", "actor")
    return at(record, "text") is not None and bool(is_message or string(record, "date_unixtime"))


def is_wordless(record: object) -> bool:
    """True for a picture with no caption, or a note that something was pinned."""
    return recognises(record) and not field_text(at(record, "text"))


def read(message: Object, place: str) -> ParsedReport:
    """`date` is by the clock of whoever exported it, so Unix time is preferred."""
    about = {
        "published": string(message, "date_unixtime", "date"),
        "modified": string(message, "edited_unixtime", "edited"),
        "outlet": string(message, "forwarded_from", "from"),
        "author": string(message, "author"),
    }
    parsed = report("", field_text(message.get("text")), place)
    return replace(described(parsed, record_of(about), place, None), format="Telegram JSON")
