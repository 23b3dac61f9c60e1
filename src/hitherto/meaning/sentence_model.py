"""A sentence as a vector, so that sentences of like meaning lie close together."""

from pathlib import Path

import numpy as np

from hitherto.meaning import runtime


class SentenceModel:
    def __init__(self, tokenizer: Path, weights: Path) -> None:
        self._session = runtime.session(str(weights), runtime.session_options(threads=1))
        self._tokenizer = runtime.tokenizer(tokenizer)  # It cuts a text at 128 tokens.

    def answer(self, text: str) -> bytes:
        """Its direction, in a signed byte for each dimension."""
        # One at a time: the model is quantised by batch, so a vector would depend on its neighbours.
        ids = np.array([runtime.token_ids(self._tokenizer, text)], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return bytes(np.rint(127 * mean / np.abs(mean).max()).astype(np.int8).tobytes())
