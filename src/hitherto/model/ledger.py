"""The whole state of the fold. It is plain data, so that a fold can be put away and resumed."""

from collections import Counter
from collections.abc import MutableMapping
from dataclasses import dataclass, field, replace
from itertools import chain
from operator import itemgetter
from typing import Any

from hitherto.model.cases import CaseFile
from hitherto.model.claims import ClaimState
from hitherto.model.decisions import STANDING_ALONE, Decision
from hitherto.model.documents import Update, UpdateKind
from hitherto.model.findings import Clause, Count, Form, Sign
from hitherto.model.ids import content_id
from hitherto.model.lazy_mapping import LazyMapping
from hitherto.model.lines import Contender, Scored
from hitherto.model.names import name_words
from hitherto.model.record import Accusation, Attribution, Brief, Change, Time
from hitherto.model.rulings import Authority, Party
from hitherto.model.said import MAIN_EVENT as MAIN_EVENT
from hitherto.model.said import Reported as Reported
from hitherto.model.said import Said as Said
from hitherto.model.terms import EntityKind, Review, Scope
from hitherto.model.trail import Trail


@dataclass(slots=True)
class EntityState:
    id: str
    kind: Trail[EntityKind] = field(default_factory=Trail)
    name: Trail[str] = field(default_factory=Trail)
    forms: Trail[str] = field(default_factory=Trail)
    roles: Trail[str] = field(default_factory=Trail)
    accusations: Trail[Accusation] = field(default_factory=Trail)
    accused: Trail[bool] = field(default_factory=Trail)
    doubted: Trail[Accusation] = field(default_factory=Trail)
    sex: str | None = None
    age: int | None = None
    given: str = ""
    last_seen: int = 0
    is_set_apart: bool = False
    """True if an editor has said that its name is nobody else's."""


@dataclass(frozen=True, slots=True)
class CurrentValue:
    """Which figure of a series stands, and which compete with it."""

    current: str | None = None
    competing: tuple[str, ...] = ()
    is_unclear: bool = False
    reason: str = ""
    party: Party = Party.JUDGE


@dataclass(frozen=True, slots=True)
class Choice:
    """A value that is ruled to stand, until a later report gives one that the story did not yet have."""

    value: CurrentValue
    over: frozenset[float]
    """The values that the story had then."""
    step: int
    by: Authority


@dataclass(slots=True)
class EventState:
    id: str
    names: set[str] = field(default_factory=set)
    year: int | None = None
    is_background: bool = False
    is_named: bool = False
    """For the story's own: a lead has had a noun for it, which is now its label."""
    label: Trail[str] = field(default_factory=Trail)


@dataclass(slots=True)
class SeriesState:
    id: str
    measure: str
    unit: str | None
    group: str | None
    place: str | None
    scope: Scope
    state: str | None
    figures: Trail[str] = field(default_factory=Trail)
    path: Trail[str] = field(default_factory=Trail)
    value: Trail[CurrentValue] = field(default_factory=Trail)
    values: set[float] = field(default_factory=set)
    event: str | None = None
    barred: set[float] = field(default_factory=set)
    """Values that an editor has ruled against, or that events have overtaken."""
    is_key: bool | None = None
    """True if an editor tracks it in the brief, and false if one has dropped it."""
    name: str = ""
    """An editor's own."""
    label: Trail[str] = field(default_factory=Trail)
    """A report's words for what it measures, if a ruling has chosen some."""
    choices: dict[Party, Choice] = field(default_factory=dict)
    withdrawn: list[str] = field(default_factory=list)
    """The figures whose value has since been called wrong."""


@dataclass(slots=True)
class OpenQuestionState:
    id: str
    asks: str
    terms: tuple[str, ...]
    statements: Trail[str] = field(default_factory=Trail)
    """Each time that it is said to be unknown."""
    answer: Trail[str | None] = field(default_factory=Trail)


@dataclass(slots=True)
class ClashState:
    """One dispute or turn in words, however often it is repeated."""

    sentences: list[str]
    """Those of both its sides: the first pair's, then the repeats'."""
    review: Review | None
    clarity: float
    """How sure the judges are of the telling that is shown."""
    confirms: bool
    tellings: int = 0
    weight: Trail[float] = field(default_factory=Trail)
    """How clear it is, and how often it is told."""


@dataclass(frozen=True, slots=True)
class Title:
    """A report's headline."""

    step: int
    document: str
    words: str


@dataclass(slots=True)
class Ledger:
    decisions: tuple[Decision, ...] = ()
    """Those in force. They hold at every moment. Verdicts on people are given only after the fold."""
    is_careful: bool = False
    """True if it is read with the models of meaning."""
    applied: set[int] = field(default_factory=set)
    """The numbers of the decisions that have found their words."""
    mentioned: set[str] = field(default_factory=set)
    """Every name, as it was written."""
    updates: list[Update] = field(default_factory=list)
    """In the order of the fold: an update's place here is its step."""
    posts: list[str] = field(default_factory=list)
    """For each step, the `post_key` of its words."""
    publishers: list[str] = field(default_factory=list)
    """For each step, its outlet, or else its report."""
    newsrooms: list[str] = field(default_factory=list)
    """For each step, its publisher under the one name that the story has for it."""
    agencies: list[tuple[str, ...]] = field(default_factory=list)
    """For each step, the agency whose report it is, or else those that it says had a part in it."""
    sittings: Trail[Authority] = field(default_factory=Trail)
    """Those of a second reader, each from the last update that it saw."""
    read_at: dict[int, int] = field(default_factory=dict)
    """For the step of each update that a second reader has read, the step from which that holds."""
    rulings: MutableMapping[str, Trail[Authority]] = field(default_factory=dict)
    """By the key of a question, who has ruled on it above the judges."""
    said: MutableMapping[str, Said] = field(default_factory=dict)
    reported: MutableMapping[str, Reported] = field(default_factory=dict)
    attributions: MutableMapping[str, tuple[int, Attribution]] = field(default_factory=dict)
    times: MutableMapping[str, tuple[int, Time]] = field(default_factory=dict)
    """Like the attributions, each with its step."""
    entities: MutableMapping[str, EntityState] = field(default_factory=dict)
    cases: MutableMapping[str, CaseFile] = field(default_factory=dict)
    """By entity, for those whom some words may accuse or clear."""
    claims: MutableMapping[str, ClaimState] = field(default_factory=dict)
    series: MutableMapping[str, SeriesState] = field(default_factory=dict)
    events: MutableMapping[str, EventState] = field(default_factory=dict)
    changes: Trail[Change] = field(default_factory=Trail)
    retired: dict[str, int] = field(default_factory=dict)
    """For a change that a clearer telling or a later ruling has replaced, the step at which it went."""
    questions: MutableMapping[str, OpenQuestionState] = field(default_factory=dict)
    brief: Trail[Brief] = field(default_factory=Trail)
    stand_ins: Trail[tuple[str, ...]] = field(default_factory=Trail)
    """The statements that could lead each brief, the best first, for a verdict on a person to choose from."""

    years: set[int] = field(default_factory=set)
    """The years in which the story's own event lies."""
    months: set[int] = field(default_factory=set)
    """Those in which it has been reported."""
    lead_terms: dict[str, int] = field(default_factory=dict)
    """How many updates have opened with each word. These name the story's own event."""
    elsewhere_values: dict[str, set[float]] = field(default_factory=dict)
    """For each measure, the values that were taken for another event's."""
    led_with: dict[str, list[float]] = field(default_factory=dict)
    """For each measure, the latest values that reports have opened with."""
    title_terms: dict[str, int] = field(default_factory=dict)
    report_terms: dict[str, tuple[int, int]] = field(default_factory=dict)
    """For each term, the first step that had it and the number of updates that have."""
    term_counts: dict[str, int] = field(default_factory=dict)
    """In how many sentences each term has stood."""
    shortlist: list[Contender] = field(default_factory=list)
    """The statements still in the running for the brief."""
    best_of_update: MutableMapping[int, list[Scored]] = field(default_factory=dict)
    """For each step, its best few statements as they scored then."""
    key_statements: MutableMapping[int, tuple[str, ...]] = field(default_factory=dict)
    """For each step, the few statements that stand for its update."""
    chosen: list[str] = field(default_factory=list)
    """The statements that an editor has pinned in the brief, or added to it."""
    titles: dict[str, Title] = field(default_factory=dict)
    """By report, the latest last. A live blog's comes with its frame."""
    struck_headlines: list[str] = field(default_factory=list)
    amended: Trail[str] = field(default_factory=Trail)
    """The figures whose value an editor has amended."""
    marked_reports: dict[str, list[int]] = field(default_factory=dict)
    """The decisions that mark a report whole, so that they mark its later versions too."""
    sentences_by_step: MutableMapping[int, list[str]] = field(default_factory=dict)
    steps_by_post: MutableMapping[str, list[int]] = field(default_factory=dict)
    sentences_by_words: MutableMapping[int, list[str]] = field(default_factory=dict)
    """By `sentence_key`. With the two before it, this finds the words that a stored ruling holds on to."""
    steps_by_run: MutableMapping[int, tuple[int, ...]] = field(default_factory=dict)
    """By the hash of a few words in a row, some updates that have them."""
    copies: MutableMapping[str, list[str]] = field(default_factory=dict)
    """By sentence, the later ones that have its words."""
    newsroom_names: dict[str, str] = field(default_factory=dict)
    """By `newsroom_key`."""
    open_questions: list[str] = field(default_factory=list)
    """The latest of them, which a new statement may answer."""
    edited_posts: MutableMapping[str, list[str]] = field(default_factory=dict)
    """For each update that has been edited, the statements that its latest version has."""
    headlines: dict[str, str] = field(default_factory=dict)
    """The series that an editor has chosen as the headline of a measure."""
    entities_by_key: MutableMapping[str, list[str]] = field(default_factory=dict)
    entities_by_role: MutableMapping[str, list[str]] = field(default_factory=dict)
    claims_by_term: MutableMapping[str, list[str]] = field(default_factory=dict)
    recent_sentences: list[str] = field(default_factory=list)
    """The latest that a new sentence may clash with, oldest first."""
    passing_states: list[str] = field(default_factory=list)
    """The latest sentences that give a state which may end, however long ago they came."""
    clashes: dict[str, ClashState] = field(default_factory=dict)
    """By the id of the change."""
    series_by_measure: MutableMapping[str, list[str]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.applied.update(each.number for each in self.decisions if each.action in STANDING_ALONE)

    @property
    def step(self) -> int:
        """That of its latest update."""
        return len(self.updates) - 1

    def as_at(self, step: int) -> "Ledger":
        """To read from: its updates, statements and figures as they were at a step, before later rulings."""
        if step >= self.step:
            return self

        def said(now: Said) -> Said:
            figures = [each for each in now.figures if self.reported[each].known_from <= step]
            is_same = not now.earlier and figures == now.figures
            return now if is_same else replace(now, statement=now.statement_at(step), figures=figures)

        def reported(now: Reported) -> Reported:
            return replace(now, figure=now.figure_at(step)) if now.earlier else now

        views: dict[str, Any] = {
            "said": LazyMapping(self.said, said),
            "reported": LazyMapping(self.reported, reported),
        }
        return replace(self, updates=self.updates[: step + 1], **views)

    def ruled_by(self, key: str) -> Authority | None:
        """Who last ruled on a question, if anybody above the judges has."""
        return self.rulings[key].now if key in self.rulings else None

    def remember(self, key: str, by: Authority) -> None:
        """Note who has ruled on a question, so that no lower party overrules them later."""
        if by.party is not Party.JUDGE:
            self.rulings.setdefault(key, Trail()).set(self.step, by)
        if by.party is Party.EDITOR:
            self.applied.add(by.number)

    def is_ruled_above(self, key: str, party: Party) -> bool:
        """Whether a higher party has ruled on a question."""
        ruled = self.ruled_by(key)
        return ruled is not None and ruled.party.outranks(party)

    def is_read(self, step: int) -> bool:
        """Whether a second reader has read the update of a step."""
        return self.read_at.get(step, self.step + 1) <= self.step

    def namesakes(self, person: EntityState) -> list[EntityState]:
        """For somebody known by one word alone, the others who have it in their names, and may be them."""
        first, *rest = name_words(person.name.now)
        keys = () if rest else (first.split("-")[-1], f"given {first}")
        found = (self.entities[each] for key in keys for each in self.entities_by_key.get(key, ()))
        return [each for each in found if each is not person]

    def awaits_a_reader(self, step: int) -> bool:
        """Whether an update is still unread. No reader is ever shown a live blog's title and standfirst."""
        return not self.is_read(step) and self.updates[step].kind is not UpdateKind.FRAME

    def claim_of(self, said: Said) -> ClaimState | None:
        return self.claims.get(said.statement.claim or "")

    def claims_like(self, clause: Clause, most: int = 8) -> list[ClaimState]:
        """The recent claims that share most terms with a clause."""
        shared = Counter(chain.from_iterable([self.claims_by_term.get(term, ()) for term in clause.terms]))
        best = sorted([each for each in shared.items() if each[1] > 1], key=itemgetter(1), reverse=True)[
            :most
        ]
        return [claim for claim in (self.claims[each] for each, _ in best) if claim.statements.values]

    def values_of(self, series: SeriesState) -> set[float | None]:
        return {self.reported[each].figure.value for each in series.figures.up_to(self.step)} - {None}

    def words(self, said: Said) -> str:
        """On one line."""
        whole = self.said[said.whole]
        start, end = (at - whole.statement.start for at in (said.statement.start, said.statement.end))
        return " ".join(whole.words[max(start, 0) : end].split())

    def parts(self, sentence: Said) -> list[Said]:
        """A whole sentence, then its clauses."""
        return [sentence, *(self.said[each] for each in sentence.clauses)]

    def content(self, sentence: Said) -> Said:
        """What a sentence reports, without "police said": the longest thing that is said in it."""
        said = [
            e
            for e in self.parts(sentence)
            if Form.WHOLE in e.clause.forms and Form.FRAME not in e.clause.forms
        ]
        return max(said, key=lambda each: each.clause.length, default=sentence)

    def first_printed(self, said: Said) -> int:
        """The step at which its sentence first came, word for word. A late reprint is old news."""
        same = self.sentences_by_words.get(said.sentence_key)
        return self.said[same[0]].step if same else said.step

    def first_given(self, reported: Reported) -> int:
        """As `first_printed`, and also for a copy that was edited, if it keeps its original's number."""
        said = self.said[reported.figure.statement]
        if said.original and self.is_second_hand(said):
            original = self.said[said.original]
            if any(self.reported[each].figure.value == reported.figure.value for each in original.figures):
                return original.step
        return self.first_printed(said)

    def is_second_hand(self, said: Said) -> bool:
        """Whether its outlet has it from another newsroom."""
        return said.statement.newsroom != self.newsrooms[said.step]

    def only_passes_on(self, said: Said, earlier: Said) -> bool:
        """Whether it comes from the newsroom behind an earlier telling, by another: it confirms nothing."""
        return self.is_second_hand(said) and said.statement.newsroom == earlier.statement.newsroom

    def first_said(self, claim: ClaimState) -> Said:
        return self.said[claim.statements.values[0]]

    def current(self, series: SeriesState) -> Reported | None:
        figure = series.value.now.current if series.value.values else None
        return self.reported[figure] if figure else None

    def best_wording(self, question: OpenQuestionState, step: int) -> str:
        """The statement that a question is shown by: the latest that can be read alone, dated if possible."""
        said = [self.said[each] for each in reversed(question.statements.up_to(step)[-8:])]
        return max(
            said, key=lambda each: (each.stands_alone, self.updates[each.step].time is not None)
        ).statement.id

    def is_later(self, step: int, than: int) -> bool:
        """Whether one update certainly came after another."""
        ours, theirs = self.updates[step], self.updates[than]
        if ours.time is None or theirs.time is None or step <= than:
            return False
        return ours.report_id == theirs.report_id or theirs.time.precedes(ours.time)

    def is_replaced(self, change: Change, step: int) -> bool:
        """Whether a clearer telling or a later ruling has taken its place by a step."""
        return self.retired.get(change.id, step + 1) <= step

    def toll(self, measure: str) -> SeriesState | None:
        return self.series.get(toll_id(measure))


def toll_id(measure: str) -> str:
    return f"series-{measure}"


def part_id(count: Count) -> str:
    """The id of the series of one group's or one place's toll."""
    place = None if Sign.ATTACKERS in count.signs else count.place
    return content_id("series", count.measure, folded(count.group), folded(place))


def folded(name: str | None) -> str:
    return (name or "").casefold().replace(".", "").removesuffix("s")
