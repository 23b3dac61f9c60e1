"""Whether a sentence points at something that only an earlier one names."""

from hitherto.extract.cues.lexicon import first_rule, words
from hitherto.extract.parsing.syntax import Sentence


def dangles(sentence: Sentence) -> bool:
    """A pronoun that only says who spoke does not count, since the speaker's name can be supplied."""
    if first_rule("dangling", sentence.lower):
        return True
    for word in sentence.words:
        is_speaker = word.dep == "nsubj" and word.head.is_root and word.head.lemma in words("saying")
        if word.lower in words("pointing") and not is_speaker and word.head.dep != "expl":
            return word.lower != "it" or not word.head.child("ccomp", "xcomp")
        if word.is_noun and word.dep in ("nsubj", "nsubjpass"):
            return False
    return False
