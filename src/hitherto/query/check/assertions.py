"""Cut a draft into the claims that it makes."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from hitherto.model.documents import Span
from hitherto.model.drafts import Assertion, Credit
from hitherto.model.findings import Clause, Count, Findings, Form, Mention, Sign, Turn
from hitherto.model.terms import DOUBTS, LIFTING, Bound, EntityKind
from hitherto.query.check.omissions import PLEA

_JOINT = re.compile(r"(?:,? (?:and|but|while)|;) $")
_QUOTATION = re.compile(r"“([^“”\n]+)”?|\"([^\"\n]+)\"?|(?<!\S)[‘'](\w[^\n]{0,600}?)[’'](?!\w)")
_SPEAKERS_PRONOUN = re.compile(r"^(?:he|she|they)(?= )")
_GUARDS = {Turn.DENIAL, Turn.OBJECTION, Turn.INSISTENCE, Turn.DOUBT}
_DENYING = {Turn.DENIAL, Turn.OBJECTION, Turn.FALSEHOOD, Turn.INSISTENCE}
_CLEARING = re.compile(
    r"(?<!not )(?<!not been )\b(?:cleared|acquitted|exonerated|no longer a suspect|without charge)\b"
    r"|\bcharges?\b.{0,40}\b(?:dropped|dismissed|withdrawn)\b|\b(?:dropped|dismissed) (?:\w+ ){0,2}charges?\b"
)
_CHARACTERISING = ("call", "describe", "brand", "label")
"""These credit their subject with a view, although no clause follows them."""


def quoted_spans(text: str) -> list[Span]:
    return [match.span(match.lastindex or 0) for match in _QUOTATION.finditer(text)]


def assertions(text: str, findings: Findings) -> Iterator[Assertion]:
    quoted = quoted_spans(text)
    denials, clearings = _answering(text, findings)
    for _, group in groupby(findings.clauses, key=lambda clause: clause.position):
        clauses = list(group)
        if not clauses[0].terms:
            continue
        said = [clause for clause in clauses if Form.WHOLE in clause.forms and Form.FRAME not in clause.forms]
        # Content that leaves out much of its sentence would leave claims unchecked.
        covers = 3 * sum(clause.length for clause in said) >= clauses[0].length
        parts = [
            each for whole in (said if covers else clauses[:1]) for each in _halves(text, whole, clauses)
        ]
        for clause in parts:
            claim = _assertion(text, findings, clause, clauses, quoted)
            sentence = " ".join(text[slice(*clause.sentence)].split())
            claim = replace(claim, in_full=sentence, denials=denials, clearings=clearings)
            yield replace(claim, sentence=sentence) if len(parts) == 1 else claim


def _answering(text: str, findings: Findings) -> tuple[tuple[Clause, ...], tuple[Clause, ...]]:
    """A draft's sentences that deny something, and those that end an accusation."""
    sentences = [next(group) for _, group in groupby(findings.clauses, key=lambda clause: clause.position)]
    lifted = {findings.clauses[each.clause].position for each in findings.charges if each.status in LIFTING}
    words = {each: text[slice(*each.sentence)] for each in sentences}
    return (
        tuple(each for each in sentences if _DENYING & set(each.turns) or PLEA.search(words[each])),
        tuple(each for each in sentences if each.position in lifted or _CLEARING.search(words[each])),
    )


def _within(inner: Span, outer: Span) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def _halves(text: str, whole: Clause, clauses: list[Clause]) -> list[Clause]:
    """Two full clauses joined by "and" or "but" are two claims, so that one cannot vouch for the other."""
    for second in clauses:
        joint = _JOINT.search(text[whole.span[0] : second.span[0]])
        ends_it = _within(second.span, whole.span) and whole.span[1] - second.span[1] < 3
        if joint and ends_it and second.subject and not {Form.LEANING, Form.FRAME} & set(second.forms):
            terms = tuple(term for term in whole.terms if term not in second.terms or term in whole.subject)
            first = replace(whole, span=(whole.span[0], whole.span[0] + joint.start()), terms=terms)
            # "Was shot and killed" is one claim: a lone verb would match anybody's death.
            if len(terms) > 1 and len(second.terms) == 1:
                return [replace(whole, predicate=second.predicate)]
            if len(terms) > 1:
                return [first, second]
    return [whole]


def _assertion(
    text: str, findings: Findings, clause: Clause, clauses: list[Clause], quoted: list[Span]
) -> Assertion:
    start, end = clause.span
    names = [name for name in findings.mentions if _within(name.span, clause.span)]
    credit = None
    if clause.speakers:
        speaker = clause.speakers[0]
        named = None if speaker.mention is None else findings.mentions[speaker.mention]
        credit = Credit(named.name, named.kind) if named else Credit(speaker.description, None)
    elif clause.predicate in _CHARACTERISING and (subject := _named_subject(clause, names)):
        credit = Credit(subject.name, subject.kind)
    words = re.sub(r",? according to [^,]*$|^According to [^,]*,", "", text[start:end])
    words = " ".join(words.split())
    if credit and not quoted:
        words = _SPEAKERS_PRONOUN.sub(lambda _: credit.name, words)
    inner = tuple(each for each in clauses if _within(each.span, clause.span))
    is_guarded = any(each.certainty in DOUBTS or each.speakers for each in inner)
    return Assertion(
        span=clause.span,
        words=words,
        sentence=f"{credit.name} said that {words}" if credit and clause.speakers else words,
        is_flat=not (credit or is_guarded or _GUARDS & set(clauses[0].turns)),
        turns=clauses[0].turns,
        written=text[slice(*clause.sentence)],
        clause=clause,
        inner=inner,
        credit=credit,
        counts=tuple(
            replace(count, signs=(*count.signs, Sign.FORMER)) if _is_starting_point(text, count) else count
            for count in findings.counts
            if _within(count.span, clause.span) and count.value is not None
            if Sign.IMPLIED not in count.signs
        ),
        numerals=tuple(
            text[slice(*each.span)]
            for each in findings.counts
            if _within(each.span, clause.span) and Sign.IMPLIED not in each.signs
        ),
        names=tuple(name for name in names if not credit or name.name != credit.name),
        charges=tuple(
            (findings.mentions[charge.mention], charge.status)
            for charge in findings.charges
            if findings.mentions[charge.mention] in names
            if findings.mentions[charge.mention].kind is EntityKind.PERSON
        ),
        quotations=tuple(
            text[max(first, start) : min(last, end)] for first, last in quoted if first < end and start < last
        ),
    )


def _is_starting_point(text: str, count: Count) -> bool:
    """The first number of "rose from four to nine"."""
    return count.bound is not Bound.RANGE and text.endswith(" from ", 0, count.span[0])


def _named_subject(clause: Clause, names: list[Mention]) -> Mention | None:
    people = (name for name in names if name.kind is EntityKind.PERSON)
    return next((name for name in people if name.name.split()[-1].lower() in clause.subject), None)
