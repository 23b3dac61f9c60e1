"""Captions and teasers that a report's plain text has as paragraphs. They tell nothing for their outlet."""

import re

from hitherto.model.documents import Span
from hitherto.model.newsrooms import agency_called

_CREDIT = r"(?:[A-Z][\w.'’&-]*|for|via|the|of)(?:[ /,]+(?:[A-Z][\w.'’&-]*|for|via|the|of))*"
_WHOLE = re.compile(
    r"\[[^\[\]]*\]"  # A link to another article.
    r"|(?i:(?:photos?|pictures?|images?|video|gallery|slideshow|caption|pictured)\s?:).*"
    r"|.*\s(?:Read [Mm]ore|READ MORE)\W*"
)
_ENDS_IN_CREDIT = re.compile(rf"[.!?][\"”’]? \((?:(?i:photo|image|credit|video)[^()]*|{_CREDIT}(?<!\.))\)$")
_LONGEST_CAPTION = 450
_HEADS_LINKS = re.compile(
    r"(?:(?:more|further|related) (?:reading|stories|coverage|articles|on this)"
    r"|read (?:more|next)|related)\W*",
    re.IGNORECASE,
)
_ENDS_A_SENTENCE = re.compile(r"[.!][\"”’')]*$")


def furniture_in(text: str) -> list[Span]:
    """A list of links runs from its heading to the next paragraph that ends as a sentence does."""
    found, is_in_links, end = [], False, len(text.rstrip())
    for paragraph in re.finditer(r"\S.*", text):
        words = paragraph[0].rstrip()
        is_in_links = bool(
            _HEADS_LINKS.fullmatch(words) or (is_in_links and not _ENDS_A_SENTENCE.search(words))
        )
        is_caption = len(words) <= _LONGEST_CAPTION and _ENDS_IN_CREDIT.search(words)
        # After the last paragraph, an agency's name signs the report.
        is_signed = paragraph.end() >= end and agency_called(words.rpartition("(")[2].rstrip(")"))
        if is_in_links or (is_caption and not is_signed) or _WHOLE.fullmatch(words):
            found.append(paragraph.span())
    return found
