"""One list of posts from those that a page shows and those in its JSON-LD."""

import re
from collections import Counter, defaultdict
from dataclasses import replace

from hitherto.readers.formats.html.fragment import Paragraph, fragment_paragraphs, joined
from hitherto.readers.formats.html.linked_data import Thing, listed, string
from hitherto.readers.formats.html.posts import Post
from hitherto.readers.formats.html.stamps import fullness, machine_stamp

_NOT_LETTERS = bytes(code for code in range(128) if not chr(code).isalnum())
_ID_PREFIX = re.compile(r"^[a-z]+[-_](?=[a-z]*\d)")
_COPY = 0.8
"""A pinned copy has a label and a time of its own, so not all of it is repeated."""
_OPENING = 60


def schema_paragraphs(value: object, place: str) -> list[Paragraph]:
    text = string(value)
    return fragment_paragraphs(text if "</" in text else text.replace("\n", "\n\n"), place)


def schema_posts(things: list[Thing], title: str | None, place: str) -> tuple[list[Post], int]:
    """Its posts, and how many more have no time."""
    by_id = {string(thing.get("@id")): thing for thing in things if len(thing) > 1}
    updates = [u for thing in things for u in listed(thing.get("liveBlogUpdate")) if isinstance(u, dict)]
    posts = []
    for update in updates:
        update = by_id.get(string(update.get("@id")), update) if len(update) == 1 else update
        published, modified = (
            machine_stamp(string(update.get(k))) for k in ("datePublished", "dateModified")
        )
        body = schema_paragraphs(update.get("articleBody") or update.get("text"), place)
        headline = schema_paragraphs(update.get("headline"), place)
        heading = _letters(headline)
        if body and (heading == _letters([Paragraph(title or "")]) or _letters(body).startswith(heading)):
            headline = []
        address = string(update.get("url"))
        key = address.partition("#")[2] or string(update.get("@id")).rpartition("#")[2]
        if stamp := published or modified:
            posts.append(Post(headline + body, stamp, modified if published else None, key))
    return posts, len(updates) - len(posts)


def share_one_time(posts: list[Post]) -> bool:
    """Some sites give every post the time of the page."""
    return len(posts) > 1 and len({post.stamp for post in posts}) == 1


def merge(visible: list[Post], schema: list[Post]) -> list[Post]:
    """The words are those shown; the time is the fuller one."""
    visible, schema = _once_each(visible), _once_each(schema)
    marked: dict[str, list[int]] = defaultdict(list)
    for index, post in enumerate(schema):
        for mark in _marks(post):
            marked[mark].append(index)
    unreliable = share_one_time(schema)
    twins: dict[int, Post] = {}
    only_visible = []
    for post in visible:
        # A mark that many posts share, such as a standing headline, tells none of them apart.
        candidates = [i for mark in _marks(post) if len(marked[mark]) < 4 for i in marked[mark]]
        votes = Counter(index for index in candidates if index not in twins)
        if not votes:
            only_visible.append(post)
            continue
        index = votes.most_common(1)[0][0]
        twin = schema[index]
        timed = post if unreliable or fullness(post.stamp) > fullness(twin.stamp) else twin
        twins[index] = replace(timed, paragraphs=post.paragraphs or twin.paragraphs, key=twin.key or post.key)
    if not schema:
        return visible
    merged = only_visible + [twins.get(index, post) for index, post in enumerate(schema)]
    # Posts with one key are told apart by their words instead.
    keys = Counter(post.key for post in merged)
    return [post if keys[post.key] == 1 else replace(post, key=None) for post in merged]


def _once_each(posts: list[Post]) -> list[Post]:
    """A pinned post is a copy of one in the stream, unless that one is on another page."""
    stream = {paragraph.text for post in posts if not post.pinned for paragraph in post.paragraphs}
    kept: dict[object, Post] = {}
    for post in posts:
        text = joined(post.paragraphs)
        repeated = sum(len(paragraph.text) for paragraph in post.paragraphs if paragraph.text in stream)
        if not (post.pinned and repeated > _COPY * len(text)):
            kept.setdefault((text, post.stamp), post)
    return list(kept.values())


def _marks(post: Post) -> list[str]:
    """What the two copies of a post may have in common: an id, the start of a paragraph."""
    openings = [_letters([paragraph])[:_OPENING] for paragraph in post.paragraphs[:4]]
    marks = [opening for opening in openings if len(opening) > 12] + [_letters(post.paragraphs)[:_OPENING]]
    return list(filter(None, marks)) + ([f"#{_ID_PREFIX.sub('', post.key)}"] * 2 if post.key else [])


def _letters(found: list[Paragraph]) -> str:
    """Two copies of a text often differ in spaces and punctuation."""
    text = "".join(paragraph.text for paragraph in found).lower()
    return text.encode("ascii", "ignore").translate(None, _NOT_LETTERS).decode()
