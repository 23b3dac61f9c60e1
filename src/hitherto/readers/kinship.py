"""The evidence that two captures are versions of one report."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property

from hitherto.model.documents import UpdateKind
from hitherto.readers.addresses import bare, names_a_page
from hitherto.readers.assembly import content
from hitherto.readers.kills.outlets import Publisher
from hitherto.readers.kills.wording import kill_in
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.sameness import is_outage, is_wire_item, likeness, plain_words
from hitherto.readers.stamps.stamp import Stamp

FILE, NAMELESS = "file:", "content:"
"""How the name of a capture opens, if it has only a path, or only its words."""

_ALIKE = 0.5
"""The share of its words that a report keeps through an edit."""
_NEARLY_ALL = 0.9
_TELLING = 8
"""In words: fewer, such as "More soon", may be anybody's."""
_LONG = 40
"""In words: shorter reports that differ in one word may well be rivals."""


@dataclass(eq=False)
class State:
    """One capture of a report. It is read only if something must be compared with it."""

    name: str
    """Its id, else its address, else its path, else a hash of its words."""
    content: str
    url: str | None
    origin: str | None
    load: Callable[[], ParsedReport]
    is_new: bool = True
    """False if the story has it already."""

    @cached_property
    def parsed(self) -> ParsedReport:
        return self.load()

    @property
    def is_published(self) -> bool:
        """Whether its name is its publisher's."""
        return not self.name.startswith((FILE, NAMELESS))

    @cached_property
    def hints(self) -> set[str]:
        """What versions often share, though unrelated reports may too."""
        return {self.name, *filter(None, [self.url and bare(self.url)])}

    @cached_property
    def words(self) -> list[str]:
        return _words_of(self.parsed)

    @cached_property
    def posts(self) -> dict[str, Stamp | None]:
        """A live blog's, by their words, each with its stamp if that has a clock."""
        return {
            words: entry.stamp if entry.stamp and entry.stamp.clock is not None else None
            for entry in self.parsed.entries
            if entry.kind is UpdateKind.UPDATE and (words := content(self.parsed, entry)[1])
        }

    @cached_property
    def marks(self) -> set[str]:
        """A capture that is known by its words shares one of these with its other versions."""
        words = _words_of(self.parsed)  # Not kept: a long story marks all its reports, and compares few.
        return {*self.posts, " ".join(words[:4]), " ".join(words[-4:])}


def _words_of(parsed: ParsedReport) -> list[str]:
    return [word for entry in parsed.entries for word in plain_words(content(parsed, entry)[1])]


def are_rows_of_one_file(one: State, other: State) -> bool:
    """An archive of web pages is no such file: it says when it saw each."""
    is_one_file = one.is_new and other.is_new and one.origin is not None and one.origin == other.origin
    return (
        is_one_file
        and None not in (one.parsed.place, other.parsed.place)
        and one.parsed.place != other.parsed.place
        and one.parsed.captured == other.parsed.captured
    )


def are_rival_rows(one: State, other: State) -> bool:
    """Whether one file gives one name to unlike reports, and does not list them as revisions of a page."""
    revised = {each.parsed.modified for each in (one, other)} - {None}
    are_revisions = len(revised) > 1 and one.url == other.url and names_a_page(one.url or "")
    return are_rows_of_one_file(one, other) and not (are_revisions or are_alike(one, other))


def are_alike(one: State, other: State) -> bool:
    return likeness(one.words, other.words) >= _ALIKE


def is_named_alike(one: State, other: State, *, is_reused: bool) -> bool:
    """Whether a shared id, address or path makes them versions. A name `is_reused` for unlike reports."""
    if one.name == other.name and (_is_notice(one) or _is_notice(other)):
        return one.is_published or not _differ_in_outlet(one, other)
    if one.name == other.name and one.is_published:
        if is_wire_item(one.parsed):
            return True
        if _are_two_pages(one, other):
            return are_alike(one, other) and not (is_reused and _differ_in_date(one, other))
        return not (is_reused or _differ_in_outlet(one, other)) or are_alike(one, other)
    if _differ_in_outlet(one, other) or are_rows_of_one_file(one, other):
        return False
    if one.is_published and other.is_published:
        # Their addresses differ in a parameter, such as `cid`, that may name either a report or a visit.
        is_by_address = not (one.parsed.item or other.parsed.item)
        is_same_text = likeness(one.words, other.words) >= _NEARLY_ALL
        return is_by_address and is_same_text and not _differ_in_date(one, other)
    if is_outage(one.parsed) or is_outage(other.parsed):
        return True
    is_one_place = one.name == other.name or (one.origin is not None and one.origin == other.origin)
    if _differ_in_date(one, other) and not (is_one_place and one.parsed.title == other.parsed.title):
        return False
    is_same_title = one.parsed.title is not None and one.parsed.title == other.parsed.title
    return are_alike(one, other) or (is_one_place and is_same_title and bool(one.posts and other.posts))


def is_worded_alike(one: State, other: State) -> bool:
    """Whether their words alone make them versions."""
    if (one.is_published and other.is_published) or _differ_in_outlet(one, other):
        return False
    if are_rows_of_one_file(one, other):
        return False
    is_alike = _share_posts(one, other) if one.posts and other.posts else _is_one_article(one, other)
    return is_alike and not (_is_notice(one) or _is_notice(other))


def _is_one_article(one: State, other: State) -> bool:
    if one.posts or other.posts or _date(one) != _date(other) or one.parsed.outlet != other.parsed.outlet:
        return False
    shorter, longer = sorted((one.words, other.words), key=len)
    if len(shorter) < _TELLING or likeness(shorter, longer) < _NEARLY_ALL:
        return False
    if len(longer) <= 2 * len(shorter) and _is_within(shorter, longer):
        return True
    kept = sum(block.size for block in SequenceMatcher(None, shorter, longer).get_matching_blocks())
    # Of two that come together, nothing says which wording is the later.
    may_be_edited = len(shorter) >= _LONG and not (one.is_new and other.is_new)
    is_only_cut = kept == len(shorter) < len(longer)
    return kept >= _NEARLY_ALL * (len(longer) - 1) and (is_only_cut or may_be_edited)


def is_cut_from(one: State, other: State) -> bool:
    """Whether an article is only another with words left out, as by a selection that fell short."""
    if one.posts or len(one.words) >= len(other.words):
        return False
    return (one.is_new and other.is_new) or _is_within(one.words, other.words)


def _is_within(part: list[str], whole: list[str]) -> bool:
    return len(part) < len(whole) and f" {' '.join(part)} " in f" {' '.join(whole)} "


def _share_posts(one: State, other: State) -> bool:
    """Two outlets may carry one agency's post, but hardly at the same minute, and hardly little else."""
    shared = one.posts.keys() & other.posts.keys()
    timed = [each for each in shared if _agree(one.posts[each], other.posts[each])]
    aged = [each for each in shared if None in (one.posts[each], other.posts[each])]
    fewest = min(len(one.posts), len(other.posts))
    if _differ_in_date(one, other) and 2 * len(shared) <= fewest:
        return False
    if len(" ".join(timed).split()) >= _TELLING or len(timed) > 1 or 2 * len(timed + aged) > fewest:
        return True
    if timed and _have_edited_post(one, other):
        return True
    if len(aged) > 1 and len(" ".join(aged).split()) >= 2 * _TELLING:
        return True
    is_same_clocks = len(one.posts) == len(other.posts) and all(
        map(_agree, one.posts.values(), other.posts.values())
    )
    is_half = 2 * len(timed + aged) >= fewest
    return (is_half and are_alike(one, other)) or (
        is_same_clocks and likeness(one.words, other.words) >= _NEARLY_ALL
    )


def _have_edited_post(one: State, other: State) -> bool:
    """Whether a post that only one has is like a post of the same minute that only the other has."""
    by_clock = defaultdict(list)
    for words, stamp in other.posts.items():
        if stamp and words not in one.posts:
            by_clock[stamp.clock].append(words)
    return any(
        _agree(stamp, other.posts[theirs]) and likeness(plain_words(ours), plain_words(theirs)) >= _ALIKE
        for ours, stamp in one.posts.items()
        if stamp and ours not in other.posts
        for theirs in by_clock[stamp.clock]
    )


def _agree(one: Stamp | None, other: Stamp | None) -> bool:
    """A page may add the day to a stamp once that day is over."""
    if not (one and other) or one.clock != other.clock:
        return False
    return all(
        len(days - {None}) < 2 for days in ({one.weekday, other.weekday}, {one.month_day, other.month_day})
    )


def _is_notice(state: State) -> bool:
    """A kill, a hold or a site's notice of an outage has none of its report's words."""
    return bool(state.parsed.withdrawal or is_outage(state.parsed) or kill_in(state.parsed))


def _are_two_pages(one: State, other: State) -> bool:
    pages = {re.sub(r"^https?:", "", each) for each in (one.url, other.url) if each and names_a_page(each)}
    return len(pages) > 1


def _differ_in_outlet(one: State, other: State) -> bool:
    ours, theirs = one.parsed.outlet, other.parsed.outlet
    return bool(ours and theirs and ours != theirs) and not Publisher.of(ours).is_same(Publisher.of(theirs))


def _date(state: State) -> str | None:
    stamp = state.parsed.published or state.parsed.dateline
    return stamp.written if stamp and stamp.ago is None else None


def _differ_in_date(one: State, other: State) -> bool:
    return len({_date(one), _date(other)} - {None}) > 1
