"""The commands by which an editor finds items, decides on them and reads the log."""

from typing import TYPE_CHECKING

import click

from hitherto.cli.limits import limit_options
from hitherto.cli.reading import INPUT_HELP, Request, lists_story, names_option, quick_option, refuse_swapped
from hitherto.cli.streams import progress_bar, show, warn
from hitherto.model.claims import Standing
from hitherto.model.terms import AccusationStatus, Certainty

if TYPE_CHECKING:
    from hitherto.model.within import Limits

_ACTIONS = [
    "accept",
    "reject",
    "amend",
    "add",
    "merge",
    "split",
    "headline",
    "current",
    *("elsewhere", "own", "overtake", "dispute"),
    *("lead", "heading", "note", "pin", "order", "drop", "track", "name", "opinion", "background"),
    "confirm",
    "dismiss",
    "withhold",
    "unmask",
    "undo",
]
_CERTAINTIES = [each.value for each in Certainty]


@click.command(epilog=INPUT_HELP)
@click.argument("words")
@lists_story
@click.option("--source", metavar="NAME", help="Only what is credited to this source or relay.")
@click.option("--certainty", type=click.Choice(_CERTAINTIES), help="Only what is stated this firmly.")
@click.option(
    "--kind",
    type=click.Choice(["statement", "figure", "series", "person", "change"]),
    default="statement",
    show_default=True,
    help="What to look for.",
)
@limit_options
def search(
    request: Request, words: str, source: str | None, certainty: str | None, kind: str, limits: "Limits"
) -> None:
    """Find statements and other items, with their ids.

    Each of the WORDS must start a word of the item, whatever its case and accents. "" matches everything.

    \b
    Examples:
      hitherto search "bow door" ferry.hitherto --certainty hedged
      hitherto search "" ferry.hitherto --source coastguard
      hitherto search dead ferry.hitherto --kind series
    """
    from hitherto.views.terminal.search import found

    refuse_swapped(words, "words", request.inputs)
    story = request.read()
    ids = story.search(words, source, certainty, kind, limits)
    show(lambda width: found(story.record, ids, width))


@click.command()
@click.argument("story", type=click.Path(readable=False))
@click.argument("action", metavar="ACTION", type=click.Choice(_ACTIONS))
@click.argument("items", metavar="ITEM...", nargs=-1, required=True)
@click.option("--reason", default="", help="Why, for the log.")
@click.option(
    "--author", envvar="HITHERTO_AUTHOR", show_envvar=True, help="Who decides, if not the logged-in user."
)
@click.option("--value", help="A figure's number.")
@click.option("--bound", help="exact, about, at-least, more-than, at-most or less-than.")
@click.option("--measure", help="What a figure counts: dead, injured, or a noun.")
@click.option("--scope", help="total, part, other or unsure.")
@click.option("--group", help="Whom a figure counts.")
@click.option("--place", help="Where a figure counts them.")
@click.option("--certainty", type=click.Choice(_CERTAINTIES), help="How firmly it is stated.")
@click.option("--source", help="Who is credited with it.")
@click.option("--standing", metavar="WORD", help=f"How a claim stands: {', '.join(Standing)}.")
@click.option("--status", metavar="WORD", help=f"Where a person stands: {', '.join(AccusationStatus)}.")
@names_option
@quick_option
def decide(
    story: str,
    action: str,
    items: tuple[str, ...],
    reason: str,
    author: str | None,
    show_names: bool,
    quick: bool,
    **values: str | None,
) -> None:
    """Overrule the reading in a story file.

    \b
    ACTION is one of these:
      On an item    accept, reject, amend, add, merge, split, headline, current
      On a claim    merge, split, overtake, dispute, amend --standing
      On a report   elsewhere, opinion, background, own (also on a passage)
      On the brief  lead, heading, note, pin, order, drop, track, name
      On a change   confirm, dismiss
      Otherwise     withhold, unmask, undo

    ITEM is an id from `hitherto search` or its first letters, a report's whole id from `hitherto
    documents`, a name, some words, a decision's number, or an assistant's proposal from `hitherto log`.

    What each action takes and does:

    \b
      accept         A statement, figure, series or person. Marks it as
                     reviewed. Accepting a candidate for an unclear toll settles
                     the toll. Accepting a person also accepts any status of
                     theirs that waits in Review.
      reject         A statement, figure, series or person. It stays in the
                     record, marked, and leaves the brief and every series. A
                     statement takes its sentence, figures and accusations with
                     it, also in other reports that have its words, however
                     punctuated. A person is no longer accused, under any later
                     form of the name, and the words against them leave the
                     brief.
      amend          A statement or figure. Sets `--certainty` or `--source`;
                     for a figure also `--value`, `--bound`, `--measure`,
                     `--scope`, `--group` or `--place`. A new number for the
                     value that stands holds as with `current`.
      amend --standing
                     A statement or claim. Sets the claim to `standing`,
                     `unconfirmed`, `alleged`, `disputed`, `overtaken` or
                     `withdrawn`. A withdrawn figure yields to the value before
                     it.
      amend --status A person. Sets them to `suspected`, `arrested`, `charged`,
                     `convicted`, `cleared`, `dropped`, `acquitted` or
                     `withdrawn`, until a report gives a status that they have
                     not had.
      add            Words from a report. Puts that statement in the brief. With
                     `--value` and `--measure` it adds a figure; mark its words
                     in brackets: `"left [six] ashore"`.
      merge          Two people, series, statements or claims. Makes them one.
      split          Figures, statements, or one form of a name. Gives figures a
                     series of their own, which `--group` names, and statements
                     a claim of their own. A name becomes another person's.
      overtake       Two statements or claims. The first is overtaken by the
                     second.
      dispute        Two statements or claims. Both are disputed, and the brief
                     shows them side by side.
      headline       A series. Shows it as the headline of its measure.
      current        A figure. Its value stands, until a report gives one that
                     the story did not yet have. `--measure` and `--scope` say
                     what it counts.
      elsewhere      Reports; or statements, figures or words. Marks them as
                     another event's: their counts, accusations and lines leave
                     the story's own.
      lead           A statement. Its sentence opens the brief, until it is
                     dropped, rejected, or marked as overtaken.
      heading, note  Your own words. Sets the brief's heading, or adds a note of
                     up to 2,000 characters, shown as the editor's. They are
                     checked as a draft is, which may download a large model.
      pin, order     Statements. Puts their sentences in the brief, in that
                     order, at the top of "What else we know", marked as chosen.
                     No format cuts them.
      track, name    A series; for `name`, then your words for it. Makes it a
                     key figure, or labels it.
      drop           Statements or series. Keeps them out of the brief.
      opinion, background
                     Reports or passages. Keeps their headlines, lines,
                     unknowns, counts and accusations out of the story's own.
                     Background is filed under another event.
      own            Reports or passages. Takes off a mark of `opinion`,
                     `background` or `elsewhere`, or claims words that were read
                     as another event's.
      confirm, dismiss
                     A change. Settles a suggested change. A dismissed one
                     leaves the brief, and its claims stand again.
      withhold, unmask
                     A name. Masks it in all that leaves, or lifts a mask. A
                     name that no report has brings a warning, with those like
                     it.
      undo           A decision's number. Takes it back. An undo can be undone.

    \b
    Examples:
      hitherto decide ferry.hitherto reject figure-1a2b --reason "another sinking"
      hitherto decide ferry.hitherto add "left [six] ashore" --value 6 --measure injured
      hitherto decide ferry.hitherto overtake statement-3c4d statement-5e6f
      hitherto decide ferry.hitherto withhold "Ilse Marrowby"
      hitherto decide ferry.hitherto undo 3
    """
    from hitherto.model.proposals import DISMISSING, settles_proposal
    from hitherto.service.story_file import StoryFileService
    from hitherto.views.terminal.layout import wrap
    from hitherto.views.wording.decisions import described, no_such_name
    from hitherto.views.wording.masks import forms_of
    from hitherto.views.wording.proposals import settled

    file = StoryFileService(story, quick=quick)
    with progress_bar() as progress:
        if settles_proposal(action, items):
            decision = file.settle(action, items[0], values, author=author, reason=reason, progress=progress)
        else:
            decision = file.decide(action, items, values, author=author, reason=reason, progress=progress)
    if decision is None:
        said = f"Dismissed {items[0]}." if action in DISMISSING else settled(action)
        show(lambda width: wrap(said, width))
        return
    # Whoever withholds a name has just given it, and must see what the mask covers.
    is_withholding = action == "withhold" and not items[0].startswith("entity-")
    words = described(file.log(withhold=not (show_names or is_withholding))[decision.number - 1])
    show(lambda width: wrap(words, width, f"Decision {decision.number}: "))
    story_now = file.follow().masking(not show_names)
    if action == "withhold":
        named = story_now.masking(not is_withholding)
        masked = next(each for each in named.masks() if each.decision == decision.number)
        show(lambda width: wrap(forms_of(masked), width))
        if is_withholding and (near := named.names_meant(items[0])) is not None:
            warn(no_such_name(items[0], near))
    for notice in story_now.notices:
        warn(notice)


@click.command()
@click.argument("story", type=click.Path(readable=False))
@names_option
@quick_option
def log(story: str, show_names: bool, quick: bool) -> None:
    """The editor's decisions, then any proposals.

    Decisions that are undone, or no longer fit the story, are marked.

    \b
    Examples:
      hitherto log ferry.hitherto
    """
    from hitherto.service.story_file import StoryFileService
    from hitherto.views.terminal.log import log as view
    from hitherto.views.terminal.proposals import waiting
    from hitherto.views.wording.proposals import worded_proposals

    file = StoryFileService(story, quick=quick)
    with progress_bar() as progress:
        read = file.read(progress=progress).masking(not show_names)
    decisions = read.gate.shown(file.log(withhold=False))
    proposals = read.gate.shown(
        worded_proposals(read.unmasked.record, file.proposals.waiting(read.built.documents))
    )
    show(lambda width: view(decisions, read.applied_decisions, width) + waiting(proposals, width))


@click.command(epilog=INPUT_HELP)
@lists_story
def masks(request: Request) -> None:
    """Whose names are masked, why, and in which forms.

    A name is masked if an editor withholds it, or if a report withdraws its naming as a suspect.

    \b
    Examples:
      hitherto masks ferry.hitherto
      hitherto masks ferry.hitherto --show-names
    """
    from hitherto.views.terminal.masks import masks as view

    names = request.read().masks()
    show(lambda width: view(names, width))
