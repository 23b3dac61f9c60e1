"""The currency of a number, from a sign, code or name beside it.

Each function takes a text and the same in lower case, letter for letter.
"""

import re
from functools import cache
from typing import NamedTuple

from hitherto.extract.cues.lexicon import classes, first_rule, pattern, words
from hitherto.extract.numbers.values import any_of

DOLLARS = "$"
"""The unit where the words do not say whose."""


class Currency(NamedTuple):
    unit: str
    edge: int
    """The offset of its end that lies away from the number."""


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    signs, codes = classes("currency_signs"), words("currency_codes")
    symbols = any_of(sign for sign in signs if len(sign) == 1 and not sign.isalpha())
    countries = any_of(classes("dollar_countries"))
    return {
        "before": re.compile(
            rf"(?:(?<![\w.])(?:(?P<country>{countries})(?P<gap> ?)\$|(?P<sign>{any_of({*signs, *codes})}))"
            rf"|\$(?P<country_after>{countries})|(?P<symbol>{symbols})) ?[-−]?$"
        ),
        "after": re.compile(
            rf"[- ](?P<name>{any_of(classes('currency_names'))})s?(?!\w)"
            rf"| ?\(?(?P<code>{any_of(codes)})\b(?! ?\d)"
            rf"| ?(?P<symbol>{symbols})(?! ?[\w.]*\d)"
        ),
        "whose": re.compile(
            rf" \(?({any_of(classes('dollar_adjectives'))})(?=[,.;)]|$| (?:in|for|to|on|an?)\b)"
        ),
        "large": pattern(r"[\d.]+ ?-?(?:[mb]illion|trillion|[mbt]n|[mbk])\b|\d+,\d{3}"),
        "china": re.compile(r"\b(?:chin(?:a|ese)|yuan|renminbi|beijing|shanghai)\b"),
    }


def currency_before(text: str, lower: str, start: int) -> Currency | None:
    """As in "HK$20", "$A20", "EUR 20" and "Rs.20", for a number that begins at `start`."""
    found = _patterns()["before"].search(lower, max(0, start - 8), start)
    if found is None or lower[start].isalpha():
        return None
    written = text[found.start() : start]
    if country := found["country"] or found["country_after"]:
        # "A $20 fine" and "it cost us $20" name no country.
        if found["gap"] and (len(country) == 1 or not written[0].isupper() or country in words("also_words")):
            return Currency(DOLLARS, lower.index("$", found.start()))
        return Currency(classes("dollar_countries")[country], found.start())
    sign = found["sign"] or found["symbol"]
    if sign.isalpha():
        is_code = sign not in classes("currency_signs")
        is_as_printed = text[found.start() : found.end("sign")].isupper() or not (is_code or len(sign) == 1)
        is_doubtful = sign in words("also_words") or len(sign) == 1
        if not is_as_printed or written.endswith("-") or (len(sign) == 1 and len(written) > 1):
            return None
        if is_doubtful and not _patterns()["large"].match(lower, start):
            return None
    if sign == "¥" and _patterns()["china"].search(lower):
        return Currency(sign, found.start())
    return Currency(classes("currency_signs").get(sign, sign.upper()), found.start())


def currency_after(text: str, lower: str, start: int, end: int, before: str | None = None) -> Currency | None:
    """As in "20 Canadian dollars", "20 EUR" and "$20 Canadian". `before` is the unit of a sign in front."""
    if before == DOLLARS and (whose := _patterns()["whose"].match(lower, end)):
        return Currency(classes("dollar_adjectives")[whose[1]], _past_bracket(lower, whose))
    if (found := _patterns()["after"].match(lower, end)) is None:
        return None
    if code := found["code"]:
        is_doubtful = code in words("also_words") and not (before or _patterns()["large"].match(lower, start))
        is_code = text[slice(*found.span("code"))].isupper() and not is_doubtful
        return Currency(code.upper(), _past_bracket(lower, found)) if is_code else None
    if found["symbol"]:
        return None if before else Currency(classes("currency_signs")[found["symbol"]], found.end())
    unit = classes("currency_names")[found["name"]]
    if found["name"] in words("also_words"):
        scale = "#m" if _patterns()["large"].match(lower, start) and not lower[end - 1].isdigit() else "#"
        rule = first_rule("money_or_not", f"{lower[max(0, start - 80) : start]}{scale}{lower[end:][:60]}")
        if rule is None or rule.category != "money":
            return None
    return Currency(before if before and unit == DOLLARS else unit, found.end())


def _past_bracket(lower: str, found: re.Match[str]) -> int:
    return found.end() + ("(" in found[0] and lower[found.end() : found.end() + 1] == ")")
