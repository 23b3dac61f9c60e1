"""Which of a line's sources speak, and which are only things that its report cites."""

import re
from dataclasses import replace

from hitherto.model.masks import MASK
from hitherto.model.record import Source
from hitherto.model.terms import SourceKind
from hitherto.views.wording.lines import Line
from hitherto.views.wording.phrases import source_chain

_SOMEBODYS = re.compile(
    rf"\s[A-Z]|^(?!(?:An?|The|One|Another)\s)[A-Z]\S*\s|\s(?:from|by)\s|\w['’]s?\s|\b(?:police|court)\b"
    rf"|\s\w+ statement$|{MASK}"
)
_HEARSAY = re.compile(r"\b(?:reports|accounts)\b")


def is_hearsay(name: str) -> bool:
    """Whether a source is only "media reports" or the like, and no newsroom."""
    return _HEARSAY.search(name) is not None


def speaks(source: Source) -> bool:
    """A document speaks only for somebody: "a statement from the council" does, and "pictures" do not."""
    if source.kind is SourceKind.DOCUMENT:
        return _SOMEBODYS.search(source.name) is not None
    return source.kind not in (SourceKind.OUTLET, SourceKind.UNNAMED) or not is_hearsay(source.name)


def as_a_side(line: Line) -> Line:
    """Credited to whoever speaks in it, or else to its outlet. The things that it rests on follow."""
    things = tuple(each for each in line.sources if not speaks(each))
    if not things:
        return line
    speakers = tuple(filter(speaks, line.sources))
    rests_on = " · ".join(filter(None, (f"citing {source_chain(things)}", line.rests_on)))
    return replace(line, sources=speakers, source=source_chain(speakers), rests_on=rests_on)
