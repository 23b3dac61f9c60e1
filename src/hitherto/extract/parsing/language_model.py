"""Finds spaCy's English model, fetches it once if it is nowhere on the machine, and refuses a damaged one."""

import importlib.util
import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from hitherto.extract.parsing.language_model_files import DIGESTS
from hitherto.model.errors import HithertoError
from hitherto.model.meaning import ModelUnavailableError
from hitherto.model.models import fault_in_file
from hitherto.model.progress import Fetching

VARIABLE = "HITHERTO_MODEL"
NAME = "en_core_web_md"
FOLDER = f"{NAME}-3.8.0"
STALL_SECONDS = 60.0
HOW_TO_SUPPLY = (
    f"Run `hitherto models fetch language` with a network connection, or copy spaCy's {FOLDER} folder "
    f"to this machine and set {VARIABLE} to its path."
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


@dataclass(frozen=True, slots=True)
class Copy:
    """A folder that should hold the model."""

    folder: Path
    remedy: str
    """What to do if it is damaged, which depends on who put it there."""

    def checked(self) -> Path:
        """The folder, if every file is the pinned one. spaCy loads some damaged models silently."""
        if fault := _first_fault(self.folder):
            raise ModelUnavailableError(*fault, self.remedy)
        return self.folder


def find_model(progress: Fetching | None = None) -> Copy:
    """The copy that the user names, an installed one, or the cached one. Its files are not read."""
    return _named() or _installed() or Copy(cached_model(_cache_root(), PACKAGE, progress), HOW_TO_SUPPLY)


def locate_model(progress: Fetching | None = None) -> Path:
    """The folder to hand to `spacy.load`, fetched if need be, and checked."""
    return find_model(progress).checked()


def mend_model(progress: Fetching | None) -> None:
    """As `locate_model`, but a damaged copy in the cache is fetched again. No other copy is ours to alter."""
    if not (_named() or _installed()):
        cached_model(_cache_root(), PACKAGE, progress, replace_damaged=True)
    locate_model(progress)


def held_model() -> Path | None:
    """The folder that `find_model` would give, unless it would have to be fetched."""
    if supplied := _named() or _installed():
        return supplied.folder
    return folder if os.path.isdir(folder := _cache_root() / FOLDER) else None  # noqa: PTH112 (never raises)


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


def cached_model(
    root: Path, package: Package, progress: Fetching | None = None, *, replace_damaged: bool = False
) -> Path:
    """The model's folder in `root`. It appears by one rename, so no run sees half a download."""
    folder = root / FOLDER

    def is_wanted() -> bool:
        return bool(_first_fault(folder)) if replace_damaged else not os.path.lexists(folder)

    if not is_wanted():
        return folder

    from filelock import FileLock

    try:
        root.mkdir(parents=True, exist_ok=True)
        with FileLock(root / f"{FOLDER}.lock"):
            if is_wanted():  # Another run may have fetched it while this one waited.
                _fetch(package, folder, progress)
    except OSError as error:
        raise ModelUnavailableError(
            str(root),
            f"the language model cannot be stored here ({error.strerror or error})",
            f"Make the folder writable and check for free space, or set {VARIABLE} to a copy of {FOLDER}.",
        ) from error
    return folder


def _first_fault(folder: Path) -> tuple[str, str] | None:
    """A file that is not the pinned one, and what is wrong with it. Files that spaCy ignores may be added."""
    for name, sha256 in DIGESTS.items():
        if cause := fault_in_file(folder / name, sha256, "language"):
            return str(folder / name), cause
    return None


def _named() -> Copy | None:
    named = os.environ.get(VARIABLE)
    if not named:
        return None
    remedy = (
        f"Set {VARIABLE} to a whole copy of spaCy's {FOLDER} folder, "
        "or unset it and run `hitherto models fetch language`."
    )
    outer = Path(os.path.expanduser(named))  # noqa: PTH111 (never raises)
    # spaCy's packages keep the model one folder down, and a user may name either.
    for folder in (outer / FOLDER, outer):
        if any(os.path.lexists(folder / name) for name in DIGESTS):
            return Copy(folder, remedy)
    raise ModelUnavailableError(VARIABLE, f"there is no spaCy model in {named}", remedy)


def _installed() -> Copy | None:
    """Another version of the package is left to the programs that use it."""
    spec = importlib.util.find_spec(NAME)  # Importing the package would import spaCy.
    if spec and spec.origin and os.path.lexists(folder := Path(spec.origin).with_name(FOLDER)):
        return Copy(
            folder,
            f"Install the package {NAME} again, or uninstall it and run `hitherto models fetch language`.",
        )
    return None


def _fetch(package: Package, folder: Path, progress: Fetching | None) -> None:
    from conda_package_streaming.extract import extract
    from packageurl.contrib.purl2url import get_download_url

    # Only the holder of the lock works here, so what it finds was left by a run that was killed.
    scratch = folder.with_name(f"{FOLDER}.partial")
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir()
    try:
        address: str = get_download_url(package.purl)  # type: ignore[no-untyped-call]
        extract(_download(address, package, scratch, progress), scratch / "unpacked")
        if os.path.lexists(folder):
            folder.rename(scratch / "damaged")
        (scratch / "unpacked" / "site-packages" / NAME / FOLDER).rename(folder)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


@dataclass
class _Bar:
    """Passes on progress, which pooch reports as to a tqdm bar."""

    progress: Fetching
    size: int
    done: int = 0

    def update(self, count: int) -> None:
        self.done = min(self.done + count, self.size)
        self.progress(self.done, self.size)

    def reset(self) -> None:
        """The count only rises."""

    close = reset


def _download(address: str, package: Package, folder: Path, progress: Fetching | None) -> str:
    import pooch

    pooch.get_logger().setLevel("WARNING")
    bar = progress and _Bar(progress, package.size)
    downloader = pooch.HTTPDownloader(bar, chunk_size=65_536, timeout=STALL_SECONDS)
    try:
        return str(pooch.retrieve(address, package.sha256, Path(address).name, folder, downloader=downloader))
    except (OSError, ValueError) as error:
        reason = str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
        cause = f"it could not be fetched ({reason})"
        raise ModelUnavailableError("language model", cause, HOW_TO_SUPPLY) from error
