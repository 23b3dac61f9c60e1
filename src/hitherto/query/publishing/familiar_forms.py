"""Whether a familiar form that is also an ordinary word is written as a name: "Bill left", "the Bill"."""

import re

from hitherto.model.everyday_words import is_everyday
from hitherto.model.moment import WEEKDAYS

_AFTER_AN_ARTICLE = re.compile(r"\b(?:[Aa]n?|[Tt]he|[Ii]ts)\s\Z")
_ENDS_A_TITLE = re.compile(r"\b(?:[Aa]n?|[Tt]he|[Ii]ts) (?:[A-Z][\w'’-]* )+\Z")
_OPENS = re.compile(r"(?:\A|\n|[.!?:][\"”’]?\s|[\"“‘])\s*\Z")
_OPENS_AS_A_WORD = re.compile(r" (?:the|an?|this|that|these|I|you|he|she|it|we|they|there|your|of|\d+)\b")
_VERBS = (
    r"\w{2,}(?<!e)ed|agreed|freed|fled|led|is|was|has|had|did|does|will|would|could|should|might|must|can|may"
    r"|\w+n['’]t|began|bought|broke|brought|came|caught|drove|fell|felt|fought|found|gave|got|grew|heard|held|hid"
    r"|kept|knew|left|lost|made|met|paid|ran|rang|rode|said|sat|saw|sent|shot|slept|sold|spent|spoke|stood|swam"
    r"|taught|thought|threw|told|took|went|wept|woke|won|wore|wrote"
    r"|says|adds|believes|denies|insists|knows|lives|owns|recalls|remains|remembers|runs|thinks|wants|works"
)
_OPENS_AS_A_SUBJECT = re.compile(
    r"['’]s\b|,| \(| (?:and|who|himself|herself)\b"
    rf"| (?:(?:\w+ly|also|later|never|now|still|then) )?(?:{_VERBS})\b"
)
_ASKS = re.compile(r"Will\b(?!['’,])[^.!\n]*\?")
_IN_A_LONGER_NAME = re.compile(r" (?:of )?([^\W\d_a-z]\w+)")
_A_NUMBER = re.compile(r"\.? \d")


def is_written_as_a_name(text: str, start: int, end: int, *, is_attested: bool) -> bool:
    """Where it could be either, it is a name only if a report has used it for the person."""
    before = text[max(0, start - 60) : start]
    if not text[start].isupper() or _AFTER_AN_ARTICLE.search(before):
        return False
    if (longer := _IN_A_LONGER_NAME.match(text, end)) and longer[1] not in WEEKDAYS:
        # A headline capitalises its ordinary words too.
        return is_attested and is_everyday(longer[1].lower())
    if _OPENS.search(before):
        is_a_name = is_attested and not _OPENS_AS_A_WORD.match(text, end)
        return is_a_name or bool(_OPENS_AS_A_SUBJECT.match(text, end) and not _ASKS.match(text, start))
    return is_attested or not (
        text[start:end].isupper() or _ENDS_A_TITLE.search(before) or _A_NUMBER.match(text, end)
    )
