import pytest

from hitherto.pipeline.extraction import extract_here


@pytest.mark.parametrize(
    ("sentence", "claim"),
    [
        ("The quarry denied that it had blasted at night.", "it had blasted at night"),
        ("Inspectors found no evidence that the seals were broken.", "the seals were broken"),
        ("The owner said the pumps were not running.", "the pumps were running"),
        ("The judge denied bail on Monday.", ""),
        ("The quarry denied it.", ""),
    ],
)
def test_a_denial_is_put_as_the_claim_that_it_denies(sentence, claim):
    assert extract_here(sentence).clauses[0].denied_claim == claim
