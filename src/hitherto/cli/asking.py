"""The command that asks the story a question."""

import json

import click

from hitherto.cli.choosing import progress_with
from hitherto.cli.destination import STANDARD_STREAM, Destination
from hitherto.cli.limits import limit_options
from hitherto.cli.reading import INPUT_HELP, Request, reads_story, refuse_swapped
from hitherto.cli.streams import show
from hitherto.model.within import Limits


@click.command(epilog=INPUT_HELP)
@click.argument("question")
@reads_story
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json"]),
    default="text",
    show_default=True,
    help="JSON has the answers as data.",
)
@limit_options
def ask(request: Request, question: str, form: str, limits: Limits) -> None:
    """A question, answered in the reports' own words.

    The answer that stands comes first, then any rival or earlier one. QUESTION has at most 500 characters,
    and may end "as of MOMENT". A question fetches the models that it needs: up to three, of 800 MB.

    \b
      stands         It answers this question, about this event and this group,
                     and is neither disputed nor overtaken.
      also           A further answer.
      rival, earlier A disputed or competing answer; one that has been revised
                     or overturned.
      not known      The reports say that it is not known.
      first, later   For "Who first said that…?".
      nearest        No answer. If there is none, up to two sentences that come
                     closest are shown apart, and under `nearest` in JSON.

    A question may ask several things, such as "How many were killed and injured?", and each is answered under
    its own heading. An answer to a yes-or-no question starts with `[points to yes]`, `[points to no]` or `[no
    plain yes or no]`.

    `ask` and `search` take `--from DAY`, `--to DAY` and `--outlet NAME`. Days are ISO days of publication,
    both included, and an undated report is in no span. A name may be any words that only one outlet has. Only
    those reports answer, but the whole story says what stands, so an outlet's old toll is `earlier`.
    `--as-of` gives what stood at the time.

    Tolls, key figures, people's standing, who spoke first and "What did we know at 4 p.m.?" come from the
    record. Other questions go to models, which miss some answers, so "no report was found to say" is no
    proof.

    \b
    Examples:
      hitherto ask "How many were on board?" reports/
      hitherto ask "Who has been charged?" story.hitherto --as-of "Wednesday 4 pm"
      hitherto ask "How many were killed and injured?" reports/ --outlet Courier --to 2031-03-05
    """
    from hitherto.service.asking import question_and_moment
    from hitherto.views.terminal.answers import answered
    from hitherto.views.wording.second_reader import second_reader_if_any

    refuse_swapped(question, "question", request.inputs)
    words, moment = question_and_moment(question)  # Before the reading, which may be long.
    story = request.read()
    story = story.as_of(moment) if moment else story
    with progress_with(request.reader) as progress:
        replies = story.replies(words, progress, limits)
    if form == "json":
        report = {
            "format": 1,
            "question": story.gate.shown(question),
            "answers": [each.to_dict() for reply in replies for each in reply.answers],
            "nearest": [each.to_dict() for reply in replies for each in reply.nearest],
            **second_reader_if_any(story.record),
        }
        Destination(STANDARD_STREAM, ()).write(json.dumps(report, indent=2) + "\n")
    else:
        asked = request.reader.model if request.reader else None
        show(lambda width: answered(story.record, replies, width, asked))
