"""What is ruled of a claim holds through each of its tellings, in the check, answers, digest and alerts."""

from dataclasses import replace
from functools import cache

import pytest

import hitherto
from hitherto.judges.bench import Bench
from hitherto.meaning.literal import LiteralMeaning
from hitherto.model.answering import Pick, WhichSentencesAnswer
from hitherto.model.decisions import Action, Anchor, Decision, Subject
from hitherto.model.drafts import Finding, HowDoTheyBear
from hitherto.model.ids import post_key
from hitherto.model.panel import Panel
from hitherto.model.rulings import Authority, Party, Ruling
from hitherto.model.sittings import Sitting, StoredRuling, Topic
from hitherto.model.tellings import holds
from hitherto.model.verdicts import Verdict
from hitherto.pipeline.build import Builder
from hitherto.pipeline.extraction import Extraction, extract_here, questions_here
from hitherto.query.alerts.alert import Reason
from hitherto.query.alerts.news import news
from hitherto.query.alerts.reviewing import AlertReviewer
from hitherto.query.ask.answering import answers
from hitherto.query.ask.sentences import Sentences
from hitherto.query.check.evidence import Evidence
from hitherto.query.check.verdicts import check
from hitherto.service.story import StoryService, read

FIRST = "The harbour board blamed a rusted winch for the accident."
RETOLD = "A corroded hoist brought down the Orle gangway."
CAUSE = "Engineers published their survey of the quay."
TOLL = "Four people were killed at the Orle ferry terminal."
TEXTS = (f"{TOLL} {FIRST}", RETOLD, CAUSE)
QUESTION = "Why was the Orle gangway brought down by a corroded hoist?"


def dated(texts):
    return [
        {"text": text, "published": f"2031-03-{day:02}T09:00Z", "outlet": f"Outlet {day}"}
        for day, text in enumerate(texts, 4)
    ]


@cache
def plain():
    return read(dated(TEXTS), quick=True)


def anchor(words):
    text = next(each for each in TEXTS if words in each)
    return Anchor(post_key(text), text.index(words), text.index(words) + len(words), words)


def folded(decisions=(), sittings=()):
    built = plain().built
    with Extraction(1, None) as extraction:
        ledger = Builder(extraction, None, quick=True).build(built.documents, decisions, sittings=sittings)
    return StoryService(replace(built, ledger=ledger))


def decided(*decisions):
    return folded(
        tuple(
            Decision(
                n, "2031-03-09T09:00Z", "Ilse", "", action, subject, tuple(map(anchor, words)), (), values
            )
            for n, (action, subject, words, values) in enumerate(decisions, 1)
        )
    )


def by_the_editor(standing, tellings=(FIRST, RETOLD)):
    action = {"overtaken": Action.OVERTAKE, "disputed": Action.DISPUTE}.get(standing, Action.AMEND)
    values = {"standing": standing} if action is Action.AMEND else {}
    merge = [(Action.MERGE, Subject.CLAIM, tellings, {})] * (len(tellings) > 1)
    return decided(*merge, (action, Subject.CLAIM, (tellings[0], CAUSE), values))


def sitting(*rulings):
    last = plain().built.ledger.updates[-1].id
    return Sitting(1, "a model", "2031-03-09T09:00Z", tuple(map(post_key, TEXTS)), last, rulings)


def by_a_reader(standing):
    same = StoredRuling(Topic.TELLINGS, (anchor(FIRST), anchor(RETOLD)))
    stands = StoredRuling(Topic.STANDING, (anchor(FIRST), anchor(CAUSE)), {"standing": standing})
    return folded(sittings=[sitting(same, stands)])


def set_aside(action, words):
    return decided((action, Subject.STATEMENT, (words,), {}))


def verdicts(story, draft):
    return [each.verdict for each in story.check(draft)]


def labels(story, question=QUESTION):
    return [(each.sentence, each.standing) for each in story.ask(question)]


def digested(story):
    record = story.record
    lines = (each for day in story.digest(3, None, None) for each in day.statements)
    return " ".join(record.words(record.statements[each]) for each in lines)


def reviewer(story):
    return AlertReviewer(story.built.ledger, story.unmasked.record)


PARTIES = pytest.mark.parametrize("ruled", [by_the_editor, by_a_reader])
ASIDES = pytest.mark.parametrize("action", [Action.OPINION, Action.BACKGROUND])


def test_with_no_ruling_each_telling_speaks_for_the_story():
    assert verdicts(plain(), f"{FIRST} {RETOLD} {TOLL}") == ["supported"] * 3
    assert labels(plain())[0] == (RETOLD, "stands")
    assert "corroded hoist" in digested(plain())
    assert len(news(reviewer(plain()), {})[0]) == 1


@PARTIES
@pytest.mark.parametrize("draft", [FIRST, RETOLD])
@pytest.mark.parametrize(
    ("standing", "verdict"),
    [("overtaken", "stale"), ("withdrawn", "contradicted"), ("disputed", "overstated")],
)
def test_a_draft_on_any_telling_is_faulted_and_cites_the_cause(ruled, draft, standing, verdict):
    story = ruled(standing)
    (result,) = story.check(draft)
    assert result.verdict == verdict
    assert story.record.words(story.record.statements[result.evidence[0]]) in CAUSE


@PARTIES
def test_a_ruling_changes_nothing_before_its_cause(ruled):
    then = ruled("overtaken").as_of("2031-03-05T12:00Z")
    assert verdicts(then, RETOLD) == ["supported"]
    assert labels(then)[0][1] == "stands"


@PARTIES
@pytest.mark.parametrize("standing", ["overtaken", "withdrawn"])
def test_an_ended_claim_answers_only_as_earlier_after_its_cause(ruled, standing):
    first, *rest = labels(ruled(standing))
    assert first == (CAUSE, "stands")
    assert {label for sentence, label in rest if sentence in (FIRST, RETOLD)} == {"earlier"}


@PARTIES
def test_a_disputed_claim_answers_as_a_rival_beside_its_cause(ruled):
    first, second, *_ = labels(ruled("disputed"))
    assert first in [(FIRST, "rival"), (RETOLD, "rival")]
    assert second == (CAUSE, "rival")


def test_an_answer_is_the_telling_that_was_ruled_best():
    same = StoredRuling(Topic.TELLINGS, (anchor(FIRST), anchor(RETOLD)))
    best = StoredRuling(Topic.STANDING, (anchor(FIRST),), {"standing": "standing"})
    story = folded(sittings=[sitting(same, best, StoredRuling(Topic.LEAD, (anchor(FIRST),)))])
    assert labels(story)[0] == (FIRST, "stands")
    assert labels(story.as_of("2031-03-05T12:00Z"))[0] == (RETOLD, "stands")


@PARTIES
@pytest.mark.parametrize("standing", ["overtaken", "withdrawn"])
def test_no_telling_of_an_ended_claim_stands_for_a_day(ruled, standing):
    lines = digested(ruled(standing))
    assert "survey" in lines
    assert "hoist" not in lines
    assert "winch" not in lines


@ASIDES
def test_opinion_and_background_support_answer_and_sum_up_nothing(action):
    story = set_aside(action, RETOLD)
    assert verdicts(story, RETOLD) == ["unsupported"]
    assert RETOLD not in dict(labels(story))
    assert "hoist" not in digested(story)


@ASIDES
def test_a_figure_that_is_set_aside_supports_nothing_and_its_alert_is_taken_back(action):
    (told,), _ = news(reviewer(plain()), {})
    story = set_aside(action, TOLL)
    assert verdicts(story, TOLL) == ["unsupported"]
    assert TOLL not in dict(labels(story, "How many people were killed?"))
    assert news(reviewer(story), {})[0] == []
    assert reviewer(story).review(told) is Reason.SET_ASIDE


def test_an_alert_is_taken_back_if_its_claim_is_withdrawn_but_not_if_it_is_overtaken():
    (told,), _ = news(reviewer(plain()), {})
    withdrawn, overtaken = (reviewer(by_the_editor(each, (TOLL,))) for each in ("withdrawn", "overtaken"))
    assert withdrawn.review(told) is Reason.WITHDRAWN
    assert overtaken.review(told) == told
    assert news(withdrawn, {})[0] == news(overtaken, {})[0] == []


def test_a_draft_that_repeats_a_ruled_out_toll_is_faulted():
    assert verdicts(by_the_editor("withdrawn", (TOLL,)), TOLL) == ["contradicted"]


def second_party(kind, answer):
    """A panel whose first seat gives an answer of its own to one kind of question."""
    by = Authority(Party.READER, "a model")
    return Panel((Bench(None, {kind: lambda question: Ruling(answer(question), by)}),))


def passing_everything(question):
    nearest = question.matches[0].said
    return Finding(question.claim.result(Verdict.SUPPORTED, "it follows", nearest.statement.id), (nearest,))


@pytest.mark.parametrize(
    ("draft", "verdict"),
    [
        ("Engineers have surveyed the quay.", "supported"),
        ("Nine people were killed at the Orle ferry terminal.", "contradicted"),
        ('Engineers said the quay was "beyond all repair".', "unsupported"),
        ("The gangway fell because of a corroded hoist.", "stale"),
    ],
)
def test_a_second_party_may_pass_a_draft_but_the_ledger_has_a_veto(draft, verdict):
    story = by_the_editor("overtaken")
    evidence = Evidence(story.built.ledger, story.record, LiteralMeaning())
    results = check(draft, extract_here(draft), evidence, second_party(HowDoTheyBear, passing_everything))
    assert [each.verdict for each in results] == [verdict]


def test_a_second_party_may_choose_another_answer_or_none():
    story = Sentences(plain().built.ledger, plain().record)

    def found(answer):
        given = answers(questions_here(QUESTION)[0], story, None, second_party(WhichSentencesAnswer, answer))
        return [story.record.words(each.statement).rstrip(".") for each in given]

    assert found(lambda asked: [Pick(e) for e in asked.sentences if e.words == TOLL]) == [TOLL.rstrip(".")]
    assert found(lambda _: []) == []


def test_words_that_were_edited_out_make_a_draft_stale(tmp_path):
    file = hitherto.StoryFile(tmp_path / "story.hitherto", quick=True)
    report = {**dated([""])[0], "url": "https://news.example/gangway"}
    file.add({**report, "text": f"{TOLL} {RETOLD} {CAUSE}"}, captured="2031-03-04T09:10Z")
    file.add({**report, "text": f"{TOLL} {CAUSE}"}, captured="2031-03-04T11:00Z")
    assert verdicts(file.read(), f"{RETOLD} {CAUSE}") == ["stale", "supported"]


def test_a_named_death_holds_when_the_toll_moves_on():
    named = "The blast killed Anton Reyle, a 39-year-old pilot."
    texts = ["One person died in a blast at the docks, police said.", named, "Four people died in the blast."]
    ledger = read(dated(texts), quick=True).built.ledger
    (said,) = (each for each in ledger.said.values() if each.words == named)
    assert [ledger.reported[each].figure.series for each in said.figures] == ["series-dead"]
    assert holds(ledger, said)


def test_a_named_death_that_was_the_toll_is_not_overtaken_when_the_toll_rises():
    named = "A blast at the docks killed Anton Reyle, a 39-year-old pilot."
    ledger = read(dated([named, "The death toll from the blast rose to four."]), quick=True).built.ledger
    (said,) = (each for each in ledger.said.values() if each.words == named)
    assert [ledger.reported[each].figure.value for each in ledger.toll("dead").path.values] == [1, 4]
    assert holds(ledger, said)
