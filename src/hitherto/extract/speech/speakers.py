"""Resolve who each saying's source is, and build the chain of sources for any word."""

from dataclasses import dataclass, replace

from hitherto.extract.cues.lexicon import words
from hitherto.extract.names.mentions import Name, Names, is_dash, noun_phrase
from hitherto.extract.parsing.syntax import Sentence, Word
from hitherto.extract.speech import Saying
from hitherto.model.findings import Speaker
from hitherto.model.names import UNNAMED
from hitherto.model.terms import EntityKind

REACH = 8
"""How many sentences back a pronoun or a description may point."""
_SEXES = {"he": "male", "she": "female"}


@dataclass
class _Candidate:
    """Somebody that a later pronoun or description could stand for."""

    speaker: Speaker
    position: int
    nouns: frozenset[str]
    is_person: bool
    is_plural: bool
    weight: int
    """A speaker is a likelier antecedent than a subject, and a subject than any other name."""
    is_outlet: bool = False


class Speakers:
    def __init__(self, sentences: list[Sentence], sayings: list[Saying], names: Names) -> None:
        self._names = names
        self._candidates: list[_Candidate] = []
        self._sexes: dict[str, str] = {}
        self._chains: dict[Saying, list[Speaker]] = {}
        self._covering: dict[Word, list[Saying]] = {}
        self._cued: dict[Word, Saying] = {}
        by_source: dict[Word, list[Saying]] = {}
        for saying in sayings:
            if saying.source:
                by_source.setdefault(saying.source, []).append(saying)
            for word in saying.covered - _background(saying):
                self._covering.setdefault(word, []).append(saying)
            self._cued[saying.key] = saying
        for sentence in sentences:
            self._candidates = [c for c in self._candidates if sentence.position - c.position <= REACH]
            for word in sentence.words:
                self._visit(sentence, word, by_source.get(word, []))

    def of(self, word: Word) -> tuple[Speaker, ...]:
        """Who is credited with a word: the origin first, then each relay."""
        inner_first = sorted(self._covering.get(word, ()), key=lambda s: (len(s.covered), s.verb is not None))
        if word in self._cued:
            inner_first.insert(0, self._cued[word])
        chain: dict[object, Speaker] = {}
        for speaker in (speaker for saying in inner_first for speaker in self._chains.get(saying, ())):
            chain.setdefault(speaker.description if speaker.mention is None else speaker.mention, speaker)
        return tuple(chain.values())

    def _visit(self, sentence: Sentence, word: Word, sayings: list[Saying]) -> None:
        name = self._names.at(word)
        if sayings and word.lower not in ("i", "we", "you"):
            found = self._resolve(sentence, word)
            for saying in sayings:
                relays = [self._resolve(sentence, saying.relay)] if saying.relay else []
                self._chains[saying] = [each.speaker for each in (found, *relays)]
                self._candidates += [replace(r, position=sentence.position, is_outlet=True) for r in relays]
            is_outlet = found.is_outlet or (not found.is_person and sayings[0].key.lemma == "report")
            self._candidates.append(replace(found, position=sentence.position, weight=3, is_outlet=is_outlet))
        elif word.quotation is None and (name.words[-1] is word if name else word.lemma in words("titles")):
            is_subject = word.dep in ("nsubj", "nsubjpass") and word.head.is_root
            if is_subject or (name and name.mention.kind is EntityKind.PERSON):
                self._candidates.append(
                    replace(self._describe(sentence, word), weight=2 if is_subject else 0)
                )

    def _resolve(self, sentence: Sentence, word: Word) -> _Candidate:
        word = _named_head(sentence, word)
        plain = self._describe(sentence, word)
        found = None
        if word.lower in _SEXES:
            sex = _SEXES[word.lower]
            found = self._best(
                [c for c in self._candidates if c.is_person and self._sexes.get(_surname(c), sex) == sex]
            )
            if found and found.weight == 3:
                self._sexes.setdefault(_surname(found), sex)
        elif word.lower in ("it", "they"):
            found = self._best(
                [
                    c
                    for c in self._candidates
                    if not c.is_person and c.weight and c.is_plural == (word.lower == "they")
                ]
            )
        elif plain.speaker.role:
            found = self._best([c for c in self._candidates if word.lemma in c.nouns])
            found = found or self._best([c for c in self._candidates if _could_be_called(c, word.lemma)])
        if found:
            return replace(found, speaker=replace(found.speaker, as_written=plain.speaker.as_written))
        return replace(plain, speaker=_somebody(plain.speaker, word))

    @staticmethod
    def _best(candidates: list[_Candidate]) -> _Candidate | None:
        return max(reversed(candidates), key=lambda c: c.position + c.weight * 0.7, default=None)

    def _describe(self, sentence: Sentence, word: Word) -> _Candidate:
        phrase = noun_phrase(sentence, word)
        name = self._name_for(word)
        written = sentence.phrase(phrase)
        nouns = {word.lemma}
        if name is None:
            is_person = word.lower in _SEXES or (
                not word.is_plural
                and word.lemma in words("titles", "person_nouns", "kin") | {"official", "source"}
            )
            article = [each.lower for each in phrase[:-1] if each.lower != "news"]
            refers_back = article == ["the"] and not word.is_plural
            speaker = Speaker(
                written, None, _description(sentence, phrase, word), word.lemma if refers_back else None
            )
            return _Candidate(speaker, sentence.position, frozenset(nouns), is_person, word.is_plural, 0)
        mention = name.mention
        if name.words[0] not in phrase:
            written = sentence.phrase(
                sentence.words[min(phrase[0].i, name.words[0].i) : max(phrase[-1].i, name.words[-1].i) + 1]
            )
        nouns |= {noun for text in (*mention.roles, mention.name) for noun in text.lower().split()}
        is_person = mention.kind is EntityKind.PERSON
        found = _Candidate(
            Speaker(written, name.number, mention.name),
            sentence.position,
            frozenset(nouns),
            is_person,
            False,
            0,
            bool(nouns & words("outlet_names")),
        )
        if mention.sex:
            self._sexes[_surname(found)] = mention.sex
        return found

    def _name_for(self, word: Word) -> Name | None:
        """The name that a noun is, or that stands beside it: "the mayor, Ida Roe,"."""
        own = self._names.at(word)
        beside = [self._names.at(child) for child in word.each("appos") if child.i - word.i < 12]
        person = next(
            (name for name in (own, *beside) if name and name.mention.kind is EntityKind.PERSON), None
        )
        return person or own


def _somebody(speaker: Speaker, head: Word) -> Speaker:
    """A source is shown by its description, which must name somebody or say that it does not."""
    if head.lower in (*words("pointing"), "that", "which") or head.tag in ("DT", "WP", "WDT"):
        return replace(speaker, description=UNNAMED)
    if head.lemma.lower() in words("pictures"):
        return replace(speaker, description="pictures")
    if speaker.description.lower().rstrip(".") in words("firm_endings"):
        is_fuller = len(speaker.as_written) > len(speaker.description) + 1
        return replace(speaker, mention=None, description=speaker.as_written if is_fuller else "the company")
    return speaker


def _description(sentence: Sentence, phrase: list[Word], noun: Word) -> str:
    """The same wherever and whenever it speaks: without a time, or the capital that opens a sentence."""
    days = (word for word in phrase if word.i > noun.i and word.lower in words("weekdays", "days_near"))
    # "Witnesses to Monday's fire" are described by their day.
    when = next((word for word in days if sentence.lower_at(word.i + 1) != "'s"), None)
    if when:
        phrase = [word for word in phrase if word.i < when.i]
        while phrase[-1].i > noun.i and phrase[-1].lower in words("before_a_day"):
            phrase.pop()
    text, first = sentence.phrase(phrase), phrase[0]
    is_common = not first.is_noun or first.lemma in words("officials", "person_nouns")
    opens = all(word.is_mark for word in sentence.words[: first.i])
    may_lose_capital = opens and first.text.istitle() and not first.is_name and first.entity != "NORP"
    return text[0].lower() + text[1:] if is_common and may_lose_capital else text


def _could_be_called(candidate: _Candidate, noun: str) -> bool:
    """Whether "the agency" and its like can stand for somebody whose name does not have that word."""
    if noun in ("statement", "release"):
        return candidate.weight == 3
    if candidate.is_person or candidate.speaker.mention is None:
        return False
    if candidate.is_outlet:
        return noun in words("relay_nouns")
    is_official = bool(candidate.nouns & words("official_bodies"))
    return candidate.weight == 3 and noun in (("agency",) if is_official else words("any_body"))


def _named_head(sentence: Sentence, head: Word) -> Word:
    """The name in "Ida Roe - mother of two" or "Agent in Charge Ida Roe", which the parser passes over."""
    whole = (of := head.child("prep")) and of.lower == "of" and of.child("pobj")
    if whole and head.lemma in words("shares"):
        return next((word for word in sentence.words[whole.i :] if word.is_plural), whole)
    dash = next((word for word in sentence.words[head.first + 1 : head.i] if is_dash(sentence, word)), None)
    if dash and sentence.words[dash.i - 1].entity == "PERSON":
        return sentence.words[dash.i - 1]
    rest = [word for word in noun_phrase(sentence, head) if word.i > head.i]
    title = [word for word in rest if word.entity != "PERSON"]
    if (
        head.lower in words("titles")
        and 1 < len(title) < len(rest)
        and rest[-1].entity == "PERSON"
        and title[-1].text[0].isupper()
        and title[-1].lower not in words("titles")
    ):
        return rest[-1]
    return head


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


def _surname(candidate: _Candidate) -> str:
    return candidate.speaker.description.rsplit(maxsplit=1)[-1]
