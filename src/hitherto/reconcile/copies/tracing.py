"""Say whose words each sentence of an update is, and name the agency behind earlier copies of them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from hitherto.model.copies import Provenance
from hitherto.model.documents import UpdateKind
from hitherto.model.findings import Findings, Form
from hitherto.model.ledger import Ledger, Said
from hitherto.model.newsrooms import agency_called
from hitherto.model.questions import WhatIsCopied
from hitherto.reconcile.claims.origins import count_origins, credited_newsroom, newsroom_called
from hitherto.reconcile.copies.credits import Credits, credits_of
from hitherto.reconcile.copies.matching import Matcher, Printed, index, printed, steps_like
from hitherto.reconcile.copies.rewording import copied
from hitherto.reconcile.incoming_update import IncomingUpdate

MOST_COMPARED = 4
"""Of other outlets' updates. One of its own outlet's is compared too, whose words may be an agency's."""
WIDEST_ZONE = 14 * 3600
"""In seconds. A stamp with no zone may be this far from where it is placed."""


def trace_copies(incoming: IncomingUpdate, whole: Findings) -> None:
    """`whole` has all the update's sentences, even if it is an edit that changes only one."""
    ledger, words = incoming.ledger, incoming.document.words(incoming.update)
    credits, sentences = credits_of(incoming.document, words), printed(words, whole)
    own = newsroom_called(ledger, ledger.publishers[-1])
    ledger.newsrooms.append(own)
    ledger.agencies.append((credits.agency,) if credits.agency else credits.contributors)
    earlier = _earlier_printings(incoming, sentences)
    for each in sentences:
        maker = credits.agency if each.span[1] > credits.start else None
        if each.position in earlier or not each.is_headline:
            incoming.provenances[each.position] = _traced(
                incoming, earlier.get(each.position, []), maker, credits
            )
    # A headline is written from the report below it, so it is no second witness to an agency's news.
    behind = Counter(each.newsroom for each in incoming.provenances.values())
    main = next((name for name, count in behind.items() if 2 * count > behind.total()), own)
    for clause in whole.clauses:
        incoming.provenances.setdefault(
            clause.position, Provenance(main if Form.HEADLINE in clause.forms else own)
        )
    index(ledger, sentences)


def _earlier_printings(incoming: IncomingUpdate, sentences: Sequence[Printed]) -> dict[int, list[Said]]:
    """By position, the sentences that each is a copy of, oldest first."""
    ledger, found = incoming.ledger, defaultdict(list)
    steps = steps_like(ledger, sentences)
    others = [each for each in steps if ledger.newsrooms[each] != ledger.newsrooms[-1]]
    own = [each for each in steps if ledger.newsrooms[each] == ledger.newsrooms[-1]]
    matcher = Matcher(sentences)
    for step in sorted([*others[:MOST_COMPARED], *own[:1]]):
        theirs = [ledger.said[each] for each in ledger.sentences_by_step[step]]
        theirs = [each for each in theirs if Form.FURNITURE not in each.clause.forms]
        if alike := matcher.matches(theirs):
            judged = incoming.answer(WhatIsCopied(ledger, incoming.update.id, alike), ())
            for position, original in copied(sentences, theirs, judged).items():
                found[position].append(original)
    return found


def _traced(incoming: IncomingUpdate, earlier: list[Said], maker: str | None, credits: Credits) -> Provenance:
    ledger, own = incoming.ledger, incoming.ledger.newsrooms[-1]
    originals = [ledger.said[each] for each in dict.fromkeys(e.original or e.whole for e in earlier)]
    named = [name for each in originals if (name := _agency_behind(ledger, each))]
    elsewhere = [each for each in earlier if ledger.newsrooms[each.step] != own]
    agency = maker or next(iter(named), None) or _agreed_on(ledger, elsewhere, credits.contributors)
    if agency:
        same = [each for each in originals if _agency_behind(ledger, each) in (None, agency)]
        for each in same:
            if not _agency_behind(ledger, each):
                _give_to(ledger, each, agency)
        return Provenance(agency, None if agency == own else agency, same[0].whole if same else None)
    if not originals:
        return Provenance(own)
    first = min(originals, key=lambda each: each.step)
    is_theirs = ledger.newsrooms[first.step] != own and _is_surely_the_original(incoming, first.step)
    return Provenance(
        ledger.newsrooms[first.step], ledger.publishers[first.step] if is_theirs else None, first.whole
    )


def _agency_behind(ledger: Ledger, original: Said) -> str | None:
    agency = agency_called(original.statement.copy_of or ledger.newsrooms[original.step])
    return agency.name if agency else None


def _agreed_on(ledger: Ledger, printings: list[Said], contributors: tuple[str, ...]) -> str | None:
    """The one agency that had a part in each of the reports which share a sentence and name any."""
    lists = [set(each) for each in (contributors, *(ledger.agencies[e.step] for e in printings)) if each]
    common = set.intersection(*lists) if printings and lists else set()
    return common.pop() if len(common) == 1 else None


def _give_to(ledger: Ledger, original: Said, agency: str) -> None:
    """From now on a sentence is the agency's, with its copies and any headline over many such."""
    claims: list[str] = []
    for sentence in (original, *(ledger.said[each] for each in ledger.copies.get(original.whole, ()))):
        claims += _revise(
            ledger, sentence, agency, None if ledger.newsrooms[sentence.step] == agency else agency
        )
        top, *body = (ledger.said[each] for each in ledger.sentences_by_step[sentence.step])
        if Form.HEADLINE in top.clause.forms and top.statement.newsroom != agency:
            body = [each for each in body if Form.FURNITURE not in each.clause.forms]
            if 2 * sum(each.statement.copy_of == agency for each in body) > len(body):
                claims += _revise(ledger, top, agency, None)
    for claim in dict.fromkeys(claims):
        count_origins(ledger, ledger.claims[claim])


def _revise(ledger: Ledger, sentence: Said, newsroom: str, copy_of: str | None) -> list[str]:
    """Gives the claims that it tells."""
    for said in ledger.parts(sentence):
        behind = credited_newsroom(ledger, said.statement.sources, ledger.newsrooms[said.step]) or newsroom
        said.revise(ledger.step, replace(said.statement, newsroom=behind, copy_of=copy_of))
    return [claim for said in ledger.parts(sentence) if (claim := said.statement.claim)]


def _is_surely_the_original(incoming: IncomingUpdate, step: int) -> bool:
    """Whether an earlier update has a named outlet, credits no agency, and came first by the stamps."""
    ledger, update = incoming.ledger, incoming.update
    theirs, ours = ledger.updates[step].time, update.time
    if update.kind is UpdateKind.ARTICLE and ours and not update.replaces:
        # An edited page is placed at its edit, but may have had the words from the start.
        ours = incoming.document.published or ours
    if (
        ledger.publishers[step] == ledger.updates[step].report_id
        or ledger.agencies[step]
        or not (theirs and ours)
    ):
        return False
    are_comparable = None not in (theirs.offset, ours.offset) or (theirs.clock, ours.clock) == (None, None)
    return theirs.precedes(ours) and (are_comparable or ours.start - theirs.end > WIDEST_ZONE)
