"""A fold that is taken up under other decisions on people equals a fresh one, at every moment."""

from dataclasses import fields, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hitherto.model.decisions import Action, Anchor, Decision, Subject
from hitherto.model.ids import post_key
from hitherto.pipeline.build import Builder
from hitherto.pipeline.checkpoints import put_away
from hitherto.pipeline.extraction import Extraction
from hitherto.readers import read_inputs
from hitherto.reconcile import in_time_order

TEXTS = [
    "Four people died in a fire at the mill, which Peter Varrow, 52, owns.",
    "Police arrested Varrow on suspicion of starting the fire.",
    "Police arrested Pete Varrow, 52, over the fire.",
    "Peter James Varrow was charged with arson.",
    "Peter Varrow was released without charge.",
    "Mayor Helen Varrow said that the mill was old.",
    "Ida Brell, 30, was arrested over the fire.",
    "Ida Brell was cleared, police said.",
]
NAMES = ["Peter Varrow", "Pete Varrow", "Varrow", "Helen Varrow", "Ida Brell"]


@pytest.fixture(scope="module")
def builder():
    with Extraction() as extraction:
        yield Builder(extraction, None, quick=True, keeps_work=True)


def decisions_on(texts):
    def decision(action, name, other, text, status):
        names = (name, other) if action is Action.MERGE else (name,)
        made = Decision(0, "", "Ida", "", action, Subject.PERSON, names=names)
        anchor, values = Anchor(post_key(text), 0, len(text), text), {"status": status, "over": "arrested"}
        return replace(made, anchors=(anchor,), values=values) if action is Action.AMEND else made

    actions = [Action.AMEND, Action.REJECT, Action.ACCEPT, Action.AMEND, Action.MERGE, Action.SPLIT]
    parts = (actions, NAMES, NAMES, texts, ["cleared", "charged"])
    return st.lists(st.builds(decision, *map(st.sampled_from, parts)), min_size=1, max_size=3)


def whole(ledger):
    """Every trail is in it, and so every earlier moment."""
    parts = {each.name: getattr(ledger, each.name) for each in fields(ledger)}
    return {name: dict(part) if hasattr(part, "keys") else part for name, part in parts.items()}


@settings(max_examples=40)
@given(texts=st.lists(st.sampled_from(TEXTS), min_size=2, max_size=4, unique=True), data=st.data())
def test_a_fold_that_goes_on_under_other_decisions_equals_a_fresh_one(builder, texts, data):
    reports = [{"text": text, "published": f"2031-03-04T1{at}:00Z"} for at, text in enumerate(texts)]
    documents = read_inputs(reports).documents
    log = [replace(each, number=at) for at, each in enumerate(data.draw(decisions_on(texts)), 1)]
    changed = data.draw(st.sampled_from(log))
    was, now = data.draw(st.permutations([tuple(log), tuple(each for each in log if each != changed)]))
    earlier = documents[: data.draw(st.integers(1, len(texts)))]
    checkpoint = put_away(builder.build(earlier, was), in_time_order(earlier), {})
    folds = builder.folds
    fresh = whole(builder.build(documents, now))
    assert fresh["said"]
    assert whole(builder.build(documents, now, [checkpoint])) == fresh
    assert whole(builder.build(documents, now, folds=folds)) == fresh
