"""Speech that a verb marks: its speaker, and the outlet that heard it."""

from hitherto.extract.cues.lexicon import words
from hitherto.extract.parsing.syntax import Sentence, Word
from hitherto.extract.speech.addressees import hearer_of, relay_of
from hitherto.extract.speech.content import content_after, content_around, content_beside, is_aside
from hitherto.extract.speech.saying import Saying
from hitherto.extract.speech.voices import can_speak, first_voice

_LONGEST_TAG = 10


def by_verb(sentence: Sentence, verb: Word) -> Saying | None:
    found = _closing_tag(sentence, verb) or _medial_tag(sentence, verb) or _as_parsed(sentence, verb)
    return found if found and found.content else _between_commas(sentence, verb)


def _between_commas(sentence: Sentence, verb: Word) -> Saying | None:
    """Where the parse gives nothing: "..., she said.", "..., he told AP." and "That, Roe said, is wrong"."""
    before, after = sentence.words[: verb.i], sentence.words[verb.i + 1 :]
    comma = next((word for word in reversed(before) if word.text == ","), None)
    if hearer := hearer_of(sentence, verb):
        after = [
            word
            for word in sentence.words[hearer[-1].i + 1 :]
            if word.lower not in words("weekdays", "days_near")
        ]
    is_a_tag = verb.lower in words("tags") or (bool(hearer) and len(after) == 1)
    if not is_a_tag or comma is None or verb.i - comma.i > _LONGEST_TAG:
        return None
    tag = before[comma.i + 1 :]
    if not after or after[0].text not in ",." or any(word.tag[0] in "VW" for word in tag[1:]):
        return None
    source = (
        first_voice(tag)
        if tag and (tag[0].tag not in ("IN", "CC", "WP", "WDT") or tag[0].text.isupper())
        else None
    )
    if source is None:
        return None
    relay = relay_of(sentence, verb, source) if hearer else None
    return Saying(sentence, source, [verb], [before[: comma.i], after], verb, relay)


def _as_parsed(sentence: Sentence, verb: Word) -> Saying | None:
    if verb.dep in ("amod", "compound") or (verb.dep in ("acl", "xcomp") and not verb.child("ccomp")):
        return None
    source = speaker_of(sentence, verb) or _lost_subject(sentence, verb)
    if source is None or source.lower in ("a", "an") or _is_really_a_noun(sentence, verb):
        return None
    if _informs_nobody(verb, source):
        return None
    content = content_after(sentence, verb, source)
    if not content or is_aside(verb, source):
        content = content_around(sentence, verb, source) or content
    if (
        not content
        and verb.lemma in words("saying_things")
        and verb.dep != "relcl"
        and (thing := verb.child("dobj", "nsubjpass"))
    ):
        content = [sentence.words[thing.first : verb.last + 1] if thing.i > verb.i else sentence.under(thing)]
    content = content or content_beside(sentence, verb)
    if not content and verb.lemma not in words("rarely_speech"):
        quoted = [
            word for word in sentence.words[verb.i + 1 : verb.last + 1] if word.quotation != verb.quotation
        ]
        content = [sentence.words[quoted[0].i : quoted[-1].i + 1]] if quoted else []
    return Saying(sentence, source, verb_group(verb), content, verb, relay_of(sentence, verb, source))


def verb_group(verb: Word) -> list[Word]:
    """A verb with the small words that belong to it: "did not point out"."""
    near = [word for word in verb.each("aux", "auxpass", "neg", "prt") if abs(word.i - verb.i) < 3]
    return sorted([verb, *near], key=lambda word: word.i)


def _closing_tag(sentence: Sentence, verb: Word) -> Saying | None:
    """The parser loses its way in "..., officials in Orsk confirm."; the sentence's shape does not."""
    comma = next((word for word in reversed(sentence.words[: verb.i]) if word.text == ","), None)
    ends = all(word.is_mark for word in sentence.words[verb.i + 1 :])
    if not ends or comma is None or verb.is_root or verb.child("nsubj") or not 1 < verb.i - comma.i < 9:
        return None
    tag = sentence.words[comma.i + 1 : verb.i]
    source = next((word for word in tag if word.is_noun and word.dep != "compound"), None)
    if (
        source is None
        or verb.lemma not in ("say", "confirm", "report")
        or any(word.tag[0] in "VW" for word in tag)
    ):
        return None
    return Saying(sentence, source, [verb], [sentence.words[: comma.i]], verb)


def _medial_tag(sentence: Sentence, verb: Word) -> Saying | None:
    """In "The roof, said Roe, fell" the parser takes the roof for the speaker."""
    commas = [word.i for word in sentence.words if word.text == ","]
    if verb.lemma != "say" or len(commas) < 2 or commas[0] != verb.i - 1 or commas[1] - verb.i > 7:
        return None
    before, tag = sentence.words[: commas[0]], sentence.words[verb.i + 1 : commas[1]]
    if not tag or any(word.is_verb or word.quotation is not None for word in (*before, *tag)):
        return None
    source = next((word for word in tag if word.is_noun and word.dep != "compound"), tag[-1])
    if source.lower in words("weekdays") or not (
        source.is_name or source.lemma in words("officials", "titles")
    ):
        return None
    return Saying(sentence, source, [verb], [before, sentence.words[commas[1] :]], verb)


def _informs_nobody(verb: Word, source: Word) -> bool:
    """Evidence that shows something, what people could expect, and what they are trying to confirm."""
    is_supposed = verb.lemma in words("opining") and any(aux.tag == "MD" for aux in verb.each("aux"))
    is_attempt = verb.dep in ("xcomp", "advcl") and verb.tag == "VB" and verb.head.lemma in words("striving")
    return (
        source.lemma in words("not_sources", "event_nouns")
        or is_supposed
        or (verb.lemma == "hope" and verb.child("xcomp") is not None)
        or (verb.lemma in words("thinking") and verb.tag == "VBG" and not verb.child("aux"))
        or (verb.lower == "asked" and verb.i == 0)
        or source.lower in ("all", "me", "us")
        or not (can_speak(source) or (verb.lemma in ("say", "tell", "report") and source.is_noun))
        or is_attempt
        or _is_only_described(verb)
        or (verb.lemma in words("showing") and _is_a_mere_thing(source))
    )


def _is_mute(subject: Word | None) -> bool:
    return subject is not None and subject.is_noun and not can_speak(subject)


def _is_only_described(verb: Word) -> bool:
    """In "the boats, believed to be stolen," the boats believe nothing."""
    is_a_participle = verb.lower in ("believed", "thought", "said", "reported", "alleged", "understood")
    is_to_be = any(each.lemma == "be" and each.i == verb.i + 2 for each in verb.each("xcomp"))
    return is_a_participle and is_to_be


def _is_a_mere_thing(source: Word) -> bool:
    """The writer's "the delay shows that" credits nobody."""
    speakers = words(
        "documents", "officials", "titles", "person_nouns", "kin", "body_descriptions", "any_body"
    )
    if source.lower in ("it", "this", "that"):
        return True
    is_named_for_a_job = source.lemma.endswith(("er", "or", "ist", "ant", "ent", "ian", "man"))
    is_common = source.is_noun and not source.is_name
    return (
        is_common
        and source.lemma not in speakers
        and (not is_named_for_a_job or source.lemma.endswith("ment"))
    )


def _is_really_a_noun(sentence: Sentence, verb: Word) -> bool:
    """The parser takes "suspect" for a verb in "the raid suspect who fled" and "raid suspects Ida Roe"."""
    following = sentence.words[verb.i + 1 : verb.i + 2]
    return verb.lemma == "suspect" and any(
        word.is_name or word.is_verb or word.tag == "WP" for word in following
    )


def _follows_an_aside(sentence: Sentence, verb: Word) -> bool:
    """In "Roe, who chairs the panel, said Quill owes" the name after the verb is not the speaker."""
    clause = next((word for word in sentence.words[verb.i + 1 :] if word.is_verb or word.text in ",."), None)
    is_unquoted = all(word.quotation == verb.quotation for word in sentence.words[: verb.i])
    return (
        is_unquoted
        and clause is not None
        and clause.tag in ("VBD", "VBZ", "VBP")
        and not any(word.tag[0] == "W" for word in sentence.words[verb.i : clause.i])
    )


def _lost_subject(sentence: Sentence, verb: Word) -> Word | None:
    """After a long aside the parser leaves "said" with no subject. It is what the sentence opened with."""
    if verb.lower not in ("said", "says", "say", "told") or verb.child("auxpass"):
        return None
    opener = sentence.words[0]
    if (
        sentence.lower_at(verb.i - 1) != ","
        or opener.tag in ("IN", "VBG", "VBN")
        or opener.quotation is not None
    ):
        return None
    return first_voice(sentence.words[: verb.i]) if _follows_an_aside(sentence, verb) else None


def speaker_of(sentence: Sentence, verb: Word) -> Word | None:
    if verb.child("auxpass"):
        # An attack that is "claimed by" a group is owned by it, not reported by it.
        agent = verb.child("agent") if verb.lemma != "claim" else None
        return agent.child("pobj") if agent else None
    follows_break = verb.i > 0 and sentence.words[verb.i - 1].is_mark
    if (
        follows_break
        and verb.tag != "VBG"
        and verb.lemma not in words("judging") | {"tell"}
        and not _follows_an_aside(sentence, verb)
    ):
        after = [
            child
            for child in verb.each("nsubj", "dobj", "npadvmod")
            if child.i > verb.i and child.first == verb.i + 1
        ]
        own = verb.child("nsubj")
        if after and (own is None or own.i > verb.i or own.quotation != verb.quotation):
            return after[0]
    if verb.head.lemma in ("prompt", "lead") and verb.tag == "VB" and not verb.child("nsubj"):
        return verb.head.child("dobj")
    # In "countered by saying" the subject is that of the verb above.
    doer = verb.head.head if verb.dep == "pcomp" and not verb.child("nsubj") else verb
    subject = doer.subject()
    # Of two subjects, the first is a dateline or an opening phrase.
    for other in doer.each("nsubj")[1:]:
        is_apart = other.entity == "PERSON" or sentence.lower_at(other.first - 1) == ","
        is_likelier = (other.is_name and is_apart) or (can_speak(other) and _is_mute(subject))
        subject = other if other.i < verb.i and is_likelier else subject
    if follows_break and verb.lemma == "say" and _is_mute(subject):
        # In "Boats found, says Tarnia" the parser takes the boats for the speaker.
        subject = next((word for word in sentence.words[verb.i + 1 : verb.i + 2] if word.is_name), subject)
    if subject and subject.is_verb and subject.tag != "VB":
        # An opening phrase is taken for the subject, and the name after it for a part of that.
        near = sentence.words[max(subject.i, verb.i - 8) : verb.i]
        return next((word for word in reversed(near) if word.is_name and word.dep == "appos"), subject)
    return subject
