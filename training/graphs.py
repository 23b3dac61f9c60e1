"""Export, without weights, the graph of each model whose makers publish only safetensors.

At run time `meaning/graphs.py` hands the makers' weights to a graph by name. This needs torch, transformers
and onnx, which hitherto itself does not:

    PYTHONPATH=src python training/graphs.py [MODEL]...
"""

import io
import sys
from pathlib import Path

import onnx
import torch
from transformers import AutoModelForQuestionAnswering, AutoModelForSequenceClassification

from hitherto.meaning.pinned import ANSWER, ENTAILMENT, RELEVANCE, Pinned

FOLDER = Path(__file__).parents[1] / "src" / "hitherto" / "meaning"


class FromWordVectors(torch.nn.Module):
    """About half the weights are the table of words, of which a sentence needs a few rows."""

    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, words: torch.Tensor, types: torch.Tensor | None = None) -> torch.Tensor:
        found = self.model(inputs_embeds=words, token_type_ids=types)
        return found.logits if "logits" in found else torch.cat([found.start_logits, found.end_logits])


def take_matrices_transposed(graph: onnx.GraphProto) -> None:
    """ONNX Runtime would otherwise hold a second copy of each layer's matrices while it turns them."""
    matrices = {
        each.name: each for each in graph.initializer if ".layer." in each.name and len(each.dims) == 2
    }
    for node in graph.node:
        if node.op_type == "Transpose" and node.input[0] in matrices:
            node.op_type = "Identity"
            node.ClearField("attribute")
    for matrix in matrices.values():
        matrix.dims.reverse()


def export(pinned: Pinned) -> None:
    kind = AutoModelForQuestionAnswering if pinned is ANSWER else AutoModelForSequenceClassification
    model = kind.from_pretrained(pinned.repository, revision=pinned.revision, attn_implementation="eager")
    inputs = {"words": torch.zeros(1, 9, model.config.hidden_size)}
    if pinned is RELEVANCE:
        inputs["types"] = torch.zeros(1, 9, dtype=torch.int64)
    exported = io.BytesIO()
    torch.onnx.export(
        FromWordVectors(model.float()).eval(),
        tuple(inputs.values()),
        exported,
        input_names=list(inputs),
        output_names=["logits"],
        dynamic_axes={name: {1: "length"} for name in inputs},
        dynamo=False,
        do_constant_folding=False,
    )
    graph = onnx.load_from_string(exported.getvalue())
    take_matrices_transposed(graph.graph)
    for weight in graph.graph.initializer:
        weight.ClearField("raw_data")
        weight.data_location = onnx.TensorProto.EXTERNAL
        weight.external_data.add(key="location", value="given-at-run-time")
    for node in graph.graph.node:
        node.name = node.doc_string = ""
    (FOLDER / f"{pinned.name}.onnx").write_bytes(graph.SerializeToString())


if __name__ == "__main__":
    for each in (ENTAILMENT, RELEVANCE, ANSWER):
        if each.name in sys.argv or len(sys.argv) == 1:
            export(each)
