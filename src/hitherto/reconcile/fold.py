"""The fold: each update, in time order, adds to the ledger, and every earlier moment reads as it did."""

from collections.abc import Iterable
from datetime import timedelta

from hitherto.model.documents import Document, Update, UpdateKind
from hitherto.model.findings import Findings
from hitherto.model.ids import IdMaker, post_key
from hitherto.model.ledger import Ledger, Said, Title
from hitherto.model.panel import Panel
from hitherto.model.questions import WhatWasRead
from hitherto.reconcile.changes.clashes import note_clashes, sides_to_compare
from hitherto.reconcile.changes.corrections import note_corrections
from hitherto.reconcile.changes.edits import note_edits, only_what_changed
from hitherto.reconcile.changes.endings import note_endings
from hitherto.reconcile.claims.questions import note_questions
from hitherto.reconcile.claims.statements import count_terms, enter_attributions, enter_statements
from hitherto.reconcile.claims.times import enter_times
from hitherto.reconcile.copies.tracing import trace_copies
from hitherto.reconcile.decisions.marking import marked
from hitherto.reconcile.events.following import Events
from hitherto.reconcile.figures.entering import enter_figures
from hitherto.reconcile.incoming_update import IncomingUpdate
from hitherto.reconcile.people.accusations import record_accusations
from hitherto.reconcile.people.entities import link_mentions
from hitherto.reconcile.reopening.claims import (
    reopen_changes,
    reopen_claims,
    reopen_events,
    reopen_standings,
    reopen_unknowns,
)
from hitherto.reconcile.reopening.figures import reopen_figures
from hitherto.reconcile.reopening.people import reopen_people


def in_time_order(documents: Iterable[Document]) -> list[tuple[Document, Update]]:
    """By the end of each moment, so that the story as of any moment is a prefix.

    Updates with no calendar date follow those with one, and frames and undated reports come last.
    """

    def key(entry: tuple[Document, int]) -> tuple[int, int, str, int, int]:
        document, place = entry
        update = document.updates[place]
        if update.time is None:
            return 2 + (update.kind is UpdateKind.FRAME), 0, update.report_id, document.version, place
        return int(not update.time.dated), update.time.end, update.report_id, document.version, place

    entries = sorted(
        ((document, place) for document in documents for place in range(len(document.updates))), key=key
    )
    return [(document, document.updates[place]) for document, place in entries]


def fold_in(
    ledger: Ledger, document: Document, update: Update, findings: Findings, panel: Panel
) -> list[Said]:
    """Enter one update, apply the rulings that hold from it, and give its statements."""
    words, step, whole = document.words(update), len(ledger.updates), findings
    findings, removed = only_what_changed(ledger, update, words, findings)
    findings, marks = marked(ledger, update, words, findings)
    incoming = IncomingUpdate(
        ledger,
        step,
        document,
        update,
        findings,
        marks,
        panel=panel,
        new_id=IdMaker(update.id),
        removed=removed,
    )
    ledger.updates.append(update)
    ledger.publishers.append(document.publisher or update.report_id)
    _note_title(incoming)
    ledger.posts.append(post_key(words))
    ledger.steps_by_post.setdefault(ledger.posts[-1], []).append(step)
    trace_copies(incoming, whole)
    _enter(incoming)
    _reopen(incoming)
    return incoming.said


def _enter(incoming: IncomingUpdate) -> None:
    _learn_years(incoming)
    link_mentions(incoming)
    events = Events(incoming)
    enter_statements(incoming, events)
    enter_attributions(incoming)
    enter_times(incoming)
    enter_figures(incoming, events)
    record_accusations(incoming)
    note_edits(incoming)
    note_corrections(incoming)
    if incoming.ledger.is_careful:
        new, earlier = sides_to_compare(incoming)
        note_endings(incoming, new, earlier)
        note_clashes(incoming, new, earlier)
    note_questions(incoming)
    count_terms(incoming)


def _reopen(incoming: IncomingUpdate) -> None:
    """Each kind of ruling may rest on those before it."""
    for _, ruling in incoming.panel.reopened(WhatWasRead, incoming.ledger):
        incoming.ledger.sittings.set(incoming.step, ruling.by)
        incoming.ledger.read_at.update(dict.fromkeys(ruling.answer, incoming.step))
    reopen_events(incoming)
    reopen_claims(incoming)
    reopen_figures(incoming)
    reopen_people(incoming)
    reopen_changes(incoming)
    reopen_standings(incoming)
    reopen_unknowns(incoming)


def _note_title(incoming: IncomingUpdate) -> None:
    titles, report, words = incoming.ledger.titles, incoming.update.report_id, incoming.document.title
    is_new = report not in titles or titles[report].words != words
    if words and is_new and incoming.update.kind in (UpdateKind.ARTICLE, UpdateKind.FRAME):
        titles.pop(report, None)
        titles[report] = Title(incoming.step, incoming.document.id, words)


def _learn_years(incoming: IncomingUpdate) -> None:
    time, years = incoming.update.time, incoming.ledger.years
    if time and time.day:
        years.add(time.day.year)
        incoming.ledger.months.update(each.month for each in (time.day, time.day - timedelta(days=7)))
    elif not years:
        # With no date to go by, the year that a report opens with is its own.
        years.update(
            year
            for clause in incoming.findings.clauses
            if clause.position < 3
            for year in clause.setting.years[:1]
        )
