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

    A model that is damaged or cannot be had stops the command with exit status 2, and nothing read with it is
    stored. `hitherto models fetch` replaces a damaged download; it never alters a folder that you name. A
    stored story is shown without any model.

    To use a copy of a model's folder, name it in HITHERTO_MODEL (for language), HITHERTO_SENTENCE_MODEL,
    HITHERTO_ENTAILMENT_MODEL, HITHERTO_RELEVANCE_MODEL or HITHERTO_ANSWER_MODEL. That folder, or an installed
    en_core_web_md 3.8.0, must hold the pinned files.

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
