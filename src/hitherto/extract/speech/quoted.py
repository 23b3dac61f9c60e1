"""Find the speaker of a quotation that no verb of saying has claimed, by where it stands."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from hitherto.extract.cues.lexicon import words
from hitherto.extract.parsing.syntax import Sentence, Word
from hitherto.extract.speech.addressees import relay_of
from hitherto.extract.speech.saying import Saying
from hitherto.extract.speech.verbs import speaker_of
from hitherto.extract.speech.voices import can_speak, first_voice, is_a_person_noun

SHORTEST_SPEECH = 5
"""In words and marks. Less may be a title or a term."""
_MOST_INTERRUPTIONS = 2
"""Teasers and captions between a quotation and the words that lead to it."""
_SPEECH = ("saying", "opining", "quoting", "stating")


@dataclass
class _Quotation:
    first: Sentence
    last: Sentence
    words: list[Word] = field(default_factory=list)

    def within(self, sentence: Sentence) -> list[Word]:
        return [word for word in sentence.words if word.quotation == self.words[0].quotation]


def tagged_quotations(sentences: list[Sentence], sayings: list[Saying]) -> Iterator[Saying]:
    """Where the words just after or before a quotation say whose it is."""
    owned = _owners(sayings)
    cued = {saying.key: saying for saying in sayings}
    for quotation in _quotations(sentences):
        # An outlet that is credited with the whole sentence does not displace the tag's speaker.
        found = _by_tag(quotation)
        if found is None and quotation.words[0].quotation not in owned:
            found = (
                _by_lead_in(quotation)
                or _by_severed_tag(quotation, sentences, cued)
                or _by_governing_verb(quotation)
            )
        if found and found.key in cued:
            cued[found.key].take(quotation.within(cued[found.key].sentence) or quotation.words)
        elif found:
            cued[found.key] = found
            yield found


def bare_quotations(sentences: list[Sentence], sayings: list[Saying]) -> Iterator[Saying]:
    """A quotation that stands alone is by whoever last spoke, or was the subject of the sentence before."""
    owned = _owners(sayings)
    said_in = {each.sentence.position: each for each in reversed(sayings) if each.key.quotation is None}
    for quotation in _quotations(sentences):
        number = quotation.words[0].quotation
        if number in owned or not _stands_alone(quotation):
            continue
        position = quotation.first.position
        earlier = reversed(sentences[max(0, position - 1 - _MOST_INTERRUPTIONS) : position])
        before = next((each for each in earlier if not each.is_headline or each.text.endswith(":")), None)
        if before is None:
            continue
        saying, source = said_in.get(before.position), introducer(before)
        is_in_passing = (
            saying and source and saying.source is not source and saying.key.dep in ("advcl", "relcl")
        )
        if owner := owned.get(before.words[-1].quotation) or (None if is_in_passing else saying):
            owner.take(quotation.words)
            owned[number] = owner
        elif source:
            owned[number] = Saying(before, source, before.words[-1:], [quotation.words])
            yield owned[number]


def introducer(sentence: Sentence) -> Word | None:
    """The subject of a sentence that may hand over to a speaker: "Ida Roe was blunt."."""
    subject = sentence.root.child("nsubj")
    if subject is None or subject.quotation is not None or subject.lower in ("i", "we", "you", "it"):
        return _writer(sentence)
    is_somebody = subject.entity == "PERSON" or subject.lower in ("he", "she") or is_a_person_noun(subject)
    announces = sentence.text.endswith(":") or any(
        word.lemma in words("documents", *_SPEECH) for word in (sentence.root, *sentence.root.each("dobj"))
    )
    if (is_somebody and not subject.is_plural) or (announces and can_speak(subject)):
        return subject
    return _writer(sentence)


def _writer(sentence: Sentence) -> Word | None:
    """The owner in "Here is Roe's statement:"."""
    texts = [word for word in sentence.words if word.lemma in words("documents", "utterances")]
    owners = (text.child("poss") for text in texts if sentence.text.endswith(":"))
    return next((owner for owner in owners if owner and owner.is_name), None)


def _quotations(sentences: list[Sentence]) -> list[_Quotation]:
    found: dict[int, _Quotation] = {}
    for sentence in sentences:
        for word in sentence.words:
            if word.quotation is not None:
                quotation = found.setdefault(word.quotation, _Quotation(sentence, sentence))
                quotation.last = sentence
                quotation.words.append(word)
    return list(found.values())


def _owners(sayings: list[Saying]) -> dict[int | None, Saying]:
    return {
        word.quotation: saying
        for saying in reversed(sayings)
        for word in saying.covered
        if word.quotation not in (None, saying.key.quotation)
    }


def _stands_alone(quotation: _Quotation) -> bool:
    return (
        len(quotation.words) >= SHORTEST_SPEECH
        and quotation.words[0].i == 0
        and all(word.is_mark for word in quotation.last.words[quotation.words[-1].i + 1 :])
        and not (quotation.first is quotation.last and quotation.first.is_headline)
    )


def _by_tag(quotation: _Quotation) -> Saying | None:
    """Whatever somebody does straight after a quotation's comma is saying it."""
    sentence, close = quotation.last, quotation.words[-1]
    if sentence.lower_at(close.i - 1) not in (",", "?", "!") and sentence.lower_at(close.i + 1) != ",":
        return None
    opens_sentence = quotation.words[0].i == 0
    tag = _tag(sentence.words[close.i + 1 :])
    if tag is None:
        return None
    source, verb = tag
    is_long = opens_sentence and len(quotation.words) >= SHORTEST_SPEECH
    if verb.lemma in words("saying") or (opens_sentence and verb.lemma in words(*_SPEECH)) or is_long:
        return _saying(sentence, source, verb, quotation.within(sentence))
    return None


def _by_severed_tag(
    quotation: _Quotation, sentences: list[Sentence], cued: dict[Word, Saying]
) -> Saying | None:
    """In '"Why not?" Roe asked.' the tag is cut off as a sentence of its own."""
    last = quotation.last
    following = next(iter(sentences[last.position + 1 : last.position + 2]), None)
    if (
        following is None
        or following.paragraph != last.paragraph
        or quotation.words[-1] is not last.words[-1]
    ):
        return None
    tag = _tag(following.words)
    if tag is None or tag[1].lemma not in words(*_SPEECH) or tag[1] in cued or tag[1].child("ccomp"):
        return None
    return _saying(following, *tag, quotation.words)


def _tag(after: list[Word]) -> tuple[Word, Word] | None:
    """The speaker and the verb, in either order."""
    end = next((i for i, word in enumerate(after) if word.quotation is not None), len(after))
    tag = after[:end]
    solid = [word for word in tag if not word.is_mark]
    finite = [
        word
        for word in tag
        if word.text.islower()
        and (word.tag in ("VBD", "VBZ", "VBP", "VBN") or word.lower in words("tags"))
        and word.lemma not in ("be", "have", "do")
    ]
    if not finite or solid[0].tag in ("CC", "IN", "WDT", "WP", "VBG", "TO"):
        return None
    verb = next((word for word in finite if word.lemma in words("saying")), finite[0])
    if finite[0] is solid[0]:
        source = first_voice(tag[tag.index(finite[0]) + 1 :])
        return (source, finite[0]) if source else None
    source = first_voice(tag[: tag.index(verb)])
    return (source, verb) if source and not verb.child("auxpass") else None


def _by_lead_in(quotation: _Quotation) -> Saying | None:
    """Whatever somebody does before a quotation's colon is saying it. A comma needs a verb of speech."""
    sentence = quotation.first
    before = sentence.words[: quotation.words[0].i]
    if len(before) < 3 or before[-1].text not in (":", ",") or len(quotation.words) < SHORTEST_SPEECH:
        return None
    verbs = [word for word in before if word.is_verb and word.quotation is None]
    likely = [word for word in reversed(verbs) if word.lemma in words(*_SPEECH) and word.dep != "relcl"]
    if before[-1].text == ":":
        likely += [word for word in verbs if word.is_root or word.dep == "ccomp"]
    else:
        likely = [word for word in likely if word is before[-2]]
    for verb in likely:
        source = speaker_of(sentence, verb)
        if source and source.quotation is None and can_speak(source):
            return _saying(sentence, source, verb, quotation.within(sentence))
    return None


def _by_governing_verb(quotation: _Quotation) -> Saying | None:
    """A few quoted words within the reporter's own: 'Roe called the plan "a disgrace"'."""
    sentence = quotation.first
    quoted = quotation.within(sentence)
    inner = next((word for word in quoted if not word.is_mark), quoted[0])
    is_a_title = all(word.text[0].isupper() or len(word.text) < 4 for word in quoted)
    # The parser often hangs such words elsewhere than on the verb before them.
    nearest = [word for word in sentence.words[: quoted[0].i] if word.is_verb][-1:]
    for verb in () if is_a_title else (*inner.ancestors(), *nearest):
        if verb.quotation is None and verb.is_verb and verb.lemma in words(*_SPEECH):
            source = speaker_of(sentence, verb)
            if verb.is_root and not verb.child("auxpass") and not (source and can_speak(source)):
                source = first_voice(sentence.words[: verb.i]) if sentence.words[0].is_name else None
            is_a_name_given = verb.tag == "VBN" and not verb.is_root and not verb.child("aux", "nsubj")
            is_unspoken = verb.head.lemma != "go" and any(aux.tag in ("TO", "MD") for aux in verb.each("aux"))
            if (
                source
                and source.quotation is None
                and can_speak(source)
                and not (is_a_name_given or is_unspoken)
            ):
                return _saying(sentence, source, verb, quoted)
    return None


def _saying(sentence: Sentence, source: Word, verb: Word, quoted: list[Word]) -> Saying:
    return Saying(sentence, source, [verb], [quoted], verb, relay_of(sentence, verb, source))
