"""ONNX Runtime and a tokenizer, set up alike for every model."""

import os
from pathlib import Path
from typing import Any

import onnxruntime
from tokenizers import CompiledTokenizer, Tokenizer

MOST_THREADS = 4
"""One short text gains little from more."""


def session_options(*, threads: int) -> Any:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # A worker of a pool is told to keep to one core in the usual way.
    options.intra_op_num_threads = 1 if os.environ.get("OMP_NUM_THREADS") == "1" else threads
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.log_severity_level = 3
    return options


def session(graph: str | bytes, options: Any) -> Any:
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


def tokenizer(path: Path) -> CompiledTokenizer:
    settings = Tokenizer.from_file(path)
    settings.padding = None
    return settings.compile()


def token_ids(compiled: CompiledTokenizer, text: str) -> list[int]:
    return list(compiled.encode(text.encode(errors="replace").decode()).ids)
