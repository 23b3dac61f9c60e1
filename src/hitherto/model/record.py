"""The story at one moment: what `reconcile` makes and `views` show. Spans index the document's text."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from hitherto.model.arrangement import Arrangement
from hitherto.model.claims import Standing, StandingStep
from hitherto.model.documents import Document, Span, Update
from hitherto.model.moment import Moment
from hitherto.model.namings import Naming
from hitherto.model.newsrooms import newsroom_key
from hitherto.model.rulings import Party
from hitherto.model.terms import (
    AccusationStatus,
    Aside,
    Bound,
    Certainty,
    ChangeKind,
    ClaimStatus,
    EntityKind,
    Move,
    Review,
    Scope,
    SourceKind,
)


@dataclass(frozen=True, slots=True)
class Source:
    entity: str | None
    name: str
    as_written: str
    kind: SourceKind = SourceKind.UNNAMED
    role: str | None = None
    """In the reports' words: "police chief"."""
    is_quoted: bool = False
    """True if the words are given as the source's own, and not in the reporter's."""


@dataclass(frozen=True, slots=True)
class Cited:
    """An item that points at exact words."""

    id: str
    document: str
    update: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Statement(Cited):
    sentence: Span
    certainty: Certainty
    cue: str | None
    """The words that make it less than asserted. They may lie outside its span, so views show them."""
    negated: bool
    sources: tuple[Source, ...]
    """Origin first, then each relay."""
    claim: str | None
    review: Review | None = None
    event: str | None = None
    names: tuple[str, ...] = ()
    """The entities that its sentence names. A mask hides their names, but not who they are."""
    aside: Aside | None = None
    copy_of: str | None = None
    """The agency or other outlet whose words its sentence is."""
    newsroom: str = ""
    """Its independent origin: the outlet that it credits, or whose words it has, or else its own.

    Reports that share words have one, even where nothing says which copied. An unnamed one is a report's id.
    """
    content: str | None = None
    """For a whole sentence, the statement of what it reports without "police said", if that is another."""
    is_furniture: bool = False
    """True for a caption, a teaser or a credit, which is no reporting."""
    namings: tuple[Naming, ...] | None = None
    """Where its sentence names each person. Only in a masked story, whose words no longer tell."""


@dataclass(frozen=True, slots=True)
class Claim:
    id: str
    statements: tuple[str, ...]
    origins: int
    """How many newsrooms are behind its tellings."""
    history: tuple[StandingStep, ...]
    happened: str | None
    best: str
    """The telling that states it best."""
    is_regrouped: bool = False
    """True if an editor or a second reader has ruled on which statements tell it."""

    @property
    def standing(self) -> Standing:
        return self.history[-1].standing

    @property
    def status(self) -> ClaimStatus:
        return self.standing.status


@dataclass(frozen=True, slots=True)
class Attribution:
    id: str
    document: str
    update: str
    source: tuple[Span, ...]
    cue: tuple[Span, ...]
    content: tuple[Span, ...]
    nested: bool


@dataclass(frozen=True, slots=True)
class Figure(Cited):
    statement: str
    measure: str
    unit: str | None
    low: float | None
    high: float | None
    bound: Bound
    qualifier: str | None
    """As written: "nearly", or for a vague figure the word itself, "dozens"."""
    scope: Scope
    group: str | None
    place: str | None
    certainty: Certainty
    sources: tuple[Source, ...]
    series: str | None
    rule: str
    """The name of the rule that settled its scope."""
    inferred: bool = False
    """True if its value is added up from a list of people, not written."""
    review: Review | None = None
    reason: str = ""
    """Why it has its scope, in words for an editor."""
    event: str | None = None
    ruled_by: Party = Party.JUDGE
    """Who settled its scope."""
    was: float | None = None
    """The value that its words give, if an editor has amended that."""

    @property
    def value(self) -> float | None:
        return self.high if self.low is None else self.low


@dataclass(frozen=True, slots=True)
class Series:
    id: str
    measure: str
    unit: str | None
    group: str | None
    place: str | None
    scope: Scope
    figures: tuple[str, ...]
    current: str | None
    competing: tuple[str, ...]
    main: bool
    path: tuple[str, ...]
    """The figures at which the standing value or its bound moved, oldest first."""
    event: str | None = None
    is_unclear: bool = False
    """True if no value is sure enough to stand. The candidates are then in `competing`."""
    reason: str = ""
    """Why its value stands, in words for an editor."""
    name: str = ""
    """An editor's own, or the words of a report that a second reader chose."""
    is_tracked: bool = False
    current_by: Party = Party.JUDGE
    """Who chose the value that stands."""
    is_chosen_headline: bool = False
    """True if an editor has made it the headline of its measure."""


@dataclass(frozen=True, slots=True)
class Event:
    id: str
    label: str
    """The reports' words for it."""
    main: bool
    is_background: bool = False
    """True if it lies in another year, or is only recalled."""


@dataclass(frozen=True, slots=True)
class Time(Cited):
    statement: str
    value: str | None
    label: str
    order: int | None
    """Seconds along the calendar if it has a value, else along the story's weekdays. None if on neither."""
    inferred: bool
    dates_clause: bool = False
    """It says when its statement took place, as "since Monday" does not."""


@dataclass(frozen=True, slots=True)
class Accusation:
    statement: str
    status: AccusationStatus
    event: str | None = None
    ruled_by: Party = Party.JUDGE


@dataclass(frozen=True, slots=True)
class Entity:
    id: str
    kind: EntityKind
    name: str
    aliases: tuple[str, ...]
    roles: tuple[str, ...]
    accusations: tuple[Accusation, ...]
    accused: bool
    doubted: tuple[Accusation, ...] = ()
    """Steps that change nothing until an editor has looked at them."""


@dataclass(frozen=True, slots=True)
class Change:
    id: str
    kind: ChangeKind
    before: str | None
    after: str
    """Both are statements, or both figures."""
    suggested: bool
    announced: bool = False
    """True if the text itself says that something has changed."""
    rule: str = ""
    review: Review | None = None
    move: Move | None = None
    """For a revision."""
    reason: str = ""
    """What its judge went by, in words for an editor."""
    ruled_by: Party = Party.JUDGE


@dataclass(frozen=True, slots=True)
class OpenQuestion:
    id: str
    statement: str
    answered_by: str | None


@dataclass(frozen=True, slots=True)
class Brief:
    """Ids, most important first."""

    known: tuple[str, ...] = ()
    changed: tuple[str, ...] = ()
    disputed: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()
    unconfirmed: tuple[str, ...] = ()
    figures: tuple[str, ...] = ()
    """The series that the story is about."""
    minor: tuple[str, ...] = ()
    """The statements and series that an editor would likely cut. The page has them; a handover does not."""
    opening: tuple[str, ...] = ()
    """The first of `known`: the lead, and the latest turn if there is one."""
    chosen: tuple[str, ...] = ()
    """Those of `known` that an editor has chosen. No format may leave one out."""
    headline: tuple[str, ...] = ()
    """The document whose headline has been ruled to name the story, if one has; then the story's lead."""
    steps: tuple[str, ...] = ()
    """Those of `known` that tell how the story got here, oldest first."""
    dates: tuple[tuple[str, str], ...] = ()
    """Each step whose reports say when it happened, with that time."""
    sides: tuple[str, ...] = ()
    """Each side's own words, with an allegation just before its denial. Some may not be in `known`."""
    denials: tuple[tuple[str, str], ...] = ()
    """Each allegation with its denial. Neither is shown without the other."""
    ahead: tuple[str, ...] = ()
    """What comes next. One may not be in `known`."""
    times: tuple[str, ...] = ()
    """Those that its lines name or are dated by."""


@dataclass(frozen=True, slots=True)
class Note:
    text: str
    author: str


@dataclass(frozen=True, slots=True)
class SecondReading:
    """How far a second reader has read."""

    model: str
    last_seen: str
    """The latest update that it has read."""
    unread: int
    """How many updates have only the built-in reading."""


@dataclass(frozen=True, slots=True)
class Record:
    """Each mapping is by id, in the record's order: series by importance, the rest oldest first."""

    as_of: Moment | None
    """The moment asked for, or None for everything that was read."""
    documents: dict[str, Document]
    updates: dict[str, Update]
    statements: Mapping[str, Statement]
    claims: Mapping[str, Claim]
    attributions: Mapping[str, Attribution]
    figures: Mapping[str, Figure]
    series: dict[str, Series]
    times: Mapping[str, Time]
    entities: dict[str, Entity]
    changes: dict[str, Change]
    questions: Mapping[str, OpenQuestion]
    brief: Brief
    events: dict[str, Event] = field(default_factory=dict)
    heading: str = ""
    """An editor's own."""
    notes: tuple[Note, ...] = ()
    has_editor: bool = False
    """True if an editor has made any decision on the story."""
    has_claims_decided: bool = False
    """True if any of those is on a claim."""
    is_careful: bool = False
    """True if it was read with the models of meaning, and false for the quick reading."""
    amended: tuple[str, ...] = ()
    """The figures whose value an editor has amended."""
    second_reading: SecondReading | None = None
    since: Moment | None = None
    """If set, the brief holds only what is new after this moment."""
    handed_over: frozenset[str] | None = None
    """The updates that an earlier handover had. If set, all the others are new, whatever their stamps."""
    cover: str = ""
    """Tells a handover of what is new from any other, each of which is edited apart. Empty for the whole."""
    arrangement: Arrangement | None = None
    """The editor's version of the handover, in a record for sending."""

    def words(self, item: Cited | Update) -> str:
        return self.documents[item.document].text[item.start : item.end]

    def statement_or_figure(self, item: str) -> Statement | Figure:
        return self.figures.get(item) or self.statements[item]

    def origins_of(self, statements: Iterable[str | Statement]) -> set[str]:
        """The independent newsrooms behind some tellings of one fact, or their ids. A copy adds none.

        Each report stands for one: the first other newsroom that it has the fact from, or else its own.
        """
        behind: dict[str, str] = {}
        for each in (self.statements[e] if isinstance(e, str) else e for e in statements):
            report = self.updates[each.update].report_id
            own = newsroom_key(self.documents[each.document].publisher or report)
            if report not in behind or newsroom_key(behind[report]) == own:
                behind[report] = each.newsroom
        return set(behind.values())

    def is_repeated(self, figures: Iterable[str]) -> bool:
        """Whether more than one report gives some of these figures, copies of one another aside."""
        tellings = [self.statements[self.figures[each].statement] for each in figures]
        outlets = {self.documents[each.document].publisher for each in tellings}
        is_one_outlets = len(outlets) == 1 and "" not in outlets
        return len({e.document for e in tellings} if is_one_outlets else self.origins_of(tellings)) > 1

    def sides(self, change: Change) -> list[Statement | Figure]:
        return [self.statement_or_figure(each) for each in (change.before, change.after) if each]
