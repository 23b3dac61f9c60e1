"""Two logistic judges of a copied page's lines: which are the report's, and which is its title.

`training/copied_pages.py` fits their weights.
"""

import json
import re
from collections import Counter
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from math import log, tanh

from hitherto.readers.layout.copied.looks import Look
from hitherto.readers.layout.copied.posts import announces_blog, opens_post

Features = Mapping[str, float]
Weights = Mapping[str, Mapping[str, float]]

_TOLD = re.compile(r"\b(?:said|says|told|added|according to|reported|was|were|had)\b")
_WIRE_OPENING = re.compile(r"[A-Z]{3}[^.!?]{0,60}(?:[—–]| - )")
_LIGHTEST, _HEAVIEST = 3, 30
"""The bounds on how many words a line counts for."""
_TITLE_REACH = 80
_LEAST_TITLE_SCORE = -2.0
"""The fit has as many pages without their title as with it, whereas nearly every copy has its own."""


@cache
def shipped() -> Weights:
    weights: Weights = json.loads((files("hitherto.readers") / "data" / "copied.json").read_bytes())
    return weights


def _score(weights: Mapping[str, float], features: Features) -> float:
    return weights["bias"] + sum(weights[name] * value for name, value in features.items())


def _prose_share(looks: list[Look], start: int, end: int) -> float:
    return sum(look.prose for look in looks[max(start, 0) : max(end, 0)]) / (end - start)


def line_features(looks: list[Look]) -> list[Features]:
    copies = Counter(look.words for look in looks)
    topic = Counter(
        term for look in {each.words: each for each in looks if each.prose}.values() for term in look.terms
    )
    rows: list[Features] = []
    elsewhere, is_blog, prose_so_far = False, False, 0
    for n, look in enumerate(looks):
        in_run = _prose_share(looks, n - 1, n + 1) == 1 or _prose_share(looks, n, n + 2) == 1
        elsewhere = (elsewhere and not in_run) or (look.elsewhere and prose_so_far > 0)
        prose_so_far += look.prose and not look.appeal
        is_blog |= prose_so_far < 2 and look.length > 3 and announces_blog([look])
        is_stamped = any(opens_post(each) for each in looks[max(n - 2, 0) : n + 1])
        headlines = [each for each in looks[max(n - 8, 0) : n] if each.length > 4 and not each.finished]
        echo = max((len(each.terms & look.terms) for each in headlines), default=0)
        above = looks[max(n - 3, 0) : n]
        shared = sum(topic[term] > look.prose for term in look.terms) / (len(look.terms) + 2)
        rows.append(
            {
                "length": log(min(look.length, 60)),
                "prose": look.prose,
                "finished": look.finished,
                "prose beside prose": in_run,
                "tells what was said or done": bool(_TOLD.search(look.words)),
                "opens with a quotation or a place": look.prose
                and (look.words[0] in '"“' or bool(_WIRE_OPENING.match(look.words))),
                "cut short": look.words.endswith(("...", "…")),
                "words shared with the page's prose": shared,
                "repeated": copies[look.words] > 1,
                "a button": look.button or look.elsewhere,
                "the site speaks of itself": look.appeal,
                "a picture's credit": look.credit,
                "a stamp": look.stamp,
                "just below a byline": look.prose
                and any(each.byline and (each.byline.signed or each.stamp) for each in above),
                "among the page's first prose": look.prose / max(prose_so_far, 1),
                "early prose that echoes a headline": look.prose * min(echo, 3) / max(prose_so_far, 1),
                "a post of a live blog": is_blog and is_stamped and not elsewhere,
                "under a heading of other stories": elsewhere,
                "prose next above": _prose_share(looks, n - 1, n),
                "prose next below": _prose_share(looks, n + 1, n + 2),
                "prose above": _prose_share(looks, n - 6, n),
                "prose below": _prose_share(looks, n + 1, n + 7),
                "buttons around": sum(each.button or each.appeal for each in looks[max(n - 4, 0) : n + 5])
                / 9,
            }
        )
    return rows


def leanings(looks: list[Look], weights: Weights) -> list[float]:
    """For each line, from -1 if it is surely the site's to 1 if it is surely the report's."""
    return [tanh(_score(weights["line"], row) / 2) for row in line_features(looks)]


def likeliest_run(looks: list[Look], leaning: list[float]) -> range:
    """The unbroken run of lines that holds most of the report and least else. It may be empty."""
    best, most, start, total = range(0), 0.0, 0, 0.0
    for n, look in enumerate(looks):
        if total <= 0:
            start, total = n, 0.0
        total += leaning[n] * (_LIGHTEST if look.button else min(max(look.length, _LIGHTEST), _HEAVIEST))
        if total > most:
            best, most = range(start, n + 1), total
    return best


def title_features(looks: list[Look], run: range) -> dict[int, Features]:
    """For each line that could be the title."""
    prose = [n for n in run if looks[n].prose] or [run.start]
    lead = frozenset[str]().union(*(looks[n].terms for n in prose[:6]))
    rows: dict[int, Features] = {}
    for n in range(max(prose[0] - _TITLE_REACH, 0), prose[:2][-1]):
        look = looks[n]
        if not 3 <= look.length <= 35 or look.button or look.stamp or (look.byline and look.byline.signed):
            continue
        above, below = looks[max(n - 2, 0) : n], looks[n + 1 : n + 5]
        rows[n] = {
            "a headline's length": 6 <= look.length <= 20,
            "very short": look.length < 5,
            "a full stop": look.words.endswith("."),
            "share of its words in the lead": len(look.terms & lead) / (len(look.terms) + 1),
            "words in the lead": log(1 + min(len(look.terms & lead), 5)),
            "distance from the lead": log(1 + abs(prose[0] - n)),
            "below the lead": n > prose[0],
            "a byline next below": any(each.byline for each in below[:1]),
            "a writer's name next below": any(each.byline and each.byline.signed for each in below[:1]),
            "hardly a word in the lead": len(look.terms & lead) < 2,
            "a byline soon below": any(each.byline for each in below),
            "a writer's name above": any(each.byline and each.byline.signed for each in above),
            "a date above": any(each.byline for each in above),
            "under a heading of links": any(
                each.elsewhere or each.highlights for each in looks[max(n - 6, 0) : n]
            ),
            "below a menu": all(each.length < 5 and not each.byline for each in above[-1:]),
            "below a headline": any(each.length > 5 and not each.credit for each in above[-1:]),
            "a credit or an appeal": look.credit or look.appeal,
            "holds a date": look.byline is not None,
        }
    return rows


def title_line(looks: list[Look], run: range, weights: Weights) -> int | None:
    scores = {n: _score(weights["title"], row) for n, row in title_features(looks, run).items()}
    return max((n for n in scores if scores[n] > _LEAST_TITLE_SCORE), key=scores.__getitem__, default=None)
