"""Bytes to documents and dated updates.

A module of `formats` makes a `ParsedReport`, `timing` settles its stamps, and `assembly` makes the
`Document`.
"""

from hitherto.readers.at_once import read_inputs
from hitherto.readers.inputs import Input
from hitherto.readers.reading import Reading
from hitherto.readers.timing.as_of import own_offsets, resolve_moment

__all__ = ["Input", "Reading", "own_offsets", "read_inputs", "resolve_moment"]
