"""A module per format, chosen by content. Each has a `NAME`, `recognises(raw)` and `read(raw)`.

`read` gives a `ParsedReport` for each report: its text, its entries and their stamps as written. A new format
is listed here, and its labels and zone names go in `readers/data`.

Feeds, wire items and JSON:

- RSS, Atom, JSON Feed: Each entry is a report: its full text if the feed has it, otherwise its summary.
  Linked pages are not fetched, and a warning says if the feed has further ones. An entry whose date cannot be
  read is kept without it, with a warning.
- ninjs 1 to 3, NewsML 1, NewsML-G2, NITF: Headline, body, provider and times. Editorial notes are left out. A
  cancelled item is left out with all its versions, as is one that a kill notice names, and so is a withheld
  one, or a deleted Atom entry, until a later version comes. A picture, audio or video item is refused, as is
  one whose embargo has not ended by this computer's clock.
- Guardian JSON (Content API or page data), Sourcefabric Live Blog JSON: Each published post is an update,
  under its time. Deleted and unpublished posts and advertisements are left out. A warning says when the file
  is one page of several.
- NewsAPI, the New York Times, GDELT, Fundus, tweets: Read by their fields. A tweet's outlet is its account.
  GDELT's `1 , 200` is 1,200, and its date is when it saw the article.
- Telegram's JSON export: Each message with words is a report of its sender or, if forwarded, of its origin.
- news-please JSON: A time of `00:00:00` with no zone means the day alone.
- JSON: One report, an array of reports, or an object that lists them under `articles`, `items`, `reports`,
  `results`, `entries`, `data` or `posts`.
- JSON Lines: One object to a line, of any shape above. The file may be over 50 MB, but no line may.

A text that is cut short, ending in `…` or `[+210 chars]`, loses its unfinished sentence, and the record's
summary is read with it. A warning says so, as it does if a record holds much more text than was read, or a
reply is one page of several.

Documents, exports and archives:

- PDF: The text layer, rotated or not, with paragraphs rebuilt and running heads and page numbers dropped. Not
  read: Scans and files with a password. The file's own dates, which say when it was printed.
- Word (.docx), RTF: The body, with tracked changes accepted and wrapped lines joined. Not read: Hidden and
  struck-through text, raised note marks, comments, footnotes, headers; .doc.
- Nexis, Factiva and ProQuest exports, as text, Word, RTF or HTML; Europresse's, as HTML: Each article, with
  its outlet, date, byline and any correction. Factiva's clocks are in the exporter's zone: give `--tz`,
  unless a `Released:` line shows it. Not read: The cover, index terms and captions. A list of results, or an
  export that cannot be split, is refused.
- WebVTT, SRT: A transcript, with a paragraph `Name: words` for each turn. Not read: Cue times, which date
  nothing; rolling repeats; `[Music]`.
- MHTML: The page, with its address and time of saving. Not read: Frames.
- Email (.eml, mbox, or text that opens with its headers): The body under its subject, with sender and date;
  attached documents. Of a forward, the message inside, and as a second report any note above it that may hold
  news. Not read: What a reply quotes; pictures; Outlook's .msg.
- WARC: Each successfully fetched page, text, feed or PDF, with its address and capture time, one record at a
  time; revisits. Not read: Redirects, error pages, images and scripts. Cut or segmented pages, and revisits
  of another file's, are reported and skipped.
- gzip: Any other format inside it. Not read: A file that inflates past 50 MB and to over 100 times its size.
"""

import zlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Protocol

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.formats import (
    captions,
    databases,
    gzipped,
    html,
    json,
    mail,
    markdown,
    pdf,
    picture,
    plain_text,
    rtf,
    spreadsheet,
    table,
    warc,
    word,
    xml,
)
from hitherto.readers.formats.databases import page as database_page
from hitherto.readers.formats.mail import pasted as pasted_mail
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw
from hitherto.readers.timing.date_order import in_date_order

_DEEPEST_ARCHIVE = 3


class Format(Protocol):
    NAME: str

    def recognises(self, raw: Raw) -> bool: ...

    def read(self, raw: Raw) -> Iterable[ParsedReport | Raw | HithertoError]:
        """Its reports, the members of an archive, and an error for each record that is bad in a good file."""


_BINARY: tuple[Format, ...] = (gzipped, warc, pdf, picture, spreadsheet, word, rtf, mail)
_TEXT: tuple[Format, ...] = (
    json,
    xml,
    captions,
    database_page,
    html,
    pasted_mail,
    table,
    databases,
    markdown,
    plain_text,
)
"""In the order in which they are tried."""


def read_raw(raw: Raw) -> Iterator[ParsedReport | HithertoError]:
    """Each report in turn. A fault in the file as a whole is raised; one in a single record is yielded."""
    if raw.depth > _DEEPEST_ARCHIVE:
        raise HithertoError(raw.place, "it is an archive inside too many others", "Unpack it first.")
    try:
        form = next(each for each in (*_BINARY, *_TEXT) if each.recognises(raw))
        for found in form.read(raw):
            if isinstance(found, Raw):
                yield from _members(found, form.NAME, is_only=found.place == raw.place)
            elif isinstance(found, ParsedReport):
                yield _completed(in_date_order(found, raw.day_first), raw, form)
            else:
                yield found
    except (OSError, EOFError, zlib.error) as error:
        cause = f"it cannot be read ({getattr(error, 'strerror', None) or error})"
        raise HithertoError(raw.place, cause, "Check that the file is whole and may be read.") from None


def _members(member: Raw, archive: str, *, is_only: bool) -> Iterator[ParsedReport | HithertoError]:
    try:
        for found in read_raw(member):
            if isinstance(found, ParsedReport):
                place = found.place or (None if is_only else member.place)
                found = replace(found, format=f"{found.format}, in {archive}", place=place)
            yield found
    except HithertoError as error:
        if is_only:
            raise
        yield error


def _completed(parsed: ParsedReport, raw: Raw, form: Format) -> ParsedReport | HithertoError:
    if len(parsed.text) > limits.MOST_CHARACTERS:
        if parsed.place is None:
            raise limits.too_long(raw.place)
        return limits.too_long(parsed.place)
    is_whole_file = parsed.place is None
    return replace(
        parsed,
        format=parsed.format or form.NAME,
        encoding=parsed.encoding or (raw.decoded.encoding if form in _TEXT and is_whole_file else ""),
        url=parsed.url or (raw.url if is_whole_file else None),
        captured=parsed.captured or raw.captured,
        original=parsed.original or (raw.data if is_whole_file else parsed.text.encode(errors="replace")),
    )
