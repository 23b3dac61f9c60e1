"""What `extract` finds in one update's words. Spans index those words; whole numbers index these lists."""

from dataclasses import dataclass
from enum import StrEnum

from hitherto.model.documents import Span
from hitherto.model.terms import AccusationStatus, Bound, Certainty, ChangeKind, EntityKind, SourceKind


@dataclass(frozen=True, slots=True)
class Mention:
    """A name. Which person or body it stands for is for `reconcile` to say."""

    span: Span
    kind: EntityKind
    name: str
    roles: tuple[str, ...] = ()
    sex: str | None = None
    age: int | None = None
    given: str = ""
    """A person's first name in its usual full form: "david", for "Dave"."""
    is_victim: bool = False
    """Its sentence tells of harm done to them: "the killing of Ida Roe"."""
    short_forms: tuple[str, ...] = ()
    """What a report may go on to call a body: "Courier", for "Eastmere Courier"."""
    sentence: int | None = None
    """The position of its sentence, unless that is a headline or gives an alias: "known as Dot Roe"."""
    is_in_a_byline: bool = False
    """It only says who wrote or edited the report."""
    is_called_a_body: bool = False
    """The report's words, and not only the tagger, say that it is no person: "the firm Orrel Vantage"."""


@dataclass(frozen=True, slots=True)
class Speaker:
    """Somebody credited, with a pronoun or description resolved as far as the update allows."""

    as_written: str
    mention: int | None
    description: str
    """What to call a speaker who has no name."""
    role: str | None = None
    """The noun of a description that the update leaves open: "mayor", for "the mayor"."""
    kind: SourceKind = SourceKind.UNNAMED
    post: str | None = None
    """What somebody without a name is said to be: "senior official", "spokesman"."""
    is_quoted: bool = False
    """True if the words are given as the speaker's own."""


@dataclass(frozen=True, slots=True)
class Setting:
    """Signs that some words are about another event than the story's own."""

    years: tuple[int, ...] = ()
    cues: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class EventMention:
    """A noun for an event, with what tells it from others: "the 2015 Orsk mill fire"."""

    span: Span
    kind: str
    names: tuple[str, ...]
    """Folded, as terms are."""
    article: str
    """Its determiner in lower case, or "several" for a bare plural."""


class Form(StrEnum):
    """How a clause is written, which decides whether it can be shown on its own."""

    HEADLINE = "headline"
    FURNITURE = "furniture"
    """A teaser, a credit or a link: not reporting."""
    QUOTED = "quoted"
    PERSONAL = "personal"
    """It has "I", "we" or "you"."""
    LEANING = "leaning"
    """It needs the sentence before it: its subject is a pronoun, say."""
    FRAME = "frame"
    """It only says that somebody said another clause."""
    PENDING = "pending"
    """It denies only that something has happened yet."""
    MISTAKEN = "mistaken"
    """It says that something was done in error: "wrongly named"."""
    DANGLING = "dangling"
    """Its sentence points at something that it does not name: "he", "the incident", "but"."""
    DEFINITE = "definite"
    """Its subject is "the" and a common noun."""
    WHOLE = "whole"
    """A whole sentence, or all that a speaker is said to have said in it."""


class Turn(StrEnum):
    """How a sentence takes a side or marks a turn in the account. `extract/cues/turns.toml` has examples."""

    DENIAL = "denial"
    OBJECTION = "objection"
    FALSEHOOD = "falsehood"
    NO_EVIDENCE = "no-evidence"
    REFERS = "refers"
    ADMISSION = "admission"
    RETREAT = "retreat"
    REVERSAL = "reversal"
    CLIMBDOWN = "climbdown"
    UNTRUE_REPORT = "untrue-report"
    IN_FACT = "in-fact"
    FINDING = "finding"
    BLAME = "blame"
    INSISTENCE = "insistence"
    DOUBT = "doubt"
    BUT = "but"
    CONTRAST = "contrast"
    NO_COMMENT = "no-comment"
    NOT_YET = "not-yet"


@dataclass(frozen=True, slots=True)
class Clause:
    span: Span
    sentence: Span
    position: int
    """The number of its sentence in the update."""
    certainty: Certainty
    cue: str | None
    negated: bool
    speakers: tuple[Speaker, ...]
    predicate: str
    subject: tuple[str, ...]
    terms: tuple[str, ...]
    """Its content words, with synonyms folded into one."""
    forms: tuple[Form, ...]
    topics: tuple[str, ...]
    """Which of a reader's usual questions it speaks to: cause, damage, suspect and so on."""
    setting: Setting
    length: int
    """In words."""
    actor: str | None = None
    """The head of its subject."""
    objects: tuple[str, ...] = ()
    """The terms that complete its predicate, less asides and the clauses within it."""
    denies: str | None = None
    """The term that its predicate is the opposite of: "injure", for "unhurt"."""
    answers: tuple[str, ...] = ()
    """The kinds of question that it would settle."""
    turns: tuple[Turn, ...] = ()
    """Like those below, only for a clause that is its whole sentence."""
    passing_states: tuple[str, ...] = ()
    """The kinds of state that it says still hold: somebody is sought, something is shut."""
    endings: tuple[str, ...] = ()
    """The kinds of state that it may end."""
    events: tuple[EventMention, ...] = ()
    link: str = ""
    """How it follows on from the sentence before: a category of the `same_setting` cues."""
    paragraph: int = 0
    denied_claim: str = ""
    """What it denies, put as a plain claim. These are not the report's words, and are never shown."""


@dataclass(frozen=True, slots=True)
class Speech:
    source: tuple[Span, ...]
    cue: tuple[Span, ...]
    content: tuple[Span, ...]
    nested: bool


class Sign(StrEnum):
    """What the words around a count say about its standing."""

    TOLL = "toll"
    """It is called a toll or a total."""
    OVERALL = "overall"
    """It is given as the sum of everything: "in all"."""
    SUBSET = "subset"
    INCREMENT = "increment"
    FURTHER = "further"
    """It has "another" or "others": apart from a count before it, which may be of another measure."""
    ATTACKERS = "attackers"
    GROUP = "group"
    """It counts people of one nationality, calling or family."""
    SITE = "site"
    """Its place is one hospital, room or vehicle."""
    CONDITION = "condition"
    """It counts only those in one medical state."""
    FORMER = "former"
    """The text gives it as what was said before."""
    REVISED = "revised"
    """The text gives it as replacing another figure."""
    RISEN = "risen"
    """The text says that it has gone up."""
    SEVERAL_EVENTS = "several-events"
    DATED = "dated"
    """Its sentence gives it a month or week of its own."""
    BEFOREHAND = "beforehand"
    """It was so before the event: "already displaced"."""
    FRESH_EVENT = "fresh-event"
    """Its sentence brings in the event as if for the first time: "in a flood"."""
    BODIES = "bodies"
    """It counts bodies found, which may be one search's."""
    MISSING_FOUND = "missing-found"
    """It counts people who were missing, and have been found dead."""
    AMONG_OTHERS = "among-others"
    """The words say that there are more: "among the dead"."""
    FORECAST = "forecast"
    IMPLIED = "implied"
    """It is not written as one number."""
    ALIVE_OR_DEAD = "alive-or-dead"
    """It counts people who were "shot", say, and may take in the dead."""
    OF_PEOPLE = "of-people"
    """It counts people or their records, under whatever noun."""
    DEFINITE = "definite"
    """It refers back to a number already known: "the 14 victims"."""


@dataclass(frozen=True, slots=True)
class Count:
    span: Span
    clause: int
    measure: str
    unit: str | None
    low: float | None
    high: float | None
    bound: Bound
    qualifier: str | None
    group: str | None
    place: str | None
    state: str | None
    """What befell the things counted: "destroyed", "freed"."""
    certainty: Certainty
    speakers: tuple[Speaker, ...]
    signs: tuple[Sign, ...]
    setting: Setting
    event: tuple[str, ...]
    """The names that its sentence gives the event, folded."""
    rule: str
    """The name of the rule that gave its measure."""
    vague_size: int = 0
    """Only for telling which of two vague counts is the larger."""

    @property
    def value(self) -> float | None:
        return self.high if self.low is None else self.low


class Wording(StrEnum):
    """How a person is accused or cleared."""

    NAMING = "naming"
    """The words put a name to a suspect: "the gunman was identified as"."""
    DEED = "deed"
    """They are only said to have done it: "Ida Roe opened fire"."""
    DOUBTFUL = "doubtful"
    """The words may end an accusation, but need not: a part of it is dropped, or only the accused says so."""
    RELEASE = "release"
    """They are only said to have been let go."""
    RECALLED = "recalled"
    """It is told as background: "Ida Roe, who had been charged"."""
    POINTED_AT = "pointed-at"
    """It is said of "he", "she" or "the suspect"."""
    NO_OFFENCE = "no-offence"
    """They are said to be held, and nothing in the sentence says that it is for an offence."""
    NOT_AS_A_SUSPECT = "not-as-a-suspect"
    """The words hold them as a migrant, a patient, a hostage or a victim."""


@dataclass(frozen=True, slots=True)
class Charge:
    """Explicit words that accuse or clear a named person."""

    mention: int
    clause: int
    status: AccusationStatus
    rule: str
    is_epithet: bool
    """It is made in passing: "the suspect, Ida Roe, fled"."""
    wording: tuple[Wording, ...] = ()


@dataclass(frozen=True, slots=True)
class Amendment:
    """A sentence that says an earlier report was wrong."""

    clause: int
    kind: ChangeKind
    wrong: Span | None
    """The words that repeat the error."""
    is_sure: bool
    rule: str


@dataclass(frozen=True, slots=True)
class Unknown:
    """A clause that says something is not known."""

    clause: int
    asks: str
    """A number, a cause, a motive, an identity, or whether."""
    terms: tuple[str, ...]
    """What it is about."""


class Tense(StrEnum):
    PAST = "past"
    OPEN = "open"
    """The words do not say on which side of the report the time lies."""
    FUTURE = "future"


@dataclass(frozen=True, slots=True)
class TimeExpression:
    """A time as written: only what the words give is set."""

    span: Span
    clause: int
    tense: Tense
    dates_clause: bool
    """It says when its clause took place, as "since Monday" and "Monday's fire" do not."""
    year: int | None
    month: int | None
    day: int | None
    weekday: int | None
    shift: int | None
    """How many of `unit` from the report; with no unit, -1 for "last" and 1 for "next"."""
    unit: str | None
    minute: int | None
    """Of the day, from midnight."""
    zone: str | None
    part: str | None
    """Morning, afternoon, evening, night or overnight."""

    @property
    def is_bare_clock(self) -> bool:
        return self.minute is not None and (self.month, self.weekday, self.unit) == (None, None, None)


@dataclass(frozen=True, slots=True)
class Findings:
    clauses: tuple[Clause, ...] = ()
    speech: tuple[Speech, ...] = ()
    counts: tuple[Count, ...] = ()
    mentions: tuple[Mention, ...] = ()
    charges: tuple[Charge, ...] = ()
    times: tuple[TimeExpression, ...] = ()
    amendments: tuple[Amendment, ...] = ()
    unknowns: tuple[Unknown, ...] = ()
