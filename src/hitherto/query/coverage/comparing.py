"""Compare the outlets on each topic."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from hitherto.model.newsrooms import agency_called
from hitherto.model.record import Record, Statement
from hitherto.model.resemblance import TellingJudge
from hitherto.query.coverage.behind import Behind
from hitherto.query.coverage.claims import claim_topics
from hitherto.query.coverage.figures import Values
from hitherto.query.coverage.likeness import Likeness
from hitherto.query.coverage.order import Doubt, Lag
from hitherto.query.coverage.precedence import copied_from, credited, leaders_of
from hitherto.query.coverage.tellings import Telling, Tellings
from hitherto.query.coverage.topics import Topic


@dataclass(frozen=True, slots=True)
class Carried:
    """One outlet's part in one topic."""

    outlet: str
    telling: Telling
    """Its first."""
    first: bool | None
    """Of the reports that were read. None where it cannot be said."""
    lag: Lag
    credits: tuple[str, ...]
    """The other outlets that it names as its source."""
    copy_of: str | None
    left_at: Telling | None
    """Its latest word on the topic, if that has been replaced."""


@dataclass(frozen=True, slots=True)
class Similar:
    """A sentence that may tell a topic, of an outlet in which that was not found."""

    outlet: str
    sentence: Statement
    is_sooner: bool
    """True if it was certainly published before every telling that was found."""


@dataclass(frozen=True, slots=True)
class Compared:
    topic: Topic
    carried: tuple[Carried, ...]
    """Whoever was or may have been first, then the others, oldest first."""
    doubt: Doubt | None
    """Why no outlet is first, if none is."""
    not_found_in: tuple[str, ...]
    similar: tuple[Similar, ...]
    is_in_one_alone: bool
    """True if it was found in one outlet, and no other is likely to tell it."""


@dataclass(frozen=True, slots=True)
class Coverage:
    outlets: Mapping[str, int]
    """How many reports each has, in the order of their first."""
    figures: tuple[Compared, ...]
    claims: tuple[Compared, ...]

    @property
    def topics(self) -> tuple[Compared, ...]:
        return (*self.figures, *self.claims)


def coverage(record: Record, judge: TellingJudge) -> Coverage:
    tellings = Tellings(record)
    values = Values(tellings)
    likeness = Likeness(tellings, values, judge)
    behind = Behind(tellings, likeness, values)
    return Coverage(
        tellings.outlets.reports,
        tuple(_compared(tellings, behind, likeness, each) for each in values.topics()),
        tuple(_compared(tellings, behind, likeness, each) for each in claim_topics(tellings, values)),
    )


def _compared(tellings: Tellings, behind: Behind, likeness: Likeness, asked: Topic) -> Compared:
    sifted = likeness.sifted(asked)
    topic = sifted.topic
    told = tellings.by_outlet(topic.tellings)
    firsts = {outlet: _fullest_of_first(tellings, own) for outlet, own in told.items()}
    early = tellings.first([each for own in told.values() for each in own])
    credits = {outlet: credited(tellings, telling) for outlet, telling in firsts.items()}
    copies = {outlet: copied_from(tellings, telling) for outlet, telling in firsts.items()}
    stamped = tellings.by_outlet(early)
    for outlet, original in copies.items():
        # Only the order says which of two outlets copied, and old words may be reused for a new fact.
        is_no_later = outlet in stamped or outlet in credits.get(original or "", ())
        if original and is_no_later and not agency_called(original):
            copies[outlet] = None
    owed = {each: [*credits[each], *filter(None, [copies[each]])] for each in told}
    leaders, doubt = leaders_of(tellings, early, owed)
    similar = tuple(
        Similar(outlet, own[0], all(tellings.when(own[0]).precedes(tellings.when(each)) for each in early))
        for outlet, own in tellings.by_outlet(sifted.similar).items()
        if outlet not in told
    )
    is_forestalled = any(each.is_sooner for each in similar) or likeness.may_be_elsewhere(
        sifted, leaders[0], tellings.when(early[0])
    )
    if is_forestalled and not doubt:
        doubt = Doubt.SIMILAR

    def carried(outlet: str) -> Carried:
        telling = firsts[outlet]
        lags = {tellings.when(telling).lag_behind(tellings.when(firsts[each])) for each in leaders}
        return Carried(
            outlet,
            telling,
            first=outlet in leaders and not owed[outlet] and (None if doubt else True),
            lag=lags.pop() if len(lags) == 1 else Lag(),
            credits=credits[outlet],
            copy_of=copies[outlet],
            left_at=behind.last_word(topic, outlet, told[outlet]),
        )

    return Compared(
        topic,
        tuple(map(carried, dict.fromkeys([*leaders, *told]))),
        doubt,
        tuple(each for each in tellings.outlets.reports if each not in told),
        similar,
        len(told) == 1 and not similar and not likeness.may_be_elsewhere(sifted, leaders[0]),
    )


def _fullest_of_first(tellings: Tellings, own: Sequence[Telling]) -> Telling:
    """Of the outlet's tellings with its first stamp, the one that says most of where it is from."""
    first = tellings.when(tellings.first(own)[0])
    return max(
        (each for each in own if tellings.when(each) == first),
        key=lambda each: (
            bool(credited(tellings, each) or copied_from(tellings, each)),
            bool(each.sources),
            each.end - each.start,
        ),
    )
