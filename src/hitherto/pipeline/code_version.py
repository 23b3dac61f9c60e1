"""Cached work is valid only for the code and the models that did it, which a release number cannot tell."""

from functools import cache
from hashlib import sha256
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]


def extractor_version() -> str:
    """`extract` pins the digests of the language model in its own source, and refuses any other files."""
    return _hash_of("model", "extract")


def meaning_version() -> str:
    """`meaning` pins the digest of each of its models in its own source, and refuses any other file."""
    return _hash_of("meaning")


def fold_version() -> str:
    return extractor_version() + meaning_version() + _hash_of("reconcile", "judges")


def batch_version() -> str:
    """Of all that a worker does for a batch, from a file's bytes to a story file's and its rows."""
    return fold_version() + _hash_of("readers", "archive", "pipeline", "store", "query", "views")


@cache
def _hash_of(*packages: str) -> str:
    """Of their source, cue words and weights."""
    files = (path for name in packages for path in (_PACKAGE / name).rglob("[!.]*") if path.is_file())
    digest = sha256()
    for path in sorted((path for path in files if path.parent.name != "__pycache__"), key=Path.as_posix):
        digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]
