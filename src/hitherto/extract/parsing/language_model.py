"""Finds spaCy's English model, and fetches it once if it is nowhere on the machine."""

import hashlib
import importlib.util
import io
import os
import shutil
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

from hitherto.model.errors import HithertoError
from hitherto.model.progress import Fetching

VARIABLE = "HITHERTO_MODEL"
NAME = "en_core_web_md"
FOLDER = f"{NAME}-3.8.0"
STALL_SECONDS = 60.0
HOW_TO_SUPPLY = (
    f"Run again with a network connection, or copy spaCy's {FOLDER} folder to this machine "
    f"and set {VARIABLE} to its path."
)


@dataclass(frozen=True, slots=True)
class Package:
    """A conda package that holds the model. The model's makers do not publish it on PyPI."""

    purl: str
    """Its package URL: the standard name of a package, from which its address follows."""
    sha256: str
    size: int


PACKAGE = Package(
    purl=f"pkg:conda/spacy-model-{NAME}@3.8.0?build=pyhd8ed1ab_0&channel=conda-forge&subdir=noarch&type=conda",
    sha256="7f17980c348cfb26040533a7f94aa228740375c5645256b1861a52a546f14a6c",
    size=30_413_130,
)
FOLDER_DIGEST = "c6d0c521a9194ac5020a5ff58970069db4e8e67bd4a907c424a8ad18f4700580"
"""The `folder_digest` of the model in that package."""


def locate_model(progress: Fetching | None = None) -> Path:
    """The folder to hand to `spacy.load`: the one the user names, an installed one, or the cached one."""
    return _named() or _installed() or cached_model(_cache_root(), PACKAGE, progress)


def held_model() -> Path | None:
    """As `locate_model`, but nothing is fetched."""
    return _named() or _installed() or _model_within(_cache_root() / FOLDER)


def remove_cached_model() -> None:
    folder = _cache_root() / FOLDER
    try:
        if folder.exists():
            shutil.rmtree(folder)
    except OSError as error:
        cause = f"the language model cannot be removed ({error.strerror})"
        raise HithertoError(str(folder), cause, "Check the folder's permissions.") from error


def _cache_root() -> Path:
    return user_cache_path("hitherto", False)


def model_digest() -> str:
    """Stands for the files of the model that `locate_model` would give. Nothing is fetched or loaded."""
    with suppress(HithertoError, OSError):  # Whatever needs the model will say what is wrong with it.
        if folder := _named() or _installed():
            return folder_digest(folder)
    return FOLDER_DIGEST


@cache
def folder_digest(folder: Path) -> str:
    """By content, so that a copy of the usual model shares its cached findings."""
    digest = hashlib.sha256()
    for path in sorted(filter(Path.is_file, folder.rglob("*")), key=Path.as_posix):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def cached_model(root: Path, package: Package, progress: Fetching | None = None) -> Path:
    """The model's folder in `root`. It appears by one rename, so a folder that is there is whole."""
    folder = root / FOLDER
    if _is_model(folder):
        return folder

    from filelock import FileLock

    try:
        root.mkdir(parents=True, exist_ok=True)
        with FileLock(root / f"{FOLDER}.lock"):
            if not _is_model(folder):  # Another run may have fetched it while this one waited.
                _fetch(package, folder, progress)
    except OSError as error:
        raise HithertoError(
            str(root),
            f"the language model cannot be stored here ({error.strerror or error})",
            f"Make the folder writable and check for free space, or set {VARIABLE} to a copy of {FOLDER}.",
        ) from error
    return folder


def _is_model(folder: Path) -> bool:
    return all(os.path.isfile(folder / name) for name in ("config.cfg", "meta.json"))  # noqa: PTH113 (never raises)


def _model_within(folder: Path) -> Path | None:
    """spaCy's packages keep the model one folder down, and a user may name either."""
    candidates = [folder, folder / FOLDER, *sorted(folder.glob(f"{NAME}-3.8.*"))]
    return next((candidate for candidate in candidates if _is_model(candidate)), None)


def _named() -> Path | None:
    named = os.environ.get(VARIABLE)
    if not named:
        return None
    if found := _model_within(Path(named).expanduser()):
        return found
    raise HithertoError(
        VARIABLE,
        f"there is no spaCy model in {named}",
        "Name the folder that holds config.cfg and meta.json, or unset the variable.",
    )


def _installed() -> Path | None:
    spec = importlib.util.find_spec(NAME)  # Importing the package would import spaCy.
    return _model_within(Path(spec.origin).parent) if spec and spec.origin else None


def _fetch(package: Package, folder: Path, progress: Fetching | None) -> None:
    from conda_package_streaming.extract import extract
    from packageurl.contrib.purl2url import get_download_url

    # Only the holder of the lock works here, so what it finds was left by a run that was killed.
    scratch = folder.with_name(f"{FOLDER}.partial")
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir()
    try:
        address: str = get_download_url(package.purl)  # type: ignore[no-untyped-call]
        content = _download(address, package.size, progress)
        if hashlib.sha256(content).hexdigest() != package.sha256:
            raise HithertoError("language model", "the download does not match its checksum", HOW_TO_SUPPLY)
        extract(address.rpartition("/")[2], scratch / "unpacked", io.BytesIO(content))
        shutil.rmtree(folder, ignore_errors=True)  # A cache cleaner may have left part of one.
        (scratch / "unpacked" / "site-packages" / NAME / FOLDER).rename(folder)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _download(address: str, size: int, progress: Fetching | None) -> bytes:
    import httpx

    content = bytearray()
    try:
        # The limit is on silence rather than on the whole download, which may be slow and still succeed.
        with httpx.stream("GET", address, follow_redirects=True, timeout=STALL_SECONDS) as response:
            for piece in response.raise_for_status().iter_bytes():
                content += piece
                if len(content) > size:  # It is some other file, as its checksum will show.
                    break
                if progress:
                    progress(len(content), size)
    # Any but the first is a fault in the machine's proxy or certificate settings.
    except (httpx.HTTPError, httpx.InvalidURL, ImportError, OSError, ValueError) as error:
        reason = str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
        raise HithertoError("language model", f"it could not be fetched ({reason})", HOW_TO_SUPPLY) from error
    return bytes(content)
