"""Paragraphs and posts to the text of a parsed report."""

from dataclasses import replace

from hitherto.model.documents import Span, UpdateKind
from hitherto.readers.formats.html.fragment import Paragraph
from hitherto.readers.formats.html.posts import Post
from hitherto.readers.layout import lay_out
from hitherto.readers.parsed_report import Entry, ParsedReport
from hitherto.readers.stamps.grammar import read_stamp


class _Text:
    def __init__(self, title: str | None) -> None:
        self._parts: list[str] = []
        self.captions: list[Span] = []
        self.end = 0
        self.add([Paragraph(title)] if title else [])

    def add(self, found: list[Paragraph]) -> int:
        """Returns where they start."""
        starts = []
        for paragraph in found:
            starts.append(self.end + 2 if self._parts else 0)
            self._parts.append(paragraph.stored)
            self.end = starts[-1] + len(paragraph.stored)
            if paragraph.caption:
                self.captions.append((starts[-1], self.end))
        return starts[0] if starts else self.end

    def __str__(self) -> str:
        return "\n\n".join(self._parts)


def article_parsed(title: str | None, found: list[Paragraph]) -> ParsedReport:
    """Stamps among its words may yet make it a live blog."""
    found = [paragraph for paragraph in found if paragraph.text != title]
    parsed = _laid_out(title, found)
    stamp = read_stamp(found[0].text) if len(found) > 1 and not parsed.live else None
    if stamp and stamp in (parsed.dateline, parsed.modified):
        # It dates the article, and is not its opening.
        parsed = replace(_laid_out(title, found[1:]), dateline=parsed.dateline, modified=parsed.modified)
    return parsed


def _laid_out(title: str | None, found: list[Paragraph]) -> ParsedReport:
    text = _Text(title)
    text.add(found)
    return replace(lay_out(str(text), title), captions=tuple(text.captions))


def blog_parsed(title: str | None, standfirst: list[Paragraph], posts: list[Post]) -> ParsedReport:
    text = _Text(title)
    text.add([paragraph for paragraph in standfirst if paragraph.text != title])
    entries = [Entry(UpdateKind.FRAME, 0, 0, text.end)] if text.end else []
    for post in posts:
        start = text.add([Paragraph(post.stamp.written)])
        body = text.add(post.paragraphs)
        entries.append(
            Entry(UpdateKind.UPDATE, start, body, text.end, post.stamp, post.modified, post.key or None)
        )
    return ParsedReport(str(text), tuple(entries), title, captions=tuple(text.captions))
