"""The Guardian's two JSON shapes: its Content API, and the data behind its pages."""

from dataclasses import replace

from hitherto.readers.formats.html.field import fragment_text
from hitherto.readers.formats.html.tree import parse
from hitherto.readers.formats.json.posts import Post, blog_parsed
from hitherto.readers.formats.json.values import Object, at, objects, string
from hitherto.readers.formats.records import plain_words, report, unescaped_title
from hitherto.readers.formats.stated import with_metadata
from hitherto.readers.formats.unread import UNREAD_TEXT
from hitherto.readers.parsed_report import ONE_PAGE, ParsedReport

_BLOCK_LISTS = ("blocks.body", "blocks", "keyEvents", "pinnedPost")
_HEADLINE_ONLY = f"the article {UNREAD_TEXT}: only its headline is here. Ask the API for show-blocks=all"


def recognises(record: Object) -> bool:
    return "webPublicationDate" in record


def read(content: Object, place: str) -> ParsedReport:
    title = " ".join(unescaped_title(string(content, "headline", "fields.headline", "webTitle")).split())
    blocks = [block for path in _BLOCK_LISTS for block in objects(content, path) if "id" in block]
    is_live = string(content, "type") == "liveblog"
    if is_live and not blocks:
        blocks = _blocks_in(string(content, "fields.body"), place)
    posts = [_post(block, place) for block in blocks if block.get("published") is not False]
    if len(blocks) > 1 or (is_live and blocks) or "pagination" in content:
        standfirst = plain_words(string(content, "standfirst", "fields.standfirst"), place)
        parsed = blog_parsed(title, standfirst, posts, place)
    else:
        body = plain_words(string(content, "fields.body", "fields.bodyText"), place)
        parsed = report(title, "\n\n".join(filter(None, posts[0].paragraphs)) if posts else body, place)
        if not posts and not body:
            parsed = replace(parsed, doubts=(_HEADLINE_ONLY,))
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


def _blocks_in(body: str, place: str) -> list[Object]:
    """The posts of a live blog that is given as one piece of HTML, as the API would list them."""
    blocks: list[Object] = []
    for node in parse(body, place).css("div.block"):
        block = {"id": (node.id or "").removeprefix("block-")}
        for name, selector in (
            ("publishedDate", ".published-time time"),
            ("lastModifiedDate", ".updated-time time"),
        ):
            if time := node.css_first(selector):
                block[name] = time.attributes.get("datetime") or ""
        for line in node.css("p.block-time"):
            line.remove()
        blocks.append(block | {"bodyHtml": node.html or ""})
    return blocks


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
