"""Compare the outlets on each topic."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from hitherto.model.record import Record
from hitherto.model.terms import SourceKind
from hitherto.query.coverage.behind import Behind
from hitherto.query.coverage.order import Doubt, Lag, doubt_between
from hitherto.query.coverage.tellings import Telling, Tellings
from hitherto.query.coverage.topics import Topic, claim_topics, figure_topics, headline_series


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
class Compared:
    topic: Topic
    carried: tuple[Carried, ...]
    """Whoever was or may have been first, then the others, oldest first."""
    doubt: Doubt | None
    """Why no outlet is first, if none is."""
    not_found_in: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Coverage:
    outlets: Mapping[str, int]
    """How many reports each has, in the order of their first."""
    figures: tuple[Compared, ...]
    claims: tuple[Compared, ...]


def coverage(record: Record) -> Coverage:
    tellings = Tellings(record)
    behind = Behind(tellings)
    values = [each for series in headline_series(record) for each in figure_topics(tellings, series)]
    return Coverage(
        tellings.outlets.reports,
        tuple(_compared(tellings, behind, each) for each in values),
        tuple(_compared(tellings, behind, each) for each in claim_topics(tellings)),
    )


def _compared(tellings: Tellings, behind: Behind, topic: Topic) -> Compared:
    told = tellings.by_outlet(topic.tellings)
    firsts = {outlet: _fullest_of_first(tellings, own) for outlet, own in told.items()}
    early = tellings.first([each for own in told.values() for each in own])
    leaders = list(tellings.by_outlet(early))
    doubt = doubt_between(list(map(tellings.when, early))) if len(leaders) > 1 else None
    # Whoever is credited had it sooner than its stamp shows.
    owed = [each for leader in leaders for each in _owed(tellings, firsts[leader]) if each in told]
    if set(owed) - set(leaders):
        leaders, doubt = list(dict.fromkeys([*leaders, *owed])), Doubt.CREDITED

    def carried(outlet: str) -> Carried:
        telling = firsts[outlet]
        lags = {tellings.when(telling).lag_behind(tellings.when(firsts[each])) for each in leaders}
        return Carried(
            outlet,
            telling,
            first=outlet in leaders and (None if doubt else True),
            lag=lags.pop() if len(lags) == 1 else Lag(),
            credits=_credits(tellings, telling),
            copy_of=_copied(tellings, telling),
            left_at=behind.last_word(topic, outlet, told[outlet]),
        )

    return Compared(
        topic,
        tuple(map(carried, dict.fromkeys([*leaders, *told]))),
        doubt,
        tuple(each for each in tellings.outlets.reports if each not in told),
    )


def _fullest_of_first(tellings: Tellings, own: Sequence[Telling]) -> Telling:
    """In the outlet's first update to have it, the telling that says most of where it is from."""
    first = tellings.first(own)[0]
    return max(
        (each for each in own if each.update == first.update),
        key=lambda each: (bool(_owed(tellings, each)), bool(each.sources)),
    )


def _owed(tellings: Tellings, telling: Telling) -> list[str]:
    return [*_credits(tellings, telling), *filter(None, [_copied(tellings, telling)])]


def _credits(tellings: Tellings, telling: Telling) -> tuple[str, ...]:
    named = (tellings.outlets.called(each.name) for each in telling.sources if each.kind is SourceKind.OUTLET)
    return tuple(each for each in dict.fromkeys(named) if each != tellings.outlets.of(telling.document))


def _copied(tellings: Tellings, telling: Telling) -> str | None:
    original = tellings.statement(telling).copy_of
    name = original and tellings.outlets.called(original)
    return None if name == tellings.outlets.of(telling.document) else name
