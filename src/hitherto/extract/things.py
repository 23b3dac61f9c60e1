"""The measure of a count that is no toll: acres, homes, money."""

import re

from hitherto.extract.casualties import Verdict, is_people
from hitherto.extract.counted import Counted
from hitherto.extract.lexicon import classes, words
from hitherto.model.terms import Bound

UNKNOWN_MEASURE = "number"


def thing_counted(count: Counted) -> Verdict | None:
    numeral, noun = count.numeral, count.noun
    if numeral.is_money:
        return Verdict("money", "currency")
    if numeral.unit:
        return Verdict(numeral.unit, "unit")
    if (
        re.search(
            r"magnitude(?:[- ]| of | (?:\w+ ){1,3})#|#[- ]magnitude|# on the richter", count.masked(True)
        )
        and (numeral.low or 0) < 10
    ):
        return Verdict("magnitude", "magnitude")
    is_one = numeral.high == 1 and numeral.bound is Bound.EXACT
    if noun is None or not noun.is_noun:
        is_age = re.search(r", #(?:[,.;]|$)|\(#\)", count.masked(True))
        is_slight = numeral.bound is Bound.VAGUE or (numeral.low or 0) < 10
        return None if is_age or is_slight else Verdict(UNKNOWN_MEASURE, "no-noun")
    if noun.lemma in words("not_counted") or numeral.qualifier in ("several", "multiple"):
        return None
    if is_one and (count.phrase[0].lower == "of" or not is_people(noun)):
        return None
    return Verdict(classes("things").get(noun.lemma, noun.lemma), "noun")
