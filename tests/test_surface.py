"""What a program may rely on. A line of the fixture must never change or go; a new one is a new promise."""

import inspect
from dataclasses import asdict
from pathlib import Path

import click

import hitherto
from hitherto.archive import tables
from hitherto.archive.batch import Outcome
from hitherto.archive.summary import COLUMNS
from hitherto.cli import main
from hitherto.web import bodies
from hitherto.web.routes import DOWNLOADS, application

ROOT = Path(__file__).parents[1]
PINNED = ROOT / "tests" / "fixtures" / "surface.txt"
PRIVATE_ATTRIBUTES = {"Decision.anchors", "Decision.names", "Decision.values"}


def arguments(name, function):
    yield f"python {name}"
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        how = f"at {place}" if each.kind is each.POSITIONAL_OR_KEYWORD else each.kind.description
        default = "" if each.default is each.empty else f" = {each.default!r}"
        if each.name != "self":
            yield f"python {name}({each.name}{default}) {how}"


def python_names():
    for name in dir(hitherto):
        value = getattr(hitherto, name)
        if not inspect.isclass(value):
            yield from arguments(name, value)
            continue
        yield f"python {name}"
        for member in dict.fromkeys((*vars(value), *inspect.get_annotations(value))):
            if inspect.isfunction(method := getattr(value, member, None)) and not member.startswith("_"):
                yield from arguments(f"{name}.{member}", method)
            elif not member.startswith("_") and f"{name}.{member}" not in PRIVATE_ATTRIBUTES:
                yield f"python {name}.{member}"
    yield from arguments("StoryFile", hitherto.StoryFile)
    yield from (f"python StoryFile.{each}" for each in vars(hitherto.StoryFile("x")) if each[0] != "_")
    yield from (f"python HithertoError.{each}" for each in vars(hitherto.HithertoError("", "", "")))


def commands(group=main, within=""):
    for own, command in group.commands.items():
        name = within + own
        if isinstance(command, click.Group):
            yield from commands(command, f"{name} ")
        positional = [each.name.upper() for each in command.params if isinstance(each, click.Argument)]
        yield f"command {name} {' '.join(positional)}".rstrip()
        for each in command.params:
            flags = each.opts if isinstance(each, click.Option) else [each.name.upper()]
            choices = [f" {choice}" for choice in getattr(each.type, "choices", ())]
            if choices or isinstance(each, click.Option):
                yield from (f"command {name} {flag}{choice}" for flag in flags for choice in choices or [""])


def routes():
    for route in application(None, None).routes:
        if route.path.startswith("/api/"):
            yield from (f"route {method} {route.path}" for method in route.methods - {"HEAD"})
    yield from (f"route GET /api/export/{each}" for each in DOWNLOADS)
    for name, body in (("reports", bodies.Delivery), ("decisions", bodies.Ruling), ("check", bodies.Draft)):
        yield from (f"route POST /api/{name} {field}" for field in inspect.get_annotations(body))


def fields(value, path):
    if isinstance(value, dict):
        for key, each in value.items():
            yield f"{path}.{key}"
            yield from fields(each, f"{path}.{key}")
    elif isinstance(value, list):
        for each in value:
            yield from fields(each, path)


def outputs():
    accusing = {"text": "Tom Roebuck was arrested, police said.", "published": "2031-03-14"}
    story = hitherto.read([ROOT / "examples" / "ferry", accusing])
    yield from fields(story.to_dict(), "record")
    yield from fields(story.digest(1), "digest")
    yield from fields(story.check("Nine people died.")[0].to_dict(), "result")
    yield from fields(story.ask("How many died?")[0].to_dict(), "answer")
    for name in ("figures", "statements", "changes", "people", "sources", "coverage"):
        yield from fields(asdict(getattr(story, name)()[0]), f"row {name}")
    yield from (f"batch.{each}" for each in inspect.get_annotations(Outcome))
    for form in ("csv", "latest-csv"):
        header = story.export(form).lstrip("\ufeff").splitlines()[0]
        yield from (f"column {form} {each}" for each in header.split(","))
    yield from (f"column stories.csv {each}" for each in COLUMNS)
    yield from (f"column {name} {each}" for name, own in tables.COLUMNS.items() for each in own)
    yield from (f"python rows.{each}" for each in vars(type(story.figures())) if each[0] != "_")


def surface():
    return {*python_names(), *commands(), *routes(), *outputs()}


def test_the_surface_is_the_one_that_is_pinned():
    pinned, found = set(PINNED.read_text("utf-8").splitlines()), surface()
    assert sorted(pinned - found) == [], "programs may rely on these"
    assert sorted(found - pinned) == [], "these are new: pin them, or make them private"
