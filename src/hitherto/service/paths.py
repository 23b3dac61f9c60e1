"""What a face must know before it writes to a path. This module is quick to import."""

from hitherto.store.database import is_story_file

__all__ = ["is_story_file"]
