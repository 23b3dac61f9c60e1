"""Find what has overtaken the heading and notes that an editor has typed, and mark it in them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import TypeVar

from hitherto.model.decisions import Action, Decision, typed
from hitherto.model.meaning import ModelUnavailableError
from hitherto.model.progress import Progress
from hitherto.model.record import Record
from hitherto.model.scene import Scene
from hitherto.model.verdicts import Verdict
from hitherto.query.pieces.kept import Kept
from hitherto.query.pieces.lapses import Lapses, lifting_of
from hitherto.service.pieces import brought_up_to_date, decoded, taken_down
from hitherto.service.story import StoryService
from hitherto.views.wording.lines import Lines
from hitherto.views.wording.pieces import OwnLapse, overtaken, own_lapse, stale_when_typed, with_lapses_marked

T = TypeVar("T")


def setting_of(number: int) -> str:
    """The setting in which a story file keeps what the words of a decision rest on."""
    return f"own-words:{number}"


def typed_in(story: StoryService, cover: str) -> list[Decision]:
    """The heading of one handover, if it has one, and then its notes."""
    log = story.built.ledger.decisions
    return [*typed(log, Action.HEADING, cover)[-1:], *typed(log, Action.NOTE, cover)]


def _checked(check: Callable[[StoryService], T], story: StoryService) -> T:
    """Nobody asked for this check, so it must not stop them. Tolls and names need no large model."""
    try:
        return check(story)
    except ModelUnavailableError:
        literal = replace(story.built, ledger=replace(story.built.ledger, is_careful=False))
        return check(StoryService(literal, story.record.as_of, story.gate))


def resting(text: str, story: StoryService, progress: Progress | None) -> Kept:
    """A heading accuses in too few words to be read surely, so the clearing of anybody in it counts."""
    kept, record = _checked(lambda each: taken_down(text, each, progress), story), story.unmasked.record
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
    return _checked(lambda each: brought_up_to_date(kept, each, progress), story)


def lapses_in(kept: Kept, story: StoryService) -> list[OwnLapse]:
    """They have passed the story's gate."""
    watched, shown = Lapses(kept, story.built.ledger, story.unmasked.record), story.gate.shown
    lapses, lines = list(watched), Lines(story.record)
    found = [own_lapse(overtaken("", shown(each), lines), watched.first_step(each)) for each in lapses]
    stale = (each for each in kept.sentences if Verdict.STALE in each.faults)
    unexplained = (each for each in stale if all(each is not lapse.sentence for lapse in lapses))
    return found + [stale_when_typed(shown(each.words), watched.last_known) for each in unexplained]


def marked_with(record: Record, lapses: Mapping[int, list[OwnLapse]], story: StoryService) -> Record:
    """Those that were known by the record's moment. `lapses` are by the number of their decision."""
    found = [
        [lapse for lapse in lapses.get(each.number, ()) if lapse.step < len(record.updates)]
        for each in typed_in(story, record.cover)
    ]
    heading = record.heading and with_lapses_marked(record.heading, found.pop(0))
    notes = (
        replace(note, text=with_lapses_marked(note.text, own))
        for note, own in zip(record.notes, found, strict=True)
    )
    return replace(record, heading=heading, notes=tuple(notes))


def scenes_marked_with(
    scenes: Iterable[Scene], lapses: Mapping[int, list[OwnLapse]], story: StoryService
) -> Iterator[Scene]:
    return (replace(each, record=marked_with(each.record, lapses, story)) for each in scenes)


def marked(record: Record, story: StoryService, progress: Progress | None = None) -> Record:
    """One of a story's records, with a mark on each sentence of the editor's that no longer holds."""
    if not (record.heading or record.notes):
        return record
    return marked_with(record, lapses_for(record, story, progress), story)


def lapses_for(record: Record, story: StoryService, progress: Progress | None) -> dict[int, list[OwnLapse]]:
    """For each thing typed in a record, by the number of its decision. No second reader is asked."""
    whole = StoryService(story.built, None, story.gate) if story.record.as_of else story
    found = {}
    for each in typed_in(story, record.cover):
        kept = up_to_date(each, whole, progress)
        found[each.number] = lapses = lapses_in(kept, whole)
        is_unmarked = all(lapse.step >= len(record.updates) for lapse in lapses)
        if record.as_of and is_unmarked and any(Verdict.STALE in e.faults for e in kept.sentences):
            then = StoryService(story.built, record.as_of, story.gate)
            lapses += _stale_in(kept.text, then, progress)
    return found


def _stale_in(text: str, then: StoryService, progress: Progress | None) -> list[OwnLapse]:
    """Words that were out of date when they were typed may have been so at an earlier moment too."""
    results = _checked(lambda each: each.unmasked.check(text, progress), then)
    if all(each.verdict is not Verdict.STALE for each in results):
        return []
    return [stale_when_typed(then.gate.shown(text), len(then.record.updates) - 1)]
