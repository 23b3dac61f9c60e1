"""Mark the words that stand between quotation marks."""

import re
from itertools import count, groupby

from hitherto.extract.parsing.syntax import Sentence, Word

_DOUBLE = frozenset({'"', "“", "”", "``", "''"})


def mark_quotations(sentences: list[Sentence]) -> None:
    numbers = count()
    left_open = None
    paragraphs = [
        [word for sentence in paragraph for word in sentence.words]
        for _, paragraph in groupby(sentences, key=lambda sentence: sentence.paragraph)
    ]
    for words, following in zip(paragraphs, [*paragraphs[1:], []], strict=False):
        # A quotation of several paragraphs opens each of them and closes only the last.
        carried = left_open if words[0].text in (*_DOUBLE, "'") else None
        opener, left_open = None, None
        inner = _inner_marks(words)
        for i, word in enumerate(words):
            if word in inner:
                continue
            if opener is None and _opens(words, i):
                opener = i
            elif opener is not None and _closes(words, i, words[opener]):
                _mark(
                    words[opener : i + 1], carried if opener == 0 and carried is not None else next(numbers)
                )
                opener = None
            elif opener is not None and words[opener].text == "'" and word.text in _DOUBLE:
                opener = i
        # A single mark may be an apostrophe, so it must be taken up again.
        goes_on = bool(following) and following[0].text == "'" and _opens(following, 0)
        if opener is not None and (words[opener].text in _DOUBLE or goes_on):
            left_open = carried if opener == 0 and carried is not None else next(numbers)
            _mark(words[opener:], left_open)


def _inner_marks(words: list[Word]) -> set[Word]:
    """The middle pair of “a “b” c”."""
    marks = [word for word in words if word.text in _DOUBLE]
    shape = "".join(word.text[0] for word in marks)
    return {
        word for found in re.finditer("(?<=“)(?:“”)+(?=”)", shape) for word in marks[slice(*found.span())]
    }


def _opens(words: list[Word], i: int) -> bool:
    spaced_before = i == 0 or words[i - 1].end < words[i].start or words[i - 1].text in "(—-:"
    if words[i].text == "'":
        return spaced_before and i + 1 < len(words) and words[i].end == words[i + 1].start
    return words[i].text in ("“", "``") or (words[i].text in ('"', "''") and spaced_before)


def _closes(words: list[Word], i: int, opener: Word) -> bool:
    if opener.text == "'":
        return words[i].text == "'" and words[i - 1].end == words[i].start
    return words[i].text in ('"', "”", "''")


def _mark(words: list[Word], number: int) -> None:
    for word in words:
        word.quotation = number
