"""Names of people, bodies and places, with the roles that the sentence gives them."""

import re
from dataclasses import dataclass

from hitherto.extract.cues.lexicon import first_rule, words
from hitherto.extract.parsing.syntax import SUBJECTS, Sentence, Word, span, trimmed
from hitherto.model.findings import Mention
from hitherto.model.names import full_given_names
from hitherto.model.terms import EntityKind

_KINDS = {
    "PERSON": EntityKind.PERSON,
    "ORG": EntityKind.ORGANISATION,
    "GPE": EntityKind.PLACE,
    "LOC": EntityKind.PLACE,
    "FAC": EntityKind.PLACE,
}


@dataclass(eq=False)
class Name:
    sentence: Sentence
    words: list[Word]
    mention: Mention
    number: int


class Names:
    """The names in one update."""

    def __init__(self, sentences: list[Sentence]) -> None:
        runs = [(sentence, run, kind) for sentence in sentences for run, kind in _runs(sentence)]
        surnames = {run[-1].text for _, run, kind in runs if kind is EntityKind.PERSON and len(run) > 1}
        self.all: list[Name] = []
        self._by_word: dict[Word, Name] = {}
        for sentence, run, kind in runs:
            if len(run) == 1 and run[0].text in surnames:
                kind = EntityKind.PERSON
            if kind is not None:
                self.all.append(Name(sentence, run, _mention(sentence, run, kind), len(self.all)))
                self._by_word |= dict.fromkeys(run, self.all[-1])

    def at(self, word: Word) -> Name | None:
        return self._by_word.get(word)

    def within(self, sentence: Sentence) -> list[Name]:
        return list(dict.fromkeys(self._by_word[word] for word in sentence.words if word in self._by_word))


def _runs(sentence: Sentence) -> list[tuple[list[Word], EntityKind | None]]:
    """The tagger's names, and the runs of proper nouns that it passed over."""
    runs: list[list[Word]] = []
    for word in sentence.words:
        if is_dash(sentence, word):
            continue
        if word.entity in _KINDS or (
            word.is_name and word.text[0].isupper() and word.entity not in ("DATE", "TIME", "NORP")
        ):
            previous = runs[-1][-1] if runs else None
            if (
                previous
                and previous.i == word.i - 1
                and (
                    (previous.entity == word.entity and not word.begins_entity)
                    or (previous.entity == "PERSON" and _goes_on_with_a_name(previous, word))
                    or (word.lower in words("outlet_names") and previous.dep == "compound")
                )
            ):
                runs[-1].append(word)
            else:
                runs.append([word])
        elif word.text == "police" and word.dep != "compound" and runs and _names_a_force(runs[-1][-1], word):
            runs[-1].append(word)
    return [(name, _kind(sentence, name)) for run in runs if (name := _bare(run))]


def _goes_on_with_a_name(previous: Word, word: Word) -> bool:
    """The tagger cuts a long, unfamiliar name in two."""
    is_plain = word.text.istitle() and word.lower not in words(
        "titles", "weekdays", "body_nouns", "place_nouns"
    )
    return is_plain and previous.dep == "compound" and word.entity in ("PERSON", "") and word.is_name


def _names_a_force(place: Word, police: Word) -> bool:
    """So that "Eastmere police" and "Eastmere Police" are one source."""
    return place.i == police.i - 1 and place.head is police and place.is_name


def _bare(run: list[Word]) -> list[Word]:
    """Without its article, title and possessive ending."""
    run = trimmed(run)
    while run and (run[-1].tag == "POS" or run[-1].is_mark or run[-1].lower in words("weekdays")):
        run = run[:-1]
    while run and (run[0].lower == "the" or run[0].is_mark):
        run = run[1:]
    titles = [i for i, word in enumerate(run[:-1]) if word.lower in words("titles")]
    if titles and not any(
        word.lower in words("body_nouns", "firm_nouns") or not word.is_name for word in run[titles[-1] + 1 :]
    ):
        after = run[titles[-1] + 1 :]
        # "King" and "Judge" are also names, so a title counts only at the front or before two more words.
        run = after if titles[-1] == 0 or len(after) > 1 else run
    return run if run and any(word.text[0].isupper() for word in run) else []


def _kind(sentence: Sentence, run: list[Word]) -> EntityKind | None:
    head, tagged = run[-1], _KINDS.get(run[-1].entity)
    if len(run) == 1 and head.lower in words("titles", "weekdays") and head.child("det", "compound"):
        return None
    if len(run) > 1 and head.lower in words("outlet_names", "firm_nouns") and tagged is not EntityKind.PERSON:
        return EntityKind.ORGANISATION
    if any(word.lower in words("body_nouns") for word in run):
        return (
            tagged
            if tagged is EntityKind.PLACE
            else EntityKind.ORGANISATION
            if tagged or len(run) > 1
            else None
        )
    if head.lower in words("place_nouns") and head.dep == "pobj" and len(run) > 1 and not _title(run):
        return EntityKind.PLACE
    if (
        head.lower not in words("titles")
        and len(run) < 4
        and head.text[1:].islower()
        and (_title(run) or _age(run))
    ) or _is_put_as_a_suspect(sentence, run):
        return EntityKind.PERSON
    speaks = head.dep == "nsubj" and head.head.lemma in words("saying") and not head.child("det")
    if tagged is None and speaks and head.lower not in words("titles"):
        return EntityKind.ORGANISATION if head.text.isupper() else EntityKind.PERSON
    return tagged


def may_be_a_person(run: list[Word]) -> bool:
    """Whether a name has the shape and the place of a person's, whatever the tagger took it for."""
    head = run[-1]
    is_a_party = head.dep in (*SUBJECTS, "dobj", "appos", "conj", "attr", "oprd") or head.head.lower in (
        "as",
        "against",
    )
    return (
        is_a_party
        and head.tag != "NNPS"
        and not any(word.text.isupper() or word.lower in words("body_nouns", "firm_nouns") for word in run)
        and not any(each.i == run[0].i - 1 for each in head.each("det"))
    )


def _is_put_as_a_suspect(sentence: Sentence, run: list[Word]) -> bool:
    """The tagger takes many an unfamiliar name for a firm or a town, but neither is arrested."""
    is_full = len(run) > 1 or any(each.entity == "PERSON" for each in run[-1].each("conj"))
    if run[-1].entity == "PERSON" or not is_full or not may_be_a_person(run):
        return False
    rule = first_rule("only_of_people", f"{sentence.before(run[0])[-80:]}@{sentence.after(run[-1])[:60]}")
    return rule is not None and (rule.category == "sure" or run[-1].entity not in _KINDS)


def _title(run: list[Word]) -> Word | None:
    beside = (child for word in run for child in word.children if child.i == run[0].i - 1)
    return next((child for child in beside if child.lower in words("titles")), None)


def _age(run: list[Word]) -> int | None:
    numbers = (child for child in run[-1].each("appos", "amod", "npadvmod") if child.i == run[-1].i + 2)
    return next((int(child.text) for child in numbers if re.fullmatch(r"[1-9][0-9]?", child.text)), None)


def _mention(sentence: Sentence, run: list[Word], kind: EntityKind) -> Mention:
    name = sentence.phrase(run)
    if kind is not EntityKind.PERSON:
        return Mention(span(run), kind, name)
    roles = _roles(sentence, run)
    said = {word for role in roles for word in role.lower().split(" of ")[0].split()[-1:]}
    sex = "male" if said & words("masculine") else "female" if said & words("feminine") else None
    kept = tuple(role for role in roles if role.lower().rstrip(".") not in ("mr", "mrs", "ms", "miss"))
    return Mention(
        span(run), kind, name, kept, sex, _age(run), full_given_names(run[0].lower)[0], _is_harmed(run[-1])
    )


def _is_harmed(name: Word) -> bool:
    word = name.head if name.dep == "appos" else name
    above = word.head.head if word.head.lower == "of" else word.head
    if word.dep in ("dobj", "nsubjpass"):
        return above.lemma in words("harming")
    return word.dep in ("pobj", "poss") and above.lemma in ("death", "killing", "murder", "slaying")


def _roles(sentence: Sentence, run: list[Word]) -> list[str]:
    head, roles = run[-1], []
    start = run[0].i
    while start and (sentence.words[start - 1].is_noun or sentence.words[start - 1].text == "-"):
        if sentence.lower_at(start - 1) in words("weekdays", "time_words"):
            break
        start -= 1
    if start < run[0].i and sentence.words[run[0].i - 1].lemma in words("titles", "person_nouns", "kin"):
        while start and sentence.words[start].entity == "ORG" and not sentence.words[start].begins_entity:
            start -= 1
        roles += [
            re.sub(r"^[Tt]he ", "", sentence.phrase(part))
            for part in _post_and_rank(trimmed(sentence.words[start : run[0].i]))
        ]
    described = [child for child in head.each("appos") if child.is_noun]
    for noun in [*described, *([head.head] if head.dep == "appos" else [])]:
        if noun.lemma in words("titles", "person_nouns", "kin") or (noun.child("det") and not noun.is_name):
            phrase = noun_phrase(sentence, noun)
            if not set(phrase) & set(run):
                roles.append(re.sub(r"^(?:[Aa]n?|[Tt]he) ", "", sentence.phrase(phrase)))
    return [role for role in roles if role]


def _post_and_rank(title: list[Word]) -> list[list[Word]]:
    """The two roles in "police spokesman Lt. Col."."""
    for i, word in enumerate(title[:-1], 1):
        is_post = word.lower.startswith("spokes") or (word.text.islower() and word.lower in words("titles"))
        if is_post and title[i].lower.rstrip(".") in words("abbreviated_titles"):
            return [title[:i], title[i:]]
    return [title]


def is_dash(sentence: Sentence, word: Word) -> bool:
    """A dash that sets words apart, as against a hyphen that joins them."""
    return word.text in ("—", "--") or (word.text in "-–" and sentence.text[word.at - 1 : word.at] == " ")


def noun_phrase(sentence: Sentence, noun: Word) -> list[Word]:
    """A noun with its modifiers, short of any clause or aside that follows it."""
    phrase = sentence.words[noun.first : noun.i + 1]
    for word in sentence.words[noun.i + 1 : noun.last + 1]:
        if word.is_verb or word.tag in ("WP", "WDT", "WRB") or word.text in ",(:;" or is_dash(sentence, word):
            break
        phrase.append(word)
    while len(phrase) > 1 and (
        phrase[-1].tag in ("IN", "CC", "TO", "RB") or phrase[-1].lower in words("weekdays")
    ):
        phrase.pop()
    return trimmed(phrase) or [noun]
