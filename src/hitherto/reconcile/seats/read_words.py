"""A second reader's stored rulings on sentences and people, as answers to the fold's questions."""

from collections.abc import Iterator

from hitherto.model import questions as ask
from hitherto.model.anchoring import statements_at
from hitherto.model.cases import Opinion
from hitherto.model.claims import Standing
from hitherto.model.decisions import Anchor
from hitherto.model.findings import Unknown
from hitherto.model.ledger import MAIN_EVENT, Ledger, Said
from hitherto.model.names import is_same_person, name_words
from hitherto.model.panel import Reopened
from hitherto.model.record import Accusation
from hitherto.model.rulings import Party
from hitherto.model.sittings import Topic
from hitherto.model.terms import AccusationStatus, ChangeKind
from hitherto.reconcile.seats.hearing import Hearing


def events(hearing: Hearing) -> Iterator[Reopened]:
    """A sentence that tells one of the story's facts is the story's own, whatever the judges took it for."""
    ledger, placed = hearing.ledger, dict[str, bool]()
    for sentence in hearing.newly_read():
        first = hearing.copies(sentence)[0]
        if ledger.ruled_by(_event_of(ledger, first).key):
            placed[sentence.whole] = first.is_elsewhere
    for topic in (Topic.ELSEWHERE, Topic.TELLINGS, Topic.TOLL, Topic.PERSON):
        anchors = (anchor for each in hearing.new(topic) for anchor in each.anchors)
        placed |= {
            said.whole: topic is Topic.ELSEWHERE for each in anchors for said in _with_copies(hearing, each)
        }
    for each, is_elsewhere in placed.items():
        yield _event_of(ledger, ledger.said[each]), hearing.ruling(ask.Placing(is_elsewhere))


def _event_of(ledger: Ledger, sentence: Said) -> ask.WhichEvent:
    subject = ask.sentence_subject(sentence.step, sentence.clause.position)
    return ask.WhichEvent(ledger, subject, sentence=sentence.whole)


def tellings(hearing: Hearing) -> Iterator[Reopened]:
    ledger, told = hearing.ledger, list[tuple[Said, Said]]()
    for sentence in hearing.newly_read():
        first = hearing.copies(sentence)[0]
        for ours, theirs in zip(ledger.parts(sentence), ledger.parts(first), strict=False):
            if (
                first is not sentence
                and (claim := ledger.claim_of(theirs))
                and claim.gathered_by is Party.READER
            ):
                told.append((ours, theirs))
    for ruling in hearing.new(Topic.TELLINGS):
        found = [said for anchor in ruling.anchors for said in _with_copies(hearing, anchor)]
        told += [(said, found[0]) for said in found]
    for said, beside in told:
        yield ask.WhichClaim(ledger, said.statement.id, said.clause), hearing.ruling(beside.statement.id)


def best_tellings(hearing: Hearing) -> Iterator[Reopened]:
    for ruling in hearing.latest(Topic.STANDING):
        for said in statements_at(hearing.ledger, ruling.anchors[0])[:1]:
            if said.statement.claim:
                yield (
                    ask.WhichTelling(hearing.ledger, said.statement.claim),
                    hearing.ruling(said.statement.id),
                )


def standings(hearing: Hearing) -> Iterator[Reopened]:
    for ruling in hearing.new(Topic.STANDING):
        found = [statements_at(hearing.ledger, each)[:1] for each in ruling.anchors]
        if all(found):
            answer = ask.StandingBy(Standing(ruling.values["standing"]), found[-1][0].statement.id)
            yield ask.HowDoesItStand(hearing.ledger, found[0][0].statement.id), hearing.ruling(answer)


def changes(hearing: Hearing) -> Iterator[Reopened]:
    """What the judges took for a clash in the updates that it has read is none, unless it says so too."""
    ledger = hearing.ledger
    first_read = min((each.step for each in hearing.newly_read()), default=ledger.step + 1)
    for change in ledger.changes.since(first_read - 1):
        if change.id in ledger.clashes and change.id not in ledger.retired and change.ruled_by is Party.JUDGE:
            sides = [ledger.said[each] for each in (change.before, change.after) if each]
            if all(ledger.is_read(each.step) for each in sides):
                yield ask.WhatIsBetween(ledger, change.id, change.before, change.after), hearing.ruling(None)
    # Its latest sitting lists the changes that still matter, the most important first.
    ranks = {each.anchors: rank for rank, each in enumerate(hearing.latest(Topic.CHANGE))}
    for ruling in hearing.new(Topic.CHANGE):
        found = [said.statement.id for each in ruling.anchors for said in statements_at(ledger, each)[:1]]
        if len(found) == 2:
            yield (
                ask.WhatIsBetween(
                    ledger, " ".join(found), found[0], found[1], ranks.get(ruling.anchors, len(ranks))
                ),
                hearing.ruling(ChangeKind(ruling.values["kind"])),
            )


def unknowns(hearing: Hearing) -> Iterator[Reopened]:
    ledger = hearing.ledger
    for ruling in hearing.latest(Topic.UNKNOWN):
        for said in statements_at(ledger, ruling.anchors[0])[:1]:
            if question_of(ledger, said) is None:
                unknown = Unknown(0, "whether", said.clause.terms)
                yield ask.WhichUnknown(ledger, said.statement.id, unknown), hearing.ruling(None)


def question_of(ledger: Ledger, said: Said) -> str | None:
    """The open question that its sentence puts."""
    own = {each.statement.id for each in ledger.parts(ledger.said[said.whole])}
    return next(
        (e for e in ledger.open_questions if own.intersection(ledger.questions[e].statements.values)), None
    )


def people(hearing: Hearing) -> Iterator[Reopened]:
    """Its last word on each person holds, and nobody else is accused by the updates that it has read."""
    ledger, named = hearing.ledger, set[str]()
    rulings, entities = [], dict[str, str | None]()
    for ruling in hearing.ever(Topic.PERSON):
        name = " ".join(ruling.anchors[1].quote.split())
        for said in statements_at(ledger, ruling.anchors[0])[:1]:
            # The judges may have made two people of one, and all its rulings go to the first.
            name = next((each for each in entities if is_same_person(each, name)), name)
            entity = entities[name] = entities.get(name) or _entity_named(ledger, name, said)
            # It cannot accuse again, and so unmask, somebody whose naming has since been withdrawn.
            history = ledger.entities[entity].accusations.values if entity else ()
            withdrawals = (e.statement for e in history if e.status is AccusationStatus.WITHDRAWN)
            if any(ledger.said[each].step >= said.step for each in withdrawals):
                continue
            status = ruling.values["status"]
            step = (
                Accusation(said.statement.id, AccusationStatus(status), MAIN_EVENT, Party.READER)
                if status
                else None
            )
            answer = Opinion(step, needs_review="review" in ruling.values)
            rulings.append((ask.WhereDoTheyStand(ledger, entity or "", name), hearing.ruling(answer)))
            named.add(entity or "")
    for state in ledger.entities.values():
        made = [ledger.said[each.statement].step for each in state.accusations.values]
        if state.accused.now and state.id not in named and not any(map(ledger.awaits_a_reader, made)):
            yield (
                ask.WhereDoTheyStand(ledger, state.id, state.name.now),
                hearing.ruling(Opinion(None)),
            )
    yield from rulings


def _entity_named(ledger: Ledger, name: str, said: Said) -> str | None:
    """Among those whom the sentence names."""
    words = name_words(name)
    for entity in map(ledger.entities.__getitem__, said.statement.names):
        forms = entity.forms.values
        if any(
            name_words(e) == words or (" " in e and " " in name and is_same_person(e, name)) for e in forms
        ):
            return entity.id
    return None


def _with_copies(hearing: Hearing, anchor: Anchor) -> Iterator[Said]:
    """The statement at an anchor, then the same part of each copy of its sentence."""
    ledger = hearing.ledger
    for said in statements_at(ledger, anchor)[:1]:
        yield said
        sentence = ledger.said[said.whole]
        place = [each.statement.id for each in ledger.parts(sentence)].index(said.statement.id)
        for copy in hearing.copies(sentence):
            if copy.whole != said.whole:
                yield from ledger.parts(copy)[place : place + 1]
