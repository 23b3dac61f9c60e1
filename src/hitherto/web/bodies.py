"""What a request may hold."""

from typing import Literal, TypeVar

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request

from hitherto.model.arrangement import Edit, Place
from hitherto.model.capture import Kind

MOST_UPLOADED = 50_000_000
MOST_ENCODED = MOST_UPLOADED * 4 // 3 + 1_000_000
"""Base64 adds a third."""
MOST_TYPED = 1_000_000


class _Body(msgspec.Struct, forbid_unknown_fields=True):
    pass


class Upload(_Body):
    name: str
    data: bytes


class Delivery(_Body):
    text: str = ""
    html: str = ""
    """What the clipboard held beside the text."""
    address: str = ""
    files: tuple[Upload, ...] = ()
    outlet: str | None = None
    date: str | None = None
    tz: str | None = None
    date_order: str | None = None
    kind: Kind | None = None
    trimmed: str | None = None
    """The words to keep, in place of those that were read."""
    overrule: bool = False
    """Whether the date and outlet replace those that a report states."""
    preview: Literal["never", "if-needed", "first", "only"] = "never"
    """The page's own is "first": as "if-needed", but also for any paste, and for a report with no outlet."""
    wait: bool = True
    """Whether to answer only once a second reader, if one is named, has read it."""


class Ruling(_Body):
    action: str
    items: tuple[str, ...] = ()
    values: dict[str, str] = {}
    reason: str = ""
    anyway: bool | None = None
    """Whether to withhold a name that no report has. By default, unless it is like one that they have."""


class Cover(_Body):
    """What a handover covers: the whole story, unless one of these is given."""

    since: str = ""
    after: int = 0
    """The number of an earlier handover."""


class HandoverEdit(Cover, kw_only=True):
    edit: Edit


class HandoverWords(Cover, kw_only=True):
    action: Literal["heading", "note"]
    text: str
    replaces: int = 0
    """The number of the note that it rewrites."""


class HandoverSearch(Cover):
    words: str = ""
    place: Place | None = None
    row: str = ""
    """In place of words: the row whose other tellings are wanted."""


class Labels(_Body):
    date: str | None = None
    tz: str | None = None
    outlet: str | None = None


class Recutting(_Body):
    kind: Kind | None = None
    trimmed: str | None = None


class StoryName(_Body):
    name: str


class Draft(_Body):
    text: str
    second_reader: bool = True
    """The page turns this off for what it repeats by itself, so that only a press of a button sends."""


class Keeping(_Body):
    name: str
    text: str = ""
    file: Upload | None = None
    """In place of the text."""
    replace: bool = False


class Forgetting(_Body):
    name: str


class Question(_Body):
    text: str
    as_of: str = ""
    start: str = ""
    end: str = ""
    outlet: str = ""
    second_reader: bool = True


class ReaderForm(_Body):
    address: str = ""
    model: str = ""
    context: int | None = None
    key: str | None = None
    """None keeps the key of an address that stays the same."""


class PastedReply(_Body):
    reply: str
    model: str


Body = TypeVar("Body", bound=_Body)


async def body_of(request: Request, shape: type[Body], most: int = MOST_TYPED) -> Body:
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise HTTPException(415, "The request is not JSON. Send it as application/json.")
    limit = min(most, MOST_UPLOADED) // 1_000_000
    too_big = HTTPException(413, f"This is over the limit of {limit} MB. Send less at a time.")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_big
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise too_big
    try:
        return msgspec.json.decode(body, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise HTTPException(400, f"The request cannot be used: {error}.") from None
