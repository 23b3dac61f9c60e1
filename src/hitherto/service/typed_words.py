"""Find what has overtaken the heading and notes that an editor has typed, and mark it in them."""

from collections.abc import Mapping
from dataclasses import replace

from hitherto.model.decisions import Action, Decision, typed
from hitherto.model.moment import Moment
from hitherto.model.progress import Progress
from hitherto.model.record import Record
from hitherto.model.verdicts import Verdict
from hitherto.query.pieces.kept import Kept
from hitherto.query.pieces.lapses import lifting_of
from hitherto.service.pieces import brought_up_to_date, decoded, overtaken_in, taken_down
from hitherto.service.story import StoryService
from hitherto.views.wording.pieces import OwnLapse, own_lapses, with_lapses_marked


def setting_of(number: int) -> str:
    """The setting in which a story file keeps what the words of a decision rest on."""
    return f"own-words:{number}"


def typed_in(story: StoryService, cover: str) -> list[Decision]:
    """The heading of one handover, if it has one, and then its notes."""
    log = story.built.ledger.decisions
    return [*typed(log, Action.HEADING, cover)[-1:], *typed(log, Action.NOTE, cover)]


def resting(text: str, story: StoryService, progress: Progress | None) -> Kept:
    """A heading accuses in too few words to be read surely, so the clearing of anybody in it counts."""
    kept, record = taken_down(text, story, progress), story.unmasked.record
    sentences = (
        replace(each, accused=tuple(name for name in each.names if not lifting_of(record, name)))
        for each in kept.sentences
    )
    return replace(kept, sentences=tuple(sentences))


def up_to_date(
    decision: Decision, story: StoryService, progress: Progress | None, held: Kept | None = None
) -> Kept:
    """What a decision's words rest on. If the file does not say, they are checked as if typed now."""
    text = decision.values["text"]
    kept = held or decoded(story.built.setting(setting_of(decision.number)) or "")
    if kept is None or kept.text != text:
        kept = resting(text, story, progress)
    return brought_up_to_date(kept, story, progress)


def lapses_in(kept: Kept, story: StoryService) -> list[OwnLapse]:
    """They have passed the story's gate."""
    lapses = list(overtaken_in("", kept, story).values())
    stale = (each for each in kept.sentences if Verdict.STALE in each.faults)
    unexplained = [e.words for e in stale if all(e.start != lapse.start for lapse in lapses)]
    return own_lapses(lapses, story.gate.shown(unexplained))


def marked_with(record: Record, lapses: Mapping[int, list[OwnLapse]], story: StoryService) -> Record:
    """`lapses` are by the number of their decision."""
    found = [lapses.get(each.number, []) for each in typed_in(story, record.cover)]
    heading = record.heading and with_lapses_marked(record.heading, found.pop(0))
    notes = (
        replace(note, text=with_lapses_marked(note.text, own))
        for note, own in zip(record.notes, found, strict=True)
    )
    return replace(record, heading=heading, notes=tuple(notes))


def marked(record: Record, story: StoryService, progress: Progress | None = None) -> Record:
    """One of a story's records, with a mark on each sentence of the editor's that no longer holds."""
    if not (record.heading or record.notes):
        return record
    lapses = {
        each.number: _lapses_by(record.as_of, each, story, progress)
        if record.as_of
        else lapses_in(up_to_date(each, story, progress), story)
        for each in typed_in(story, record.cover)
    }
    return marked_with(record, lapses, story)


def _lapses_by(
    moment: Moment, decision: Decision, story: StoryService, progress: Progress | None
) -> list[OwnLapse]:
    """Only those that were known by then. No second reader is asked."""
    whole, then = (StoryService(story.built, each, story.gate) for each in (None, moment))
    ever = overtaken_in("", up_to_date(decision, whole, progress), whole).values()
    if known := [each for each in ever if not each.statement or each.statement in then.record.statements]:
        return own_lapses(known, [])
    text = decision.values["text"]
    results = then.unmasked.check(text, progress)
    return own_lapses([], story.gate.shown([text for each in results if each.verdict is Verdict.STALE]))
