"""The fold: each update, in time order, adds to the ledger and alters nothing that is already in it."""

from collections.abc import Iterable
from datetime import timedelta

from hitherto.model.documents import Document, Update, UpdateKind
from hitherto.model.findings import Findings
from hitherto.model.ids import IdMaker
from hitherto.model.ledger import Ledger, Said
from hitherto.model.meaning import Meaning
from hitherto.reconcile.changes.clashes import note_clashes
from hitherto.reconcile.changes.corrections import note_corrections
from hitherto.reconcile.changes.edits import note_edits, only_what_changed
from hitherto.reconcile.changes.endings import note_endings
from hitherto.reconcile.claims.questions import note_questions
from hitherto.reconcile.claims.statements import count_terms, enter_attributions, enter_statements
from hitherto.reconcile.claims.times import enter_times
from hitherto.reconcile.decisions.applying import apply_decisions
from hitherto.reconcile.events.following import Events
from hitherto.reconcile.figures.entering import enter_figures
from hitherto.reconcile.incoming_update import IncomingUpdate
from hitherto.reconcile.people.accusations import record_accusations
from hitherto.reconcile.people.entities import link_mentions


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
    ledger: Ledger, document: Document, update: Update, findings: Findings, meaning: Meaning | None = None
) -> list[Said]:
    """Enter one update, and give its statements. Without `meaning` the reading is the quick one."""
    words = document.words(update)
    findings, removed = only_what_changed(ledger, update, words, findings)
    findings, rulings = apply_decisions(ledger, words, findings)
    incoming = IncomingUpdate(
        ledger, len(ledger.updates), document, update, findings, IdMaker(update.id), rulings, removed
    )
    ledger.updates.append(update)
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
    if meaning:
        note_endings(incoming, meaning)
        note_clashes(incoming, meaning)
    note_questions(incoming)
    count_terms(incoming)
    return incoming.said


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
