"""Find the quantities in a sentence: its numbers with their bounds, but for dates, ages and labels."""

import re
from dataclasses import replace
from functools import cache

from hitherto.extract.clauses.times import clock_spans
from hitherto.extract.cues.lexicon import classes, first_rule, words
from hitherto.extract.numbers.currencies import DOLLARS
from hitherto.extract.numbers.values import any_of
from hitherto.extract.numbers.written import Numeral, written_numbers
from hitherto.extract.parsing.syntax import Sentence
from hitherto.model.documents import Span
from hitherto.model.terms import CEILINGS, FLOORS, Bound

_RANGE_LINKS = ("-", "–", "−", " -", " –", " to ", "- to ", "-to-", " or ")
_TURNED_ABOUT = {
    Bound.AT_LEAST: Bound.AT_MOST,
    Bound.AT_MOST: Bound.AT_LEAST,
    Bound.MORE_THAN: Bound.LESS_THAN,
    Bound.LESS_THAN: Bound.MORE_THAN,
}


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    return {
        "bound_before": re.compile(rf"\b({any_of(classes('bounds_before'))}) $"),
        "bound_after": re.compile(rf" ?({any_of(classes('bounds_after'))})(?![\w/])"),
    }


def find_numerals(sentence: Sentence) -> list[Numeral]:
    found: list[Numeral] = []
    for written in written_numbers(sentence.text, sentence.lower):
        numeral = _with_bound(sentence, written)
        if found and (joined := _as_range(sentence, found[-1], numeral)):
            found[-1] = joined
        else:
            found.append(numeral)
    return [numeral for numeral in found if _is_quantity(sentence, numeral)]


def numbers_in(text: str) -> list[tuple[Span, float, Bound]]:
    """Every number that is written in some words, with no parse and whatever it counts."""
    # Some letters grow when they are lowered, which would move the offsets.
    lower, found = "".join(each.lower()[0] for each in text), []
    for each in written_numbers(text, lower):
        if each.low is not None:
            before = _patterns()["bound_before"].search(lower, max(0, each.opens - 30), each.opens)
            bound = Bound(classes("bounds_before")[before[1]]) if before else Bound.EXACT
            bound = _TURNED_ABOUT.get(bound, bound) if each.is_below_zero else bound
            found.append(((each.start, each.end), each.low, bound))
    return found


def _with_bound(sentence: Sentence, numeral: Numeral) -> Numeral:
    if numeral.bound is Bound.VAGUE:
        return numeral
    text = sentence.lower
    if cue := _patterns()["bound_before"].search(text, max(0, numeral.opens - 20), numeral.opens):
        if cue[1] == "up to" and re.search(
            r"\b(?:toll|total|number|count)\b[^,]* (?:went|gone|goes|revised|\w+s \w+ed) $",
            text[: cue.start()],
        ):
            return numeral
        # A verb such as "tops" bounds the number and is also what links it to its toll.
        opens = (
            numeral.opens if sentence.word_at(cue.start()).is_verb and cue[1] != "estimated" else cue.start()
        )
        numeral = replace(numeral, opens=opens, bound=Bound(classes("bounds_before")[cue[1]]))
    elif cue := _patterns()["bound_after"].match(text, numeral.closes):
        numeral = replace(numeral, closes=cue.end(), bound=Bound(classes("bounds_after")[cue[1]]))
    else:
        return numeral
    is_turned = numeral.is_below_zero and numeral.bound in _TURNED_ABOUT
    if is_turned:
        numeral = replace(numeral, bound=_TURNED_ABOUT[numeral.bound])
    return replace(
        numeral,
        qualifier=None if is_turned else cue[1].strip("-"),
        low=None if numeral.bound in CEILINGS else numeral.low,
        high=None if numeral.bound in FLOORS else numeral.high,
    )


def _as_range(sentence: Sentence, first: Numeral, second: Numeral) -> Numeral | None:
    low, high = first.low, second.high
    units = {first.unit, second.unit} - {None}
    if first.is_money and second.is_money and len(units) > 1:
        units.discard(DOLLARS)
    if low is None or high is None or len(units) > 1:
        return None
    lead, link = (
        sentence.lower[max(0, first.opens - 40) : first.opens],
        sentence.lower[first.closes : second.opens],
    )
    if (
        link == " to "
        and lead.endswith(("from ", "by "))
        and not re.search(r"\b(?:rang|var|anywhere)\w* from $", lead)
    ):
        return None
    if link not in _RANGE_LINKS and not (link == " and " and lead.endswith("between ")):
        return None
    if link == "-" and sentence.lower[first.start : first.end] == "one":  # "A one-two punch"
        return None
    if second.is_below_zero:
        low = -abs(low)
    if min(low, high) < 0:
        low, high = sorted((low, high))
    else:
        size = _scale(sentence.lower[second.start : second.end])
        # "From 900 to 2,000" shares no scale.
        if low < 1000 and (scaled := round(low * size, 6)) < high <= scaled * 20:
            low = scaled
        is_a_telephone = re.fullmatch(r"\d{3}-\d{4}", sentence.lower[first.start : second.end])
        if not low < high <= low * 20 or is_a_telephone:
            return None
    opens = first.opens - len("between ") * lead.endswith("between ")
    unit, is_money = next(iter(units), None), first.is_money or second.is_money
    return Numeral(
        first.start, second.end, opens, second.closes, low, high, Bound.RANGE, None, unit, is_money
    )


def _scale(number: str) -> int:
    """The scale that the far end of a range may lend to the near one: that of "3bn", or of "50,000"."""
    last = re.split(r"[^a-z]", number)[-1]
    size = classes("multipliers").get(last) or classes("scale_letters").get(last)
    return int(size) if size else 1000 if number.endswith(",000") else 1


def _is_quantity(sentence: Sentence, numeral: Numeral) -> bool:
    if numeral.is_money or numeral.bound is Bound.VAGUE:
        return True
    text = sentence.lower
    if first_rule(
        "not_a_quantity",
        f"{text[max(0, numeral.start - 30) : numeral.start]}#{text[numeral.end : numeral.end + 30]}",
    ):
        return False
    if numeral.unit:
        return True
    if _is_age(sentence, numeral):
        return False
    if (numeral.low or 0) < 60 and any(start <= numeral.start < end for start, end in clock_spans(sentence)):
        return False
    written = text[numeral.start : numeral.end]
    first, last = sentence.word_at(numeral.start), sentence.word_at(numeral.end - 1)
    following = sentence.words[last.i + 1] if last.i + 1 < len(sentence.words) else None
    counts_plural = following is not None and following.tag == "NNS"
    if re.fullmatch(r"(?:1[5-9]|20)\d\d(?:\D+\d{4})?", written):
        after_preposition = re.search(r"\b(?:in|since|the|from|until|by) $", text[: numeral.start])
        return numeral.bound in FLOORS or (counts_plural and not after_preposition)
    if written in ("911", "999", "112") and not (counts_plural and following and following.lemma != "call"):
        return bool(numeral.qualifier) or sentence.lower_at(first.i - 1) in ("to", "at")
    if first.i and written[0].isdigit():
        previous = sentence.words[first.i - 1]
        in_name = previous.is_name and previous.text[0].isupper() and previous.lower not in words("weekdays")
        if (
            in_name
            and previous.lower != "magnitude"
            and (previous.head is first or first.head.i < first.i or first.head.is_name or not counts_plural)
        ):
            return sentence.lower_at(last.i + 1) in words("casualty_states")
    # The parser takes "3½-hour" for one word, and so the noun after it for what is counted.
    return last.at + len(last.text.rstrip(".")) <= numeral.closes or (
        text[numeral.closes] in "-–" and not re.search("[/¼½¾]", written)
    )


def _is_age(sentence: Sentence, numeral: Numeral) -> bool:
    """As in "Ida Roe, 34, was hurt", however the commas are spaced, and with the second left out."""
    written, before = sentence.text[numeral.start : numeral.end], sentence.text[: numeral.start]
    follows_a_word = re.search(r"""(?:[^\W\d]|\.)["'”’]? ?[,(] ?$|\w \($""", before)
    if not written.isdigit() or int(written) > 110 or not follows_a_word:
        return False
    after = sentence.text[numeral.end :]
    is_closed = re.match(r" ?[,;)]|\.?$| (?:of|from) [A-Z]\w+(?: [A-Z]\w+)? ?[,.]| and [A-Z]", after)
    is_of_one_person = written != "1" and re.match(r" (?:was|is|has|who (?:was|is|has))\b", after)
    return bool(is_closed or is_of_one_person)
