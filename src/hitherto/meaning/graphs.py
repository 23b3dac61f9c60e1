"""The makers' weights, run on a graph that ships beside this."""

from collections.abc import Iterator, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from loky import cpu_count
from safetensors import safe_open

from hitherto.meaning import runtime

_WORDS = "word_embeddings.weight"
_LARGEST = 63
"""With larger weights, sums of products overflow on processors that lack VNNI."""


class Graph:
    def __init__(self, name: str, weights: Path) -> None:
        options = runtime.session_options(threads=min(runtime.MOST_THREADS, cpu_count()))
        values = dict(_graph_weights(weights))
        options.add_external_initializers(list(values), list(values.values()))
        self._session = runtime.session(files(__package__).joinpath(f"{name}.onnx").read_bytes(), options)
        # Opened anew and left on the disk, so that only the rows in use are ever in memory.
        self._file = safe_open(weights, "numpy")
        names = self._file.offset_keys()  # type: ignore[no-untyped-call]
        table = next(each for each in names if each.endswith(_WORDS))
        self._words = self._file.get_slice(table)  # type: ignore[no-untyped-call]

    def logits(self, ids: Sequence[int], **others: Any) -> Any:
        words = np.concatenate([self._words[each : each + 1] for each in ids], dtype=np.float32)
        return self._session.run(None, {"words": words, **others})[0]


def _graph_weights(weights: Path) -> Iterator[tuple[str, onnxruntime.OrtValue]]:
    """In single precision; but each layer's matrices as bytes, with a scale for each output."""
    with safe_open(weights, "numpy") as stored:
        for name in sorted(each for each in stored.offset_keys() if not each.endswith(("_ids", _WORDS))):
            tensor = stored.get_tensor(name).astype(np.float32)
            if ".layer." in name and tensor.ndim == 2:
                scales = np.abs(tensor).max(axis=1) / _LARGEST + 1e-12
                tensor = np.ascontiguousarray(np.rint(tensor / scales[:, None]).astype(np.int8).T)
                yield f"{name}.scales", onnxruntime.OrtValue.ortvalue_from_numpy(scales)
            yield name, onnxruntime.OrtValue.ortvalue_from_numpy(tensor)
