"""Export the entailment model's graph, without its weights, for the package to ship.

The makers publish only safetensors. At run time `meaning/entailment_model.py` hands their weights to this
graph by name. It needs torch, transformers and onnx, which hitherto itself does not:

    python training/entailment_graph.py
"""

import io
from pathlib import Path

import onnx
import torch
from transformers import AutoModelForSequenceClassification

REPOSITORY = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
REVISION = "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"
GRAPH = Path(__file__).parents[1] / "src" / "hitherto" / "meaning" / "entailment.onnx"


class FromWordVectors(torch.nn.Module):
    """Over half the weights are the table of words, of which a sentence needs a few rows."""

    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, words: torch.Tensor) -> torch.Tensor:
        return self.model(inputs_embeds=words).logits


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


def main() -> None:
    model = AutoModelForSequenceClassification.from_pretrained(REPOSITORY, revision=REVISION).float().eval()
    exported = io.BytesIO()
    torch.onnx.export(
        FromWordVectors(model).eval(),
        (torch.zeros(1, 9, model.config.hidden_size),),
        exported,
        input_names=["words"],
        output_names=["logits"],
        dynamic_axes={"words": {1: "length"}},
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
    GRAPH.write_bytes(graph.SerializeToString())


if __name__ == "__main__":
    main()
