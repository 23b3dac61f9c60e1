"""The items of a masked story at one moment, as the tools give them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from hitherto.mcp.results import (
    LONGEST_TEXT,
    MOST_CHARACTERS,
    Answered,
    BriefLine,
    Checked,
    CheckedPage,
    DraftDetail,
    DraftQuotation,
    Found,
    Item,
    Page,
    Quantity,
    Quotation,
    Shift,
    fitting,
    published,
)
from hitherto.model.asking import Answer, Label
from hitherto.model.checked_draft import CheckedClaim, CheckedDetail, CheckedQuotation
from hitherto.model.record import Record
from hitherto.model.terms import Certainty, Review
from hitherto.model.verdicts import Fidelity
from hitherto.service.story import StoryService
from hitherto.views.wording import phrases
from hitherto.views.wording.answers import line_of
from hitherto.views.wording.changes import worded_change
from hitherto.views.wording.check import in_brackets
from hitherto.views.wording.lines import Line, Lines, heading
from hitherto.views.wording.outline import LATEST, UNCLEAR, outline
from hitherto.views.wording.pieces import OVERTAKEN

MOST_QUOTATIONS = 6
MOST_EVIDENCE = 2
_REACH = LONGEST_TEXT // 3


def _draft_quotation(found: CheckedQuotation) -> DraftQuotation:
    return DraftQuotation(
        words=found.text,
        start=found.start,
        end=found.end,
        fidelity=found.fidelity,
        difference=in_brackets(found.difference) or None,
        evidence=next((each.id for each in found.reports), None),
    )


def _draft_detail(found: CheckedDetail) -> DraftDetail:
    return DraftDetail(
        words=found.text,
        start=found.start,
        end=found.end,
        kind=found.kind,
        reported=found.reported,
        evidence=found.reports[0].id,
    )


class Quoting:
    def __init__(self, story: StoryService, mark: Callable[[Record], Record], *moments: str | None) -> None:
        self.story = story
        for moment in filter(None, moments):
            self.story = self.story.as_of(moment)
        self.record = mark(self.story.record)
        self._lines = Lines(self.record)

    @property
    def heading(self) -> str:
        title = heading(self.record)
        words, sign, marks = title.title.partition(OVERTAKEN)
        return f"{words[:_REACH]}{sign}{marks[:_REACH]} · {title.summary}"

    def page(
        self, found: Sequence[Found], offset: int, shown: Callable[[Found], Item], if_none: str
    ) -> Page[Any]:
        items = fitting(found, offset, shown)
        end = offset + len(items)
        return Page(
            story=self.heading,
            summary=f"{len(items)} of {len(found)}" if found else if_none,
            items=items,
            total=len(found),
            next_offset=end if end < len(found) else None,
        )

    def brief(self, offset: int) -> Page[BriefLine]:
        return self.page(list(self._brief()), offset, lambda line: line, "Nothing had been reported.")

    def _brief(self) -> Iterator[BriefLine]:
        content = outline(self.record, self._lines)
        for place, line in enumerate(content.opening):
            yield BriefLine(section="Lead", label=LATEST * place or None, quotations=[self._quotation(line)])
        for section, tolls in (("Tolls", (*content.tolls, *content.apart)), ("Key figures", content.figures)):
            for toll in tolls:
                is_unclear = toll.current.text == UNCLEAR
                sides = [] if is_unclear else [(Label.STANDS.value, toll.current)]
                sides += ((toll.rival, each) for each in toll.competing)
                label = "; ".join(filter(None, (toll.label, UNCLEAR * is_unclear, toll.history)))
                yield BriefLine(section=section, label=label, quotations=self._sides(sides))
        for note in content.notes:
            yield BriefLine(section="Editor's notes", label=" ".join(note), quotations=[])
        for part in content.sections:
            for each in part.lines:
                if isinstance(each, Line):
                    yield BriefLine(
                        section=part.title, label=each.label or None, quotations=[self._quotation(each)]
                    )
                else:
                    yield BriefLine(section=part.title, label=each.label, quotations=self._sides(each.sides))

    def quantity(self, item: str) -> Quantity:
        series = self.record.series[item]
        standings = self.story.history(item) or dict.fromkeys(reversed(series.figures), Label.ALSO)
        event = self.record.events.get(series.event or "")
        return Quantity(
            id=item,
            label=phrases.quantity(series),
            is_headline=series.main,
            is_unclear=series.is_unclear,
            scope=series.scope,
            other_event=event.label if event and not event.main else None,
            path=phrases.path(self.record, series),
            quotations=self._sides([(how.value, self._lines.of(each)) for each, how in standings.items()]),
        )

    def changes(self) -> list[str]:
        latest_first = reversed(self.record.changes.values())
        return [each.id for each in latest_first if each.review is not Review.REJECTED]

    def change(self, item: str) -> Shift:
        change = self.record.changes[item]
        worded = worded_change(self._lines, change)
        return Shift(
            id=item,
            kind=change.kind,
            label=worded.label,
            is_suggested=change.suggested,
            quotations=self._sides(worded.sides),
        )

    def answer(self, answer: Answer) -> Answered:
        """An answer that is a figure has the figure's id, value and bound."""
        line = replace(line_of(self._lines, answer), certainty=Certainty(answer.certainty))
        place = answer.document, answer.start, answer.end
        figures = (f.id for f in self.record.figures.values() if (f.document, f.start, f.end) == place)
        quotation = self._quotation(replace(line, id=next(figures, line.id)), answer.standing)
        return Answered(**dict(quotation), points=answer.points)

    def report(self, draft: str, offset: int) -> CheckedPage:
        report = self.story.check_report(draft)
        claims = [each for _, part in report.parts() for each in part]
        quoted = sorted(report.quotations, key=lambda each: each.fidelity is Fidelity.VERBATIM)
        room = MOST_CHARACTERS // 5
        return CheckedPage(
            **dict(self.page(claims, offset, self._checked, "The draft has no claim.")),
            parts={part: len(found) for part, found in report.parts()},
            draft_quotations=[] if offset else fitting(quoted, 0, _draft_quotation, room),
            details=[] if offset else fitting(report.details, 0, _draft_detail, room),
        )

    def _checked(self, claim: CheckedClaim) -> Checked:
        return Checked(
            claim=claim.text,
            start=claim.start,
            end=claim.end,
            part=claim.part,
            verdict=claim.verdict,
            message=claim.message,
            quotations=list(map(self.item, claim.evidence[:MOST_EVIDENCE])),
        )

    def item(self, item: str) -> Quotation:
        line = self._lines.of(item)
        if figure := self.record.figures.get(item):
            line = replace(line, text=f"{line.text} {phrases.quantity(figure)} (scope: {figure.scope})")
        return self._quotation(line)

    def _sides(self, sides: Sequence[tuple[str, Line]]) -> list[Quotation]:
        return [self._quotation(line, standing) for standing, line in sides[:MOST_QUOTATIONS]]

    def _quotation(self, line: Line, standing: str | None = None) -> Quotation:
        text, time = self.record.documents[line.update.document].text, line.update.time
        figure, (start, end) = self.record.figures.get(line.id), line.sentence
        # Of a sentence that is too long, the part with the marked words.
        left = max(start, line.marked[0] - _REACH) if end - start > LONGEST_TEXT else start
        return Quotation(
            id=line.id,
            standing=standing,
            reading=line.words,
            quoted_words=text[slice(*line.marked)],
            quoted_sentence="…" * (left > start) + text[left:end],
            value=figure.value if figure else None,
            bound=figure.bound if figure else None,
            certainty=line.certainty,
            source=line.origin,
            outlet=line.outlet or None,
            rests_on=line.rests_on or None,
            published=published(time),
            url=line.link if len(line.link or "") <= LONGEST_TEXT else None,
            review=line.review,
            editors_mark=line.editors_mark or None,
        )
