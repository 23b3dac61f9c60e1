import pytest
from records import people, record_of, source_names, statement_with


@pytest.mark.parametrize(
    ("text", "chain"),
    [
        ("The roof collapsed at dawn.", []),
        ("The roof collapsed at dawn, police said.", ["police"]),
        ("The roof collapsed at dawn, according to Mayor Helen Varrow.", ["Helen Varrow"]),
        ("Mayor Helen Varrow said that the roof collapsed at dawn.", ["Helen Varrow"]),
        ("“The roof collapsed at dawn,” said Helen Varrow, the mayor.", ["Helen Varrow"]),
        (
            "Mayor Helen Varrow told Reuters that the roof collapsed at dawn.",
            ["Helen Varrow", "Reuters"],
        ),
        (
            "Police said the roof collapsed at dawn, the Eastmere Gazette reported.",
            ["police", "Eastmere Gazette"],
        ),
        (
            "The roof collapsed at dawn, the Eastmere Gazette reported, citing police.",
            ["police", "Eastmere Gazette"],
        ),
        ("Mayor Helen Varrow told reporters that the roof collapsed at dawn.", ["Helen Varrow"]),
        ("Mayor Helen Varrow visited the school. Varrow said the roof collapsed.", ["Helen Varrow"]),
        ("Mayor Helen Varrow said the school is shut. She said the roof collapsed.", ["Helen Varrow"]),
        (
            "Mrs. Helen Varrow said the school is shut. Mr. Peter Quill said the road is open. "
            "She said the roof collapsed.",
            ["Helen Varrow"],
        ),
        ("Police said the road is shut. The roof collapsed at dawn.", []),
    ],
)
def test_who_is_credited_origin_first(text, chain):
    found = source_names(statement_with(record_of(text), "roof collapsed"))
    assert [name.casefold() for name in found] == [name.casefold() for name in chain]


def test_a_resolved_pronoun_keeps_its_wording():
    record = record_of("Mayor Helen Varrow said the school is shut. She said that six people were hurt.")
    ((source,),) = [figure["sources"] for figure in record["figures"]]
    assert (source["entity"], source["as_written"]) == (people(record)["Helen Varrow"]["id"], "She")


def test_a_pronoun_does_not_reach_into_another_report():
    record = record_of("Mayor Helen Varrow said the school is shut.", "She said the roof collapsed.")
    assert "Helen Varrow" not in source_names(statement_with(record, "roof collapsed"))


def test_an_attribution_points_at_source_cue_and_content():
    text = "Helen Varrow said the roof collapsed at dawn."
    (attribution,) = record_of(text)["attributions"]
    parts = [text[start:end] for part in ("source", "cue", "content") for start, end in attribution[part]]
    assert parts == ["Helen Varrow", "said", "the roof collapsed at dawn"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("The roof collapsed, according to a council tally on Tuesday morning.", "a council tally"),
        ("A council notice late on Tuesday said the roof collapsed.", "a council notice"),
        ("Police said the roof collapsed.", "police"),
        ("Turkish officials said the roof collapsed.", "Turkish officials"),
    ],
)
def test_a_source_is_named_without_its_time_or_its_sentences_capital(text, name):
    assert source_names(statement_with(record_of(text), "roof collapsed")) == [name]
