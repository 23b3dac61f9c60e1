"""Times in a sentence, as written and with their tense. Which day "Tuesday" was is for `reconcile` to say."""

import re
from collections.abc import Iterator
from functools import cache

from hitherto.extract.clauses.splitting import Clauses
from hitherto.extract.cues.lexicon import classes, pattern, rules, words
from hitherto.extract.parsing.syntax import Sentence, Word
from hitherto.model.documents import Span
from hitherto.model.findings import Tense, TimeExpression
from hitherto.model.moment import MONTHS, WEEKDAYS

EARLIEST_NIGHT_HOUR = 6
"""So "6 at night" is before midnight, and "5 at night" after it."""

_JOINT = re.compile(
    r",? (?:(?:on|at|(?:at )?(?:about|around)|the|[oi]n the|(?:just|shortly) (?:before|after)) )?"
)
_DAYS = {"day": 1, "night": 1, "week": 7, "fortnight": 14}
_MINUTES = {"half": 30, "quarter": 15, "a quarter": 15, "twenty-five": 25, "forty-five": 45}
_PART_OF_DAY = re.compile(r"night|morning|afternoon|evening")
_BEFORE_AN_HOUR = pattern(
    r"""^(?!.*\b<valuing>(?: [\w']+){0,6} at (?:\w+ )?$)
    .*\b(?:at(?: about| around| roughly| approximately)?
    |(?:shortly|just|soon) (?:after|before)|until|till
    |<happenings> (?:about|around)) $"""
)
_SIDES = {"last": -1, "this past": -1, "this": 0, "next": 1, "this coming": 1}
_MONTHS = {name[:3].lower(): number for number, name in enumerate(MONTHS, 1)}

Parts = dict[str, str]
Found = tuple[int, int, Parts]


def find_times(sentence: Sentence, clauses: Clauses, first_clause: int) -> Iterator[TimeExpression]:
    triggers = words("time_triggers", "weekdays", "months")
    if not any(word.lower in triggers or word.text[0].isdigit() for word in sentence.words):
        return
    found = _expressions(sentence)
    for start, end, parts in found:
        first, last = sentence.word_at(start), sentence.word_at(end - 1)
        dates_clause = _dates_clause(sentence, first, last)
        tense = _tense(last, dates_clause)
        if parts.get("part") == "overnight" and parts.keys() & {"weekday", "day", "days"}:
            del parts["part"]  # "Overnight on Monday" may be either of its nights.
        elif parts.get("part") == "overnight":
            if tense is Tense.OPEN or not dates_clause or not _is_one_night(sentence, len(found)):
                continue
            parts["days"] = "0" if tense is Tense.FUTURE else "-1"
        shift, unit = _shift(parts)
        yield TimeExpression(
            span=sentence.span_of(start, end),
            clause=first_clause + clauses.around(last),
            tense=tense,
            dates_clause=dates_clause,
            year=int(parts["year"]) if "year" in parts else None,
            month=_month(parts["month"]) if "month" in parts else None,
            day=int(parts["day"]) if "day" in parts else None,
            weekday=WEEKDAYS.index(parts["weekday"].title()) if "weekday" in parts else None,
            shift=shift,
            unit=unit,
            minute=_minute(parts),
            zone=parts.get("zone"),
            part=parts.get("part"),
        )


def clock_spans(sentence: Sentence) -> list[Span]:
    """Where the sentence's text has an hour that looks like a count: "at 11 last night"."""
    if not _PART_OF_DAY.search(sentence.lower):
        return []
    return [(start, end) for start, end, parts in _expressions(sentence) if "loose" in parts]


@cache
def _any_part() -> re.Pattern[str]:
    """All the rules as one pattern, whose only groups tell which rule matched."""
    bare = (re.sub(r"\(\?P<\w+>", "(?:", rule.pattern.pattern) for rule in rules("time_parts"))
    return re.compile(rf"\b(?:{'|'.join(f'({source})' for source in bare)})")


def _expressions(sentence: Sentence) -> list[Found]:
    """A clock that needs a part of the day is left out if it finds none beside it."""
    each_part = list(_each_part(sentence))
    joined = _joined(sentence, each_part)
    loose = [(start, end) for start, end, parts in joined if _lacks_its_half(parts)]
    if not loose:
        return joined
    is_loose = [any(start <= each[0] < end for start, end in loose) for each in each_part]
    return _joined(
        sentence,
        [e for e, within in zip(each_part, is_loose, strict=True) if not (within and _lacks_its_half(e[2]))],
    )


def _lacks_its_half(parts: Parts) -> bool:
    if "midnight" in parts:
        return parts.get("part") not in ("night", "overnight")
    return "loose" in parts and "part" not in parts


def _each_part(sentence: Sentence) -> Iterator[Found]:
    for hit in _any_part().finditer(sentence.lower):
        rule = rules("time_parts")[(hit.lastindex or 1) - 1]
        match = rule.pattern.match(sentence.lower, hit.start())
        if match is None or _is_verb_not_month(sentence, match):
            continue
        parts = {name: text for name, text in match.groupdict().items() if text}
        if "loose" in parts and not _is_an_hour(sentence, match):
            continue
        if "first" in parts:
            parts = _in_digits(int(parts["first"]), int(parts["second"]), parts["year"])
        if rule.category:
            parts["days"] = rule.category
        if "loose" in parts or "midnight" in parts:
            parts["hour"] = str(_number(parts.get("loose", "12")))
        if "early" in parts:
            parts["part"] = "morning"
        elif parts.get("unit") == "night":
            parts["part"] = "night"
        elif part := parts.pop("night", None) or parts.get("part"):
            parts["part"] = part.removeprefix("this ").removeprefix("to")
        yield match.start(), match.end(), parts


def _joined(sentence: Sentence, each_part: list[Found]) -> list[Found]:
    found: list[Found] = []
    for start, end, parts in each_part:
        before = found[-1][2] if found and _JOINT.fullmatch(sentence.lower, found[-1][1], start) else None
        if before is not None and all(
            before[key] == parts[key] == before.get("part") for key in before.keys() & parts
        ):
            found[-1] = found[-1][0], end, parts | before
        else:
            found.append((start, end, parts))
    return found


def _is_an_hour(sentence: Sentence, match: re.Match[str]) -> bool:
    """Not so in "the toll stood at 11 last night", or "the storm killed four in the morning"."""
    if match["oclock"] or match["way"] == "past" or ":" in match[0]:
        return True
    before = sentence.lower[max(0, match.start() - 80) : match.start()]
    is_rough = bool(match["minute"] or match["way"]) and before.endswith((" about ", " around "))
    return is_rough or bool(_BEFORE_AN_HOUR.search(before))


def _is_one_night(sentence: Sentence, times: int) -> bool:
    """Whether "overnight" is the night next to the report. Beside another time, it may not be."""
    return times == 1 and words("not_one_night").isdisjoint(word.lower for word in sentence.words)


def _shift(parts: Parts) -> tuple[int | None, str | None]:
    """How far from the report, and in what unit. "A week ago yesterday" is eight days back."""
    unit = parts.get("unit")
    if "count" in parts or "ahead" in parts:
        count = _number(parts["ahead"]) if "ahead" in parts else -_number(parts["count"])
        if unit == "week" and "days" not in parts:
            return count, unit
        return (count * _DAYS[unit] + int(parts.get("days", 0)), "day") if unit in _DAYS else (count, unit)
    return (int(parts["days"]), "day") if "days" in parts else (_SIDES.get(parts.get("side", "")), unit)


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
    return 1 if text == "a" else _MINUTES.get(text) or int(classes("small_numbers").get(text, text))


def _month(text: str) -> int:
    return int(text) if text.isdigit() else _MONTHS[text[:3]]


def _minute(parts: Parts) -> int | None:
    if "hour" not in parts:
        return 12 * 60 if "noon" in parts else None
    hour, part = int(parts["hour"]), parts.get("part")
    if "half" in parts:
        hour = hour % 12 + 12 * (parts["half"] == "p")
    elif part and hour <= 12 and not parts["hour"].startswith("0"):
        is_small_hour = part in ("night", "overnight") and hour % 12 < EARLIEST_NIGHT_HOUR
        hour = hour % 12 + 12 * (part != "morning" and not is_small_hour)
    past = _number(parts.get("minute") or parts.get("spelled") or parts.get("offset") or "0")
    return (hour * 60 + (-past if parts.get("way") == "to" else past)) % (24 * 60)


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
            return Tense.FUTURE if dates_clause and _is_timetabled(above, word) else Tense.OPEN
    return Tense.OPEN


def _is_timetabled(verb: Word, time: Word) -> bool:
    """As in "the vote is on Friday", but not in a caption's "crews are at the pier on Friday"."""
    if verb.lemma != "be":
        return verb.lemma in words("timetabled")
    own = (time, *time.ancestors())
    return all(each in own for each in verb.each("acomp", "attr", "prep", "advmod", "ccomp", "xcomp"))


def _looks_ahead(word: Word, time: Word) -> bool:
    if word.lemma == "be" and (state := word.child("acomp")) and state.lemma == "due":
        word = state
    if word.is_noun or word.lemma not in words("looks_ahead"):
        return False
    if word.lemma == "due" and any(each.lower == "to" for each in word.each("prep", "pcomp")):
        return False  # "Due to Monday's storm" gives a cause.
    # "Set for Monday" lies ahead, and "set on fire on Monday" does not.
    return word.lemma != "set" or time.head.lower == "for" or time.dep == "dobj" or bool(word.child("xcomp"))


def _is_bygone(word: Word) -> bool:
    """A plan in "had been due" was for a time that may have passed."""
    verb = word if word.is_verb else word.head
    return any(child.lower in ("had", "previously", "originally") for child in verb.children)
