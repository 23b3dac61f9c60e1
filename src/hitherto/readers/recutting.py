"""A report as its editor would have it read: trimmed, or as the other kind."""

from dataclasses import replace
from itertools import pairwise, takewhile

from hitherto.model.capture import Cut
from hitherto.model.documents import UpdateKind
from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.decoding import cleaned
from hitherto.readers.layout import lay_out
from hitherto.readers.layout.lines import split_lines
from hitherto.readers.parsed_report import Entry, ParsedReport


def recut(parsed: ParsedReport, cut: Cut, place: str) -> ParsedReport:
    """What the report states about itself, such as its outlet and date, stays."""
    if cut.text is not None and (text := cleaned(cut.text, place).strip()) != parsed.text:
        parsed = _trimmed(parsed, text, place)
    if cut.kind == "article" and parsed.live:
        return _as_article(parsed)
    return _as_blog(parsed, place) if cut.kind == "blog" and not parsed.live else parsed


def _trimmed(parsed: ParsedReport, text: str, place: str) -> ParsedReport:
    if not text:
        raise HithertoError(place, "none of its text is left", "Keep the words of the report.")
    if len(text) > limits.MOST_CHARACTERS:
        raise limits.too_long(place)
    title = parsed.title if parsed.title and text.partition("\n")[0] == parsed.title else None
    laid = lay_out(text, title, find_title=True)
    captions = (parsed.text[start:end] for start, end in parsed.captions)
    return replace(
        parsed,
        text=laid.text,
        entries=laid.entries,
        title=laid.title,
        dateline=parsed.dateline or laid.dateline,
        modified=parsed.modified or laid.modified,
        zone=parsed.zone or laid.zone,
        captions=tuple((at, at + len(each)) for each in captions if (at := laid.text.find(each)) >= 0),
        original=text.encode(errors="replace"),
    )


def _as_article(parsed: ParsedReport) -> ParsedReport:
    """Only a date above its first sentence is its own: one below may be a teaser's."""
    above = takewhile(lambda line: not line.prose, split_lines(parsed.text, 0))
    stamps = (line.heading.stamp for line in above if line.heading and line.heading.alone)
    return replace(
        parsed,
        entries=(Entry(UpdateKind.ARTICLE, 0, 0, len(parsed.text)),),
        dateline=parsed.dateline or next((stamp for stamp in stamps if stamp.year), None),
    )


def _as_blog(parsed: ParsedReport, place: str) -> ParsedReport:
    """Every line that opens with a time opens an update."""
    text = parsed.text
    stamped = [
        (line.start, line.heading)
        for line in split_lines(text, 0)
        if line.heading and (line.heading.stamp.clock is not None or line.heading.stamp.ago is not None)
    ]
    if not stamped:
        cause = "it cannot be read as a live blog, as no line opens with a time"
        raise HithertoError(place, cause, "Put each update's time on a line above it, or keep it an article.")
    starts = [*(start for start, _ in stamped), len(text)]
    frame = text[: starts[0]].rstrip()
    entries = [Entry(UpdateKind.FRAME, 0, 0, len(frame))] if frame else []
    for (start, following), (_, heading) in zip(pairwise(starts), stamped, strict=True):
        end = start + len(text[start:following].rstrip())
        body = end - len(text[start + heading.length : end].lstrip())
        if body < end:
            entries.append(Entry(UpdateKind.UPDATE, start, body, end, heading.stamp))
    blog = replace(parsed, entries=tuple(entries))
    if not blog.live:
        raise HithertoError(place, "no words stand below its times", "Keep it an article.")
    return blog
