"""Write, without weights, the graph of each model whose makers publish only safetensors.

At run time `meaning/graphs.py` hands the makers' weights to a graph by name. All three are encoders like
BERT, for one text at a time. This needs onnx, which hitherto itself does not:

    PYTHONPATH=src python training/graphs.py
"""

from pathlib import Path

import numpy as np
from onnx import TensorProto, helper, numpy_helper

FOLDER = Path(__file__).parents[1] / "src" / "hitherto" / "meaning"
HEADS = 12
LONGEST, BUCKETS = 512, 256


class Encoder:
    def __init__(self, prefix: str, layers: int, width: int, epsilon: float) -> None:
        self.prefix, self.layers, self.width, self.epsilon = prefix, layers, width, epsilon
        self.nodes, self.constants = [], {}
        self.inputs = [helper.make_tensor_value_info("words", TensorProto.FLOAT, ["length", width])]
        self.length = self.op("Shape", "words", end=1)

    def op(self, kind: str, *inputs: object, **attributes: object) -> str:
        """An input that is no name is a constant."""
        names = [each if isinstance(each, str) else self.constant(each) for each in inputs]
        self.nodes.append(helper.make_node(kind, names, [output := f"n{len(self.nodes)}"], **attributes))
        return output

    def constant(self, value: object) -> str:
        array, name = np.array(value), f"c{len(self.constants)}"
        array = array.astype(np.float32 if array.dtype.kind == "f" else np.int64)
        self.constants[name] = numpy_helper.from_array(array, name)
        return name

    def weight(self, name: str, *shape: int, kind: int = TensorProto.FLOAT) -> str:
        tensor = TensorProto(name=name, dims=shape, data_type=kind, data_location=TensorProto.EXTERNAL)
        tensor.external_data.add(key="location", value="given-at-run-time")
        self.constants[name] = tensor
        return name

    def linear(self, x: str, name: str, rows: int) -> str:
        weights = self.weight(f"{name}.weight", rows, self.width), self.weight(f"{name}.bias", rows)
        return self.op("Gemm", x, *weights, transB=1)

    def in_eight_bits(self, x: str, names: list[str], wide: int, high: int) -> list[str]:
        """Each word is scaled by itself: a few have huge values, beside which the rest would round to 0."""
        size = self.op("Add", self.op("ReduceMax", self.op("Abs", x), axes=[-1]), 1e-12)
        x, found = self.op("Div", x, size), []
        for name in names:
            matrix = self.weight(f"{name}.weight", wide, high, kind=TensorProto.INT8)
            scales = self.weight(f"{name}.weight.scales", high)
            y = self.op("DynamicQuantizeMatMul", x, matrix, scales, domain="com.microsoft")
            found.append(self.op("Add", self.op("Mul", y, size), self.weight(f"{name}.bias", high)))
        return found

    def normalised(self, x: str, name: str) -> str:
        weights = (self.weight(f"{name}.LayerNorm.{each}", self.width) for each in ("weight", "bias"))
        return self.op("LayerNormalization", x, *weights, epsilon=self.epsilon)

    def by_head(self, x: str, *order: int) -> str:
        return self.op("Transpose", self.op("Reshape", x, [0, HEADS, -1]), perm=order)

    def embedded(self) -> str:
        raise NotImplementedError

    def attention(self, x: str, name: str) -> tuple[str, str]:
        """The scores, before their softmax, and the values."""
        names = [f"{name}.{each}" for each in ("query", "key", "value")]
        query, key, value = self.in_eight_bits(x, names, self.width, self.width)
        scores = self.op("MatMul", self.by_head(query, 1, 0, 2), self.by_head(key, 1, 2, 0))
        return self.op("Mul", scores, (self.width / HEADS) ** -0.5), value

    def encoded(self, *, only_the_first: bool) -> str:
        x, width = self.normalised(self.embedded(), f"{self.prefix}.embeddings"), self.width
        for number in range(self.layers):
            name = f"{self.prefix}.encoder.layer.{number}"
            scores, value = self.attention(x, f"{name}.attention.self")
            y = self.op("MatMul", self.op("Softmax", scores), self.by_head(value, 1, 0, 2))
            y = self.op("Reshape", self.op("Transpose", y, perm=[1, 0, 2]), [0, -1])
            if only_the_first and number == self.layers - 1:
                x, y = (self.op("Slice", each, [0], [1]) for each in (x, y))
            (y,) = self.in_eight_bits(y, [f"{name}.attention.output.dense"], width, width)
            x = self.normalised(self.op("Add", x, y), f"{name}.attention.output")
            (y,) = self.in_eight_bits(x, [f"{name}.intermediate.dense"], width, 4 * width)
            y = self.op("Gelu", y, domain="com.microsoft")
            (y,) = self.in_eight_bits(y, [f"{name}.output.dense"], 4 * width, width)
            x = self.normalised(self.op("Add", x, y), f"{name}.output")
        return x

    def save(self, name: str, logits: str) -> None:
        output = helper.make_tensor_value_info(logits, TensorProto.FLOAT, None)
        graph = helper.make_graph(self.nodes, name, self.inputs, [output], self.constants.values())
        versions = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(graph, opset_imports=versions, ir_version=8)
        (FOLDER / f"{name}.onnx").write_bytes(model.SerializeToString())


class Bert(Encoder):
    def embedded(self) -> str:
        self.inputs.append(helper.make_tensor_value_info("types", TensorProto.INT64, ["length"]))
        places = self.weight("bert.embeddings.position_embeddings.weight", LONGEST, self.width)
        types = self.weight("bert.embeddings.token_type_embeddings.weight", 2, self.width)
        return self.op(
            "Sum", "words", self.op("Slice", places, [0], self.length), self.op("Gather", types, "types")
        )


class Roberta(Encoder):
    def embedded(self) -> str:
        """Its places are counted from 2."""
        places = self.weight("roberta.embeddings.position_embeddings.weight", LONGEST + 2, self.width)
        types = self.weight("roberta.embeddings.token_type_embeddings.weight", 1, self.width)
        return self.op("Sum", "words", self.op("Slice", places, [2], self.op("Add", self.length, 2)), types)


class Deberta(Encoder):
    """Words also attend to their distance from each other, which beyond half the buckets is logarithmic."""

    def embedded(self) -> str:
        apart, middle = np.arange(1 - LONGEST, LONGEST), BUCKETS // 2
        far = np.log(np.maximum(abs(apart), middle) / middle) / np.log((LONGEST - 1) / middle)
        buckets = np.where(
            abs(apart) <= middle, apart, np.sign(apart) * (np.ceil(far * (middle - 1)) + middle)
        )
        places = self.op("Range", 0, self.op("Squeeze", self.length), 1)
        distances = self.op("Sub", self.op("Unsqueeze", places, [1]), places)
        # Only the distances that a text of this length has are multiplied out.
        reach = self.op("Min", self.length, BUCKETS)
        self.window = self.op("Sub", BUCKETS, reach), self.op("Add", BUCKETS, reach), [2]
        own = self.op("Gather", buckets.astype(int), self.op("Add", distances, LONGEST - 1))
        self.distances = self.op("Expand", self.op("Add", own, reach), [HEADS, 1, 1])
        self.turned = self.op("Transpose", self.distances, perm=[0, 2, 1])
        table = self.weight("deberta.encoder.rel_embeddings.weight", 2 * BUCKETS, self.width)
        self.table = self.normalised(table, "deberta.encoder")
        return "words"

    def of_distances(self, name: str) -> str:
        """In plain operators, which ONNX Runtime works out once as it loads the graph."""
        y = self.op("MatMul", self.table, self.op("Cast", f"{name}.weight", to=TensorProto.FLOAT))
        return self.by_head(
            self.op("Add", self.op("Mul", y, f"{name}.weight.scales"), f"{name}.bias"), 1, 2, 0
        )

    def attention(self, x: str, name: str) -> tuple[str, str]:
        names = [f"{name}.{each}_proj" for each in ("query", "key", "value")]
        query, key, value = self.in_eight_bits(x, names, self.width, self.width)
        far_query, far_key = (self.op("Slice", self.of_distances(each), *self.window) for each in names[:2])
        query = self.by_head(query, 1, 0, 2)
        forth = self.op("GatherElements", self.op("MatMul", query, far_key), self.distances, axis=2)
        back = self.op("MatMul", self.by_head(key, 1, 0, 2), far_query)
        back = self.op("Transpose", self.op("GatherElements", back, self.turned, axis=2), perm=[0, 2, 1])
        scores = self.op("Sum", self.op("MatMul", query, self.by_head(key, 1, 2, 0)), forth, back)
        return self.op("Mul", scores, (3 * self.width / HEADS) ** -0.5), value


def main() -> None:
    graph = Deberta("deberta", layers=12, width=768, epsilon=1e-7)
    pooled = graph.linear(graph.encoded(only_the_first=True), "pooler.dense", graph.width)
    graph.save("entailment", graph.linear(graph.op("Gelu", pooled, domain="com.microsoft"), "classifier", 3))

    graph = Bert("bert", layers=6, width=384, epsilon=1e-12)
    pooled = graph.linear(graph.encoded(only_the_first=True), "bert.pooler.dense", graph.width)
    graph.save("relevance", graph.linear(graph.op("Tanh", pooled), "classifier", 1))

    graph = Roberta("roberta", layers=6, width=768, epsilon=1e-5)
    graph.save(
        "answer", graph.op("Transpose", graph.linear(graph.encoded(only_the_first=False), "qa_outputs", 2))
    )


if __name__ == "__main__":
    main()
