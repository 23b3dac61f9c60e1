"""A draft and its settled times become a document, with ids that later words cannot change."""

from hitherto.model.documents import Document, Update
from hitherto.model.ids import IdMaker, content_id
from hitherto.readers.draft import Draft, Entry
from hitherto.readers.stamp import Label
from hitherto.readers.timing import Times


def content(draft: Draft, entry: Entry) -> tuple[str, str]:
    """An entry's stamp as written, so that no option changes an id, and its words."""
    return entry.stamp.written if entry.stamp else entry.kind, " ".join(
        draft.text[entry.body : entry.end].split()
    )


def identity(draft: Draft, times: Times) -> str:
    published = draft.published.written if draft.published else None
    return content_id("doc", draft.url, draft.outlet, published, *content(draft, times.entries[0][0]))


def assemble(document_id: str, origin: str | None, draft: Draft, times: Times) -> Document:
    make_id = IdMaker(document_id)
    updates = tuple(
        Update(
            make_id("upd", *content(draft, entry)),
            document_id,
            entry.start,
            entry.end,
            entry.body,
            entry.kind,
            moment,
            correction=entry.stamp is not None and entry.stamp.label is Label.CORRECTION,
        )
        for entry, moment in times.entries
    )
    return Document(
        document_id,
        origin,
        draft.text,
        updates,
        url=draft.url,
        title=draft.title,
        outlet=draft.outlet,
        published=times.published,
        modified=times.modified,
        captured=times.captured,
        captions=draft.captions,
    )
