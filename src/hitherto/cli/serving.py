"""The command that opens the desk."""

import click

from hitherto.cli.reading import quick_option


@click.command()
@click.argument("story", type=click.Path(readable=False), default=".")
@click.option(
    "--port",
    type=click.IntRange(0, 65_535),
    default=0,
    metavar="PORT",
    help="The port on 127.0.0.1; by default, any that is free.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option(
    "--allow-private", is_flag=True, help="Let the desk fetch private and loopback addresses, or use a proxy."
)
@click.option(
    "--author",
    metavar="NAME",
    envvar="HITHERTO_AUTHOR",
    show_envvar=True,
    help="Who decides; by default, the logged-in user.",
)
@quick_option
def serve(
    story: str, port: int, no_browser: bool, allow_private: bool, author: str | None, quick: bool
) -> None:
    """Open the desk: work on a story in the browser.

    STORY is a story file, which is created if need be, or a folder, whose stories are listed; by default,
    this folder. The desk answers only this machine, and Ctrl-C ends it.

    \b
    Examples:
      hitherto serve
      hitherto serve ferry.hitherto
      hitherto serve ferry.hitherto --port 8400 --no-browser
    """
    import os
    import threading
    import webbrowser
    from contextlib import suppress
    from pathlib import Path

    from hitherto.service.story_file import StoryFileService
    from hitherto.views.wording.phrases import fold
    from hitherto.web.server import DeskServer
    from hitherto.web.shelf import Shelf

    is_folder = os.path.isdir(story)  # noqa: PTH112 - Path.is_dir raises for a name that is too long
    opened = Shelf(Path(story), author, quick=quick) if is_folder else StoryFileService(story, quick=quick)
    server = DeskServer(opened, port, allow_private=allow_private, author=author)
    with suppress(KeyboardInterrupt):
        click.echo(f"The desk for {fold(story)} is at\n\n  {server.address}\n\nCtrl-C ends it.")
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.listen()
