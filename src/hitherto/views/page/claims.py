"""What a line opens to: every telling of its claim, and the words that changed the claim's standing.

A claim's slot lists the timeline's own rows, so that no sentence is stored again, and before some of them
a label. The slot "claims" says which lines open to which slot. `static/claims.js` puts them together.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from hitherto.model.claims import StandingStep
from hitherto.model.record import Claim, Series
from hitherto.views.page.page_builder import PageBuilder
from hitherto.views.page.statements import Statements
from hitherto.views.page.timed_rows import Row
from hitherto.views.wording.origins import tellings_of
from hitherto.views.wording.phrases import ALTERED, hedged_amount
from hitherto.views.wording.standings import first_telling, is_news, step_name


class Claims:
    def __init__(self, statements: Statements) -> None:
        self._statements = statements
        self._places: dict[str, int] = {}
        """Each statement's, oldest first."""
        self._slots: dict[str, str] = {}
        self._claims: set[str] = set()
        self._counted: set[str] = set()
        """The series of the tolls and key figures."""
        self._rows: dict[str, set[str]] = defaultdict(set)
        self._labels: dict[str, dict[str, str]] = defaultdict(dict)
        self._sentences: set[str] = set()
        """The brief's lines whose claim is that of a clause within them."""

    def draw(self, builder: PageBuilder) -> None:
        record, brief = builder.record, builder.record.brief
        for statement in builder.scene.new.statements:
            self._places.setdefault(statement, len(self._places))
        for item in sorted(builder.scene.changed):
            claim = record.claims.get(item)
            if item in self._claims or (claim and max(len(claim.statements), len(claim.history)) > 1):
                self._list_claim(builder, item, claim)
        shown = {*brief.figures, *(each.id for each in record.series.values() if each.main)}
        for item in sorted((shown ^ self._counted) | (shown & builder.scene.changed)):
            self._list_figure(builder, item, record.series.get(item) if item in shown else None)
        self._counted = shown
        lines = (*brief.known, *brief.sides, *brief.ahead, *brief.unconfirmed)
        self._sentences.update(each for each in lines if record.statements[each].content)
        for each in sorted(self._sentences | (builder.scene.changed & self._places.keys())):
            self._point(builder, each)

    def _list_claim(self, builder: PageBuilder, item: str, claim: Claim | None) -> None:
        if item not in self._claims:
            self._claims.add(item)
            self._slots[item] = f"k{len(self._slots)}"
            for each in claim.statements if claim else ():
                self._point(builder, each)
        told = self._told(claim.statements if claim else ())
        self._list(builder, item, told, self._history(builder, claim.history, told) if claim and told else {})

    def _list_figure(self, builder: PageBuilder, item: str, series: Series | None) -> None:
        """A toll or key figure opens to each value that has stood, and every telling of the last."""
        record, slot = builder.record, self._slots.setdefault(item, f"k{len(self._slots)}")
        current = record.figures.get(series.current or "") if series else None
        same = tellings_of(record, current) if current else ()
        told = self._told(record.figures[each.id].statement for each in same)
        self._list(builder, item, told, self._values(builder, series) if series and current else {})
        builder.timed_rows.put("claims", item, Row("", (current.id, slot)) if current else "", 0)

    def _told(self, statements: Iterable[str]) -> set[str]:
        return set(map(self._statements.telling, statements)) - {""}

    def _list(self, builder: PageBuilder, item: str, told: set[str], steps: dict[str, str]) -> None:
        """Each sentence once, and whole. A later ruling may take tellings or steps away, or all of them."""
        slot, whole = self._slots[item], self._statements.whole
        labels: dict[str, str] = {}
        for each, name in steps.items():
            labels[whole(each)] = ". ".join(filter(None, (labels.get(whole(each)), name)))
        # A correction may repeat the words that it corrects, and is no telling of them.
        tellings = {whole(each) for each in told if each in steps or whole(each) not in labels}
        rows = tellings | labels.keys()
        for gone in sorted(self._rows[item] - rows):
            builder.unfollow(slot, gone)
        for new in sorted(rows - self._rows[item]):
            self._statements.list_in(slot, new, 2 * self._places[new] + 1)
        for each in {**self._labels[item], **labels}:
            label = Row("", (labels[each], each in tellings)) if each in labels else ""
            builder.timed_rows.put(slot, f"label {self._places[each]}", label, 2 * self._places[each])
        self._rows[item], self._labels[item] = rows, labels

    def _values(self, builder: PageBuilder, series: Series) -> dict[str, str]:
        """By statement, the value that it gave to a figure that has moved."""
        path = [builder.record.figures[each] for each in series.path] if len(series.path) > 1 else []
        labels = {
            self._statements.telling(each.statement): (
                f"{'Later' if place else 'First'} given as {hedged_amount(builder.record, each)}"
                if each.review not in ALTERED
                else f"An editor has it as {hedged_amount(builder.record, each)}"
            )
            for place, each in enumerate(path)
        }
        return {statement: label for statement, label in labels.items() if statement}

    def _history(
        self, builder: PageBuilder, history: Sequence[StandingStep], told: set[str]
    ) -> dict[str, str]:
        """By statement, what it did to the claim. A step whose words are rejected is left out."""
        record, ordered = builder.record, sorted(told, key=self._places.__getitem__)
        updates = (record.updates[record.statements[each].update] for each in ordered)
        first = next(updates)
        rival = next((each for each in updates if each.report_id != first.report_id), None)
        names = {ordered[0]: [first_telling(first, rival)]}
        for before, step in pairwise(history):
            cause = self._statements.telling(step.cause)
            cause = cause if cause in told else self._statements.whole(step.cause)
            if cause and is_news(record, before, step):
                name = step_name(
                    step,
                    before.standing,
                    is_correction=self._statements.corrects(cause),
                    is_earlier=self._places[cause] < self._places[ordered[0]],
                )
                names.setdefault(cause, []).append(name)
        return {each: ". ".join(dict.fromkeys(own)) for each, own in names.items()}

    def _point(self, builder: PageBuilder, item: str) -> None:
        statements = builder.record.statements
        content = statements.get(statements[item].content or "")
        claim = statements[item].claim or (content.claim if content and item in self._sentences else None)
        slot = self._slots.get(claim or "")
        builder.timed_rows.put("claims", item, Row("", (item, slot)) if slot else "", 0)
