"""A line of any view: some words, who is credited with them, and where they can be read."""

import re
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, replace

from hitherto.model.documents import Span, Update, UpdateKind
from hitherto.model.names import UNNAMED
from hitherto.model.record import Accusation, Cited, Entity, Figure, Record, Source, Statement
from hitherto.model.rulings import Party
from hitherto.model.terms import Certainty, Review
from hitherto.query.brief.amendments import amendments
from hitherto.query.brief.title import title
from hitherto.query.coverage.outlets import Outlets
from hitherto.views.wording import phrases
from hitherto.views.wording.lifts import LiftMarks, lifted_as
from hitherto.views.wording.origins import rests_on, whose_copy
from hitherto.views.wording.phrases import web_link
from hitherto.views.wording.second_reader import reading
from hitherto.views.wording.standalone import standalone
from hitherto.views.wording.times import INFERRED, TimeLabels

REPORTED = "Reported "
_SECTION = re.compile(r" \([^()]*\)$")


@dataclass(frozen=True, slots=True)
class Line:
    id: str
    text: str
    """A statement's exact words, or a figure's value with its bound and hedge."""
    caveats: str
    source: str
    when: str
    outlet: str
    rests_on: str
    """Its independent origins, in words: "2 newsrooms"."""
    update: Update
    marked: Span
    """The words to highlight."""
    sentence: Span
    review: Review | None = None
    sources: tuple[Source, ...] = ()
    certainty: Certainty = Certainty.ASSERTED
    link: str | None = None
    choice: str = ""
    """What an editor has made of it beyond a review, such as "chosen as current"."""
    label: str = ""
    """What is shown before it, such as the day of a step in the story."""
    day: str = ""
    """As `when`, but only the date if it is more than a day old."""

    @property
    def editors_mark(self) -> str:
        """Such as "amended by an editor". To choose something is also to accept it."""
        review = None if self.choice and self.review is Review.ACCEPTED else self.review
        marks = " and ".join(filter(None, (self.choice, review)))
        return marks and f"{marks} by an editor"

    @property
    def words(self) -> str:
        return f"{self.text} {self.caveats}".strip()

    @property
    def credit(self) -> str:
        return " · ".join(filter(None, (self.byline, self.rests_on, self.editors_mark)))

    @property
    def short_credit(self) -> str:
        """For a handover: less the sources that its words name, and the time if it is shown before them."""
        unsaid = tuple(each for each in self.sources if not _is_said(each, self.text))
        if self.source and (self.sources or self.outlet):
            source = phrases.source_chain(unsaid) if unsaid else ""
        else:
            source = self.source
        outlet = _SECTION.sub("", self.outlet)
        day = "" if self.label == REPORTED + self.day and (source or outlet) else self.when and self.day
        parts = (source, _joined(outlet, day)) if outlet else (_joined(source, day),)
        return " · ".join(filter(None, (*parts, self.rests_on, self.editors_mark)))

    @property
    def origin(self) -> str:
        """Its source. What an editor has altered or chosen is no longer the source's alone."""
        return self.source + f"; {self.editors_mark}" * bool(self.choice or self.review in phrases.ALTERED)

    @property
    def byline(self) -> str:
        """Where the words credit nobody, the outlet is their source."""
        if self.outlet and self.source == phrases.NO_SOURCE:
            return f"{self.outlet}, {self.when}"
        return _joined(self.source, self.when) + self.in_outlet

    @property
    def in_outlet(self) -> str:
        """Its outlet in brackets after a space, with none inside them: " (Courier, Online)"."""
        outlet = _SECTION.sub(lambda section: f", {section[0][2:-1]}", self.outlet)
        return outlet and f" ({outlet})"

    @property
    def inferred(self) -> bool:
        return INFERRED in self.when + self.label or f"{INFERRED}]" in self.text


class Lines:
    """Makes the lines of one record."""

    def __init__(
        self, record: Record, times: TimeLabels | None = None, outlets: Outlets | None = None
    ) -> None:
        self.record = record
        self.times = times or TimeLabels(record)
        self.outlets = outlets or Outlets(record.documents.values())
        self.lifts = LiftMarks(record)
        self.lifted = self.lifts.lifted
        self.amendments = amendments(record)
        self.dates: Mapping[tuple[str, Span], str] = {}
        # A record makes each claim only when it is asked for, and a long story has very many.
        self._ruled = [
            (record.statements[each], mark)
            for claim in (record.claims.values() if record.has_claims_decided else ())
            if (mark := phrases.marked_as(claim.history[-1]))
            for each in claim.statements
        ]

    def with_dates(self, dates: Mapping[tuple[str, Span], str]) -> "Lines":
        """Lines whose sentences have a date after the words at some spans of some documents."""
        dated = copy(self)
        dated.dates = dates
        return dated

    def _rulings(self, words: Cited) -> list[str]:
        """What an editor has ruled of the claims that some words hold, or are part of."""
        marks = (
            mark
            for told, mark in self._ruled
            if told.update == words.update and told.start < words.end and words.start < told.end
        )
        return list(dict.fromkeys(marks))

    def flags(self, document: str, span: Span) -> list[str]:
        """For each number in some words that an editor has replaced: "[an editor has it as 8]"."""
        flags = (
            _flag(self.record, amended)
            for written, amended in self.amendments
            if written.document == document and written.start < span[1] and span[0] < written.end
        )
        return list(dict.fromkeys(flags))

    def of(self, item: str) -> Line:
        """Of the statement or figure with this id."""
        found = self.record.statement_or_figure(item)
        return self.figure(found) if isinstance(found, Figure) else self.statement(found)

    def statement(
        self, statement: Statement, *, in_change: bool = False, is_alone: bool = False, text: str = ""
    ) -> Line:
        """A side of a change needs no status: the change says what became of it.

        Like a line that `is_alone`, it also says nothing of its claim's other tellings.
        """
        shown = statement.sentence if text else (statement.start, statement.end)
        text = text or phrases.fold(self.record.words(statement))
        notes = [phrases.caveats(self.record, statement, with_status=not in_change, shown=text)]
        if not statement.claim and not in_change:
            notes += [f"[{mark} by an editor]" for mark in self._rulings(statement)]
        notes += self.flags(statement.document, shown)
        notes += self.lifts.of(statement, shown, text)
        return self._line(
            statement, statement, text, " ".join(filter(None, notes)), is_alone=is_alone or in_change
        )

    def sentence(self, statement: Statement, *, in_change: bool = False) -> Line:
        dates = {
            end: date for (document, (_, end)), date in self.dates.items() if document == statement.document
        }
        return self.statement(statement, in_change=in_change, text=standalone(self.record, statement, dates))

    def standing(self, person: Entity, lift: Accusation) -> Line:
        statement = self.record.statements[lift.statement]
        line = self._line(
            statement,
            statement,
            phrases.fold(person.name),
            f"[{lifted_as(self.record, lift)}]",
            is_alone=True,
        )
        line = replace(line, id=person.id)
        if lift.ruled_by is not Party.EDITOR:
            return line
        # The words are where the person comes up. Their source did not give this status.
        return replace(
            line,
            source="",
            sources=(),
            certainty=Certainty.ASSERTED,
            review=None,
            choice="status set",
            rests_on="",
        )

    def figure(self, figure: Figure, *, is_alone: bool = False) -> Line:
        statement = self.record.statements[figure.statement]
        line = self._line(
            figure, statement, phrases.hedged_amount(self.record, figure), "", is_alone=is_alone
        )
        choice = phrases.editors_choice(self.record, figure)
        marks = [f"chosen as {choice}"] * bool(choice) + self._rulings(figure)
        return replace(line, choice=" and ".join(marks))

    def _line(
        self, item: Statement | Figure, statement: Statement, text: str, caveats: str, *, is_alone: bool
    ) -> Line:
        update = self.record.updates[item.update]
        return Line(
            id=item.id,
            text=text,
            caveats=caveats,
            source=phrases.source_chain(item.sources),
            when=self.times.of(update),
            day=self.times.briefly(update),
            outlet=phrases.fold(self.outlets.named(item.document)),
            rests_on=(whose_copy if is_alone else rests_on)(self.record, self.outlets, item),
            update=update,
            marked=(item.start, item.end),
            sentence=statement.sentence,
            review=item.review,
            sources=item.sources,
            certainty=item.certainty,
            link=web_link(self.record.documents[item.document].url),
        )


def _joined(who: str, when: str) -> str:
    return ", ".join(filter(None, (who, when)))


def _is_said(source: Source, text: str) -> bool:
    """Whether some words name a source as fully as a credit would."""
    name = phrases.fold(source.as_written if source.name == UNNAMED else source.name)
    return re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text, re.IGNORECASE) is not None


def _flag(record: Record, amended: Figure) -> str:
    return f"[an editor has it as {phrases.amount(record, amended)}]"


@dataclass(frozen=True, slots=True)
class Heading:
    title: str
    summary: str
    lead: str | None = None
    """The statement whose words are the title, for want of a headline."""
    extent: str = ""
    """The part of the summary that says how far the reports go, and how many they are."""


def heading_words(record: Record) -> str:
    """An editor's own; else a report's headline; else the lead."""
    lead = _lead_as_heading(record)
    words = standalone(record, record.statements[lead]) if lead else title(record)
    return phrases.fold(record.heading or words or "No headline yet")


def _lead_as_heading(record: Record) -> str | None:
    leads = (each for each in record.brief.headline if each in record.statements)
    return None if record.heading or title(record) else next(leads, None)


def heading(record: Record) -> Heading:
    updates = [update for update in record.updates.values() if update.kind is not UpdateKind.FRAME]
    dated = [update for update in updates if update.time]
    reports = {update.report_id for update in updates}
    undated = reports - {update.report_id for update in dated}

    parts = [f"new since {phrases.fold(record.since.label)}"] if record.since else []
    if moment := record.as_of or (dated[-1].time if dated else None):
        inferred = " (day inferred)" if moment.inferred and not record.as_of else ""
        parts.append(f"as of {phrases.fold(moment.label)}{inferred}")
    parts.append(phrases.counted(len(reports), "report") + (f" ({len(undated)} undated)" if undated else ""))
    if (posts := sum(update.replaces is None for update in updates)) > len(reports):
        parts.append(phrases.counted(posts, "update"))
    extent = " · ".join(parts)
    parts.append(reading(record))
    if record.has_editor:
        parts.append("unmarked lines are unreviewed")
    words = heading_words(record)
    flags = (
        _flag(record, amended)
        for written, amended in ([] if record.heading else amendments(record))
        if _gives(record, words, written)
    )
    return Heading(
        " ".join([words, *dict.fromkeys(flags)]), " · ".join(parts), _lead_as_heading(record), extent
    )


def _gives(record: Record, words: str, figure: Figure) -> bool:
    """Whether a title is taken from a figure's sentence, and has its number."""
    sentence = record.documents[figure.document].text[slice(*record.statements[figure.statement].sentence)]
    words = words.lower()
    return words in phrases.fold(sentence).lower() and phrases.fold(record.words(figure)).lower() in words
