"""Sets the parties that rule on a story beside each other."""

from dataclasses import replace

from hitherto.model.progress import Progress
from hitherto.model.record import Record
from hitherto.model.rulings import Party
from hitherto.pipeline.build import Builder
from hitherto.pipeline.checkpoints import Fold
from hitherto.pipeline.extraction import Extraction
from hitherto.query.disagreements import disagreements
from hitherto.query.ruled_by import rulers
from hitherto.service.story import StoryService
from hitherto.views.desk.disagreeing import Parties


def rulers_of(story: StoryService) -> dict[str, Party]:
    """For a working view: it has not passed the gate."""
    return rulers(story.built.ledger, story.unmasked.record)


class Comparison:
    """Follows one story as it changes, so that each comparison costs only what is new."""

    def __init__(self) -> None:
        self._folds: list[Fold] = []

    def parties(self, story: StoryService, progress: Progress | None = None) -> Parties:
        """For a working view: it has not passed the gate."""
        record = story.unmasked.record
        built_in = self._without_its_reader(story, progress) if record.second_reading else None
        return Parties(disagreements(story.built.ledger, record, built_in), built_in or record)

    def _without_its_reader(self, story: StoryService, progress: Progress | None) -> Record:
        built, is_quick = story.built, not story.unmasked.record.is_careful
        with Extraction() as extraction:
            builder = Builder(extraction, progress, quick=is_quick, keeps_work=True)
            ledger = builder.build(built.documents, built.ledger.decisions, (), built.lookup, self._folds)
        self._folds = builder.folds
        return StoryService(replace(built, ledger=ledger, sittings=())).unmasked.record
