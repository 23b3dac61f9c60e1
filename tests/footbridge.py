"""A fictional story of three days, and a right reading of it, for tests of the second reader."""

import json

import hitherto
from hitherto.service.story_file import StoryFileService


def report(day, text, *, hour=8, outlet="Tarn Courier", **more):
    """One that was published on a day of March 2031."""
    return {"text": text, "published": f"2031-03-{day:02}T{hour:02}:00:00+00:00", "outlet": outlet, **more}


TUESDAY = report(
    4,
    "A footbridge collapsed in Eskerby on Tuesday, killing three people, police said. Eleven people were "
    "injured. The bridge was built in 1962. The council is expected to close the towpath.",
    title="Footbridge falls into the river",
)
WEDNESDAY = report(
    5,
    "Five people died in the collapse of the Eskerby footbridge, police said. Police arrested Odile Ferrant, "
    "an engineer, on Wednesday. The mayor, Tobias Wrenn, visited the river. “We will rebuild every span,” he "
    "said. Repairs will cost 40 million euros. The council has closed the towpath.",
    title="Engineer held over bridge",
    outlet="Vale Post",
)
THURSDAY = report(
    6,
    "Divers lifted the last girder from the river on Thursday. A ferry will carry 250 commuters an hour.",
    title="Last girder is lifted",
)
REPORTS = [TUESDAY, WEDNESDAY, THURSDAY]


def right(asked):
    """The parts of a right reply to any of its sittings."""
    if not asked.all("Five people died"):
        return {
            "lead": asked.fact("killing three"),
            "lines": [asked.fact("Eleven people"), asked.fact("expected to close")],
            "tolls": [asked.toll("killing three", "dead", 3), asked.toll("Eleven people", "injured", 11)],
        }
    kept = ("Eleven people", "Police arrested", "Repairs will cost", "has closed", "Divers lifted")
    ended = {"killing three": "Five people died", "expected to close": "has closed"}
    return {
        "lead": asked.fact("Five people died"),
        "lines": [asked.fact(each) for each in kept if asked.all(each)],
        "others": [asked.fact(e, status="overtaken", by=by) for e, by in ended.items() if asked.all(e)],
        "tolls": [asked.toll("Five people died", "dead", 5), asked.toll("Eleven people", "injured", 11)],
        "accused": [{"name": "Odile Ferrant", "n": asked.n("Police arrested"), "status": "arrested"}],
    }


def rightly(asked):
    return asked.reply(**right(asked)) if asked.kind == "sitting" else None


def read(reports, mock):
    return hitherto.read(reports, quick=True, workers=1, reader=mock.reader)


def story_file(folder, mock=None):
    return hitherto.StoryFile(folder / "bridge.hitherto", quick=True, reader=mock and mock.reader)


def sittings_in(file):
    return StoryFileService(file.path, quick=True).read().built.sittings


def known(story):
    """The sentences of its brief, the lead first."""
    record = story.to_dict()
    texts = {each["id"]: each["text"] for each in record["documents"]}
    sentences = {e["id"]: texts[e["document"]][slice(*e["sentence"])] for e in record["statements"]}
    return [sentences[each] for each in record["brief"]["known"]]


def accused(story):
    return {each.name: each.status for each in story.people() if each.accused}


def all_output(story):
    """Whatever a story can be made to show, as one text."""
    exports = map(story.export, ("json", "csv", "latest-csv", "markdown", "timelinejs"))
    rows = repr((story.figures(), story.people(), story.changes(), story.statements()))
    return "\n".join([*exports, rows, str(story.brief()), story.page(), json.dumps(story.notices)])


def all_stored(folder):
    """The bytes of every file in a folder, a story file's journal too."""
    stored = b"".join(each.read_bytes() for each in folder.rglob("*") if each.is_file())
    assert stored
    return stored
