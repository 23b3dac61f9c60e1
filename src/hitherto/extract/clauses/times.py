"""Times in a sentence, as written and with their tense. Which day "Tuesday" was is for `reconcile` to say."""

import re
from collections.abc import Iterator
from functools import cache

from hitherto.extract.clauses.splitting import Clauses
from hitherto.extract.cues.lexicon import classes, rules, words
from hitherto.extract.parsing.syntax import Sentence, Word
from hitherto.model.findings import Tense, TimeExpression
from hitherto.model.moment import MONTHS, WEEKDAYS

_JOINT = re.compile(r",? (?:(?:on|at|at about|at around|around|the) )?")
_SIDES = {"last": -1, "this past": -1, "this": 0, "next": 1, "this coming": 1}
_MONTHS = {name[:3].lower(): number for number, name in enumerate(MONTHS, 1)}

Parts = dict[str, str]


def find_times(sentence: Sentence, clauses: Clauses, first_clause: int) -> Iterator[TimeExpression]:
    triggers = words("time_triggers", "weekdays", "months")
    if not any(word.lower in triggers or word.text[0].isdigit() for word in sentence.words):
        return
    for start, end, parts in _expressions(sentence):
        first, last = sentence.word_at(start), sentence.word_at(end - 1)
        dates_clause = _dates_clause(sentence, first, last)
        shift = -_number(parts["count"]) if "count" in parts else _SIDES.get(parts.get("side", ""))
        yield TimeExpression(
            span=sentence.span_of(start, end),
            clause=first_clause + clauses.around(last),
            tense=_tense(last, dates_clause),
            dates_clause=dates_clause,
            year=int(parts["year"]) if "year" in parts else None,
            month=_month(parts["month"]) if "month" in parts else None,
            day=int(parts["day"]) if "day" in parts else None,
            weekday=WEEKDAYS.index(parts["weekday"].title()) if "weekday" in parts else None,
            shift=int(parts["days"]) if "days" in parts else shift,
            unit="day" if "days" in parts else parts.get("unit"),
            minute=_minute(parts),
            zone=parts.get("zone"),
            part=(parts.get("part") or parts.get("night", "")).removeprefix("this ").removeprefix("to")
            or None,
        )


@cache
def _any_part() -> re.Pattern[str]:
    """All the rules as one pattern, whose only groups tell which rule matched."""
    bare = (re.sub(r"\(\?P<\w+>", "(?:", rule.pattern.pattern) for rule in rules("time_parts"))
    return re.compile(rf"\b(?:{'|'.join(f'({source})' for source in bare)})")


def _expressions(sentence: Sentence) -> list[tuple[int, int, Parts]]:
    found: list[tuple[int, int, Parts]] = []
    for hit in _any_part().finditer(sentence.lower):
        rule = rules("time_parts")[(hit.lastindex or 1) - 1]
        match = rule.pattern.match(sentence.lower, hit.start())
        if match is None or _is_verb_not_month(sentence, match):
            continue
        parts = {name: text for name, text in match.groupdict().items() if text}
        if "first" in parts:
            parts = _in_digits(int(parts["first"]), int(parts["second"]), parts["year"])
        if rule.category:
            parts["days"] = rule.category
        start = match.start()
        if (
            found
            and _JOINT.fullmatch(sentence.lower, found[-1][1], start)
            and not found[-1][2].keys() & parts
        ):
            start, _, before = found.pop()
            parts |= before
        found.append((start, match.end(), parts))
    return found


def _in_digits(first: int, second: int, year: str) -> Parts:
    """Nothing, for 3/4/2031: it is a time, but which is not known."""
    month, day = sorted((first, second))
    if month != day and day <= len(MONTHS):
        return {}
    century = "" if len(year) == 4 else "20" if year < "50" else "19"
    return {"year": century + year, "month": str(month), "day": str(day)}


def _is_verb_not_month(sentence: Sentence, match: re.Match[str]) -> bool:
    """As in "12 may have drowned" and "30 march on the town hall"."""
    return match.groupdict().get("month") in ("may", "march", "mar") and (
        sentence.text[match.start("month")].islower() or sentence.word_at(match.start("month")).tag == "MD"
    )


def _number(text: str) -> int:
    return 1 if text == "a" else int(classes("small_numbers").get(text, text))


def _month(text: str) -> int:
    return int(text) if text.isdigit() else _MONTHS[text[:3]]


def _minute(parts: Parts) -> int | None:
    if "hour" not in parts:
        return 12 * 60 if "noon" in parts else None
    hour = int(parts["hour"])
    if "half" in parts or (hour < 12 and parts.get("part", "").endswith(("afternoon", "evening"))):
        hour = hour % 12 + 12 * (parts.get("half") != "a")
    return hour * 60 + int(parts.get("minute", 0))


def _dates_clause(sentence: Sentence, first: Word, last: Word) -> bool:
    """Not so in "since Monday", "Monday's fire", "the June 4 vote" or "police said Monday that ..."."""
    lead = first.i - 1
    while sentence.lower_at(lead) in ("about", "around", "early", "late", "the"):
        lead -= 1
    near = sentence.lower_at(lead - 1) in ("shortly", "just", "soon")
    if sentence.lower_at(lead) in words("time_limits") and not near:
        return False
    if sentence.lower_at(last.i + 1) in ("'s", "’s"):
        return False
    if last.dep in ("compound", "nmod", "nummod", "amod") and last.head.i > last.i:
        return False
    verb = next((above for above in last.ancestors() if above.is_verb), None)
    return verb is not None and not (verb.lemma in words("saying") and verb.child("ccomp"))


def _tense(word: Word, dates_clause: bool) -> Tense:
    for above in word.ancestors():
        if _looks_ahead(above, word):
            return Tense.OPEN if _is_bygone(above) else Tense.FUTURE
        if not above.is_verb:
            continue
        helpers = above.each("aux", "auxpass")
        tags = {above.tag, *(helper.tag for helper in helpers)}
        if "VBD" in tags or any(helper.lemma == "have" for helper in helpers):
            return Tense.PAST if dates_clause or above.lemma in words("saying") else Tense.OPEN
        if tags == {"VBN"} and above.dep == "acl":
            return Tense.OPEN
        is_planned = (
            above.head.lower in ("is", "are") or classes("governors").get(above.head.lemma) == "expected"
        )
        if "TO" in tags and _is_bygone(above.head):
            return Tense.OPEN
        if "MD" in tags or ("TO" in tags and is_planned):
            # In "Monday's fire will be investigated" the future is not the fire's.
            return Tense.OPEN if not dates_clause and word.i < above.i else Tense.FUTURE
        if tags & {"VBZ", "VBP"}:
            return Tense.FUTURE if dates_clause and above.lemma in words("timetabled") else Tense.OPEN
    return Tense.OPEN


def _looks_ahead(word: Word, time: Word) -> bool:
    if word.is_noun or word.lemma not in words("looks_ahead"):
        return False
    # "Set for Monday" lies ahead, and "set on fire on Monday" does not.
    return word.lemma != "set" or time.head.lower == "for" or time.dep == "dobj" or bool(word.child("xcomp"))


def _is_bygone(word: Word) -> bool:
    """A plan in "had been due" was for a time that may have passed."""
    verb = word if word.is_verb else word.head
    return any(child.lower in ("had", "previously", "originally") for child in verb.children)
