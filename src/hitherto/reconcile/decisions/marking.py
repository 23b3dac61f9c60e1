"""Mark one update's findings as an editor's decisions on its words say, before they enter the ledger."""

import re
from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import TypeVar

from hitherto.model.anchoring import SAME_WORDS, nearest_span, place_in
from hitherto.model.decisions import Action, Anchor, Decision, Subject, authority_of
from hitherto.model.documents import Span, Update, UpdateKind
from hitherto.model.findings import Clause, Count, Findings, Sign, Speaker
from hitherto.model.ids import post_key
from hitherto.model.ledger import Ledger
from hitherto.model.marks import CountMarks, Marks
from hitherto.model.said import LEFT_OUT
from hitherto.model.terms import Aside, Bound, Certainty, Review, Scope
from hitherto.reconcile.figures.counts import bare_count, with_value

_REVIEWS = {
    Action.ACCEPT: Review.ACCEPTED,
    Action.REJECT: Review.REJECTED,
    Action.AMEND: Review.AMENDED,
    Action.ADD: Review.ADDED,
}
_NOT_OF_SCOPE = (Sign.TOLL, Sign.REVISED, Sign.RISEN, Sign.FORMER, Sign.MISSING_FOUND)
_OF_A_SOURCE = (Sign.REVISED, Sign.RISEN, Sign.FORMER)
_SETTING_ASIDE = (Action.ELSEWHERE, Action.BACKGROUND, Action.OPINION, Action.OWN)
_SHOWING = (Action.PIN, Action.LEAD)
_SHORTEST_COPY = 4
"""In words."""


def marked(ledger: Ledger, update: Update, words: str, findings: Findings) -> tuple[Findings, Marks]:
    """The decisions are taken in their order, so that the later wins."""
    ledger.mentioned.update(each.name for each in findings.mentions)
    if not ledger.decisions:
        return findings, Marks()
    editing, post = _Editing(findings, ledger.decisions), post_key(words)
    carried = ledger.marked_reports.get(update.report_id, [])
    for decision in ledger.decisions:
        if "from" in decision.values:
            editing.marks.merged_series[decision.values["from"]] = decision.values["series"]
        if decision.names and any(mention.name in decision.names for mention in findings.mentions):
            ledger.applied.add(decision.number)
        if decision.number in carried:
            editing.on_passage(decision, (0, len(words)), 0)
        for number, anchor in enumerate(decision.anchors):
            spans = [place_in(words, anchor)] if anchor.post == post else []
            if _rejects_copies(decision, anchor):
                spans += _copies(anchor, words, findings)
            # The quick reading does not look for changes in words, so it cannot miss one.
            is_unsought = decision.subject is Subject.CHANGE and not ledger.is_careful
            fits = [editing.on_words(decision, span, number) for span in dict.fromkeys(spans) if span]
            if any(fits) or (fits and is_unsought):
                ledger.applied.add(decision.number)
                whole = decision.values.get("whole")
                is_a_report = whole == "report" or (whole and update.kind is UpdateKind.ARTICLE)
                if is_a_report and decision.number not in carried:
                    carried = ledger.marked_reports[update.report_id] = [*carried, decision.number]
    return editing.result(), editing.marks


def bearing_on(texts: Sequence[str], decisions: Sequence[Decision]) -> list[Decision]:
    """Those that can alter the fold of the updates with these texts. The rest wait for their words.

    Texts cannot tell whom a name is taken for: `reach` has the mergers and splits of names.
    """
    posts = set(map(post_key, texts)) if decisions else set()
    return [
        each
        for each in decisions
        if "from" in each.values
        or (each.action is not Action.ARRANGE and any(anchor.post in posts for anchor in each.anchors))
        or any(_wording(a).search(text) for a in each.anchors if _rejects_copies(each, a) for text in texts)
    ]


def _rejects_copies(decision: Decision, anchor: Anchor) -> bool:
    """A rejected sentence is rejected in every report that has it word for word, however punctuated."""
    is_rejection = (decision.action, decision.subject) == (Action.REJECT, Subject.STATEMENT)
    return is_rejection and len(anchor.quote.split()) >= _SHORTEST_COPY


def _wording(anchor: Anchor) -> re.Pattern[str]:
    """Its words with any punctuation between them. That within a number, as in "3.5", counts."""
    words = re.findall(r"\w+(?:(?<=\d)[.,]\d\w*)*", anchor.quote) or [anchor.quote]
    return re.compile(r"\W+".join(map(re.escape, words)))


def _copies(anchor: Anchor, words: str, findings: Findings) -> list[Span]:
    """The sentences that have its words and no others."""
    wording = _wording(anchor)
    if not wording.search(words):
        return []
    alone = re.compile(rf"\W*{wording.pattern}\W*")
    return [each.sentence for each in findings.clauses if alone.fullmatch(words, *each.sentence)]


class _Editing:
    def __init__(self, findings: Findings, decisions: Sequence[Decision]) -> None:
        self._findings = findings
        self._last_headlines = {each.values["toll"]: each for each in decisions if "toll" in each.values}
        self._clauses, self._counts = list(findings.clauses), list(findings.counts)
        self.marks = Marks()

    def on_words(self, decision: Decision, span: Span, number: int) -> bool:
        if decision.subject is Subject.STATEMENT:
            if decision.action in (*_SETTING_ASIDE, *_SHOWING, Action.DROP):
                return self.on_passage(decision, span, number)
            return self._on_statement(decision, span)
        return decision.subject in (Subject.FIGURE, Subject.SERIES) and self._on_figure(decision, span)

    def on_passage(self, decision: Decision, span: Span, number: int) -> bool:
        marks, action = self.marks, decision.action
        start, end = (0, inf) if "whole" in decision.values else span
        positions = {e.position for e in self._clauses if start < e.sentence[1] and e.sentence[0] < end}
        # Once its mark is off, a report reads as before: it may still recall another event.
        is_unmarking = "whole" in decision.values and any(map(marks.is_struck, positions))
        for position in positions:
            was_struck = marks.is_struck(position)
            if action is not Action.DROP:
                marks.asides.pop(position, None)
                marks.events.pop(position, None)
            if action in (Action.OPINION, Action.BACKGROUND):
                marks.asides[position] = Aside(action.value)
            is_own = (action is Action.OWN and not is_unmarking) or (action in _SHOWING and was_struck)
            if is_own or action in (Action.ELSEWHERE, Action.BACKGROUND):
                marks.events[position] = (
                    action in (Action.ELSEWHERE, Action.BACKGROUND),
                    authority_of(decision),
                )
            if action is Action.PIN:
                # The latest pinning comes first, and its lines in their order.
                marks.placed[position] = 1 / decision.number + number * 1e-12
            elif action not in (Action.OWN, Action.LEAD):
                marks.placed[position] = LEFT_OUT
            elif action is Action.LEAD:
                marks.placed[position] = 0
            elif was_struck:
                marks.placed.pop(position, None)
        own = [place for place, each in enumerate(self._clauses) if each.position in positions]
        if action in _SHOWING:
            self._lift_rejection(own)
        for count in (each for each in self._counts if each.clause in own and action in _SETTING_ASIDE):
            if held := marks.counts.get(count.span):
                held.scope = held.scope if held.review is Review.REJECTED or action is Action.OWN else None
                held.chosen_by = held.chosen_by if action is Action.OWN else None
        return bool(positions)

    def _lift_rejection(self, clauses: Sequence[int]) -> None:
        """A later decision that makes use of rejected words takes their rejection back."""
        positions = {self._clauses[each].position for each in clauses}
        for number in (place for place, each in enumerate(self._clauses) if each.position in positions):
            if self.marks.clauses.get(number) is Review.REJECTED:
                del self.marks.clauses[number]
                for count in (each for each in self._counts if each.clause == number):
                    self.marks.counts.pop(count.span, None)

    def _on_statement(self, decision: Decision, span: Span) -> bool:
        is_added = decision.action is Action.ADD
        number = nearest_span([each.span for each in self._clauses], span, 0 if is_added else SAME_WORDS)
        if number is None:
            return False
        start, end = self._clauses[number].span
        within = [i for i, each in enumerate(self._clauses) if start <= each.span[0] and each.span[1] <= end]
        # Its whole sentence repeats a rejected clause, so it goes too.
        around = [i for i, each in enumerate(self._clauses) if each.span[0] <= start and end <= each.span[1]]
        if decision.action is Action.REJECT:
            self.marks.clauses |= dict.fromkeys([*within, *around], Review.REJECTED)
        else:
            self._lift_rejection([number])
            if decision.action is not Action.ACCEPT or number not in self.marks.clauses:
                self.marks.clauses[number] = _REVIEWS[decision.action]
        self._clauses[number] = _with_stance(self._clauses[number], decision.values)
        for place, count in enumerate(self._counts):
            if count.clause == number:
                self._counts[place] = _with_stance(count, decision.values)
            if count.clause in within and decision.action is Action.REJECT:
                self.marks.counts[count.span] = CountMarks(
                    authority_of(decision), Review.REJECTED, Scope.OTHER
                )
        return True

    def _on_figure(self, decision: Decision, span: Span) -> bool:
        values, action = decision.values, decision.action
        place = nearest_span([each.span for each in self._counts], span, 0)
        if place is None:
            holding = [i for i, each in enumerate(self._clauses) if each.span[0] <= span[0] < each.span[1]]
            # An editor may decide on a figure that only a second reader had found.
            if not holding or not (action is Action.ADD or "found" in values):
                return False
            number = min(holding, key=lambda each: self._clauses[each].length)
            self._counts.append(_as_found(bare_count(span, number, self._clauses[number]), values))
            place = len(self._counts) - 1
        read = self._counts[place]
        if "found" in values and read.span not in self.marks.counts:
            read = replace(read, measure=values["found"].rsplit(" ", 2)[0])
        self._counts[place] = count = _amended(read, values)
        is_used = (
            action in (Action.ACCEPT, Action.AMEND, Action.CURRENT) and decision.subject is Subject.FIGURE
        )
        if is_used and len(decision.anchors) == 1:
            self._lift_rejection([count.clause])
        marks = self.marks.counts.setdefault(count.span, CountMarks(authority_of(decision)))
        marks.by = authority_of(decision)
        if marks.review is Review.REJECTED and (is_used or action is Action.ADD):
            marks.review = marks.scope = None
        if action is Action.REJECT:
            marks.review, marks.scope, marks.chosen_by = Review.REJECTED, Scope.OTHER, None
        elif marks.review is not Review.REJECTED:
            if action is not Action.ACCEPT or marks.review is None:
                marks.review = _REVIEWS.get(action, marks.review)
            marks.scope = Scope(scope) if (scope := values.get("scope", values.get("held"))) else marks.scope
        if action is Action.AMEND and count.value != read.value:
            marks.was = read.value if marks.was is None else marks.was
            self._counts[place] = replace(count, signs=tuple(e for e in count.signs if e not in _OF_A_SOURCE))
            marks.was = None if marks.was == count.value else marks.was
        if "over" in values:
            marks.review = marks.review or Review.ACCEPTED
            marks.chosen_by, marks.chosen_over = (
                authority_of(decision),
                frozenset(map(float, values["over"].split())),
            )
        if action in (Action.PIN, Action.DROP):
            marks.is_key = action is Action.PIN
        marks.series = values.get("series", marks.series)
        marks.name = values.get("text", marks.name)
        if action is Action.HEADLINE:
            marks.is_headline |= self._last_headlines.get(values.get("toll", ""), decision) is decision
        return True

    def result(self) -> Findings:
        found, marks = self._findings, self.marks
        silent = {number for number, review in marks.clauses.items() if review is Review.REJECTED}
        silent |= {number for number, each in enumerate(self._clauses) if each.position in marks.asides}
        return replace(
            found,
            clauses=tuple(self._clauses),
            counts=tuple(self._counts),
            charges=tuple(each for each in found.charges if each.clause not in silent),
            amendments=tuple(each for each in found.amendments if each.clause not in silent),
            unknowns=tuple(each for each in found.unknowns if each.clause not in silent),
        )


def _as_found(count: Count, values: dict[str, str]) -> Count:
    if "found" not in values:
        return count
    measure, bound, value = values["found"].rsplit(" ", 2)
    return with_value(replace(count, measure=measure), float(value), Bound(bound))


Stated = TypeVar("Stated", Clause, Count)


def _with_stance(item: Stated, values: dict[str, str]) -> Stated:
    if "certainty" in values:
        item = replace(item, certainty=Certainty(values["certainty"]))
        if isinstance(item, Clause):
            item = replace(item, cue=None, negated=item.negated or item.certainty is Certainty.DENIED)
    if "source" in values:
        source = values["source"]
        item = replace(item, speakers=(Speaker(source, None, source),) if source else ())
    return item


def _amended(count: Count, values: dict[str, str]) -> Count:
    count = replace(
        _with_stance(count, values),
        measure=values.get("measure", count.measure),
        group=values.get("group", count.group) or None,
        place=values.get("place", count.place) or None,
    )
    if "scope" in values:
        # The editor has settled what these signs were evidence for.
        kept = tuple(sign for sign in count.signs if sign in _NOT_OF_SCOPE)
        count = replace(count, signs=kept)
    if "value" not in values and "bound" not in values:
        return count
    value = float(values["value"]) if "value" in values else count.value
    was = count.bound if count.bound not in (Bound.VAGUE, Bound.RANGE) else Bound.EXACT
    return with_value(count, value, Bound(values.get("bound", was)))
