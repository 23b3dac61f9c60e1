"""A parsed report and its settled times become a document, with ids that later words cannot change."""

from hitherto.model.documents import Document, Span, Update, UpdateKind
from hitherto.model.hosts import hosts_of
from hitherto.model.ids import IdMaker, content_id
from hitherto.readers.galleries import gallery_captions
from hitherto.readers.parsed_report import Entry, ParsedReport
from hitherto.readers.sameness import steady
from hitherto.readers.stamps.stamp import Label
from hitherto.readers.timing import Times


def content(parsed: ParsedReport, entry: Entry) -> tuple[str, str]:
    """An entry's stamp as written, so that no option changes an id, and its words."""
    return entry.stamp.written if entry.stamp else entry.kind, steady(parsed.text[entry.body : entry.end])


def is_correction(parsed: ParsedReport, entry: Entry) -> bool:
    if entry.kind is UpdateKind.ARTICLE and parsed.corrected:
        return True
    return entry.stamp is not None and entry.stamp.label is Label.CORRECTION


def identity(parsed: ParsedReport, times: Times) -> str:
    published = parsed.published.written if parsed.published else None
    return content_id("doc", parsed.url, parsed.outlet, published, *content(parsed, times.entries[0][0]))


def captions_of(parsed: ParsedReport) -> tuple[Span, ...]:
    return parsed.captions or gallery_captions(parsed.text)


def assemble(document_id: str, origin: str | None, parsed: ParsedReport, times: Times) -> Document:
    make_id = IdMaker(document_id)
    updates = tuple(
        Update(
            make_id("upd", *content(parsed, entry)),
            document_id,
            entry.start,
            entry.end,
            entry.body,
            entry.kind,
            moment,
            correction=is_correction(parsed, entry),
        )
        for entry, moment in times.entries
    )
    return Document(
        document_id,
        origin,
        parsed.text,
        updates,
        url=parsed.url,
        title=parsed.title,
        outlet=parsed.outlet,
        published=times.published,
        modified=times.modified,
        captured=times.captured,
        captions=captions_of(parsed),
        author=parsed.author,
        hosts=hosts_of(parsed.url or origin or ""),
    )
