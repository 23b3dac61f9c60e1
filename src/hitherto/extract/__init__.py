"""One update's words, on their own, to findings. Nothing here knows the story or the time."""

from hitherto.extract.findings import extract
from hitherto.extract.parser import shared_parser

__all__ = ["extract", "shared_parser"]
