"""The words that go with a noun, by which a sentence describes somebody."""

from hitherto.extract.cues.lexicon import words
from hitherto.extract.parsing.syntax import Sentence, Word, trimmed


def is_dash(sentence: Sentence, word: Word) -> bool:
    """A dash that sets words apart, as against a hyphen that joins them."""
    return word.text in ("—", "--") or (word.text in "-–" and sentence.text[word.at - 1 : word.at] == " ")


def noun_phrase(sentence: Sentence, noun: Word) -> list[Word]:
    """A noun with its modifiers, short of any clause or aside that follows it."""
    phrase = sentence.words[noun.first : noun.i + 1]
    for word in sentence.words[noun.i + 1 : noun.last + 1]:
        if word.is_verb or word.tag in ("WP", "WDT", "WRB") or word.text in ",(:;" or is_dash(sentence, word):
            break
        phrase.append(word)
    while len(phrase) > 1 and (
        phrase[-1].tag in ("IN", "CC", "TO", "RB") or phrase[-1].lower in words("weekdays")
    ):
        phrase.pop()
    return trimmed(phrase) or [noun]
