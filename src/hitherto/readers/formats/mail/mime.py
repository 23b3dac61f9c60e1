"""Bytes to a MIME message, within the limits on its parts."""

import codecs
import re
from dataclasses import replace
from typing import TYPE_CHECKING, Any, cast

from hitherto.model.errors import HithertoError
from hitherto.readers.raw import Raw

if TYPE_CHECKING:
    from email.message import EmailMessage, MIMEPart

_MOST_PARTS = 5000
_MOST_GROUPS = 50
"""The parser compares every line with the boundary of each group around it."""
_LONGEST_HEADER = 1000
"""Reading one is slower than linear."""
_BOUNDARY = re.compile(rb"\n--(?!-*\s)")
_GROUP = re.compile(rb"^content-type:\s{0,9}(?:multipart|message)/", re.IGNORECASE | re.MULTILINE)


def in_bytes(data: bytes) -> bytes:
    """As a mail program wrote it, though an editor may have saved it since."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16", "replace").encode()
    data = data.removeprefix(codecs.BOM_UTF8).lstrip()
    return data if b"\n" in data else data.replace(b"\r", b"\n")


def parse(data: bytes, place: str) -> "EmailMessage":
    from email import headerregistry, message_from_bytes, policy

    if len(_BOUNDARY.findall(data)) > _MOST_PARTS or len(_GROUP.findall(data)) > _MOST_GROUPS:
        cause = f"it is over the limit of {_MOST_PARTS:,} parts, in {_MOST_GROUPS} groups, for one MIME file"
        raise HithertoError(place, cause, "Save the report alone, as HTML or plain text.")
    registry = headerregistry.HeaderRegistry()

    def header(name: str, value: str) -> Any:
        # The strict readers of addresses and ids raise on some that are in use.
        is_structured = name.lower() in {"content-type", "content-disposition", "content-transfer-encoding"}
        return registry(name if is_structured else "comments", value[:_LONGEST_HEADER])

    try:
        message = message_from_bytes(data, policy=policy.default.clone(header_factory=header))
        for part in message.walk():
            part.get_filename()
    except (IndexError, ValueError):
        raise HithertoError(place, "one of its headers is damaged", "Save it again.") from None
    return message


def member(part: "MIMEPart", raw: Raw, place: str) -> Raw:
    """One part as a file of its own."""
    content = cast("bytes | None", part.get_payload(decode=True)) or b""
    return replace(raw.inner(place, Raw.of(content, place).open), charset=part.get_content_charset())


def is_cut_short(message: "EmailMessage") -> bool:
    from email.errors import CloseBoundaryNotFoundDefect

    return any(isinstance(defect, CloseBoundaryNotFoundDefect) for defect in message.defects)
