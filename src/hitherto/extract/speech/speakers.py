"""Resolve who each saying's source is, and build the chain of sources for any word."""

from dataclasses import replace

from hitherto.extract.cues.lexicon import words
from hitherto.extract.names.mentions import Names
from hitherto.extract.names.noun_phrases import noun_phrase
from hitherto.extract.parsing.syntax import Sentence, Word
from hitherto.extract.speech import Saying
from hitherto.extract.speech.antecedents import Antecedents, Party, Salience
from hitherto.extract.speech.parties import author_of, named_head, party_at
from hitherto.extract.speech.voices import can_speak, is_a_person_noun
from hitherto.model.findings import Speaker
from hitherto.model.names import UNNAMED
from hitherto.model.terms import EntityKind

_PRONOUNS = ("he", "she", "it", "they", "him", "her")


class Speakers:
    def __init__(self, sentences: list[Sentence], sayings: list[Saying], names: Names) -> None:
        self._names = names
        self._antecedents = Antecedents()
        self._chains: dict[Saying, list[Speaker]] = {}
        self._covering: dict[Word, list[Saying]] = {}
        self._cued = {saying.key: saying for saying in sayings}
        for saying in sayings:
            for word in saying.covered - _background(saying):
                self._covering.setdefault(word, []).append(saying)
        self._by_source: dict[Word, list[Saying]] = {}
        for saying in sayings:
            if saying.source and not self._is_only_about(saying, saying.source):
                self._by_source.setdefault(saying.source, []).append(saying)
        for sentence in sentences:
            if any(word.quotation is None for word in sentence.words):
                self._antecedents.advance()
            for word in sentence.words:
                if word in self._by_source:
                    self._hear(sentence, word, self._by_source[word])
                elif word.quotation is None:
                    self._notice(sentence, word)

    def of(self, word: Word) -> tuple[Speaker, ...]:
        """Who is credited with a word: the origin first, then each relay."""
        inner_first = sorted(self._covering.get(word, ()), key=lambda s: (len(s.covered), s.verb is not None))
        # That somebody spoke, or denied or demanded something, is the word of whoever tells of it.
        tellers = [each for each in inner_first if each in self._chains]
        is_told_of = word.lemma not in words("saying") and not all(map(_is_a_report, tellers))
        is_posted = any(each.author for each in tellers)
        if word in self._cued and not (tellers and (word.quotation is not None or is_told_of or is_posted)):
            inner_first.insert(0, self._cued[word])
        chain: dict[object, Speaker] = {}
        for saying in inner_first:
            for place, speaker in enumerate(self._chains.get(saying, ())):
                is_quoted = place == 0 and saying.quotes(word)
                key = speaker.description if speaker.mention is None else speaker.mention
                chain.setdefault(key, replace(speaker, is_quoted=True) if is_quoted else speaker)
        return tuple(chain.values())

    def _is_only_about(self, saying: Saying, source: Word) -> bool:
        """Whether a speaker only describes somebody's mind or conduct, and passes on no words of theirs."""
        if source.lower in ("i", "we", "you"):
            return True
        if source.lower == "nobody" or any(each.lower == "no" for each in source.each("det")):
            return True  # "No group has claimed it" is not the word of a group.
        verb = saying.verb
        if verb is None or not (verb in self._covering or verb.quotation is not None):
            return False
        if verb.quotation is not None:
            is_quoting = any(word.quotation != verb.quotation for word in saying.covered)
            has_words = is_quoting or verb.child("ccomp") or verb.lemma in ("say", "tell")
            is_a_thing = source.lower in ("it", "this", "that")
            return is_a_thing or not has_words or verb.lemma in words("thinking", "rarely_speech")
        return verb.lemma in words("thinking") and (source.lower in _PRONOUNS or source.entity == "PERSON")

    def _hear(self, sentence: Sentence, word: Word, sayings: list[Saying]) -> None:
        saying = sayings[0]
        is_quoted = word.quotation is not None
        if saying.author:
            found = author_of(sentence, saying.author, self._names)
            known = self._antecedents.surnamed(word.text)
            if known and known.speaker.description == found.speaker.description:
                found = known
        elif is_quoted and word.lower in _PRONOUNS:
            # The reporter's sentences do not say whom a speaker means.
            found = party_at(sentence, word, self._names)
        else:
            found = self._resolve(sentence, word)
        for each in sayings:
            heard_by = [self._resolve(sentence, each.relay)] if each.relay else []
            relays = [party for party in heard_by if not party.is_person]
            self._chains[each] = [party.speaker for party in (found, *relays)]
            for party in relays:
                self._antecedents.add(replace(party, is_outlet=True), Salience.IN_VIEW)
        if not is_quoted:
            is_outlet = found.is_outlet or (not found.is_person and saying.key.lemma == "report")
            is_within = saying.key.dep != "advcl" and not all(map(_is_a_report, self._covering.get(word, ())))
            salience = Salience.IN_VIEW if is_within or saying.author else Salience.SPEAKER
            self._antecedents.add(replace(found, is_outlet=is_outlet), salience)

    def _notice(self, sentence: Sentence, word: Word) -> None:
        """Keep in view whoever a later pronoun or description may point at."""
        name = self._names.at(word)
        if name and (name.words[-1] is not word or name.mention.is_in_a_byline):
            return
        at = sentence.lower_at
        if at(word.i + 2) in ("he", "she") and at(word.i + 1) == at(word.i + 4) == ",":
            return  # In "Roe, he said, is safe" the speaker is anybody but Roe.
        if word.dep in ("nsubj", "nsubjpass") and word.head.is_root:
            if word.is_plural and name is None and can_speak(word):
                self._antecedents.add(party_at(sentence, word, self._names), Salience.IN_VIEW)
            elif name or word.lower in ("he", "she") or word.text.istitle() or is_a_person_noun(word):
                found = self._resolve(sentence, word)
                if found.is_named or is_a_person_noun(word):
                    is_known = found.is_named or word.lemma in words("titles")
                    self._antecedents.add(found, Salience.SUBJECT if is_known else Salience.IN_VIEW)
        elif name and name.mention.kind is not EntityKind.PLACE:
            found = party_at(sentence, word, self._names)
            if found.is_person or found.is_outlet:
                self._antecedents.add(found, Salience.MENTIONED)

    def _resolve(self, sentence: Sentence, word: Word) -> Party:
        word = named_head(sentence, word)
        plain = party_at(sentence, word, self._names)
        modifiers = _modifiers(sentence, word)
        noun, found = word.lemma.lower(), None
        if word.lower in _PRONOUNS and not plain.is_named:
            is_speaking = word in self._by_source and word not in self._covering
            found = self._antecedents.for_pronoun(word.lower, is_speaking=is_speaking)
        elif modifiers is not None and not (plain.is_named and not is_a_person_noun(word)):
            if is_a_person_noun(word) or self._antecedents.is_held(noun):
                found = self._antecedents.for_person(noun, modifiers)
            elif not any(each[0].isupper() for each in modifiers):
                found = self._antecedents.for_body(noun)
            plain = plain if modifiers or found else self._left_open(plain, noun)
        elif not (plain.is_person and plain.is_named) and not word.child("det"):
            # The tagger takes many a bare surname for a firm or a common noun.
            is_bare = not plain.is_named or plain.speaker.description == word.text
            found = self._antecedents.surnamed(word.text) if is_bare else None
        if found is None or found.speaker.description == UNNAMED:
            return plain
        return replace(found, speaker=replace(found.speaker, as_written=plain.speaker.as_written))

    def _left_open(self, party: Party, noun: str) -> Party:
        """Other reports may say who "the mayor" is, unless this one has named somebody who might be meant."""
        if noun in ("paper", "newspaper", "outlet"):
            return replace(party, speaker=replace(party.speaker, description=UNNAMED))
        if self._antecedents.is_held(noun) or noun in words("heads_of_state"):
            return party
        return replace(party, speaker=replace(party.speaker, role=noun))


def _is_a_report(saying: Saying) -> bool:
    """Whether a saying passes on a whole account, with its speakers, as an outlet or an excerpt does."""
    return saying.verb is None or saying.verb.lemma == "report"


def _modifiers(sentence: Sentence, noun: Word) -> list[str] | None:
    """The words between "the" and a singular noun, if the phrase is no more than that."""
    phrase = noun_phrase(sentence, noun)
    if phrase[0].lower != "the" or noun.is_plural or phrase[-1] is not noun:
        return None
    if any(word.tag == "POS" for word in phrase) or any(each.is_name for each in noun.each("appos")):
        return None
    return [word.text for word in phrase[1:-1] if word.lower != "news" and not word.is_mark]


def _background(saying: Saying) -> set[Word]:
    """The reporter's reminder within indirect speech: "said she was saddened by the crash that killed 40"."""
    # A credit that closes the sentence is for all of it.
    return {
        word
        for verb in saying.sentence.words[saying.key.i :]
        if verb.dep == "relcl" and verb.quotation is None and verb.head in saying.covered and _recalls(verb)
        for word in saying.sentence.under(verb)
    }


def _recalls(verb: Word) -> bool:
    """Whether a relative clause gives the toll of something that the reader is taken to know of."""
    noun = verb.head
    is_known = noun.dep == "pobj" or any(article.lower == "the" for article in noun.each("det"))
    return is_known and verb.lemma in ("kill", "leave") and not verb.child("auxpass")
