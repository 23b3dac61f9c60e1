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
from hitherto.model.checked_draft import Part
from hitherto.model.errors import HithertoError

FAULTS_FOUND = 1
_DRAFT_FIRST = "Give the draft's file first, then the reports."


@click.command(epilog=INPUT_HELP)
@click.argument("draft", type=click.Path(readable=False, allow_dash=True))
@reads_story
@click.option("--all", "everything", is_flag=True, help="Give each supported claim a row, with its evidence.")
@click.option(
    "--fail-on-new", is_flag=True, help="Exit with 1 too for a claim or quotation that no report has."
)
@click.option("--html", metavar="FILE", help="Also write the draft marked up, as one HTML file.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json"]),
    default="text",
    show_default=True,
    help="JSON has every claim, with its evidence.",
)
def check(
    request: Request, draft: str, everything: bool, fail_on_new: bool, html: str | None, form: str
) -> None:
    """A draft against the reports, claim by claim.

    DRAFT is a Word, RTF, HTML, Markdown or text file outside the inputs, or - for standard input, with at
    most 100,000 characters of text. The report gives its conflicts with the reports, what is new in it and
    what is borne out; then its quotations, and the names, ages and titles that differ.

    The first check fetches the entailment model, of 378 MB.

    Exits with 1 if a claim is stale, overstated, contradicted or misattributed.

    \b
    The verdicts:
      supported      Every part of it follows from words that still stand. It
                     does not mean that it is true.
      stale          It was reported, and has since been revised or answered.
      overstated     The reports hedge, bound, dispute or only allege what the
                     draft states flatly, or give it only on a condition.
      contradicted   The reports deny it, withdrew it, cleared the person or
                     give another detail; or an editor rejected it.
      misattributed  The reports have the same words or claim from somebody
                     else.
      unsupported    The message names the words that were not found. Check it
                     by hand.

    Bylines, datelines, captions, photo credits, note marks, footnotes and subheadings such as "What happens
    next" are not checked. A headline that claims something is. A caption is known by its tag or Word style, a
    label such as "Caption:", or a photo credit at its end. Tracked changes are read as accepted.

    A claim's row starts `file:line:column:`, so that an editor program can jump to it. In Word and RTF,
    paragraphs are lines 1, 3, 5 and so on. The file that `--html` writes has no script, and masks withheld
    names.

    \b
    Numbers and quotations in a draft:
      A reported number in another role or unit: "by" for "to", "15 more" for a
      total, a daily rate for a sum, percent for points, pounds for euros
                     `contradicted`.
      A fair rounding, such as "about 10,000" for 9,800 or "nearly 50" for 48
                     Checked as if it had the reported figure.
      Another value for what is surely the same quantity
                     `contradicted`, citing the current value.
      A figure above the current one, which the draft says has risen
                     `unsupported`: it is new.
      A quotation with words changed, added or silently left out
                     `contradicted`.
      A quotation cut from its condition or denial
                     `overstated`.
      A quotation that no report has in anybody's mouth
                     `unsupported`.

    Case, punctuation and contractions do not alter a quotation. One quoted word, or a title in capitals, is
    not taken for one. Units and currencies are not converted. A person's name, age or title differs only if
    some report gives one and none gives the draft's. Titles are compared for the common offices, ranks and
    company posts.

    If a claim accuses somebody whose denial the draft nowhere carries, its message says "the draft leaves out
    a denial" and shows it, high in its part. An accusation of somebody who has since been cleared is
    `contradicted`, unless the draft tells of the clearing too. A state that only earlier reports give is
    `unsupported`.

    JSON has `format`, `draft`, and `results` in the draft's order. `conflicts`, `new` and `borne_out` have
    the same claims by part, and `quotations` and `details` the rest. A quotation is `verbatim`, `altered`,
    `cut` or `not found`. In Python, help(hitherto.CheckReport) explains their fields.

    \b
    Examples:
      hitherto check draft.md reports/
      hitherto check draft.docx reports/ --html marked.html --fail-on-new
      hitherto check draft.md reports/ --as-of "Wednesday 4 pm" --format json
    """
    from hitherto.views.terminal.check import as_json, findings
    from hitherto.views.terminal.layout import reading_rows

    name = "<stdin>" if draft == STANDARD_STREAM else draft
    _keep_apart(draft, name, request.inputs)
    text = _read(draft, name)
    marked = None if html is None else _destination(html, draft, request.inputs)
    story = request.read()
    with progress_with(request.reader) as progress:
        report = story.check_report(text, progress=progress)
    if marked:
        from hitherto.views.page.marked_draft import marked_draft

        marked.write(marked_draft(report))
    with suppress(SystemExit):  # A reader that closes the pipe must not turn faults into success.
        if form == "json":
            fields = as_json(story.gate.shown(name), report, story.record)
            Destination(STANDARD_STREAM, ()).write(f"{json.dumps(fields, indent=2)}\n")
        else:
            show(
                lambda width: (
                    findings(story.gate.shown(name), report, width, everything=everything)
                    + reading_rows(story.record, width)
                )
            )
    if report.part(Part.CONFLICTS) or (fail_on_new and report.has_anything_new):
        raise SystemExit(FAULTS_FOUND)


def _destination(name: str, draft: str, inputs: tuple[str, ...]) -> Destination:
    if name == STANDARD_STREAM:
        raise HithertoError("--html", "standard output has the report", "Give it the name of a file.")
    destination = Destination(name, (*inputs, draft), "--html")
    if destination.is_among_inputs:
        cause = "there the draft would be read as a report, and vouch for itself"
        raise HithertoError(name, cause, "Give --html a file outside the inputs.")
    return destination


def _keep_apart(draft: str, name: str, inputs: tuple[str, ...]) -> None:
    """A draft that is read as a report would vouch for itself."""
    if draft == STANDARD_STREAM:
        is_input = STANDARD_STREAM in inputs
    else:
        is_input = any(Path(draft).resolve().is_relative_to(Path(each).resolve()) for each in inputs)
    if is_input:
        raise HithertoError(name, "the draft is also among the reports", "Keep it outside the inputs.")


def _read(draft: str, name: str) -> str:
    from hitherto.service.checking import read_draft
    from hitherto.service.inputs import is_story_file

    if draft != STANDARD_STREAM and is_story_file(Path(draft)):
        raise HithertoError(name, "this is a story file, not a draft", _DRAFT_FIRST)
    try:
        if draft == STANDARD_STREAM:
            return read_draft(sys.stdin.buffer, name)
        with Path(draft).open("rb") as file:
            return read_draft(file, name)
    except OSError as error:
        raise HithertoError(name, f"the draft cannot be read ({error.strerror})", _DRAFT_FIRST) from error
