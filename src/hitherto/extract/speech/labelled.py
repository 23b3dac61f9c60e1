"""Speech with no verb of saying: a turn in a transcript, or a quotation with a name above or after it."""

import re
from collections.abc import Iterator
from itertools import takewhile

from hitherto.extract.cues.lexicon import words
from hitherto.extract.parsing.labels import SCREEN_NAME
from hitherto.extract.parsing.syntax import Sentence, Word
from hitherto.extract.speech.saying import Saying

LONGEST_CREDIT = 14
_DASHES = ("—", "–", "―", "-", "--")
_MAYBE_A_LABEL = re.compile(r"(?:[^\s:\"“]+ ){0,6}[^\s:\"“]+: \S")


def turns(sentences: list[Sentence]) -> Iterator[Saying]:
    """In a transcript a turn lasts until the next label. A lone label holds for its paragraph."""
    labels = [each for each in sentences if each.is_label and each.text.endswith(":")]
    is_a_transcript = len(labels) > 1 and len(labels) * 12 >= sentences[-1].paragraph
    introduced: dict[str, tuple[Sentence, Word]] = {}
    for label, following in zip(labels, [*labels[1:], None], strict=False):
        said = sentences[label.position + 1 : following.position if following else None]
        said = list(takewhile(lambda each: not _may_be_anothers(each, sentences), said))
        if not is_a_transcript:
            said = [each for each in said if each.paragraph == label.paragraph]
        source = _named(label)
        is_nobody = label.lower.startswith(("unidentified", "unnamed", "unknown"))
        if (
            source
            and len(source.text) > 1
            and not is_nobody
            and (is_a_transcript or _is_a_full_name(source, label))
        ):
            # After the first time, a transcript gives only the surname.
            first = introduced.setdefault(source.lower, (label, source))
            speaker = first if len(label.words) == 2 else (label, source)
            yield Saying(*speaker, label.words[-1:], [each.words for each in said], is_verbatim=True)


def _may_be_anothers(sentence: Sentence, sentences: list[Sentence]) -> bool:
    """Whether it opens a paragraph with what may be a label, though no name can be read in it."""
    opens = sentences[sentence.position - 1].paragraph != sentence.paragraph
    return opens and bool(_MAYBE_A_LABEL.match(sentence.text))


def credited_quotations(sentences: list[Sentence], sayings: list[Saying]) -> Iterator[Saying]:
    """For the quotations that `sayings` leave with no speaker."""
    owned = {word.quotation for saying in sayings for word in saying.covered}
    quoted: dict[int | None, list[Word]] = {}
    for word in (word for sentence in sentences for word in sentence.words):
        quoted.setdefault(word.quotation, []).append(word)
    for line in (each for each in sentences if _is_a_credit(each) and not each.is_signature):
        before = sentences[line.position - 1].words[-1].quotation if line.position else None
        after = next((each.words[0].quotation for each in sentences[line.position + 1 :][:1]), None)
        follows_a_dash = line.words[0].text in _DASHES
        near = [before] if follows_a_dash else [after] if line.text.endswith(":") else [after, before]
        number = next((each for each in near if each is not None and each not in owned), None)
        source = _named(line)
        if number is not None and source and (follows_a_dash or _is_a_person(source, line)):
            owned.add(number)
            yield Saying(line, source, [line.words[0 if follows_a_dash else -1]], [quoted[number]])


def _is_a_credit(sentence: Sentence) -> bool:
    is_a_slug = any(word.lower in words("not_speakers") for word in sentence.words[:1])
    return (
        len(sentence.words) <= LONGEST_CREDIT
        and not is_a_slug
        and not any(
            word.quotation is not None or (word.tag in ("VBD", "VBZ", "VBP", "MD") and word.text.islower())
            for word in sentence.words
        )
    )


def _named(label: Sentence) -> Word | None:
    """The last word of the name, which comes before any role."""
    found = None
    for word in label.words:
        if word.text in (",", "(", ":") or (found and word.text.islower() and len(word.text) > 3):
            break
        found = word if word.text[0].isupper() or re.fullmatch(SCREEN_NAME, word.text) else found
    return None if found and found.lower in words("not_speakers") else found


def _is_a_full_name(word: Word, label: Sentence) -> bool:
    """With so few words around it, the parser often misses that a name is a person's."""
    is_a_setting = any(each.entity in ("GPE", "LOC", "FAC", "DATE", "TIME", "EVENT") for each in label.words)
    return _is_a_person(word, label) or (word.i > 0 and word.is_name and not is_a_setting)


def _is_a_person(word: Word, label: Sentence) -> bool:
    return word.entity == "PERSON" or any(each.lower in words("titles") for each in label.words)
