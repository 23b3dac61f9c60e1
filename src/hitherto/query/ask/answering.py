"""Put a question to the ledger, and failing that to a panel, which chooses among the sentences."""

import re
from collections.abc import Iterator
from dataclasses import replace

from hitherto.model.answering import Pick
from hitherto.model.asking import Asked, Label, Route, Wanted
from hitherto.model.claims import Ground, Standing, StandingStep
from hitherto.model.documents import Span
from hitherto.model.findings import Form
from hitherto.model.ledger import Said
from hitherto.model.meaning import Answering
from hitherto.model.panel import Panel
from hitherto.model.record import Figure
from hitherto.model.rulings import Party
from hitherto.model.tellings import holds, ruled_standing, standing_of
from hitherto.query.ask import from_ledger
from hitherto.query.ask.counts import from_the_brief, is_of_what_was_asked
from hitherto.query.ask.first_said import first_said
from hitherto.query.ask.from_ledger import Found, whole
from hitherto.query.ask.pointing import NO, YES, is_beside_the_point, way_of
from hitherto.query.ask.retrieval import NEAREST, NEAREST_FOR_A_READER, question_on
from hitherto.query.ask.rulings import as_ruled, best_telling
from hitherto.query.ask.sentences import Sentences

MOST_NEAR = 2
_AMOUNTS = (Wanted.NUMBER, Wanted.MONEY)


def answers(
    asked: Asked, story: Sentences, meaning: Answering | None, panel: Panel, *, has_a_reader: bool = False
) -> list[Found]:
    """The one that stands first. None if no report answers."""
    if asked.route is Route.FIRST_SAID:
        return first_said(asked, story, meaning)
    found = _admitted(story, _routed(asked, story)) if _is_for_the_ledger(asked, story, has_a_reader) else []
    found = found or _chosen(asked, story, meaning, panel, has_a_reader)
    if asked.is_polar:
        found = [replace(each, points=way_of(asked, story, meaning, each)) for each in found]
        found = _turn_first(found)
    return [replace(each, standing=Label.RIVAL) if _is_disputed(story, each) else each for each in found]


def nearest(asked: Asked, story: Sentences, meaning: Answering | None) -> list[Found]:
    """The sentences that still hold and come closest to a question that none answers."""
    question = question_on(asked, story, meaning)
    near = (each.said for each in (question.sentences if question else ()) if each.shared)
    holding = [each.statement.id for each in near if holds(story.ledger, each)]
    return [whole(story.record.statements[each], Label.NEAREST) for each in holding[:MOST_NEAR]]


def _turn_first(found: list[Found]) -> list[Found]:
    """If the best answer no longer holds, one that does and points the other way is what stands."""
    if found and found[0].standing is Label.EARLIER:
        for turn in found:
            if turn.standing is Label.ALSO and {turn.points, found[0].points} == {YES, NO}:
                return [replace(turn, standing=Label.STANDS), *(each for each in found if each is not turn)]
    return found


def _is_for_the_ledger(asked: Asked, story: Sentences, has_a_reader: bool) -> bool:
    """A second reader tells better than a rule whether a question asks for the story's own toll or suspect.

    But only the ledger knows what an editor has decided of those.
    """
    return not has_a_reader or story.record.has_editor or asked.route is Route.OVERVIEW


def _admitted(story: Sentences, found: list[Found]) -> list[Found]:
    return [each for each in as_ruled(story, found) if story.admits(each.statement)]


def _is_disputed(story: Sentences, found: Found) -> bool:
    """Whether it is said to stand though its claim is disputed. An editor's choice of figure stands."""
    series = story.record.series.get(found.figure.series or "") if found.figure else None
    if found.standing is not Label.STANDS or (series and series.current_by is Party.EDITOR):
        return False
    step = standing_of(story.ledger, story.ledger.said[found.statement.id])
    return step is not None and step.standing is Standing.DISPUTED


def _chosen(
    asked: Asked, story: Sentences, meaning: Answering | None, panel: Panel, has_a_reader: bool
) -> list[Found]:
    """The sentences that the panel picks, each with what has become of it."""
    question = question_on(asked, story, meaning, NEAREST_FOR_A_READER if has_a_reader else NEAREST)
    ruling = panel.put(question) if question else None
    picks = list(ruling.answer) if ruling else []
    if ruling and not ruling.reader:
        picks = [each for each in picks if is_of_what_was_asked(asked, story, each, _in_the_text(each))]
        picks = [each for each in picks if not is_beside_the_point(asked, story, meaning, each.sentence)]
        if any(each.standing is Label.NOT_KNOWN for each in _of_the_whole_story(asked, story)):
            # While the reports say that the cause is unknown, only words that give one, or say so, answer.
            picks = [
                each
                for each in picks
                if each.sentence.tells_an_unknown or (asked.shape and asked.shape.search(each.sentence.words))
            ]
    if not (ruling and picks):
        return [] if has_a_reader else _admitted(story, _of_the_whole_story(asked, story))
    best, *others = (best_telling(story, each.sentence.said, _in_the_text(each)) for each in picks)
    found = [*_with_its_history(asked, story, *best), *(_found(story, *each, Label.ALSO) for each in others)]
    sentences: dict[tuple[str, Span], Found] = {}
    for each in _admitted(story, found):
        sentences.setdefault((each.statement.document, each.statement.sentence), each)
    return [replace(each, judged_by=ruling.reader) for each in sentences.values()]


def _routed(asked: Asked, story: Sentences) -> list[Found]:
    match asked.route:
        case Route.OVERVIEW:
            return from_ledger.overview(story)
        case Route.TOLL:
            return from_ledger.toll(story, asked.subject)
        case Route.ACCUSED:
            return from_ledger.those_accused(story.record, asked)
        case Route.STANDING:
            return from_ledger.standing_of(story.record, asked.subject)
    return from_the_brief(asked.tally, story) if asked.tally else []


def _of_the_whole_story(asked: Asked, story: Sentences) -> list[Found]:
    """Its cause, or the motive: the ledger follows these in whatever words they are asked."""
    record = story.record
    own = (each for each in record.questions.values() if story.ledger.questions[each.id].asks == asked.route)
    if (question := next(reversed(list(own)), None)) is None:
        return []
    if question.answered_by:
        return [whole(record.statements[question.answered_by], Label.STANDS)]
    return [whole(record.statements[question.statement], Label.NOT_KNOWN)]


def _with_its_history(asked: Asked, story: Sentences, said: Said, marked: Span | None) -> Iterator[Found]:
    record, own = story.record, _found(story, said, marked, Label.STANDS)
    series = record.series.get(own.figure.series or "") if own.figure and asked.wanted in _AMOUNTS else None
    if own.figure and series and series.current:
        history = from_ledger.history(story, series)
        if (
            history
            and history[0].standing is Label.STANDS
            and history[0].figure
            and history[0].figure.value == own.figure.value
        ):
            yield from (own if holds(story.ledger, said) else history[0], *history[1:])
            return
        if series.main or series.id in record.brief.figures:
            yield from history
            if all(each.figure and each.figure.value != own.figure.value for each in history):
                yield replace(own, standing=Label.EARLIER)
            return
    sides = list(from_ledger.other_sides(record, said.statement))
    if (question := story.unknowns.get(said.statement.id)) and question.answered_by:
        sides.append(whole(record.statements[question.answered_by], Label.STANDS))
    # A ruling on its claim takes the place of what the judges found between its sentence and later ones.
    is_ruled = ruled_standing(story.ledger, story.ledger.said[own.statement.id])
    later = [] if is_ruled else [each for each in sides if each.standing is Label.STANDS][:1]
    yield from (*later, replace(own, standing=Label.EARLIER) if later else own)
    yield from (each for each in sides if each.standing is not Label.STANDS)


def _found(story: Sentences, said: Said, marked: Span | None, standing: Label) -> Found:
    """Under the narrowest statement that has the answering words, whose source and hedge are theirs."""
    record, ledger = story.record, story.ledger
    content = ledger.content(said).statement
    start, end = marked or (content.start, content.end)
    holding = (
        each.statement
        for each in ledger.parts(said)
        if each.statement.start <= start and end <= each.statement.end and Form.FRAME not in each.clause.forms
    )
    statement = record.statements[min(holding, key=lambda e: e.end - e.start, default=said.statement).id]
    figures = (record.figures[each] for each in said.figures if marked)
    figure = next((each for each in figures if each.start < end and start < each.end), None)
    question = story.unknowns.get(said.statement.id)
    step = standing_of(ledger, ledger.said[statement.id])
    if step and step.standing.has_ended and not _has_only_other_figures_moved(story, step, figure):
        standing = Label.EARLIER
    elif step and step.standing is Standing.DISPUTED and standing is Label.ALSO:
        standing = Label.RIVAL
    elif question and question.answered_by is None and _is_the_unknown(story, said, (start, end)):
        return Found(record.statements[content.id], (content.start, content.end), Label.NOT_KNOWN)
    return Found(statement, (start, end), standing, figure)


def _has_only_other_figures_moved(story: Sentences, step: StandingStep, figure: Figure | None) -> bool:
    """Of "nine dead and 11 hurt", the nine may stand when the 11 does not."""
    series = story.record.series.get(figure.series or "") if figure else None
    current = story.record.figures[series.current] if series and series.current else None
    return bool(step.ground is Ground.FIGURE and figure and current and current.value == figure.value)


def _is_the_unknown(story: Sentences, said: Said, marked: Span) -> bool:
    """Its sentence may also say something that is known."""
    question = story.ledger.questions[story.unknowns[said.statement.id].id]
    clauses = (story.ledger.said[each] for each in question.statements.values)
    own = next(each for each in clauses if each.whole == said.statement.id).statement
    return own.start < marked[1] and marked[0] < own.end


def _in_the_text(pick: Pick) -> Span | None:
    """The model saw the sentence on one line."""
    if pick.marked is None:
        return None
    said, shown = pick.sentence.said, pick.sentence.words
    places = [each.start() for each in re.finditer(r"\S", said.words)]
    first, last = (len("".join(shown[:each].split())) for each in pick.marked)
    return said.statement.start + places[first], said.statement.start + places[last - 1] + 1
