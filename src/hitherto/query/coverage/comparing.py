"""Compare the outlets on each topic."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from hitherto.model.newsrooms import agency_called
from hitherto.model.record import Record, Statement
from hitherto.model.resemblance import TellingJudge
from hitherto.model.terms import SourceKind
from hitherto.query.coverage.behind import Behind
from hitherto.query.coverage.claims import claim_topics
from hitherto.query.coverage.figures import Values
from hitherto.query.coverage.likeness import Likeness
from hitherto.query.coverage.order import Doubt, Lag, doubt_between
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
    leaders = list(tellings.by_outlet(early))
    doubt = doubt_between(list(map(tellings.when, early))) if len(leaders) > 1 else None
    # Whoever is credited had it sooner than its stamp shows.
    owed = [each for leader in leaders for each in _owed(tellings, firsts[leader]) if each in told]
    if set(owed) - set(leaders):
        leaders, doubt = list(dict.fromkeys([*leaders, *owed])), Doubt.CREDITED
    similar = tuple(
        Similar(outlet, own[0], all(tellings.when(own[0]).precedes(tellings.when(each)) for each in early))
        for outlet, own in tellings.by_outlet(sifted.similar).items()
        if outlet not in told
    )
    is_forestalled = any(each.is_sooner for each in similar) or likeness.may_be_elsewhere(
        sifted, leaders[0], tellings.when(early[0])
    )
    if is_forestalled and len(told) > 1 and not doubt:
        doubt = Doubt.SIMILAR

    def carried(outlet: str) -> Carried:
        telling, copied = firsts[outlet], _copied(tellings, firsts[outlet])
        # It has reworked an older sentence of one that had this fact later.
        is_reworked = leaders == [outlet] and copied in told
        lags = {tellings.when(telling).lag_behind(tellings.when(firsts[each])) for each in leaders}
        return Carried(
            outlet,
            telling,
            first=outlet in leaders and (None if doubt else True),
            lag=lags.pop() if len(lags) == 1 else Lag(),
            credits=_credits(tellings, telling),
            copy_of=None if is_reworked else copied,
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
            bool(_credits(tellings, each) or _copied(tellings, each)),
            bool(each.sources),
            each.end - each.start,
        ),
    )


def _owed(tellings: Tellings, telling: Telling) -> list[str]:
    """Whom it credits, and its agency. Another outlet's words may have been reused for newer facts."""
    copied = _copied(tellings, telling)
    return [*_credits(tellings, telling), *([copied] if copied and agency_called(copied) else [])]


def _credits(tellings: Tellings, telling: Telling) -> tuple[str, ...]:
    named = (tellings.outlets.called(each.name) for each in telling.sources if each.kind is SourceKind.OUTLET)
    return tuple(each for each in dict.fromkeys(named) if each != tellings.outlets.of(telling.document))


def _copied(tellings: Tellings, telling: Telling) -> str | None:
    original = tellings.statement(telling).copy_of
    name = original and tellings.outlets.called(original)
    return None if name == tellings.outlets.of(telling.document) else name
