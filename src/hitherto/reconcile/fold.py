"""The fold: each update, in time order, adds to the ledger and alters nothing that is already in it."""

from collections.abc import Iterable

from hitherto.model.documents import Document, Update, UpdateKind
from hitherto.model.findings import Findings
from hitherto.model.ids import IdMaker
from hitherto.reconcile.accusations import record_accusations
from hitherto.reconcile.arrival import Arrival
from hitherto.reconcile.changes.contradictions import note_contradictions
from hitherto.reconcile.changes.corrections import note_corrections
from hitherto.reconcile.decisions.applying import apply_decisions
from hitherto.reconcile.edits import note_edits, only_what_changed
from hitherto.reconcile.entities import link_mentions
from hitherto.reconcile.figures import enter_figures
from hitherto.reconcile.ledger import Ledger
from hitherto.reconcile.questions import note_questions
from hitherto.reconcile.ranking import rank
from hitherto.reconcile.statements import enter_attributions, enter_statements
from hitherto.reconcile.times import enter_times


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


def fold_in(ledger: Ledger, document: Document, update: Update, findings: Findings) -> None:
    words = document.words(update)
    findings, removed = only_what_changed(ledger, update, words, findings)
    findings, rulings = apply_decisions(ledger, words, findings)
    arrival = Arrival(
        ledger, len(ledger.updates), document, update, findings, IdMaker(update.id), rulings, removed
    )
    ledger.updates.append(update)
    _learn_years(arrival)
    link_mentions(arrival)
    enter_statements(arrival)
    enter_attributions(arrival)
    enter_times(arrival)
    enter_figures(arrival)
    record_accusations(arrival)
    note_edits(arrival)
    note_corrections(arrival)
    note_contradictions(arrival)
    note_questions(arrival)
    rank(arrival)


def _learn_years(arrival: Arrival) -> None:
    time, years = arrival.update.time, arrival.ledger.years
    if time and time.day:
        years.add(time.day.year)
    elif not years:
        # With no date to go by, the year that a report opens with is its own.
        years.update(
            year
            for clause in arrival.findings.clauses
            if clause.position < 3
            for year in clause.setting.years[:1]
        )
