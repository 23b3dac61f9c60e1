"""Who is said to have said what: the source, cue and content of each attribution."""

from dataclasses import dataclass, field

from hitherto.extract.lexicon import words
from hitherto.extract.mentions import noun_phrase
from hitherto.extract.syntax import SUBJECTS, Sentence, Word, trimmed

_BREAKS = frozenset({",", "—", "--", "-", "–", ";", ":"})


@dataclass(eq=False)
class Saying:
    sentence: Sentence
    source: Word | None
    """The head of the words that name the speaker."""
    cue: list[Word]
    content: list[list[Word]]
    verb: Word | None = None
    relay: Word | None = None
    """The outlet that it was said to."""
    covered: set[Word] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.content = [part for words in self.content if (part := trimmed(words))]
        self.covered = {word for part in self.content for word in part}


def find_sayings(sentences: list[Sentence]) -> list[Saying]:
    found = []
    for sentence in sentences:
        candidates = [_by_colon(sentence)]
        for word in sentence.words:
            if word.lower == "according" and sentence.lower_at(word.i + 1) == "to":
                candidates.append(_according_to(sentence, word))
            elif word.lower in ("citing", "quoting") or (word.lemma in ("cite", "quote") and word.is_verb):
                candidates.append(_citing(sentence, word))
            elif word.lemma in words("publishing") and word.is_verb:
                candidates.append(_publishing(sentence, word))
            elif word.lemma in words("saying", "opining") and (
                word.is_verb or word.lower in ("says", "said", "confirm")
            ):
                candidates.append(_by_verb(sentence, word))
        found += [saying for saying in candidates if saying and saying.content]
    _extend_over_quotations(found, sentences)
    return found


def _by_verb(sentence: Sentence, verb: Word) -> Saying | None:
    if closing := _closing_tag(sentence, verb):
        return closing
    if verb.dep in ("amod", "compound") or (verb.dep in ("acl", "xcomp") and not verb.child("ccomp")):
        return None
    source = _speaker(sentence, verb)
    if source is None or source.lower in ("a", "an") or _is_really_a_noun(sentence, verb):
        return None
    content = _content_after(sentence, verb, source)
    if not content or _is_aside(sentence, verb, source):
        content = _content_around(sentence, verb, source) or content
    if (
        not content
        and verb.lemma in words("saying_things")
        and verb.dep != "relcl"
        and (thing := verb.child("dobj", "nsubjpass"))
    ):
        content = [sentence.words[thing.first : verb.last + 1] if thing.i > verb.i else sentence.under(thing)]
    if not content and verb.lemma not in words("rarely_speech"):
        quoted = [
            word for word in sentence.words[verb.i + 1 : verb.last + 1] if word.quotation != verb.quotation
        ]
        content = [sentence.words[quoted[0].i : quoted[-1].i + 1]] if quoted else []
    cue = [word for word in verb.children if word.dep in ("aux", "neg", "prt") and abs(word.i - verb.i) < 3]
    return Saying(
        sentence, source, sorted([verb, *cue], key=lambda word: word.i), content, verb, _relay(verb)
    )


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


def _is_really_a_noun(sentence: Sentence, verb: Word) -> bool:
    """The parser takes "suspect" for a verb in "the raid suspect who fled" and "raid suspects Ida Roe"."""
    following = sentence.words[verb.i + 1 : verb.i + 2]
    return verb.lemma == "suspect" and any(
        word.is_name or word.is_verb or word.tag == "WP" for word in following
    )


def _speaker(sentence: Sentence, verb: Word) -> Word | None:
    if verb.child("auxpass"):
        # An attack that is "claimed by" a group is owned by it, not reported by it.
        agent = verb.child("agent") if verb.lemma != "claim" else None
        return agent.child("pobj") if agent else None
    follows_break = verb.i > 0 and sentence.words[verb.i - 1].is_mark
    if follows_break and verb.tag != "VBG":
        after = [
            child
            for child in verb.each("nsubj", "dobj", "npadvmod")
            if child.i > verb.i and child.first == verb.i + 1
        ]
        own = verb.child("nsubj")
        if after and (own is None or own.i > verb.i or own.quotation != verb.quotation):
            return after[0]
    return verb.subject()


def _relay(verb: Word) -> Word | None:
    heard = verb.child("dobj", "dative") if verb.lemma == "tell" else None
    for preposition in verb.each("prep", "dative"):
        target = preposition.child("pobj")
        if target and target.lemma == "interview" and (preposition := target.child("prep") or preposition):
            target = preposition.child("pobj")
        if heard is None and target and preposition.lower in ("to", "with") and target.entity == "ORG":
            heard = target
    if heard and (heard.lemma in words("relay_nouns") or (heard.is_name and heard.entity != "PERSON")):
        return None if heard.lemma in words("person_nouns", "officials") - words("relay_nouns") else heard
    return None


def _content_after(sentence: Sentence, verb: Word, source: Word) -> list[list[Word]]:
    clauses = [child for child in verb.each("ccomp") if child.i > verb.i]
    if not clauses and verb.lemma in words("opining"):
        clauses = [child for child in verb.each("xcomp") if child.i > verb.i]
    if clauses:
        start = max(
            clauses[0].first, verb.i + 1, source.last + 1 if verb.i < source.i < clauses[0].first else 0
        )
    elif (
        verb.lemma in ("say", "report", "confirm", "tell")
        and source.i < verb.i
        and _verb_follows(sentence, verb)
    ):
        start = _after_hearer(sentence, verb) if verb.lemma == "tell" else verb.i + 1
    else:
        return []
    end = (
        len(sentence.words)
        if verb.dep in ("ROOT", "conj")
        else max(verb.last, clauses[0].last if clauses else 0) + 1
    )
    for word in sentence.words[start:end]:
        if word.head is verb and word.quotation == verb.quotation and _leaves_speech(sentence, word):
            end = min(word.first, (verb.child("cc") or word).i if word.dep == "conj" else end)
            break
    return [sentence.words[start:end]]


def _after_hearer(sentence: Sentence, verb: Word) -> int:
    """Where the content starts in "told Radio Nine the road was shut"."""
    rest = sentence.words[verb.i + 2 :]
    return next((word.i for word in rest if word.tag in ("DT", "PRP", "PRP$", "EX", "IN", "CD")), verb.i + 2)


def _verb_follows(sentence: Sentence, verb: Word) -> bool:
    """The parser often misses a clause after "said"; a finite verb before any comma gives it away."""
    open_clauses = 0
    for word in sentence.words[verb.i + 1 :]:
        if (word.text in _BREAKS and word.tag != "HYPH") or word.tag in ("WRB", "CC") or word.dep == "mark":
            return word.lower == "that"
        open_clauses += word.tag in ("WP", "WDT")
        if word.tag in ("VBD", "VBZ", "VBP", "MD"):
            if not open_clauses:
                return verb.is_root
            open_clauses -= 1
    return False


def _leaves_speech(sentence: Sentence, word: Word) -> bool:
    if word.dep == "conj":
        return (
            not word.child(*SUBJECTS)
            or word.lemma in words("saying")
            or sentence.lower_at(word.first - 2) == ","
        )
    return word.dep == "advcl" and word.lemma in words("saying", "saying_things")


def _is_aside(sentence: Sentence, verb: Word, source: Word) -> bool:
    return verb.dep == "parataxis" or any(child.i < min(verb.i, source.i) for child in verb.each("ccomp"))


def _content_around(sentence: Sentence, verb: Word, source: Word) -> list[list[Word]]:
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
        and before[-2].quotation is None
    ):
        return []
    closes = max(verb.i, source.last if source.i > verb.i else 0)
    rest = sentence.words[closes + 1 :]
    resumes = next((word.i + 1 for word in rest if word.text in _BREAKS), len(sentence.words))
    after = sentence.words[resumes:]
    goes_on = after and (verb.dep == "parataxis" or after[0].quotation is not None)
    return [before, after] if goes_on else [before]


def _according_to(sentence: Sentence, cue: Word) -> Saying | None:
    rest = sentence.words[cue.i + 2 :]
    source = sentence.words[cue.i + 1].child("pobj") or next((word for word in rest if word.is_noun), None)
    if source is None:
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
    if source is None or not (source.is_name or source.lemma in words("officials", "titles", "person_nouns")):
        return None
    saying = next((word for word in sentence.words[source.i :] if word.lower == "saying"), None)
    if saying:
        return (
            Saying(sentence, source, [cue], [sentence.words[saying.i + 1 :]])
            if saying.i + 1 < len(sentence.words)
            else None
        )
    told = next((verb for verb in cue.ancestors() if verb.lemma in words("saying")), None)
    relayed = told and _by_verb(sentence, told)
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
    source, thing = _speaker(sentence, verb), verb.child("dobj", "nsubjpass")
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


def _extend_over_quotations(sayings: list[Saying], sentences: list[Sentence]) -> None:
    """A speaker keeps the whole of a quotation, and one that follows with no speaker of its own."""
    quotations: dict[int, list[Word]] = {}
    alone: dict[int, Sentence] = {}
    for sentence in sentences:
        for word in sentence.words:
            if word.quotation is not None:
                quotations.setdefault(word.quotation, []).append(word)
        if (number := sentence.words[0].quotation) is not None and sentence.root.quotation == number:
            alone.setdefault(number, sentence)
    owners: dict[int, Saying] = {}
    last_in: dict[int, Saying] = {}
    for saying in sayings:
        if saying.cue[0].quotation is None:
            last_in.setdefault(saying.sentence.position, saying)
            for number in {word.quotation for word in saying.covered if word.quotation is not None}:
                owners.setdefault(number, saying)
    for number, sentence in alone.items():
        previous = last_in.get(sentence.position - 1)
        if number not in owners and previous and previous.sentence.paragraph == sentence.paragraph:
            owners[number] = previous
    for number, saying in owners.items():
        if rest := [
            word
            for word in quotations[number]
            if not saying.sentence.whole[0] <= word.start < saying.sentence.whole[1]
        ]:
            earlier = [word for word in rest if word.start < saying.cue[0].start]
            saying.content = [part for part in (earlier, *saying.content, rest[len(earlier) :]) if part]
            saying.covered.update(rest)
