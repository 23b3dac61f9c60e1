import pytest

from hitherto.model.across import StorySource, resolved_across
from hitherto.model.masks import MASK


def resolved(kind, *names):
    """Each name is in a story of its own. A role follows a comma."""
    sources = [StorySource(str(i), *e.split(", ")[:1], kind, *e.split(", ")[1:]) for i, e in enumerate(names)]
    found = resolved_across(sources)
    assert found == resolved_across(reversed(sources))
    return [found[each] for each in sources]


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        ("person", ("William Quill", "Bill Quill", "William P. Quill", "William Quill")),
        ("person", ("José Peña-Roe", "Jose Pena Roe")),
        ("person", ("Olek Varenskiy", "Olek Varensky")),
        ("person", ("Helen Varrow, President", "Helen Varrow, President", "Varrow, former President")),
        ("outlet", ("Associated Press", "AP")),
        ("institution", ("Department of Justice", "Justice Department", "DOJ")),
        ("institution", ("Eastmere Police Department", "Eastmere police")),
    ],
)
def test_one_source_has_one_id_and_name(kind, names):
    assert [each.name for each in set(resolved(kind, *names))] == [names[0].split(", ")[0]]


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        ("person", ("Varrow", "Varrow", "Helen Varrow")),
        ("person", ("Varrow, President", "Helen Varrow, President")),
        ("person", ("Varrow, Mayor", "Helen Varrow, Mayor")),
        ("person", ("Varrow, President", "Helen Varrow, President", "Peter Varrow, former President")),
        ("person", ("Peter Quill", "Peter Quill Jr.")),
        ("person", ("Peter Quill", "Peter W. Quill", "Peter H.W. Quill")),
        ("person", ("Chris Quill", "Christine Quill", "Christopher Quill")),
        ("person", (MASK, MASK, f"{MASK} {MASK}")),
        ("institution", ("police", "police", "Eastmere police", "Orrel police")),
        ("institution", ("Health Ministry", "Ministry of Health")),
        ("unnamed", ("a White House official", "a White House official")),
        ("document", ("the report", "the report")),
        ("outlet", ("Times", "Times")),
    ],
)
def test_what_may_be_two_stays_apart(kind, names):
    assert len({each.id for each in resolved(kind, *names)}) == len(names)


def test_somebody_whom_one_story_took_for_a_firm_is_still_one_person():
    sources = [
        StorySource("a", "Orla Mills", "institution"),
        StorySource("b", "Orla Mills", "person", "Mayor"),
    ]
    assert [(each.name, each.kind) for each in set(resolved_across(sources).values())] == [
        ("Orla Mills", "person")
    ]


@pytest.mark.parametrize("rival", ["Tarnian President", "president of the mill"])
def test_a_title_and_surname_join_nobody_if_another_has_both(rival):
    names = (
        "Varrow, President",
        "Helen Varrow, President",
        "Helen Varrow, President",
        f"Peter Varrow, {rival}",
    )
    assert [each.name for each in resolved("person", *names)][:2] == ["Varrow", "Helen Varrow"]
