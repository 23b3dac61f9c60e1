"""The update that is being folded in, as those who are asked about it see it."""

from dataclasses import dataclass, field
from functools import cached_property

from hitherto.model.documents import Document, Span, Update
from hitherto.model.findings import Clause, Count, EventMention, Findings, Form, Setting, Sign
from hitherto.model.ledger import MAIN_EVENT, EventState, Ledger, Said
from hitherto.model.marks import Marks
from hitherto.model.terms import CASUALTIES, TOLLS

LEAD = 3
"""A report's first sentences are about its own event."""
RECENT_EVENTS = 60
_NOT_PLAIN = frozenset(
    {
        Sign.SUBSET,
        Sign.INCREMENT,
        Sign.CONDITION,
        Sign.ATTACKERS,
        Sign.FORECAST,
        Sign.FORMER,
        Sign.SEVERAL_EVENTS,
    }
)


@dataclass(frozen=True, slots=True)
class Passage:
    """One sentence, with the events and places that it names."""

    clause: Clause
    places: tuple[str, ...]
    foreign_events: tuple[EventMention, ...]
    foreign_places: tuple[str, ...]
    """Foreign are those that no report leads with."""


@dataclass(eq=False)
class Arrival:
    """The fold fills in each list before it asks a question that needs it."""

    ledger: Ledger
    step: int
    document: Document
    update: Update
    findings: Findings
    marks: Marks
    entities: list[str] = field(default_factory=list)
    """The entity of each mention."""
    passages: dict[int, Passage] = field(default_factory=dict)
    """By position."""
    set_apart: set[int] = field(default_factory=set)
    """The positions of the sentences that an editor or a second reader gives to another event."""
    said: list[Said] = field(default_factory=list)
    """The statement of each clause."""
    counts: list[Count] = field(default_factory=list)
    """Those of its findings, with what its corrections and edits add to them."""

    @cached_property
    def lead_length(self) -> int:
        """How many of its sentences say what its own event is: a short report may turn away after one.

        But a story that opens with an arrest, say, tells of the harm behind it in the next.
        """
        sentences = [each for each in self.findings.clauses if each.span == each.sentence]
        first = next((each.position for each in sentences if Form.HEADLINE not in each.forms), 0)
        harm = (each for each in self.findings.counts if each.measure in CASUALTIES)
        harm_follows = self.step == 0 and min(map(self.position_of, harm), default=0) == first + 1
        return min(LEAD, first + 1 + (len(sentences) > 2 * LEAD or harm_follows))

    @property
    def recent_events(self) -> list[EventState]:
        """The latest that are not the story's own, the newest first."""
        latest = reversed(list(self.ledger.events)[-RECENT_EVENTS:])
        return [self.ledger.events[each] for each in latest if each != MAIN_EVENT]

    @cached_property
    def most_leads(self) -> int:
        """In how many leads the commonest word of the leads stands, with this update's."""
        return max(self.ledger.lead_terms.values(), default=1)

    @cached_property
    def plain_tolls(self) -> list[Count]:
        """Its counts of a toll that nothing marks as a part, a forecast or another event's.

        One that an editor has rejected is still among them, so that no other takes its place by default.
        """
        return [
            each
            for each in self.counts
            if each.measure in TOLLS and each.value and _NOT_PLAIN.isdisjoint(each.signs)
            if not (self.said[each.clause].is_elsewhere or self.said[each.clause].statement.aside)
            if not self.is_elsewhere(each.setting)
        ]

    @cached_property
    def leading_tolls(self) -> list[Count]:
        return [each for each in self.plain_tolls if self.position_of(each) < self.lead_length]

    def position_of(self, count: Count) -> int:
        return self.findings.clauses[count.clause].position

    def in_document(self, span: Span) -> Span:
        return span[0] + self.update.body, span[1] + self.update.body

    def words(self, span: Span) -> str:
        start, end = self.in_document(span)
        return self.document.text[start:end]

    def is_in_error(self, span: Span) -> bool:
        """Whether some words only repeat what this update says was wrong."""
        wrong = (each.wrong for each in self.findings.amendments)
        return any(each and each[0] <= span[0] and span[1] <= each[1] for each in wrong)

    def is_elsewhere(self, setting: Setting) -> bool:
        """Whether words with this setting are about another event than the story's."""
        return bool(setting.cues) or any(year not in self.ledger.years for year in setting.years)
