"""How firmly a clause is stated. "No confirmation" and "not ruled out" are not denials."""

from dataclasses import dataclass

from hitherto.extract.lexicon import classes, rules, words
from hitherto.extract.syntax import SUBJECTS, Sentence, Word
from hitherto.model.terms import Certainty

_COMPLEMENTS = ("ccomp", "xcomp", "pcomp", "acl", "csubj")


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
        for rule in rules("not_known"):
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
                if first.lower in words("negators") and self._sentence.lower_at(first.i + 1) not in (
                    "fewer",
                    "less",
                    "more",
                    "doubt",
                ):
                    return first.lower
        return "without" if head.dep == "pcomp" and head.head.lower == "without" else None

    def _own(self, head: Word, negated: bool) -> Stance | None:
        if head.is_root and self._sentence.text.rstrip("\"”'").endswith("?"):
            return Stance(Certainty.UNCONFIRMED, "?")
        for child in head.children:
            table = {"aux": "modals", "advmod": "adverbs", "mark": "conjunctions"}.get(child.dep)
            if table and (found := classes(table).get(child.lower)):
                if negated and child.lower in ("could", "can", "ca"):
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
            ):
                return Stance(Certainty(found), head.lower)
        return None

    def _inherited(self, head: Word) -> Stance | None:
        if head.is_root:
            return None
        governor = head.head.head if head.dep == "pcomp" else head.head
        if head.dep == "conj":
            shares = not head.child(*SUBJECTS, "aux", "auxpass") or governor.dep == "ccomp"
            above = (
                self.of(governor)
                if not head.child(*SUBJECTS, "aux", "auxpass")
                else self._inherited(governor)
            )
            if above and above.certainty is Certainty.DENIED and head.tag in ("VBD", "VBZ"):
                return None
            return above if shares and above and above.cue else None
        infinitive = any(aux.tag == "TO" for aux in head.each("aux"))
        if head.dep in _COMPLEMENTS:
            for word in (governor, *governor.each("acomp")):
                if found := classes("governors").get(word.lemma):
                    return Stance(
                        Certainty(found), word.lower, found == "denied" or self.of(governor).negated
                    )
            if governor.lemma == "report" and governor.is_noun and governor.dep != "nsubj":
                return Stance(Certainty.HEDGED, governor.lower)
            if governor.lemma == "go" and infinitive and governor.tag == "VBG":
                return Stance(Certainty.EXPECTED, "going to")
            above = self.of(governor) if governor.is_verb else Stance()
            if above.certainty is Certainty.DENIED and head.dep == "ccomp":
                return Stance(Certainty.UNCONFIRMED, f"{above.cue} {governor.lower}")
            if above.cue and head.dep != "pcomp":
                return above
        if infinitive and head.dep in ("advcl", "acl", "relcl"):
            return Stance(Certainty.EXPECTED, "to")
        return None
