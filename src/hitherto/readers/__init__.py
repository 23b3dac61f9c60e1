"""Bytes to documents and dated updates.

A module of `formats` makes a `Draft`, `timing` settles its stamps, and `assembly` makes the `Document`.
"""

from hitherto.readers.as_of import resolve_moment
from hitherto.readers.reading import Reading, read_sources
from hitherto.readers.sources import Source

__all__ = ["Reading", "Source", "read_sources", "resolve_moment"]
