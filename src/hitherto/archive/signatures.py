"""A report as the few terms that tell its story from others, and its day."""

import math
import re
import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache
from hashlib import sha256

import numpy as np
from numpy.typing import NDArray

from hitherto.model.everyday_words import everyday_stems, stem
from hitherto.model.moment import WEEKDAYS
from hitherto.readers.kills.replacement import replacement_in
from hitherto.readers.reports import Report

TERM = np.dtype([("code", "<u4"), ("weight", "<f2")])
"""A weight is stored with a minus sign if its term is in the headline."""
KIND_SHIFT = 29
"""A term's code is its kind, above this many bits of its hash."""
TOKEN = re.compile(r"\d+(?:[.,:]\d+)*(?:[- ]year|[- ]month)?|[^\W\d_]{2,}|[.,;:!?\n]")

_MOST_CHARACTERS = 5000
_MOST_TERMS = 150
_HEADLINE_WORDS = 20
_LEAD_TOKENS = 60
_LEAD_BONUS = 1.5
_COMMONEST = 0.45
_RARE = 0.001
_DAYS = frozenset(map(str.lower, WEEKDAYS))


class Kind(IntEnum):
    WORD = 0
    NAME = 1
    PHRASE = 2
    """Two capitalised words in a row: a full name, a street, a county."""
    NUMBER = 3
    WEEKDAY = 4
    AGE = 5


@dataclass(frozen=True, slots=True)
class Signature:
    terms: bytes
    """An array of `TERM`."""
    day: int | None
    """An ordinal of the calendar."""

    @property
    def digest(self) -> bytes:
        return sha256(b"%d " % (self.day or 0) + self.terms).digest()[:16]


def signature_of(report: Report) -> Signature:
    days = [moment.day.toordinal() for _, moment in report.times.entries if moment and moment.day]
    # The words of a kill are those of every other kill, and say nothing of its story.
    news = replacement_in(report) if report.kill and report.kill.is_sure else report
    text = news.parsed.text[:_MOST_CHARACTERS] if news and not news.parsed.withdrawal else ""
    weights = _weights(text)
    shares = usual_shares()
    telling = [code for code in weights if shares.get(code, 0) < _COMMONEST]
    telling.sort(key=lambda code: (weights[code] * math.log(shares.get(code, _RARE)), code))
    terms = np.array([(code, weights[code]) for code in sorted(telling[:_MOST_TERMS])], TERM)
    terms["weight"][np.isin(terms["code"], _headline_terms(text))] *= -1
    return Signature(terms.tobytes(), min(days, default=None))


def terms_of(signatures: Sequence[Signature]) -> NDArray[np.void]:
    """All their terms, end to end."""
    return np.frombuffer(b"".join(each.terms for each in signatures), TERM)


@cache
def usual_shares() -> dict[int, float]:
    """For each everyday word's code, the share of news reports that have it."""
    shares = {_code(Kind.WORD, word): count / 1000 for word, count in everyday_stems().items()}
    return shares | {_code(Kind.WEEKDAY, day): 1 / len(_DAYS) for day in _DAYS}


def _headline_terms(text: str) -> list[int]:
    """Those that start the first line, so that a report with no headline has its opening words for one."""
    words = [token for token in TOKEN.findall(text.lstrip().partition("\n")[0]) if token[0].isalnum()]
    return [_term(word) for word in words[:_HEADLINE_WORDS]]


def _weights(text: str) -> dict[int, float]:
    counts: defaultdict[int, float] = defaultdict(float)
    capitalised = ""
    for position, token in enumerate(TOKEN.findall(text)):
        weight = 1 + _LEAD_BONUS * _LEAD_TOKENS / (_LEAD_TOKENS + position)
        if token[0].isalnum():
            counts[_term(token)] += weight
        if capitalised and token[0].isupper():
            counts[_code(Kind.PHRASE, f"{capitalised} {token}".lower())] += weight
        capitalised = token if token[0].isupper() else ""
    return {code: 1 + math.log(count) for code, count in counts.items()}


@lru_cache(maxsize=100_000)
def _term(token: str) -> int:
    if token[0].isdigit():
        return _code(
            Kind.AGE if token[-1].isalpha() else Kind.NUMBER, token.replace(",", "").replace(" ", "-")
        )
    if token.lower() in _DAYS:
        return _code(Kind.WEEKDAY, token.lower())
    word = _code(Kind.WORD, stem(token))
    return _code(Kind.NAME, token.lower()) if token[0].isupper() and word not in usual_shares() else word


def _code(kind: Kind, term: str) -> int:
    return kind << KIND_SHIFT | zlib.crc32(term.encode()) % (1 << KIND_SHIFT)
