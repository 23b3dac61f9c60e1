"""Later captures of a report become versions that hold only what was added, edited or deleted.

Captures are put in order by their stated modified times if all have one (for an item or entry, its published
time will do), else by their times of capture. Each one after the first becomes a version that holds only the
updates that were added, edited or deleted. An edit is dated by its stated modified time, else by its capture:
the time that the source gives, else `--captured`, else the time of adding. A stamp such as "22m ago" is never
dated by the time of adding.

What a capture does, if it:

- Differs from the one before only in white space, or in a counter or age outside any sentence ("41 comments",
  "3 minutes ago"): No version.
- Lacks a post of its live blog: The post is withdrawn if the page has an older and a newer one, and is no
  older than the last that had it. The newest post is withdrawn only by a fetch, a dated capture of its
  address, or a later modified time.
- Is a live blog from a stale tab: its newest post is older than the story's: Posts that the story lacked are
  added. Nothing is edited, withdrawn or restored.
- Returns to an earlier state: A new version. Reading an unchanged file or folder again is no return, nor is a
  stale copy that states its modified time.
- Is a short, undated notice of maintenance or an error: Passed over with a notice, if the report has another
  capture.
- Cancels a wire item: Every version is left out of the story, its as-of views and its exports. The originals
  stay until `remove`.
- Withholds a wire item, or is an Atom tombstone: The same, until a later version comes.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from hitherto.model.documents import Document, Span, Update, UpdateKind
from hitherto.model.errors import Notice
from hitherto.model.ids import IdMaker, content_id
from hitherto.model.moment import Moment
from hitherto.readers.assembly import captions_of, content, is_correction
from hitherto.readers.kills.heeding import without_killed
from hitherto.readers.parsed_report import Entry
from hitherto.readers.post_matching import Post, match_posts, note_neighbours, stamp_of
from hitherto.readers.reading import Reading, reading_of
from hitherto.readers.recency import View, is_vouched_newer, view_of
from hitherto.readers.reports import Report
from hitherto.readers.sameness import steady
from hitherto.readers.timing.context import Context
from hitherto.readers.timing.page import page_moment
from hitherto.readers.withdrawals import standing

_BEHIND = "an older copy of its live blog: what a newer one has edited or deleted stays so"
FROM_CAPTURE = "edited by the time of capture"


@dataclass(frozen=True)
class _News:
    """An entry that a capture adds or edits, or with no entry, a post that it deletes."""

    entry: Entry | None
    time: Moment | None
    post: Post | None


def reading_of_captures(
    lineages: Sequence[Sequence[Report]],
    notices: Iterable[Notice] = (),
    outlets: Mapping[int, str] | None = None,
) -> Reading:
    """Each lineage is the captures of one report, oldest first. `outlets` are the editor's, by its place."""
    notices = list(notices)
    lineages = without_killed(lineages, notices, outlets)
    lineages = [kept for lineage in lineages if (kept := standing(lineage, notices))]
    reading = reading_of([lineage[0] for lineage in lineages], notices)
    by_text = {(document.origin, document.text): document for document in reading.documents}
    later: list[tuple[Document, Report]] = []
    passed_over: list[Notice] = []
    for first, *others in lineages:
        # A first capture that was read once with its copy is known by its words alone.
        document = (
            by_text.get((first.origin, first.parsed.text)) or _holding(first, reading.documents)
            if others
            else None
        )
        if document:
            later += _later_versions(document, first, others, passed_over)
    return Reading(
        (*reading.documents, *(document for document, _ in later)),
        (*reading.notices, *dict.fromkeys(passed_over)),
        {document.id: capture for document, capture in later},
    )


def _holding(report: Report, documents: Iterable[Document]) -> Document | None:
    wanted = {words for _, words in report.contents}
    return next((each for each in documents if wanted <= {steady(each.words(u)) for u in each.updates}), None)


def _later_versions(
    first: Document, report: Report, captures: Sequence[Report], notices: list[Notice]
) -> Iterator[tuple[Document, Report]]:
    entries = {content(report.parsed, entry)[1]: entry for entry, _ in report.times.entries}
    posts = []
    for update in first.updates:
        words = steady(first.words(update))
        entry = entries.get(words)
        posts.append(
            Post(update, stamp_of(entry) if entry else "", entry.key if entry else None, words, update.time)
        )
    version, earlier = 1, report
    views = [view_of([(each.kind, each.time) for each in _in_text_order(first.updates)])]
    for post in posts:
        post.seen_until = views[0].newest
    for previous, capture in pairwise((report, *captures)):
        note_neighbours(posts, previous)
        news, is_behind = _compare(posts, capture, views, is_vouched=is_vouched_newer(capture, earlier))
        if is_behind:
            notices.append(Notice(capture.place, _BEHIND))
        if news:
            version, earlier = version + 1, capture
            yield _version(first, version, capture, news, posts), capture
            for post in posts:
                post.seen_until = views[-1].newest if post.seen_until is None else post.seen_until


def _in_text_order(updates: Iterable[Update]) -> list[Update]:
    return sorted(updates, key=lambda each: each.start)


def _compare(
    posts: list[Post], capture: Report, views: list[View], *, is_vouched: bool
) -> tuple[list[_News], bool]:
    """What it brings, and whether some of its words are passed over as older. Its view joins the `views`."""
    matches = match_posts(sorted(posts, key=lambda post: post.is_deleted), capture)
    shift = _day_shift(matches, capture)
    times = [time and replace(time, day_number=time.day_number + shift) for _, time in capture.times.entries]
    timed = [(entry, times[place]) for place, (entry, _) in enumerate(capture.times.entries)]
    shown = [
        (entry.start, entry.kind, matches[at].first.time if at in matches else time)
        for at, (entry, time) in enumerate(timed)
    ]
    view = view_of([(kind, time) for _, kind, time in sorted(shown, key=lambda each: each[0])])
    news, is_behind = [], False
    for place, (entry, time) in enumerate(timed):
        post, words = matches.get(place), content(capture.parsed, entry)[1]
        if post is None:
            is_gone = entry.kind is UpdateKind.UPDATE and any(each.has_dropped(time, view) for each in views)
            if is_gone and not is_vouched:
                is_behind = True
            else:
                news.append(_News(entry, time, None))
        elif post.is_deleted or post.words != words:
            if is_vouched or not _is_stale(post, words, capture, view):
                news.append(_News(entry, _edit_time(post, entry, capture, shift), post))
            elif entry.kind is UpdateKind.UPDATE:
                is_behind = True
    kept = {id(post) for post in matches.values()}
    for post in (each for each in posts if not each.is_deleted):
        time = post.first.time
        # A long blog sheds its oldest posts to another page, and a stale copy lacks the newest.
        is_missed = view.reaches_back_to(time) and (
            is_vouched or (view.surrounds(time) and not view.is_older_than(post.seen_until))
        )
        if id(post) not in kept and (is_missed or post.first.kind is UpdateKind.ARTICLE):
            news.append(_News(None, _edit_time(post, None, capture, shift), post))
            kept.add(id(post))
        if id(post) in kept and not view.is_older_than(post.seen_until):
            post.seen_until = view.newest
    views.append(view)
    return news, is_behind


def _is_stale(post: Post, words: str, capture: Report, view: View) -> bool:
    """Whether a capture that nothing vouches for has a post as it was before."""
    if post.first.kind is UpdateKind.ARTICLE:
        return False
    is_no_newer = view.newest == post.seen_until and capture.parsed.captured is None
    is_return = post.is_deleted or words in post.former
    return view.is_older_than(post.seen_until) or (is_no_newer and is_return)


def _day_shift(matches: dict[int, Post], capture: Report) -> int:
    """A blog with no date counts its days from its oldest post, which a later capture may lack."""
    for place, post in matches.items():
        ours, theirs = capture.times.entries[place][1], post.first.time
        if ours and theirs and not ours.dated:
            return theirs.day_number - ours.day_number
    return 0


def _edit_time(post: Post, entry: Entry | None, capture: Report, shift: int = 0) -> Moment | None:
    was, times = post.time, capture.times
    if was is None:
        return None
    if not was.dated:
        latest = max((time for _, time in times.entries if time), key=lambda time: time.end, default=was)
        basis = "edited by the time of the blog's latest update"
        return max(
            was,
            replace(latest, day_number=latest.day_number + shift, inferred=True, basis=basis),
            key=lambda time: time.end,
        )
    own = page_moment(entry.modified, Context(capture.place), was) if entry else None
    whole = times.modified or times.published if post.first.kind is UpdateKind.ARTICLE else None
    captured = times.captured and replace(times.captured, basis=FROM_CAPTURE)
    return next((time for time in (own, whole, captured) if time and time.dated and time.end > was.end), was)


def _version(
    first: Document, version: int, capture: Report, news: list[_News], posts: list[Post]
) -> Document:
    parsed, document_id = capture.parsed, content_id("doc", first.id, version)
    make_id, text = IdMaker(document_id), ""
    updates: list[Update] = []
    captions: list[Span] = []
    shown_apart = captions_of(parsed)
    for each in news:
        entry, post = each.entry, each.post
        text += "\n\n" * bool(text)
        start = body = len(text)
        if entry:
            body, moved = start + entry.body - entry.start, start - entry.start
            captions += [(a + moved, b + moved) for a, b in shown_apart if entry.start <= a < entry.end]
            text += parsed.text[entry.start : entry.end]
        words = steady(text[body:])
        kind = post.first.kind if post else entry.kind if entry else UpdateKind.UPDATE
        update = Update(
            make_id("upd", post and post.first.id, words),
            document_id,
            start,
            len(text),
            body,
            UpdateKind.UPDATE if kind is UpdateKind.ORIGINAL and post else kind,
            each.time,
            entry is not None and is_correction(parsed, entry),
            replaces=post.first.id if post else None,
            report=first.id,
        )
        updates.append(update)
        if post:
            post.former.add(post.words)
            post.words, post.time, post.is_deleted = words if entry else post.words, each.time, not entry
        elif entry:
            posts.append(Post(update, stamp_of(entry), entry.key, words, each.time))
    times = capture.times
    return replace(
        first,
        id=document_id,
        origin=capture.origin,
        text=text,
        updates=tuple(updates),
        version=version,
        title=parsed.title,
        author=parsed.author or first.author,
        modified=times.modified,
        captured=times.captured,
        captions=tuple(captions),
    )
