"""Tell the posts of a copied live blog from the links to them, and from dated teasers."""

from datetime import time
from itertools import pairwise

from hitherto.readers.cues import cue, pattern
from hitherto.readers.layout.copied.looks import Look
from hitherto.readers.stamps.stamp import Label

_LIVE = pattern(rf"{cue('live')}|(?-i:\bLIVE\b)|\blive(?::|$| [-–—|]|\supdated)|^live\b")
_HEAD_LINES, _LONGEST_POST = 6, 60
"""In lines."""
_FEWEST_IN_TITLE = 3

Post = list[Look]
"""Its stamp, on one line or more, and then its words."""


def announces_blog(looks: list[Look]) -> bool:
    return any(_LIVE.search(look.words) for look in looks)


def opens_post(look: Look) -> bool:
    stamp = look.heading.stamp if look.heading and look.stamp else None
    if stamp is None or stamp.label in {Label.UPDATED, Label.MODIFIED}:
        return False
    return stamp.clock is not None or stamp.ago is not None


def run_of_posts(looks: list[Look], top: int) -> range:
    """From the first post with prose to the last in its style, however brief, short of any other stories."""
    starts = [n for n in _starts(looks) if n >= top]
    if starts and any(look.elsewhere for look in looks[max(starts[0] - _HEAD_LINES, top) : starts[0]]):
        return range(0)
    found, style = range(0), None
    for start, stop in pairwise([*starts, len(looks)]):
        post = looks[start:stop]
        prose = next((n for n, look in enumerate(post[:_HEAD_LINES]) if look.prose and not look.appeal), None)
        is_page_date = not found and post[0].dated
        if prose is not None and not is_page_date and style in (None, _style(post)):
            found, style = range(found.start if found else start, start + prose + 1), _style(post)
        elif found and _style(post) != style:
            break
        if any(look.elsewhere for look in post[-_HEAD_LINES:]) or (found and len(post) > _LONGEST_POST):
            break
    return found


def blog_around(looks: list[Look], run: range) -> tuple[int, range] | None:
    """The line that announces a blog, and its posts, if the run of lines lies among them."""
    titles = [
        n
        for n, look in enumerate(looks[: run.start])
        if look.length >= _FEWEST_IN_TITLE and not (look.finished or look.button) and announces_blog([look])
    ]
    posts = run_of_posts(looks, titles[0] + 1) if titles else range(0)
    if not posts.start < run.start < posts.stop:
        return None
    return max(n for n in titles if n < posts.start), posts


def stamps_first(looks: list[Look]) -> list[Look]:
    """Where a post has a headline, "published at" its time, then the time again, one stamp goes on top."""
    ordered: list[Look] = []
    for n, look in enumerate(looks):
        if n < 2 or not _is_echo(looks[n - 1], look):
            ordered.append(look)
            continue
        ordered[-1] = look
        above = looks[n - 2]
        if not (above.finished or above.button or above.stamp or above.byline or announces_blog([above])):
            ordered[-2:] = look, above
    return ordered


def _is_echo(first: Look, second: Look) -> bool:
    is_labelled = first.words.lower().startswith(("published", "posted"))
    return is_labelled and opens_post(second) and bool(_clocks([first]) & _clocks([second]))


def _starts(looks: list[Look]) -> list[int]:
    return [n for n, look in enumerate(looks) if opens_post(look) and not (n and opens_post(looks[n - 1]))]


def without_links(looks: list[Look], *, is_announced: bool) -> list[Look]:
    """The lines, less teasers, links to key posts, and the upper copy of a pinned post."""
    starts = _starts(looks)
    if not starts:
        return looks
    lead, posts = looks[: starts[0]], [looks[a:b] for a, b in pairwise([*starts, len(looks)])]
    brief = [sum(look.prose for look in post) < 2 for post in posts]
    headed = [not any(look.prose for look in _words(post)[:1]) for post in posts]
    if not is_announced and any(look.prose for look in lead) and all(headed) and all(brief[:-1]):
        return lead if brief[-1] else lead + _from_prose(posts[-1])
    styles = {_style(post) for post in posts if any(look.prose for look in post)}
    last_place = {look.words: n for n, post in enumerate(posts) for look in _words(post)}
    last_copy = {_whole(post): n for n, post in enumerate(posts)}
    kept: list[Look] = []
    for n, post in enumerate(posts):
        words = _words(post)
        has_prose = any(look.prose for look in words)
        is_link = not has_prose and bool(styles) and _style(post) not in styles
        is_below = all(last_place[look.words] > n for look in words)
        if is_link:
            kept += words if n and kept and _style(post) == {"clock"} else []  # a video's length
        elif not (
            is_below and (not has_prose or last_copy[_whole(post)] > n or _is_pinned(posts, n, last_place))
        ):
            kept += post
    return [look for look in lead if look.words not in last_place] + kept


def _is_pinned(posts: list[Post], n: int, last_place: dict[str, int]) -> bool:
    """Whether a post is the start of a later one that has the same time."""
    return bool(_clocks(posts[n]) & _clocks(posts[last_place[_words(posts[n])[0].words]]))


def _clocks(post: Post) -> set[time | None]:
    return {look.heading.stamp.clock for look in post if look.heading and opens_post(look)} - {None}


def _whole(post: Post) -> tuple[str, ...]:
    return tuple(look.words for look in post)


def _words(post: Post) -> list[Look]:
    return [look for look in post if not look.stamp]


def _from_prose(post: Post) -> list[Look]:
    return post[next(n for n, look in enumerate(post) if look.prose) :]


def _style(post: Post) -> frozenset[str]:
    stamps = [look.heading.stamp for look in post if look.heading and opens_post(look)]
    parts = {
        "clock": any(stamp.clock is not None for stamp in stamps),
        "age": all(stamp.clock is None for stamp in stamps),
        "zone": any(stamp.zone or stamp.meridiem for stamp in stamps),
    }
    return frozenset(name for name, is_there in parts.items() if is_there)
