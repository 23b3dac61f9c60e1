"""The text of a word processor's file or a PDF: one report, or the articles of a database's export."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from hitherto.model.errors import HithertoError
from hitherto.readers.formats import databases, superscripts
from hitherto.readers.formats.broken_lines import rejoined
from hitherto.readers.layout import lay_out
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw

_SPACES = re.compile(" {2,}")
"""As are left where words were taken out."""


def reports_in(
    text: str, raw: Raw, name: str, left_out: Iterable[str], doubts: tuple[str, ...] = ()
) -> Iterator[ParsedReport | HithertoError]:
    text, marks = superscripts.flattened(text)
    text, left_out = _SPACES.sub(" ", text).strip(), (*left_out, *marks)
    pieces = databases.split(text, raw.place)
    for found in databases.reports(pieces, raw, name) if pieces else [_one_report(text)]:
        if isinstance(found, ParsedReport):
            found = replace(found, left_out=(*found.left_out, *left_out), doubts=(*found.doubts, *doubts))
        yield found


def _one_report(text: str) -> ParsedReport:
    return lay_out(rejoined(text, has_title=True), find_title=True)
