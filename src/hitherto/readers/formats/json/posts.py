"""The posts of a live blog, each with its own id and time, laid out as one text."""

from collections.abc import Iterable
from dataclasses import dataclass

from hitherto.model.documents import Span, UpdateKind
from hitherto.model.errors import HithertoError
from hitherto.readers.parsed_report import Entry, ParsedReport
from hitherto.readers.stamps.values import read_value

_GAP = "\n\n"


@dataclass(frozen=True, slots=True)
class Post:
    key: str
    published: str
    modified: str
    paragraphs: tuple[str, ...]
    captions: frozenset[str] = frozenset()
    """Those of its paragraphs that describe a picture."""


def blog_parsed(title: str, standfirst: str, posts: Iterable[Post], place: str) -> ParsedReport:
    """Newest first, each post under its time. A post that is given twice, as a pinned one is, counts once."""
    frame = _GAP.join(filter(None, (title, standfirst)))
    parts = [frame] if frame else []
    position = len(frame) + len(_GAP) if frame else 0
    entries: list[Entry] = []
    captions: list[Span] = []
    stamped, doubts = [], []
    for post in {post.key or post: post for post in posts}.values():
        try:
            stamp = read_value(post.published, place, "published", None)
            modified = read_value(post.modified, place, "modified", None)
            if stamp is None or stamp.day is None or stamp.clock is None:
                raise HithertoError(place, "it has no time", "")
        except (HithertoError, ValueError) as error:
            doubts.append(f"the post {post.key} is left out: {getattr(error, 'cause', error)}")
            continue
        stamped.append((f"{stamp.day} {stamp.clock:%H:%M:%S}", stamp, modified, post))
    for when, stamp, modified, post in sorted(stamped, key=lambda each: each[0], reverse=True):
        heading = f"{when} {stamp.zone.name}" if stamp.zone else when
        start = position
        for paragraph in filter(None, (heading, *post.paragraphs)):
            if paragraph in post.captions:
                captions.append((position, position + len(paragraph)))
            parts.append(paragraph)
            position += len(paragraph) + len(_GAP)
        end = position - len(_GAP)
        body = min(start + len(heading) + len(_GAP), end)
        edited = modified if modified != stamp else None
        entries.append(Entry(UpdateKind.UPDATE, start, body, end, stamp, edited, post.key or None))
    if frame:
        entries.insert(0, Entry(UpdateKind.FRAME if entries else UpdateKind.ARTICLE, 0, 0, len(frame)))
    if not entries:
        raise HithertoError(place, "this live blog has no published updates", "Save it again once it has.")
    return ParsedReport(
        _GAP.join(parts), tuple(entries), title or None, captions=tuple(captions), doubts=tuple(doubts)
    )
