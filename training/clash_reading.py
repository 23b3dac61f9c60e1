"""What the scripts for clashes and endings share: the questions that the fold puts, and a reading's links."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from common import LABELS
from reading import read_with

from hitherto.model.questions import WhatClashes, WhatEnded, WhatIsItWorth


def questions_of(reports: list[dict], kind: type) -> list:
    """Those of one kind, in the order of the fold. Their features rest on nothing that comes later."""
    asked: list = []
    silent = dict.fromkeys((WhatClashes, WhatEnded, WhatIsItWorth), lambda _: None)
    read_with(reports, silent | {kind: asked.append}, quick=False)
    return asked


class Fiction(NamedTuple):
    name: str
    kind: str
    sentences: set[str]
    reports: list[dict]


def fictions(file: str) -> Iterator[Fiction]:
    """A line is a kind, two sentences, and any that lead up to them. A capital kind makes one report."""
    for number, line in enumerate((LABELS / file).read_text("utf-8").splitlines()):
        kind, first, second, *context = line.split("\t")
        opening = " ".join([*context, first])
        texts = [f"{opening} {second}"] if kind.isupper() else [opening, second]
        reports = [{"text": text, "published": f"2031-03-0{day}T12:00Z"} for day, text in enumerate(texts, 3)]
        yield Fiction(f"fictional-{number}", kind.lower(), {first, second}, reports)


class Sentences:
    """Some sentences of a reading. Splitters differ, so one is among them if either holds the other."""

    def __init__(self, reports: list[dict], spans: list) -> None:
        found = (_plain(reports[span[0]]["text"][span[1] : span[2]]) for span in spans if span)
        self._plain = [each for each in found if len(each) >= 20]

    def __contains__(self, words: str) -> bool:
        words = _plain(words)
        return len(words) >= 20 and any(words in each or each in words for each in self._plain)


@cache
def _plain(text: str) -> str:
    return re.sub(r"[^a-z0-9]", "", text.lower())


def threshold_for(scored: list[tuple[float, bool]], precision: float) -> float:
    """The lowest score from which so large a share is right."""
    ranked = sorted(scored, reverse=True)
    right = accumulate(answer for _, answer in ranked)
    enough = [ranked[place][0] for place, count in enumerate(right) if count >= precision * (place + 1)]
    return round(min(enough, default=ranked[0][0]), 3)
