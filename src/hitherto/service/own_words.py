"""Watch the heading and notes that an editor has typed, as a kept piece is watched."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import replace

from hitherto.model.decisions import Action, Decision, typed
from hitherto.model.progress import Progress
from hitherto.model.verdicts import Verdict
from hitherto.query.pieces.kept import Kept
from hitherto.query.pieces.lapses import lifting_of
from hitherto.service.pieces import brought_up_to_date, decoded, encoded, overtaken_in, taken_down
from hitherto.service.story import StoryService
from hitherto.service.story_file import StoryFileService
from hitherto.views.wording.pieces import own_words_overtaken


class OwnWords:
    """Those of one story file. What is checked again is held in memory, so that reading writes nothing."""

    def __init__(self, file: StoryFileService, start: Callable[[Callable[[], None]], Future[None]]) -> None:
        """`start` runs a job in the background."""
        self._file, self._start = file, start
        self._held: dict[tuple[int, str], Kept] = {}
        self._begun: dict[int, tuple[Future[None], list[str]]] = {}

    def watch(self, number: int) -> None:
        """Store what a decision's words rest on. That may load models, so the editor does not wait for it."""
        text, story = self._file.log(withhold=False)[number - 1].values["text"], self._file.read()

        def store() -> None:
            self._file.set_setting(_key(number), encoded(_taken_down(text, story, None)))

        self._begun[number] = self._start(store), list(story.built.ledger.posts)

    def overtaken(self, story: StoryService, cover: str, progress: Progress | None) -> list[str]:
        """A warning for each of their sentences that no longer holds. They have passed the story's gate."""
        log, warnings = story.built.ledger.decisions, []
        for decision in (*typed(log, Action.HEADING, cover)[-1:], *typed(log, Action.NOTE, cover)):
            if begun := self._begun.get(decision.number):
                job, posts = begun
                if not job.done() and posts == list(story.built.ledger.posts):
                    continue  # No report has come since they were typed.
                wait([job])
            kept = self._up_to_date(decision, story, progress)
            lapses = list(overtaken_in("", kept, story).values())
            stale = (each for each in kept.sentences if Verdict.STALE in each.faults)
            unexplained = [e.words for e in stale if all(e.start != lapse.start for lapse in lapses)]
            warnings += own_words_overtaken(decision.action, lapses, story.gate.shown(unexplained))
        return warnings

    def _up_to_date(self, decision: Decision, story: StoryService, progress: Progress | None) -> Kept:
        """Words that were given outside the desk are watched from when it first shows them."""
        number, text = decision.number, decision.values["text"]
        kept = self._held.get((number, text)) or decoded(self._file.setting(_key(number)) or "")
        if kept is None or kept.text != text:
            kept = _taken_down(text, story, progress)
        self._held[number, text] = kept = brought_up_to_date(kept, story, progress)
        return kept


def _key(number: int) -> str:
    return f"own-words:{number}"


def _taken_down(text: str, story: StoryService, progress: Progress | None) -> Kept:
    """A heading accuses in too few words to be read surely, so the clearing of anybody in it counts."""
    kept, record = taken_down(text, story, progress), story.unmasked.record
    sentences = (
        replace(each, accused=tuple(name for name in each.names if not lifting_of(record, name)))
        for each in kept.sentences
    )
    return replace(kept, sentences=tuple(sentences))
