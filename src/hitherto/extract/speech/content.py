"""Where the words that a verb of speech reports begin and end."""

from hitherto.extract.cues.lexicon import words
from hitherto.extract.parsing.syntax import SUBJECTS, Sentence, Word
from hitherto.extract.speech.addressees import hearer_of

BREAKS = frozenset({",", "—", "--", "-", "–", ";", ":"})


def content_after(sentence: Sentence, verb: Word, source: Word) -> list[list[Word]]:
    clauses = [child for child in verb.each("ccomp") if child.i > verb.i]
    if not clauses and verb.lemma in words("opining"):
        clauses = [child for child in verb.each("xcomp") if child.i > verb.i]
    if clauses:
        start = max(
            clauses[0].first, verb.i + 1, source.last + 1 if verb.i < source.i < clauses[0].first else 0
        )
        if hearer := hearer_of(sentence, verb):
            start = _after_hearer(sentence, hearer[-1], start)
    elif (
        verb.lemma in ("say", "report", "confirm", "tell")
        and source.i < verb.i
        and _verb_follows(sentence, verb)
    ):
        hearer = hearer_of(sentence, verb)
        start = _after_hearer(sentence, hearer[-1], hearer[-1].i + 1) if hearer else verb.i + 1
    else:
        return []
    end = (
        len(sentence.words)
        if verb.dep in ("ROOT", "conj") or not clauses
        else max(verb.last, clauses[0].last if clauses else 0) + 1
    )
    for word in sentence.words[start:end]:
        if word.head is verb and word.quotation == verb.quotation and _leaves_speech(sentence, word):
            end = min(word.first, (verb.child("cc") or word).i if word.dep == "conj" else end)
            break
    return [sentence.words[start:end]]


def _after_hearer(sentence: Sentence, hearer: Word, parsed: int) -> int:
    """Right after the hearer, unless a time or a place comes before the clause that the parser found."""
    between = sentence.words[hearer.i + 1 : parsed]
    if between and (between[0].tag in ("IN", "RB", ",", "WP") or between[0].entity in ("DATE", "TIME")):
        return parsed
    return hearer.i + 1 + (sentence.lower_at(hearer.i + 1) in words("weekdays"))


def _verb_follows(sentence: Sentence, verb: Word) -> bool:
    """The parser often misses a clause after "said"; a finite verb before any comma gives it away."""
    open_clauses = 0
    for word in sentence.words[verb.i + 1 :]:
        if (word.text in BREAKS and word.tag != "HYPH") or word.tag in ("WRB", "CC") or word.dep == "mark":
            return word.lower == "that"
        open_clauses += word.tag in ("WP", "WDT")
        if word.tag in ("VBD", "VBZ", "VBP", "MD"):
            if not open_clauses:
                return verb.dep in ("ROOT", "conj") or verb.lower in ("said", "says") or verb.first == 0
            open_clauses -= 1
    return False


def _leaves_speech(sentence: Sentence, word: Word) -> bool:
    if word.dep == "conj":
        return (
            not word.child(*SUBJECTS)
            or word.lemma in words("saying")
            or (sentence.lower_at(word.first - 2) == "," and not word.child("mark") and not _counts(word))
        )
    return word.dep == "advcl" and word.lemma in words("saying", "saying_things")


def _counts(verb: Word) -> bool:
    """A bare number carries on from the clause before: "said 7 had died, and 50 were hurt"."""
    return any(subject.tag == "CD" for subject in verb.each(*SUBJECTS))


def is_aside(verb: Word, source: Word) -> bool:
    return verb.dep == "parataxis" or any(child.i < min(verb.i, source.i) for child in verb.each("ccomp"))


def content_around(sentence: Sentence, verb: Word, source: Word) -> list[list[Word]]:
    """For a cue that trails its content or interrupts it: "The dam held, she said"."""
    if verb.dep in ("relcl", "acl", "advcl", "xcomp") and not verb.child("nsubj"):
        return []
    opens = (
        min(verb.i, *(word.i for word in verb.each("aux")), source.first) if source.head is verb else verb.i
    )
    before = sentence.words[:opens]
    if not before or not before[-1].is_mark or sum(not word.is_mark for word in before) < 2:
        return []
    if verb.lemma in words("rarely_speech") and not any(word.quotation is not None for word in before):
        return []
    has_clause = any(word.is_verb and word.dep not in ("advcl", "pcomp", "amod") for word in before)
    if (
        not has_clause
        and not sentence.is_headline
        and verb.dep != "parataxis"
        and source.i < verb.i
        and before[-2].quotation is None
    ):
        return []
    closes = max(verb.i, source.last if source.i > verb.i else 0)
    rest = sentence.words[closes + 1 :]
    resumes = next((word.i + 1 for word in rest if word.text in BREAKS), len(sentence.words))
    after = sentence.words[resumes:]
    goes_on = after and (verb.dep == "parataxis" or after[0].quotation is not None)
    return [before, after] if goes_on else [before]


def content_beside(sentence: Sentence, verb: Word) -> list[list[Word]]:
    """With no clause of its own: "As the Gazette reported, ..." and "blamed the owner for the fire"."""
    if verb.dep == "advcl" and verb.lemma in words("saying") and sentence.lower_at(verb.first) == "as":
        is_bare = not verb.child("dobj", "xcomp") and verb.lemma not in words("rarely_speech")
        return [sentence.words[: verb.first], sentence.words[verb.last + 1 :]] if is_bare else []
    links = {each.lower for each in verb.each("prep")}
    is_active = verb.child("dobj") and not any(aux.tag in ("TO", "MD") for aux in verb.each("aux"))
    if verb.lemma in words("judging") and is_active and links & {"as", "for", "of", "on"}:
        return [sentence.words[verb.i + 1 : verb.last + 1]]
    return []
