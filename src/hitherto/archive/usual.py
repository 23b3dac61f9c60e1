"""How often each term is in the news at large, so that an ever-present name says little about a subject."""

import json
from functools import cache
from importlib.resources import files

import numpy as np

from hitherto.archive.signatures import usual_shares
from hitherto.archive.term_lists import Array

LEAST_SHARE = 0.004
"""A term in fewer reports than this is not listed."""


def everyday_shares(codes: Array) -> Array:
    """For each term, the share of reports that have it as an everyday word. It is 0 for any name."""
    shares = usual_shares()
    return np.fromiter((shares.get(code, 0) for code in codes.tolist()), float)


def news_shares(codes: Array) -> Array:
    """For each term, names and numbers too, the share of reports that have it in an average year."""
    counts = _per_thousand()
    listed = np.fromiter((counts.get(code, 0) / 1000 for code in codes.tolist()), float)
    shares: Array = np.maximum(listed, everyday_shares(codes))
    return shares


@cache
def _per_thousand() -> dict[int, int]:
    listed = json.loads(files(__package__).joinpath("data/usual_terms.json").read_bytes())
    return {code: int(count) for count, codes in listed.items() for code in codes}
