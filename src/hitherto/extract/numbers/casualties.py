"""Decide which counts are of the dead, injured, missing, displaced or detained."""

import re
from dataclasses import dataclass

from hitherto.extract.cues.lexicon import Trait, classes, first_rule, likely_rules, pattern, words
from hitherto.extract.numbers.counted import Counted
from hitherto.extract.parsing.syntax import SUBJECTS, Word


@dataclass(frozen=True, slots=True)
class Measured:
    measure: str
    rule: str
    cue: str | None = None
    traits: tuple[Trait, ...] = ()


@dataclass(frozen=True, slots=True)
class _Link:
    """How a count takes its measure from its neighbour in the sentence."""

    rule: str
    traits: tuple[Trait, ...] = ()

    def to(self, neighbour: Measured) -> Measured:
        return Measured(neighbour.measure, self.rule, neighbour.cue, self.traits)


_SAME_LIST = _Link("same-list", (Trait.STATE_FOLLOWS,))
_PART_OF_THE_LAST = _Link("part-of-the-last", (Trait.SUBSET,))
_NEW_TOTAL = _Link("new-total", (Trait.TOLL,))
_OLD_AND_NEW = _Link("old-and-new")


def is_people(noun: Word) -> bool:
    listed = words("everybody", "person_nouns", "kin", "attackers", "titles")
    return (
        noun.lemma in listed
        or noun.lower in listed
        or noun.lower in ("them", "whom", "those", "these")
        or noun.entity == "NORP"
        or noun.tag == "NNPS"
        or noun.lower.endswith(("ists", "ians", "goers", "men"))
    )


def toll_measures(counts: list[Counted]) -> list[Measured | None]:
    """The measure of each count of one sentence, or None where it is no toll."""
    measured_all = [
        _by_noun(count) or _by_pattern(count) or _by_parse(count) if _may_be_toll(count) else None
        for count in counts
    ]
    for i in range(1, len(counts)):
        earlier = measured_all[i - 1]
        if (
            earlier
            and not measured_all[i]
            and _may_be_toll(counts[i])
            and (link := _follows_on(counts[i - 1], counts[i]))
        ):
            measured_all[i] = link.to(earlier)
    for i in reversed(range(len(counts) - 1)):
        later = measured_all[i + 1]
        if (
            later
            and not measured_all[i]
            and _may_be_toll(counts[i])
            and _shares_predicate(counts[i], counts[i + 1], later)
        ):
            measured_all[i] = _SAME_LIST.to(later)
    return measured_all


def measure_of_implied(count: Counted) -> Measured | None:
    return None if first_rule("not_a_toll", count.masked(True)) else _by_pattern(count) or _by_parse(count)


def _may_be_toll(count: Counted) -> bool:
    noun, numeral, text = count.noun, count.numeral, count.sentence.lower
    value = numeral.low or numeral.high or 0
    if numeral.unit or value % 1 or value < 0 or text[numeral.closes :].startswith("-"):
        return False
    # "She was one of the dead" names a person; "one of them died" counts.
    is_member = re.match(r"one of (?!them|whom|which)", text[numeral.start :]) and not (
        count.anchor.dep in SUBJECTS
        or count.sentence.word_at(numeral.start).dep in SUBJECTS
        or re.search(r"(?:kill|wound|injur)\w+ $", text[: numeral.start])
    )
    if is_member or first_rule("not_a_toll", count.masked(True)):
        return False
    if noun is None:
        return numeral.qualifier not in ("several", "multiple")
    return noun.lemma not in words("animals", "durations", "not_counted") or noun.lower == "others"


def _by_noun(count: Counted) -> Measured | None:
    measures = classes("measures")
    noun = count.noun
    if noun is None:
        return None
    if re.search(r"\b(?:bod(?:y|ies)|remains) of (?:\w+ ){0,2}# missing", count.masked(True)):
        return Measured("dead", "the-missing-found-dead", traits=(Trait.MISSING_FOUND,))
    for word in count.phrase[:-1]:
        if word.lower in words("casualty_states") and (is_people(noun) or noun.lemma == "body"):
            return Measured(measures[word.lower], "state-before-noun")
    if noun.lemma == "life":
        lost = re.search(
            r"\b(?:claim\w*|cost\w*|t(?:ook|ak\w+)|loss of) (?:\w+ ){0,2}#|% (?:\w+ ){0,3}lost",
            count.masked(False),
        )
        return Measured("dead", "lives-lost") if lost else None
    if noun.lemma in ("death", "fatality", "body", "corpse", "injury", "evacuee", "arrest", "detainee"):
        return Measured(measures[noun.lower], "noun-is-the-measure") if noun.lower in measures else None
    return None


def _by_pattern(count: Counted) -> Measured | None:
    masked, noun = count.masked(False), count.noun
    for rule in likely_rules("casualties", masked):
        if match := rule.pattern.search(masked):
            cue = match.groupdict().get("cue")
            # Away from a hospital, "admitted" is a confession, or a letting in of pupils or refugees.
            if cue == "admitted" and not pattern(r"\b<hospitals>").search(count.sentence.lower):
                continue
            measure = classes("measures").get(cue, "dead") if cue else rule.category
            plainly_harm = measure == "dead" or cue in ("injured", "wounded", "hurt")
            is_frame = Trait.FRAME in rule.traits
            if count.listed and is_frame:
                continue
            if (
                noun is None
                or count.listed
                or is_people(noun)
                or (plainly_harm and not is_frame and noun.lower.endswith(("ers", "ors", "nts", "ees")))
            ):
                return Measured(measure, rule.name, cue, rule.traits)
    return None


def _by_parse(count: Counted) -> Measured | None:
    anchor = count.anchor
    if count.noun is None or not (count.listed or is_people(count.noun)):
        return None
    verbs = anchor.each("relcl", "acl")
    if anchor.dep in ("nsubj", "nsubjpass"):
        verbs += [verb for verb in anchor.head.conjuncts() if verb.subject() is anchor]
    for verb in verbs:
        for word in (verb, *verb.each("acomp", "oprd", "xcomp")):
            befalls = word.tag in ("VBN", "JJ") or word.lemma in ("die", "perish", "drown")
            if (
                word.lower in words("casualty_states")
                and befalls
                and not word.child("dobj", "neg")
                and verb.subject() is anchor
            ):
                is_fatal = any(
                    each.lower in ("fatally", "mortally", "dead", "killed") and not each.child(*SUBJECTS)
                    for each in word.children
                )
                cue = "killed" if is_fatal else word.lower
                return Measured(classes("measures")[cue], "subject-of-state", cue, (Trait.STATE_FOLLOWS,))
    if (
        anchor.lower == "patients"
        and anchor.head.lower == "of"
        and anchor.head.head.lemma in words("records")
    ):
        return None
    if anchor.lower in ("patients", "casualties"):
        traits = (Trait.PATIENTS,) if anchor.lower == "patients" else ()
        return Measured("injured", anchor.lower, anchor.lower, traits)
    return None


def _between(first: Counted, second: Counted) -> str:
    return first.sentence.lower[first.ends : second.numeral.opens]


def _follows_on(first: Counted, second: Counted) -> _Link | None:
    if second.noun and not is_people(second.noun):
        return None
    between = _between(first, second)
    if re.search(r"(?:[,;]|and) $", between) and re.match(
        r" (?:each )?from ", second.sentence.lower[second.ends :]
    ):
        return _SAME_LIST
    if re.search(r"\b(?:including|among them) $|^ ?(?:—|--|:) ?$", between) or re.match(
        r"# of (?:them|whom)", "#" + second.masked(True).split("#")[1]
    ):
        return _PART_OF_THE_LAST
    if (
        re.fullmatch(r"(?: \w+){0,3} in [^,;]{1,30}(?:,| and) ", between)
        and second.noun is None
        and re.match(r" in ", second.sentence.lower[second.ends :])
    ):
        return _SAME_LIST
    if re.search(
        r", (?:(?:tak|bring|rais|lift)ing the (?:\w+ )?(?:total|count|tally) to|for an? (?:\w+ )?total of) $",
        between,
    ):
        return _NEW_TOTAL
    if re.fullmatch(r"(?: \w+)? to |,? (?:up |down )?from |, not ", between):
        return _OLD_AND_NEW
    listed = re.fullmatch(
        r"(?:(?: each)? (?:in|from|at|on) [^#;]{1,50}?)?(?:[,;]|[,;]? and|,? as well as) (?:another )?",
        between,
    )
    has_own_verb = second.anchor.dep in ("nsubj", "nsubjpass") and second.anchor.head.i > second.anchor.i
    return _SAME_LIST if listed and not has_own_verb else None


def _shares_predicate(first: Counted, second: Counted, measured: Measured) -> bool:
    is_listed = re.fullmatch(r",? and |, ", _between(first, second))
    follows = Trait.STATE_FOLLOWS in measured.traits
    return bool(is_listed and follows and first.noun and is_people(first.noun))
