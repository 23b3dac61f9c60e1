"""A line's bracketed notes as the page words them, for readers who have not seen the manual."""

import re

from hitherto.views.wording.doubts import CUED_DOUBTS

OUT_OF_DATE = "out of date"
_NOTE = re.compile(r"\[(.*?)\](?= \[|$)")
_REWORDED = {
    "superseded": f"now {OUT_OF_DATE}",
    "withdrawn": "since withdrawn",
    "also reported": "also reported, beside another figure",
    "not the value that stands": "not the current figure",
    **{word: f"not certain: {word}" for word in CUED_DOUBTS},
}


def in_readers_words(mark: str) -> str:
    """An editor's mark, such as "marked as superseded by an editor"."""
    return re.sub(r"(?<=arked as )(?:superseded|overtaken)", OUT_OF_DATE, mark)


def aside(caveats: str) -> str:
    """Such as "(not certain: believed; now out of date)" for "[believed] [superseded]"."""
    notes = "; ".join(_REWORDED.get(each) or in_readers_words(each) for each in _NOTE.findall(caveats))
    return f"({notes})" if notes else caveats
