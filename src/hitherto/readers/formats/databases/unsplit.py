"""Know an export that cannot be split into articles, so that it is never read as one report."""

import re
from collections import Counter

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.cues import table
from hitherto.readers.formats.databases.clippings import count_clippings

_KINDS: dict[str, list[str]] = table("databases")["record_labels"]
_LABELS = {
    kind: re.compile(rf"^[ \t*]*+({'|'.join(labels)})[ *]*+:", re.MULTILINE | re.IGNORECASE)
    for kind, labels in _KINDS.items()
}
_LINES = {
    kind: re.compile(rf"^[ \t]*+(?:{'|'.join(lines)})[ \t]*$", re.MULTILINE)
    for kind, lines in table("databases")["record_lines"].items()
}
_NOT_IN_A_BLOG = {"title", "length", "words", "counter"}
_FEWEST_KINDS = 3
_FEWEST_SIGNED = 3
"""A page may well have two dates and two copyright notices."""
_COVER = re.compile(r"^Job Number:.*\s++Documents? \(\d+\)\s*$", re.MULTILINE)

IN_MARKUP = re.compile(
    rf">\s*+(?:{'|'.join(label for kind in ('id', 'title', 'length', 'words') for label in _KINDS[kind])})"
    r"(?:\s|</\w+>)*+:|>\s*+Job Number:",
    re.IGNORECASE,
)
"""A quick sign that a web page may be one."""


def refusal(text: str, place: str) -> HithertoError | None:
    text = text.replace("\xa0", " ")
    counts = {
        kind: max(Counter(map(str.lower, rule.findall(text))).values(), default=0)
        for kind, rule in _LABELS.items()
    }
    for kind, rule in _LINES.items():
        counts[kind] = max(counts.get(kind, 0), len(rule.findall(text)))
    repeated = {kind for kind, count in counts.items() if count > 1}
    is_labelled = len(repeated) >= _FEWEST_KINDS and repeated & _NOT_IN_A_BLOG
    is_each_signed = counts["notice"] == counts["date"] >= _FEWEST_SIGNED
    if "id" in repeated or is_labelled or is_each_signed:
        number = counts["id"] if "id" in repeated else min(counts[kind] for kind in repeated)
    else:
        number = count_clippings(text[: limits.MOST_CHARACTERS])
    if number:
        return HithertoError(
            place,
            f"it seems to be an export of {number} articles, in a layout that cannot be split",
            "Save each article as a file, or give a table with a row for each. "
            "From Nexis, Factiva or ProQuest export the full text as Word, RTF or text; "
            "from Europresse, as HTML.",
        )
    if _COVER.search(text):
        return HithertoError(
            place,
            "it is a Nexis list of results, which holds headlines and no articles",
            'Download "Full documents", and not "Results list".',
        )
    return None
