"""Random decisions and added reports: each decision holds in every output, until a later one replaces it."""

import csv
import io
import random
import re
from html import unescape

import pytest

from hitherto import StoryFile
from hitherto.views.exports.handover import forms
from hitherto.views.exports.markdown import markdown
from hitherto.views.terminal.brief import brief
from hitherto.views.wording.asides import in_readers_words

FACTS = {
    "dye room": "The fire began in the dye room of the Harwick mill.",
    "sprinklers": "The sprinklers at the Harwick mill were working on Tuesday.",
    "canal": "Crews pumped water from the canal throughout the night.",
    "school": "The council closed the school in Weaver Lane for a week.",
    "insurer": "An insurer inspected the Harwick mill in January.",
}
TOLLS = (4, 7, 12)
SUSPECT = "Edwin Tarrow"
COLUMN = "Neglect has ruined 150 looms"


def report(day, text, **more):
    return {"text": text, "published": f"2031-03-{day:02}T12:00Z", "outlet": f"Outlet {day}", **more}


def toll_of(value):
    return f"{value} people were killed in the Harwick mill fire, police said."


def opening_reports():
    facts = list(FACTS.values())
    arrest = f"Police arrested {SUSPECT} on suspicion of arson."
    column = (
        "Neglect has ruined 150 looms at the Harwick mill. It is unclear why the owners ignored the looms."
    )
    return [
        report(4, " ".join([toll_of(4), *facts[:2]]), title="Fire guts the Harwick mill"),
        report(6, " ".join([toll_of(7), arrest, *facts[2:4]])),
        report(8, " ".join([toll_of(12), facts[4]])),
        report(10, column, title=COLUMN),
    ]


class Desk:
    """Makes a decision or adds a report, and keeps what an editor would then expect."""

    def __init__(self, path, seed):
        self.random, self.file = random.Random(seed), StoryFile(path, quick=True)
        self.file.add(opening_reports())
        self.days = self.random.sample([3, 5, 7, 9, *range(11, 20)], 13)
        self.toll = self.lead = self.status = self.dispute = self.aside = None
        self.placed, self.standings, self.amendments = {}, {}, 20

    def statement(self, fact):
        rows = (each for each in self.file.read().statements() if each.words.rstrip(".") == FACTS[fact][:-1])
        return next(rows).id

    def make_current(self):
        figure = self.random.choice(self.file.read().figures("dead"))
        self.file.decide("current", figure.id)
        self.toll = figure.value

    def amend_the_toll(self):
        figures = self.file.read().figures("dead")
        if figure := next((each for each in figures if each.standing == "current"), None):
            self.toll = self.amendments = self.amendments + 1
            self.file.decide("amend", figure.id, value=self.toll)

    def place_a_line(self):
        fact, action = self.random.choice(list(FACTS)), self.random.choice(["pin", "drop", "lead"])
        self.file.decide(action, self.statement(fact))
        if action == "lead":
            self.placed.pop(fact, None)
            self.lead = fact
        else:
            self.placed[fact] = action
            self.lead = None if (action, self.lead) == ("drop", fact) else self.lead

    def rule_on_a_claim(self):
        fact, other = self.random.sample(list(FACTS), 2)
        action = self.random.choice(["overtake", "dispute", "amend"])
        touched = {fact, other} if action == "dispute" else {fact}
        self.dispute = None if touched & set(self.dispute or ()) else self.dispute
        if action == "amend":
            self.standings[fact] = self.random.choice(["standing", "unconfirmed", "withdrawn"])
            self.file.decide("amend", self.statement(fact), standing=self.standings[fact])
        else:
            self.file.decide(action, self.statement(fact), self.statement(other))
            self.standings |= dict.fromkeys(touched, "disputed" if action == "dispute" else "superseded")
            self.dispute = (fact, other) if action == "dispute" else self.dispute
        if self.lead == fact and self.standings[fact] in ("superseded", "withdrawn"):
            self.lead = None

    def rule_on_the_suspect(self):
        self.status = self.random.choice(["rejected", "charged", "cleared"])
        if self.status == "rejected":
            self.file.decide("reject", SUSPECT)
        else:
            self.file.decide("amend", SUSPECT, status=self.status)

    def mark_the_column(self):
        action = self.random.choice(["opinion", "background", *["own"] * bool(self.aside)])
        documents = self.file.read().to_dict()["documents"]
        self.file.decide(action, next(each["id"] for each in documents if each["title"] == COLUMN))
        self.aside = None if action == "own" else action

    def add_a_report(self):
        """It repeats what the story has, on a day before or after the words that were decided on."""
        text = f"{toll_of(self.random.choice(TOLLS))} Mr Tarrow was arrested at his home, police said."
        self.file.add([report(self.days.pop(), text)])

    def act(self):
        self.random.choice(
            [
                *(self.make_current, self.amend_the_toll, self.place_a_line, self.rule_on_a_claim),
                *(self.rule_on_the_suspect, self.mark_the_column, self.add_a_report, self.add_a_report),
            ]
        )()


def plain(html):
    return " ".join(
        unescape(re.sub(r"<[^>]+>", " ", re.sub(r"(?s)<(script|style).*?</\1>", "", html))).split()
    )


def briefs(story):
    record = story._story.record
    texts = (
        " ".join(row.plain for row in brief(record)),
        *(forms(record)["chat"], plain(forms(record)["html"])),
        *(
            re.sub(r"[\\*]", "", each)
            for each in (markdown(record), story.export("markdown").split("## Figures")[0])
        ),
    )
    return [" ".join(each.split()) for each in texts]


def check(desk):
    story = desk.file.read()
    record, sent, page = story.to_dict(), briefs(story), plain(story.page())
    assert not [each for each in story.notices if "no longer fits" in each]
    if desk.toll:
        (current,) = (each for each in story.figures("dead") if each.standing == "current")
        (row,) = (
            e for e in csv.DictReader(io.StringIO(story.export("latest-csv"))) if e["measure"] == "dead"
        )
        assert current.value == float(row["value"]) == desk.toll
        assert row["editors_choice"] or row["amended_from"]
        marked = rf"Dead:? {desk.toll:g} .{{0,260}}(chosen as current|amended) by an editor"
        assert all(re.search(marked, each) for each in (*sent, page))
    amended = {each.id for each in story.figures() if each.amended_from}
    assert not any(each["after"] in amended for each in record["changes"] if each["kind"] == "revision")
    rows = {each.id: each for each in story.statements()}
    lines = [rows[each].sentence for each in record["brief"]["known"]]
    if desk.lead:
        assert lines[0] == FACTS[desk.lead]
    for fact, action in desk.placed.items():
        assert (FACTS[fact] in lines) is (action == "pin")
        assert action == "drop" or all(FACTS[fact] in each for each in (*sent, page))
    for fact, status in desk.standings.items():
        assert rows[desk.statement(fact)].status == status
        assert status == "standing" or in_readers_words(f"marked as {status} by an editor") in story.page()
        if status in ("superseded", "withdrawn") and desk.placed.get(fact) != "pin" and desk.lead != fact:
            assert FACTS[fact] not in lines
    if desk.dispute:
        assert all("Disputed, marked so by an editor" in each for each in (*sent, page))
    if desk.status:
        assert not any(each.accused for each in story.people() if desk.status != "charged")
    if desk.status == "rejected":
        assert not any("Tarrow" in each for each in sent)
    if desk.status in ("charged", "cleared"):
        (person,) = (each for each in story.people() if each.name == SUSPECT)
        assert (person.status, person.set_by_editor) == (desk.status, True)
        assert all(
            re.search(rf"(?i){SUSPECT} .{{0,200}}{desk.status}.{{0,80}}status set by an editor", e)
            for e in (*sent, page)
        )
    assert {each["aside"] for each in record["statements"] if "looms" in rows[each["id"]].sentence} == {
        desk.aside
    }
    if desk.aside:
        assert not any("looms" in each for each in sent)


@pytest.mark.parametrize("seed", range(4))
def test_every_decision_is_in_force_in_every_output(tmp_path, seed):
    desk = Desk(tmp_path / "mill.hitherto", seed)
    for _ in range(4):
        for _ in range(3):
            desk.act()
        check(desk)
    assert desk.file.verify() == []
