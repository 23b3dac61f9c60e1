"""Decisions on people hold at every moment, bring no hindsight, and give what a fresh fold gives."""

from dataclasses import fields, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from records import by_id, people, reports, words

from hitherto.model.decisions import Action, Anchor, Decision, Subject
from hitherto.model.ids import post_key
from hitherto.model.sittings import Sitting, StoredRuling, Topic
from hitherto.pipeline import build
from hitherto.pipeline.build import Builder
from hitherto.pipeline.checkpoints import put_away
from hitherto.pipeline.extraction import Extraction
from hitherto.query.as_of.replay import replay
from hitherto.query.as_of.snapshot import snapshot, stamps
from hitherto.readers import read_inputs
from hitherto.reconcile import in_time_order
from hitherto.service.story_file import StoryFileService

TEXTS = [
    "Four people died in a fire at the mill, which Peter Varrow, 52, owns.",
    "Police arrested Varrow on suspicion of starting the fire.",
    "Police arrested Pete Varrow, 52, over the fire.",
    "Peter James Varrow was charged with arson.",
    "Peter Varrow was released without charge.",
    "Mayor Helen Varrow said that the mill was old.",
    "Ida Brell, 30, was arrested over the fire.",
    "Ida Brell was cleared, police said.",
    "Varrow was released, police said.",
    "Ida Brell and Peter Varrow were arrested on suspicion of arson.",
    "Correction: an earlier report wrongly named Peter Varrow as the suspect.",
]
NAMES = ["Peter Varrow", "Pete Varrow", "Varrow", "Helen Varrow", "Ida Brell"]
STATUSES = ["cleared", "charged"]
FIRE, _, ARRESTED, CHARGED, RELEASED, MAYOR, BRELL, *_ = TEXTS

stories = st.lists(st.sampled_from(TEXTS), min_size=2, max_size=5, unique=True)


@pytest.fixture(scope="module")
def builder():
    with Extraction() as extraction:
        yield Builder(extraction, None, quick=True, keeps_work=True)


def anchor(text, words=None):
    start = text.index(words := words or text)
    return Anchor(post_key(text), start, start + len(words), words)


def logs(texts, *actions):
    def decision(action, name, other, text, status):
        names = (name, other) if action is Action.MERGE else (name,)
        made = Decision(0, "", "Ida", "", action, Subject.PERSON, names=names)
        values = {"status": status, "over": "arrested" if status == "cleared" else "cleared"}
        return replace(made, anchors=(anchor(text),), values=values) if action is Action.AMEND else made

    parts = ([Action.AMEND, Action.REJECT, Action.ACCEPT, *actions], NAMES, NAMES, texts, STATUSES)
    listed = st.lists(st.builds(decision, *map(st.sampled_from, parts)), min_size=1, max_size=3)
    return listed.map(lambda log: tuple(replace(each, number=at) for at, each in enumerate(log, 1)))


def sittings_on(texts, documents):
    """None, or one in which a second reader rules on somebody whom its last update names."""

    def sitting(seen, status):
        text = texts[seen - 1]
        name = next(each for each in NAMES if each in text)
        ruling = StoredRuling(Topic.PERSON, (anchor(text), anchor(text, name)), {"status": status})
        last = in_time_order(documents)[seen - 1][1].id
        return [Sitting(1, "a-model", "", tuple(map(post_key, texts[:seen])), last, (ruling,))]

    return st.just([]) | st.builds(sitting, st.integers(1, len(texts)), st.sampled_from([*STATUSES, ""]))


def whole(ledger):
    """Every trail is in it, and so every earlier moment."""
    parts = {each.name: getattr(ledger, each.name) for each in fields(ledger)}
    return {name: dict(part) if hasattr(part, "keys") else part for name, part in parts.items()}


@settings(max_examples=40)
@given(texts=stories, data=st.data())
def test_a_fold_that_goes_on_under_other_decisions_equals_a_fresh_one(builder, texts, data):
    documents = read_inputs(reports(*texts)).documents
    log = data.draw(logs(texts, Action.MERGE, Action.SPLIT))
    changed = data.draw(st.sampled_from(log))
    was, now = data.draw(st.permutations([log, tuple(each for each in log if each != changed)]))
    earlier = in_time_order(documents)[: data.draw(st.integers(1, len(texts)))]
    builder.build([document for document, _ in earlier], was)
    folds = builder.folds
    checkpoint = put_away(folds[-1].ledger, earlier, {})
    fresh = whole(builder.build(documents, now))
    assert fresh["said"]
    assert whole(builder.build(documents, now, [checkpoint])) == fresh
    assert whole(builder.build(documents, now, folds=folds)) == fresh


@settings(max_examples=60)
@given(texts=stories, data=st.data())
def test_under_any_verdicts_a_moment_is_the_story_that_ended_then(builder, texts, data):
    documents = read_inputs(reports(*texts)).documents
    log, sittings = data.draw(logs(texts)), data.draw(sittings_on(texts, documents))
    kept = data.draw(st.integers(1, len(texts)))
    earlier = [document for document, _ in in_time_order(documents)[:kept]]
    held = [each for each in sittings if len(each.posts) <= kept]
    ledger = builder.build(documents, log, sittings=sittings)
    assert {each.id for each in ledger.entities.values() if each.accusations.values} <= set(ledger.cases)
    moment = stamps(ledger)[kept - 1]
    then = snapshot(ledger, documents, moment)
    assert then.statements
    assert then == snapshot(builder.build(earlier, log, sittings=held), earlier, moment)
    *_, scene = replay(ledger, documents, moment)
    for kind in ("claims", "entities", "changes"):
        assert getattr(scene.record, kind) == dict(getattr(then, kind))


@pytest.fixture
def story(tmp_path):
    def story(*texts):
        file = StoryFileService(tmp_path / "mill.hitherto", quick=True)
        file.add(reports(*texts))
        return file

    return story


def lines(story):
    record = story.to_dict()
    return [words(record, by_id(record, "statements")[each]) for each in record["brief"]["known"]]


def test_a_rejection_folds_nothing_again_holds_at_every_moment_and_is_undone(story, monkeypatch):
    file = story(ARRESTED, FIRE, CHARGED, MAYOR, BRELL)
    moments = [f"2031-03-04T{hour:02}:30Z" for hour in range(8, 13)]
    before = [file.read().as_of(each).to_dict() for each in moments]
    assert {ARRESTED, CHARGED} & set(lines(file.read()))
    with monkeypatch.context() as patched:
        patched.delattr(build, "fold_in")
        rejection = file.decide("reject", ["Peter James Varrow"], {}, author="Ida")
        for then in map(file.read().as_of, moments):
            accused = {name for name, each in people(then.to_dict()).items() if each["accused"]}
            assert accused <= {"Ida Brell"}
            assert not {ARRESTED, CHARGED} & set(lines(then))
        assert accused
        assert {FIRE, BRELL} <= set(lines(then))
        assert file.read().record.brief.opening
    assert StoryFileService(file.path, quick=True).read().page() == file.read().page()
    assert file.verify() == []
    file.undo(rejection.number, author="Ida")
    assert [file.read().as_of(each).to_dict() for each in moments] == before


def test_an_overruled_clearing_gives_the_accusation_its_line_and_its_standing_back(story):
    file = story(CHARGED, RELEASED, MAYOR)
    assert CHARGED not in lines(file.read())
    assert file.read().record.changes
    file.decide("amend", ["Peter James Varrow"], {"status": "charged"}, author="Ida")
    record = file.read().record
    assert CHARGED in lines(file.read())
    assert not record.changes
    assert not any(each.standing.has_ended for each in record.claims.values())


def test_a_status_holds_from_words_that_give_only_the_surname(story):
    file = story(TEXTS[1], FIRE)
    file.decide("amend", ["Peter Varrow"], {"status": "cleared"}, author="Ida")
    first = people(file.read().as_of("2031-03-04T08:30Z").to_dict())
    assert list(first) == ["Varrow"]
    assert [each["status"] for each in first["Varrow"]["accusations"]] == ["cleared"]


def test_a_rejection_takes_all_that_casts_suspicion_out_of_the_brief_answers_and_checks(story):
    arrest = "Police arrested Peter Varrow, 52, on suspicion of starting the fire that killed four people."
    alleged = "Varrow set the fire to claim the insurance, prosecutors allege."
    seen = "Varrow was seen pouring petrol by the gate, police said."
    own = "Varrow said that the mill would be rebuilt within a year."
    file = story(f"{arrest} {alleged} {seen} {own}", MAYOR)
    assert {alleged, seen} & set(lines(file.read()))
    assert file.read().ask("Why did Varrow set the fire?")
    file.decide("reject", ["Peter Varrow"], {}, author="Ida")
    after = file.read()
    assert set(lines(after)) == {"the mill was old", "the mill would be rebuilt within a year"}
    for draft in (arrest, alleged, seen):
        assert any("an editor has rejected" in each.message for each in after.check(draft))
    for draft in (own, "The fire killed four people."):
        assert {each.verdict for each in after.check(draft)} == {"supported"}
    assert after.ask("Why did Varrow set the fire?") == []
