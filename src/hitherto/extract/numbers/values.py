"""Where a number is written, in digits or words, and what those characters come to."""

import re
from collections.abc import Iterable
from functools import cache
from unicodedata import numeric

from hitherto.extract.cues.lexicon import classes

_FRACTION_SIGNS = "¼½¾⅓⅔"


def any_of(listed: Iterable[str]) -> str:
    """A pattern for any of some words, which tries the longest first."""
    return "|".join(map(re.escape, sorted(listed, key=lambda word: (-len(word), word))))


@cache
def number_pattern() -> re.Pattern[str]:
    """For lower-case text. It also finds digits that follow letters, as those of "USD20" do."""
    small, times = classes("small_numbers"), any_of(classes("multipliers"))
    tens = any_of(word for word, value in small.items() if int(value) >= 20)
    ones = any_of(word for word, value in small.items() if 0 < int(value) < 10)
    below_100 = rf"(?:(?:{tens})[- ](?:{ones})\b(?!-(?!point-|{times}))|(?:{any_of(small)})\b)"
    scaled = rf"(?:[- ](?:{times})\b)"
    percent = r"(?: ?%|[- ]per ?cent)"
    places = rf"(?:[- ](?:{ones}|zero|nought|oh)\b){{1,4}}|[- ]{below_100}| \d{{1,3}}\b"
    decimals = rf"(?:[- ]point(?:{places}))"
    and_a_half = r"(?:[- ]and[- ](?:a[- ](?:half|quarter)|three[- ]quarters)\b(?! of\b))"
    digits = (
        rf"\d{{1,3}},\d\d?(?={scaled}|{percent}|bn\b)"
        r"|(?:\d{1,3}(?:,\d\d)*(?:,\d{3}){1,4}|\d{1,12})"
        rf"(?:\.\d{{1,6}}| ?[{_FRACTION_SIGNS}]|[- ](?:1/[2348]|2/3|3/4)(?!/)|{decimals}|{and_a_half})?"
        r"(?![\d,.]?\d)"
    )
    share = rf"(?:(?:an?|{ones})[- ])?(?:{any_of(classes('fractions'))})(?: of one|(?: of)?(?:[- ]an?)?)"
    whole = rf"(?:{below_100}|nought(?={decimals}))(?:{decimals}|{and_a_half})?"
    opening = rf"(?:{share}(?={scaled}|{percent})|a couple(?: of)?(?={scaled})|{whole}|an?(?={scaled}))"
    spelled = rf"{opening}(?:{scaled}+(?: (?:and )?{below_100})?){{0,3}}(?:(?<=ion){and_a_half})?"
    return re.compile(
        rf"(?<![\d#@/])(?<!\d[.,])(?:(?:{digits}|(?<![\w.])\.\d\d?(?={scaled}|{percent}))"
        rf"(?:[- ]?(?:{times})\b)*(?!(?:st|nd|rd|th|s|'s)\b)"
        rf"|(?<![\w.])(?:(?P<vague>{any_of(classes('vague_numbers'))})\b|{spelled}))"
    )


def value_of(number: str) -> float:
    """Of a match of `number_pattern` that is not vague."""
    small, multipliers, fractions = classes("small_numbers"), classes("multipliers"), classes("fractions")
    done, part, last = 0.0, 0.0, 0
    for word in re.findall(rf"\d/\d|[\d.]+|[a-z]+|[{_FRACTION_SIGNS}]", _with_plain_fractions(number)):
        if word in multipliers:
            size = int(multipliers[word])
            if done and size > done:  # "Two lakh crore"
                done, part = (done + part) * size, 0
            elif size >= 1000:
                done, part = done + (part or 1) * size, 0
            else:
                part = (part or 1) * size
            last = size
        elif "/" in word or word in _FRACTION_SIGNS:
            share = int(word[0]) / int(word[2]) if "/" in word else numeric(word)
            part += share * (last or 1)
        elif word in fractions:
            part = (part or 1) / int(fractions[word])
        elif word == "couple":
            part = 2
        elif word in small or not word.isalpha():
            part += float(small.get(word, word))
    return round(done + part, 6)


def _with_plain_fractions(number: str) -> str:
    """What follows the whole number, in digits: "two point five" as "two .5", "and a half" as "1/2"."""
    small = classes("small_numbers") | {"nought": "0", "oh": "0"}

    def places(match: re.Match[str]) -> str:
        digits = [small.get(word, word) for word in re.findall(r"\w+", match[1])]
        is_tens_and_ones = len(digits) == 2 and len(digits[0]) == 2
        return f" .{sum(map(int, digits)) if is_tens_and_ones else ''.join(digits)}"

    number = re.sub(r",(?=\d\d?(?![\d,]))", ".", number).replace(",", "")
    number = number.replace(" of one", "")  # "A tenth of one percent"
    if "point" in number:
        number = re.sub(rf"[- ]point((?:[- ](?:{any_of(small)}|\d+)\b)+)", places, number)
    for words, share in (("a.half", "1/2"), ("a.quarter", "1/4"), ("three.quarters", "3/4")):
        number = re.sub(rf"and.{words}", share, number)
    return number
