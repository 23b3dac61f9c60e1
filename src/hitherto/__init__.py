"""What was known, when, and who said so."""

from typing import TYPE_CHECKING

from hitherto.model.errors import HithertoError

if TYPE_CHECKING:
    from hitherto._story import Story, read
    from hitherto._story_file import Added, StoryFile
    from hitherto.archive.grouping import group

__all__ = ["Added", "HithertoError", "Story", "StoryFile", "group", "read"]


def __getattr__(name: str) -> object:
    # Imported on first use, so that `hitherto --help` does not pay for the readers.
    if name in {"Added", "StoryFile"}:
        from hitherto import _story_file

        return getattr(_story_file, name)
    if name == "group":
        from hitherto.archive import grouping

        return grouping.group
    if name in __all__:
        from hitherto import _story

        return getattr(_story, name)
    raise AttributeError(f"module 'hitherto' has no attribute {name!r}")
