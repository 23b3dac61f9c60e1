"""Cached work is valid only for the code that did it, which a release number would not tell."""

from functools import cache
from hashlib import sha256
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_SOURCE_AND_DATA = {".py", ".toml", ".json"}


def extractor_version() -> str:
    return _hash_of("model", "extract")


def fold_version() -> str:
    return extractor_version() + _hash_of("reconcile")


@cache
def _hash_of(*packages: str) -> str:
    files = (path for name in packages for path in (_PACKAGE / name).rglob("*"))
    digest = sha256()
    for path in sorted((path for path in files if path.suffix in _SOURCE_AND_DATA), key=Path.as_posix):
        digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]
