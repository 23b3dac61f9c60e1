"""What the reports say is not known, and the later statements that settle it."""

from hitherto.model.findings import Form, Unknown
from hitherto.model.ids import content_id
from hitherto.model.ledger import QuestionState, Said
from hitherto.model.terms import CASUALTIES, Certainty, Review, Scope
from hitherto.reconcile.incoming_update import IncomingUpdate

MOST_OPEN = 80
"""Only so many questions are watched for an answer, which bounds the work for an update."""
_ONE_A_STORY = ("cause", "motive")
_OF_CASUALTIES = frozenset({"kill", "injure", "casualty", "victim", "toll", "missing"})
_OF_NUMBERS = frozenset({"number", "total", "figure", "people", "give", "provide"})


def note_questions(incoming: IncomingUpdate) -> None:
    ledger = incoming.ledger
    flat = [said for said in incoming.said if _is_flat(incoming, said)]
    with_figures = [said for said in flat if said.figures]
    explaining = [said for said in flat if said.clause.answers]
    for question in [ledger.questions[each] for each in ledger.open_questions]:
        asked = ledger.said[question.statements.now]
        if ledger.is_later(incoming.step, asked.step):
            if question.asks == "whether":
                likely = [said for said in flat if said.clause.predicate in question.terms]
            else:
                likely = with_figures if question.asks == "number" else explaining
            answer = next((said for said in likely if _answers(incoming, said, question)), None)
            if answer:
                question.answer.set(incoming.step, answer.statement.id)
                ledger.open_questions.remove(question.id)
    for unknown in incoming.findings.unknowns:
        said = incoming.said[unknown.clause]
        if Form.FURNITURE not in said.clause.forms and not said.is_caption and not said.is_elsewhere:
            _ask(incoming, unknown, said)


def _is_flat(incoming: IncomingUpdate, said: Said) -> bool:
    clause = said.clause
    is_firm = clause.certainty in (Certainty.ASSERTED, Certainty.DENIED) and Form.PENDING not in clause.forms
    in_doubt = any(
        incoming.findings.clauses[each.clause].position == clause.position
        for each in incoming.findings.unknowns
    )
    is_fit = said.is_reporting and said.statement.review is not Review.REJECTED
    return is_firm and is_fit and not in_doubt and not said.is_elsewhere


def _ask(incoming: IncomingUpdate, unknown: Unknown, said: Said) -> None:
    ledger = incoming.ledger
    same = (ledger.questions[each] for each in ledger.open_questions)
    question = next((each for each in same if _is_same(each, unknown)), None)
    if question is None:
        question = QuestionState(content_id("question", said.statement.id), unknown.asks, unknown.terms)
        question.answer.set(incoming.step, None)
        ledger.questions[question.id] = question
    else:
        ledger.open_questions.remove(question.id)
    question.statements.add(incoming.step, said.statement.id)
    ledger.open_questions = [*ledger.open_questions[1 - MOST_OPEN :], question.id]


def _is_same(question: QuestionState, unknown: Unknown) -> bool:
    if question.asks != unknown.asks:
        return False
    ours, theirs = set(question.terms), set(unknown.terms)
    if question.asks == "number":
        return _counted(ours) == _counted(theirs)
    if question.asks == "motive" or (question.asks == "cause" and "cause" in ours & theirs):
        return True
    return len(ours & theirs) >= max(2, 0.7 * min(len(ours), len(theirs)))


def _counted(terms: set[str]) -> set[str]:
    """What a question of number counts; nothing, if it is the casualties."""
    return set() if terms & _OF_CASUALTIES else terms - _OF_NUMBERS


def _answers(incoming: IncomingUpdate, said: Said, question: QuestionState) -> bool:
    asked, terms = set(question.terms), {*said.clause.terms, *said.clause.subject}
    if question.asks == "number":
        return _gives_the_number(incoming, said, _counted(asked))
    if Form.WHOLE not in said.clause.forms:
        return False
    if question.asks != "whether":
        is_on_topic = question.asks in _ONE_A_STORY or bool(asked & terms)
        return question.asks in said.clause.answers and not said.clause.negated and is_on_topic
    is_ruled_out = "rule" in asked and said.clause.predicate == "rule" and len(asked & terms - {"police"}) > 1
    return is_ruled_out or (
        len(asked) > 2 and len(asked & terms) >= 0.75 * len(asked) and said.clause.predicate in asked
    )


def _gives_the_number(incoming: IncomingUpdate, said: Said, counted: set[str]) -> bool:
    for reported in map(incoming.ledger.reported.__getitem__, said.figures):
        figure = reported.figure
        if figure.value is None or figure.scope is not Scope.TOTAL or figure.statement != said.statement.id:
            continue
        if not counted:
            if figure.measure in CASUALTIES:
                return True
        elif counted & {figure.measure, *(reported.count.state or "").split()}:
            return True
    return False
