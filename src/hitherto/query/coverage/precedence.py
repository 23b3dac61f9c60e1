"""Which outlet had a fact first. One that credits or copies another never did, whatever its stamp."""

from collections.abc import Mapping, Sequence

from hitherto.model.terms import SourceKind
from hitherto.query.coverage.order import Doubt, doubt_between
from hitherto.query.coverage.tellings import Telling, Tellings


def leaders_of(
    tellings: Tellings, early: Sequence[Telling], owed: Mapping[str, Sequence[str]]
) -> tuple[list[str], Doubt | None]:
    """Those that were or may have been first, and why none certainly was.

    `early` are the tellings that no other precedes, and `owed` says whom each outlet has the fact from.
    If all lead back to outlets that were not read, the earliest are given, and none of them was first.
    """
    stamped = list(tellings.by_outlet(early))
    reached = list(stamped)
    for outlet in reached:
        reached += [each for each in owed.get(outlet, ()) if each not in reached]
    originals = [each for each in reached if not owed.get(each)]
    leaders = [each for each in originals if each in owed]
    if not leaders:
        return stamped, Doubt.ELSEWHERE
    if set(leaders) - set(stamped):
        return leaders, Doubt.CREDITED
    return leaders, doubt_between(list(map(tellings.when, early))) if len(originals) > 1 else None


def credited(tellings: Tellings, telling: Telling) -> tuple[str, ...]:
    """The other outlets that it names as its source."""
    outlets, sources = tellings.outlets, (*telling.sources, *tellings.statement(telling).sources)
    named = (each.name for each in sources if each.kind is SourceKind.OUTLET)
    return tuple(dict.fromkeys(outlets.called(e) for e in named if not outlets.is_own(e, telling.document)))


def copied_from(tellings: Tellings, telling: Telling) -> str | None:
    original = tellings.statement(telling).copy_of
    name = original and tellings.outlets.called(original)
    return None if name == tellings.outlets.of(telling.document) else name
