"""A story's record, exports and page, with a mark on whatever the editor typed that no longer holds."""

from typing import Any

from hitherto.model.progress import Progress
from hitherto.service.story import StoryService
from hitherto.service.typed_words import lapses_for, marked, scenes_marked_with
from hitherto.views.exports import json_record


def to_dict(story: StoryService) -> dict[str, Any]:
    return json_record.to_dict(marked(story.record, story))


def export(story: StoryService, form: str, progress: Progress | None = None) -> str:
    from hitherto.views.exports import formats  # It brings in layout code, which most callers never need.

    record = story.record if form == "json" else story.published()
    return formats.export(marked(record, story, progress), form)


def page(story: StoryService, progress: Progress | None = None, *, full_text: bool = False) -> str:
    from hitherto.views.page import page

    lapses = lapses_for(story.record, story, progress)
    scenes = scenes_marked_with(story.scenes(story.gate.published), lapses, story)
    return page(scenes, story.telling_judge, story.own_offset, full_text=full_text)
