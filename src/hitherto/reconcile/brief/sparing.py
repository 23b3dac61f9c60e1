"""Bring the brief of every moment into line with the verdicts on people, without drafting it again."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from hitherto.model.claims import Standing
from hitherto.model.ledger import Ledger, Said
from hitherto.model.panel import Panel
from hitherto.model.questions import WhichHighlights
from hitherto.model.record import Brief
from hitherto.model.tellings import headline_holds, holds, standing_of
from hitherto.model.terms import Certainty
from hitherto.model.trail import Trail
from hitherto.reconcile.brief.drafting import FEWEST_KNOWN, RECENT_CHANGES
from hitherto.reconcile.brief.parts import times_of


def spare(ledger: Ledger, folded: Ledger, accusing: Mapping[str, bool], panel: Panel) -> None:
    """`accusing` has the sentences against whoever is rejected or was ever cleared.

    It is true of those that are rejected.
    """
    sparing, briefs = _Sparing(ledger, folded, accusing, panel), Trail[Brief]()
    for step in filter(folded.brief.began_by, range(len(ledger.updates))):
        briefs.set(step, sparing.brief_at(step))
    for step in {ledger.said[each].step for each in accusing} & ledger.key_statements.keys():
        keys = ledger.key_statements[step]
        ledger.key_statements[step] = tuple(each for each in keys if not ledger.said[each].is_dropped)
    ledger.brief = briefs


class _Sparing:
    def __init__(self, ledger: Ledger, folded: Ledger, accusing: Mapping[str, bool], panel: Panel) -> None:
        self._ledger, self._folded, self._accusing, self._panel = ledger, folded, accusing, panel
        sentences = [ledger.said[each] for each in accusing]
        parts = [each for sentence in sentences for each in ledger.parts(sentence)]
        claims = {told.claim for e in parts for told in (e.statement, *(was for _, was in e.earlier))}
        tellings = (ledger.claims[each].statements for each in claims if each)
        self._at_stake = {each.statement.id for each in parts}
        """No other line can have lapsed, so no other is looked at."""
        self._at_stake.update(told for each in tellings for told in each.ever)
        self._openings: dict[str, list[Said]] = {}
        """By document, those of the sentences that may be its headline."""
        for sentence in (each for each in sentences if each.clause.position == 0):
            self._openings.setdefault(ledger.updates[sentence.step].document, []).append(sentence)
        ours, theirs = ({(at, e.id) for at, e in each.changes.entries} for each in (ledger, folded))
        self._moved_changes = (ours ^ theirs) | {
            (at, each) for each, at in ledger.retired.items() - folded.retired.items()
        }

    def brief_at(self, step: int) -> Brief:
        brief, stand_ins = self._folded.brief.at(step), self._folded.stand_ins.at(step)
        is_at_stake = not self._at_stake.isdisjoint((*_lines(brief), *stand_ins))
        if not (is_at_stake or self._moved_changes or self._openings.keys() & brief.headline):
            return brief
        now, before = self._ledger.as_at(step), self._folded.as_at(step)

        def is_out(line: str) -> bool:
            if line not in self._at_stake or line in brief.chosen:
                return False
            said = now.said[line]
            return said.is_dropped or (not holds(now, said) and holds(before, before.said[line]))

        def is_struck(opening: Said) -> bool:
            if opening.step > step or self._accusing[opening.whole]:
                return opening.step <= step
            return not headline_holds(now, opening.step) and headline_holds(before, opening.step)

        def is_back(line: str) -> bool:
            is_fit = line in self._at_stake and _can_lead(now, now.said[line])
            return is_fit and not holds(before, before.said[line])

        out = set(filter(is_out, _lines(brief)))
        back = list(islice(filter(is_back, stand_ins), 1))
        if out or back:
            brief = _redrawn(now, brief, out, back, stand_ins)
        documents = (each for each in brief.headline if each not in now.said)
        titles = (each for each in documents if not any(map(is_struck, self._openings.get(each, ()))))
        return replace(brief, headline=(*titles, *brief.known[:1]), changed=self._changed(now, brief))

    def _changed(self, now: Ledger, brief: Brief) -> tuple[str, ...]:
        moved = {each for at, each in self._moved_changes if at <= now.step}
        recent = (each.id for each in now.changes.up_to(now.step)[-RECENT_CHANGES:] if moved)
        if moved.isdisjoint((*brief.changed, *recent)):
            return brief.changed
        return self._panel.answer(WhichHighlights(now, "", -1), Brief()).changed


def _lines(brief: Brief) -> set[str]:
    return {*brief.known, *brief.unconfirmed, *brief.sides, *brief.ahead, *sum(brief.denials, ())}


def _redrawn(ledger: Ledger, brief: Brief, out: set[str], back: list[str], stand_ins: Sequence[str]) -> Brief:
    """The best that can lead does, unless a ruling's own lead is left. Minor lines make up the first few."""
    kept = _less(brief.known, out)
    is_ruled = any(e in brief.chosen or ledger.is_read(ledger.said[e].step) for e in brief.opening[:1])
    if out.intersection(brief.opening[:1]) or (back and not is_ruled):
        lead = list(islice((e for e in (*stand_ins, *kept) if _can_lead(ledger, ledger.said[e])), 1))
    else:
        lead = list(brief.opening[:1])
    new = [each for each in (*lead, *back) if each not in brief.opening[:1]]
    told = (each for each in _lines(brief) if each not in brief.chosen and each not in lead)
    gone = out | {each for each in told if any(_tell_the_same(ledger, each, other) for other in new)}
    opening = tuple(dict.fromkeys((*lead, *_less(brief.opening[1:], gone))))
    known = tuple(dict.fromkeys((*opening, *back, *_less(brief.known, gone))))
    moved = gone.union(opening)
    steps = _less(brief.steps, moved)
    sentences = {ledger.said[each].whole for each in out}
    times = (e for e in brief.times if ledger.said[ledger.times[e][1].statement].whole not in sentences)
    dates = tuple(each for each in brief.dates if each[0] in steps)
    own = (time.id for each in new for time in times_of(ledger, ledger.said[each]))
    return replace(
        brief,
        known=known,
        opening=opening,
        unconfirmed=_less(brief.unconfirmed, gone),
        minor=_less(brief.minor, {*gone, *(e for e in known[:FEWEST_KNOWN] if not _looks_ahead(ledger, e))}),
        steps=steps,
        dates=dates,
        sides=_less(brief.sides, moved),
        denials=tuple(each for each in brief.denials if out.isdisjoint(each)),
        ahead=_less(brief.ahead, gone.union(new)),
        times=tuple(dict.fromkeys([*times, *(time for _, time in dates), *own])),
    )


def _less(lines: Iterable[str], gone: set[str]) -> tuple[str, ...]:
    return tuple(each for each in lines if each not in gone)


def _can_lead(ledger: Ledger, said: Said) -> bool:
    standing = standing_of(ledger, said, as_a_sentence=True)
    is_flat = said.clause.certainty is Certainty.ASSERTED and not (said.placed or said.is_elsewhere)
    return is_flat and standing is not None and standing.standing is Standing.STANDS


def _looks_ahead(ledger: Ledger, line: str) -> bool:
    """Such a line may be minor because its day has passed."""
    parts = ledger.parts(ledger.said[ledger.said[line].whole])
    return any(each.clause.certainty is Certainty.EXPECTED for each in parts)


def _tell_the_same(ledger: Ledger, *lines: str) -> bool:
    one, other = map(ledger.said.__getitem__, lines)
    return one.whole == other.whole or one.statement.claim == other.statement.claim
