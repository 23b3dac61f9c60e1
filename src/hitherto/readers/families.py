"""Sort captures into lineages, each the versions of one report."""

import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from hashlib import sha256
from itertools import count, pairwise

from hitherto.readers.addresses import canonical, names_a_page
from hitherto.readers.assembly import content
from hitherto.readers.kinship import (
    FILE,
    NAMELESS,
    State,
    are_rival_rows,
    is_cut_from,
    is_named_alike,
    is_worded_alike,
)
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.reports import Report
from hitherto.readers.sameness import item_key, likeness

_APART, _PARTED = "\napart:", "\nparted:"
"""Follows the name in a lineage that shares it with another: on the evidence, or by an editor's word."""
_MOST_COMPARED = 30
"""Of the captures that share a mark, the latest. Thousands may share a placeholder or a footer."""


def published_lineage(parsed: ParsedReport) -> str | None:
    """What the versions of one report share, if it has an id or an address of its own."""
    if item := item_key(parsed):
        return f"item:{item}"
    if parsed.url and names_a_page(address := canonical(parsed.url)):
        return f"url:{address}".replace("url:http://", "url:https://", 1)
    return None


def state_of(report: Report) -> State:
    parsed = report.parsed
    name, words = published_lineage(parsed), fingerprint(parsed)
    path = (report.origin or "").encode(errors="replace")  # An origin is UTF-8 in any locale.
    if not name and parsed.place is None and os.path.isfile(path):  # noqa: PTH113 - never raises
        name = FILE + os.path.realpath(path).decode(errors="replace")
    return State(name or NAMELESS + words, words, parsed.url, report.origin, lambda: parsed)


def fingerprint(parsed: ParsedReport) -> str:
    """White space is left out, and so are counters and ages such as "22m ago", which differ every time."""
    parts = [
        parsed.outlet or "",
        parsed.published.written if parsed.published and parsed.published.ago is None else "",
        "x" * parsed.cancelled + "w" * parsed.withheld,
    ]
    for entry in parsed.entries:
        stamp, words = content(parsed, entry)
        parts += ["" if entry.stamp and entry.stamp.ago is not None else stamp, words]
    joined = "\0".join(" ".join(part.split()) for part in parts)
    return sha256(joined.encode(errors="surrogatepass")).hexdigest()


def name_in(lineage: str) -> str:
    return lineage.partition(_APART)[0].partition(_PARTED)[0]


def parted(lineage: str, words: str) -> str:
    """The lineage of a capture that an editor has taken out of another. It is never joined to one again."""
    return name_in(lineage) + _PARTED + words


def is_parted(lineage: str) -> bool:
    return _PARTED in lineage


class Families:
    """Captures with their lineages. A new one joins those that it is a version of, and so may join them."""

    def __init__(self, held: Iterable[tuple[State, str]] = ()) -> None:
        self.lineage: dict[State, str] = {}
        self.by_words: dict[State, State] = {}
        """For each that only its words have placed, the capture that it was known by."""
        self.cut: set[State] = set()
        """Those of them that are only a part of it. They have no lineage."""
        self._members: dict[str, list[State]] = defaultdict(list)
        self._by_hint: dict[str, list[State]] = defaultdict(list)
        self._by_content: dict[str, list[State]] = defaultdict(list)
        self._by_mark: dict[str, list[State]] = defaultdict(list)
        self._unmarked: list[State] = []
        self._reused: set[str] = set()
        for state, lineage in held:
            self.put(state, lineage)

    def put(self, state: State, lineage: str) -> None:
        self.lineage[state] = lineage
        self._members[lineage].append(state)
        self._by_content[state.content].append(state)
        self._unmarked.append(state)
        for hint in state.hints:
            self._by_hint[hint].append(state)
        if lineage != state.name == name_in(lineage):
            self._reused.add(state.name)

    def take(self, states: Sequence[State]) -> None:
        named = defaultdict(list)
        for state in states:
            named[state.name].append(state)
        for name, own in named.items():
            if any(are_rival_rows(*pair) for pair in pairwise(own)):
                self._reused.add(name)
        for state in sorted(states, key=lambda each: not each.is_published):
            lineage = self._lineage_for(state)
            if state not in self.cut:
                self.put(state, lineage)

    def _lineage_for(self, state: State) -> str:
        for other in self._by_content[state.content]:
            if other.name == state.name or (state.name.startswith(NAMELESS) and not other.is_published):
                return self.lineage[other]
        named = self._named_alike(state)
        if state.is_published and (named or not state.posts):
            return self.lineage[named] if named else self._unused(state)
        worded = self._worded_alike(state) if state.posts or not named else []
        if not (kin := [named, *worded] if named else worded):
            return self._unused(state)
        if not named:
            self.by_words[state] = kin[0]
            if is_cut_from(state, kin[0]):
                self.cut.add(state)
        lineages = list(dict.fromkeys(self.lineage[each] for each in kin))
        return self._joined(lineages) if state.posts else lineages[0]

    def _named_alike(self, state: State) -> State | None:
        is_reused = state.name in self._reused
        if state.is_published and not is_reused and (own := self._members.get(state.name)):
            return own[-1] if is_named_alike(state, own[-1], is_reused=False) else self._closest_named(state)
        return self._closest_named(state)

    def _closest_named(self, state: State) -> State | None:
        hinted = (each for hint in sorted(state.hints) for each in self._by_hint[hint][-_MOST_COMPARED:])
        is_reused = state.name in self._reused
        alike = [each for each in hinted if is_named_alike(state, each, is_reused=is_reused)]
        return next(iter(_closest_first(state, alike)), None)

    def _worded_alike(self, state: State) -> list[State]:
        for other in self._unmarked:
            for mark in other.marks:
                self._by_mark[mark].append(other)
        self._unmarked.clear()
        marked = (each for mark in sorted(state.marks) for each in self._by_mark[mark][-_MOST_COMPARED:])
        return _closest_first(state, [each for each in dict.fromkeys(marked) if is_worded_alike(state, each)])

    def _joined(self, lineages: list[str]) -> str:
        """A state of a blog may bridge two that had no post in common. Two addresses stay two reports."""
        published = [each for each in lineages if any(state.is_published for state in self._members[each])]
        if len(published) > 1 or any(map(is_parted, lineages)):
            return lineages[0]
        kept = published[0] if published else lineages[0]
        for lineage in (each for each in lineages if each != kept):
            moved = self._members.pop(lineage)
            self._members[kept] += moved
            self.lineage |= dict.fromkeys(moved, kept)
        return kept

    def _unused(self, state: State) -> str:
        if state.name not in self._members:
            return state.name
        names = (state.name + _APART + state.content + "+" * more for more in count())
        return next(each for each in names if each not in self._members)


def _closest_first(state: State, others: list[State]) -> list[State]:
    def closeness(other: State) -> float:
        return likeness(state.words, other.words) + likeness(state.words, other.words, of=max)

    # Of two that are as close, the later comes first.
    return sorted(others, key=closeness)[::-1] if len(others) > 1 else others
