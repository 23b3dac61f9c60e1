"""A word's first vector owes nothing to its sentence, so the model works it out once for each word."""

from itertools import accumulate
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

MOST_REMEMBERED = 60_000
"""Words. They take about 35 MB in each of the model's two networks."""


def remember_embeddings(nlp: "Language") -> None:
    from thinc.api import Model

    for _, component in nlp.pipeline:
        network: Any = getattr(component, "model", None)
        for node in list(network.walk()) if isinstance(network, Model) else ():
            if node.has_ref("embed"):
                embed = node.get_ref("embed")
                node.replace_node(embed, Model("remembered", _Remembered(embed)))


class _Remembered:
    def __init__(self, embed: Any) -> None:
        self._embed = embed
        self._vectors: dict[tuple[int, ...], Any] = {}
        """By a word's spelling and whether a space follows it, which is all that the layer looks at."""

    def __call__(self, _: object, docs: list["Doc"], is_train: bool) -> tuple[list[Any], None]:
        import numpy as np
        from spacy.tokens import Doc

        if len(self._vectors) > MOST_REMEMBERED:
            self._vectors = {}
        keys = [tuple(row) for doc in docs for row in doc.to_array(["ORTH", "SPACY"]).tolist()]
        if new := [each for each in dict.fromkeys(keys) if each not in self._vectors]:
            vocab = docs[0].vocab
            together = Doc(vocab, [vocab.strings[word] for word, _ in new], [bool(space) for _, space in new])
            self._vectors.update(zip(new, self._embed.predict([together])[0], strict=True))
        table = np.array([self._vectors[each] for each in keys])
        return np.split(table, list(accumulate(map(len, docs[:-1])))), None
