"""Where a sentence admits that an earlier report was wrong, or that something is not known."""

from collections.abc import Iterator

from hitherto.extract.cues.lexicon import Trait, first_rule, words
from hitherto.extract.parsing.syntax import SUBJECTS, Sentence
from hitherto.model.documents import Span
from hitherto.model.findings import Amendment, Clause, Form, Unknown
from hitherto.model.terms import DOUBTS, Certainty, ChangeKind

_SURE = {
    "correction": ChangeKind.CORRECTION,
    "retraction": ChangeKind.RETRACTION,
    "untrue": ChangeKind.RETRACTION,
}


def find_amendments(sentence: Sentence, clauses: list[Clause], first_clause: int) -> Iterator[Amendment]:
    rule = first_rule("amendments", sentence.lower)
    if rule and rule.category != "none" and (match := rule.pattern.search(sentence.lower)):
        if rule.category == "untrue" and not _withdraws(sentence, clauses, sentence.span_of(*match.span())):
            return
        wrong = sentence.span_of(*match.span("wrong")) if match.groupdict().get("wrong") else None
        kind = _SURE.get(rule.category)
        yield Amendment(first_clause, kind or ChangeKind.CORRECTION, wrong, kind is not None, rule.name)


def _withdraws(sentence: Sentence, clauses: list[Clause], calling_untrue: Span) -> bool:
    """Whether the outlet or the authorities flatly call a report untrue. A party that does so only denies it.

    The report must be the subject: "amid reports that the raid was a hoax" calls no report untrue.
    """
    start, end = calling_untrue
    around = [each for each in clauses if each.span[0] < end <= each.span[1]]
    clause = min(around, key=lambda each: each.length, default=clauses[0])
    voices = [set(each.description.lower().split()) for each in clause.speakers[:1]]
    may_withdraw = voices[0] & words("withdrawers") if voices else Form.QUOTED not in clause.forms
    first = next(word for word in sentence.words if word.start >= start)
    is_subject = first.dep in SUBJECTS or first.lower not in words("accounts", "alarms")
    return bool(may_withdraw) and is_subject and clause.certainty not in DOUBTS


def find_unknowns(sentence: Sentence, clauses: list[Clause], first_clause: int) -> Iterator[Unknown]:
    """The widest clause that voices a doubt, since it is the one that can be read alone."""
    doubts = [
        (number, clause)
        for number, clause in enumerate(clauses, first_clause)
        if clause.certainty is Certainty.UNCONFIRMED
        and clause.cue not in ("?", "whether")
        and Form.FRAME not in clause.forms
    ]
    if not doubts or not first_rule("not_known", sentence.lower):
        return
    number, clause = max(doubts, key=lambda pair: pair[1].length)
    own = [word.lower for word in sentence.words if clause.span[0] <= word.start < clause.span[1]]
    asks = first_rule("asks", " ".join(own))
    # Who does not know it is no part of what is unknown.
    knower = clause.subject if clause.predicate in words("unknowing") and clause.speakers else ()
    said = (term for _, each in doubts for term in (each.actor, each.predicate, *each.objects))
    about = dict.fromkeys(
        term for term in said if term in clause.terms and term not in (*words("unknowing"), *knower)
    )
    if asks and Trait.ONE_A_STORY in asks.traits:
        about[asks.category] = None
    yield Unknown(number, asks.category if asks else "whether", tuple(filter(None, about)))
