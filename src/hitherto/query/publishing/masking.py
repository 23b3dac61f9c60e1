"""Where a text names somebody who is masked, and not just somebody else who shares a name."""

import re
from collections.abc import Iterable, Iterator, Sequence

from hitherto.model.documents import Span
from hitherto.model.masks import MASK
from hitherto.model.moment import MONTHS
from hitherto.query.publishing.familiar_forms import is_written_as_a_name
from hitherto.query.publishing.identities import PARTICLES, Identity, is_misspelt
from hitherto.query.publishing.initials import Initials
from hitherto.query.publishing.spellings import SHORTEST_RUN_IN, Spellings, Spelt, plain_address, plain_words
from hitherto.query.publishing.tags import TAG, is_named_in

_PARTICLE = f"(?i:{'|'.join(sorted(PARTICLES))}|of|the|and(?=-))"
_SPACE = r"(?:[^\S\n]*\n[^\S\n]*|[^\S\n]+|[-‐‑_.+]|%20)"
_WITHIN_A_NAME = re.compile(
    rf"(?:{_SPACE}(?:{_PARTICLE}|(?:\w\.)+|\w|[A-Z][\w'’]+|[\"“‘'(]+\w+(?: \w+)?[\"”’')]+)){{0,3}}{_SPACE}?"
)
_JOINED = re.compile(r"[^\S\n]?|[-‐‑_]")
_AND_ANOTHER = re.compile(r",? (?:and|&) (?:[^\W\d_a-z][\w'’-]+ ){1,2}")
_OPENS_A_SENTENCE = re.compile(r"(?:\A|\n|\w{4}[.!?][\"”’]? )[\"“‘]?\Z")
_A_GROUP = re.compile(r" (?:people|men|women|children|adults|boys|girls)\b")
_MOST_WORDS = 5
_TITLE = re.compile(r"\b(Mr|Mrs|Ms|Miss)\.?\s\Z")
_AN_ADDRESS = re.compile(r"[@#/\\]|\w\.[a-z]{2}")
_IN_PROSE = re.compile(r"[\"“‘'(\[]*[^\W\d_]+(?:[-'’][^\W\d_]+)?[\W]*")


class Mask:
    """Masks some people, in every form that the reports have for them."""

    def __init__(self, identities: Iterable[Identity]) -> None:
        self.people = [PersonMask(each) for each in identities]
        self._masked: dict[str, str] = {}

    def __call__(self, text: str) -> str:
        """A label, message or other text with no report around it, so that any bare name may be theirs."""
        if text not in self._masked:
            pieces, at = [], 0
            for start, end in self.spans(text, is_passage=False):
                pieces += [text[at:start], MASK]
                at = end
            self._masked[text] = "".join(pieces) + text[at:]
        return self._masked[text]

    def spans(self, text: str, *, is_passage: bool = True) -> list[Span]:
        """In order, with each name as one span. In a passage, full names say who is meant."""
        return joined(
            text, (span for each in self.people for span in each.spans(text, is_passage=is_passage))
        )

    def is_given_away_by(self, address: str) -> bool:
        """Stricter than for prose, since an address runs its words together."""
        letters = plain_address(address)
        return self(address) != address or any(each.is_within(letters) for each in self.people)


def joined(text: str, spans: Iterable[Span]) -> list[Span]:
    """Spans that overlap or stand side by side as one, so that a mask does not show how many words it has."""
    found: list[Span] = []
    for start, end in sorted(spans):
        if found and (start <= found[-1][1] or _JOINED.fullmatch(text, found[-1][1], start)):
            found[-1] = found[-1][0], max(end, found[-1][1])
        else:
            found.append((start, end))
    return found


class PersonMask:
    def __init__(self, identity: Identity) -> None:
        self._own = identity
        self._sure = identity.words - identity.doubtful
        self._spellings = Spellings(identity.words, identity.full_names)
        self._initials = Initials(identity)
        self._shared = {word for each in identity.namesakes for word in each}
        long = sorted(each for each in self._sure & identity.family if len(each) > SHORTEST_RUN_IN)
        self._surname = re.compile("|".join(map(re.escape, long)) or "(?!)", re.IGNORECASE)
        before = {word for each in identity.full_names for word in each[:-1] if word in PARTICLES}
        before |= {rf"{re.escape(each[0])}\." for each in self._sure & identity.given}
        self._opening = re.compile(rf"(?i)(?<![\w.'’])(?:(?:{'|'.join(sorted(before)) or '(?!)'})[ -]?)+\Z")

    def spans(self, text: str, *, is_passage: bool) -> list[Span]:
        found = self._spellings.found_in(text)
        whole = list(self._whole_names(text, found))
        rest = [each for each in found if not any(start <= each.start < end for start, end in whole)]
        others = [each for each in rest if self._is_a_namesakes(text, each)]
        bare = [e for e in rest if e not in others and self._counts_alone(text, e)]
        whole += self._shared_surnames(text, bare, others)
        is_named = whole or any(each.word in self._own.given - self._shared for each in bare)
        if is_passage and not is_named:
            # Here a shared name is that of whoever is named in full. Failing that, a surname may be theirs.
            theirs = {each.word for each in others}
            bare = [each for each in bare if each.word not in theirs or self._has_their_title(text, each)]
            if not any(each.word in self._own.family for each in bare):
                bare = [each for each in bare if each.word not in self._shared]
        spans = (*whole, *((each.start, each.end) for each in bare), *self._run_in(text, found))
        spans += (*self._tags(text, found, spans), *self._initials.spans(text))
        return [(self._from_its_opening(text, start), end) for start, end in spans]

    def is_within(self, address: str) -> bool:
        long = [each.replace("'", "") for each in self._sure if len(each) >= SHORTEST_RUN_IN]
        words = re.findall(r"[a-z]+", address)
        return any(name in address or any(is_misspelt(word, name) for word in words) for name in long)

    def _run_in(self, text: str, found: list[Spelt]) -> Iterator[Span]:
        """The surname within an address, a handle or a file's name: "fund.example/helpmarrowby"."""
        for match in self._surname.finditer(text):
            is_new = not any(each.start < match.end() and match.start() < each.end for each in found)
            if is_new and _AN_ADDRESS.search(_piece_around(text, *match.span())):
                yield match.span()

    def _tags(self, text: str, found: list[Spelt], masked: Sequence[Span]) -> Iterator[Span]:
        """All of a handle that holds the name, since the rest would find it; and a tag that hides it."""
        for tag in TAG.finditer(text):
            start, end = tag.span("body")
            if any(start <= at < end for at, _ in masked):
                if tag["sign"] == "@":
                    yield start, end
            elif not any(start <= each.start < end for each in found) and is_named_in(
                tag["body"], self._sure
            ):
                yield start, end

    def _shared_surnames(self, text: str, bare: list[Spelt], others: list[Spelt]) -> Iterator[Span]:
        """In "Ida and Tom Roe" the surname is hers too."""
        for first in (each for each in bare if each.word in self._own.given - self._shared):
            for last in others:
                if last.word in self._own.family and _AND_ANOTHER.fullmatch(text, first.end, last.start):
                    yield last.start, last.end

    def _whole_names(self, text: str, found: list[Spelt]) -> Iterator[Span]:
        for at, first in enumerate(found):
            if first.word is None:
                yield first.start, first.end
            for last in found[at + 1 : at + 2]:
                words = {first.word, last.word}
                if words <= self._own.family and words & self._sure and text[first.end : last.start] == "-":
                    yield first.start, last.end
            for last in found[at + 1 : at + _MOST_WORDS] if first.word in self._own.given else ():
                if (
                    last.word in self._own.family
                    and _WITHIN_A_NAME.fullmatch(text, first.end, last.start)
                    and self._sure & {first.word, last.word}
                    and plain_words(text[first.start : last.end]) not in self._own.namesakes
                    and not (first.word in self._own.middle and self._ends_a_namesakes(text, first, last))
                    and (
                        text[first.start].isupper() or first.word in self._sure or text[last.start].islower()
                    )
                ):
                    yield first.start, last.end

    def _ends_a_namesakes(self, text: str, first: Spelt, last: Spelt) -> bool:
        """Brothers may share all but their first names: "Tom Ellis Roe" is not Ned Ellis Roe."""
        return self._is_a_namesakes(text, first) and self._is_a_namesakes(text, last)

    def _is_a_namesakes(self, text: str, found: Spelt) -> bool:
        if found.word not in self._shared:
            return False
        before, after = (
            re.split(r"[,;:!?\"“”()]|\n\s*\n|(?<=\w{3})\.\s", each)
            for each in (text[max(0, found.start - 80) : found.start], text[found.end : found.end + 80])
        )
        left, right = plain_words(before[-1]), plain_words(re.sub(r"\A['’]s\b.*", "", after[0], flags=re.S))
        return any(
            word == found.word
            and left[len(left) - at :] == name[:at]
            and right[: len(name) - at - 1] == name[at + 1 :]
            for name in self._own.namesakes
            for at, word in enumerate(name)
        )

    def _has_their_title(self, text: str, found: Spelt) -> bool:
        """ "Ms Roe" need not be the Tom Roe whom the passage names."""
        title = _TITLE.search(text, max(0, found.start - 8), found.start)
        return title is not None and self._own.sex != ("female" if title[1] == "Mr" else "male")

    def _counts_alone(self, text: str, found: Spelt) -> bool:
        if found.word in self._own.familiar:
            is_attested = found.word in self._own.attested
            return is_written_as_a_name(text, found.start, found.end, is_attested=is_attested)
        return found.word in self._sure and not self._is_a_word(text, found)

    def _is_a_word(self, text: str, found: Spelt) -> bool:
        """Whether it is only spelt like the name: "the toll rose", "4 May", "Young people"."""
        written = text[found.start : found.end]
        if written in MONTHS:
            return bool(re.search(r"\d \Z", text[max(0, found.start - 2) : found.start])) or bool(
                re.match(r" \d", text[found.end : found.end + 2])
            )
        if found.word in self._own.ordinary and _A_GROUP.match(text, found.end):
            return written.islower() or bool(
                _OPENS_A_SENTENCE.search(text, max(0, found.start - 9), found.start)
            )
        piece = _piece_around(text, found.start, found.end)
        return written.islower() and found.word in self._own.ordinary and bool(_IN_PROSE.fullmatch(piece))

    def _from_its_opening(self, text: str, start: int) -> int:
        """An initial, or a particle such as "van", would give away part of the name."""
        opening = self._opening.search(text, max(0, start - 20), start)
        return opening.start() if opening else start


def _piece_around(text: str, start: int, end: int) -> str:
    """Some characters with those beside them, up to the nearest spaces."""
    before, after = text[max(0, start - 200) : start], text[end : end + 200]
    return re.split(r"\s", before)[-1] + text[start:end] + re.split(r"\s", after)[0]
