"""Cue words and named rules as data files, and the code that loads them.

A cue word goes into a list in `extract/cues/*.toml`, in lower case, with `_` between the words of a phrase.
For a turn of phrase, add a rule with a `name`, a `pattern`, `yes` examples and `no` examples; the comment
above each kind of rule says how the sentence is masked. `tests/extract/cues/test_cues.py` runs every example.
Code never tests a rule's name: if a match implies more than its category, give the rule `traits`.

Any counted noun is already a measure, and `[classes.things]` in `quantities.toml` makes two nouns count the
same thing. For a new headline toll:

1. In `cues/casualties.toml`, list its words under `[classes.measures]` and give it a rule, or add its
  participle to `casualty_states`.
2. Add it to `TOLLS` in `model/terms.py`.
3. Add a sentence to the table in `tests/extract/numbers/test_figures.py`.
"""
