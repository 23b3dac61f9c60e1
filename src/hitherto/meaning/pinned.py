"""Each model's files, pinned by revision and digest, and where they are kept on this machine."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from hitherto.model.errors import HithertoError
from hitherto.model.meaning import ModelUnavailableError
from hitherto.model.models import fault_in_file
from hitherto.model.progress import Progress, of_task


class File(NamedTuple):
    name: str
    sha256: str
    size: int


@dataclass(frozen=True)
class Pinned:
    name: str
    repository: str
    revision: str
    licence: str
    purpose: str
    """What it is fetched for."""
    variable: str
    """The environment variable by which a user names a folder that holds its files."""
    tokenizer: File
    weights: File

    @property
    def files(self) -> tuple[File, File]:
        return self.tokenizer, self.weights

    def held(self, file: File) -> Path | None:
        """Where a file should be if the user names a folder; else where it is cached, if it is."""
        if folder := os.environ.get(self.variable):
            return Path(os.path.expanduser(folder), file.name)  # noqa: PTH111 (never raises)
        from huggingface_hub import try_to_load_from_cache

        found = try_to_load_from_cache(self.repository, file.name, revision=self.revision)
        return Path(found) if isinstance(found, str) else None

    def path(self, file: File, progress: Progress | None) -> Path:
        """The file, fetched if need be, and checked against its digest."""
        path = self.held(file) or self._fetched(file, progress)
        if cause := fault_in_file(path, file.sha256, self.name):
            raise ModelUnavailableError(str(path), cause, self._how_to_supply)
        return path

    def mend(self, progress: Progress | None) -> None:
        """Fetch what is missing or damaged in the cache. A folder that the user names is only checked."""
        for file in self.files:
            if not os.environ.get(self.variable):
                path = self.held(file) or self._fetched(file, progress)
                if not fault_in_file(path, file.sha256, self.name):
                    continue
                self._fetched(file, progress, in_place_of=path)
            self.path(file, progress)

    def remove(self) -> None:
        """From the cache. A folder that the user names is theirs, and is left alone."""
        from huggingface_hub import CacheNotFound, scan_cache_dir

        try:
            cache = scan_cache_dir()
            if any(each.commit_hash == self.revision for repo in cache.repos for each in repo.revisions):
                cache.delete_revisions(self.revision).execute()
        except CacheNotFound:
            return
        except OSError as error:
            cause = f"it cannot be removed ({error.strerror})"
            raise HithertoError(f"{self.name} model", cause, "Check the cache's permissions.") from error

    def _fetched(self, file: File, progress: Progress | None, in_place_of: Path | None = None) -> Path:
        import huggingface_hub
        from huggingface_hub.utils.tqdm import tqdm

        fetching = of_task(progress, f"Fetching the {self.name} model")

        class Bar(tqdm):
            """Draws nothing itself: the face that asked shows the progress."""

            received = 0

            def __init__(self, *arguments: Any, **options: Any) -> None:
                super().__init__(*arguments, **options | {"disable": True})  # type: ignore[no-untyped-call]

            def update(self, n: float | None = 1) -> None:
                self.received += int(n or 0)
                if fetching:
                    fetching(min(self.received, file.size), file.size)

        try:
            if (
                in_place_of
            ):  # The client renews the cache's content, but not always the name that leads to it.
                in_place_of.unlink(missing_ok=True)
            return Path(
                huggingface_hub.hf_hub_download(
                    self.repository,
                    file.name,
                    revision=self.revision,
                    token=False,
                    tqdm_class=Bar,
                    force_download=bool(in_place_of),
                )
            )
        except HithertoError:  # A face may stop the work through its progress callback.
            raise
        except Exception as error:  # The client's errors, and its HTTP library's, share no narrower base.
            cause = f"it could not be fetched ({type(error).__name__})"
            raise ModelUnavailableError(f"{self.name} model", cause, self._how_to_supply) from error

    @property
    def _how_to_supply(self) -> str:
        fetch = f"`hitherto models fetch {self.name}`"
        address = f"https://huggingface.co/{self.repository}/tree/{self.revision}"
        copy = f"{self.tokenizer.name} and {self.weights.name} from {address}"
        if os.environ.get(self.variable):
            return f"Copy {copy} to the folder that {self.variable} names, or unset it and run {fetch}."
        return (
            f"Run {fetch} with a network connection, or copy {copy} to a folder on this machine "
            f"and set {self.variable} to its path."
        )


SENTENCE = Pinned(
    name="sentence",
    repository="Xenova/all-MiniLM-L6-v2",
    revision="751bff37182d3f1213fa05d7196b954e230abad9",
    licence="Apache-2.0",
    purpose="the careful reading",
    variable="HITHERTO_SENTENCE_MODEL",
    tokenizer=File(
        "tokenizer.json", "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0", 711_661
    ),
    weights=File(
        "onnx/model_quantized.onnx",
        "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
        22_972_370,
    ),
)
ENTAILMENT = Pinned(
    name="entailment",
    repository="MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
    revision="6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
    licence="MIT",
    purpose="check and ask",
    variable="HITHERTO_ENTAILMENT_MODEL",
    tokenizer=File(
        "tokenizer.json", "05402ffae6dd382a8491b1d29bfc139bec5d332662e86a026f433ce54c25c202", 8_656_646
    ),
    weights=File(
        "model.safetensors", "06d6fd89edd4f97816831626daafbdb0b029cf63bae8edc0bccab1d64e2e7707", 368_877_646
    ),
)
RELEVANCE = Pinned(
    name="relevance",
    repository="cross-encoder/ms-marco-MiniLM-L6-v2",
    revision="233902d25c440f23af6f7d6e94d2946bac0bee0a",
    licence="Apache-2.0",
    purpose="ask",
    variable="HITHERTO_RELEVANCE_MODEL",
    tokenizer=File(
        "tokenizer.json", "d241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66", 711_396
    ),
    weights=File(
        "model.safetensors", "821d1aa69520101d6e0737f78a042ae25b19e5cb9160701909d10434f4aeb0ae", 90_870_598
    ),
)
ANSWER = Pinned(
    name="answer",
    repository="deepset/tinyroberta-squad2",
    revision="12b287c9df677e28b07f0a023850dba68c997dbf",
    licence="CC-BY-4.0",
    purpose="ask",
    variable="HITHERTO_ANSWER_MODEL",
    tokenizer=File(
        "tokenizer.json", "33465117406b9007673e8ba283f7f1383d9b5094df947481af60eec94ed7d7bd", 1_355_881
    ),
    weights=File(
        "model.safetensors", "39955cbf5f636762a2ef642b718c8c6e172d153c94a13de40b37efd00822cd80", 326_133_904
    ),
)
