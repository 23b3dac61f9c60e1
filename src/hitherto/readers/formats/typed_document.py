"""The text of a word processor's file or a PDF: one report, or the articles of a database's export."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from hitherto.model.errors import HithertoError
from hitherto.readers.formats import databases, superscripts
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
    pieces = databases.pieces_of(text)
    if not pieces and text.upper().count("LOAD-DATE:") > 1:
        doubts += ("it seems to be a Nexis export, but could not be split: export it as Word or text",)
    for found in databases.reports(pieces, raw, name) if pieces else [lay_out(text, find_title=True)]:
        if isinstance(found, ParsedReport):
            found = replace(found, left_out=(*found.left_out, *left_out), doubts=(*found.doubts, *doubts))
        yield found
