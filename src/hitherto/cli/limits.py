"""The options that limit a question or a search to some of the reports."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click


def limit_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command `limits`. A bad day is refused before the reading, which may be long."""

    @click.option("--from", "start", metavar="DAY", help="Only what was published on this ISO day or later.")
    @click.option("--to", "end", metavar="DAY", help="Only what was published on this ISO day or earlier.")
    @click.option("--outlet", metavar="NAME", help="Only what this outlet published.")
    @wraps(command)
    def limited(*given: Any, start: str | None, end: str | None, outlet: str | None, **named: Any) -> None:
        from hitherto.model.within import Limits
        from hitherto.service.limits import span_of_days

        command(*given, limits=Limits(*span_of_days(start, end), outlet), **named)

    return limited
