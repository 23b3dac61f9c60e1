"""Who counts as a speaker, and how a line's notes read on the page."""

import pytest

import hitherto
from hitherto.model.record import Source
from hitherto.model.terms import SourceKind
from hitherto.views.wording.asides import aside
from hitherto.views.wording.speakers import speaks


@pytest.mark.parametrize(
    ("kind", "name", "is_a_speaker"),
    [
        (SourceKind.DOCUMENT, "photographs", False),
        (SourceKind.DOCUMENT, "One email", False),
        (SourceKind.OUTLET, "local media reports", False),
        (SourceKind.UNNAMED, "early reports", False),
        (SourceKind.DOCUMENT, "a letter from the owners", True),
        (SourceKind.DOCUMENT, "a Kelder Council statement", True),
        (SourceKind.DOCUMENT, "Kelder Council statement", True),
        (SourceKind.DOCUMENT, "the mayor's statement", True),
        (SourceKind.UNNAMED, "a neighbour", True),
        (SourceKind.OUTLET, "Weir Post", True),
    ],
)
def test_a_thing_speaks_only_for_somebody(kind, name, is_a_speaker):
    assert speaks(Source(None, name, name, kind)) is is_a_speaker


def test_who_said_what_lists_no_thing():
    text = "The roof fell in, according to pictures. The river road is closed, a neighbour said."
    story = hitherto.read([{"text": text, "published": "2031-03-04"}], quick=True)
    assert "pictures" in {e["name"] for each in story.to_dict()["statements"] for e in each["sources"]}
    voices = story.page().partition('<section id="voices">')[2].partition("</section>")[0]
    assert "a neighbour" in voices
    assert "pictures" not in voices


@pytest.mark.parametrize(
    ("caveats", "shown"),
    [
        ("[believed] [superseded]", "(not certain: believed; now out of date)"),
        ("[withdrawn]", "(since withdrawn)"),
        ("[marked as superseded by an editor]", "(marked as out of date by an editor)"),
        ("[Dorian Vexley: cleared]", "(Dorian Vexley: cleared)"),
        ("", ""),
    ],
)
def test_notes_are_in_a_readers_words(caveats, shown):
    assert aside(caveats) == shown
