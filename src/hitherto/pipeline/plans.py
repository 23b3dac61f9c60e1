"""What adding, setting, removing and deciding each do to a story file."""

import datetime
import os
from collections.abc import Iterable, Sequence
from dataclasses import replace

from hitherto.model.arguments import Argument
from hitherto.model.capture import Cut
from hitherto.model.decisions import Action, Decision, in_force, undone
from hitherto.model.errors import HithertoError, Notice, require_unicode
from hitherto.model.ids import post_key
from hitherto.model.origins import without_own_folders
from hitherto.model.sittings import Sitting
from hitherto.pipeline import report_json
from hitherto.pipeline.intake import Intake, capture_stamp, redrafted, take_in
from hitherto.pipeline.lineages import Lineage, by_report, report_id
from hitherto.pipeline.revising import Before, Plan
from hitherto.pipeline.stored import contents_in, split
from hitherto.query.publishing.masked_people import withholdings
from hitherto.readers import Input
from hitherto.readers.families import parted
from hitherto.readers.kills.wording import kill_in
from hitherto.readers.recutting import recut
from hitherto.readers.reports import Anchors, Report, report_of
from hitherto.readers.sameness import likeness, plain_words
from hitherto.readers.timing import settle
from hitherto.readers.timing.context import Context
from hitherto.readers.timing.date_order import in_date_order
from hitherto.store import captures, faults
from hitherto.store.captures import Row

_SEE_DOCUMENTS = "Give an id that `hitherto documents` lists."


def intake_of(
    inputs: Input | Iterable[Input], anchors: Anchors, captured: str | datetime.date | None
) -> Intake:
    stamp = capture_stamp(captured)
    stories, others = split(inputs)
    intake = take_in(others, anchors, stamp) if others or not stories else Intake()
    for database in stories:
        with database.reading() as connection:
            contents = contents_in(connection, database.place)
            for row, original in zip(contents.rows, captures.originals(connection), strict=True):
                if original is None:
                    raise faults.damaged(database.place, f"the original of {row.place} cannot be unpacked")
                intake.captures.append((row, original))
        intake.settled |= {row.lineage for row in contents.rows}
        decisions = in_force(contents.log)
        intake.withholdings += travelling_withholdings(contents.log)
        if any(each.action is not Action.WITHHOLD for each in decisions):
            why = "its reports and the names that it withholds are added, but not its other decisions"
            intake.notices.append(Notice(database.place, why))
    return intake


def travelling_withholdings(log: Sequence[Decision]) -> list[Decision]:
    """The decisions that must go with a story's reports into another file."""
    decisions = in_force(log)
    return [_with_merged_names(each, decisions) for each in withholdings(decisions)]


def adding(intake: Intake, before: Before) -> Plan:
    held = {row.key: row for row in before.rows}
    unheeded = [
        Notice(row.place, "already in the story; `hitherto set` changes its date or zone")
        for row, _ in intake.captures
        if (old := held.get(row.key))
        and (row.tz not in {None, old.tz} or row.date not in {None, old.set_date or old.date})
    ]
    withheld = {each.names for each in withholdings(in_force(before.log))}
    decisions = _numbered([each for each in intake.withholdings if each.names not in withheld], before)
    new = intake.new_to(before.rows, before.lineages)
    notices = [*intake.notices, *unheeded, *new.notices]
    return Plan(added=new.added, relabelled=new.moved, decisions=decisions, notices=notices)


def setting(document: str, anchors: Anchors, outlet: str | None, before: Before) -> Plan:
    require_unicode(outlet or "")
    lineages = _named(document, before)
    if anchors.day:
        _require_datable(lineages[0].reports[0], anchors)
    rows = {
        row: replace(
            row,
            set_date=anchors.day.isoformat() if anchors.day else row.set_date,
            tz=anchors.zone.key if anchors.zone else row.tz,
            outlet=row.outlet if outlet is None else outlet.strip() or None,
        )
        for lineage in lineages
        for row in lineage.rows
    }
    return Plan(relabelled=rows)


def parting(document: str, before: Before) -> Plan:
    """One version becomes a report of its own, with the later captures that are closest to it.

    A first version that is named stays, and the second leaves.
    """
    lineage = _named(document, before)[0]
    rows = [lineage.rows[at] for at in lineage.order]
    if len({row.content for row in rows}) < 2:
        raise HithertoError(document, "this report has only one version", _SEE_DOCUMENTS)
    source = before.reading.sources.get(document)
    named = [
        at for at, each in enumerate(lineage.reports) if each is source or _came_from(rows[at], document)
    ]
    second = next(at for at, row in enumerate(rows) if row.content != rows[0].content)
    at = named[-1] if named and rows[named[-1]].content != rows[0].content else second
    words = [plain_words(each.parsed.text) for each in lineage.reports]
    leaving = {rows[at].content} | {
        rows[later].content
        for later in range(at + 1, len(rows))
        if likeness(words[later], words[at], max)
        > max(likeness(words[later], each, max) for each in words[:at])
    }
    own = parted(rows[at].lineage, rows[at].content)
    # The editor gave the date and outlet to the report that it leaves.
    moved = {
        row: replace(row, lineage=own, set_date=None, outlet=None) for row in rows if row.content in leaving
    }
    return Plan(relabelled=moved)


def recutting(document: str, cut: Cut, before: Before) -> Plan:
    rows = [row for lineage in _named(document, before) for row in lineage.rows]
    if cut.text is not None and len(rows) > 1:
        cause = "it was added more than once, and only a single copy can be trimmed"
        raise HithertoError(rows[0].place, cause, "Remove it, and add its latest state.")
    plan = Plan()
    for row in rows:
        was = report_json.loads(row.draft)
        parsed = in_date_order(recut(was, cut, row.place), None)
        new = redrafted(row, report_of(parsed, row.origin, Context(row.place)).parsed)
        if new.draft == row.draft:
            continue
        plan.removed.append(row)
        if parsed.text == was.text:
            plan.reread.append(new)
        else:  # What is left becomes the original, so that what was trimmed is gone.
            original = parsed.text.encode(errors="replace")
            plan.added.append((replace(new, sha256=captures.digest(original)), original))
    return plan


def times_held_for(intake: Intake, before: Before) -> set[str] | None:
    """Which of "date" and "tz" the captures would take from earlier states; None if any is a new report."""
    lineages = {row.lineage for row, _ in adding(intake, before).added}
    if not lineages <= {row.lineage for row in before.rows}:
        return None
    dated = {row.lineage for row in before.rows if row.date or row.set_date}
    zoned = {row.lineage for row in before.rows if row.tz}
    return {name for name, held in (("date", dated), ("tz", zoned)) if lineages <= held}


def removing(document: str, before: Before) -> Plan:
    """A kill notice that is named by where it came from goes alone, so that its report comes back."""
    rows = [row for lineage in _named(document, before) for row in lineage.rows]
    notices = [row for row in rows if _came_from(row, document) and _is_kill_notice(row)]
    return Plan(removed=notices or rows)


def _is_kill_notice(row: Row) -> bool:
    kill = kill_in(report_json.loads(row.draft))
    return kill is not None and kill.is_sure


def deciding(decision: Decision, before: Before) -> Plan:
    numbers, target = {each.number for each in before.log}, decision.undoes
    if target is not None and target not in numbers - undone(before.log):
        cause = "it is already undone" if target in numbers else "there is no such decision"
        raise HithertoError(f"decision {target}", cause, "`hitherto log` lists the decisions.")
    return Plan(decisions=_numbered([decision], before))


def _numbered(decisions: list[Decision], before: Before) -> list[Decision]:
    last = max((each.number for each in before.log), default=0)
    return [replace(each, number=number) for number, each in enumerate(decisions, last + 1)]


def _with_merged_names(withholding: Decision, decisions: Iterable[Decision]) -> Decision:
    """A merger of two people stays behind, so the withholding must itself list the names that it joined."""
    mergers = (each.names for each in decisions if each.action is Action.MERGE)
    merged = (name for names in mergers if set(names) & set(withholding.names) for name in names)
    return replace(withholding, names=tuple(dict.fromkeys((*withholding.names, *merged))))


def _require_datable(report: Report, anchors: Anchors) -> None:
    context = Context(report.place, anchors.day, anchors.zone, report.file_day)
    if report.parsed.live and not settle(report.parsed, context).used_user_day:
        cause = "this live blog's days are not open to a date: it states its own, or gives only ages"
        raise HithertoError(report.place, cause, f"Leave out {Argument.DATE}.")


def _named(name: str, before: Before) -> list[Lineage]:
    """By the id of any version, or by an address or origin (also as exported) that only one report has."""
    owners = by_report(before.lineages, before.reading.documents)
    for document in before.reading.documents:
        if document.id == name:
            return owners[report_id(document)]
    owned = {lineage.rows[0].lineage for own in owners.values() for lineage in own}
    cancelled = [[lineage] for lineage in before.lineages if lineage.rows[0].lineage not in owned]
    found = [
        own
        for own in (*owners.values(), *cancelled)
        if any(_came_from(row, name) for lineage in own for row in lineage.rows)
    ] or [
        own
        for own in (*owners.values(), *cancelled)
        if any(without_own_folders(row.origin) == name for each in own for row in each.rows if row.origin)
    ]
    if len(found) != 1:
        cause = f"{len(found)} documents came from there" if found else "the story has no such document"
        raise HithertoError(name, cause, _SEE_DOCUMENTS)
    return found[0]


def _came_from(row: Row, name: str) -> bool:
    is_same_path = row.origin is not None and os.path.normpath(row.origin) == os.path.normpath(name)
    return is_same_path or name in (row.place, row.url)


def seating(place: str, new: Sequence[Sitting], before: Before) -> Plan:
    posts = {post_key(each.words(update)) for each in before.reading.documents for update in each.updates}
    seen = {anchor.post for each in new for ruling in each.rulings for anchor in ruling.anchors}
    is_next = all(
        each.number == (before.sittings[-1].number if before.sittings else 0) + 1 for each in new[:1]
    )
    if not (is_next and seen <= posts):
        cause = "a report has gone, or another sitting was stored, since this sitting was taken"
        raise HithertoError(place, cause, "Take the sitting again.")
    return Plan(sittings=[*before.sittings, *new])
