"""Kills, holds and corrections that a publisher sends as metadata, and kills that it sends in words."""

import json
from itertools import count

import pytest
from records import toll

import hitherto
from hitherto import HithertoError, StoryFile

WRONG = "Nine people died in the Quillfeather mill fire, police said."
RIGHT = "Seven people died in the mill fire, police said."
OTHER = {"text": "Four people died in the mill fire, police said.", "published": "2021-03-04T08:00Z"}


def at(hour):
    return f"2021-03-04T{hour}:00:00Z"


def ninjs(hour, text=WRONG, **more):
    return json.dumps({"uri": "urn:x:1", "versioncreated": at(hour), "body_text": text, **more})


def g2(hour, meta="", text=WRONG):
    times = f"<firstCreated>{at(10)}</firstCreated><versionCreated>{at(hour)}</versionCreated>"
    body = f"<contentSet><inlineData>{text}</inlineData></contentSet>"
    return f'<newsItem guid="urn:x:1"><itemMeta>{times}{meta}</itemMeta>{body}</newsItem>'


def nitf(hour, name, management="", text=WRONG):
    data = f'<docdata {management}><doc-id id-string="{name}"/><date.issue norm="{at(hour)}"/></docdata>'
    return f"<nitf><head>{data}</head><body><body.content><p>{text}</p></body.content></body></nitf>"


def atom(inside):
    return f'<feed xmlns:at="http://purl.org/atompub/tombstones/1.0"><title>Post</title>{inside}</feed>'


def entry(hour, text=WRONG):
    return atom(f"<entry><id>7</id><updated>{at(hour)}</updated><content>{text}</content></entry>")


TOMBSTONE = atom(f'<at:deleted-entry ref="7" when="{at(11)}"/>')
KILLS_A = 'management-doc-idref="a" management-idref-status="canceled"'


@pytest.fixture(params=["afresh", "in turn", "in reverse"])
def read(request, tmp_path):
    numbers = count()

    def saved(text):
        path = tmp_path / f"item{next(numbers)}"
        path.write_text(text)
        return path

    def read(*items):
        sources = [OTHER, *map(saved, items)]
        if request.param == "afresh":
            return hitherto.read(sources, quick=True)
        file = StoryFile(tmp_path / "mill.hitherto", quick=True)
        for source in sources if request.param == "in turn" else reversed(sources):
            file.add(source)
        return file.read()

    return read


@pytest.mark.parametrize(
    "items",
    [
        (ninjs(10), ninjs(11, pubstatus="withheld")),
        (ninjs(10), ninjs(11, pubstatus="canceled", embargoed="2099-01-01T00:00:00Z")),
        (ninjs(10), ninjs(11, pubstatus="canceled", embargoed=True), ninjs(12)),
        (g2(10), g2(11, '<pubStatus uri="http://cv.iptc.org/newscodes/pubstatusg2/canceled"/>')),
        (g2(10), g2(11, '<pubStatus qcode="stat:withdrawn"/><embargoed/>')),
        (nitf(10, "a"), nitf(11, "b", KILLS_A, f"Kill the story that said: {WRONG}")),
        (nitf(10, "a"), nitf(11, "b", 'management-doc-idref="a" management-status="canceled"')),
        (entry(10), TOMBSTONE),
    ],
    ids=range(8),
)
def test_what_is_killed_or_held_is_in_no_export(read, items):
    story = read(*items)
    assert toll(story.to_dict())["low"] == 4
    assert any("left out: its publisher has" in notice for notice in story.notices)
    exports = [story.export(form) for form in ("json", "csv", "latest-csv", "markdown", "timelinejs")]
    exports += [story.page(full_text=True), story.as_of("2021-03-04T10:30Z").export("json")]
    assert not any("Quillfeather" in each for each in exports)


@pytest.mark.parametrize(
    "items",
    [
        (ninjs(10), ninjs(11, pubstatus="withheld"), ninjs(12, RIGHT)),
        (g2(10, text=RIGHT), g2(11, '<pubStatus qcode="stat:withheld"/>'), g2(12, text=RIGHT)),
        (entry(10), TOMBSTONE, entry(12, RIGHT)),
        (nitf(10, "a"), nitf(11, "b", KILLS_A, RIGHT)),
    ],
    ids=range(4),
)
def test_a_later_version_ends_a_hold(read, items):
    assert toll(read(*items).to_dict())["low"] == 7


def test_a_version_signalled_as_a_correction_is_one(read):
    record = read(g2(10), g2(11, '<signal qcode="sig:correction"/>', RIGHT)).to_dict()
    assert [each["correction"] for each in record["updates"]] == [False, False, True]
    assert toll(record)["low"] == 7
    assert any(each["announced"] for each in record["changes"])


def test_a_held_item_alone_is_refused(tmp_path):
    (tmp_path / "held").write_text(ninjs(10, pubstatus="withheld"))
    with pytest.raises(HithertoError, match="withheld"):
        hitherto.read([tmp_path / "held"], quick=True)


def test_a_story_whose_only_item_is_killed_still_opens(tmp_path):
    file = StoryFile(tmp_path / "mill.hitherto", quick=True)
    for item in (ninjs(10, byline="By Ida Roe"), ninjs(11, pubstatus="canceled")):
        (tmp_path / "item").write_text(item)
        file.add(tmp_path / "item")
        authors = [each["author"] for each in StoryFile(file.path, quick=True).read().to_dict()["documents"]]
        assert authors == ([] if "canceled" in item else ["Ida Roe"])
    story = file.read()
    assert not any("Quillfeather" in each for each in (story.page(), story.export("markdown")))
    assert file.verify() == []


def article(hour, title, text, more=""):
    return f"---\ntitle: {title}\noutlet: Tarn Wire\npublished: {at(hour)}\n{more}---\n\n{text}\n"


HEADLINE = "Nine dead at Quillfeather"
ADDRESS = "url: https://tarn.example/a\n"
KILL = f"KILL KILL KILL. The story headlined {HEADLINE} is withdrawn."


@pytest.mark.parametrize("more", ["", ADDRESS])
def test_a_kill_in_words_works_as_one_in_metadata(read, more):
    story = read(article(10, HEADLINE, WRONG, more), article(11, f"KILL: {HEADLINE}", KILL, more))
    assert toll(story.to_dict())["low"] == 4
    assert any("left out: its publisher has cancelled this item" in each for each in story.notices)
    exports = [story.export(form) for form in ("json", "csv", "latest-csv", "markdown", "timelinejs")]
    exports += [story.page(full_text=True), story.as_of("2021-03-04T10:30Z").export("json")]
    assert not any("Quillfeather" in each for each in (*exports, *story.notices))


@pytest.mark.parametrize("more", ["", ADDRESS])
def test_a_substitute_outlives_a_kill_in_words(read, more):
    items = ((10, HEADLINE, WRONG), (11, "KILL", KILL), (12, HEADLINE, RIGHT))
    story = read(*(article(*each, more) for each in items))
    assert [each["text"] for each in story.to_dict()["documents"]] == [
        OTHER["text"],
        f"{HEADLINE}\n\n{RIGHT}",
    ]


def test_a_kill_in_words_takes_every_version_of_an_item(read):
    versions = (ninjs(9, headline="Fire at Quillfeather"), ninjs(10, "Ten people died.", headline=HEADLINE))
    story = read(*versions, article(11, "KILL", KILL))
    assert [each["text"] for each in story.to_dict()["documents"]] == [OTHER["text"]]


@pytest.mark.parametrize("notice", ["This article has been withdrawn.", f"KILL: {HEADLINE}"])
def test_a_file_that_is_written_over_with_a_notice_is_killed(tmp_path, notice):
    file, path = StoryFile(tmp_path / "mill.hitherto", quick=True), tmp_path / "mill.txt"
    for text, left in ((f"{HEADLINE}\n\n{WRONG}", 1), (notice, 0), (f"{HEADLINE}\n\n{RIGHT}", 1)):
        path.write_text(text)
        file.add(path)
        documents = file.read().to_dict()["documents"]
        assert [each["text"] for each in documents] == [text] * left
    assert file.verify() == []
    assert WRONG.encode() in file.path.read_bytes()
    file.remove(documents[0]["id"])
    assert WRONG.encode() not in file.path.read_bytes()


@pytest.mark.parametrize("more", ["", ADDRESS])
def test_removing_a_notice_brings_its_report_back(tmp_path, more):
    file = StoryFile(tmp_path / "mill.hitherto", quick=True)
    (tmp_path / "a.md").write_text(article(10, HEADLINE, WRONG, more))
    (tmp_path / "kill.md").write_text(article(11, "KILL", KILL, more))
    file.add([OTHER, tmp_path / "a.md", tmp_path / "kill.md"])
    assert toll(file.read().to_dict())["low"] == 4
    file.remove(str(tmp_path / "kill.md"))
    assert toll(file.read().to_dict())["low"] == 9


def test_a_replacement_in_a_notice_is_a_document_like_any_other(tmp_path):
    file = StoryFile(tmp_path / "mill.hitherto", quick=True)
    (tmp_path / "a.md").write_text(article(10, HEADLINE, WRONG))
    (tmp_path / "kill.md").write_text(article(11, "KILL", f"{KILL} A substitute follows.\n\n{RIGHT}"))
    file.add([tmp_path / "a.md", tmp_path / "kill.md"])
    (document,) = file.read().to_dict()["documents"]
    file.set(document["id"], outlet="The Tarn Wire")
    assert [(each["text"], each["outlet"]) for each in file.read().to_dict()["documents"]] == [
        (RIGHT, "The Tarn Wire")
    ]
    assert file.verify() == []
