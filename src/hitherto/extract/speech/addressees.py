"""Who a speaker spoke to, and which outlet passed the words on."""

from hitherto.extract.cues.lexicon import words
from hitherto.extract.names.source_kinds import is_an_outlet
from hitherto.extract.parsing.syntax import Sentence, Word

_LINKS = dict.fromkeys(("speak", "talk"), ("to", "with")) | dict.fromkeys(
    ("contact", "interview", "reach"), ("by",)
)


def hearer_of(sentence: Sentence, verb: Word) -> list[Word]:
    """The words for who was told. A name is read by its shape: the parser runs it into the next clause."""
    if verb.lemma != "tell" or verb.child("auxpass"):
        return []
    start = end = verb.i + 1 + (sentence.lower_at(verb.i + 1) == "the")
    for word in sentence.words[start:]:
        joined = word.start == sentence.words[end - 1].end and (word.text == "-" or not word.is_mark)
        is_named = word.text[0].isupper() and word.lower not in words("weekdays") and word.text != "I"
        if not (is_named or (end > start and (joined or word.lower in words("relay_nouns") | {"news"}))):
            break
        end += 1
    if end > start and _describes_next(sentence, end):
        return sentence.words[start : end + 1]
    if end > start and sentence.words[end - 1].tag not in ("JJ", "POS"):
        return sentence.words[start:end]
    heard = verb.child("dobj", "dative")
    return sentence.words[heard.first : heard.i + 1] if heard and heard.i > verb.i else []


def _describes_next(sentence: Sentence, end: int) -> bool:
    """In "told Eastmere residents that" the name is not the hearer."""
    if sentence.lower_at(end) in words("weekdays", "days_near"):
        return False
    return sentence.lower_at(end + 1) in ("that", "on", "in", "at", "to") and sentence.words[end].is_noun


def relay_of(sentence: Sentence, verb: Word, source: Word) -> Word | None:
    if source.dep == "dobj" and source.head.lemma in ("cite", "quote"):
        return source.head.subject()
    hearer = [word for word in hearer_of(sentence, verb) if word.lower not in words("weekdays")]
    # "Told Radio Nine's Ida Roe" was said to the station.
    owner = next((sentence.words[word.i - 1] for word in hearer if word.tag == "POS"), None)
    if owner and owner.is_name and hearer[-1].is_name:
        hearer = hearer[: hearer.index(owner) + 1]
    for preposition in verb.each("prep", "dative"):
        target = preposition.child("pobj")
        if target and target.lemma == "interview" and (preposition := target.child("prep") or preposition):
            target = preposition.child("pobj")
        if not hearer and target and preposition.lower in ("to", "with") and target.entity == "ORG":
            hearer = sentence.words[target.first : target.i + 1]
    hearer = hearer or _interviewer(sentence, source)
    if not hearer or not _is_outlet(hearer):
        return None
    return next(
        (word for word in reversed(hearer) if word.text[0].isupper() and word.tag != "JJ"), hearer[-1]
    )


def _interviewer(sentence: Sentence, source: Word) -> list[Word]:
    """The name in "an aide who spoke to the Gazette" and "experts contacted by the Gazette"."""
    for verb in source.each("relcl", "acl"):
        for link in verb.each("prep", "agent"):
            name = link.child("pobj")
            if name and name.entity == "ORG" and link.lower in _LINKS.get(verb.lemma, ()):
                own = sentence.words[name.first : name.i + 1]
                return own if is_an_outlet(sentence.phrase(own)) else []
    return []


def _is_outlet(hearer: list[Word]) -> bool:
    head, said = hearer[-1], {word.lower for word in hearer}
    if said & words("official_bodies") or head.lemma in words("everybody"):
        return False
    if head.lemma in words("relay_nouns") or (head.text[0].isupper() and said & words("outlet_names")):
        return True
    is_people = head.entity in ("PERSON", "NORP") or head.lemma in words("person_nouns", "officials")
    return not is_people and (head.is_name or head.entity == "ORG" or head.text.isupper())
