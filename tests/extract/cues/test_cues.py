import pytest

from hitherto.extract.cues import lexicon

RULES = {f"{kind}/{rule.name}": rule for kind in lexicon.tables("rules") for rule in lexicon.rules(kind)}


@pytest.mark.parametrize("name", RULES)
def test_a_rule_matches_its_examples_and_none_of_its_counterexamples(name):
    rule = RULES[name]
    assert rule.examples
    assert [text for text in rule.examples if not rule.pattern.search(text)] == []
    assert [text for text in rule.counterexamples if rule.pattern.search(text)] == []


def test_no_two_rules_of_a_kind_share_a_name():
    assert len(RULES) == sum(len(rows) for rows in lexicon.tables("rules").values())
