"""The pretrained models on this machine: listing, fetching and removing them."""

import os

from hitherto.extract.parsing import language_model
from hitherto.meaning.pinned import ANSWER, ENTAILMENT, RELEVANCE, SENTENCE, Pinned
from hitherto.model.models import HeldModel
from hitherto.model.progress import Progress, of_task

_OF_MEANING = {each.name: each for each in (SENTENCE, ENTAILMENT, RELEVANCE, ANSWER)}
_LANGUAGE = "language"
NAMES = (_LANGUAGE, *_OF_MEANING)


def listed() -> list[HeldModel]:
    folder = language_model.held_model()
    language = HeldModel(
        _LANGUAGE,
        f"spaCy's {language_model.FOLDER}",
        "MIT",
        "every reading",
        language_model.PACKAGE.size,
        folder,
    )
    return [language, *map(_held, _OF_MEANING.values())]


def fetch(name: str, progress: Progress | None) -> None:
    """One that is here already is checked, and fetched again if the cache's copy is damaged."""
    if pinned := _OF_MEANING.get(name):
        pinned.mend(progress)
    else:
        language_model.mend_model(of_task(progress, "Fetching the language model"))


def remove(name: str) -> None:
    """Only what hitherto fetched: never a folder that the user names, or an installed package."""
    if pinned := _OF_MEANING.get(name):
        pinned.remove()
    else:
        language_model.remove_cached_model()


def _held(pinned: Pinned) -> HeldModel:
    paths = [path for file in pinned.files if (path := pinned.held(file)) and os.path.isfile(path)]  # noqa: PTH113
    folder = paths[0].parent if len(paths) == len(pinned.files) else None
    return HeldModel(
        pinned.name,
        pinned.repository,
        pinned.licence,
        pinned.purpose,
        sum(file.size for file in pinned.files),
        folder,
    )
