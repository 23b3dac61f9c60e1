"""Put each claim of a draft to the ledger and to a panel. The ledger's own tests have a veto."""

from dataclasses import replace

from hitherto.model.drafts import NOT_FOUND, RELATED, Assertion, Finding, HowDoTheyBear, Match
from hitherto.model.findings import Findings
from hitherto.model.ledger import toll_id
from hitherto.model.panel import Panel
from hitherto.model.verdicts import Result, Verdict
from hitherto.query.check.assertions import assertions
from hitherto.query.check.conditions import dropped_condition
from hitherto.query.check.evidence import Evidence
from hitherto.query.check.lapses import lapse_of
from hitherto.query.check.numbers import RISEN, as_reported, judge_number, mistaken_numbers
from hitherto.query.check.omissions import with_omission
from hitherto.query.check.people import judge_people
from hitherto.query.check.quotations import misquoted, quoted_in_reports


def check(text: str, findings: Findings, evidence: Evidence, panel: Panel) -> list[Result]:
    """One result for each claim, or one for each of its wrong figures."""
    results = []
    for claim in assertions(text, findings):
        question = question_on(claim, evidence)
        if isinstance(question, HowDoTheyBear):
            ruling = panel.put(question)
            finding = ruling.answer if ruling else Finding(claim.result(Verdict.UNSUPPORTED, NOT_FOUND))
            judged = replace(finding.result, judged_by=ruling.reader if ruling else None)
            results.append(
                with_omission(claim, veto(question, finding, evidence) or judged, finding, evidence)
            )
        else:
            results += question
    return results


def question_on(claim: Assertion, evidence: Evidence) -> HowDoTheyBear | list[Result]:
    """What a panel is to be asked; or the results, where the ledger settles the matter by itself."""
    matches = evidence.matches(claim)
    if not matches:
        return [claim.result(Verdict.UNSUPPORTED, NOT_FOUND)]
    near = [match.said for match in matches[:2] if match.score >= RELATED]
    people = judge_people(claim, near, evidence)
    if people and people.verdict.is_fault:
        return [people]
    if mistaken := mistaken_numbers(claim, matches, evidence):
        return mistaken
    numbers = [result for count in claim.counts if (result := judge_number(claim, count, evidence))]
    if tolls := [each for each in numbers if each.verdict.is_fault and _is_of_a_toll(each, evidence)]:
        return tolls
    quoted = quoted_in_reports(claim, evidence)
    if misquotation := misquoted(claim, quoted, near):
        return [misquotation]
    if risen := [each for each in numbers if each.message == RISEN]:
        return risen[:1]
    claim = as_reported(claim, evidence)

    right = [each for each in numbers if each.verdict is Verdict.SUPPORTED]
    given = [said for each in quoted for said in each.sentences if not said.statement.aside]
    given += [evidence.said[evidence.reported[each.evidence[0]].figure.statement] for each in right]
    return HowDoTheyBear(
        evidence.ledger,
        claim.sentence,
        claim,
        matches,
        evidence,
        given=[Match(evidence.score(claim, evidence.said[each.whole]), each) for each in given],
        figures=numbers,
        has_only_current_tolls=0 < sum(_is_of_a_toll(e, evidence) for e in right) == len(claim.numerals),
    )


def veto(question: HowDoTheyBear, finding: Finding, evidence: Evidence) -> Result | None:
    """What the ledger puts in the place of a finding, whoever made it. None if the finding stands."""
    claim = question.claim
    if lapse := lapse_of(claim, finding, evidence):
        return lapse
    if not finding.result.verdict.is_fault and (dropped := dropped_condition(question, finding, evidence)):
        return dropped
    near = [match.said for match in question.matches[:2] if match.score >= RELATED]
    if not finding.rests_on and (unaccused := judge_people(claim, near, evidence)):
        return unaccused
    # Another value may be of another quantity, but one that was replaced or hedged is surely this one.
    wrong = (each for each in question.figures if each.verdict in (Verdict.STALE, Verdict.OVERSTATED))
    return next(wrong, None) if finding.result.verdict is Verdict.SUPPORTED else None


def _is_of_a_toll(result: Result, evidence: Evidence) -> bool:
    figures = [evidence.reported[each].figure for each in result.evidence if each in evidence.reported]
    return any(each.series == toll_id(each.measure) for each in figures)
