"""Fit the two judges of a draft's claim, and score them with whole stories left out.

python training/drafts.py DATA [--misses]
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from common import LABELS, fit, folds, labelled_stories, save
from reading import read_with

from hitherto.judges.drafts.features import AGAINST, FEATURES, GAPS, Case, case_of
from hitherto.judges.drafts.fit import weigh
from hitherto.judges.fitted import Fitted
from hitherto.meaning.careful import CarefulMeaning
from hitherto.model.drafts import Assertion, Finding, HowDoTheyBear
from hitherto.model.verdicts import Result, Verdict
from hitherto.pipeline.extraction import extract_here
from hitherto.query.check.assertions import assertions
from hitherto.query.check.evidence import Evidence
from hitherto.query.check.verdicts import question_on, veto

ARTICLE_CHARACTERS, ARTICLE_IMPORTANCE = 2500, 0.5
PENALTY = 0.3
PASSING, FAULTING = 0.75, 0.65


@dataclass
class Draft:
    collection: str
    story: str
    text: str
    verdict: Verdict | None
    """None for a claim of a published article, which is taken to be no fault, but may well be new."""
    cases: list[Case | list[Result]]


def stories(data: Path) -> Iterator[tuple[str, str, list, list[dict]]]:
    for name, reports, labels in labelled_stories(data):
        yield "story-drafts", name, reports, labels.get("drafts", [])
    for path in sorted((data / "labels" / "editor").glob("*.json")):
        labels = json.loads(path.read_text())
        yield "drafts", path.stem, [data / "inputs" / each for each in labels["files"]], labels["drafts"]
    for number, line in enumerate((LABELS / "fictional-drafts.jsonl").read_text().splitlines()):
        story = json.loads(line)
        days = enumerate(story["reports"], 3)
        reports = [{"text": text, "published": f"2031-03-{day:02}T12:00Z"} for day, text in days]
        yield "fictional", f"fictional-{number}", reports, story["drafts"]


def open_case(claim: Assertion, evidence: Evidence) -> Case | list[Result]:
    """What the judges weigh; or the results, where the ledger settles the matter whatever they find."""
    question = question_on(claim, evidence)
    if not isinstance(question, HowDoTheyBear):
        return question
    case = case_of(question, evidence.meaning)
    settled = veto(question, Finding(case.undecided, case.rests_on, case.would_rest_on), evidence)
    return [settled] if settled else case


def evidence_of(reports: list) -> Evidence:
    story = read_with(reports, {}, quick=False)
    return Evidence(story.built.ledger, story.unmasked.record, CarefulMeaning())


def drafts_of(collection: str, name: str, reports: list, labels: list[dict]) -> Iterator[Draft]:
    if labels:
        evidence = evidence_of(reports)
        for label in labels:
            cases = [
                open_case(claim, evidence) for claim in assertions(label["text"], extract_here(label["text"]))
            ]
            yield Draft(collection, name, label["text"], Verdict(label["verdict"]), cases)


def articles(data: Path) -> Iterator[tuple[str, list[dict], str]]:
    """Every fourth story's earlier reports, and the top of its last one."""
    for name, (*earlier, last), _ in islice(labelled_stories(data), 0, None, 4):
        yield name, earlier, last["text"][:ARTICLE_CHARACTERS].rsplit("\n", 1)[0]


def claims_of(name: str, reports: list[dict], article: str) -> Iterator[Draft]:
    evidence = evidence_of(reports)
    for claim in assertions(article, extract_here(article)):
        yield Draft("story-articles", name, claim.sentence, None, [open_case(claim, evidence)])


def judges(drafts: list[Draft]) -> tuple[Fitted, Fitted]:
    """A wrong sentence is labelled as a whole, so its claim that follows least stands for it."""
    rows = []
    for draft in drafts:
        cases = [each for each in draft.cases if isinstance(each, Case)]
        if draft.verdict not in (Verdict.SUPPORTED, None):
            is_open = len(cases) == len(draft.cases)
            cases = sorted(cases, key=lambda case: case.follows)[:is_open]
        rows += [(case, draft.verdict) for case in cases]
    labelled = [(case, verdict) for case, verdict in rows if verdict]
    return (
        fit(
            [case.features for case, _ in labelled],
            [verdict is Verdict.SUPPORTED for _, verdict in labelled],
            PENALTY,
            PASSING,
            signs=dict.fromkeys((*AGAINST, *GAPS), -1),
        ),
        fit(
            [case.features for case, _ in rows],
            [verdict is not None and verdict.is_fault for _, verdict in rows],
            PENALTY,
            FAULTING,
            [1 if verdict else ARTICLE_IMPORTANCE for _, verdict in rows],
            dict.fromkeys(AGAINST, 1),
        ),
    )


def cross_validate(drafts: list[Draft], *, shows_misses: bool) -> None:
    fold_of = folds([each.story for each in drafts])
    fitted = {f: judges([each for each in drafts if fold_of[each.story] != f]) for f in set(fold_of.values())}
    for collection in dict.fromkeys(each.collection for each in drafts):
        n: Counter[str] = Counter()
        for draft in (each for each in drafts if each.collection == collection):
            own = fitted[fold_of[draft.story]]
            results = [
                r for c in draft.cases for r in ([weigh(c, *own).answer.result] if isinstance(c, Case) else c)
            ]
            passed = {each.verdict for each in results} == {Verdict.SUPPORTED}
            alarmed = any(each.verdict.is_fault for each in results)
            if draft.verdict is None:
                n.update(claims=1, alarms=alarmed)
                continue
            if draft.verdict is Verdict.SUPPORTED:
                n.update(right=1, right_passed=passed, false_alarms=alarmed)
            else:
                n.update(wrong=1, wrong_passed=passed, faults=draft.verdict.is_fault)
                n.update(faults_caught=alarmed and draft.verdict.is_fault)
            if shows_misses and (passed, alarmed) != (
                draft.verdict is Verdict.SUPPORTED,
                draft.verdict.is_fault,
            ):
                print(f"  {draft.verdict}: {draft.text} -> {[f'{r.verdict}: {r.message}' for r in results]}")
        shares = {
            "right_passed": "right",
            "false_alarms": "right",
            "faults_caught": "faults",
            "wrong_passed": "wrong",
            "alarms": "claims",
        }
        print(collection, *(f"{part} {n[part] / n[whole]:.3f}" for part, whole in shares.items() if n[whole]))


def main(drafts: list[Draft]) -> None:
    cross_validate(drafts, shows_misses="--misses" in sys.argv)
    for judge, name in zip(judges(drafts), ("passing", "faulting"), strict=True):
        save(judge, f"draft_{name}", FEATURES)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    written = [draft for story in stories(folder) for draft in drafts_of(*story)]
    main([*written, *(claim for article in articles(folder) for claim in claims_of(*article))])
