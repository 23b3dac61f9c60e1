"""Which reports a kill notice in words takes out of a story, and what is no such notice."""

import json

import pytest

from hitherto.readers import read_inputs
from hitherto.readers.kills import targets

HEADLINE = "Nine dead in Quillfeather mill fire"
WRONG = "Nine people died in the Quillfeather mill fire, police said. Crews were still at the scene."
RIGHT = "Two people were hurt in the mill fire, the brigade said."
GONE = "left out: its publisher has cancelled this item"


def report(title, text, hour=9, outlet="Tarn Wire", **more):
    return {"title": title, "text": text, "outlet": outlet, "published": f"2021-03-04T{hour:02}:00Z", **more}


KILLED = report(HEADLINE, WRONG, url="https://tarn.example/a/41", slug="TARN-BLAZE", id="nT4X77")
NOTICE = report(f"KILL: {HEADLINE}", "Do not publish.", 10)
BYSTANDERS = [
    report("Council approves new bridge", "The council approved a bridge on Monday.", 7),
    report(HEADLINE, "The Bugle counted nine bodies outside the works.", 8, "Bugle"),
]


def titles(*inputs):
    return sorted(each.title or each.text for each in read_inputs(inputs).documents)


def texts(*inputs):
    return " ".join(each.text for each in read_inputs(inputs).documents)


def said(*inputs):
    return [each.message for each in read_inputs(inputs).notices]


NOTICES = [
    (f"KILL: {HEADLINE}", WRONG),
    (f"kill: {HEADLINE}", WRONG),
    (f"Withdrawn: {HEADLINE}", "Police have said that the figure was mistaken."),
    (f"[WITHDRAWN] {HEADLINE}", WRONG),
    (f"{HEADLINE} (withdrawn)", WRONG),
    (f"{HEADLINE} - KILL", "A kill is mandatory."),
    (f"KILL KILL KILL {HEADLINE}", ""),
    (f"*** KILL KILL KILL *** {HEADLINE}", ""),
    (f"KILL-{HEADLINE}", ""),
    (f"KILL: {HEADLINE.upper()}", ""),
    (f"STORY WITHDRAWN - {HEADLINE}", "Police withdrew the toll."),
    (f"WITHDRAWN: {HEADLINE}", "Police have retracted the toll."),
    (f"Mandatory kill: {HEADLINE}", ""),
    (f"ELIMINATION: {HEADLINE}", "It was sent in error."),
    (f"RETRACTED: {HEADLINE}", WRONG),
    ("BULLETIN KILL", f"{HEADLINE}\n\nA substitute will be filed."),
    ("WITHDRAWAL", f"The TARN story headlined “{HEADLINE}” is wrong and is withdrawn."),
    ("KILL KILL KILL", f"Headline: {HEADLINE}\nReason: the toll is wrong"),
    ("ADVISORY-Story on Quillfeather mill fire is withdrawn", "There will be no substitute story."),
    ("ADVISORY - Quillfeather fire story withdrawn", ""),
    ("Advisory", f"Please disregard the story headlined {HEADLINE}, sent at 0900 GMT. Police erred."),
    ("Note to editors", f"Police have corrected their toll. Please kill the story headlined '{HEADLINE}'."),
    ("Kill/Takedown notice", f"Please kill story slugged Mill headlined {HEADLINE} ex Tarn at 04 Mar 2021."),
    ("BC-Tarn-Blaze,KILL", "Editors: Kill BC-Tarn-Blaze. Make certain the story is not published."),
    ("KILL", "The story slugged TARN-BLAZE is withdrawn."),
    ("KILL", "Kill the story slugged MILL-FIRE."),
    ("To our readers", "TARN (Tarn Wire) - Tarn Wire has withdrawn its story about a fire at a mill."),
    ("An apology", f'We have retracted our article "{HEADLINE}". We are sorry.'),
    (HEADLINE, f"Editor's note: This story has been withdrawn because it was wrong.\n\n{WRONG}"),
    (HEADLINE, f"{WRONG}\n\nMore was expected.\n\nNobody would comment.\n\nThis article has been retracted."),
    (None, f"the story headlined {HEADLINE.lower()} is withdrawn."),
    (None, f"THE STORY HEADLINED {HEADLINE.upper()} HAS BEEN KILLED. DO NOT USE."),
    (None, f"The story headlined '{HEADLINE}' was based on a hoax. It is withdrawn."),
    (None, f"Our story '{HEADLINE}', published at 9 a.m. today, was wrong and has been withdrawn."),
    (None, f"Clients are asked to kill the story headlined {HEADLINE} immediately."),
    (None, f"The story headlined '{HEADLINE}' is withdrawn. Police said the toll was wrong."),
    (None, "Please disregard our previous story."),
    (None, "KILL KILL KILL. The story at https://www.tarn.example/a/41?utm_source=x is withdrawn."),
    (None, "Kill item nT4X77. Do not publish."),
    ("STORY WITHDRAWN", "STORY_NUMBER: nT4X77"),
    ("Retraction", f"On Monday we ran an article under the headline '{HEADLINE}'. We retract it in full."),
    ("ADVISORY", f"'{HEADLINE}' has been withdrawn."),
    (f"ADVISORY-{HEADLINE} is withdrawn", "The toll was wrong."),
    (f"ADVISORY: Please disregard {HEADLINE}", "It was sent in error."),
    (f"[Tarn Wire] KILL: {HEADLINE}", "Do not use."),
    ("1 FIRE Mill (KILL)", f"ATTENTION NEWSDESKS: In 1 FIRE Mill ({HEADLINE}), please kill the whole story."),
    ("KILL", f"Please kill the following story:\n\n{HEADLINE}\n\n{WRONG}"),
    ("KILL", "Our earlier report that nine people died in the mill fire is wrong and is withdrawn."),
    ("KILL: 9 killed in Quillfeather mill blaze", ""),
    ("KILL: Quillfeather mill fire kills at least nine, police say", ""),
    ("KILL: Nine dead in Quill...", ""),
    ("KILL: UPDATE 1-Nine dead in mill fire", ""),
]


@pytest.mark.parametrize(("title", "text"), NOTICES)
def test_a_notice_takes_its_report_and_no_other(title, text):
    inputs = [KILLED, *BYSTANDERS, report(title, text, 10)]
    assert texts(*inputs) == texts(*reversed(inputs)) == texts(*BYSTANDERS)
    assert said(*inputs).count(GONE) == 1
    assert not any("Quillfeather" in each for each in said(*inputs))


NEWS = [
    ("Kill switch failed, inquiry finds", "A switch failed before the mill fire."),
    ("KILL SWITCH FAILED AT QUILLFEATHER MILL", "A switch failed before the mill fire."),
    ("KILL-SWITCH FAILED AT MILL", "A switch failed."),
    ("KILL BILL actor dies", "An actor has died at 80."),
    ("Storms kill 12", "Storms killed 12 people."),
    ("Troops withdrawn from border", "Troops were withdrawn on Monday."),
    ("Charges withdrawn", "The charges are withdrawn."),
    ("Bill is withdrawn", "The bill is withdrawn. A substitute will be filed."),
    ("WITHDRAWN: Case against mill owner", "Prosecutors withdrew the case on Monday."),
    ("Withdrawal: what it means for the mill", "Soldiers leave next week."),
    ("ELIMINATION: Rovers out of the cup", "Rovers lost by two goals."),
    ("Kill, kill, kill: diary read to court", "A jury heard the diary on Monday."),
    ("Mandatory kill order for poultry", "Farmers must cull their birds."),
    ("Story withdrawn after complaint", "A magazine took a story off its site."),
    ("Kill the story, minister told editor", "A minister rang an editor."),
    ("Report on mill fire is withdrawn", "The report on the mill fire has been withdrawn, the council said."),
    ("Mill fire story withdrawn", "The Bugle has withdrawn its story on the mill fire."),
    ("Bugle retracts fire story", f"The Bugle has withdrawn its story headlined '{HEADLINE}'."),
    ("Bugle retracts fire story", f"The story headlined '{HEADLINE}' has been withdrawn."),
    ("Paper says sorry", f"The story headlined '{HEADLINE}' has been withdrawn by the Bugle."),
    ("Paper says sorry", f"The story headlined '{HEADLINE}' has been withdrawn, the Bugle said."),
    (
        "Paper says sorry",
        f"The Bugle has apologised. Its article, headlined '{HEADLINE}', is withdrawn.",
    ),
    ("Paper says sorry", f"The Bugle has said sorry. The story headlined '{HEADLINE}' was withdrawn."),
    ("Paper says sorry", f'"The story headlined {HEADLINE} is withdrawn," the Bugle told its readers.'),
    (f"CORRECTION: {HEADLINE}", "An earlier version of this story named the wrong street."),
    ("Correction", f"The story headlined '{HEADLINE}' wrongly said that a licence was withdrawn."),
    ("Correction", f"In the story headlined '{HEADLINE}', a quotation has been withdrawn."),
    ("Correction", "This story has been corrected. A claim about the owner has been withdrawn."),
    ("Correction", f"The story headlined '{HEADLINE}' gave a wrong age. That figure is withdrawn."),
    ("Correction", "Our story on the mill fire quoted a man whose claim has been retracted."),
    ("Shop recalls toy", "The item has been recalled. Do not use it."),
    ("ADVISORY: Flood alert cancelled", "The previous alert is cancelled."),
    ("Withdrawal notice: Tarn to quit pact", "Tarn will quit the pact next year."),
    ("Leaked note", f"The Bugle sent this to clients:\n\nPlease kill the story headlined '{HEADLINE}'."),
    (f"PHOTO KILL: {HEADLINE}", "Please kill the photo. The story itself stands."),
    ("Mill fire: live", f"10:00 GMT\nKILL: {HEADLINE}. Do not publish.\n\n09:30 GMT\nCrews have arrived."),
]


@pytest.mark.parametrize(("title", "text"), NEWS)
def test_news_is_no_notice(title, text):
    inputs = [KILLED, report(title, text, 10)]
    assert titles(*inputs) == sorted([HEADLINE, title])
    assert not any("kill" in each for each in said(*inputs))


TEXT = f"The story headlined '{HEADLINE}' is wrong and is withdrawn."
FILES = {
    "a.txt": f"KILL KILL KILL\n\n{TEXT}",
    "wrapped.txt": f"KILL KILL KILL\n\n{TEXT.replace(' mill', chr(10) + 'mill')}",
    "a.md": f"---\noutlet: The Tarn Wire\npublished: 2021-03-04\n---\n# **KILL:** {HEADLINE}\n",
    "a.csv": f"Headline,Body,Source,Date\nWITHDRAWAL,{TEXT},TW,2021-03-04 10:00\n",
    "a.json": json.dumps({"uri": "urn:x:2", "versioncreated": "2021-03-04T10:00:00Z", "body_text": TEXT}),
    "a.rss": f"<rss><channel><title>Tarn Wire - Top stories</title><item><title>KILL: {HEADLINE}</title>"
    "<guid>7</guid></item></channel></rss>",
    "a.eml": f"From: desk@tarnwire.example\nDate: Thu, 4 Mar 2021 10:00:00 +0000\nSubject: KILL\n\n{TEXT}\n",
    "a.html": f"<html><title>Withdrawn</title><body><h1>Withdrawn</h1><p>{TEXT}</p></body></html>",
}


@pytest.mark.parametrize("name", FILES)
def test_any_format_carries_a_notice(tmp_path, name):
    (tmp_path / name).write_text(FILES[name])
    assert titles(KILLED, BYSTANDERS[0], tmp_path / name) == [BYSTANDERS[0]["title"]]


@pytest.mark.parametrize("text", [RIGHT, WRONG.replace("Nine", "Five")])
def test_a_substitute_under_the_same_headline_stands(text):
    assert texts(KILLED, NOTICE, report(HEADLINE, text, 11)) == f"{HEADLINE}\n\n{text}"


@pytest.mark.parametrize(
    "title",
    [
        "Two dead in Quillfeather mill fire",
        "Nine rescued in Quillfeather mill fire",
        "Quillfeather mill fire",
    ],
)
def test_a_like_headline_is_another_report(title):
    assert titles(report(title, RIGHT), NOTICE) == [title]


@pytest.mark.parametrize("hour", [9, 12])
def test_a_reprint_goes_and_other_reporting_stays(hour):
    reprint = report("Horror at the works", f"TARN (Tarn Wire) - {WRONG}\n\nFrom the agencies", hour, "Post")
    own = report("Works burn", WRONG.replace("Nine", "Five"), hour, "Echo")
    longer = report("A town mourns", f"{WRONG} {RIGHT} Our reporter saw the roof fall at dawn.", hour, "Star")
    assert titles(KILLED, NOTICE, reprint, own, longer) == ["A town mourns", "Works burn"]


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("Kill Bill actor dies", "KILL BILL actor dies"),
        ("Ida Roe killed", "KILLED: Ida Roe"),
        ("Case opens against mill owner", "WITHDRAWN: Case against mill owner"),
        ("Withdrawal: what it means for Tarn", "Withdrawal: what it means for Tarn"),
    ],
)
def test_news_with_a_label_does_not_kill_its_own_forerunner(earlier, later):
    inputs = [report(earlier, RIGHT), report(later, "Prosecutors withdrew the case on Monday.", 10)]
    assert titles(*inputs) == sorted([earlier, later])


def test_another_outlet_cannot_kill_a_report():
    assert titles(KILLED, {**NOTICE, "outlet": "Bugle"}) == [HEADLINE]


@pytest.mark.parametrize(
    ("title", "text"),
    [
        (f"KILL: {HEADLINE}", f"{TEXT} A substitute follows.\n\nTwo hurt\n\n{RIGHT}"),
        (f"KILL: {HEADLINE}", f"{TEXT}\n\nSUBSTITUTE: {RIGHT}"),
        (f"KILL: {HEADLINE}", f"{TEXT} Please use the following instead:\n\n{RIGHT}"),
        (f"KILL: {HEADLINE}", f"{TEXT}\n\nThe corrected story is below.\n\n{RIGHT}"),
        (f"KILL: {HEADLINE}", f"{TEXT}\n\n---\n\nTwo hurt\n\n{RIGHT}"),
        ("Two hurt", f"This story replaces the one headlined '{HEADLINE}', which is withdrawn.\n\n{RIGHT}"),
        ("Two hurt", f"{TEXT}\n\n{RIGHT}"),
        ("Two hurt", f"{RIGHT}\n\n(This replaces the story headlined '{HEADLINE}', which is withdrawn.)"),
    ],
)
def test_a_replacement_in_the_notice_is_kept(title, text):
    left = texts(KILLED, report(title, text, 10))
    assert left.removeprefix("Two hurt\n\n") == RIGHT


@pytest.mark.parametrize("between", ["A substitute follows.", "---", "The original story follows."])
def test_killed_words_below_the_notice_are_no_replacement(between):
    assert WRONG in texts(KILLED)
    assert texts(KILLED, report("KILL", f"{TEXT}\n\n{between}\n\n{HEADLINE}\n\n{WRONG}", 10)) == ""


def test_a_notice_that_names_nothing_here_says_so():
    assert titles(BYSTANDERS[0], NOTICE) == [BYSTANDERS[0]["title"]]
    (message,) = said(BYSTANDERS[0], NOTICE)
    assert "names no report" in message
    assert "Quillfeather" not in message


@pytest.mark.parametrize("text", ["Our story on the mill fire is withdrawn.", "KILL KILL KILL"])
def test_a_notice_that_fits_unlike_reports_takes_none(text):
    inputs = [KILLED, report("Road shut by mill fire", RIGHT), report(None, text, 10)]
    assert titles(*inputs) == [HEADLINE, "Road shut by mill fire"]
    assert ["several unlike reports" in each for each in said(*inputs)] == [True]


def test_the_previous_story_is_in_doubt_if_two_came_at_once():
    inputs = [KILLED, report("Road shut", RIGHT), report(None, "Please kill the previous story.", 10)]
    assert titles(*inputs) == [HEADLINE, "Road shut"]


def test_a_link_to_the_right_story_does_not_kill_it():
    right = report("Two hurt", RIGHT, url="https://tarn.example/b")
    assert titles(KILLED, right, report("KILL", f"{TEXT} See {right['url']} instead.", 10)) == ["Two hurt"]


def test_a_notice_is_not_compared_with_every_report(monkeypatch):
    compared, fit = [], targets.fit
    monkeypatch.setattr(targets, "fit", lambda *terms: compared.append(terms) or fit(*terms))
    wards = range(100, 200)
    reports = [report(f"Mill fire shuts school in ward {n}", f"Ward {n} has shut its school.") for n in wards]
    notices = [report(f"KILL: Fire shuts school in ward {n}", "", 10) for n in wards]
    assert titles(*reports, *notices) == []
    assert len(compared) <= 2 * len(notices)
