"""Builds small records by hand, so that views are tested without extraction."""

from dataclasses import replace
from datetime import date, time

from hitherto.judges.tellings import FittedTellingJudge
from hitherto.model.claims import Standing, StandingStep
from hitherto.model.documents import Document, Update, UpdateKind
from hitherto.model.moment import Moment
from hitherto.model.record import Brief, Change, Claim, Figure, Record, Series, Source, Statement
from hitherto.model.scene import Scene
from hitherto.model.terms import Bound, Certainty, ClaimStatus, Scope
from hitherto.views.page import page as whole_page


def at(hour, day=11, **more):
    return Moment(date(2031, 3, day), time(hour), **more)


def plain(rows):
    return "\n".join(row.plain for row in rows)


def page(record):
    """Of one moment alone."""
    changed = frozenset({*record.statements, *record.figures, *record.questions})
    return whole_page(
        [Scene(record, record, changed, dict.fromkeys(record.updates, ()))], FittedTellingJudge()
    )


class RecordBuilder:
    def __init__(self):
        self.record = Record(None, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, Brief())

    def say(self, words, when, *, by=(), before="", after="", kind=UpdateKind.ARTICLE, document=None, **more):
        """A report of its own that holds one statement."""
        number = len(self.record.statements)
        text = before + words + after
        update = Update(f"u{number}", f"d{number}", 0, len(text), 0, kind, when)
        span = (len(before), len(before) + len(words))
        sources = tuple(Source(None, name, name) for name in by)
        statement = Statement(
            f"s{number}",
            update.document,
            update.id,
            *span,
            span,
            Certainty.ASSERTED,
            None,
            False,
            sources,
            None,
            newsroom=(document or {}).get("outlet") or update.document,
        )
        self.record.documents[update.document] = Document(
            update.document, None, text, (update,), **document or {}
        )
        self.record.updates[update.id] = update
        self.record.statements[statement.id] = replace(statement, **more)
        return self.record.statements[statement.id]

    def count(self, value, when, *, by=(), **more):
        said = self.say(f"{value} people died", when, by=by)
        figure = Figure(
            f"f{said.id}",
            said.document,
            said.update,
            0,
            len(str(value)),
            said.id,
            "dead",
            None,
            value,
            value,
            Bound.EXACT,
            None,
            Scope.TOTAL,
            None,
            None,
            Certainty.ASSERTED,
            said.sources,
            None,
            "test",
        )
        self.record.figures[figure.id] = replace(figure, **more)
        return self.record.figures[figure.id]

    def series(self, *figures, **more):
        ids = tuple(figure.id for figure in figures)
        name = f"q{len(self.record.series)}"
        series = Series(name, figures[0].measure, None, None, None, Scope.TOTAL, ids, ids[-1], (), True, ids)
        self.record.series[name] = replace(series, **more)
        self.record.figures.update({figure.id: replace(figure, series=name) for figure in figures})

    def claim(self, *statements, status=ClaimStatus.STANDING):
        ids = tuple(each.id for each in statements)
        standing = next(each for each in Standing if each.status is status)
        self.record.claims["c"] = Claim("c", ids, 1, (StandingStep(standing, ids[0]),), None, ids[0])
        self.record.statements.update({each.id: replace(each, claim="c") for each in statements})

    def change(self, kind, before, after, *, suggested=False, **more):
        change = Change(f"x{after.id}", kind, before and before.id, after.id, suggested, **more)
        self.record.changes[change.id] = change
        return change

    def briefed(self, **lists):
        ids = {name: tuple(each.id for each in items) for name, items in lists.items()}
        return replace(self.record, brief=Brief(**ids))
