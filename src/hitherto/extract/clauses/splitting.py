"""Cut a sentence into clauses, and describe each so that it can be compared with others."""

from collections.abc import Callable, Iterable, Iterator

from hitherto.extract.clauses.certainty import Stances
from hitherto.extract.clauses.dangling import dangles, has_a_known_subject
from hitherto.extract.clauses.denials import denied_claim
from hitherto.extract.clauses.setting import Settings, event_mentions
from hitherto.extract.cues.lexicon import categories, classes, first_rule, words
from hitherto.extract.parsing.syntax import SUBJECTS, Sentence, Word, span, trimmed
from hitherto.extract.speech import Saying
from hitherto.extract.speech.speakers import Speakers
from hitherto.model.findings import Clause, Form, Turn

_CLAUSAL = frozenset({"ccomp", "xcomp", "advcl", "relcl", "acl", "conj", "pcomp", "csubj", "parataxis"})
_OTHER_CONTENT = frozenset({"JJ", "JJR", "JJS", "CD"})


def term(word: Word) -> str | None:
    """What a word adds to the meaning of its clause, if anything."""
    is_content = (
        word.is_noun or word.is_verb or word.tag in _OTHER_CONTENT or word.lower in classes("synonyms")
    )
    if not is_content or word.is_mark or word.lemma in words("empty", "weekdays"):
        return None
    if word.tag == "CD":
        return classes("small_numbers").get(word.lower, word.lower.replace(",", ""))
    return classes("synonyms").get(word.lemma, word.lemma)


def terms(of: Iterable[Word], term_of: Callable[[Word], str | None] = term) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(term_of, of))))


class Clauses:
    """The clauses of one sentence, the whole sentence first."""

    def __init__(
        self, sentence: Sentence, sayings: list[Saying], speakers: Speakers, settings: Settings
    ) -> None:
        self._sentence = sentence
        self._stances = Stances(sentence)
        self._speakers = speakers
        self.settings = settings
        self._is_furniture = first_rule("furniture", sentence.lower) is not None
        self._term_of = {word: term(word) for word in sentence.words}.get
        personal = words("personal")
        self._personal = {word for word in sentence.words if word.lower in personal and word.text != "US"}
        self._extents = {sentence.root: sentence.words}
        for word in sentence.words:
            if word.is_verb and word.dep in _CLAUSAL:
                self._extents[word] = trimmed(sentence.under(word)) or [word]
        self._whole, self._frames = {sentence.root}, set[Word]()
        for saying in sayings:
            self._take_content(saying)
        self.all = [self._clause(head, extent) for head, extent in self._extents.items()]

    def around(self, word: Word) -> int:
        """The number of the shortest clause that holds a word."""
        holding = (i for i, clause in enumerate(self.all) if clause.span[0] <= word.start < clause.span[1])
        return min(holding, key=lambda i: self.all[i].span[1] - self.all[i].span[0])

    def _take_content(self, saying: Saying) -> None:
        """What a speaker said stands as a clause of its own, if it is a sentence in itself."""
        verb = saying.verb
        parts = [
            part
            for part in saying.content
            if self._sentence.whole[0] <= part[0].start < self._sentence.whole[1]
        ]
        if verb is None or verb.lemma not in words("saying") or len(parts) != 1 or self._stances.of(verb).cue:
            return
        content = parts[0][1:] if parts[0][0].lower == "that" and parts[0][0].dep == "mark" else parts[0]
        heads = [
            word
            for word in content
            if word.head not in content and word in self._extents and word.child(*SUBJECTS, "expl")
        ]
        if heads and content[0].lower not in ("whether", "if", "how", "why", "what", "where", "when"):
            self._extents[heads[0]] = content
            if verb in self._whole or verb.dep == "conj":
                self._whole.add(heads[0])
            self._frames.add(verb)

    def _clause(self, head: Word, extent: list[Word]) -> Clause:
        stance, subject = self._stances.of(head), head.subject()
        subject_words = (
            self._sentence.under(subject) if subject and head not in self._sentence.under(subject) else []
        )
        text = self._sentence.phrase(extent)
        forms, predicate = self._forms(head, extent, subject), _predicate(head)

        def of_sentence(rules: str) -> tuple[str, ...]:
            return categories(rules, self._sentence.lower) if head is self._sentence.root else ()

        return Clause(
            span=span(extent),
            sentence=self._sentence.whole,
            position=self._sentence.position,
            certainty=stance.certainty,
            cue=stance.cue,
            negated=stance.negated,
            speakers=self._speakers.of(head),
            predicate=predicate,
            subject=terms(subject_words or ([subject] if subject else []), self._term_of),
            terms=terms(extent, self._term_of),
            forms=forms,
            topics=categories("topics", text.lower()) if Form.WHOLE in forms else (),
            setting=self.settings.of(head),
            length=len(text.split()),
            actor=self._term_of(subject) if subject else None,
            objects=terms(_objects(head), self._term_of),
            denies=classes("opposites").get(predicate),
            answers=categories("answers", text.lower()) if Form.WHOLE in forms else (),
            turns=tuple(map(Turn, of_sentence("turns"))),
            passing_states=of_sentence("passing_states"),
            endings=of_sentence("endings"),
            events=tuple(event_mentions(self._sentence)) if head is self._sentence.root else (),
            link=next(iter(of_sentence("same_setting")), ""),
            paragraph=self._sentence.paragraph,
            denied_claim=denied_claim(self._sentence) if head is self._sentence.root else "",
        )

    def _forms(self, head: Word, extent: list[Word], subject: Word | None) -> tuple[Form, ...]:
        opener = self._sentence.words[subject.first] if subject else extent[0]
        has_own_subject = subject is not None or head.child("expl")
        is_dummy = (
            opener.lower == "it"
            and head.child("ccomp", "xcomp", "advcl")
            and (head.lemma == "be" or head.child("auxpass"))
        )
        leans = (
            opener.lower in words("leaning_subjects")
            and (opener is subject or opener.tag == "PRP$")
            and not is_dummy
        )
        present = {
            Form.HEADLINE: self._sentence.is_headline,
            Form.FURNITURE: self._is_furniture,
            Form.QUOTED: head.quotation is not None,
            Form.PERSONAL: not self._personal.isdisjoint(extent),
            Form.LEANING: leans or not has_own_subject or not head.is_verb,
            Form.FRAME: head in self._frames,
            Form.PENDING: self._stances.of(head).negated
            and bool(first_rule("pending", self._sentence.lower)),
            Form.MISTAKEN: any(word.lower in words("in_error") for word in head.children),
            Form.DANGLING: head is self._sentence.root and dangles(self._sentence),
            Form.DEFINITE: head is self._sentence.root and has_a_known_subject(self._sentence),
            Form.WHOLE: head in self._whole,
        }
        return tuple(form for form, holds in present.items() if holds)


def _predicate(head: Word) -> str:
    """The verb, or the word that carries the meaning where the verb is only "be" or "is believed to"."""
    if head.lemma in ("be", "remain", "have") or (
        head.child("xcomp") and (head.lemma in words("knowing") or head.lemma in classes("governors"))
    ):
        complement = head.child("acomp", "attr", "xcomp", "dobj")
        if complement:
            return _predicate(complement)
        if (
            (within := head.child("prep"))
            and within.lower == "in"
            and (state := within.child("pobj"))
            and state.lemma in ("connection", "custody")
        ):
            return _predicate(state)
    return term(head) or head.lemma


def _objects(head: Word) -> Iterator[Word]:
    for child in head.each(
        "dobj", "attr", "acomp", "oprd", "prep", "agent", "pobj", "compound", "amod", "xcomp"
    ):
        if child.lower not in words("asides") and child.entity not in ("DATE", "TIME"):
            yield child
            yield from _objects(child)
