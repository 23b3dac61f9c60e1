import random
import re

import pytest

from hitherto.extract.cues import lexicon
from hitherto.extract.cues.sieve import Sieve


@pytest.mark.parametrize("kind", lexicon.tables("rules"))
def test_no_rule_is_passed_over_for_one_of_its_examples(kind):
    for rule in lexicon.rules(kind):
        assert [text for text in rule.examples if rule not in lexicon.likely_rules(kind, text)] == []


def test_a_pattern_is_passed_over_only_for_want_of_its_letters():
    sieve = Sieve(map(re.compile, (r"\bs(?:ank|unk)\b", r"(?:re)?opened", r"\d+", r"(?i)FERRY")))
    assert sieve.may_match("the ferry sank") == 0b1101
    assert sieve.may_match("the pier reopened") == 0b1110


def test_random_patterns_are_never_passed_over_for_a_text_that_they_match():
    chance = random.Random(1)
    atoms = ("a", "b", "ab", "ba", " ", "\n", r"\b", r"\w", "[ab]", ".", "^", "$", "(?<!a)", "A")
    forms = ("{}{}", "{}{}", "(?:{}|{})", "({}|){}", "(?:{})?{}", "(?:{}){{1,2}}{}", "(?!{}){}", "(?i:{}){}")

    def source(depth):
        return (
            chance.choice(forms).format(source(depth - 1), source(depth - 1))
            if depth
            else chance.choice(atoms)
        )

    patterns = [re.compile(source(chance.randint(1, 3))) for _ in range(400)]
    sieve, matches = Sieve(patterns), 0
    for _ in range(200):
        text = "".join(chance.choices("aabbA \n", k=chance.randint(0, 10)))
        matching = sum(1 << place for place, each in enumerate(patterns) if each.search(text))
        assert matching & ~sieve.may_match(text) == 0, text
        matches += matching.bit_count()
    assert matches > 1000
