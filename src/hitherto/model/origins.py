"""Where a report was read from, as that may be told to others."""

from pathlib import PureWindowsPath


def without_own_folders(origin: str) -> str:
    """An absolute path, of any system, gives only its file's name. A relative one or an address is kept."""
    path = PureWindowsPath(origin)
    return path.name if path.root else origin
