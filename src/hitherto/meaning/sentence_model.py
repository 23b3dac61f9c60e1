"""How alike two sentences are in meaning, by a small model that is fetched once."""

import hashlib
import os
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from hitherto.model.errors import HithertoError
from hitherto.model.progress import Fetching

VARIABLE = "HITHERTO_SENTENCE_MODEL"
REPOSITORY = "Xenova/all-MiniLM-L6-v2"
WEIGHTS, TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
CHECKSUMS = {
    TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    WEIGHTS: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
}
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
REMEMBERED = 20_000
HOW_TO_SUPPLY = (
    f"Run again with a network connection, or copy {TOKENIZER} and {WEIGHTS} from "
    f"https://huggingface.co/{REPOSITORY} to a folder on this machine and set {VARIABLE} to its path."
)


class SentenceModel:
    def __init__(self, weights: Path, tokenizer: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            str(weights), options, providers=["CPUExecutionProvider"]
        )
        settings = Tokenizer.from_file(tokenizer)  # It cuts a text at 128 tokens.
        settings.padding = None
        self._tokenizer = settings.compile()
        self._vector = lru_cache(REMEMBERED)(self._embed)

    def similarity(self, text: str, others: Sequence[str]) -> list[float]:
        """The cosine of a text with each of the others."""
        return [float(self._vector(text) @ self._vector(other)) for other in others]

    def _embed(self, text: str) -> NDArray[np.float32]:
        # One at a time: the model is quantised by batch, so a vector would depend on its neighbours.
        tokens = self._tokenizer.encode(text.encode(errors="replace").decode()).ids
        ids = np.array([tokens], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean: NDArray[np.float32] = self._session.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)


def shared_sentence_model(progress: Fetching | None = None) -> SentenceModel:
    """The model, loaded once a process."""
    folder = os.environ.get(VARIABLE)
    paths = {}
    for done, name in enumerate(CHECKSUMS):
        paths[name] = Path(folder).expanduser() / name if folder else _cached(name)
        if paths[name] is None:
            if progress:
                progress(done, len(CHECKSUMS))
            paths[name] = _fetched(name)
    return _load(paths[WEIGHTS], paths[TOKENIZER])


@cache
def _load(weights: Path, tokenizer: Path) -> SentenceModel:
    return SentenceModel(_verified(weights, WEIGHTS), _verified(tokenizer, TOKENIZER))


def _verified(path: Path, name: str) -> Path:
    try:
        content = path.read_bytes()
    except OSError as error:
        cause = f"this file of the sentence model cannot be read ({error.strerror})"
        raise HithertoError(str(path), cause, HOW_TO_SUPPLY) from error
    if hashlib.sha256(content).hexdigest() != CHECKSUMS[name]:
        cause = "this file of the sentence model does not match its checksum"
        raise HithertoError(str(path), cause, f"Delete it. {HOW_TO_SUPPLY}")
    return path


def _cached(name: str) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    found = try_to_load_from_cache(REPOSITORY, name, revision=REVISION)
    return Path(found) if isinstance(found, str) else None


def _fetched(name: str) -> Path:
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(REPOSITORY, name, revision=REVISION, token=False))
    except Exception as error:  # The client's errors, and its HTTP library's, share no narrower base.
        cause = f"it could not be fetched ({type(error).__name__})"
        raise HithertoError("sentence model", cause, HOW_TO_SUPPLY) from error
