"""A story as flat rows, for a loop or a data frame. `help(hitherto.Story)` explains the fields.

Every field is a plain `str`, `float` or `bool`, since Polars takes a column's type from its annotation.
Times are text: a story may mix instants, bare days and stamps with no zone, which no one type holds.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class ReportRow:
    """One report, with all its versions."""

    report_id: str
    """The id in the record of its first version. Every other kind of row has it too."""
    report: str
    title: str | None
    author: str | None
    url: str | None
    time: str | None
    time_label: str | None
    day_inferred: bool
    versions: int
    sentences: int
    """How many different ones have a statement."""


@dataclass(frozen=True, slots=True, kw_only=True)
class FigureRow:
    """One number, as one report gave it."""

    measure: str
    amount: str
    """The value with its bound and hedge, as it must be printed: "at least 14"."""
    value: float | None
    bound: str
    standing: str | None
    """In its series: "current", "competing" or None."""
    headline: bool
    """True if it belongs to a headline toll of the story's own event."""
    step: bool
    """True if its series moved here."""
    low: float | None
    high: float | None
    unit: str | None
    added_up: bool
    scope: str
    group: str | None
    place: str | None
    words: str
    sentence: str
    certainty: str
    hedge: str | None
    source: str | None
    outlet: str | None
    report: str
    report_id: str
    time: str | None
    time_label: str | None
    day_inferred: bool
    url: str | None
    review: str | None
    series: str | None
    id: str
    amended_from: float | None = None
    """The value that its words give, if an editor has amended that."""
    editors_choice: str | None = None
    """What an editor has chosen it as: "current", "the headline" or both."""
    source_name: str | None = None
    source_kind: str | None = None
    source_role: str | None = None
    quoted: bool = False
    """Like the three before it, of the origin: the first in the chain of `source`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class StatementRow:
    """One clause of a report."""

    words: str
    caveats: str | None
    """What a reader of the words alone would miss: "[reportedly] [withdrawn]"."""
    status: str | None
    """What has become of its claim."""
    negated: bool
    main_event: bool
    sentence: str
    certainty: str
    hedge: str | None
    source: str | None
    outlet: str | None
    report: str
    report_id: str
    time: str | None
    time_label: str | None
    day_inferred: bool
    url: str | None
    review: str | None
    claim: str | None
    """Statements that say the same thing share it."""
    id: str
    copy_of: str | None = None
    """The agency or other outlet whose words its sentence is."""
    source_name: str | None = None
    source_kind: str | None = None
    source_role: str | None = None
    quoted: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class CoverageRow:
    """One outlet's first telling of one key claim, or of one value of a headline figure."""

    about: str
    """The claim in its best telling, or the value with what it counts."""
    kind: str
    """Either "claim" or "figure"."""
    status: str
    outlet: str
    """One name for each outlet. For a report that names none, its host or its file."""
    first: bool | None
    """Of the reports that were read. None where it cannot be said, and `first_unclear` then says why."""
    first_unclear: str | None
    minutes_behind: float | None
    days_behind: float | None
    """In place of the minutes, where a stamp is a bare day."""
    credits: str | None
    """The other outlets that it names as its source."""
    copy_of: str | None
    """The outlet or agency whose words these are."""
    outdated: bool
    """True if the outlet's latest word on it has been replaced."""
    outdated_sentence: str | None
    """That latest word."""
    only_here: bool
    """True if no other outlet was found to have it, or much of its wording."""
    similar_in: str | None
    """The outlets in which it was not found, but which may have it in other words."""
    similar_sooner: bool
    """True if such words came before every telling that was found, which puts `first` in doubt."""
    measure: str | None
    value: float | None
    bound: str | None
    words: str
    sentence: str
    certainty: str
    hedge: str | None
    source: str | None
    source_name: str | None
    source_kind: str | None
    source_role: str | None
    quoted: bool
    report: str
    report_id: str
    time: str | None
    time_label: str | None
    day_inferred: bool
    url: str | None
    review: str | None
    claim: str
    """The rows of one fact share it: a claim's id, or that of the first figure to give the value."""
    id: str
    """Of the outlet's statement or figure."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ChangeRow:
    """A difference between two reports. Fields of the earlier one begin with `before`."""

    kind: str
    summary: str
    before: str | None
    after: str
    """Each side as it must be printed, with its bound and hedge."""
    measure: str | None
    announced: bool
    suggested: bool
    review: str | None
    """Of the change itself; "rejected" also if a side is."""
    value: float | None
    bound: str | None
    words: str
    sentence: str
    certainty: str
    hedge: str | None
    source: str | None
    outlet: str | None
    report: str
    report_id: str
    time: str | None
    time_label: str | None
    day_inferred: bool
    url: str | None
    after_review: str | None
    before_value: float | None = None
    before_bound: str | None = None
    before_words: str | None = None
    before_sentence: str | None = None
    before_certainty: str | None = None
    before_hedge: str | None = None
    before_source: str | None = None
    before_outlet: str | None = None
    before_report: str | None = None
    before_report_id: str | None = None
    before_time: str | None = None
    before_time_label: str | None = None
    before_day_inferred: bool = False
    before_url: str | None = None
    before_review: str | None = None
    id: str
    source_name: str | None = None
    source_kind: str | None = None
    source_role: str | None = None
    quoted: bool = False
    before_source_name: str | None = None
    before_source_kind: str | None = None
    before_source_role: str | None = None
    before_quoted: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class PersonRow:
    """One person, with the statement that gives their `status`, or else the first that names them."""

    name: str
    roles: str | None
    aliases: str | None
    accused: bool
    status: str | None
    """The gravest step against them that stands, or what ended the accusation."""
    words: str | None = None
    sentence: str | None = None
    certainty: str | None = None
    hedge: str | None = None
    source: str | None = None
    outlet: str | None = None
    report: str | None = None
    report_id: str | None = None
    time: str | None = None
    time_label: str | None = None
    day_inferred: bool = False
    url: str | None = None
    review: str | None = None
    id: str
    set_by_editor: bool = False
    """True if the `status` is an editor's, and not what the words say."""
    source_name: str | None = None
    source_kind: str | None = None
    source_role: str | None = None
    quoted: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class SourceRow:
    """One source, as one report cites it."""

    name: str
    kind: str
    role: str | None
    statements: int
    """How many of the report's sentences credit it, as their origin or as a relay."""
    quoted: int
    """How many of those give its own words."""
    relayed: int
    """How many of those it only passes on: "police told the Courier"."""
    as_written: str
    sentence: str
    """Like `as_written` and the time, that of the first to credit it."""
    outlet: str | None
    report: str
    report_id: str
    time: str | None
    time_label: str | None
    day_inferred: bool
    url: str | None
    entity: str | None
