"""The command that checks an editor's draft against the reports."""

import json
import sys
from contextlib import suppress
from pathlib import Path

import click

from hitherto.cli.choosing import progress_with
from hitherto.cli.destination import STANDARD_STREAM, Destination
from hitherto.cli.reading import INPUT_HELP, Request, reads_story
from hitherto.cli.streams import show
from hitherto.model.errors import HithertoError

FAULTS_FOUND = 1
_DRAFT_FIRST = "Give the draft's file first, then the reports."


@click.command(epilog=INPUT_HELP)
@click.argument("draft", type=click.Path(readable=False, allow_dash=True))
@reads_story
@click.option("--all", "everything", is_flag=True, help="List the supported claims too, with their evidence.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json"]),
    default="text",
    show_default=True,
    help="JSON has every claim, with its evidence.",
)
def check(request: Request, draft: str, everything: bool, form: str) -> None:
    """A draft against the reports, claim by claim.

    DRAFT is a text or Markdown file outside the inputs, or - for standard input: at most 100,000
    characters, in UTF-8, UTF-16 or Windows-1252.

    The first check fetches the entailment model, of 378 MB.

    Exits with 1 if a claim is stale, overstated, contradicted or misattributed.

    \b
    Examples:
      hitherto check draft.md reports/
      hitherto check draft.md reports/ --as-of "Wednesday 4 pm" --format json
    """
    from hitherto.views.terminal.check import as_json, findings
    from hitherto.views.terminal.layout import reading_rows

    name = "<stdin>" if draft == STANDARD_STREAM else draft
    _keep_apart(draft, name, request.inputs)
    text = _read(draft, name)
    story = request.read()
    with progress_with(request.reader) as progress:
        results = story.check(text, progress=progress)
    with suppress(SystemExit):  # A reader that closes the pipe must not turn faults into success.
        if form == "json":
            report = json.dumps(as_json(name, text, results, story.record, story.gate.shown), indent=2)
            Destination(STANDARD_STREAM, ()).write(f"{report}\n")
        else:
            show(
                lambda width: (
                    findings(name, text, results, story.gate.shown, width, everything=everything)
                    + reading_rows(story.record, width)
                )
            )
    if any(result.verdict.is_fault for result in results):
        raise SystemExit(FAULTS_FOUND)


def _keep_apart(draft: str, name: str, inputs: tuple[str, ...]) -> None:
    """A draft that is read as a report would vouch for itself."""
    if draft == STANDARD_STREAM:
        is_input = STANDARD_STREAM in inputs
    else:
        is_input = any(Path(draft).resolve().is_relative_to(Path(each).resolve()) for each in inputs)
    if is_input:
        raise HithertoError(name, "the draft is also among the reports", "Keep it outside the inputs.")


def _read(draft: str, name: str) -> str:
    from hitherto.service.checking import MOST_DRAFT_BYTES, draft_text
    from hitherto.service.inputs import is_story_file

    if draft != STANDARD_STREAM and is_story_file(Path(draft)):
        raise HithertoError(name, "this is a story file, not a draft", _DRAFT_FIRST)
    try:
        if draft == STANDARD_STREAM:
            data = sys.stdin.buffer.read(MOST_DRAFT_BYTES + 1)
        else:
            with Path(draft).open("rb") as file:
                data = file.read(MOST_DRAFT_BYTES + 1)
    except OSError as error:
        raise HithertoError(name, f"the draft cannot be read ({error.strerror})", _DRAFT_FIRST) from error
    return draft_text(data, name)
