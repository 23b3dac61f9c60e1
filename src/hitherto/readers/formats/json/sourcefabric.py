"""Sourcefabric's Live Blog: posts made of items, among them some that readers never saw."""

from collections import Counter
from dataclasses import replace

from hitherto.readers.formats.html.field import fragment_text
from hitherto.readers.formats.json.posts import Post, blog_parsed
from hitherto.readers.formats.json.values import Object, at, objects, string
from hitherto.readers.parsed_report import ONE_PAGE, ParsedReport


def recognises(record: Object) -> bool:
    return at(record, "posts._items") == [] or any("post_status" in post for post in _posts(record))


def read(record: Object, place: str) -> ParsedReport:
    posts, left_out = [], Counter[str]()
    for post in _posts(record):
        references = (each for group in objects(post, "groups") for each in objects(group, "refs"))
        items = [item for reference in references for item in objects(reference, "item")]
        if post.get("deleted"):
            left_out["deleted posts"] += 1
        elif string(post, "post_status") != "open":
            left_out["unpublished posts"] += 1
        elif any(string(item, "item_type").lower().startswith("advertisement") for item in items):
            left_out["advertisements"] += 1
        else:
            posts.append(_post(post, items, place))
    standfirst = fragment_text(string(record, "blog.description"), place)
    parsed = blog_parsed(string(record, "blog.title"), standfirst, posts, place)
    total = at(record, "posts._meta.total") or at(record, "_meta.total")
    is_partial = isinstance(total, int) and total > len(_posts(record))
    return replace(
        parsed,
        format="Sourcefabric Live Blog JSON",
        item=next((blog for post in _posts(record) if (blog := string(post, "blog"))), None),
        left_out=tuple(f"{kind}: {count}" for kind, count in left_out.items()),
        doubts=(*parsed.doubts, ONE_PAGE) if is_partial else parsed.doubts,
    )


def _posts(record: Object) -> list[Object]:
    return objects(record, "posts._items") or objects(record, "_items")


def _post(post: Object, items: list[Object], place: str) -> Post:
    texts = [(string(item, "item_type"), fragment_text(string(item, "text"), place)) for item in items]
    return Post(
        string(post, "_id"),
        string(post, "published_date", "_created"),
        string(post, "content_updated_date"),
        tuple(text for _, text in texts),
        frozenset(text for kind, text in texts if kind == "image"),
    )
