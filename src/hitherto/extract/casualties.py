"""Decide which counts are of the dead, injured, missing, displaced or detained."""

import re
from dataclasses import dataclass

from hitherto.extract.counted import Counted
from hitherto.extract.lexicon import classes, rules, words
from hitherto.extract.syntax import SUBJECTS, Word


@dataclass(frozen=True, slots=True)
class Verdict:
    measure: str
    rule: str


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


def judge(counts: list[Counted]) -> list[Verdict | None]:
    """A verdict for each count of one sentence that is a toll."""
    verdicts = [
        _by_noun(count) or _by_pattern(count) or _by_parse(count) if _may_be_toll(count) else None
        for count in counts
    ]
    for i in range(1, len(counts)):
        earlier = verdicts[i - 1]
        if (
            earlier
            and not verdicts[i]
            and _may_be_toll(counts[i])
            and (rule := _follows_on(counts[i - 1], counts[i]))
        ):
            verdicts[i] = Verdict(earlier.measure, rule)
    for i in reversed(range(len(counts) - 1)):
        later = verdicts[i + 1]
        if (
            later
            and not verdicts[i]
            and _may_be_toll(counts[i])
            and _shares_predicate(counts[i], counts[i + 1], later)
        ):
            verdicts[i] = Verdict(later.measure, "same-list")
    return verdicts


def _may_be_toll(count: Counted) -> bool:
    noun = count.noun
    if (
        count.numeral.unit
        or (count.numeral.low or 0) % 1
        or count.sentence.lower[count.numeral.closes :].startswith("-")
    ):
        return False
    if (
        re.search(r"\b(?:is|was|as|being|be|became)(?: \w+ly| just| also)? #|, #|- #", count.masked(True))
        and re.match(r"one of (?!them|whom)", count.sentence.lower[count.numeral.start :])
        and count.anchor.dep not in SUBJECTS
    ):
        return False
    if noun is None and count.numeral.qualifier in ("several", "multiple"):
        return False
    return (
        noun is None
        or noun.lemma not in words("animals", "durations", "not_counted")
        or noun.lower == "others"
    )


def _by_noun(count: Counted) -> Verdict | None:
    measures = classes("measures")
    noun = count.noun
    if noun is None:
        return None
    if re.search(r"\b(?:bod(?:y|ies)|remains) of (?:\w+ ){0,2}# missing", count.masked(True)):
        return Verdict("dead", "the-missing-found-dead")
    for word in count.phrase[:-1]:
        if word.lower in words("casualty_states") and (is_people(noun) or noun.lemma == "body"):
            return Verdict(measures[word.lower], "state-before-noun")
    if noun.lemma == "life":
        lost = re.search(
            r"\b(?:claim\w*|cost\w*|t(?:ook|ak\w+)|loss of) (?:\w+ ){0,2}#|% (?:\w+ ){0,3}lost",
            count.masked(False),
        )
        return Verdict("dead", "lives-lost") if lost else None
    if noun.lemma in ("death", "fatality", "body", "corpse", "injury", "evacuee", "arrest", "detainee"):
        return Verdict(measures[noun.lower], "noun-is-the-measure") if noun.lower in measures else None
    return None


def _by_pattern(count: Counted) -> Verdict | None:
    masked, noun = count.masked(False), count.noun
    for rule in rules("casualties"):
        if match := rule.pattern.search(masked):
            cue = match.groupdict().get("cue")
            measure = classes("measures").get(cue, "dead") if cue else rule.category
            plainly_harm = measure == "dead" or cue in ("injured", "wounded", "hurt")
            is_frame = rule.name in ("death-toll", "number-of", "deaths-rise", "the-dead-include")
            if (
                noun is None
                or is_people(noun)
                or (plainly_harm and not is_frame and noun.lower.endswith(("ers", "ors", "nts", "ees")))
            ):
                return Verdict(measure, rule.name)
    return None


def _by_parse(count: Counted) -> Verdict | None:
    anchor = count.anchor
    if count.noun is None or not is_people(count.noun):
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
                return Verdict(classes("measures")[word.lower], "subject-of-state")
    if anchor.lower in ("patients", "casualties"):
        return Verdict("injured", anchor.lower)
    return None


def _between(first: Counted, second: Counted) -> str:
    return first.sentence.lower[first.ends : second.numeral.opens]


def _follows_on(first: Counted, second: Counted) -> str | None:
    if second.noun and not is_people(second.noun):
        return None
    between = _between(first, second)
    if re.search(r"(?:[,;]|and) $", between) and re.match(
        r" (?:each )?from ", second.sentence.lower[second.ends :]
    ):
        return "same-list"
    if re.search(r"\b(?:including|among them) $", between) or re.match(
        r"# of (?:them|whom)", "#" + second.masked(True).split("#")[1]
    ):
        return "part-of-the-last"
    if re.fullmatch(r"(?: \w+)? to |,? (?:up |down )?from |, not ", between):
        return "old-and-new"
    listed = re.fullmatch(
        r"(?:(?: each)? (?:in|from|at|on) [^#;]{1,50}?)?(?:[,;]|[,;]? and|,? as well as) (?:another )?",
        between,
    )
    has_own_verb = second.anchor.dep in ("nsubj", "nsubjpass") and second.anchor.head.i > second.anchor.i
    return "same-list" if listed and not has_own_verb else None


def _shares_predicate(first: Counted, second: Counted, verdict: Verdict) -> bool:
    is_listed = re.fullmatch(r",? and |, ", _between(first, second))
    follows = verdict.rule in (
        "state-follows",
        "subject-of-state",
        "same-list",
        "among-the-dead",
        "state-follows-at-once",
    )
    return bool(is_listed and follows and first.noun and is_people(first.noun))
