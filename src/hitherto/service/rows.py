"""A story's figures, statements, changes and people as flat rows."""

from hitherto.model.errors import HithertoError
from hitherto.model.rows import ChangeRow, FigureRow, PersonRow, StatementRow
from hitherto.model.terms import TOLLS
from hitherto.query.brief.introductions import introductions
from hitherto.service.story import StoryService
from hitherto.views.exports.rows import change_rows, figure_rows, person_rows, statement_rows


def figures(story: StoryService, toll: str | None, *, withhold: bool) -> list[FigureRow]:
    if toll is not None and toll not in TOLLS:
        remedy = f"Give one of {', '.join(TOLLS)}; or none, for every figure."
        raise HithertoError(f"toll {toll!r}", "there is no such headline toll", remedy)
    rows = figure_rows(story.shown(withhold=withhold))
    if toll is None:
        return rows
    return [row for row in rows if row.headline and row.measure == toll and (row.step or row.standing)]


def statements(story: StoryService, *, withhold: bool) -> list[StatementRow]:
    return statement_rows(story.shown(withhold=withhold))


def changes(story: StoryService, *, withhold: bool) -> list[ChangeRow]:
    return change_rows(story.shown(withhold=withhold))


def people(story: StoryService, *, withhold: bool) -> list[PersonRow]:
    record, shown = story.record, story.shown(withhold=withhold)
    # Masked names look alike, so they are looked for unmasked. Masking renumbers ids, but keeps their order.
    ids = dict(zip([*record.entities, *record.statements], [*shown.entities, *shown.statements], strict=True))
    return person_rows(shown, {ids[person]: ids[said] for person, said in introductions(record).items()})
