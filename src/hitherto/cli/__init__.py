"""The command line: a thin face over the library. Heavy imports wait until a command runs."""

import sys
from typing import Any

import click

from hitherto.cli.asking import ask
from hitherto.cli.assisting import mcp
from hitherto.cli.batching import batch
from hitherto.cli.checking import check
from hitherto.cli.comparing import coverage
from hitherto.cli.deciding import decide, log, masks, search
from hitherto.cli.files import export, report, schema
from hitherto.cli.inspecting import inspect
from hitherto.cli.models import models
from hitherto.cli.pieces import pieces
from hitherto.cli.screens import brief, changes, figures, timeline
from hitherto.cli.second_reader import reader
from hitherto.cli.serving import serve
from hitherto.cli.story_file import add, documents, part, remove, set_, verify
from hitherto.cli.streams import buffer_output, tolerate_encodings, warn, writing_output
from hitherto.cli.watching import watch
from hitherto.cli.words import read_words_as_utf8
from hitherto.model.errors import HithertoError

BAD_INPUT = 2
INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)  # In order of use rather than of the alphabet.

    def main(self, *arguments: Any, **options: Any) -> Any:
        buffer_output()
        try:
            return super().main(*arguments, **options)
        except OSError:
            try:
                with writing_output():  # If it was click's own printing that failed, this fails too.
                    pass
            except HithertoError as error:
                warn(str(error))
                sys.exit(BAD_INPUT)
            raise

    def invoke(self, ctx: click.Context) -> object:
        tolerate_encodings()
        read_words_as_utf8(self.commands.values())
        try:
            return super().invoke(ctx)
        except HithertoError as error:
            warn(str(error))
            ctx.exit(BAD_INPUT)
        except KeyboardInterrupt:
            warn("interrupted")
            ctx.exit(INTERRUPTED)


@click.group(
    "hitherto",
    cls=_Commands,
    commands=[
        brief,
        changes,
        figures,
        timeline,
        coverage,
        ask,
        check,
        report,
        export,
        schema,
        inspect,
        serve,
        mcp,
        add,
        watch,
        pieces,
        batch,
        documents,
        set_,
        part,
        remove,
        verify,
        search,
        decide,
        log,
        masks,
        reader,
        models,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="hitherto", message="hitherto %(version)s")
def main() -> None:
    """What was known, when, and who said so.

    Reads the English-language reports on one developing story and drafts a sourced account of it.
    It reports what sources said, not what is true.

    \b
    Examples:
      hitherto brief reports/
      hitherto brief live-blog.txt --as-of "Wednesday 4 pm"
      hitherto report reports/ -o story.html
    """
