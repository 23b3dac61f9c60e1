"""A story as flat rows, for a loop or a data frame. docs/library.md explains the fields.

Every field is a plain `str`, `float` or `bool`, since Polars takes a column's type from its annotation.
Times are text: a story may mix instants, bare days and stamps with no zone, which no one type holds.
"""

from dataclasses import dataclass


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
    """What a reader of the words alone would miss: "[hedged: reportedly] [withdrawn]"."""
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
    """The `id` of its document in the record."""
    time: str | None
    time_label: str | None
    day_inferred: bool
    url: str | None
    entity: str | None
