"""Words set off from the report's own: an embedded post, or a block quotation."""

from collections.abc import Iterator
from itertools import dropwhile, groupby, takewhile

from hitherto.extract.cues.lexicon import words
from hitherto.extract.parsing.syntax import Sentence, Word, trimmed
from hitherto.extract.speech.quoted import introducer
from hitherto.extract.speech.saying import Saying
from hitherto.extract.speech.verbs import speaker_of
from hitherto.extract.speech.voices import can_speak

_Paragraph = list[Sentence]


def set_off_sayings(sentences: list[Sentence]) -> Iterator[Saying]:
    """Each is by the author signed under it, or else by whoever the sentence before it introduces."""
    paragraphs = [list(each) for _, each in groupby(sentences, key=lambda sentence: sentence.paragraph)]
    blocks = list(_blocks(paragraphs))
    for before, block in zip([None, *blocks], blocks, strict=False):
        lead_in = before[-1] if before and not before[-1].is_set_off else None
        if block[-1].is_signature and (author := _author(block[-1])):
            said = [each.words for each in block[:-1]]
            yield Saying(block[-1], author[-1], block[-1].words[:1], said, author=author, is_verbatim=True)
        elif lead_in and (source := _introduced(lead_in, block)):
            said = [each.words for each in block]
            yield Saying(lead_in, source, lead_in.words[-1:], said, is_verbatim=True)


def _blocks(paragraphs: list[_Paragraph]) -> Iterator[list[Sentence]]:
    """The paragraphs, with those of one block quotation together, and a signature with what it signs."""
    block: list[Sentence] = []
    for paragraph in paragraphs:
        is_a_signature = len(paragraph) == 1 and paragraph[0].is_signature
        goes_on = block and (is_a_signature or (block[-1].is_set_off and paragraph[0].is_set_off))
        if block and (not goes_on or block[-1].is_signature):
            yield block
            block = []
        block += paragraph
    if block:
        yield block


def _author(signature: Sentence) -> list[Word]:
    """The name, without the dash before it or the role after it."""
    solid = dropwhile(lambda word: word.is_mark, signature.words)
    return trimmed(list(takewhile(lambda word: word.text not in ",(", solid)))


def _introduced(lead_in: Sentence, block: list[Sentence]) -> Word | None:
    """Words that are not marked as a block need a verb of saying and a colon before them."""
    has_colon = lead_in.text.endswith(":")
    is_plain = not block[0].is_set_off
    if is_plain and (not has_colon or block[0].is_label or block[0].words[0].quotation is not None):
        return None
    is_personal = any(
        word.lower in words("personal") and word.quotation is None
        for sentence in block
        for word in sentence.words
    )
    if (
        is_plain
        and not is_personal
        and any(word.lemma.lower() in ("tweet", "twitter") for word in lead_in.words)
    ):
        return None  # A saved text often lacks the post that stood here.
    own = [word for word in lead_in.words if word.quotation is None]
    for word in reversed(own if has_colon else []):
        source = None
        if word.lower in ("according", "from") and (word.lower != "from" or not is_plain or _is_a_text(word)):
            source = (word.child("prep") or word).child("pobj")
        elif word.is_verb and word.lemma in words("saying") | {"read"} and not word.child("ccomp"):
            source = speaker_of(lead_in, word)
        if source and can_speak(source) and source.lower not in ("i", "we", "you"):
            return source
    return None if is_plain else introducer(lead_in)


def _is_a_text(preposition: Word) -> bool:
    return preposition.head.lemma in ("statement", "letter", "message", "post", "email", "excerpt")
