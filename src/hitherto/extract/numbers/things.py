"""What a count that is no toll is of: acres burned, homes without power, a candidate's votes."""

import re
from dataclasses import dataclass, replace

from hitherto.extract.cues.lexicon import categories, classes, first_rule, pattern, words
from hitherto.extract.numbers.casualties import Measured, is_people
from hitherto.extract.numbers.counted import Counted, place_of, state_of
from hitherto.extract.parsing.syntax import Word
from hitherto.model.findings import Sign
from hitherto.model.terms import Bound

UNKNOWN_MEASURE = "number"

_REACHES = pattern(r"\b<reaching> #")
_PAIRED_WITH_NEXT = re.compile(r" to ")
_PAIRED_WITH_LAST = re.compile(r"[^;]{0,40}?(?:\b(?:up|down) from|, from)(?: [a-z]+){0,3} | to ")
_NEW_TOTAL = re.compile(r"\b(?:total|tally|count)(?: [\w']+){0,4} (?:to|of|is|at) #")
_LATER_SHOCK = re.compile(
    r"\b(?:after|fore)shock|\b(?:second|third|another|new|fresh)\b[^,;]{0,25}(?:quake|tremor)"
)
_WORLDWIDE = re.compile(
    r"#[^#,;\d]{0,50}\b(?:worldwide|globally|(?:around|across) the (?:world|globe))"
    r"|\b(?:worldwide|global(?:ly)?)\b[^#;\d]{0,50}#"
)


@dataclass(frozen=True, slots=True)
class Thing(Measured):
    group: str | None = None
    state: str | None = None
    region: str | None = None

    def place(self, nearby: str | None) -> str | None:
        if self.measure in words("placeless") or nearby == "scene":
            return None
        return self.region or nearby

    def signs(self, count: Counted, found: list[Counted], general: list[Sign]) -> list[Sign]:
        """The signs that hold for any count, mended for a thing."""
        own = [Sign(category) for category in categories("thing_signs", count.masked(True))]
        if count.noun and (is_people(count.noun) or count.noun.lemma in words("counted_as_people")):
            own.append(Sign.OF_PEOPLE)
        return [s for s in general if s is not Sign.SUBSET or self._may_be_subset(count, found)] + own

    def _may_be_subset(self, count: Counted, found: list[Counted]) -> bool:
        """Nine countries "among the dead" are not some of the dead."""
        if self.state in words("outcomes") or self.measure == "percent":
            return False
        if count.noun is None or count.phrase[0].lower == "of" or is_people(count.noun):
            return True
        return any(o is not count and o.noun and _noun_measure(o.noun) == self.measure for o in found)


def thing_counted(count: Counted, found: list[Counted]) -> Thing | None:
    """`found` is every count of the sentence: a bare number may borrow its neighbour's measure."""
    thing = _measured(count) or _borrowed(count, found) or _named_earlier(count) or _unknown(count)
    if thing is None:
        return None
    state = thing.state or state_of(count, thing.measure)
    measure, state = _as_usually_counted(count, thing.measure, state)
    group = _group(count, measure, state)
    return Thing(measure, thing.rule, group=group, state=state, region=_region(count, measure))


def _region(count: Counted, measure: str) -> str | None:
    """The world, or the country in "With 40 cases, Peru has closed its schools"."""
    if _WORLDWIDE.search(count.masked(True)):
        return "worldwide"
    if measure != "case" or place_of(count)[0]:
        return None
    sentence = count.sentence
    subjects = [word.subject() for word in count.anchor.ancestors() if word.is_verb]
    if has := re.search(r"\w\.? (?:now )?ha[sd] (?:\w+ )?$", sentence.lower[: count.numeral.opens]):
        subjects.insert(0, sentence.word_at(has.start()))
    return next((_name(count, word) for word in subjects if word and word.entity == "GPE"), None)


def _noun_measure(noun: Word) -> str:
    return classes("things").get(noun.lemma, noun.lemma)


def _has_noun(count: Counted) -> bool:
    return count.noun is not None and (count.noun.is_noun or count.noun.lower == "people")


def _measured(count: Counted) -> Thing | None:
    numeral, noun = count.numeral, count.noun
    if numeral.is_money:
        return Thing("money", "currency")
    if numeral.unit:
        return Thing(classes("unit_measures").get(numeral.unit, numeral.unit), "unit")
    value, written = numeral.low or numeral.high or 0, count.sentence.text[numeral.start : numeral.end]
    may_be_magnitude = 0 < value < 10 and ("." in written or "magnitude" in count.sentence.lower)
    if may_be_magnitude and (rule := first_rule("things", count.masked(True))):
        return Thing(rule.category, rule.name)
    if noun is None or not _has_noun(count):
        return None
    if noun.lemma in words("not_counted") or numeral.qualifier in ("several", "multiple"):
        return None
    is_one = numeral.high == 1 and numeral.bound is Bound.EXACT
    if is_one and (count.phrase[0].lower == "of" or not is_people(noun)):
        return None
    return Thing(_noun_measure(noun), "noun")


def _borrowed(count: Counted, found: list[Counted]) -> Thing | None:
    """In "from 200 to 950 acres", "40 cases, up from 31" and "900 votes to Roe's 850"."""
    if _has_noun(count):
        return None
    text, at = count.sentence.lower, found.index(count)
    for after in found[at + 1 : at + 2]:
        if _PAIRED_WITH_NEXT.fullmatch(text, count.ends, after.numeral.opens) and (thing := _measured(after)):
            return replace(thing, rule="old-and-new", state=state_of(after, thing.measure))
    for before in reversed(found[max(0, at - 3) : at]):
        if (thing := _measured(before) or _named_earlier(before) or _unknown(before)) is None:
            continue
        if _PAIRED_WITH_LAST.fullmatch(text, before.ends, count.numeral.opens):
            return replace(thing, rule="old-and-new", state=thing.state or state_of(before, thing.measure))
        if thing.measure == "vote" and _candidate(count):
            return replace(thing, rule="rival-candidate")
        if _NEW_TOTAL.search(count.masked(True)):
            return replace(thing, rule="new-total", state=state_of(before, thing.measure))
    return None


def _named_earlier(count: Counted) -> Thing | None:
    """In "the number of homes lost rose to 60", "outages fell to 900" and "the case count is 40"."""
    if _has_noun(count) or not _REACHES.search(count.masked(True)):
        return None
    sentence = count.sentence
    before = sentence.words[: sentence.word_at(count.numeral.opens).i][-20:]
    noun = None
    for word in before:
        if word.lemma in ("number", "total", "count", "tally"):
            if sentence.lower_at(word.i + 1) == "of":
                noun = next((w for w in before if w.i > word.i and w.is_plural), None)
            elif word.i and sentence.words[word.i - 1].tag in ("NN", "NNS"):
                noun = sentence.words[word.i - 1]
    if noun is None:
        verb = next((word for word in count.anchor.ancestors() if word.is_verb), None)
        subject = verb.subject() if verb else None
        if subject and _noun_measure(subject) in ("case", "outage"):
            noun = subject
    if noun is None:
        return None
    states = classes("states")
    state = next((states[w.lemma] for w in before if w.i >= noun.i and w.lemma in states), None)
    return Thing(_noun_measure(noun), "named-earlier", state=state)


def _unknown(count: Counted) -> Thing | None:
    if _has_noun(count):
        return None
    is_age = re.search(r", #(?:[,.;]|$)|\(#\)", count.masked(True))
    is_slight = count.numeral.bound is Bound.VAGUE or 0 <= (count.numeral.low or 0) < 10
    return None if is_age or is_slight else Thing(UNKNOWN_MEASURE, "no-noun")


def _as_usually_counted(count: Counted, measure: str, state: str | None) -> tuple[str, str | None]:
    """One name for a quantity that has several wordings: people infected are cases."""
    is_bare = measure == UNKNOWN_MEASURE
    if measure == "outage" or (
        state in ("without power", "restored") and (is_bare or measure in words("supplied"))
    ):
        return "customer", state or "without power"
    if measure == "case" or (state == "infected" and (is_bare or measure in ("people", "patient"))):
        return "case", state if state in ("suspected", "active", "recovered") else None
    masked = count.masked(True)
    if state == "held" and "by #" in masked:
        return measure, None
    if measure == "hostage" or (state == "held" and count.noun and is_people(count.noun)):
        is_the_whole = re.search(r"\bof (?:the )?#", masked)
        return "hostage", "held" if is_the_whole or not state else state.replace("rescued", "freed")
    if is_bare and state in ("on board", "in shelters", "rescued", "freed", "trapped"):
        return "people", state
    if measure in ("home", "building") and state == "burned":
        return measure, "destroyed"
    if measure in ("acre", "hectare") and state in (None, "destroyed"):
        is_fire = re.search(r"fires?\b|\b(?:blaze|flames)\b", count.sentence.lower)
        return measure, "burned" if is_fire else state
    if measure == "vote":
        return measure, state if state == "margin" else None
    return measure, None if measure in ("magnitude", "country") else state


def _group(count: Counted, measure: str, state: str | None) -> str | None:
    if state == "contained" or (state == "burned" and measure in ("acre", "hectare")):
        return _fire_name(count)
    if measure == "magnitude":
        around = count.masked(True)
        near = around[max(0, around.find("#") - 45) : around.find("#") + 25]
        return (
            "aftershock"
            if _LATER_SHOCK.search(near) and not re.search(r"\bthe (?:\w+[- ])?#", near)
            else None
        )
    if (measure == "vote" and state is None) or state == "of the vote":
        return _candidate(count) or count.modifiers() or None
    if measure == "percent" and state is None and re.search(r"\b(?:votes?|ballots)\b", count.sentence.lower):
        return _candidate(count)
    return " ".join(word for word in count.modifiers().split() if word != state) or None


def _fire_name(count: Counted) -> str | None:
    """The nearest, such as "Ridge Fire". A headline's capitals make no name."""
    sentence = count.sentence
    named = [
        word
        for word in sentence.words[1:]
        if word.text == "Fire" and sentence.words[word.i - 1].is_name and not sentence.is_headline
        if not sentence.after(word).startswith((" dep", " service", " chief", " district", " and rescue"))
    ]
    before = [word for word in named if word.at < count.numeral.start]
    fire = next((word for word in named if 0 <= word.at - count.ends < 20), before[-1] if before else None)
    return _name(count, fire) if fire else None


def _candidate(count: Counted) -> str | None:
    """Whose votes they are: "for Roe", "Roe's 850", or the nearest name before that the clause is about."""
    sentence = count.sentence
    first, last = sentence.word_at(count.numeral.opens).i, sentence.word_at(count.ends - 1).i
    if sentence.lower_at(last + 1) == "for" and (name := sentence.words[last + 1].child("pobj")):
        return _name(count, name) if name.is_name else None
    for word in reversed(sentence.words[max(0, first - 9) : first]):
        if word.tag == "CD":
            break
        is_subject = word.dep in ("nsubj", "poss", "conj") or first - word.i <= 2
        is_named = word.text[0].isupper() and (word.is_name or word.entity in ("PERSON", "ORG", "NORP"))
        if is_subject and is_named and word.entity != "DATE":
            return _name(count, word)
    return None


def _name(count: Counted, last: Word) -> str:
    first = last.i
    while first and last.i - first < 2 and count.sentence.words[first - 1].is_name:
        first -= 1
    return count.sentence.phrase(count.sentence.words[first : last.i + 1])
