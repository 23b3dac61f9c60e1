"""The second reader's seat on the panel: its stored rulings, each from the last update that it had seen."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from hitherto.model import questions as ask
from hitherto.model.anchoring import statements_at
from hitherto.model.claims import Standing
from hitherto.model.documents import UpdateKind
from hitherto.model.findings import Form
from hitherto.model.ledger import Ledger, Said
from hitherto.model.panel import Reopened
from hitherto.model.rulings import Ruling
from hitherto.model.showing import may_show
from hitherto.model.sittings import Sitting, Topic
from hitherto.model.tellings import headline_holds, holds, standing_of, telling_to_show
from hitherto.reconcile.seats import read_figures, read_words
from hitherto.reconcile.seats.hearing import Hearing

A = TypeVar("A")
Seating = Mapping[int, Sequence[Sitting]]
"""By the step from which they hold."""

_REOPENING: dict[type, Callable[[Hearing], Iterable[Reopened]]] = {
    ask.WhichEvent: read_words.events,
    ask.WhichClaim: read_words.tellings,
    ask.WhichTelling: read_words.best_tellings,
    ask.HowDoesItStand: read_words.standings,
    ask.WhatIsBetween: read_words.changes,
    ask.WhichUnknown: read_words.unknowns,
    ask.WhereDoTheyStand: read_words.people,
    ask.WhatIsCounted: read_figures.counts,
    ask.WhichScope: read_figures.scopes,
    ask.WhichSeries: read_figures.quantities,
    ask.WhichValue: read_figures.values,
}


def seating(updates: Sequence[tuple[str, str]], sittings: Iterable[Sitting]) -> dict[int, list[Sitting]]:
    """When each sitting holds from: once all that it and those before it had seen is in the story.

    `updates` has the id and the `post_key` of each step's.
    """
    steps = {name: step for step, names in reversed(list(enumerate(updates))) for name in names}
    found: dict[int, list[Sitting]] = {}
    latest = -1
    for sitting in sittings:
        latest = max(latest, *(steps.get(each, -1) for each in (sitting.last_seen, *sitting.posts)))
        if latest >= 0:
            found.setdefault(latest, []).append(sitting)
    return found


class Reader:
    def __init__(self, sittings: Seating) -> None:
        self._sittings = sittings
        self._answers: dict[type, Callable[[Any, Hearing], Any]] = {
            ask.WhatLeads: _lead,
            ask.WhatIsLatest: _latest,
            ask.WhichLines: _lines,
            ask.WhichHeadline: _headline,
            ask.WhatIsContested: _contested,
            ask.WhatIsOpen: _open,
            ask.WhichFigures: read_figures.key_figures,
        }

    def rule(self, question: ask.Question[A]) -> Ruling[A] | None:
        answer = self._answers.get(type(question)) if self._sittings else None
        hearing = self._hearing(question.ledger) if answer else None
        return answer(question, hearing) if answer and hearing else None

    def reopened(self, kind: type[ask.Question[Any]], ledger: Ledger) -> Iterable[Reopened]:
        is_asked = kind is ask.WhatWasRead or ledger.step in self._sittings or _has_caught_up(ledger)
        hearing = self._hearing(ledger) if self._sittings and is_asked else None
        if hearing is None:
            return ()
        if kind is ask.WhatWasRead:
            return _read(hearing)
        return _REOPENING[kind](hearing) if kind in _REOPENING else ()

    def _hearing(self, ledger: Ledger) -> Hearing | None:
        steps = [step for step in self._sittings if step <= ledger.step]
        held = [each for step in steps for each in self._sittings[step]]
        return Hearing(ledger, held, self._sittings.get(ledger.step, ()), steps[-1]) if steps else None


def _read(hearing: Hearing) -> Iterator[Reopened]:
    """An update with the very words of one that it has read is read too.

    So is wire copy, if nothing else is unread: no sitting would have a sentence to show.
    """
    ledger = hearing.ledger
    posts = (each for sitting in (hearing.held if hearing.due else ()) for each in sitting.posts)
    steps = {step for each in posts for step in ledger.steps_by_post.get(each, ())}
    if not hearing.due:
        steps = {ledger.step for each in ledger.steps_by_post[ledger.posts[-1]] if ledger.is_read(each)}
    unread = _unread(ledger) - steps
    if all(_only_repeats(ledger, each, unread) for each in sorted(unread)):
        steps |= unread
    yield ask.WhatWasRead(ledger, ""), hearing.ruling(sorted(steps - ledger.read_at.keys()))


def _unread(ledger: Ledger) -> set[int]:
    steps = set(range(len(ledger.updates))) - ledger.read_at.keys()
    return {each for each in steps if ledger.updates[each].kind is not UpdateKind.FRAME}


def _only_repeats(ledger: Ledger, step: int, unread: set[int]) -> bool:
    """Whether it has seen, in other updates, every sentence of one that it could be shown."""

    def was_seen(sentence: Said) -> bool:
        same = (ledger.said[each] for each in ledger.sentences_by_words[sentence.sentence_key])
        return any(
            each.words.split() == sentence.words.split() and may_show(ledger, each)
            for each in same
            if each.step not in unread and ledger.updates[each.step].kind is not UpdateKind.FRAME
        )

    sentences = (ledger.said[each] for each in ledger.sentences_by_step[step])
    return all(was_seen(each) for each in sentences if may_show(ledger, each))


def _has_caught_up(ledger: Ledger) -> bool:
    """Whether the latest update is a repeat that leaves nothing unread. Its rulings then cover that too."""
    return ledger.is_read(ledger.step) and not _unread(ledger)


def _chosen(hearing: Hearing, *topics: Topic) -> list[Said]:
    """The lines that its latest sitting chose, each by a telling that still holds."""
    ledger = hearing.ledger
    found = (statements_at(ledger, each.anchors[0])[:1] for topic in topics for each in hearing.latest(topic))
    shown = filter(None, (telling_to_show(ledger, said) for each in found for said in each))
    return [_readable_alone(ledger, each) for each in shown]


def _readable_alone(ledger: Ledger, said: Said) -> Said:
    """If its sentence leans on its report, the latest other telling of its claim that does not."""

    def leans(telling: Said) -> bool:
        return Form.DANGLING in ledger.said[telling.whole].clause.forms

    claim = ledger.claim_of(said) if leans(said) else None
    others = (ledger.said[each] for each in reversed(claim.statements.values if claim else []))
    fit = (e for e in others if e.is_fit_to_show and Form.HEADLINE not in e.clause.forms and not leans(e))
    return next((e for e in fit if holds(ledger, e) and not (e.is_elsewhere or e.is_dropped)), said)


def _lead(question: ask.WhatLeads, hearing: Hearing) -> Ruling[Said | None] | None:
    """If its own telling has lapsed, as by an old toll, the judges' best lead among the others stands in."""
    ledger = hearing.ledger
    for said in (
        e for each in hearing.latest(Topic.LEAD) for e in statements_at(ledger, each.anchors[0])[:1]
    ):
        claim = ledger.claim_of(said)
        own = {ledger.said[each].whole for each in (claim.statements.values if claim else ())}
        others = (
            ledger.said[each.said.statement.id] for _, each in question.candidates if each.said.whole in own
        )
        if found := next(
            (each for each in (said, *others) if holds(ledger, each) and not each.is_dropped), None
        ):
            return hearing.ruling(found)
    return None


def _latest(question: ask.WhatIsLatest, hearing: Hearing) -> Ruling[Said | None] | None:
    if not hearing.ledger.is_read(hearing.ledger.step) and hearing.ledger.updates[-1].time:
        return None
    others = (each for each in _chosen(hearing, Topic.LATEST) if each.whole != question.lead.whole)
    return hearing.ruling(next(others, None))


def _lines(question: ask.WhichLines, hearing: Hearing) -> Ruling[Sequence[Said]] | None:
    ledger = hearing.ledger
    if question.are_unread or not any(hearing.latest(Topic.LEAD)):
        return None
    lines = list(question.beside)
    for said in _chosen(hearing, Topic.LEAD, Topic.LATEST, Topic.LINE):
        standing = standing_of(ledger, said)
        is_new = all(e.whole != said.whole and e.statement.claim != said.statement.claim for e in lines)
        if standing and standing.standing is Standing.DISPUTED:
            continue  # It is shown with its other side, among what each side says.
        if is_new and bool(standing and standing.standing.is_in_doubt) == question.are_in_doubt:
            lines.append(said)
    return hearing.ruling(lines[len(question.beside) :][: question.most])


def _contested(question: ask.WhatIsContested, hearing: Hearing) -> Ruling[Sequence[Said]]:
    lines = ((each, standing_of(hearing.ledger, each)) for each in _chosen(hearing, Topic.LINE))
    return hearing.ruling([each for each, now in lines if now and now.standing is Standing.DISPUTED])


def _headline(question: ask.WhichHeadline, hearing: Hearing) -> Ruling[str] | None:
    """If its own choice has lapsed, as by an old count, the judges choose among those that hold."""
    ledger = hearing.ledger
    steps = (
        step
        for each in hearing.latest(Topic.HEADLINE)
        for step in ledger.steps_by_post.get(each.anchors[0].post, ())
    )
    documents = (ledger.updates[step].document for step in steps if headline_holds(ledger, step))
    return next((hearing.ruling(each) for each in documents if each not in ledger.struck_headlines), None)


def _open(question: ask.WhatIsOpen, hearing: Hearing) -> Ruling[Sequence[str]]:
    ledger = hearing.ledger
    said = [e for each in hearing.latest(Topic.UNKNOWN) for e in statements_at(ledger, each.anchors[0])[:1]]
    own = [found for each in said if (found := read_words.question_of(ledger, each))]
    unread = [
        e
        for e in question.proposed
        if not ledger.is_read(ledger.said[ledger.questions[e].statements.now].step)
    ]
    return hearing.ruling(list(dict.fromkeys([*own, *unread])))
