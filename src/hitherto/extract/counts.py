"""Turn a sentence's numbers into counts, with the cues that `reconcile` needs to place them."""

import re
from collections.abc import Iterator

from hitherto.extract.casualties import Verdict, is_people, judge, judge_implied
from hitherto.extract.clauses import Clauses
from hitherto.extract.counted import Counted, counted, place_of
from hitherto.extract.implied import implied_counts, is_known_person
from hitherto.extract.lexicon import categories, classes, words
from hitherto.extract.numerals import find_numerals
from hitherto.extract.setting import event_names
from hitherto.extract.speakers import Speakers
from hitherto.extract.syntax import Sentence, Word
from hitherto.extract.things import thing_counted
from hitherto.model.findings import Count, Sign
from hitherto.model.terms import CASUALTIES, Certainty

_RULE_SIGNS = {
    "death-toll": Sign.TOLL,
    "number-of": Sign.TOLL,
    "deaths-rise": Sign.TOLL,
    "patients": Sign.SITE,
    "the-missing-found-dead": Sign.INCREMENT,
    "part-of-the-last": Sign.SUBSET,
    "the-dead-include": Sign.SUBSET,
}


def find_counts(
    sentence: Sentence, clauses: Clauses, first_clause: int, speakers: Speakers
) -> Iterator[Count]:
    found = [counted(sentence, numeral) for numeral in find_numerals(sentence)]
    judged = list(zip(found, judge(found), strict=True))
    for count, toll in (*judged, *_implied(sentence, judged)):
        thing = None if toll else thing_counted(count, found)
        verdict = toll or thing
        if verdict is None:
            continue
        numeral = count.numeral
        word = sentence.word_at(numeral.start)
        number = clauses.around(word)
        clause = clauses.all[number]
        place, is_site = place_of(count)
        group, group_sign = (thing.group, None) if thing else _group(count)
        earlier = [other for each, other in judged if other and each.numeral.start < numeral.start]
        signs = _signs(count, verdict, earlier) + [
            sign for sign in (group_sign, is_site and Sign.SITE) if sign
        ]
        if count.listed and clause.certainty not in (Certainty.ASSERTED, Certainty.HEDGED):
            continue
        if thing:
            place, signs = thing.place(place), thing.signs(count, found, signs)
        yield Count(
            span=sentence.span_of(numeral.start, numeral.end),
            clause=first_clause + number,
            measure=verdict.measure,
            unit=numeral.unit,
            low=numeral.low,
            high=numeral.high,
            bound=numeral.bound,
            qualifier=numeral.qualifier,
            group=group,
            place=place,
            state=thing.state if thing else None,
            certainty=_certainty(count, clause.certainty),
            speakers=speakers.of(word),
            signs=tuple(dict.fromkeys(signs)),
            setting=clauses.settings.of(word),
            event=event_names(sentence, word),
            rule=verdict.rule,
            vague_size=int(classes("vague_numbers").get(numeral.qualifier or "", 0)),
        )


def _implied(
    sentence: Sentence, judged: list[tuple[Counted, Verdict | None]]
) -> Iterator[tuple[Counted, Verdict]]:
    seen: set[Word] = set()
    for count in implied_counts(sentence, [each for each, _ in judged]):
        verdict = None if count.anchor in seen else judge_implied(count)
        if verdict and verdict.measure in CASUALTIES:
            seen.update(count.listed)
            yield count, verdict


def _signs(count: Counted, verdict: Verdict, earlier: list[Verdict]) -> list[Sign]:
    """`earlier` are the tolls that the sentence has given before it."""
    signs = [Sign(category) for category in categories("signs", count.masked(True))]
    signs += [_RULE_SIGNS[verdict.rule]] if verdict.rule in _RULE_SIGNS else []
    follows_the_dead = verdict.measure != "dead" and re.search(
        r"\b(?:kill|dead|died)", count.sentence.lower[: count.numeral.start]
    )
    if follows_the_dead and all(each.measure != verdict.measure for each in earlier):
        # In "three died and four more were hurt", the four are more people, not more of the hurt.
        signs = [Sign.FURTHER if sign is Sign.INCREMENT else sign for sign in signs]
    if verdict.measure != "injured":
        signs = [sign for sign in signs if sign is not Sign.CONDITION]
    elif Sign.FURTHER in signs and verdict.rule == "taken-to-hospital":
        signs = [sign for sign in signs if sign is not Sign.ALIVE_OR_DEAD]
    elif Sign.FURTHER not in signs and (
        verdict.cue in words("harmed")
        or (not verdict.cue and "gunshot" in count.masked(True).partition("#")[2][:50])
    ):
        signs.append(Sign.ALIVE_OR_DEAD)
    if count.listed:
        signs = [sign for sign in signs if sign is not Sign.DEFINITE]
        signs += [Sign.IMPLIED, *[Sign.DEFINITE] * is_known_person(count)]
    return signs


def _certainty(count: Counted, of_clause: Certainty) -> Certainty:
    hedged = re.search(
        r"\b(?:possibly|perhaps|a reported) #|#%?(?: \w+){0,3} (?:feared|presumed|reportedly|believed)\b",
        count.masked(False),
    )
    if hedged:
        return Certainty.HEDGED
    # "Inquests will be held on the nine who died": the plan is in doubt, the nine are not.
    is_given = re.search(r"\b(?:the|all|those|these) #", count.masked(False)) or not count.anchor.head.is_verb
    return (
        Certainty.ASSERTED if is_given and of_clause in (Certainty.EXPECTED, Certainty.DENIED) else of_clause
    )


def _group(count: Counted) -> tuple[str | None, Sign | None]:
    noun = count.noun
    if len(count.listed) > 1:
        return None, None
    if noun is None and (
        kind := re.search(r"number of ([A-Z]\w+) ", count.sentence.text[: count.numeral.start])
    ):
        return kind[1], Sign.GROUP
    if noun is None or not is_people(noun) or noun.lower in ("them", "whom", "those", "these"):
        return None, None
    if noun.lemma in words("attackers"):
        return "suspects", Sign.ATTACKERS
    if count.listed and noun.lemma in words("plain_people"):
        return None, None
    named = " ".join(word.text for word in count.phrase[:-1] if word.text[0].isupper() and word.tag != "DT")
    if noun.lower in words("everybody") and not named:
        return None, None
    if named and noun.lemma in words("citizens"):
        return classes("nationalities").get(named.lower(), named), Sign.GROUP
    group = f"{named} {noun.text if noun.text[0].isupper() else noun.lower}".strip()
    return classes("nationalities").get(group.lower(), group), Sign.GROUP
