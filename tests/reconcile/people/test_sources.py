"""One person or body is one source, of one kind, and two people are never one."""

import pytest
from records import people, reports

import hitherto
from hitherto.model.masks import MASK


def story_of(*texts):
    return hitherto.read(reports(*texts), quick=True)


def sources_of(*texts):
    return [(row.name, row.kind, row.role) for row in story_of(*texts).sources()]


def saying(*names):
    return [
        f"{name} said that the bridge will stay shut for {days} days." for days, name in enumerate(names, 2)
    ]


@pytest.mark.parametrize(
    ("speaker", "expected"),
    [
        ("Mayor Helen Varrow", ("Helen Varrow", "person", "Mayor")),
        ("Former President Helen Varrow", ("Helen Varrow", "person", "Former President")),
        ("House Speaker Helen Varrow", ("Helen Varrow", "person", "House Speaker")),
        ("Helen Varrow, a lawyer for the port,", ("Helen Varrow", "person", "lawyer for the port")),
        ("Police", ("police", "institution", None)),
        ("The police", ("police", "institution", None)),
        ("A police spokesman", ("police", "institution", "spokesman")),
        ("A spokeswoman for the Rail Safety Board", ("Rail Safety Board", "institution", "spokeswoman")),
        ("The mayor", ("the mayor", "institution", None)),
        ("A senior official", ("a senior official", "unnamed", "senior official")),
        (
            "An aide to Mayor Helen Varrow",
            ("an aide to Mayor Helen Varrow", "unnamed", "aide to Mayor Helen Varrow"),
        ),
        ("Witnesses", ("witnesses", "unnamed", "witnesses")),
        ("A court filing", ("a court filing", "document", None)),
        ("The Eastmere Courier", ("Eastmere Courier", "outlet", None)),
        ("The Tarnian broadcaster RZK", ("RZK", "outlet", None)),
        ("The Hill", ("The Hill", "outlet", None)),
        ("Politico", ("Politico", "outlet", None)),
        ("State television", ("state television", "outlet", None)),
    ],
)
def test_a_source_has_its_kind_and_role(speaker, expected):
    ((name, *rest),) = sources_of(*saying(speaker))
    assert (name.lower(), *rest) == (expected[0].lower(), *expected[1:])


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Richard DesVarrows", "Rick DesVarrows"),
        ("Ted Quill", "Theodore Quill"),
        ("Gov. Dorval Martin", "Gov. Martin Dorval"),
        ("Dr. Abdul-Karim Tessane", "Dr. Abdulkarim Tessane"),
        ("Helen Varrow-Quill", "Helen Varrow Quill"),
        ("Helen L. Varrow-Quill", "Helen Varrow-Quill"),
        ("José Peña", "Jose Pena"),
        ("Helen O'Varrow", "Helen O’Varrow"),
        ("Mayor Peter de Varrow", "Mr. de Varrow"),
        ("The Federal Bureau of Investigation", "The FBI"),
        ("The Associated Press", "AP"),
        ("The Department of Justice", "The U.S. Justice Department"),
        ("The Ministry of Defence", "The Defense Ministry"),
        ("The Department of Rivers", "The DOR"),
        ("Orrel Mills Inc.", "Orrel Mills"),
    ],
)
def test_the_forms_of_a_name_are_one_source(first, second):
    rows = story_of(*saying(first, second)).sources()
    assert len(rows) == 2
    assert rows[0].entity
    assert len({(row.name, row.kind, row.entity) for row in rows}) == 1


@pytest.mark.parametrize(
    "texts",
    [
        saying("Peter W. Quill", "Peter H. W. Quill"),
        saying("Peter Quill", "Peter Quill Jr."),
        saying("Mr. Chris Quill", "Mrs. Christine Quill"),
        saying("Thomas James", "James Thomas"),
        saying("Ahmed Khalid Tessane", "Khalid Tessane"),
        ["Jack Quill and John Quill were arrested on Monday."],
        ["William Quill, 41, was arrested, and Liam Quill called a lawyer."],
        ["Bridge to shut\n\nPresident Quill shut the bridge. His daughter came too. Helen Quill left early."],
        ["President Quill and Helen Quill left the hall."],
    ],
)
def test_relatives_and_namesakes_stay_two_people(texts):
    assert len(people(story_of(*texts).to_dict())) == 2


def test_a_sentence_may_give_one_persons_other_name():
    record = story_of("John Quill, known to friends as Jack Quill, left the hall.").to_dict()
    assert list(people(record)) == ["John Quill"]


def test_a_title_tells_which_namesake_speaks():
    text = "Mayor Helen Varrow came late. Peter Varrow waited. Mayor Varrow said that the road is shut."
    assert sources_of(text) == [("Helen Varrow", "person", "Mayor")]


def test_a_surname_is_not_given_to_the_relative_whom_a_report_names_later():
    later = "Bridge to shut\n\nVarrow said that the road is shut. Peter Varrow came late."
    assert sources_of("Mayor Helen Varrow left.", later) == [("Varrow", "person", None)]
    titled = later.replace("Varrow said", "Mayor Varrow said")
    assert sources_of("Mayor Helen Varrow left.", titled) == [("Helen Varrow", "person", "Mayor")]


def test_a_body_in_lower_case_is_the_one_that_the_report_names():
    text = "The National River Service sent two boats. The river service said that the road is shut."
    assert sources_of(text) == [("National River Service", "institution", None)]


def test_a_short_name_is_the_body_that_the_same_report_names():
    texts = (
        f"The {town} Courier saw the plan. The Courier reported that it failed."
        for town in ("Orrel", "Eastmere")
    )
    assert [name for name, *_ in sources_of(*texts)] == ["Orrel Courier", "Eastmere Courier"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Peter Quill resigned. Quill Democrats said that the plan had failed.", "Democrats"),
        ("ORREL, France Islamic State said that it had taken the town.", "Islamic State"),
        ("EASTMERE Helen Varrow said that the road is shut.", "Helen Varrow"),
        ("Mayor Helen Varrow Helen May VarrowMill to shut MORE said that the road is shut.", "Helen Varrow"),
    ],
)
def test_no_name_is_two_names_fused(text, name):
    assert [each for each, *_ in sources_of(text)] == [name]


def test_a_name_and_role_come_with_no_hindsight():
    story = story_of(*saying("Mr. Varrow", "Fire Chief Peter Varrow"))
    assert {(row.name, row.role) for row in story.sources()} == {("Peter Varrow", "Fire Chief")}
    then = story.as_of("2031-03-04T08:30:00+00:00")
    assert [(row.name, row.role) for row in then.sources()] == [("Varrow", None)]


def test_a_row_counts_the_sentences_of_one_report():
    story = story_of(
        "Police said that the road is shut. Two vans burned, police told Reuters.", *saying("Police")
    )
    first, second = (each["id"] for each in story.to_dict()["documents"])
    assert [(row.name, row.report_id, row.statements, row.relayed) for row in story.sources()] == [
        ("police", first, 2, 0),
        ("Reuters", first, 1, 1),
        ("police", second, 1, 0),
    ]
    assert {row.source_kind for row in story.statements() if row.source} == {"institution"}


def test_a_role_does_not_give_away_a_withheld_name(tmp_path):
    file = hitherto.StoryFile(tmp_path / "bridge.hitherto", quick=True)
    file.add(reports(*saying("Orrel Mayor Helen Varrow", "Peter Quill, a lawyer for Helen Varrow,")))
    file.decide("withhold", "Helen Varrow", author="Edda")
    story = file.read()
    assert [(row.name, row.role) for row in story.sources()] == [
        (MASK, None),
        ("Peter Quill", f"lawyer for {MASK}"),
    ]
    assert "Mayor" in story.sources(withhold=False)[0].role


def test_a_direct_quotation_is_marked_in_the_rows_and_the_record():
    story = story_of('"The road is shut," Mayor Helen Varrow said. Varrow said that two vans burned.')
    assert [(row.statements, row.quoted) for row in story.sources()] == [(2, 1)]
    assert {"road" in row.words for row in story.statements() if row.quoted} == {True}
    credited = (source for each in story.to_dict()["statements"] for source in each["sources"])
    assert {(e["kind"], e["role"], e["quoted"]) for e in credited} == {
        ("person", "Mayor", e) for e in (True, False)
    }
