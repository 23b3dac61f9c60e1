"""A record as flat rows, each with its words and who said them, where and when."""

from collections.abc import Mapping
from typing import Any

from hitherto.model.documents import UpdateKind
from hitherto.model.ledger import MAIN_EVENT
from hitherto.model.record import Figure, Record, Source, Statement
from hitherto.model.resemblance import TellingJudge
from hitherto.model.rows import ChangeRow, CoverageRow, FigureRow, PersonRow, SourceRow, StatementRow
from hitherto.model.rulings import Party
from hitherto.model.sides import origin_of
from hitherto.model.terms import Certainty, EntityKind, Review
from hitherto.query.brief.people import accused, no_longer_accused
from hitherto.query.coverage.comparing import coverage
from hitherto.query.publishing.rejections import without_rejected
from hitherto.views.wording import phrases
from hitherto.views.wording.changes import worded_change
from hitherto.views.wording.coverage import about
from hitherto.views.wording.entries import report_name
from hitherto.views.wording.lines import Lines

Fields = dict[str, Any]


def figure_rows(record: Record) -> list[FigureRow]:
    kept = without_rejected(record).series.values()
    standings = {each: "competing" for series in kept for each in series.competing}
    standings |= {series.current: "current" for series in kept if series.current}
    steps = {each for series in kept for each in series.path}
    headlines = {each for series in kept if series.main for each in series.figures}
    return [
        FigureRow(
            measure=phrases.fold(figure.measure),
            amount=phrases.hedged_amount(record, figure),
            standing=standings.get(figure.id),
            headline=figure.id in headlines,
            step=figure.id in steps,
            low=_number(figure.low),
            high=_number(figure.high),
            unit=_text(figure.unit),
            added_up=figure.inferred,
            scope=figure.scope.value,
            group=_text(figure.group),
            place=_text(figure.place),
            series=figure.series,
            id=figure.id,
            amended_from=_number(figure.was),
            editors_choice=phrases.editors_choice(record, figure) or None,
            **_counted(figure),
            **_cited(record, figure),
        )
        for figure in record.figures.values()
    ]


def statement_rows(record: Record) -> list[StatementRow]:
    lines = Lines(record)
    return [
        StatementRow(
            caveats=lines.statement(each, is_alone=True).caveats or None,
            status=record.claims[each.claim].status.value if each.claim else None,
            negated=each.negated,
            main_event=each.event == MAIN_EVENT,
            claim=each.claim,
            copy_of=_text(each.copy_of),
            id=each.id,
            **_cited(record, each),
        )
        for each in record.statements.values()
    ]


def coverage_rows(record: Record, judge: TellingJudge) -> list[CoverageRow]:
    lines, found, rows = Lines(record), coverage(record, judge), []
    for compared in found.topics:
        topic, words = compared.topic, about(lines, compared.topic).words
        for each in compared.carried:
            figure = each.telling if isinstance(each.telling, Figure) else None
            cited: Fields = _cited(record, each.telling) | {"outlet": phrases.fold(each.outlet)}
            rows.append(
                CoverageRow(
                    about=words,
                    kind="figure" if figure else "claim",
                    status=topic.standing.status.value,
                    first=each.first,
                    first_unclear=compared.doubt.value if compared.doubt and each.first is None else None,
                    minutes_behind=_number(each.lag.minutes),
                    days_behind=_number(each.lag.days),
                    credits=_text("; ".join(each.credits)),
                    copy_of=_text(each.copy_of),
                    outdated=each.left_at is not None,
                    outdated_sentence=_cited(record, each.left_at)["sentence"] if each.left_at else None,
                    only_here=compared.is_in_one_alone,
                    similar_sooner=any(other.is_sooner for other in compared.similar),
                    similar_in=_text("; ".join(other.outlet for other in compared.similar)),
                    measure=phrases.fold(figure.measure) if figure else None,
                    claim=topic.id,
                    id=each.telling.id,
                    **_counted(figure),
                    **cited,
                )
            )
    return rows


def change_rows(record: Record) -> list[ChangeRow]:
    lines, kept, rows = Lines(record), without_rejected(record).changes, []
    for change in record.changes.values():
        worded, figure = worded_change(lines, change), record.figures.get(change.after)
        before, after = _side(record, change.before), _side(record, change.after)
        after["after_review"] = after.pop("review")
        rows.append(
            ChangeRow(
                kind=change.kind.value,
                summary=worded.label,
                before=worded.before.words if worded.before else None,
                after=worded.after.words,
                measure=phrases.fold(figure.measure) if figure else None,
                announced=change.announced,
                suggested=change.suggested,
                review=_mark(change.review if change.id in kept else Review.REJECTED),
                id=change.id,
                **after,
                **{f"before_{name}": value for name, value in before.items()},
            )
        )
    return rows


def person_rows(record: Record, introductions: Mapping[str, str]) -> list[PersonRow]:
    steps = {person.id: step for person, step in (*accused(record), *no_longer_accused(record))}
    rows = []
    for person in record.entities.values():
        if person.kind is EntityKind.PERSON:
            step = steps.get(person.id)
            statement = step.statement if step else introductions.get(person.id)
            rows.append(
                PersonRow(
                    name=phrases.fold(person.name),
                    roles=_text("; ".join(person.roles)),
                    aliases=_text("; ".join(person.aliases)),
                    accused=person.accused,
                    status=step.status.value if step else None,
                    id=person.id,
                    set_by_editor=bool(step and step.ruled_by is Party.EDITOR),
                    **(_cited(record, record.statements[statement]) if statement else {}),
                )
            )
    return rows


def source_rows(record: Record) -> list[SourceRow]:
    """One for each source and each report that cites it. Rejected words count for nothing."""
    citing: dict[tuple[str, str], list[tuple[Statement, Source]]] = {}
    for statement in record.statements.values():
        for source in statement.sources if statement.review is not Review.REJECTED else ():
            key = record.updates[statement.update].report_id, origin_of((source,)) or ""
            citing.setdefault(key, []).append((statement, source))
    return [_source_row(record, each) for each in citing.values()]


def _source_row(record: Record, credits: list[tuple[Statement, Source]]) -> SourceRow:
    first, source = credits[0]
    cited = _cited(record, first)
    # By their words, since a later version of the report repeats them.
    said = [(record.documents[e.document].text[slice(*e.sentence)], e, own) for e, own in credits]
    sentences = {words for words, _, _ in said}
    return SourceRow(
        name=phrases.fold(source.name),
        kind=source.kind.value,
        role=_text(next((own.role for _, own in credits if own.role), None)),
        statements=len(sentences),
        quoted=len({words for words, _, own in said if own.is_quoted}),
        relayed=len(sentences - {words for words, each, own in said if own is each.sources[0]}),
        as_written=phrases.fold(source.as_written),
        report_id=cited["report_id"],
        entity=source.entity,
        **{
            e: cited[e] for e in ("sentence", "outlet", "report", "time", "time_label", "day_inferred", "url")
        },
    )


def _side(record: Record, item: str | None) -> Fields:
    return (
        _counted(record.figures.get(item)) | _cited(record, record.statement_or_figure(item)) if item else {}
    )


def _counted(figure: Figure | None) -> Fields:
    return {"value": figure and _number(figure.value), "bound": figure and figure.bound.value}


def _cited(record: Record, item: Statement | Figure) -> Fields:
    statement = record.statements[item.statement] if isinstance(item, Figure) else item
    document, update = record.documents[item.document], record.updates[item.update]
    # An original post borrows its blog's first stamp for ordering, but was not published then.
    time = None if update.kind is UpdateKind.ORIGINAL else update.time
    origin = item.sources[0] if item.sources else None
    has_cue = item.certainty is statement.certainty and item.certainty is not Certainty.ASSERTED
    return {
        "words": phrases.fold(record.words(item)),
        "sentence": phrases.fold(document.text[slice(*statement.sentence)]),
        "certainty": item.certainty.value,
        "hedge": _text(statement.cue) if has_cue else None,
        "source": phrases.source_chain(item.sources) if item.sources else None,
        "source_name": phrases.fold(origin.name) if origin else None,
        "source_kind": origin.kind.value if origin else None,
        "source_role": _text(origin.role) if origin else None,
        "quoted": bool(origin and origin.is_quoted),
        "outlet": _text(document.outlet),
        "report": report_name(document),
        "report_id": update.report_id,
        "time": time.iso if time else None,
        "time_label": _text(time.label) if time else None,
        "day_inferred": bool(time and time.inferred),
        "url": phrases.web_link(document.url),
        "review": _mark(Review.REJECTED if statement.review is Review.REJECTED else item.review),
    }


def _mark(review: Review | None) -> str | None:
    return review.value if review else None


def _text(text: str | None) -> str | None:
    return phrases.fold(text or "") or None


def _number(value: float | None) -> float | None:
    return None if value is None else float(value)
