"""What was known, when, and who said so. Only the names in `__all__` are public."""

import typing as _typing
from importlib import import_module as _import_module

if _typing.TYPE_CHECKING:
    from hitherto.api.batching import batch
    from hitherto.api.check_report import CheckReport
    from hitherto.api.story import Story, read
    from hitherto.api.story_file import StoryFile
    from hitherto.archive.grouping import group
    from hitherto.model.added import Added
    from hitherto.model.asking import Answer
    from hitherto.model.decisions import Decision
    from hitherto.model.errors import HithertoError
    from hitherto.model.pieces import Overtaken, Piece
    from hitherto.model.second_reader import SecondReader
    from hitherto.model.verdicts import Result

__all__ = [
    "Added",
    "Answer",
    "CheckReport",
    "Decision",
    "HithertoError",
    "Overtaken",
    "Piece",
    "Result",
    "SecondReader",
    "Story",
    "StoryFile",
    "batch",
    "group",
    "read",
]

_HOMES = {
    "Added": "model.added",
    "Answer": "model.asking",
    "CheckReport": "api.check_report",
    "Decision": "model.decisions",
    "HithertoError": "model.errors",
    "Overtaken": "model.pieces",
    "Piece": "model.pieces",
    "Result": "model.verdicts",
    "SecondReader": "model.second_reader",
    "Story": "api.story",
    "StoryFile": "api.story_file",
    "batch": "api.batching",
    "group": "archive.grouping",
    "read": "api.story",
}


def __getattr__(name: str) -> object:
    # Imported on first use, so that `hitherto --help` does not pay for the readers.
    if name not in _HOMES:
        raise AttributeError(f"module 'hitherto' has no attribute {name!r}")
    return getattr(_import_module(f"hitherto.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
