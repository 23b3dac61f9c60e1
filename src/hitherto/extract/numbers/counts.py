"""Turn a sentence's numbers into counts, with the cues that `reconcile` needs to place them."""

import re
from collections.abc import Iterator

from hitherto.extract.clauses.setting import event_names
from hitherto.extract.clauses.splitting import Clauses
from hitherto.extract.cues.lexicon import Trait, categories, classes, first_rule, words
from hitherto.extract.numbers.casualties import Measured, is_people, measure_of_implied, toll_measures
from hitherto.extract.numbers.counted import Counted, counted, place_of
from hitherto.extract.numbers.implied import implied_counts, is_known_person
from hitherto.extract.numbers.numerals import find_numerals
from hitherto.extract.numbers.things import thing_counted
from hitherto.extract.parsing.syntax import Sentence, Word
from hitherto.extract.speech.speakers import Speakers
from hitherto.model.findings import Count, Sign
from hitherto.model.terms import CASUALTIES, Certainty

_SIGNS_OF_TRAITS = {
    Trait.TOLL: (Sign.TOLL,),
    Trait.PATIENTS: (Sign.SITE,),
    Trait.MISSING_FOUND: (Sign.INCREMENT, Sign.MISSING_FOUND),
    Trait.SUBSET: (Sign.SUBSET,),
    Trait.AMONG_OTHERS: (Sign.AMONG_OTHERS,),
}


def find_counts(
    sentence: Sentence, clauses: Clauses, first_clause: int, speakers: Speakers
) -> Iterator[Count]:
    if (furniture := first_rule("furniture", sentence.lower)) and Trait.OTHER_STORY in furniture.traits:
        return
    found = [counted(sentence, numeral) for numeral in find_numerals(sentence)]
    with_measures = list(zip(found, toll_measures(found), strict=True))
    for count, toll in (*with_measures, *_implied(sentence, with_measures)):
        thing = None if toll else thing_counted(count, found)
        measured = toll or thing
        if measured is None:
            continue
        numeral = count.numeral
        word = sentence.word_at(numeral.start)
        number = clauses.around(word)
        clause = clauses.all[number]
        place, is_site = place_of(count)
        group, group_sign = (thing.group, None) if thing else _group(count)
        earlier = [other for each, other in with_measures if other and each.numeral.start < numeral.start]
        signs = _signs(count, measured, earlier) + [
            sign for sign in (group_sign, is_site and Sign.SITE) if sign
        ]
        if count.listed and clause.certainty not in (Certainty.ASSERTED, Certainty.HEDGED):
            continue
        if thing:
            place, signs = thing.place(place), thing.signs(count, found, signs)
        yield Count(
            span=sentence.span_of(numeral.start, numeral.end),
            clause=first_clause + number,
            measure=measured.measure,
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
            rule=measured.rule,
            vague_size=int(classes("vague_numbers").get(numeral.qualifier or "", 0)),
        )


def _implied(
    sentence: Sentence, with_measures: list[tuple[Counted, Measured | None]]
) -> Iterator[tuple[Counted, Measured]]:
    seen: set[Word] = set()
    for count in implied_counts(sentence, [each for each, _ in with_measures]):
        measured = None if count.anchor in seen else measure_of_implied(count)
        if measured and measured.measure in CASUALTIES:
            seen.update(count.listed)
            yield count, measured


def _signs(count: Counted, measured: Measured, earlier: list[Measured]) -> list[Sign]:
    """`earlier` are the tolls that the sentence has given before it."""
    signs = [Sign(category) for category in categories("signs", count.masked(True))]
    signs += [sign for trait in measured.traits for sign in _SIGNS_OF_TRAITS.get(trait, ())]
    follows_the_dead = measured.measure != "dead" and re.search(
        r"\b(?:kill|dead|died)", count.sentence.lower[: count.numeral.start]
    )
    if follows_the_dead and all(each.measure != measured.measure for each in earlier):
        # In "three died and four more were hurt", the four are more people, not more of the hurt.
        signs = [Sign.FURTHER if sign is Sign.INCREMENT else sign for sign in signs]
    if measured.measure != "injured":
        signs = [sign for sign in signs if sign is not Sign.CONDITION]
    elif Sign.FURTHER in signs and Trait.IN_HOSPITAL in measured.traits:
        signs = [sign for sign in signs if sign is not Sign.ALIVE_OR_DEAD]
    elif Sign.FURTHER not in signs and (
        measured.cue in words("harmed")
        or (not measured.cue and "gunshot" in count.masked(True).partition("#")[2][:50])
    ):
        signs.append(Sign.ALIVE_OR_DEAD)
    if count.listed:
        signs = [sign for sign in signs if sign is not Sign.DEFINITE]
        signs += [Sign.IMPLIED, *[Sign.DEFINITE] * is_known_person(count)]
    return signs


def _certainty(count: Counted, of_clause: Certainty) -> Certainty:
    hedged = re.search(
        r"\b(?:possibly|perhaps|a reported) #"
        r"|#%?(?: \w+){0,3} (?:feared|presumed|reportedly|believed|possibly|probably|apparently)\b",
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
