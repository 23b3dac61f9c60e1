"""What the words themselves say of a speaker: a name or a description, a title, a sex."""

from dataclasses import replace

from hitherto.extract.cues.lexicon import words
from hitherto.extract.names.mentions import Name, Names
from hitherto.extract.names.noun_phrases import is_dash, noun_phrase
from hitherto.extract.names.source_kinds import is_an_outlet
from hitherto.extract.parsing.syntax import Sentence, Word
from hitherto.extract.speech.antecedents import Party
from hitherto.extract.speech.voices import is_a_person_noun
from hitherto.model.findings import Speaker
from hitherto.model.names import UNNAMED
from hitherto.model.terms import EntityKind


def party_at(sentence: Sentence, word: Word, names: Names) -> Party:
    phrase = noun_phrase(sentence, word)
    name = _name_for(word, names)
    written = sentence.phrase(phrase)
    if name is None:
        is_person = word.lower in ("he", "she", "him", "her") or (
            not word.is_plural and is_a_person_noun(word)
        )
        speaker = _somebody(Speaker(written, None, _description(sentence, phrase, word)), word)
        title = sentence.phrase([each for each in phrase if each.i <= word.i and each.tag != "DT"]).lower()
        return Party(speaker, (title,), is_person, word.is_plural, sex=_sex_of(word.lower))
    mention = name.mention
    if name.words[0] not in phrase:
        written = sentence.phrase(
            sentence.words[min(phrase[0].i, name.words[0].i) : max(phrase[-1].i, name.words[-1].i) + 1]
        )
    speaker = Speaker(written, name.number, mention.name)
    if mention.kind is EntityKind.PERSON:
        given = _sex_of(name.words[0].lower) if len(name.words) > 1 else None
        return Party(speaker, _titles(name), is_person=True, sex=mention.sex or given)
    return Party(
        _somebody(speaker, word),
        (f"{mention.name} {word.lemma}".lower(),),
        is_person=False,
        is_outlet=is_an_outlet(mention.name),
        is_place=mention.kind is EntityKind.PLACE,
    )


def author_of(sentence: Sentence, author: list[Word], names: Names) -> Party:
    """Whoever signs a post or a block. An account's name is taken whole, whatever the tagger makes of it."""
    written = sentence.phrase(author)
    name = names.at(author[-1])
    name = name if name and set(name.words) <= set(author) else None
    is_whole = name is not None and all(
        word in name.words or word.lower in words("titles") | {"the"} for word in author
    )
    if name and (is_whole or (name.mention.kind is EntityKind.PERSON and len(name.words) > 1)):
        is_person = name.mention.kind is EntityKind.PERSON
        return Party(Speaker(written, name.number, name.mention.name), (), is_person)
    return Party(Speaker(written, None, written), (), is_person=False)


def _sex_of(word: str) -> str | None:
    if word in words("women", "feminine"):
        return "female"
    return "male" if word in words("men", "masculine") else None


def _titles(name: Name) -> tuple[str, ...]:
    """In "the mill's president Ida Roe" and "Chair and President Ida Roe" the office is some body's."""
    titles = [role.lower() for role in name.mention.roles]
    at, start = name.sentence.lower_at, name.words[0].i - 1
    if titles[:1] == [at(start)]:
        if at(start - 1) == "'s" or (at(start - 1) == "and" and at(start - 2) in words("titles")):
            titles[0] = f"{at(start - 2)} {titles[0]}"
        elif at(start - 1) in words("other_offices"):
            titles[0] = f"{at(start - 1)} {titles[0]}"
    return tuple(titles)


def _name_for(word: Word, names: Names) -> Name | None:
    """The name that a noun is, or that stands beside it: "the mayor, Ida Roe,"."""
    own = names.at(word)
    beside = [names.at(child) for child in word.each("appos") if child.i - word.i < 12]
    person = next((name for name in (own, *beside) if name and name.mention.kind is EntityKind.PERSON), None)
    return person or own


def _somebody(speaker: Speaker, head: Word) -> Speaker:
    """A source is shown by its description, which must name somebody or say that it does not."""
    if head.lower in (*words("pointing"), "that", "which") or (
        head.tag in ("DT", "WP", "WDT") and not head.child("prep")
    ):
        return replace(speaker, description=UNNAMED)
    if head.lemma.lower() in words("pictures"):
        return replace(speaker, description="pictures")
    if speaker.description.lower().rstrip(".") in words("firm_endings"):
        is_fuller = len(speaker.as_written) > len(speaker.description) + 1
        return replace(speaker, mention=None, description=speaker.as_written if is_fuller else "the company")
    return speaker


def _description(sentence: Sentence, phrase: list[Word], noun: Word) -> str:
    """The same wherever and whenever it speaks: without a time, or the capital that opens a sentence."""
    end = next((w.i for w in phrase if w.i > noun.i and w.quotation != noun.quotation), len(sentence.words))
    # A comma after a noun ends another phrase, which the parser has run into this one.
    commas = [
        w.i for w in phrase if 0 < w.i < noun.i and w.text == "," and sentence.words[w.i - 1].tag == "NN"
    ]
    phrase = [word for word in phrase if max(commas, default=-1) < word.i < end]
    days = (word for word in phrase if word.i > noun.i and word.lower in words("weekdays", "days_near"))
    # "Witnesses to Monday's fire" are described by their day.
    when = next((word for word in days if sentence.lower_at(word.i + 1) != "'s"), None)
    if when:
        phrase = [word for word in phrase if word.i < when.i]
        while phrase[-1].i > noun.i and phrase[-1].lower in words("before_a_day"):
            phrase.pop()
    while phrase[-1].i > noun.i and _is_left_hanging(sentence, phrase[-1]):
        phrase = phrase[:-1]
    text, first = sentence.phrase(phrase), phrase[0]
    is_common = not first.is_noun or first.lemma in words("officials", "person_nouns")
    opens = all(word.is_mark for word in sentence.words[: first.i])
    may_lose_capital = opens and first.text.istitle() and not first.is_name and first.entity != "NORP"
    return text[0].lower() + text[1:] if is_common and may_lose_capital else text


def _is_left_hanging(sentence: Sentence, last: Word) -> bool:
    """The end of "leaders of the Labour[-run council]" or "some of the towns he [visited]"."""
    return last.tag in ("DT", "PRP", "IN", "CC", "TO", "JJ") or sentence.after(last).startswith("-")


def named_head(sentence: Sentence, head: Word) -> Word:
    """The name in "Ida Roe - mother of two" or "Agent in Charge Ida Roe", which the parser passes over."""
    whole = (of := head.child("prep")) and of.lower == "of" and of.child("pobj")
    if whole and head.lemma in words("shares"):
        return next((word for word in sentence.words[whole.i :] if word.is_plural), whole)
    dash = next((word for word in sentence.words[head.first + 1 : head.i] if is_dash(sentence, word)), None)
    if dash and sentence.words[dash.i - 1].entity == "PERSON":
        return sentence.words[dash.i - 1]
    if name := _set_off_name(sentence, head):
        return name
    rest = [word for word in noun_phrase(sentence, head) if word.i > head.i]
    title = [word for word in rest if word.entity != "PERSON"]
    if (
        head.lower in words("titles")
        and 1 < len(title) < len(rest)
        and rest[-1].entity == "PERSON"
        and title[0].lower not in ("for", "to")
        and title[-1].text[0].isupper()
        and title[-1].lower not in words("titles")
    ):
        return rest[-1]
    return head


def _set_off_name(sentence: Sentence, head: Word) -> Word | None:
    """The name in "the head of the Port Authority, Ida Roe,", which the parser puts to the authority."""
    if head.is_plural or head.child("appos") or head.lower not in words("titles", "callings"):
        return None
    for word in sentence.words[head.i + 1 : head.last + 1]:
        if word.dep == "appos" and word.entity == "PERSON" and sentence.lower_at(word.first - 1) == ",":
            is_of_a_body = word.head.entity == "ORG" or word.head.lemma in words("institution_nouns")
            return word if is_of_a_body and word.first < word.i else None
    return None
