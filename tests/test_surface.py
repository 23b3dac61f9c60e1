"""What a program may rely on: what the manual shows, with its `--help`, `help()` and `schema`.

A line of the fixture is a promise. What none of those shows may change, and is not pinned.
"""

import inspect
import pydoc
import re
from dataclasses import asdict
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

import hitherto
from hitherto.archive import tables
from hitherto.archive.batch import Outcome
from hitherto.archive.summary import COLUMNS
from hitherto.cli import main
from hitherto.web import bodies
from hitherto.web.routes import DOWNLOADS, application

ROOT = Path(__file__).parents[1]
PINNED = set((ROOT / "tests" / "fixtures" / "surface.txt").read_text("utf-8").splitlines())
MANUAL = "\n".join(each.read_text("utf-8") for each in (ROOT / "README.md", *ROOT.glob("docs/*.md")))
PRIVATE_ATTRIBUTES = {"Decision.anchors", "Decision.names", "Decision.values"}


def names_in(text):
    return set(re.findall(r"[\w-]+", text))


def code_in(markdown):
    return names_in(" ".join(re.findall(r"`[^`\n]+`", markdown)))


def help_on(value):
    return names_in(pydoc.render_doc(value, renderer=pydoc.plaintext))


def printed_by(command):
    result = CliRunner().invoke(main, command.split())
    assert result.exit_code == 0, result.output
    return result.output


def arguments(name, function, shown):
    yield f"python {name}", name.rpartition(".")[2] in shown
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        how = f"at {place}" if each.kind is each.POSITIONAL_OR_KEYWORD else each.kind.description
        default = "" if each.default is each.empty else f" = {each.default!r}"
        if each.name != "self":
            yield f"python {name}({each.name}{default}) {how}", each.name in shown


def python_names():
    manual = code_in(MANUAL)
    for name in dir(hitherto):
        value = getattr(hitherto, name)
        shown = manual | help_on(value) if name in manual else set()
        if not inspect.isclass(value):
            yield from arguments(name, value, shown)
            continue
        yield f"python {name}", name in shown
        for member in dict.fromkeys((*vars(value), *inspect.get_annotations(value))):
            if inspect.isfunction(method := getattr(value, member, None)) and not member.startswith("_"):
                yield from arguments(f"{name}.{member}", method, shown)
            elif not member.startswith("_"):
                is_private = f"{name}.{member}" in PRIVATE_ATTRIBUTES
                yield f"python {name}.{member}", member in shown and not is_private
    yield from arguments("StoryFile", hitherto.StoryFile, help_on(hitherto.StoryFile))
    for made in (hitherto.StoryFile("x"), hitherto.HithertoError("", "", "")):
        shown = manual | help_on(type(made))
        yield from (
            (f"python {type(made).__name__}.{each}", each in shown) for each in vars(made) if each[0] != "_"
        )


def commands(group=main, within=""):
    listed = names_in(printed_by(f"{within} --help"))
    for own, command in group.commands.items():
        name = within + own
        shown = names_in(printed_by(f"{name} --help")) if own in listed else set()
        if isinstance(command, click.Group):
            yield from commands(command, f"{name} ")
        positional = [each.name.upper() for each in command.params if isinstance(each, click.Argument)]
        yield f"command {name} {' '.join(positional)}".rstrip(), own in listed
        for each in command.params:
            is_option = isinstance(each, click.Option)
            for flag in each.opts if is_option else [each.name.upper()]:
                if choices := getattr(each.type, "choices", ()):
                    known = shown | code_in(MANUAL) if flag in shown or not is_option else set()
                    yield from ((f"command {name} {flag} {choice}", choice in known) for choice in choices)
                elif is_option:
                    yield f"command {name} {flag}", flag in shown


def routes():
    def said_of(route):
        return code_in("\n".join(line for line in MANUAL.splitlines() if f"`{route}`" in line))

    for route in application(None, None).routes:
        for method in getattr(route, "methods", set()) - {"HEAD"}:
            written = route.path.replace("{format}", "FORMAT")
            yield f"route {method} {route.path}", bool(said_of(f"{method} {written}"))
    formats = said_of("GET /api/export/FORMAT")
    yield from ((f"route GET /api/export/{each}", each in formats) for each in DOWNLOADS)
    for name, body in (("reports", bodies.Delivery), ("decisions", bodies.Ruling), ("check", bodies.Draft)):
        route = f"POST /api/{name}"
        yield from (
            (f"route {route} {each}", each in said_of(route)) for each in inspect.get_annotations(body)
        )


def fields(value, path, shown):
    if isinstance(value, dict):
        for key, each in value.items():
            yield f"{path}.{key}", key in shown
            yield from fields(each, f"{path}.{key}", shown)
    elif isinstance(value, list):
        for each in value:
            yield from fields(each, path, shown)


def outputs():
    accusing = {"text": "Tom Roebuck was arrested, police said.", "published": "2031-03-14"}
    story, manual = hitherto.read([ROOT / "examples" / "ferry", accusing]), code_in(MANUAL)
    yield from fields(story.to_dict(), "record", names_in(printed_by("schema")))
    yield from fields(story.digest(1), "digest", manual | help_on(story.digest))
    yield from fields(story.check("Nine people died.")[0].to_dict(), "result", help_on(hitherto.Result))
    yield from fields(story.ask("How many died?")[0].to_dict(), "answer", help_on(hitherto.Answer))
    of_batch = manual | names_in(printed_by("batch --help"))
    of_rows = set(of_batch)
    for name in ("figures", "statements", "changes", "people", "sources", "coverage"):
        row = getattr(story, name)()[0]
        yield from fields(asdict(row), f"row {name}", help_on(type(row)))
        of_rows |= help_on(type(row))
    yield from fields(inspect.get_annotations(Outcome), "batch", help_on(Outcome))
    of_exports = manual | names_in(printed_by("export --help"))
    for form in ("csv", "latest-csv"):
        header = story.export(form).lstrip("\ufeff").splitlines()[0]
        yield from ((f"column {form} {each}", each in of_exports) for each in header.split(","))
    for each in COLUMNS:  # Those of the dead are shown, and the other tolls are said to have the same.
        yield f"column stories.csv {each}", bool({each, f"dead_{each.partition('_')[2]}"} & of_batch)
    for name, own in tables.COLUMNS.items():
        yield from ((f"column {name} {each}", each in of_rows) for each in own)
    rows = type(story.figures())
    yield from ((f"python rows.{each}", each in help_on(rows)) for each in vars(rows) if each[0] != "_")


@pytest.fixture(scope="module")
def surface():
    """Each part of it, and whether a user is shown that part."""
    return dict((*python_names(), *commands(), *routes(), *outputs()))


def test_all_that_is_pinned_is_still_there(surface):
    assert PINNED
    assert sorted(PINNED - surface.keys()) == [], "programs may rely on these"


def test_what_is_pinned_is_what_the_manual_shows(surface):
    shown = {line for line, is_shown in surface.items() if is_shown}
    assert shown
    assert sorted(shown - PINNED) == [], "these are new: pin them, or make them private"
    assert sorted(PINNED - shown) == [], "these are promised, so the manual or its help must show them"
