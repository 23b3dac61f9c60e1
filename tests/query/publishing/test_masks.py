"""A mask covers the person, in whatever spelling, and nobody else."""

import json
import re

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st
from records import reports

import hitherto
from hitherto.cli import main
from hitherto.model.masks import MASK
from hitherto.query.publishing.edits import Edits
from hitherto.query.publishing.identities import Names
from hitherto.query.publishing.masking import Mask

WITNESS = (
    "Two people died in a fire at the Orrel tannery. A witness, Nerys Thackwell, said it began in a loft."
)
NAMED = "Two people died in the fire, Nerys Thackwell said. Police named the suspect as Dorian Lisgrave, 34."
WITHDRAWN = "Police said they had wrongly identified Dorian Lisgrave as the suspect."


@pytest.fixture
def keep(tmp_path):
    def keep(*texts, withhold=None, name="story.hitherto"):
        file = hitherto.StoryFile(tmp_path / name, quick=True)
        file.add(reports(*texts))
        if withhold:
            file.decide("withhold", withhold, author="Edda")
        return file

    return keep


def texts(file):
    return [each["text"].replace(MASK, "#") for each in file.read().to_dict()["documents"]]


def command(*words):
    return CliRunner().invoke(main, [*map(str, words), "--quick"], catch_exceptions=False)


@pytest.mark.parametrize(
    ("name", "text", "masked"),
    [
        ("Ida Roe", "IDA ROE's heroes in Idaho", "#'s heroes in Idaho"),
        ("Ida Roe", "+freeidaroe, iroe@x.example +FreeRoe", "+free#, #@x.example +Free#"),
        ("Seán O’Dwyer", "sean-odwyer, O'DWYER, Se%C3%A1n", "#, #, #"),
        ("Jörg de Møll", "Joerg, Jo\u0308rg, Mo\u00adll de luxe, said de Møll", "#, #, # de luxe, said #"),
        ("Li Dean", "Li lies 50%Dean", "# lies 50%#"),
        (
            "Ida Roe",
            "Ida M. Roe, Ida Mary Roe, I. Roe and Ida\nRoe ran. Roe fell.",
            "#, #, # and # ran. # fell.",
        ),
        ("Ida Roe", "Ida Rowe left. Rowe Street is shut.", "# left. Rowe Street is shut."),
        (
            "Rose May",
            "The toll rose on 4 May and may rise, May said.",
            "The toll rose on 4 May and may rise, # said.",
        ),
        ("Tam Wicklow", "thanks wicklow, see fund.example/helpwicklow", "thanks #, see fund.example/help#"),
        ("Ana Charler", "Charter flights resumed, Charlor said.", "Charter flights resumed, # said."),
        ("William Orde", "Bill Orde will pay the bill.", "# will pay the bill."),
        ("William Orde", "Orde said that Bill had paid the bill.", "# said that # had paid the bill."),
        (
            "William Orde",
            "Bill left early. Bill then phoned. Will drove.",
            "# left early. # then phoned. # drove.",
        ),
        (
            "William Orde",
            "Bill payments rose. Will armed police stay?",
            "Bill payments rose. Will armed police stay?",
        ),
        (
            "Ida Ann Roe",
            "I.R., or I. A. R., met I.R. Vessant and I.R.A. men.",
            "#., or #., met I.R. Vessant and I.R.A. men.",
        ),
        (
            "Ida Roe",
            "They named Ida R. The rest call her Ms R, not Ms T.",
            "They named #. The rest call her Ms #, not Ms T.",
        ),
        (
            "Ida Roe",
            "Known by the initials IR, she sold IR lamps.",
            "Known by the initials #, she sold IR lamps.",
        ),
        ("Una Stray", "Una Stray left the U.S. with Mr S. Vessant.", "# left the U.S. with Mr S. Vessant."),
        ("Émile Roe", "It was É.R. who rang.", "It was #. who rang."),
        ("William Orde", "Bill was late. Ask Will.", "# was late. Ask #."),
        ("Susan Orde", "They may sue, Orde said, and Sue left.", "They may sue, # said, and # left."),
        ("William Orde", "Will Orde ran. Will fell. Will it end?", "# ran. # fell. Will it end?"),
        ("William Orde", "Bill Orde met Bill Roe on the Bill.", "# met Bill Roe on the Bill."),
        ("William Orde", "Police Say Bill Left\n\nBill Orde ran.", "Police Say # Left\n\n# ran."),
        (
            "William Orde",
            "Council Will Meet\n\nOrde read the Harbour Bill. Will crews stay?",
            "Council Will Meet\n\n# read the Harbour Bill. Will crews stay?",
        ),
        ("Cory Dunmead", "Korie Dunmead left. Cara stayed.", "# left. Cara stayed."),
        ("Samir Hamid", "Mr Hameed and Sameer left.", "Mr # and # left."),
        ("Yusuf al-Tamir", "Altamir left.", "# left."),
        ("Piet Vanderloo", "Mr van der Loo left.", "Mr # left."),
        ("Una O'Carrick-Voss", "Miss Carrick-Voss left Carrick.", "Miss # left Carrick."),
        ("Ida Roe", "#prayforida #justiceforroe #florida #heroes", "## ## #florida #heroes"),
        ("Ida Roe", "See @ida_r2016 and @idaho_news.", "See @# and @idaho_news."),
        (
            "Tam Young",
            "Young people wept. Young left the Young children.",
            "Young people wept. # left the # children.",
        ),
    ],
)
def test_forms_of_a_name(name, text, masked):
    assert Mask([Names([], [text]).identity([name])])(text).replace(MASK, "#") == masked


@pytest.mark.parametrize(
    ("later", "masked"),
    [
        ("Nerys Thackwel said she saw smoke.", "# said she saw smoke."),
        ("Neris Thackwell saw smoke. Neris then ran.", "# saw smoke. # then ran."),
        ("Thakwell's account was doubted.", "#'s account was doubted."),
        ("Nerys “Nessie” Thackwell saw smoke. Nessie ran.", "# saw smoke. # ran."),
        ("Nerys “Nessie” Ann Thackwell saw smoke. Nessie ran.", "# saw smoke. # ran."),
        (
            "Thackwell, known to friends as Bun, fled. Bun is safe.",
            "#, known to friends as #, fled. # is safe.",
        ),
        ("Police Question Thackwell\n\nNurse Thackwell left.", "Police Question #\n\nNurse # left."),
        (
            "The owner, Nerys Aldous, wept. Nerys then left.",
            "The owner, Nerys Aldous, wept. Nerys then left.",
        ),
        (
            "Mayor Ivo Thackwell spoke. Thackwell then left.",
            "Mayor Ivo Thackwell spoke. Thackwell then left.",
        ),
        ("The owner, Mark Thackwell, thanked Ms Thackwell.", "The owner, Mark Thackwell, thanked Ms #."),
        ("Ivo Thackwell and Nerys Thackwell ran. Thackwell fell.", "Ivo Thackwell and # ran. # fell."),
        ("The owner, Nerris Thackwell, wept.", "The owner, #, wept."),
        (
            "Ivo Thackwell spoke. Crews saved Nerys and Ivo Thackwell.",
            "Ivo Thackwell spoke. Crews saved # and Ivo #.",
        ),
        (
            "Ivo Thackwell thanked Nerys. The Thackwell twins left.",
            "Ivo Thackwell thanked #. The # twins left.",
        ),
        ("The owner, Hugo Thackwall, wept.", "The owner, Hugo Thackwall, wept."),
    ],
)
def test_a_later_report_is_masked_for_that_person_alone(keep, later, masked):
    file = keep(WITNESS, withhold="Nerys Thackwell")
    file.add({"text": later, "published": "2031-03-05"})
    assert texts(file) == [WITNESS.replace("Nerys Thackwell", "#"), masked]


def test_a_familiar_form_that_is_also_a_word_is_masked_for_that_person_alone(keep):
    owner = "The owner, Bill Roe, paid the bill. Staff said that Bill had wept."
    file = keep(
        "Two people died in a fire. A witness, William Tarn, said it began in a loft.",
        "Bill Tarn saw smoke. Police said Tarn is a driver, and that Bill had left early.",
        owner,
        withhold="William Tarn",
    )
    assert texts(file)[1:] == ["# saw smoke. Police said # is a driver, and that # had left early.", owner]


def test_a_relative_keeps_a_familiar_form_that_is_theirs(keep):
    text = "Two people died in a fire. William Tarn and his son, Bill Tarn, saw it begin."
    assert texts(keep(text, withhold="William Tarn")) == [text.replace("William Tarn", "#")]


def test_a_familiar_form_that_an_editor_frees_is_left():
    text = "Orde said that Bill had left."
    assert Mask([Names([], [text]).identity(["William Orde"], ["Bill"])])(text) == text.replace("Orde", MASK)


@pytest.mark.parametrize(
    ("name", "text", "masked"),
    [
        ("Virginio Orde", "Two brothers, Virginia and Tam, left.", "Two brothers, # and Tam, left."),
        ("Virginio Orde", "The hides were sold in Virginia.", "The hides were sold in Virginia."),
        ("Cory Ann Dunmead", "The dead woman was Korie Dunmead, 60.", "The dead woman was #, 60."),
        ("Yusuf al-Tamir", "Yousef Altamir said he ran.", "# said he ran."),
        ("Una O'Carrick-Voss", "Miss Carrick-Voss was praised.", "Miss # was praised."),
    ],
)
def test_a_spelling_is_not_let_through_for_being_tagged_as_another_name(keep, name, text, masked):
    assert texts(keep(f"A witness, {name}, said that two people died.", text, withhold=name))[1] == masked


def test_two_people_one_letter_apart_in_one_sentence_are_two(keep):
    file = keep("The brothers Tim Harlan and Tom Harlan were rescued, police said.", withhold="Tim Harlan")
    assert texts(file) == ["The brothers # and Tom Harlan were rescued, police said."]


def test_nothing_that_is_shown_depends_on_the_name(keep):
    """Neither its length, nor its number of words, nor a hash of it."""

    def outputs(name):
        story = keep(WITNESS.replace("Nerys Thackwell", name), withhold=name, name=name).read()
        record = story.to_dict()
        for each in record["documents"]:
            del each["captured"]
        return [record, story.page(full_text=True), story.export("markdown")]

    assert outputs("Nerys Thackwell") == outputs("Anna Maria Lund")


def test_withholding_says_which_forms_it_masks_and_queries_a_slip(keep):
    file = keep(WITNESS, "Thackwel said the roof fell in.")
    said = command("decide", file.path, "withhold", "Nerys Thackwell")
    assert "Masked in 2 places, as: Nerys Thackwell; Thackwel." in said.stdout and not said.stderr
    file.undo(1)
    assert "Did you mean Nerys Thackwell?" in command("decide", file.path, "withhold", "Nerys Thackw").stderr


def test_a_withdrawn_naming_is_masked_with_a_notice_until_the_editor_lifts_it(keep):
    file = keep(NAMED, WITHDRAWN, "The coach Dorian Pell and a pupil, Amos Dorian, were unhurt.")
    story = file.read()
    assert "Lisgrave" not in story.export("json") + story.as_of("2031-03-04T08:30Z").export("json")
    assert texts(file)[2] == "The coach Dorian Pell and a pupil, Amos Dorian, were unhurt."
    (notice,), (masked,) = story.notices, story.masks()
    assert notice.startswith(masked.entity) and (masked.name, masked.decision) == (MASK, None)
    assert "Dorian Lisgrave" in command("masks", file.path, "--show-names").stdout
    file.decide("unmask", masked.entity, author="Edda")
    assert (texts(file)[0], file.read().notices) == (NAMED, ())
    file.decide("withhold", "Dorian Lisgrave", author="Edda")
    assert "Lisgrave" not in file.read().export("json")


def test_a_form_that_is_somebody_elses_can_be_freed(keep):
    file = keep(WITNESS, "The owner, Neris Thackwell, was abroad.", withhold="Nerys Thackwell")
    file.decide("unmask", "Neris Thackwell", author="Edda")
    assert texts(file) == [WITNESS.replace("Nerys Thackwell", "#"), "The owner, Neris Thackwell, was abroad."]


def test_a_draft_that_repeats_a_withdrawn_naming_still_fails(keep):
    (result,) = keep(NAMED, WITHDRAWN).read().check("Police named the suspect as Dorian Lisgrave.")
    assert result.verdict == "contradicted" and result.message and "Lisgrave" not in result.message


def test_a_witness_does_not_get_the_tag_of_a_masked_suspect(keep):
    rows = keep(NAMED, WITHDRAWN, withhold="Nerys Thackwell").read().statements()
    tagged = {each.sentence for each in rows if "naming withdrawn" in (each.caveats or "")}
    assert tagged == {each.replace("Dorian Lisgrave", MASK) for each in (NAMED.split(". ")[1], WITHDRAWN)}


def test_a_withholding_travels_once_when_a_story_file_is_added(keep, tmp_path):
    file, copy = keep(WITNESS, withhold="Nerys Thackwell"), hitherto.StoryFile(tmp_path / "copy", quick=True)
    assert [copy.add(file.path).notices for _ in range(2)] == [(), ()]
    assert [(each.action, each.author) for each in copy.log()] == [("withhold", "Edda")]
    assert "Thackwell" not in copy.read().export("json")
    assert "A witness, #, said" in texts(copy)[0]


def test_a_masked_id_lasts_as_the_story_grows(keep):
    file = keep("The loft held hides.", WITNESS, withhold="Nerys Thackwell")
    (before,) = file.read().search("began")
    file.add({"text": "Nerys Thackwell lives nearby.", "published": "2031-03-01"})
    assert file.read().search("began") == [before]
    file.decide("reject", before[:14], author="Edda")
    assert {each.review for each in file.read().statements() if each.id == before} == {"rejected"}


def test_rejected_words_are_in_nothing_made_for_publishing(tmp_path):
    text = (
        "Two people died in the fire, police said. The owner Zed Orrel was drunk. The inn is shut, Ana said."
    )
    first = {
        "text": text,
        "url": "https://news.example/inn-fire-owner-drunk",
        "published": "2031-03-04T08:00Z",
    }
    file = hitherto.StoryFile(tmp_path / "inn.hitherto", quick=True)
    file.add(first, captured="2031-03-04T08:00Z")
    file.add(first | {"text": f"{text} Ten were hurt."}, captured="2031-03-04T09:00Z")
    file.add({"text": "The owner Zed Orrel was drunk. Crews left at noon.", "published": "2031-03-05"})
    assert "drunk" in file.read().page()
    file.decide("reject", file.read().search("drunk")[0], author="Edda")
    story = file.read()
    sent = [story.page(full_text=True), story.brief(), *map(story.export, ("csv", "markdown", "timelinejs"))]
    sent += [command("brief", file.path, "--format", each).stdout for each in ("chat", "markdown", "html")]
    assert [each for each in sent if re.search("drunk|Orrel", each)] == []
    assert "The inn is shut" in sent[0] and "[…]" in sent[0]
    assert {each.review for each in story.statements() if "drunk" in each.words} == {"rejected"}


@pytest.mark.parametrize(
    ("url", "is_kept"),
    [
        ("https://news.example/inn-fire-thirty-dead-orrel-held", False),
        ("https://news.example/inn-fire-30", False),
        ("https://news.example/live/2031/mar/04/inn-fire-88213.html", True),
    ],
)
def test_an_address_tells_nothing_that_was_published_later(url, is_kept):
    text = (
        "6:00 p.m. GMT, Thursday 6 March 2031\n\nThirty people died, police said.\n\n"
        "9:00 a.m. GMT, Tuesday 4 March 2031\n\nTwo people died in the inn fire, police said."
    )
    story = hitherto.read([{"text": text, "url": url}], quick=True)
    then = story.as_of("2031-03-04T10:00Z")
    shown = [then.page(), then.export("csv"), then.export("markdown"), json.dumps(then.to_dict())]
    assert [url in each for each in shown] == [is_kept] * 4
    assert url in story.page()


@given(st.text("ab ", max_size=30), st.lists(st.tuples(st.integers(0, 30), st.integers(1, 6)), max_size=4))
def test_edits_keep_the_words_between_them_in_place(text, places):
    spans = [(start, start + length) for start, length in places if start + length <= len(text)]
    edits = Edits(text, ((each, "##") for each in spans))
    for at, letter in enumerate(text):
        is_replaced = any(start <= at < end for start, end in spans)
        assert edits.words((at, at + 1)) == ("##" if is_replaced else letter)
        assert is_replaced or edits.moved_back(edits.moved((at, at + 1))) == (at, at + 1)
