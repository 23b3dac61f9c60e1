"""The command that looks after the pretrained models."""

import click

from hitherto.cli.streams import progress_bar, show


@click.command()
@click.argument("action", type=click.Choice(["list", "fetch", "remove"]), default="list")
@click.argument(
    "names",
    metavar="[MODEL]...",
    nargs=-1,
    type=click.Choice(["language", "sentence", "entailment", "relevance", "answer"]),
)
def models(action: str, names: tuple[str, ...]) -> None:
    """List, fetch or remove the pretrained models.

    MODEL is language or sentence, which read a story; entailment, for `check` and `ask`; or relevance or
    answer, for `ask`. By default, all five. Fetch them before you go offline. `fetch` also replaces a
    damaged download, and `remove` deletes only what hitherto fetched.

    \b
    Examples:
      hitherto models
      hitherto models fetch
      hitherto models fetch language sentence
      hitherto models remove entailment
    """
    from hitherto.service import models as service
    from hitherto.views.terminal.models import models as view

    with progress_bar() as progress:
        for name in names or service.NAMES:
            if action == "fetch":
                service.fetch(name, progress)
            elif action == "remove":
                service.remove(name)
    show(lambda width: view([each for each in service.listed() if not names or each.name in names], width))
