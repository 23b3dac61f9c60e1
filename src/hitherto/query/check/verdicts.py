"""Put each claim of a draft to the rules, and settle between their answers."""

from hitherto.model.findings import Findings
from hitherto.model.ledger import Said
from hitherto.model.moment import WEEKDAYS
from hitherto.model.terms import TOLLS, EntityKind
from hitherto.model.verdicts import Result, Verdict
from hitherto.query.check.assertions import Assertion, assertions
from hitherto.query.check.credit import judge_credit, quoted_in_reports
from hitherto.query.check.evidence import Evidence, Match
from hitherto.query.check.numbers import judge_number
from hitherto.query.check.people import judge_people, stranger
from hitherto.query.check.stance import judge_stance, nearest

SAME_REMARK = 0.45
"""A remark without its speaker is short, and scores lower against the sentence that reports it."""
SAME_GROUP = 0.6
_ANY_GROUP = ("people", "person", "victim", "other")
NOT_FOUND = "no report was found to say this"


def check(text: str, findings: Findings, evidence: Evidence) -> list[Result]:
    """One result for each claim, or one for each of its faults."""
    return [result for claim in assertions(text, findings) for result in _judge(claim, evidence)]


def _judge(claim: Assertion, evidence: Evidence) -> list[Result]:
    matches = evidence.matches(claim)
    near = nearest(matches)
    people = judge_people(claim, [match.said for match in near], evidence)
    if people and people.verdict.is_fault:
        return [people]
    numbers = [judge_number(claim, count, evidence) for count in claim.counts]
    if faults := [result for result in numbers if result and result.verdict.is_fault]:
        return faults
    quoted = quoted_in_reports(claim, evidence)
    if unspoken := [words for words, statements in quoted.items() if not statements]:
        message = f"nobody is quoted as saying “{unspoken[0]}”"
        return [claim.result(Verdict.MISATTRIBUTED, message, *(m.said.statement.id for m in near[:1]))]

    figures = [result for result in numbers if result and result.verdict is Verdict.SUPPORTED]
    statements = [said for statements in quoted.values() for said in statements]
    statements += [_statement(each, evidence) for result in figures for each in result.evidence]
    speakers = statements or [match.said for match in nearest(matches, SAME_REMARK)]
    speakers = [*speakers, *(said for result in figures for said in _giving_too(result, evidence))]
    credit = judge_credit(claim, speakers, evidence)
    if credit and credit.verdict.is_fault:
        return [credit]

    result = _on_figures(claim, figures, matches, evidence) if figures else None
    result = result or judge_stance(claim, matches, evidence)
    if result is None:
        return [people or claim.result(Verdict.UNSUPPORTED, NOT_FOUND)]
    if result.verdict is not Verdict.SUPPORTED:
        return [result]
    statements += [evidence.said[each] for each in result.evidence if each in evidence.said]
    return [people or credit or _gap(claim, numbers, statements, evidence) or result]


def _statement(cited: str, evidence: Evidence) -> Said:
    return evidence.said[evidence.reported[cited].figure.statement]


def _giving_too(result: Result, evidence: Evidence) -> list[Said]:
    """Whoever gave the same number for the same quantity may be credited with it, whatever their bound."""
    cited = evidence.reported[result.evidence[0]].figure
    equal = (each.figure for each in evidence.by_value[cited.value])
    return [evidence.said[each.statement] for each in equal if cited.series and each.series == cited.series]


def _on_figures(
    claim: Assertion, figures: list[Result], matches: list[Match], evidence: Evidence
) -> Result | None:
    """Right figures carry a claim only if they are its point: "a curfew began after nine died" is more."""
    clauses = [c for c in claim.inner if any(c.span[0] <= n.span[0] < c.span[1] for n in claim.counts)]
    is_aside = any(
        c.span != claim.span and c.predicate != claim.clause.predicate and c.subject for c in clauses
    )
    if is_aside or claim.clause.negated:
        return None
    unheard = [term for term in claim.clause.terms if not evidence.knows(term) and not term[0].isdigit()]
    if 2 * len(unheard) >= len(claim.clause.terms) and not nearest(matches, SAME_REMARK):
        return None
    return claim.result(Verdict.SUPPORTED, figures[0].message, *(each.evidence[0] for each in figures))


def _gap(
    claim: Assertion, numbers: list[Result | None], statements: list[Said], evidence: Evidence
) -> Result | None:
    """A number, a day or a name that the matching statements do not bear out."""
    cited = statements[0].statement.id
    terms = {term for said in statements for each in evidence.around(said) for term in each.clause.terms}
    for count, result in zip(claim.counts, numbers, strict=True):
        if (result is None or result.verdict is Verdict.UNSUPPORTED) and f"{count.value:.10g}" not in terms:
            return claim.result(
                Verdict.UNSUPPORTED, f"no report was found to give {count.value:,.10g}", cited
            )
        group = (count.group or "people").lower().split()[-1]
        if count.measure in TOLLS and group not in _ANY_GROUP and not _is_among(group, statements, evidence):
            return claim.result(
                Verdict.UNSUPPORTED, f"the reports do not give this figure for “{group}”", cited
            )
    ours = {day for day in WEEKDAYS if day in claim.words}
    sentences = [evidence.words(evidence.around(said)[0]) for said in statements]
    theirs = {day for day in WEEKDAYS for sentence in sentences if day in sentence}
    if ours and theirs and not ours & theirs:
        return claim.result(Verdict.UNSUPPORTED, "the reports name another day", cited)
    if _is_of_a_death(claim) and "kill" not in terms:
        return claim.result(Verdict.UNSUPPORTED, "no report was found to give this death", cited)
    if name := stranger(claim, statements, evidence):
        return claim.result(Verdict.UNSUPPORTED, f"no report was found to say this of {name}", cited)
    return None


def _is_of_a_death(claim: Assertion) -> bool:
    """Of somebody named. To the model, "shot and wounded" is very like "shot and killed"."""
    return claim.clause.predicate == "kill" and any(name.kind is EntityKind.PERSON for name in claim.names)


def _is_among(group: str, statements: list[Said], evidence: Evidence) -> bool:
    groups = {evidence.reported[each].figure.group or "" for said in statements for each in said.figures}
    terms = {term for said in statements for term in evidence.around(said)[0].clause.terms}
    return max(evidence.meaning.similarity(group, sorted(groups | terms)), default=0) >= SAME_GROUP
