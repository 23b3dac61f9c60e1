"""A story's figures, statements, changes, people and sources as flat rows."""

from hitherto.model.errors import HithertoError
from hitherto.model.rows import ChangeRow, CoverageRow, FigureRow, PersonRow, SourceRow, StatementRow
from hitherto.model.terms import TOLLS
from hitherto.service.story import StoryService
from hitherto.views.exports.rows import (
    change_rows,
    coverage_rows,
    figure_rows,
    person_rows,
    source_rows,
    statement_rows,
)


def figures(story: StoryService, toll: str | None) -> list[FigureRow]:
    if toll is not None and toll not in TOLLS:
        remedy = f"Give one of {', '.join(TOLLS)}; or none, for every figure."
        raise HithertoError(f"toll {toll!r}", "there is no such headline toll", remedy)
    rows = figure_rows(story.record)
    if toll is None:
        return rows
    return [row for row in rows if row.headline and row.measure == toll and (row.step or row.standing)]


def statements(story: StoryService) -> list[StatementRow]:
    return statement_rows(story.record)


def coverage(story: StoryService) -> list[CoverageRow]:
    return coverage_rows(story.published(), story.telling_judge)


def changes(story: StoryService) -> list[ChangeRow]:
    return change_rows(story.record)


def people(story: StoryService) -> list[PersonRow]:
    return person_rows(story.record, story.introductions())


def sources(story: StoryService) -> list[SourceRow]:
    return source_rows(story.record)
