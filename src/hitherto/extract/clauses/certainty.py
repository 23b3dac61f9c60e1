"""How firmly a clause is stated. "No confirmation" and "not ruled out" are not denials."""

from dataclasses import dataclass

from hitherto.extract.cues.lexicon import classes, likely_rules, words
from hitherto.extract.parsing.syntax import SUBJECTS, Sentence, Word
from hitherto.model.terms import Certainty

_COMPLEMENTS = ("ccomp", "xcomp", "acl", "csubj")


@dataclass(frozen=True, slots=True)
class Stance:
    certainty: Certainty = Certainty.ASSERTED
    cue: str | None = None
    negated: bool = False


class Stances:
    """The stance of each clause of one sentence, by its head."""

    def __init__(self, sentence: Sentence) -> None:
        self._sentence = sentence
        self._known: dict[Word, Stance] = {}
        self._doubts: dict[Word, str] = {}
        for rule in likely_rules("not_known", sentence.lower):
            for match in rule.pattern.finditer(sentence.lower):
                word = sentence.word_at(match.end() - 1)
                cue = sentence.phrase(sentence.words[sentence.word_at(match.start()).i : word.i + 1])
                self._doubt(word, f"not{cue[3:]}" if cue.startswith("n't") else cue)

    def _doubt(self, word: Word, cue: str) -> None:
        """The doubt holds for the clause that voices it and for whatever that clause is about."""
        head = word if word.is_verb else next((above for above in word.ancestors() if above.is_verb), word)
        self._doubts[head] = cue
        if head.dep == "xcomp":
            self._doubts[head.head] = cue
            if head.head.dep == "acomp":
                self._doubts[head.head.head] = cue
        for later in self._sentence.words[word.i + 1 :]:
            if later.text in (",", ";", ":", "—", "--") or later.lower in (
                "but",
                "although",
                "though",
                "because",
            ):
                break
            if later.dep == "conj" and later.head in (head, head.head):
                break
            if later.is_verb and not (
                later.dep == "relcl"
                and later.child(*SUBJECTS) in later.children[:1]
                and later.children[0].tag[0] == "W"
            ):
                self._doubts[later] = cue

    def of(self, head: Word) -> Stance:
        if head not in self._known:
            self._known[head] = self._work_out(head)
        return self._known[head]

    def _work_out(self, head: Word) -> Stance:
        negation = self._negation(head)
        if head in self._doubts:
            return Stance(Certainty.UNCONFIRMED, self._doubts[head])
        stance = self._own(head, bool(negation)) or self._inherited(head)
        if stance and stance.certainty is not Certainty.DENIED:
            return Stance(stance.certainty, stance.cue, bool(negation) or stance.negated)
        if stance and negation:
            return Stance()
        return stance or (Stance(Certainty.DENIED, negation, True) if negation else Stance())

    def _negation(self, head: Word) -> str | None:
        for child in head.children:
            if child.dep == "neg" and self._sentence.lower_at(child.i + 1) not in ("only", "just"):
                return "not" if child.lower == "n't" else child.lower
            if child.dep in (*SUBJECTS, "dobj", "attr", "advmod"):
                first = self._sentence.words[child.first]
                if (
                    self._sentence.lower_at(first.i - 1) == ","
                    and self._sentence.lower_at(child.last + 1) == ","
                ):
                    # An aside: "nine people, none of them children, died".
                    continue
                if first.lower in words("negators") and self._sentence.lower_at(first.i + 1) not in (
                    "fewer",
                    "less",
                    "more",
                    "doubt",
                ):
                    return first.lower
        if self._sentence.lower[: head.at].endswith("rather than "):
            return "rather than"
        return "without" if head.dep == "pcomp" and head.head.lower == "without" else None

    def _own(self, head: Word, negated: bool) -> Stance | None:
        if head.is_root and self._sentence.text.rstrip("\"”'").endswith("?"):
            return Stance(Certainty.UNCONFIRMED, "?")
        for child in head.children:
            table = {"aux": "modals", "advmod": "adverbs", "mark": "conjunctions"}.get(child.dep)
            if table and (found := classes(table).get(child.lower)):
                if negated and child.lower in ("could", "can", "ca"):
                    continue
                if child.lower in ("could", "can") and head.tag == "VBN" and head.lemma in words("sensing"):
                    continue
                if negated and child.lower == "would" and head.lemma in words("disclosing"):
                    continue
                if child.lower == "would" and any(aux.lower == "have" for aux in head.each("aux")):
                    found = Certainty.HEDGED
                if child.lower in ("until", "once") and head.tag in ("VBD", "VBN"):
                    continue
                return Stance(Certainty(found), child.lower)
        return self._passed_up(head)

    def _passed_up(self, head: Word) -> Stance | None:
        """In "is believed to have fled" the clause as a whole is hedged, not only "to have fled"."""
        raises = head.lemma in ("appear", "seem") or head.child("auxpass")
        if raises and head.child("xcomp", "ccomp", "oprd"):
            if head.lemma in ("say", "report", "fear"):
                return Stance(Certainty.HEDGED, head.lower)
            if (found := classes("governors").get(head.lemma)) and head.lemma not in (
                "order",
                "ask",
                "call",
                "urge",
                "consider",
                "require",
            ):
                return Stance(Certainty(found), head.lower)
        return None

    def _inherited(self, head: Word) -> Stance | None:
        if head.is_root:
            return None
        if verdict := self._called_untrue(head):
            return Stance(Certainty.DENIED, verdict, True)
        if head.dep == "conj":
            return self._shared(head)
        if head.dep == "pcomp":
            return self._of_gerund(head)
        if head.dep in _COMPLEMENTS and (stance := self._of_complement(head)):
            return stance
        if _is_infinitive(head):
            return _of_infinitive(head)
        return self._of_adjunct(head)

    def _shared(self, head: Word) -> Stance | None:
        """A verb that is joined on takes the stance of the one before it, unless it is a clause in itself."""
        before = head.head
        if head.child(*SUBJECTS, "aux", "auxpass") and not _is_infinitive(head):
            if before.dep == "advcl" and (mark := before.child("mark")) and mark.lower in ("if", "unless"):
                return Stance(Certainty.EXPECTED, mark.lower)
            return self._inherited(before) if before.dep == "ccomp" else None
        above = self.of(before)
        either = any(word.lower in ("or", "nor") for word in before.each("cc"))
        if above.certainty is Certainty.DENIED and head.tag in ("VBD", "VBZ") and not either:
            return None
        return above if above.cue else None

    def _governed(self, governor: Word, head: Word) -> Stance | None:
        for word in (governor, *governor.each("acomp")):
            found = classes("governors").get(word.lemma)
            if found == "expected" and _is_finite(head) and word.lemma not in words("foreseeing"):
                continue
            if found == "expected" and word.lemma == "fear" and _looks_back(head):
                found = Certainty.HEDGED
            if found:
                negated = self.of(governor).negated
                if found == "denied" and self._negation(governor):
                    # "Did not deny that it leaked" settles nothing.
                    return Stance(Certainty.UNCONFIRMED, f"not {word.lower}")
                return Stance(Certainty(found), word.lower, found == "denied" or negated)
        return None

    def _called_untrue(self, head: Word) -> str | None:
        """The words that reject a clause: "it is not true that it leaked", "talk that it leaked is false"."""
        mark = head.child("mark")
        if not (mark and mark.lower == "that" and _is_finite(head)):
            return None
        verbs = (above for above in head.ancestors() if above.is_verb and above.dep != "pobj")
        governor = next(verbs, None)
        if governor and _is_infinitive(governor) and governor.lemma in ("say", "claim", "suggest", "report"):
            governor = next(verbs, None)
        if governor is None or governor.lemma not in ("be", "prove"):
            return None
        if head.head.dep == "pobj" and head.head.head.lower != "to":
            # "It was a hoax, despite fears that..." says nothing of the fears.
            return None
        is_negated = bool(self._negation(governor))
        for verdict in governor.each("acomp", "attr", "oprd"):
            if verdict.lower in words("upholding" if is_negated else "rejecting"):
                return f"not {verdict.lower}" if is_negated else verdict.lower
        return None

    def _of_complement(self, head: Word) -> Stance | None:
        governor = head.head
        if governor.dep == "dobj" and governor.head.lemma in ("deny", "reject") and head.child("mark"):
            # "Denied reports that it leaked" denies the leak.
            governor = governor.head
        is_run_on = (
            head.dep == "ccomp" and head.i < governor.i and governor.child("dobj", "attr", "acomp", "xcomp")
        )
        if is_run_on or (governor.lemma in words("presupposing") and _is_finite(head)):
            return None
        if stance := self._governed(governor, head):
            return stance
        if governor.lemma == "report" and governor.is_noun and governor.dep != "nsubj":
            return Stance(Certainty.HEDGED, governor.lower)
        if governor.lemma == "go" and _is_infinitive(head) and governor.tag == "VBG":
            return Stance(Certainty.EXPECTED, "going to", self.of(governor).negated)
        if governor.dep == "acomp":
            governor = governor.head
        above = self.of(governor) if governor.is_verb else Stance()
        if above.certainty is Certainty.DENIED and head.dep == "ccomp":
            return Stance(Certainty.UNCONFIRMED, f"{above.cue} {governor.lower}")
        if above.certainty is Certainty.EXPECTED and head.tag == "VBD":
            return None
        return above if above.cue else None

    def _of_gerund(self, head: Word) -> Stance | None:
        preposition, governor = head.head, head.head.head
        if self._sentence.lower_at(preposition.i - 1) == "instead":
            return Stance(Certainty.DENIED, "instead of", True)
        if governor.lemma in words("accusing") and preposition.lower in ("of", "with", "for"):
            return Stance(Certainty.HEDGED, governor.lower)
        if preposition.lower in ("after", "since", "despite", "over") or (
            preposition.lower == "for" and governor.is_verb
        ):
            # In "will be tried for starting the fire" the fire does not lie ahead.
            return None
        above = self._enclosing(head)
        if above.certainty is Certainty.EXPECTED:
            return Stance(above.certainty, above.cue)
        if preposition.lower == "from" and governor.lemma in words("hindering") and not above.cue:
            return Stance(Certainty.DENIED, governor.lower, True)
        # In "refused by shouting" the gerund is how it was done, not what was refused.
        means = preposition.lower in ("by", "before", "while", "without")
        return None if means else self._governed(governor, head)

    def _of_adjunct(self, head: Word) -> Stance | None:
        """In "will reopen when the water falls" the water has not fallen either."""
        opener = self._sentence.words[head.first].lower
        is_past = any(word.tag == "VBD" for word in (head, *head.each("aux", "auxpass")))
        follows = opener in words("sequencing") or (head.tag == "VBG" and not _is_finite(head))
        if head.dep == "advcl" and follows and not is_past:
            above = self._enclosing(head)
            if above.certainty is Certainty.EXPECTED:
                return Stance(above.certainty, above.cue)
        return None

    def _enclosing(self, head: Word) -> Stance:
        return next((self.of(above) for above in head.ancestors() if above.is_verb), Stance())


def _is_infinitive(head: Word) -> bool:
    return any(aux.tag == "TO" for aux in head.each("aux"))


def _is_finite(head: Word) -> bool:
    return any(word.tag in ("VBD", "VBZ", "VBP", "MD") for word in (head, *head.each("aux", "auxpass")))


def _looks_back(head: Word) -> bool:
    return head.tag == "VBD" or any(aux.lemma == "have" for aux in head.each("aux"))


def _of_infinitive(head: Word) -> Stance | None:
    """An infinitive is an aim, unless what governs it says that it came about or that it did not."""
    governor = head.head
    around = {word.lower for word in (*governor.each("advmod", "amod", "acomp"), *head.each("advmod"))}
    if "yet" in around and governor.lemma in ("have", "be"):
        return Stance(Certainty.DENIED, "yet to", True)
    if "too" in around:
        return Stance(Certainty.DENIED, "too", True)
    if around & {"first", "last", "latest", "only", "able"} or _looks_back(head):
        return None
    if governor.lemma in words("arriving") and head.lemma in ("find", "discover"):
        return None
    if head.dep in ("advcl", "acl", "relcl"):
        return Stance(Certainty.EXPECTED, "to")
    came_about = governor.lemma in words("entailing") or governor.lower == "had"
    return Stance(Certainty.EXPECTED, "to") if head.dep in ("xcomp", "ccomp") and not came_about else None
