from dataclasses import replace

from records import reports

from hitherto.model.record import Accusation
from hitherto.model.terms import AccusationStatus, Review, Scope
from hitherto.query.review import Concern, review_queue
from hitherto.service import story as service
from hitherto.views.desk.cards import queue as cards
from hitherto.views.desk.disagreeing import Parties

STORY = reports(
    "Two people were killed when the Harle dam burst, police said. Nine people were injured.",
    "Five people were killed when the Harle dam burst, police said. Police arrested Tomas Verrin on Monday.",
    "The council closed every school in the valley, the mayor said. The bridge has reportedly collapsed.",
)


def test_what_moves_the_brief_comes_first_and_each_item_once():
    record = service.read(STORY).record
    earlier, change = next(iter(record.figures.values())), next(iter(record.changes.values()))
    record = replace(
        record,
        figures={**record.figures, earlier.id: replace(earlier, scope=Scope.UNSURE)},
        changes={**record.changes, change.id: replace(change, suggested=True)},
    )
    queue = review_queue(record)
    concerns = [each.concern for each in queue]
    firsts = list(dict.fromkeys(concerns))
    assert firsts[:2] == [Concern.TOLL, Concern.ACCUSATION] and set(firsts) == set(Concern) - {
        Concern.STANDING
    }
    assert firsts.index(Concern.BRIEF) < firsts.index(Concern.FIGURE), "two dead could not be the toll"
    assert len({each.item.id for each in queue}) == len(queue)
    assert record.words(queue[0].item) == "Five"
    assert "reportedly" in record.words(queue[concerns.index(Concern.BRIEF)].item)


def test_a_reviewed_item_leaves():
    record = service.read(STORY).record
    first, *rest = review_queue(record)
    figures = {**record.figures, first.item.id: replace(first.item, review=Review.ACCEPTED)}
    assert review_queue(replace(record, figures=figures)) == rest


def test_a_status_in_doubt_comes_first_and_is_decided_on_the_person():
    record = service.read(STORY).record
    person = next(each for each in record.entities.values() if each.accused)
    doubted = (Accusation(person.accusations[0].statement, AccusationStatus.CHARGED),)
    record = replace(record, entities={**record.entities, person.id: replace(person, doubted=doubted)})
    card = cards(record, [], {}, Parties([], record))["queue"][0]
    assert (card["id"], card["concern"], "“charged”" in card["why"]) == (person.id, "standing", True)
    assert (card["choices"][0]["action"], card["choices"][0]["items"]) == ("accept", [person.id])
