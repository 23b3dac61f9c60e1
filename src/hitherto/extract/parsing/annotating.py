"""Run the model's trained components over sentences, for their tags, heads and names."""

from typing import TYPE_CHECKING, Any

from hitherto.extract.parsing.lemmas import COMPONENTS

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

BATCH = 64
"""Sentences. With fewer the calls cost more than the sums, and with more the matrices outgrow the cache."""


def annotate(nlp: "Language", docs: list["Doc"]) -> None:
    from spacy.util import minibatch

    # A batch takes as many steps as its longest sentence needs.
    for batch in minibatch(sorted(docs, key=len), BATCH):  # type: ignore[no-untyped-call]
        for name, component in nlp.pipeline:
            if name not in COMPONENTS:
                batch = _annotated(component, batch)


def _annotated(component: Any, docs: list["Doc"]) -> list["Doc"]:
    """spaCy's own loop lets go of the GIL, and then takes it again for every move that it considers."""
    if not hasattr(component, "transition_states") or component.cfg["beam_width"] > 1:
        return list(component.pipe(docs) if hasattr(component, "pipe") else map(component, docs))
    states, scorer = component.moves.init_batch(docs), component.model.predict(docs)
    unfinished = [each for each in states if not each.is_final()]
    while unfinished:
        unfinished = component.transition_states(unfinished, scorer.predict(unfinished))
    scorer.clear_memory()
    component.set_annotations(docs, states)
    return docs
