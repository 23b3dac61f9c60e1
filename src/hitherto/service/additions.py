"""What an addition has brought to a story file."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field

from hitherto.model.added import Added
from hitherto.model.documents import Document, UpdateKind
from hitherto.model.ids import post_key
from hitherto.model.progress import Progress
from hitherto.pipeline.revising import Revised
from hitherto.service.pieces import Pieces
from hitherto.service.story import StoryService
from hitherto.views.wording.second_reader import dropped


@dataclass(frozen=True)
class Addition(Added):
    """What was added, with the story that it made."""

    _: KW_ONLY
    update_ids: frozenset[str] = field(repr=False)
    story: StoryService = field(repr=False, compare=False)

    @property
    def summary(self) -> Added:
        """Without the story, which is large."""
        return Added(self.reports, self.versions, self.updates, self.notices, self.withdrawn, self.overtaken)

    @property
    def counts(self) -> dict[str, int]:
        return {"report": self.reports, "version": self.versions, "update": self.updates}


def addition_of(revised: Revised, story: StoryService, pieces: Pieces, progress: Progress | None) -> Addition:
    """`story` is the one that it made, with any sittings that have followed."""
    before, after, sat = revised.before.reading, revised.after, len(revised.after.sittings)
    old_updates = {update.id for document in before.documents for update in document.updates}
    old_notices = set(map(str, before.notices))
    updates = [u for document in after.documents for u in document.updates if u.id not in old_updates]
    # Counted, not matched by id: a capture that is older than the first takes its place.
    was, now = ([each.version > 1 for each in one.documents] for one in (before, after))
    withdrawn = _reports_gone(before.documents, after.documents)
    notices = (notice for notice in after.notices if notice not in old_notices)
    overtaken, of_pieces = pieces.news(story, progress)
    return Addition(
        reports=max(0, now.count(False) - was.count(False) + withdrawn),
        versions=max(0, now.count(True) - was.count(True)),
        updates=sum(update.kind is not UpdateKind.FRAME for update in updates),
        withdrawn=withdrawn,
        overtaken=tuple(overtaken),
        notices=(
            *story.gate.shown(tuple(notices)),
            *story.mask_notices({each.id for each in updates}),
            *dropped(story.built.sittings[sat:]),
            *of_pieces,
        ),
        update_ids=story.gate.shown(frozenset(update.id for update in updates)),
        story=story,
    )


def _reports_gone(before: Sequence[Document], after: Sequence[Document]) -> int:
    """One that has only been given another id, by an older or fuller capture, still has its words."""
    ids = {each.id for each in after}
    missing = [each for each in before if each.version == 1 and each.id not in ids]
    kept = {post_key(each.words(update)) for each in after for update in each.updates} if missing else set()
    return sum(kept.isdisjoint(post_key(each.words(update)) for update in each.updates) for each in missing)
