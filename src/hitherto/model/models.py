"""A pretrained model, as the user is told of it."""

import hashlib
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class HeldModel:
    name: str
    origin: str
    licence: str
    purpose: str
    """What it is fetched for."""
    size: int
    """Of its download, in bytes."""
    folder: Path | None
    """None if it is not on this machine."""


def fault_in_file(path: Path, sha256: str, model: str) -> str | None:
    """Why one of a model's files is not the pinned one, as the cause in a message. None if it is."""
    try:
        with path.open("rb") as opened:
            found = hashlib.file_digest(opened, "sha256").hexdigest()
    except OSError as error:
        return f"this file of the {model} model cannot be read ({error.strerror})"
    return None if found == sha256 else f"this file of the {model} model does not match its checksum"
