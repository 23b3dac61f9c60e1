"""Give each sentence of an update its event, and link events across reports."""

from hitherto.model.arrival import LEAD, Passage
from hitherto.model.documents import Span
from hitherto.model.findings import Clause, Form, Setting
from hitherto.model.ledger import MAIN_EVENT, EventState
from hitherto.model.names import name_words
from hitherto.model.questions import Placing, WhichEvent, sentence_subject
from hitherto.model.terms import EntityKind
from hitherto.reconcile.incoming_update import IncomingUpdate

LONGEST_LABEL = 14
"""In words."""


class Events:
    """The events of one update's sentences."""

    def __init__(self, incoming: IncomingUpdate) -> None:
        self._incoming = incoming
        self._learn_from_the_lead()
        self.passages = incoming.passages = _passages(incoming)
        self._others: dict[int, str | None] = {}
        self._ruled_own: set[int] = set()
        for position, passage in self.passages.items():
            subject = sentence_subject(incoming.step, position)
            placing = incoming.answer(
                WhichEvent(incoming.ledger, subject, incoming, position), Placing(False)
            )
            if placing.is_elsewhere:
                self._others[position] = self.other(position, passage.clause.setting)
            if placing.is_explicit:
                (incoming.set_apart if placing.is_elsewhere else self._ruled_own).add(position)

    def of(self, clause: Clause) -> str | None:
        """Of a clause. None if it is another event's, but which is not said."""
        position, setting = clause.position, clause.setting
        if position in self._others or position in self._ruled_own or Form.WHOLE in clause.forms:
            return self._others.get(position, MAIN_EVENT)
        is_aside = setting != self.passages[position].clause.setting and self._incoming.is_elsewhere(setting)
        return self.other(position, setting) if is_aside else MAIN_EVENT

    def other(self, position: int, setting: Setting) -> str | None:
        """The event, other than the story's, that a sentence is about."""
        ledger, passage = self._incoming.ledger, self.passages[position]
        year = next((each for each in setting.years if each not in ledger.years), None)
        mentions = passage.foreign_events or passage.clause.events
        names = {name for each in passage.foreign_events for name in each.names} or set(
            passage.foreign_places
        )
        if not names and year is None:
            before = self.passages.get(position - 1)
            is_named_before = (
                before is not None and before.foreign_events and passage.clause.link == "pointer"
            )
            return (
                self.other(position - 1, before.clause.setting)
                if before and is_named_before
                else self._others.get(position - 1)
            )
        for event in self._incoming.recent_events:
            is_same = names & event.names or (year and year == event.year and not (names and event.names))
            if is_same and (year is None or event.year in (year, None)):
                return event.id
        if not mentions or "statistic" in setting.cues:
            return self._others.get(position - 1)
        label = self._label(mentions[0].span)
        event = EventState(self._incoming.new_id("event", label), names, year)
        event.is_background = "separate" not in setting.cues and (
            year is not None or position > 2 * LEAD or passage.clause.link != "present"
        )
        event.label.set(self._incoming.step, label)
        ledger.events[event.id] = event
        return event.id

    def _learn_from_the_lead(self) -> None:
        incoming, ledger = self._incoming, self._incoming.ledger
        lead = [
            e
            for e in incoming.findings.clauses
            if e.position < incoming.lead_length and not incoming.marks.is_struck(e.position)
        ]
        # A short report may turn to another event in its second sentence.
        first = min((each.position for each in lead if Form.HEADLINE not in each.forms), default=0)
        turns = [e.position for e in lead if e.position > first and incoming.is_elsewhere(e.setting)]
        turns += [
            e.position - 1 for e in incoming.findings.clauses if e.link == "pointer" and ledger.lead_terms
        ]
        ours = [each for each in lead if each.position < min([*turns, incoming.lead_length])]
        for term in dict.fromkeys(
            term for each in ours for term in (*each.terms, *(e.kind for e in each.events))
        ):
            ledger.lead_terms[term] = ledger.lead_terms.get(term, 0) + 1
        main = ledger.events.setdefault(MAIN_EVENT, EventState(MAIN_EVENT))
        mention = next((each for clause in ours for each in clause.events), None)
        if mention and not main.is_named:
            main.is_named = True
            main.label.set(incoming.step, self._label(mention.span))
        elif not main.label.values:
            main.label.set(incoming.step, self._label(ours[0].span) if ours else "")

    def _label(self, span: Span) -> str:
        return " ".join(self._incoming.words(span).split()[:LONGEST_LABEL])


def _passages(incoming: IncomingUpdate) -> dict[int, Passage]:
    """By position. The words that reports lead with, this one's too, stand for the story's own event."""
    findings, own = incoming.findings, incoming.ledger.lead_terms.keys()
    places = [(m.span[0], name_words(m.name)[-1]) for m in findings.mentions if m.kind is EntityKind.PLACE]
    found = {}
    for clause in (each for each in findings.clauses if each.span == each.sentence):
        named = tuple(name for at, name in places if clause.span[0] <= at < clause.span[1])
        events = tuple(each for each in clause.events if each.names and own.isdisjoint(each.names))
        found[clause.position] = Passage(clause, named, events, tuple(e for e in named if e not in own))
    return found
