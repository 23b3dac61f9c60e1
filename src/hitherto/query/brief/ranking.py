"""Choose the few statements that matter most: after each update, and for what is new since a moment."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from heapq import nlargest
from operator import itemgetter

from hitherto.model.amounts import is_near_enough
from hitherto.model.fitted import Features
from hitherto.model.ledger import ClaimState, Contender, Ledger, Ranking, Said, Scored, Standing, Top
from hitherto.model.meaning import Meaning
from hitherto.model.record import Brief
from hitherto.model.terms import LIFTING, TAKING_BACK, Certainty, ChangeKind, ClaimStatus, Review
from hitherto.query.brief import worth
from hitherto.query.brief.centrality import centrality, with_latest_top, with_paraphrases
from hitherto.query.brief.highlights import RECENT, highlights
from hitherto.query.brief.key_figures import key_figures
from hitherto.query.brief.merit import Standpoint, contenders, with_echoes
from hitherto.query.brief.variety import Repeats, by_meaning, varied

MOST_KNOWN = 12
MOST_UNCONFIRMED = 3
RISK_COST, RISK_COST_OF_A_LEAD = 8, 1
"""What a line would lose if it were sure to mislead. A gap is better than a wrong line."""
CUT_COST = 1
FEWEST_KNOWN = 4
"""Up to this many lines, the best are handed over even if an editor might cut them."""
SHORTLIST = 125
"""Only so many statements stay in the running, so that an update costs the same however long the story."""
NEAR_THE_TOP = 2
KEPT_OF_AN_UPDATE, KEPT_LEADS = 20, 25

_FLAT = (Certainty.ASSERTED, Certainty.DENIED, Certainty.EXPECTED)


def rank(ledger: Ledger, said: list[Said], meaning: Meaning | None = None) -> Ranking:
    """The brief after the latest update, whose statements are `said`."""
    step, judges = len(ledger.updates) - 1, worth.shipped(is_careful=meaning is not None)
    tops = with_latest_top(ledger, said)
    running = with_echoes(ledger, ledger.shortlist, contenders(ledger, said))
    if meaning:
        running = with_paraphrases(ledger, running, len(ledger.shortlist), meaning)
    scored, leads = list[Scored](), list[Scored]()
    for features, line in zip(described(ledger, running, tops, meaning), running, strict=True):
        risk, cut = judges.misleading.chance(features), judges.needless.chance(features)
        each = replace(line, is_needless=cut >= judges.needless.threshold and not _by_an_editor(line))
        cost = RISK_COST * risk + CUT_COST * cut
        scored.append((judges.line.score(features) - cost + _by_an_editor(each), each))
        leads.append((judges.lead.score(features) - RISK_COST_OF_A_LEAD * risk, each))
    best = nlargest(KEPT_OF_AN_UPDATE, (e for e in scored if e[1].said.step == step), key=itemgetter(0))
    holding = {id(each) for _, each in scored if _holds(ledger, each, step)}
    scored = nlargest(SHORTLIST, (each for each in scored if id(each[1]) in holding), key=itemgetter(0))
    leads = nlargest(KEPT_LEADS, (each for each in leads if id(each[1]) in holding), key=itemgetter(0))
    shortlist = list({id(each): each for _, each in (*scored, *leads)}.values())
    figures, minor = key_figures(ledger, judges.figure, tops, meaning)
    brief = replace(highlights(ledger), figures=figures, minor=minor)
    repeats = by_meaning(ledger, meaning) if meaning else None
    return Ranking(best, shortlist, _filled(ledger, brief, scored, step, leads, repeats), tops)


def described(
    ledger: Ledger, lines: list[Contender], tops: list[Top], meaning: Meaning | None
) -> list[Features]:
    found = list(map(Standpoint(ledger).features, lines))
    if meaning is None:
        return found
    sentences = [each.said for each in lines]
    return [{**a, **b} for a, b in zip(found, centrality(ledger, sentences, tops, meaning), strict=True)]


def _by_an_editor(contender: Contender) -> float:
    """More than any line can earn otherwise."""
    return 100 * (contender.said.placed > 0 or contender.said.statement.review is Review.ADDED)


def _opening(ledger: Ledger, leads: list[Scored], lines: list[Scored], repeats: Repeats | None) -> list[Said]:
    """The lead; then the best line that a report of the last moment leads with, if that came later."""
    lead = varied(leads, 1)
    last = max((each.said.step for _, each in lines if ledger.updates[each.said.step].time), default=0)
    turns = [
        (score, each)
        for score, each in lines
        if lead
        and ledger.is_later(each.said.step, lead[0].step)
        and not ledger.is_later(last, each.said.step)
        if each.depth < NEAR_THE_TOP and not each.is_needless
    ]
    return lead + varied(turns, 1, lead, repeats)


def brief_since(ledger: Ledger, after_step: int, last_step: int) -> Brief:
    """Only what came after one step and up to another, by the scores that it had on arrival."""
    scored = [
        (score, contender)
        for step in range(after_step + 1, last_step + 1)
        for score, contender in ledger.best_of_update[step]
        if not ((claim := _claim(ledger, contender.said)) and claim.statements.began_by(after_step))
        and _holds(ledger, contender, last_step)
    ]
    return _filled(ledger, highlights(ledger, after_step, last_step), scored, last_step)


def _filled(
    ledger: Ledger,
    brief: Brief,
    scored: list[Scored],
    step: int,
    leads: Sequence[Scored] = (),
    repeats: Repeats | None = None,
) -> Brief:
    """The brief with its statements, none of which repeats one of its open questions or corrections."""

    def having(among: Iterable[Scored], status: ClaimStatus, *certainties: Certainty) -> list[Scored]:
        return [
            (score, contender)
            for score, contender in among
            if contender.said.clause.certainty in certainties
            and _status(ledger, contender.said, step) is status
        ]

    # These have lines of their own in other parts of the brief.
    changes = ledger.changes.up_to(step)[-RECENT:]
    elsewhere = [ledger.best_wording(ledger.questions[each], step) for each in brief.unknown]
    elsewhere += [each.after for each in changes if each.kind in TAKING_BACK and each.id in brief.changed]
    shown = [ledger.said[each] for each in elsewhere if each in ledger.said]
    lines = having(scored, ClaimStatus.STANDING, *_FLAT)
    pinned = sorted((each.said for _, each in scored if each.said.placed > 0), key=lambda each: each.placed)
    opening = _opening(ledger, having(leads, ClaimStatus.STANDING, *_FLAT), lines, repeats)
    opening = [each for each in opening if not each.placed]
    known = [*opening, *pinned]
    known += varied(lines, MOST_KNOWN - len(known), [*shown, *known], repeats)
    settled = {
        (said.step, said.clause.position)
        for change in changes
        if change.kind is ChangeKind.CONFIRMATION and (said := ledger.said.get(change.before or ""))
    }
    # What is only called unclear is a question, open or answered, and not a report.
    rumours = [
        (score, contender)
        for score, contender in having(scored, ClaimStatus.UNCONFIRMED, Certainty.HEDGED)
        if (contender.said.step, contender.said.clause.position) not in settled
    ]
    unconfirmed = varied(rumours, MOST_UNCONFIRMED, [*shown, *known], repeats)
    needless = {each.said.statement.id for _, each in scored if each.is_needless}
    minor = [
        each.statement.id for each in (*known[FEWEST_KNOWN:], *unconfirmed) if each.statement.id in needless
    ]
    return replace(
        brief,
        minor=(*brief.minor, *(minor if len(known) + len(unconfirmed) > FEWEST_KNOWN else ())),
        opening=tuple(said.statement.id for said in opening),
        known=tuple(said.statement.id for said in known),
        unconfirmed=tuple(said.statement.id for said in unconfirmed),
    )


def _claim(ledger: Ledger, said: Said) -> ClaimState | None:
    return ledger.claims.get(said.statement.claim or "")


def _status(ledger: Ledger, said: Said, step: int) -> ClaimStatus | None:
    claim = _claim(ledger, said)
    return claim.status.at(step) if claim else None


def _holds(ledger: Ledger, contender: Contender, step: int) -> bool:
    """Whether nothing has overtaken it by a step: its claim, the people it accuses or its figures."""
    said = ledger.said[contender.said.statement.id]
    figures = ledger.said[said.whole].figures
    return not (
        (said.removed_at is not None and said.removed_at <= step)
        or any(ledger.reported[figure].figure.review is Review.REJECTED for figure in figures)
        or _status(ledger, said, step) in (ClaimStatus.SUPERSEDED, ClaimStatus.WITHDRAWN)
        or any(_is_lifted(ledger, person, step) for person in contender.accuses)
        or any(_has_moved(ledger, figure, step) for figure in figures)
    )


def _is_lifted(ledger: Ledger, person: str, step: int) -> bool:
    entity = ledger.entities[person]
    return not entity.accused.at(step) and any(
        each.status in LIFTING for each in entity.accusations.up_to(step)
    )


def _has_moved(ledger: Ledger, figure_id: str, step: int) -> bool:
    figure = ledger.reported[figure_id].figure
    series = ledger.series.get(figure.series or "")
    if figure.measure == "number" and ledger.brief.values:
        # "The firm put it at 400,000" has no noun, but its value gives it away.
        key = (ledger.series[each] for each in ledger.brief.now.figures)
        series = next((each for each in key if figure.value in each.values), series)
    standing = series.standing.at(step) if series else Standing(is_unclear=True)
    current = standing.current
    if current is None and not standing.is_unclear and figure.measure == "missing":
        return True
    now = ledger.reported[current].figure.value if current else None
    return bool(now) and not is_near_enough(figure, now)
