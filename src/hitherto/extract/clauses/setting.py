"""Signs that words are about another event: a year, "last spring", "each year", a name for the event."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from hitherto.extract.cues.lexicon import first_rule, likely_rules, words
from hitherto.extract.parsing.syntax import SUBJECTS, Sentence, Word, span, trimmed
from hitherto.model.findings import EventMention, Setting

_YEAR = re.compile(
    r"(?<![\d,.$£€])(?<!than )(?<!least )(?<!about )\b(?:1[5-9]|20)\d\d\b"
    r"(?![,.]\d| (?:people|usd|dollars|gmt|hrs|others|dead)\b)"
)


class Settings:
    """Which words of one sentence each sign holds for."""

    def __init__(self, sentence: Sentence, previous: "Settings | None") -> None:
        self._sentence = sentence
        text = sentence.lower
        self._years = [(sentence.word_at(found.start()), int(found[0])) for found in _YEAR.finditer(text)]
        self._cues = [
            (sentence.word_at(found.start()), rule.category)
            for rule in likely_rules("elsewhere", text)
            for found in rule.pattern.finditer(text)
        ]
        self._carried = previous.passed_to(sentence) if previous else Setting()

    def of(self, word: Word) -> Setting:
        years = tuple(year for sign, year in self._years if self._reaches(sign, word))
        cues = tuple(
            dict.fromkeys(cue for sign, cue in self._cues if cue != "past" or self._reaches(sign, word))
        )
        return Setting(years, cues) if years or cues else self._carried

    def passed_to(self, following: Sentence) -> Setting:
        """A sentence that points back stays in the setting of the one before it."""
        rule = first_rule("same_setting", following.lower)
        if rule is None or rule.category == "present":
            return Setting()
        if rule.category == "pointer":
            return self.of(self._sentence.words[-1]) if self._years or self._cues else self._carried
        same_paragraph = following.paragraph == self._sentence.paragraph
        return self.of(self._sentence.root) if same_paragraph else Setting()

    def _reaches(self, sign: Word, word: Word) -> bool:
        opens_span = "since" in (self._sentence.lower_at(sign.i - n) for n in range(4))
        if word.is_mark and word.i > sign.i:
            return True
        if opens_span:
            # "The worst since 1979" dates only what follows; "400 have died since 1979" is a statistic.
            ranks = any(w.tag in ("JJS", "RBS") or w.lower == "first" for w in self._sentence.words[: sign.i])
            if ranks:
                return word.i > sign.i and not _is_main(word)
        theirs, ours = _clause_head(sign), _clause_head(word)
        if theirs is ours or (theirs.dep == "conj" and theirs.head is ours and not theirs.child(*SUBJECTS)):
            return True
        if theirs in ours.ancestors():
            shares_subject = ours.dep == "conj" and not ours.child(*SUBJECTS)
            return sign.i < word.i or shares_subject
        describes_subject = theirs.dep in ("relcl", "acl") and theirs.head is ours.subject()
        is_past = ours.tag == "VBD" and not ours.child("aux")
        return (describes_subject and is_past) or (sign.i < word.i and not _is_main(word))


def _clause_head(word: Word) -> Word:
    for each in (word, *word.ancestors()):
        if each.is_verb and each.dep not in ("amod", "aux", "auxpass", "compound", "xcomp"):
            return each
    return each


def _is_main(word: Word) -> bool:
    head = _clause_head(word).first_conjunct()
    return head.is_root or (head.dep == "ccomp" and head.head.is_root)


def event_names(sentence: Sentence, word: Word) -> tuple[str, ...]:
    """The names by which a sentence tells its event from others: "the Orsk mill fire that killed six"."""
    verb = _clause_head(word).first_conjunct()
    if verb.dep == "advcl" and verb.tag == "VBG":
        verb = verb.head
    nouns = [verb.subject(), *(prep.child("pobj") for prep in verb.each("prep"))]
    if (subject := nouns[0]) and subject.lemma in words("toll_nouns") | {"number"}:
        nouns += sentence.under(subject)
    if verb.dep == "relcl":
        nouns += [above for above in list(verb.ancestors())[:5] if above.is_noun]
    events = [noun for noun in nouns if noun and noun.lemma in words("event_nouns")]
    return tuple(dict.fromkeys(name for noun in events for name in _names(sentence.under(noun))))


def event_mentions(sentence: Sentence) -> Iterator[EventMention]:
    for noun in sentence.words:
        if noun.is_noun and noun.lemma.lower() in words("event_nouns") and noun.dep != "compound":
            after = takewhile(
                lambda word: not (word.is_verb or word.is_mark or word.tag[0] == "W"),
                sentence.words[noun.i + 1 : noun.last + 1],
            )
            phrase = trimmed([*sentence.words[noun.first : noun.i + 1], *after]) or [noun]
            article = noun.child("det")
            how = article.lower if article else "several" * noun.tag.endswith("S")
            yield EventMention(span(phrase), noun.lemma.lower(), tuple(_names(phrase)), how)


def _names(among: Iterable[Word]) -> Iterator[str]:
    for each in among:
        is_time = each.entity in ("DATE", "TIME") or each.lower in words("weekdays", "months")
        is_street = {each.lower, each.head.lower} & words("streets")
        if each.is_name and each.text.isalpha() and not (is_time or is_street):
            yield each.lemma
