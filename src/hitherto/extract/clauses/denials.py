"""What a sentence denies, put as a plain claim, so that a model can be asked who makes that claim."""

from hitherto.extract.cues.lexicon import words
from hitherto.extract.parsing.syntax import Sentence, Word, trimmed

_CONTENT = ("ccomp", "acl", "relcl", "xcomp")
_SHORTEST = 3
"""In words. "Denied it" names no claim."""


def denied_claim(sentence: Sentence) -> str:
    """ "The quarry denies blasting at night" gives "The quarry blasting at night". It is never shown."""
    for finder in (_after_a_denial, _after_no_evidence, _without_its_negation):
        for word in sentence.words:
            found = finder(sentence, word)
            if found and len(claim := [each for each in found if not each.is_mark]) >= _SHORTEST:
                return " ".join(each.text for each in claim).replace(" '", "'")
    return ""


def _after_a_denial(sentence: Sentence, verb: Word) -> list[Word]:
    if verb.lemma not in words("denying") or not verb.is_verb or verb.child("neg"):
        return []
    doer = verb.subject() or verb.head.subject()
    subject = [each for each in sentence.under(doer) if each.i <= doer.i] if doer else []
    if (clause := verb.child("ccomp", "xcomp")) and clause.i > verb.i:
        return ([] if clause.dep == "ccomp" else subject) + _plain(sentence, clause)
    thing = verb.child("dobj")
    if thing is None or thing.tag == "PRP" or thing.lower in words("things_refused"):
        return []
    if thing.lower in words("assertions"):
        content = thing.child(*_CONTENT) or thing.child("prep")
        return _plain(sentence, content) if content else []
    if verb.lemma != "deny":  # One may reject a plan, or dismiss a case.
        return []
    rest = [word for each in verb.each("prep") if each.i > thing.i for word in sentence.under(each)]
    return [*subject, *_plain(sentence, thing), *rest]


def _after_no_evidence(sentence: Sentence, noun: Word) -> list[Word]:
    if noun.lemma not in words("grounds") or not any(
        sentence.lower_at(noun.i - back) in ("no", "any") for back in (1, 2, 3)
    ):
        return []
    rest = sentence.words[noun.i + 1 :]
    end = next((at for at, word in enumerate(rest) if word.text in ",;" and at > _SHORTEST), len(rest))
    claim = rest[:end]
    while claim and (claim[0].lemma in words("pointing_to") or claim[0].is_mark):
        claim = claim[1:]
    return claim


def _without_its_negation(sentence: Sentence, word: Word) -> list[Word]:
    if word.dep != "neg" and (word.lower, word.dep) != ("no", "det"):
        return []
    verb = next((each for each in word.ancestors() if each.is_verb), None)
    if (
        verb is None
        or verb.lemma in words("knowing", "disclosing", "denying")
        or verb.dep in ("advcl", "relcl")
    ):
        return []
    asides = {
        each for child in verb.each("conj", "cc", "parataxis", "advcl") for each in sentence.under(child)
    }
    return [each for each in _plain(sentence, verb) if each is not word and each not in asides]


def _plain(sentence: Sentence, head: Word) -> list[Word]:
    claim = [word for word in trimmed(sentence.under(head)) if word.lower not in ("any", "ever")]
    return claim[1:] if claim and claim[0].lower in ("that", "of") else claim
