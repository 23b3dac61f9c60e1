"""Whether one text follows from another: the makers' weights, run on the graph that ships beside this."""

from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

import numpy as np
import onnxruntime
from loky import cpu_count
from safetensors import safe_open

from hitherto.meaning import runtime

LONGEST_PREMISE, LONGEST_HYPOTHESIS = 256, 128
"""In tokens. They bound what one pair can cost."""
_WORDS = "deberta.embeddings.word_embeddings.weight"
_FOLLOWS, _CONTRADICTS = 0, 2


class EntailmentModel:
    def __init__(self, tokenizer: Path, weights: Path) -> None:
        self._tokenizer = runtime.tokenizer(tokenizer)
        options = runtime.session_options(threads=min(runtime.MOST_THREADS, cpu_count()))
        values = dict(_graph_weights(weights))
        options.add_external_initializers(list(values), list(values.values()))
        self._session = runtime.session(
            files("hitherto.meaning").joinpath("entailment.onnx").read_bytes(), options
        )
        # Opened anew and left on the disk, so that only the rows in use are ever in memory.
        self._file = safe_open(weights, "numpy")
        self._words = self._file.get_slice(_WORDS)  # type: ignore[no-untyped-call]

    def answer(self, premise: str, hypothesis: str) -> bytes:
        """The chances that it follows and that it is contradicted, as two bytes from 0 to 255."""
        *first, separator = runtime.token_ids(self._tokenizer, premise)
        second = runtime.token_ids(self._tokenizer, hypothesis)[1:-1]
        ids = [*first[:LONGEST_PREMISE], separator, *second[:LONGEST_HYPOTHESIS], separator]
        words = np.concatenate([self._words[each : each + 1] for each in ids], dtype=np.float32)
        logits = self._session.run(None, {"words": words[None]})[0][0]
        chances = np.exp(logits - logits.max())
        return bytes(round(255 * float(chances[each] / chances.sum())) for each in (_FOLLOWS, _CONTRADICTS))


def _graph_weights(weights: Path) -> Iterator[tuple[str, onnxruntime.OrtValue]]:
    """Under the graph's names, in single precision, with each layer's matrices transposed."""
    with safe_open(weights, "numpy") as stored:
        for name in sorted({each for each in stored.offset_keys() if not each.endswith("_ids")} - {_WORDS}):
            tensor = stored.get_tensor(name)
            tensor = np.ascontiguousarray(tensor.T if ".layer." in name else tensor).astype(np.float32)
            yield f"model.{name}", onnxruntime.OrtValue.ortvalue_from_numpy(tensor)
