"""What each sentence of a piece rests on, taken down from its check."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from hitherto.model.claims import Standing
from hitherto.model.documents import Span
from hitherto.model.findings import Clause, Count, Findings, Sign, Turn
from hitherto.model.ledger import Ledger, Reported, Said
from hitherto.model.record import Record
from hitherto.model.terms import GRAVITY, LIFTING, TOLLS, EntityKind
from hitherto.model.verdicts import Result, Verdict
from hitherto.query.pieces.kept import Number, Rest, Sentence, cited_by, place_of
from hitherto.query.pieces.lapses import agrees, gravest_standing, lifting_of

MOST_TELLINGS = 8
_APART = frozenset({Sign.SUBSET, Sign.INCREMENT, Sign.ATTACKERS, Sign.CONDITION, Sign.FORECAST})
_BORNE_OUT = (Verdict.SUPPORTED, Verdict.OVERSTATED)
"""A claim that is put too strongly still rests on something, which may yet be withdrawn."""


def sentences_of(
    prose: str,
    findings: Findings,
    in_draft: Callable[[Span], Span],
    results: Sequence[Result],
    ledger: Ledger,
    record: Record,
) -> Iterator[Sentence]:
    """`findings` are those of the piece's `prose`. The results point into the draft, and have real ids."""
    for _, group in groupby(findings.clauses, key=lambda clause: clause.position):
        clauses = list(group)
        whole, span = clauses[0], clauses[0].sentence
        if not whole.terms:
            continue
        start, end = in_draft(span)
        own = [each for each in results if each.start < end and start < each.end]
        # "Police first said ..." stays a fair account whatever comes of it.
        is_looking_back = Turn.RETREAT in whole.turns
        borne = [] if is_looking_back else [e for e in own if e.evidence and e.verdict in _BORNE_OUT]
        cited = [cited_by(ledger, item) for each in borne for item in each.evidence]
        people = [e for e in findings.mentions if e.kind is EntityKind.PERSON and _is_within(e.span, span)]
        charges = [(findings.mentions[each.mention], each.status) for each in findings.charges]
        freed = {person.name for person, status in charges if status in LIFTING and person in people}
        accused = {person.name for person, status in charges if status in GRAVITY and person in people}
        counts = (
            each
            for each in findings.counts
            if not is_looking_back and _is_within(each.span, span) and _is_current(prose, each)
        )
        yield Sentence(
            start,
            end,
            " ".join(prose[slice(*span)].split()),
            terms=whole.terms,
            names=tuple(dict.fromkeys(each.name for each in people)),
            accused=tuple(each for each in sorted(accused - freed) if not lifting_of(record, each)),
            numbers=tuple(_number(ledger, each, cited) for each in counts),
            rests=tuple(
                _rest(ledger, _terms_of(each, clauses, in_draft), cited_by(ledger, each.evidence[0]))
                for each in borne
            ),
            faults=tuple(each.verdict for each in own if each.verdict.is_fault),
        )


def _is_within(inner: Span, outer: Span) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def _is_current(prose: str, count: Count) -> bool:
    """Neither implied, nor given as what a figure was before, as in "up from four"."""
    is_former = Sign.FORMER in count.signs or prose.endswith(" from ", 0, count.span[0])
    return count.value is not None and Sign.IMPLIED not in count.signs and not is_former


def _terms_of(result: Result, clauses: list[Clause], in_draft: Callable[[Span], Span]) -> set[str]:
    def distance(clause: Clause) -> int:
        start, end = in_draft(clause.span)
        return abs(start - result.start) + abs(end - result.end)

    return set(min(clauses, key=distance).terms)


def _rest(ledger: Ledger, terms: set[str], cited: Said) -> Rest:
    """On the clause that is most like the claim: the rest of its sentence may fall without harm to it."""

    def likeness(part: Said) -> float:
        return len(terms.intersection(part.clause.terms)) / (len(terms.union(part.clause.terms)) or 1)

    said = max(ledger.parts(ledger.said[cited.whole]), key=likeness)
    claim, step = ledger.claim_of(said), gravest_standing(ledger, said)
    others = claim.statements.up_to(ledger.step)[-MOST_TELLINGS:] if claim else []
    places = (place_of(ledger, each) for each in (said, *(ledger.said[other] for other in others)))
    return Rest(tuple(dict.fromkeys(places)), step.standing if step else Standing.STANDS)


def _number(ledger: Ledger, count: Count, cited: list[Said]) -> Number:
    bare = Number(count.measure, count.low, count.high, count.bound)
    figures = (ledger.reported[each] for said in cited for each in ledger.said[said.whole].figures)
    agreed = [each for each in figures if Sign.IMPLIED not in each.count.signs and agrees(bare, each.figure)]
    # Four dead are not four injured, but "homes" may be "houses".
    alike = [each for each in agreed if each.figure.measure == count.measure]
    is_loose = count.measure not in TOLLS
    agreed = (
        alike
        or _toll_given(ledger, count, bare)
        or [e for e in agreed if is_loose and e.figure.measure not in TOLLS]
    )
    places = (
        place_of(ledger, ledger.said[each.figure.statement], (each.figure.start, each.figure.end))
        for each in (*agreed[:1], *_repeats(ledger, bare, agreed[:1]))
    )
    return Number(count.measure, count.low, count.high, count.bound, tuple(dict.fromkeys(places)))


def _toll_given(ledger: Ledger, count: Count, number: Number) -> list[Reported]:
    """The toll that stands, if the count is that in words too unlike a report's to pass the check."""
    toll = ledger.toll(count.measure)
    current = ledger.current(toll) if toll else None
    is_apart = count.setting.cues or count.setting.years or _APART.intersection(count.signs)
    return [current] if current and not is_apart and agrees(number, current.figure) else []


def _repeats(ledger: Ledger, number: Number, agreed: list[Reported]) -> list[Reported]:
    series = filter(None, (ledger.series.get(each.figure.series or "") for each in agreed))
    figures = (ledger.reported[figure] for each in series for figure in each.figures.up_to(ledger.step))
    return [each for each in figures if agrees(number, each.figure)][-MOST_TELLINGS:]
