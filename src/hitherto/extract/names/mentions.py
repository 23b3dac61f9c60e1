"""Names of people, bodies and places, with the roles that the sentence gives them."""

import re
from collections.abc import Container
from dataclasses import dataclass, replace

from hitherto.extract.cues.lexicon import first_rule, words
from hitherto.extract.names.fused import echoes, parted
from hitherto.extract.names.noun_phrases import is_dash
from hitherto.extract.names.roles import is_a_calling, roles_of
from hitherto.extract.names.source_kinds import is_an_outlet, short_forms
from hitherto.extract.parsing.syntax import SUBJECTS, Sentence, Word, span, trimmed
from hitherto.model.everyday_words import is_everyday
from hitherto.model.findings import Mention
from hitherto.model.names import full_given_names, is_given_name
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
        echoed = {word: name for sentence in sentences for word, name in echoes(sentence).items()}
        whole = [(sentence, run) for sentence in sentences for run in _runs(sentence, echoed)]
        people = {
            name
            for sentence, run in whole
            if run[-1].entity == "PERSON" and len(own := _bare(run)) in (2, 3)
            for name in (sentence.phrase(own), own[-1].text)
        }
        runs = [
            (sentence, name, _kind(sentence, name))
            for sentence, run in whole
            for part in parted(sentence, _bare(run), people)
            if (name := _bare(part))
        ]
        bodies = {sentence.phrase(run) for sentence, run, _ in runs if _is_called_a_body(sentence, run)}
        runs = [
            (sentence, run, EntityKind.ORGANISATION if _is_mistaken(sentence, run, kind, bodies) else kind)
            for sentence, run, kind in runs
        ]
        surnames = {run[-1].text for _, run, kind in runs if kind is EntityKind.PERSON and len(run) > 1}
        full_names = {
            sentence.phrase(run)
            for sentence, run, kind in runs
            if kind is EntityKind.PERSON and len(run) > 1 and (_has_a_given_name(run) or _title(run))
        }
        self.all: list[Name] = []
        self._by_word: dict[Word, Name] = {}
        for sentence, run, kind in runs:
            if sentence.phrase(run) in (surnames if len(run) == 1 else full_names):
                kind = EntityKind.PERSON
            if kind is not None:
                mention = _mention(sentence, run, kind)
                if kind is EntityKind.ORGANISATION and mention.name in bodies:
                    mention = replace(mention, is_called_a_body=True)
                self.all.append(Name(sentence, run, mention, len(self.all)))
                self._by_word |= dict.fromkeys(run, self.all[-1])
        self._by_word |= {word: self._by_word[name] for word, name in echoed.items() if name in self._by_word}

    def at(self, word: Word) -> Name | None:
        return self._by_word.get(word)

    def within(self, sentence: Sentence) -> list[Name]:
        return list(dict.fromkeys(self._by_word[word] for word in sentence.words if word in self._by_word))


def _runs(sentence: Sentence, passed_over: Container[Word]) -> list[list[Word]]:
    """The tagger's names, and the runs of proper nouns that it passed over."""
    runs: list[list[Word]] = []
    for word in sentence.words:
        if is_dash(sentence, word) or word in passed_over:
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
                    or (len(runs[-1]) == 1 and _opens_a_name(sentence, previous, word))
                    or (word.lower in words("outlet_names") and previous.dep == "compound")
                )
            ):
                runs[-1].append(word)
            elif previous and not previous.entity and _opens_a_name(sentence, previous, word):
                runs.append([runs[-1].pop(), word])  # It had been run on to a title: "Minister of Ports".
            elif word.i and sentence.words[word.i - 1].text == "The" and is_an_outlet(f"The {word.text}"):
                runs.append(sentence.words[word.i - 1 : word.i + 1])
            else:
                runs.append([word])
        elif word.text == "police" and word.dep != "compound" and runs and _names_a_force(runs[-1][-1], word):
            runs[-1].append(word)
    return runs


def _goes_on_with_a_name(previous: Word, word: Word) -> bool:
    """The tagger cuts a long, unfamiliar name in two."""
    is_plain = word.text.istitle() and word.lower not in words(
        "titles", "weekdays", "body_nouns", "place_nouns"
    )
    return is_plain and previous.dep == "compound" and word.entity in ("PERSON", "") and word.is_name


def _opens_a_name(sentence: Sentence, word: Word, last: Word) -> bool:
    """The tagger may mark only the last word of a name, and take the first for a town or for nothing."""
    is_alone = not any(each.entity == "PERSON" for each in sentence.words[last.i + 1 : last.i + 2])
    is_before = (
        word.i == last.i - 1 and word.dep == "compound" and word.text.istitle() and word.text.isalpha()
    )
    if last.entity != "PERSON" or not is_alone or not is_before:
        return False
    if word.entity == "GPE":
        is_a_setting = last.dep in SUBJECTS and sentence.lower_at(word.i - 1) in ("in", "at", "from")
        return not is_a_setting  # "In Orsk Roe said".
    is_a_word = is_everyday(word.lower) or is_a_calling(word) or word.lower in words("weekdays", "months")
    return not word.entity and not is_a_word


def _names_a_force(place: Word, police: Word) -> bool:
    """So that "Eastmere police" and "Eastmere Police" are one source."""
    return place.i == police.i - 1 and place.head is police and place.is_name


def _bare(run: list[Word]) -> list[Word]:
    """Without its article, title and possessive ending."""
    run = trimmed(run)
    while run and (run[-1].tag == "POS" or run[-1].is_mark or run[-1].lower in words("weekdays")):
        run = run[:-1]
    if len(run) == 2 and run[0].lower == "the" and f"the {run[1].lower}" in words("known_outlets"):
        return run  # Without its article it is a surname or a common noun.
    while run and (run[0].lower == "the" or run[0].is_mark):
        run = run[1:]
    titles = [i for i, word in enumerate(run[:-1]) if _is_a_title(word, run)]
    if titles and not any(
        word.lower in words("body_nouns", "firm_nouns") or not word.is_name for word in run[titles[-1] + 1 :]
    ):
        after = run[titles[-1] + 1 :]
        # "King" and "Judge" are also names, so a title counts only at the front or before two more words.
        run = after if titles[-1] == 0 or len(after) > 1 else run
    return run if run and any(word.text[0].isupper() for word in run) else []


def _is_a_title(word: Word, run: list[Word]) -> bool:
    is_a_calling = word.lower in words("callings") and not (is_given_name(word.lower) or word.lower == "star")
    return word.lower in words("titles") or (is_a_calling and run[-1].entity == "PERSON")


def _kind(sentence: Sentence, run: list[Word]) -> EntityKind | None:
    head, tagged = run[-1], _KINDS.get(run[-1].entity)
    if len(run) == 1 and head.lower in words("titles", "weekdays") and head.child("det", "compound"):
        return None
    if _is_a_job(sentence, run):
        return None
    is_a_station = head.text.isupper() and sentence.lower_at(head.i - 1) in words("before_an_outlet")
    if len(run) == 1 and (is_a_station or head.lower in words("known_firms")):
        return EntityKind.ORGANISATION
    speaks = _speaks(head)
    is_no_surname = sentence.phrase(run).lower() in words("known_outlets") - words("also_surnames")
    is_paper = tagged is None or is_no_surname or (speaks and head.head.lemma == "report")
    if is_paper and len(run) < 4 and is_an_outlet(sentence.phrase(run)) and not _title(run):
        is_a_name = len(run) > 1 or head.lower not in words("outlet_nouns", "time_words")
        if is_a_name and not (tagged is EntityKind.PERSON and _has_a_given_name(run)):
            return EntityKind.ORGANISATION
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
    if speaks and (head.text.isupper() or not head.child("det")) and head.lower not in words("titles"):
        if tagged is None:
            is_a_body = head.text.isupper() or head.lower in words("document_nouns", "institution_nouns")
            return EntityKind.ORGANISATION if is_a_body else EntityKind.PERSON
        if len(run) in (2, 3) and may_be_a_person(run) and _is_described_as_somebody(run):
            return EntityKind.PERSON
    return tagged


def _is_a_job(sentence: Sentence, run: list[Word]) -> bool:
    """Whether capitals alone make a name of a job: "Head of the port says", "Majority Whip Ida Roe"."""
    word = run[-1]
    if len(run) > 1:
        is_before_a_name = any(each.entity == "PERSON" for each in sentence.words[word.i + 1 : word.i + 2])
        return is_before_a_name and not word.entity and is_a_calling(word)
    is_of_something = sentence.lower_at(word.i + 1) in ("of", "for") and word.i == 0
    return is_a_calling(word) and not _title([word]) and (is_of_something or not word.entity)


def _is_called_a_body(sentence: Sentence, run: list[Word]) -> bool:
    """As in "the firm Orrel Vantage", "Orrel Vantage, a firm," and "On its website, Orrel Vantage says"."""
    head = run[-1]
    if len(run) == 1 or _has_a_given_name(run) or _title(run) or _age(run):
        return False
    before = sentence.words[max(run[0].i - 1, 0) : run[0].i]
    after = [each for each in head.each("appos") if head.dep != "pobj"]
    if any(each.text in words("firm_descriptions") for each in (*before, *after)):
        return True
    opening = [each.lower for each in sentence.words[: run[0].i]]
    has_its_own = opening[1:2] == ["its"] and opening[0] in ("in", "on") and len(opening) < 6
    has_which = [sentence.lower_at(head.i + n) for n in (1, 2)] == [",", "which"]
    return head.dep in SUBJECTS and (has_which or (has_its_own and _speaks(head)))


def _is_mistaken(sentence: Sentence, run: list[Word], kind: EntityKind | None, bodies: set[str]) -> bool:
    """Whether the tagger took for a person what the update calls a body."""
    return kind is EntityKind.PERSON and sentence.phrase(run) in bodies and not roles_of(sentence, run)


def _speaks(head: Word) -> bool:
    return head.dep == "nsubj" and head.head.lemma in words("saying", "opining")


def _has_a_given_name(run: list[Word]) -> bool:
    return len(run) > 1 and (is_given_name(run[0].lower) or run[0].lower in words("given_names"))


def _is_described_as_somebody(run: list[Word]) -> bool:
    head = run[-1]
    if head.lower in words("institution_nouns", "document_nouns", "outlet_endings"):
        return False
    beside = [*head.each("appos"), *(each for each in head.children if each.i == run[0].i - 1)]
    has_who = any(each.lower == "who" for clause in head.each("relcl") for each in clause.children)
    is_called = any(each.lower in words("titles", "callings") for each in beside)
    return has_who or is_called or _has_a_given_name(run)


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
        return Mention(span(run), kind, name, short_forms=short_forms(name))
    roles = roles_of(sentence, run)
    said = {word for role in roles for word in role.lower().split(" of ")[0].split()[-1:]}
    sex = "male" if said & words("masculine") else "female" if said & words("feminine") else None
    kept = tuple(role for role in roles if role.lower().split()[-1].rstrip(".") not in words("honorifics"))
    return Mention(
        span(run),
        kind,
        name,
        kept,
        sex,
        _age(run),
        full_given_names(run[0].lower)[0],
        _is_harmed(run[-1]),
        sentence=None
        if sentence.is_headline or first_rule("other_names", sentence.lower)
        else sentence.position,
        is_in_a_byline=len(run) > 1 and _is_in_a_byline(sentence, run[0]),
    )


def _is_in_a_byline(sentence: Sentence, word: Word) -> bool:
    rule = first_rule("bylines", sentence.lower)
    found = rule.pattern.finditer(sentence.lower) if rule else ()
    return any(each.start() <= word.at < each.end() for each in found)


def _is_harmed(name: Word) -> bool:
    word = name.head if name.dep == "appos" else name
    above = word.head.head if word.head.lower == "of" else word.head
    if word.dep in ("dobj", "nsubjpass"):
        return above.lemma in words("harming")
    return word.dep in ("pobj", "poss") and above.lemma in ("death", "killing", "murder", "slaying")
