import pytest
from records import record_of, source_names, statement_with

GAZETTE = "Eastmere Gazette"


def attributions(text):
    """Each one's source, cue and content as written, and whether it is nested."""
    return [
        (
            *(" … ".join(text[a:b] for a, b in each[part]) for part in ("source", "cue", "content")),
            each["nested"],
        )
        for each in record_of(text)["attributions"]
    ]


@pytest.mark.parametrize(
    ("text", "chain"),
    [
        ("Mayor Helen Varrow told the Eastmere Gazette that the roof collapsed.", ["Helen Varrow", GAZETTE]),
        ("FBI Special Agent in Charge Peter Quill said the roof collapsed.", ["Peter Quill"]),
        ("Princess Ferries said the roof collapsed.", ["Princess Ferries"]),
        ("Two officials are telling AP that the roof collapsed.", ["two officials", "AP"]),
        (
            "The Eastmere Gazette cites family members, who claim the roof collapsed.",
            ["family members", GAZETTE],
        ),
        ("The Eastmere Gazette quotes a spokesman saying the roof collapsed.", ["a spokesman", GAZETTE]),
        ("Helen Varrow told WQXZ-TV the roof collapsed.", ["Helen Varrow", "WQXZ-TV"]),
        ("Peter Quill - father of one of the pupils - said the roof collapsed.", ["Peter Quill"]),
        ("Helen Varrow told the Senate Safety Committee that the roof collapsed.", ["Helen Varrow"]),
        ("Helen Varrow told investigators that the roof collapsed.", ["Helen Varrow"]),
        ("Helen Varrow told Eastmere residents that the roof collapsed.", ["Helen Varrow"]),
        (
            "An official told the Times that investigators believe the roof collapsed.",
            ["investigators", "an official", "Times"],
        ),
        (
            "The Eastmere Gazette reports the pier is shut.\n\n“An official said the roof collapsed.”",
            ["an official", GAZETTE],
        ),
        ("Early indications show the roof collapsed.", []),
        ("Visitors could think the roof collapsed.", []),
        ("Engineers are working to confirm that the roof collapsed.", []),
        (
            "The Coastal Safety Board said the pier is shut. The agency said the roof collapsed.",
            ["Coastal Safety Board"],
        ),
        (
            "The Eastmere Gazette reported that the pier is shut. The news outlet said the roof collapsed.",
            [GAZETTE],
        ),
        (
            "The Eastmere Gazette reported that the pier is shut. The company said the roof collapsed.",
            ["the company"],
        ),
        (
            "Orle Cranes Ltd said the pier is shut. Shares fell, CNBC noted. "
            "The company said the roof collapsed.",
            ["Orle Cranes Ltd"],
        ),
        ("Shares fell, Reuters noted. The statement said the roof collapsed.", ["the statement"]),
        (
            "Orle Cranes Ltd said the pier is shut. Shares will fall, Varrow Capital Inc said. "
            "The company said the roof collapsed.",
            ["the company"],
        ),
        ("''We ran. Then the roof collapsed,'' Helen Varrow said.", ["Helen Varrow"]),
        ("“We ran outside,” Helen Varrow said.\n\n“Then the roof collapsed.”", ["Helen Varrow"]),
        ("“We ran outside,” Helen Varrow said.\n\n“The roof collapsed,” Peter Quill said.", ["Peter Quill"]),
    ],
)
def test_who_is_credited(text, chain):
    assert source_names(statement_with(record_of(text), "roof collapsed")) == chain


@pytest.mark.parametrize(
    ("text", "chain"),
    [
        ("Eight people, said Helen Varrow, were injured.", ["Helen Varrow"]),
        ("Helen Varrow told the Eastmere Gazette eight people were injured.", ["Helen Varrow", GAZETTE]),
        ("Helen Varrow said she was saddened by the crash that killed eight people.", []),
        ("Helen Varrow said the crash killed eight people.", ["Helen Varrow"]),
    ],
)
def test_who_is_credited_with_a_figure(text, chain):
    (figure,) = record_of(text)["figures"]
    assert source_names(figure) == chain


def test_a_wish_is_an_attribution_but_gives_no_source():
    text = "Helen Varrow wants the council to close the pier."
    assert attributions(text) == [("Helen Varrow", "wants", "the council to close the pier", False)]
    assert not any(statement["sources"] for statement in record_of(text)["statements"])


def test_speech_within_speech_is_nested():
    found = attributions("Helen Varrow said that engineers believe the pier is safe.")
    assert [(cue, nested) for _, cue, _, nested in found] == [("said", False), ("believe", True)]


def test_a_quotation_keeps_its_marks_and_its_second_sentence():
    ((_, _, content, _),) = attributions("“The pier is shut,” Helen Varrow said. “Nobody may go there.”")
    assert content == "“The pier is shut,” … “Nobody may go there.”"


def test_a_relative_pronoun_is_part_of_the_source():
    ((source, *_),) = attributions("The boat belongs to Helen Varrow, who said that the pier is shut.")
    assert source == "Helen Varrow … who"
