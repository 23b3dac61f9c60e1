"""Whether the words that a draft quotes were spoken: just so, otherwise, or with a condition or a denial."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from hitherto.model.checked_draft import UNSPOKEN
from hitherto.model.documents import Span
from hitherto.model.drafts import Assertion
from hitherto.model.everyday_words import is_everyday
from hitherto.model.findings import Findings
from hitherto.model.names import name_words
from hitherto.model.said import Said
from hitherto.model.terms import EntityKind
from hitherto.model.verdicts import Fidelity, Quotation, Result, Verdict
from hitherto.query.check.assertions import quoted_spans
from hitherto.query.check.evidence import Evidence
from hitherto.query.check.spoken import Spoken, spoken_in, words_of

SHORTEST_QUOTATION = 2
"""One word in quotation marks is as often a label as a quotation."""
LONGEST_TITLE = 7
FEWEST_KEPT, LEAST_SHARE_KEPT = 3, 0.6
"""Words that keep less of a report's quotation are another remark, and no version of it."""
ALIGNED, SLACK = 6, 8
"""So many places are compared word by word, each with so many words more on either side."""

_GRAVITY = (Fidelity.CUT, Fidelity.ALTERED, Fidelity.NOT_FOUND, Fidelity.VERBATIM)
_FULL_STOP = r"(?<!\b[A-Z])(?<!\b[A-Z][a-z])(?<!\b[A-Z][a-z]{2})(?<!\.[a-z])[.!?]['’\"”]?\s+"
_BREAK = re.compile(rf"\.(?: ?\.){{2,}}|…|\[[^\]]*\]|\([^)]*\)|{_FULL_STOP}")
_SMALL_WORDS = re.compile(r"a|an|the|of|and|in|on|to|for|with|at|is|are|it|that|this|not|we|i|have|be|was|do")
_IF = (
    r"(?<!even )(?<!as )(?<!know )(?<!see )(?<!ask )(?<!asked )(?<!wonder )(?<!sure )(?<!clear )(?<!what )"
    r"\b(?:if(?! (?:not|any|anything|ever|you (?:will|like|look|ask|think))\b)|unless|until|provided"
    r"(?= (?:that|the|they|we|it|he|she|there)\b)|providing that|[as][so] long as|on condition|assuming"
    r"|in the event|only (?:when|once|after)|subject to)\b"
)
_SAME_CLAUSE = r"(?:(?!\b(?:but|because|so|and (?:i|we|they|he|she|it|that|you))\b)[^;:—])"
_CONDITION_BEFORE = re.compile(rf"(?:{_IF}|(?:^|[\"“])should (?=[^?]*,)){_SAME_CLAUSE}*$", re.IGNORECASE)
_CONDITION_AFTER = re.compile(
    rf"(?:(?!\band\b){_SAME_CLAUSE}){{0,40}}?(?:[—–-]+ ?)?(?:\bbut (?:only |not )?)?{_IF}", re.IGNORECASE
)
_ANY_CONDITION = re.compile(rf"{_IF}|\b(?:should|were|conditional\w*|depend\w*|in case)\b", re.IGNORECASE)
_PROMISE = re.compile(r"\b(?:will|would|shall|must|can)\b|['’]ll\b", re.IGNORECASE)
_NOT = r"\b(?:not(?! only| just)|never|no(?! doubt| question)|nobody|none|neither|nor|cannot)\b|n['’]t\b"
_DENIAL = rf"(?:{_NOT}|\b(?:den(?:y|ie[sd]|ying)|untrue|false|wrong to|a lie)\b)"
_DENIAL_BEFORE = re.compile(
    rf"{_DENIAL}(?P<between>(?: (?!(?:and|but|because|so|when|who)\b)[\w'’]+){{0,5}}) ?[\"“'‘]?$",
    re.IGNORECASE,
)
_DENIAL_AFTER = re.compile(r"[\"”'’]? (?:is|was) (?:\w+ly )?(?:false|untrue|not true|a lie|nonsense)\b")
_ANY_DENIAL = re.compile(rf"{_DENIAL}|\b(?:reject|dismiss|refus|disput|rul\w+ out|without)", re.IGNORECASE)


class Compared(NamedTuple):
    """One unbroken stretch of a quotation, against the reports."""

    words: str
    fidelity: Fidelity
    sentences: tuple[Said, ...] = ()
    """Those that quote it, the one to cite first."""
    reported: Span = (0, 0)
    """In the document of the first."""


def quotations_of(text: str, findings: Findings, evidence: Evidence) -> list[Quotation]:
    """Each quotation of a draft, without its marks, and how true it is to the reports."""
    found = []
    for start, end in quoted_spans(text):
        clauses = [each for each in findings.clauses if each.sentence[0] < end and start < each.sentence[1]]
        if not clauses:
            continue
        around = text[clauses[0].sentence[0] : clauses[-1].sentence[1]]
        named = (each.mention for clause in clauses for each in clause.speakers[:1])
        speaker = next((findings.mentions[each].name for each in named if each is not None), None)
        if stretches := _compared(text[start:end], around, speaker, evidence):
            gravest = min(stretches, key=lambda each: _GRAVITY.index(each.fidelity))
            cited = gravest.sentences[0].statement.id if gravest.sentences else None
            reported = _reported(gravest, stretches, evidence)
            found.append(Quotation(start, end, gravest.fidelity, reported, cited))
    return found


def quoted_in_reports(claim: Assertion, evidence: Evidence) -> list[Compared]:
    """Each stretch of a claim's quotations, the gravest first."""
    speaker = claim.credit.name if claim.credit and claim.credit.kind else None
    found = (
        each for words in claim.quotations for each in _compared(words, claim.written, speaker, evidence)
    )
    return sorted(found, key=lambda each: _GRAVITY.index(each.fidelity))


def misquoted(claim: Assertion, quoted: list[Compared], near: list[Said]) -> Result | None:
    """None if the reports quote every stretch as the claim does. `near` are the sentences most like it."""
    for words, fidelity, sentences, _ in quoted:
        cited = [each.statement.id for each in (sentences or near)[:1]]
        if fidelity is Fidelity.CUT:
            message = f"“{words}” is cut from a condition or a denial"
            return claim.result(Verdict.OVERSTATED, message, *cited)
        if fidelity is Fidelity.ALTERED:
            return claim.result(Verdict.CONTRADICTED, f"the reports quote other words than “{words}”", *cited)
        if fidelity is Fidelity.NOT_FOUND:
            return claim.result(Verdict.UNSUPPORTED, f"{UNSPOKEN} “{words}”", *cited)
        if all(each.statement.aside for each in sentences):
            return claim.result(Verdict.UNSUPPORTED, f"only opinion or background has “{words}”")
    return None


def _reported(gravest: Compared, stretches: list[Compared], evidence: Evidence) -> str:
    """The words of the cited report, for all of the quotation that it has in one place."""
    if not gravest.sentences:
        return ""
    cited = gravest.sentences[0].statement
    reach = 2 * sum(len(each.words) for each in stretches) + 100
    spans = [
        each.reported
        for each in stretches
        if each.sentences and each.sentences[0].statement.update == cited.update
        if abs(each.reported[0] - gravest.reported[0]) <= reach
    ]
    text = evidence.record.documents[cited.document].text
    return " ".join(text[min(spans)[0] : max(end for _, end in spans)].split())


def _compared(quotation: str, around: str, speaker: str | None, evidence: Evidence) -> list[Compared]:
    """`around` is the draft's sentence, which may keep a condition outside the marks."""
    if _is_a_title(quotation):
        return []
    found = []
    for stretch in _BREAK.split(quotation):
        words = [word.folded for word in words_of(stretch)]
        if len(words) >= SHORTEST_QUOTATION and len(stretch.split()) >= SHORTEST_QUOTATION:
            written = stretch.strip(" ,.;:")
            found.append(
                _as_spoken(written, words, around, evidence)
                or _as_altered(written, words, speaker, evidence)
                or Compared(written, Fidelity.NOT_FOUND)
            )
    return found


def _is_a_title(quotation: str) -> bool:
    """The name of a film, a programme or a campaign is nobody's words."""
    words = [each for each in re.findall(r"[^\W\d_][\w'’]*", quotation) if not _SMALL_WORDS.fullmatch(each)]
    is_capitalised = all(each[0].isupper() for each in words) and not quotation.isupper()
    return 1 < len(words) <= LONGEST_TITLE and is_capitalised and not re.match(r"(?:I|We|It)\b", quotation)


def _as_spoken(written: str, words: list[str], around: str, evidence: Evidence) -> Compared | None:
    """It is cut only if every report that has the words has the condition too."""
    spoken = spoken_in(evidence)
    whole: list[tuple[Said, Span]] = []
    cut: list[tuple[Said, Span]] = []
    for at in spoken.exactly(words):
        last = at + len(words) - 1
        said, span = spoken.sentences[at], (spoken.words[at].start, spoken.words[last].end)
        if spoken.sentences[last].clause.position - said.clause.position > len(words) // 2:
            continue
        text = evidence.record.documents[said.statement.document].text
        within = (min(said.statement.start, span[0]), max(spoken.sentences[last].statement.end, span[1]))
        uncut = _with_what_is_lost(text, within, span, len(words), around)
        (cut if uncut else whole).append((said, uncut or span))
    found = sorted(whole or cut, key=lambda each: bool(each[0].statement.aside))
    fidelity = Fidelity.VERBATIM if whole else Fidelity.CUT
    return Compared(written, fidelity, tuple(said for said, _ in found), found[0][1]) if found else None


def _with_what_is_lost(text: str, sentence: Span, quoted: Span, length: int, around: str) -> Span | None:
    """The quoted words with a condition or denial that governs them, if the draft's sentence has none."""
    before = re.split(_FULL_STOP, text[sentence[0] : quoted[0]])[-1]
    after = re.split(_FULL_STOP, text[quoted[1] : sentence[1]])[0].rstrip(".\"”'’")
    opens, own = quoted[0] - len(before), text[slice(*quoted)]
    passage = re.split(r"[\"”]", after)[0].rstrip(", ")

    def lacks(kind: re.Pattern[str]) -> bool:
        return len(kind.findall(around)) <= len(kind.findall(own))

    if (length > SHORTEST_QUOTATION or _PROMISE.search(own)) and lacks(_ANY_CONDITION):
        if condition := _CONDITION_BEFORE.search(before):
            return opens + condition.start() + (before[condition.start()] in '"“'), quoted[1]
        if condition := _CONDITION_AFTER.match(after):
            return quoted[0], quoted[1] + len(passage if condition.end() <= len(passage) else after)
    if lacks(_ANY_DENIAL):
        denial = _DENIAL_BEFORE.search(before)
        # A short phrase is only a name for something, unless the denial is right beside it.
        if denial and (length > FEWEST_KEPT or denial["between"] in ("", " a", " an", " be")):
            opening = max(before.rfind(mark, 0, denial.start()) for mark in '"“,') + 1
            return opens + opening, quoted[1]
        if denial := _DENIAL_AFTER.match(after):
            return quoted[0], quoted[1] + denial.end()
    return None


def _as_altered(written: str, words: list[str], speaker: str | None, evidence: Evidence) -> Compared | None:
    spoken = spoken_in(evidence)
    versions = (each for at in spoken.nearly(words, ALIGNED) for each in _version(words, at, spoken))
    for _, is_changed, first, last in sorted(versions, key=lambda each: (-each[0], each[1])):
        said = spoken.sentences[first]
        if not is_changed:
            return None
        if not said.statement.aside and not _is_anothers(said, speaker, evidence):
            span = spoken.words[first].start, spoken.words[last].end
            return Compared(written, Fidelity.ALTERED, (said,), span)
    return None


def _version(words: list[str], at: int, spoken: Spoken) -> Iterator[tuple[int, bool, int, int]]:
    """What is quoted near a place, if it is much the same.

    It is given as how many words are kept, whether any is changed, and its first and last word. Words that
    the draft quotes beyond the end of the report's quotation change nothing: they are new.
    """
    start = max(0, at - SLACK)
    theirs = spoken.folded[start : max(0, at + len(words) + SLACK)]
    blocks = SequenceMatcher(None, words, theirs, autojunk=False).get_matching_blocks()[:-1]
    while len(blocks) > 1 and blocks[0].size == 1 and blocks[1].b - blocks[0].b > FEWEST_KEPT:
        blocks.pop(0)
    while len(blocks) > 1 and blocks[-1].size == 1 and blocks[-1].b - blocks[-2].b - blocks[-2].size > 2:
        blocks.pop()
    kept = [word for each in blocks for word in words[each.a : each.a + each.size]]
    if len(kept) < FEWEST_KEPT or not _is_telling(kept):
        return
    first, last = start + blocks[0].b, start + blocks[-1].b + blocks[-1].size - 1
    if "" in spoken.folded[first:last]:
        return
    opening = _run(spoken, first, -1, blocks[0].a)
    closing = _run(spoken, last, 1, len(words) - blocks[-1].a - blocks[-1].size)
    if len(kept) >= LEAST_SHARE_KEPT * max(len(words), last - first + 1):
        is_changed = bool(opening or closing) or not _differ_only_in_spacing(
            words[blocks[0].a : blocks[-1].a + blocks[-1].size], spoken.folded[first : last + 1]
        )
        yield len(kept), is_changed, first - opening, last + closing


def _differ_only_in_spacing(ours: list[str], theirs: list[str]) -> bool:
    return "".join(ours) == "".join(theirs)


def _is_telling(words: list[str]) -> bool:
    """Whether two remarks would hardly share these words by chance."""
    full = [word for word in words if not _SMALL_WORDS.fullmatch(word)]
    return len(full) + sum(not is_everyday(word) for word in full) >= FEWEST_KEPT


def _run(spoken: Spoken, at: int, step: int, most: int) -> int:
    """For how many words, up to `most`, the report's quotation goes on in one direction in its sentence."""
    for length in range(most):
        here, beyond = at + step * length, at + step * (length + 1)
        if beyond < 0 or not spoken.folded[beyond] or spoken.sentences[beyond] is not spoken.sentences[here]:
            return length
        if spoken.words[max(here, beyond)].start - spoken.words[min(here, beyond)].end > len(" - "):
            return length
    return most


def _is_anothers(said: Said, speaker: str | None, evidence: Evidence) -> bool:
    """Two people may well say nearly the same."""
    sources = (source for each in evidence.around(said) for source in each.statement.sources[:1])
    named = (evidence.record.entities.get(source.entity or "") for source in sources)
    people = [each for each in named if each and each.kind is EntityKind.PERSON]
    ours = set(name_words(speaker)) if speaker else set()
    return bool(ours and people) and all(ours.isdisjoint(name_words(each.name)) for each in people)
