"""A number with what is written around it: its sign, a scale in letters, and its currency or unit.

Only the characters are read, with no parse.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from hitherto.extract.cues.lexicon import classes, first_rule, pattern, words
from hitherto.extract.numbers.currencies import currency_after, currency_before
from hitherto.extract.numbers.values import any_of, number_pattern, value_of
from hitherto.model.terms import Bound

_MINUS = re.compile(r"(?:[-–−]|− |\b(?:minus|negative)[- ])$")
_BELOW_ZERO = re.compile(r" below(?: zero| freezing|(?=[.,;)]|$| (?:in|on|at|overnight)\b))")
_OTHER_END = re.compile(r" ?(?:[-–]|to|and|or) ?[\d.,]+[a-z]{1,2}\b")


@dataclass(frozen=True, slots=True)
class Numeral:
    """Offsets are into the sentence's text."""

    start: int
    end: int
    opens: int
    closes: int
    """The ends of the phrase with its bound, currency and unit."""
    low: float | None
    high: float | None
    bound: Bound = Bound.EXACT
    qualifier: str | None = None
    unit: str | None = None
    is_money: bool = False
    is_below_zero: bool = False
    """Its sign is in words after it, which turn a bound about and hold for both ends of a range."""


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    return {
        "letters": re.compile(rf"([- ]?)({any_of(classes('scale_letters'))})(?![\w&]|\.\w)"),
        "unit": re.compile(rf"[- ]?({any_of(classes('units'))})(?!\w)"),
        "thermometer": re.compile(r"(?: ?[°º]| degrees?)? ?([cf])(?![\w-])"),
        "temperature": pattern(r"\b<temperatures>|°|\d ?[cf] \(-?\d+ ?[cf]\)|\d ?[cf] below"),
    }


def written_numbers(text: str, lower: str) -> Iterator[Numeral]:
    """`lower` is the text in lower case, letter for letter."""
    at = 0
    while match := number_pattern().search(lower, at):
        start, at = match.span()
        if match["vague"]:
            yield Numeral(start, at, start, at, None, None, Bound.VAGUE, match[0])
        elif match[0].startswith("one point ") and first_rule("at_one_point", _masked(lower, start, at)):
            at = start + len("one point")
        elif numeral := _with_currency_or_unit(text, lower, match):
            numeral = _with_sign(lower, numeral)
            at = numeral.closes
            yield numeral


def _masked(lower: str, start: int, end: int) -> str:
    return f"{lower[max(0, start - 80) : start].replace('#', ' ')}#{lower[end : end + 80]}"


def _with_currency_or_unit(text: str, lower: str, match: re.Match[str]) -> Numeral | None:
    """None for part of a name, such as "A320", and for a letter whose sense is in doubt."""
    start, end = match.span()
    value, before = value_of(match[0]), currency_before(text, lower, start)
    is_magnitude = re.search(r"\bm$", lower[max(0, start - 2) : start]) and re.fullmatch(r"\d\.\d", match[0])
    if start and re.match(r"[\w.]", lower[start - 1]) and not before and not is_magnitude:
        return None
    if letters := _patterns()["letters"].match(lower, end):
        is_money = bool(before or currency_after(text, lower, start, letters.end()))
        sense = _sense_of_letters(text, lower, start, letters, is_money)
        if sense == "scale":
            value, end = round(value * int(classes("scale_letters")[letters[2]]), 6), letters.end()
        elif sense in ("metre", "mile", "tonne"):
            return Numeral(start, end, start, letters.end(), value, value, unit=sense)
        elif not letters[1] and letters[2] not in classes("units"):
            return None
    numeral = Numeral(start, end, start, end, value, value)
    if re.search(r"couple|thirds?\b|[⅓⅔]|/3", match[0]):
        rounded = float(f"{value:.3g}")
        numeral = replace(numeral, low=rounded, high=rounded, bound=Bound.ABOUT)
    after = currency_after(text, lower, start, end, before.unit if before else None)
    if named := after or before:
        opens, closes = before.edge if before else start, after.edge if after else end
        return replace(numeral, opens=opens, closes=closes, unit=named.unit, is_money=True)
    return _with_unit(lower, numeral)


def _sense_of_letters(text: str, lower: str, start: int, letters: re.Match[str], is_money: bool) -> str:
    """What "m" in "12m" stands for: "scale", a unit, or nothing that can be told."""
    gap, short, written = letters[1], letters[2], text[letters.start(2) : letters.end(2)]
    after = lower[letters.end() :]
    if is_money:
        return (
            "" if gap and len(short) == 1 and re.match(r"[-']|\.? ?[A-Z]", text[letters.end() :]) else "scale"
        )
    if short in words("plain_scale_letters"):
        is_a_state = gap and written in ("MN", "TN") and not text.isupper()  # "Three MN counties"
        return "" if is_a_state else "scale"
    if (
        written == "mm"
        or (gap and written != "m" and not after.startswith(" "))
        or not lower[start].isdigit()
    ):
        return ""
    other_end = _OTHER_END.match(after)
    masked = f"{_masked(lower, start, len(lower))}{short}{after[other_end.end() if other_end else 0 :][:80]}"
    rule = first_rule("letters", masked)
    sense = rule.category if rule else ""
    return sense if sense == "scale" or written.islower() or text.isupper() else ""


def _with_unit(lower: str, numeral: Numeral) -> Numeral:
    letter = _patterns()["thermometer"].match(lower, numeral.end)
    is_signed = _MINUS.search(lower, max(0, numeral.start - 9), numeral.start)
    if letter and (len(letter[0]) > 2 or is_signed or _patterns()["temperature"].search(lower)):
        return replace(numeral, closes=letter.end(), unit=f"°{letter[1].upper()}")
    if unit := _patterns()["unit"].match(lower, numeral.end):
        return replace(numeral, closes=unit.end(), unit=classes("units")[unit[1]])
    return numeral


def _with_sign(lower: str, numeral: Numeral) -> Numeral:
    value = -(numeral.low or 0) or 0.0  # Never -0.0.
    is_degrees = classes("unit_measures").get(numeral.unit or "", numeral.unit) == "degree"
    if below := _BELOW_ZERO.match(lower, numeral.closes):
        is_cold = is_degrees or (not numeral.unit and _patterns()["temperature"].search(lower))
        # Freezing is not zero in Fahrenheit.
        if "zero" in below[0] or (is_cold and ("freezing" not in below[0] or numeral.unit != "°F")):
            unit = numeral.unit or "degree"
            return replace(numeral, closes=below.end(), low=value, high=value, unit=unit, is_below_zero=True)
    if not (sign := _MINUS.search(lower, max(0, numeral.opens - 9), numeral.opens)):
        is_within = numeral.is_money and lower[numeral.start - 1 : numeral.start] in ("-", "−")
        return replace(numeral, start=numeral.start - 1, low=value, high=value) if is_within else numeral
    is_rate = numeral.unit in words("signed_units") or is_degrees
    kind = "°" if is_degrees else "%" if is_rate else "$" if numeral.is_money else ""
    masked = f"{_masked(lower, sign.start(), len(lower))[:-1]}{sign[0]}#{kind}{lower[numeral.closes :][:80]}"
    rule = first_rule("minus_signs", masked)
    if rule is None or rule.category != "minus":
        return numeral
    return replace(numeral, start=sign.start(), opens=sign.start(), low=value, high=value)
