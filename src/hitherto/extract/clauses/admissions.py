"""Where a sentence admits that an earlier report was wrong, or that something is not known."""

from collections.abc import Iterator

from hitherto.extract.cues.lexicon import Trait, first_rule, words
from hitherto.extract.parsing.syntax import Sentence
from hitherto.model.findings import Amendment, Clause, Form, Unknown
from hitherto.model.terms import Certainty, ChangeKind

_SURE = {"correction": ChangeKind.CORRECTION, "retraction": ChangeKind.RETRACTION}


def find_amendments(sentence: Sentence, first_clause: int) -> Iterator[Amendment]:
    rule = first_rule("amendments", sentence.lower)
    if rule and rule.category != "none" and (match := rule.pattern.search(sentence.lower)):
        wrong = sentence.span_of(*match.span("wrong")) if match.groupdict().get("wrong") else None
        kind = _SURE.get(rule.category)
        yield Amendment(first_clause, kind or ChangeKind.CORRECTION, wrong, kind is not None, rule.name)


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
