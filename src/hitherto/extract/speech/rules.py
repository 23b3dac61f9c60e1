"""The sayings that credit a source with information. Only these give a statement its sources."""

from dataclasses import replace

from hitherto.extract.cues.lexicon import words
from hitherto.extract.names.noun_phrases import noun_phrase
from hitherto.extract.parsing.syntax import Sentence, Word
from hitherto.extract.speech.labelled import credited_quotations, turns
from hitherto.extract.speech.quoted import bare_quotations, tagged_quotations
from hitherto.extract.speech.saying import Saying, extend_over_quotations
from hitherto.extract.speech.set_off import set_off_sayings
from hitherto.extract.speech.verbs import by_verb, speaker_of
from hitherto.extract.speech.voices import can_speak

_CITING = ("cite", "quote")


def find_sayings(sentences: list[Sentence]) -> list[Saying]:
    found: list[Saying] = []
    for sentence in sentences:
        candidates = [_by_colon(sentence)]
        for word in sentence.words:
            if word.lower == "according" and sentence.lower_at(word.i + 1) == "to":
                candidates.append(_according_to(sentence, word))
            elif word.lower in ("citing", "quoting") or (word.lemma in _CITING and word.is_verb):
                candidates.append(_citing(sentence, word))
            elif word.lower == "saying" and any(other and other.key.lemma in _CITING for other in candidates):
                continue
            elif word.lemma in words("publishing") and word.is_verb:
                candidates.append(_publishing(sentence, word))
            elif _is_a_verb_of_speech(word):
                candidates.append(by_verb(sentence, word))
        found += [saying for saying in map(_within_its_quotation, filter(None, candidates)) if saying.content]
    found += list(tagged_quotations(sentences, found))
    found.sort(key=lambda saying: saying.sentence.position)
    extend_over_quotations(found, sentences)
    found += [*turns(sentences), *(each for each in set_off_sayings(sentences) if each.content)]
    found += list(credited_quotations(sentences, found))
    return [*found, *bare_quotations(sentences, found)]


def _is_a_verb_of_speech(word: Word) -> bool:
    if word.lemma in words("saying", "opining", "judging"):
        return word.is_verb or word.lower in ("says", "said", "confirm")
    return word.lemma in words("stating") and word.is_verb and word.child("ccomp") is not None


def _within_its_quotation(saying: Saying) -> Saying:
    """Speech that a quotation tells of ends where the quotation does."""
    number = saying.key.quotation
    if number is None:
        return saying
    return replace(saying, content=[[w for w in part if w.quotation == number] for part in saying.content])


def _according_to(sentence: Sentence, cue: Word) -> Saying | None:
    rest = sentence.words[cue.i + 2 :]
    source = sentence.words[cue.i + 1].child("pobj") or next((word for word in rest if word.is_noun), None)
    is_an_aside = cue.i == 0 or sentence.words[cue.i - 1].is_mark
    if source is None or not (is_an_aside or can_speak(source)):
        return None
    before = sentence.words[: cue.i]
    if sum(not word.is_mark for word in before) > 2 and sentence.root.i < cue.i:
        content = [before]
    else:
        phrase_end = max(source.last, noun_phrase(sentence, source)[-1].i)
        content = [before if len(before) > 2 else [], sentence.words[phrase_end + 1 :]]
    return Saying(sentence, source, sentence.words[cue.i : cue.i + 2], content)


def _citing(sentence: Sentence, cue: Word) -> Saying | None:
    source = cue.child("dobj", "nsubjpass")
    if source is None or not (
        source.is_name
        or source.lower in ("him", "her")
        or source.lemma in words("officials", "titles", "person_nouns")
    ):
        return None
    saying = next((word for word in sentence.words[source.i :] if word.lower == "saying"), None)
    if saying:
        relay = cue.subject() if source.dep == "dobj" else None
        return Saying(sentence, source, [cue], [sentence.words[saying.i + 1 :]], relay=relay)
    told = next((verb for verb in cue.ancestors() if verb.lemma in words("saying")), None)
    relayed = told and by_verb(sentence, told)
    if relayed and relayed.content:
        return Saying(
            sentence,
            source,
            [cue],
            [[w for w in part if not cue.first <= w.i <= cue.last] for part in relayed.content],
        )
    return None


def _publishing(sentence: Sentence, verb: Word) -> Saying | None:
    """An official act of making something known: "The coroner released the names"."""
    source, thing = speaker_of(sentence, verb), verb.child("dobj", "nsubjpass")
    if (
        source is None
        or thing is None
        or not (source.is_name or source.lemma in words("officials", "titles", "body_descriptions"))
    ):
        return None
    if verb.lemma not in ("identify", "name", "list") and thing.lemma not in words("published_things"):
        return None
    return Saying(
        sentence,
        source,
        [verb],
        [sentence.words[thing.first : verb.last + 1] if thing.i > verb.i else sentence.under(thing)],
        verb,
    )


def _by_colon(sentence: Sentence) -> Saying | None:
    """A headline's "Police: two held" or "Two held - police"."""
    marks = [
        word
        for word in sentence.words
        if word.text in (":", "-", "–", "—") and sentence.text[word.at + 1 : word.at + 2] == " "
    ]
    if not marks:
        return None
    first, last = marks[0], marks[-1]
    if first.text == ":" and 0 < first.i <= 3 and sentence.lower_at(first.i - 1) in words("officials"):
        return Saying(sentence, sentence.words[first.i - 1], [first], [sentence.words[first.i + 1 :]])
    if (
        sentence.is_headline
        and 1 < len(sentence.words) - last.i <= 3
        and sentence.words[-1].lower in words("officials")
    ):
        return Saying(sentence, sentence.words[-1], [last], [sentence.words[: last.i]])
    return None
