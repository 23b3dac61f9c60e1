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
            break
    return _has_a_pronoun_for_nobody(sentence)


def _has_a_pronoun_for_nobody(sentence: Sentence) -> bool:
    """As in "The plan was to arrest him"."""
    is_anybody = any(
        word.is_name or word.lemma in words("titles", "person_nouns", "kin", "officials")
        for word in sentence.words
    )
    return not is_anybody and any(word.lower in ("him", "his", "her") for word in sentence.words)


def has_a_known_subject(sentence: Sentence) -> bool:
    """Whether its subject is "the" and a bare common noun, which the reader is taken to know of."""
    subject = sentence.root.subject()
    return (
        subject is not None
        and sentence.words[subject.first].lower == "the"
        and not any(word.is_name for word in sentence.under(subject))
    )
