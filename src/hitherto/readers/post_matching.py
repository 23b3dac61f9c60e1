"""Find a report's known posts again in a later capture."""

from dataclasses import dataclass, field
from itertools import pairwise

from hitherto.model.documents import Update, UpdateKind
from hitherto.model.moment import Moment
from hitherto.readers.assembly import content
from hitherto.readers.parsed_report import Entry
from hitherto.readers.reports import Report
from hitherto.readers.sameness import likeness, plain_words

_EDITED = 0.7
"""The likeness of a post to its edit, where no clock says that they are one."""


@dataclass
class Post:
    """An update as it last stood."""

    first: Update
    stamp: str
    key: str | None
    words: str
    time: Moment | None
    """That of its latest version."""
    is_deleted: bool = False
    """It keeps its words, by which it is known if it comes back."""
    seen_until: int | None = None
    """The time of the newest post on the newest page that has shown it, or shown it to be gone."""
    former: set[str] = field(default_factory=set)
    neighbours: set[tuple[int, str]] = field(default_factory=set)
    """The words of the posts that have stood just before it (-1) and just after it (1)."""


def stamp_of(entry: Entry) -> str:
    return " ".join(entry.stamp.written.split()) if entry.stamp else entry.kind


def match_posts(posts: list[Post], capture: Report) -> dict[int, Post]:
    """The post that each entry is: by the publisher's id, then by stamp and words, then by either."""
    entries = [(entry, content(capture.parsed, entry)[1]) for entry, _ in capture.times.entries]
    matches: dict[int, Post] = {}
    for fields in (("key",), ("stamp", "words"), ("words",), ("stamp",)):
        taken = {id(post) for post in matches.values()}
        free: dict[tuple[str | None, ...], list[Post]] = {}
        for post in posts:
            # A deleted update's stamp alone does not make another update its return.
            is_gone = post.is_deleted and fields == ("stamp",) and post.first.kind is UpdateKind.UPDATE
            if id(post) not in taken and not is_gone:
                free.setdefault(tuple(getattr(post, each) for each in fields), []).append(post)
        for place, (entry, words) in enumerate(entries):
            own = {"key": entry.key, "stamp": stamp_of(entry), "words": words}
            mark = tuple(own[each] for each in fields)
            is_age = fields == ("stamp",) and entry.stamp is not None and entry.stamp.clock is None
            is_other_post = fields == ("stamp",) and entry.key is not None
            if place not in matches and mark[0] and not is_age and not is_other_post and free.get(mark):
                is_by_stamp = fields == ("stamp",) and entry.kind is UpdateKind.UPDATE
                if not (
                    is_by_stamp and _is_of_another_day(free[mark][0], words, capture.times.entries[place][1])
                ):
                    matches[place] = free[mark].pop(0)
    for place, (entry, words) in enumerate(entries):
        is_aged = entry.stamp and entry.stamp.ago is not None and entry.key is None
        if is_aged and place not in matches and (beside := _in_its_place(place, posts, matches)):
            matches |= {place: beside} if _is_edit(beside, words) else {}
    return matches


def _in_its_place(place: int, posts: list[Post], matches: dict[int, Post]) -> Post | None:
    """The unmatched post that once stood beside one of this entry's neighbours."""
    taken = {id(post) for post in matches.values()}
    beside = {(step, matches[place + step].words) for step in (-1, 1) if place + step in matches}
    return next((post for post in posts if id(post) not in taken and post.neighbours & beside), None)


def note_neighbours(posts: list[Post], capture: Report) -> None:
    by_words = {post.words: post for post in posts}
    entries = (entry for entry, _ in capture.times.entries if entry.kind is UpdateKind.UPDATE)
    shown = (content(capture.parsed, entry)[1] for entry in entries)
    for older, newer in pairwise(shown):
        if older in by_words and newer in by_words:
            by_words[older].neighbours.add((1, newer))
            by_words[newer].neighbours.add((-1, older))


def _is_edit(post: Post, words: str) -> bool:
    return likeness(plain_words(post.words), plain_words(words), max) >= _EDITED


def _is_of_another_day(post: Post, words: str, time: Moment | None) -> bool:
    was = post.first.time
    return bool(was and time and was.day != time.day) and not _is_edit(post, words)
