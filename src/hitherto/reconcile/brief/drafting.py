"""Draft the brief after each update, and the brief of what is new since a moment."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from hitherto.model import questions as ask
from hitherto.model.claims import Standing
from hitherto.model.findings import Form
from hitherto.model.ledger import Ledger, Said
from hitherto.model.lines import Appraisal, Scored
from hitherto.model.panel import Panel
from hitherto.model.record import Brief
from hitherto.model.rulings import Party
from hitherto.model.tellings import holds
from hitherto.model.terms import TAKING_BACK, Certainty, ChangeKind
from hitherto.reconcile.brief.parts import shaped

MOST_KNOWN, MOST_UNCONFIRMED = 12, 3
MOST_UNREAD = 3
"""Lines from the updates that a second reader has not read, beside those that it chose."""
FEWEST_KNOWN = 4
"""Up to this many lines, the best are handed over even if an editor might cut them."""
RECENT_CHANGES = 150

_SPECULATING = re.compile(r"\b(?:could|may|might) (?!have\b|be\b)")
"""What could yet happen is somebody's view, and no report."""
_FLAT = (Certainty.ASSERTED, Certainty.DENIED, Certainty.EXPECTED)


def draft_brief(ledger: Ledger, said: Sequence[Said], panel: Panel) -> None:
    """Keep the brief as it is after the latest update, whose statements are `said`."""
    step, update = ledger.step, ledger.updates[-1].id
    worth = panel.answer(ask.WhatIsItWorth(ledger, update, said), Appraisal())
    figures = panel.answer(ask.WhichFigures(ledger, update), ask.KeyFigures(()))
    brief = panel.answer(ask.WhichHighlights(ledger, update, -1), Brief())
    brief = replace(
        brief,
        unknown=tuple(panel.answer(ask.WhatIsOpen(ledger, update, brief.unknown), brief.unknown)),
        disputed=tuple(dict.fromkeys((*_editors_disputes(ledger), *brief.disputed))),
        figures=figures.series,
        minor=figures.minor,
    )
    ledger.brief.set(step, shaped(ledger, _Lines(ledger, panel, brief, worth.lines).filled(worth), panel))
    ledger.best_of_update[step], ledger.key_statements[step] = list(worth.of_update), worth.key_statements
    ledger.stand_ins.set(step, worth.stand_ins)
    ledger.shortlist = list(worth.running)


def _editors_disputes(ledger: Ledger) -> list[str]:
    """However old or many they are, the latest first."""
    changes = reversed(ledger.changes.values if ledger.decisions else [])
    return [each.id for each in changes if each.ruled_by is Party.EDITOR and each.id not in ledger.retired]


def brief_since(ledger: Ledger, after_step: int, panel: Panel) -> Brief:
    """Only what came after a step, by the scores that it had on arrival. `ledger` may be `as_at` a step."""

    def is_new(said: Said) -> bool:
        claim = ledger.claim_of(said)
        first = ledger.said[claim.statements.up_to(ledger.step)[0]] if claim else said
        return first.step > after_step and holds(ledger, said) and not (said.is_elsewhere or said.is_dropped)

    scored = [
        (score, each)
        for step in range(after_step + 1, ledger.step + 1)
        for score, each in ledger.best_of_update[step]
        if is_new(ledger.said[each.said.statement.id])
    ]
    brief = panel.answer(ask.WhichHighlights(ledger, "", after_step), Brief())
    whole = ledger.brief.at(ledger.step)
    chosen = [ledger.said[each] for each in whole.chosen if ledger.said[each].step > after_step]
    ruled = (ledger.said[each] for each in whole.known if each not in whole.chosen)
    first = [*chosen, *(each for each in ruled if ledger.is_read(each.step) and is_new(each))]
    return shaped(ledger, _Lines(ledger, panel, brief, scored).following([], first, chosen), panel, whole)


class _Lines:
    """Gives a brief its statements, none of which repeats one of its open questions or corrections."""

    def __init__(self, ledger: Ledger, panel: Panel, brief: Brief, scored: Sequence[Scored]) -> None:
        self._ledger, self._panel, self._brief, self._scored = ledger, panel, brief, scored
        self._changes = ledger.changes.up_to(ledger.step)[-RECENT_CHANGES:]
        self._flat = self._flat_among(scored)

    def filled(self, worth: Appraisal) -> Brief:
        ledger, panel = self._ledger, self._panel
        chosen = [each for each in map(ledger.said.__getitem__, ledger.chosen) if each.removed_at is None]
        chosen.sort(key=lambda each: each.placed or 1)
        ruling = panel.put(ask.WhatLeads(ledger, "", self._flat_among(worth.leads)))
        if ruling is None or ruling.answer is None:
            return self.following([], chosen, chosen)
        lead = ruling.answer
        latest = panel.answer(ask.WhatIsLatest(ledger, "", lead, self._flat_among(worth.turns)), None)
        own = [lead] if ruling.by.party is Party.EDITOR else []
        opening = [each for each in (lead, latest) if each and (each in own or not each.placed)]
        rest = [each for each in chosen if all(each.whole != other.whole for other in opening)]
        return self.following(opening, rest, [*own, *chosen])

    def following(self, opening: list[Said], first: list[Said], chosen: list[Said]) -> Brief:
        ledger, brief = self._ledger, self._brief
        apart = [ledger.best_wording(ledger.questions[each], ledger.step) for each in brief.unknown]
        apart += [
            each.after for each in self._changes if each.kind in TAKING_BACK and each.id in brief.changed
        ]
        shown = [ledger.said[each] for each in apart if each in ledger.said]
        known = [*opening, *first]
        known += self._lines(self._flat, [*shown, *known], MOST_KNOWN - len(known), are_in_doubt=False)
        unconfirmed = self._lines(self._rumours(), [*shown, *known], MOST_UNCONFIRMED, are_in_doubt=True)
        needless = {
            e.said.whole for score, e in self._scored if score < 0 and not ledger.is_read(e.said.step)
        }
        needless |= {each.whole for each in known if _is_about_nobody(ledger, each)}
        needless -= {each.whole for each in chosen}
        minor = [each for each in (*known[FEWEST_KNOWN:], *unconfirmed) if each.whole in needless]
        return replace(
            brief,
            minor=(*brief.minor, *_ids(minor if len(known) + len(unconfirmed) > FEWEST_KNOWN else ())),
            opening=_ids(opening),
            known=_ids(known),
            unconfirmed=_ids(unconfirmed),
            chosen=_ids(each for each in known if any(each.whole == other.whole for other in chosen)),
        )

    def _lines(
        self, scored: list[Scored], beside: list[Said], most: int, *, are_in_doubt: bool
    ) -> list[Said]:
        ledger = self._ledger
        ruling = self._panel.put(ask.WhichLines(ledger, "", scored, beside, max(most, 0), are_in_doubt))
        lines = list(ruling.answer) if ruling else []
        unread = [each for each in scored if ledger.awaits_a_reader(each[1].said.step) and each[0] >= 0]
        if ruling and ruling.by.party is Party.READER and unread:
            question = ask.WhichLines(
                ledger, "", unread, [*beside, *lines], MOST_UNREAD, are_in_doubt, are_unread=True
            )
            lines += self._panel.answer(question, ())
        return lines

    def _flat_among(self, scored: Iterable[Scored]) -> list[Scored]:
        flat = (each for each in scored if each[1].said.clause.certainty in _FLAT)
        return [each for each in flat if self._standing(each[1].said) is Standing.STANDS]

    def _rumours(self) -> list[Scored]:
        """What is only called unclear is a question, open or answered, and not a report."""
        ledger = self._ledger
        confirmed = (each.before or "" for each in self._changes if each.kind is ChangeKind.CONFIRMATION)
        settled = {ledger.said[each].whole for each in confirmed if each in ledger.said}
        hedged = (each for each in self._scored if each[1].said.clause.certainty is Certainty.HEDGED)
        return [
            (score, each)
            for score, each in hedged
            if each.said.whole not in settled
            and not _SPECULATING.search(ledger.words(each.said))
            and (standing := self._standing(each.said))
            and standing.is_in_doubt
        ]

    def _standing(self, said: Said) -> Standing | None:
        """Each candidate is known to hold, so its claim has the last word."""
        claim = self._ledger.claim_of(self._ledger.said[said.statement.id])
        return claim.history.at(self._ledger.step).standing if claim else None


def _is_about_nobody(ledger: Ledger, said: Said) -> bool:
    """Its sentence opens with a pronoun, and no view can say whose: a second reader may choose one such."""
    forms = ledger.said[said.whole].clause.forms
    return Form.DANGLING in forms and Form.LEANING in forms and not said.statement.sources


def _ids(lines: Iterable[Said]) -> tuple[str, ...]:
    return tuple(each.statement.id for each in lines)
