"""The Guardian's two JSON shapes: its Content API, and the data behind its pages."""

from dataclasses import replace

from hitherto.readers.formats.html.fragment import fragment_text
from hitherto.readers.formats.json.posts import Post, blog_parsed
from hitherto.readers.formats.json.values import Object, at, objects, string
from hitherto.readers.formats.records import plain_words, report
from hitherto.readers.formats.stated import with_metadata
from hitherto.readers.parsed_report import ONE_PAGE, ParsedReport

_BLOCK_LISTS = ("blocks.body", "blocks", "keyEvents", "pinnedPost")


def recognises(record: Object) -> bool:
    return "webPublicationDate" in record


def read(content: Object, place: str) -> ParsedReport:
    title = " ".join(string(content, "headline", "fields.headline", "webTitle").split())
    blocks = [block for path in _BLOCK_LISTS for block in objects(content, path) if "id" in block]
    posts = [_post(block, place) for block in blocks if block.get("published") is not False]
    if len(blocks) > 1 or string(content, "type") == "liveblog" or "pagination" in content:
        standfirst = plain_words(string(content, "standfirst", "fields.standfirst"), place)
        parsed = blog_parsed(title, standfirst, posts, place)
    else:
        body = plain_words(string(content, "fields.body", "fields.bodyText"), place)
        parsed = report(title, "\n\n".join(filter(None, posts[0].paragraphs)) if posts else body, place)
    metadata = {
        "url": string(content, "webUrl", "webURL"),
        "outlet": string(content, "publication", "fields.publication") or "theguardian.com",
        "published": string(content, "webPublicationDate"),
        "modified": string(content, "fields.lastModified"),
    }
    pages, unpublished = at(content, "pagination.totalPages"), len(blocks) - len(posts)
    return replace(
        with_metadata(parsed, metadata, place),
        format="Guardian JSON",
        left_out=(f"unpublished posts: {unpublished}",) if unpublished else (),
        doubts=(*parsed.doubts, ONE_PAGE) if isinstance(pages, int) and pages > 1 else parsed.doubts,
    )


def _post(block: Object, place: str) -> Post:
    paragraphs, captions = [string(block, "title")], set()
    if markup := string(block, "bodyHtml"):
        paragraphs.append(fragment_text(markup, place))
    for element in () if markup else objects(block, "elements"):
        if caption := plain_words(string(element, "data.caption"), place):
            captions.add(caption)
        paragraphs.append(caption or fragment_text(string(element, "html", "textTypeData.html"), place))
    return Post(
        string(block, "id"),
        string(
            block,
            "firstPublishedDate",
            "blockFirstPublished",
            "publishedDate",
            "createdDate",
            "blockCreatedOn",
        ),
        string(block, "lastModifiedDate", "blockLastUpdated"),
        tuple(paragraphs),
        frozenset(captions),
    )
