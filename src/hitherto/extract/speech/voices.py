"""Who or what can be the source of words."""

from collections.abc import Sequence

from hitherto.extract.cues.lexicon import words
from hitherto.extract.parsing.syntax import Word

_CALLINGS = ("er", "or", "ist", "ant", "ent", "ian", "man")


def is_a_person_noun(word: Word) -> bool:
    return word.lemma.lower() in words("titles", "person_nouns", "kin", "informants", "epithets")


def can_speak(word: Word) -> bool:
    """A person, a body or a document can. A delay or a refusal cannot."""
    noun = word.lemma.lower()
    if word.is_name or word.entity in ("PERSON", "ORG", "NORP", "GPE") or is_a_person_noun(word):
        return word.lower not in words("weekdays")
    if word.lower in ("he", "she", "they", "it", "i", "we", "you", "who"):
        return True
    if {noun, word.lower} & words(
        "speakers", "documents", "officials", "body_descriptions", "any_body", "attackers"
    ):
        return True
    if word.tag == "VB" and word.dep == "nsubj" and word.text.istitle():
        return True  # A surname that is also a verb.
    if not word.is_noun:
        whole = (of := word.child("prep")) and of.lower == "of" and of.child("pobj")
        return bool(whole and not word.is_verb and can_speak(whole))
    is_a_surname = word.text.istitle() and (word.i > 0 or not word.is_plural) and not word.child("det")
    is_a_calling = noun.endswith(_CALLINGS) and not noun.endswith("ment")
    return is_a_surname or (is_a_calling and noun not in words("not_callings"))


def first_voice(stretch: Sequence[Word]) -> Word | None:
    """The head of the first noun phrase, found by shape, for where the parser has lost its way."""
    solid = [word for word in stretch if not word.is_mark]
    if len(solid) == 1 and solid[0].text.istitle() and solid[0].tag in ("MD", "VB", "JJ"):
        return solid[0]  # A surname that is also a common word.
    for word, following in zip(stretch, [*stretch[1:], None], strict=False):
        goes_on = following is not None and (
            following.tag in ("POS", "HYPH")
            or (following.tag == "CC" and not can_speak(word))
            or (following.is_noun and following.entity not in ("DATE", "TIME"))
            or (following.is_name and word.is_name and following.lower not in words("weekdays"))
        )
        if word.tag == "PRP" or ((word.is_noun or word.entity == "PERSON") and not goes_on):
            return word if can_speak(word) else None
    return None
