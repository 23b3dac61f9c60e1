"""Watch the heading and notes that an editor has typed, as a kept piece is watched."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial

from hitherto.model.progress import Progress
from hitherto.model.record import Record
from hitherto.query.pieces.kept import Kept
from hitherto.service.story import StoryService
from hitherto.service.story_file import StoryFileService
from hitherto.service.typed_words import (
    lapses_in,
    marked_with,
    scenes_marked_with,
    typed_in,
    up_to_date,
)
from hitherto.views.page import fragment
from hitherto.views.wording.pieces import OwnLapse, own_words_overtaken


class OwnWords:
    """Those of one story file. What is checked again is held in memory, so that reading writes nothing."""

    def __init__(self, file: StoryFileService, start: Callable[[Callable[[], None]], Future[None]]) -> None:
        """`start` runs a job in the background."""
        self._file, self._start = file, start
        self._held: dict[tuple[int, str], Kept] = {}
        self._begun: dict[int, tuple[Future[None], list[str]]] = {}

    def watch(self, number: int, progress: Progress) -> None:
        """Store what a decision's words rest on. That may load models, so the editor does not wait for it."""
        story = self._file.read()
        store = partial(self._file.keep_footing, number, story, progress)
        self._begun[number] = self._start(store), list(story.built.ledger.posts)

    def overtaken(
        self, story: StoryService, record: Record, progress: Progress | None
    ) -> tuple[list[str], Record]:
        """A warning for each of their sentences that no longer holds, and the record with those marked."""
        lapses = self._lapses(story, record.cover, progress)
        warnings = [
            warning
            for each in typed_in(story, record.cover)
            for warning in own_words_overtaken(each.action, lapses.get(each.number, ()))
        ]
        return warnings, marked_with(record, lapses, story)

    def page_fragment(self, story: StoryService, progress: Progress | None) -> str:
        """The story for the desk's own page, with the full text."""
        scenes = scenes_marked_with(story.scenes(story.gate.shown), self._lapses(story, "", progress), story)
        return fragment(scenes, story.telling_judge, story.own_offset)

    def _lapses(
        self, story: StoryService, cover: str, progress: Progress | None
    ) -> dict[int, list[OwnLapse]]:
        lapses = {}
        for decision in typed_in(story, cover):
            if begun := self._begun.get(decision.number):
                job, posts = begun
                if not job.done() and posts == list(story.built.ledger.posts):
                    continue  # No report has come since they were typed.
                wait([job])
            key = decision.number, decision.values["text"]
            self._held[key] = up_to_date(decision, story, progress, self._held.get(key))
            lapses[decision.number] = lapses_in(self._held[key], story)
        return lapses
