"""A real desk on loopback, and a client that holds its token."""

import threading
from contextlib import contextmanager

import httpx
from sittings import Sat

from hitherto import StoryFile
from hitherto.service.story_file import StoryFileService
from hitherto.web.server import DeskServer
from hitherto.web.shelf import Shelf

FLOOD = (
    "At least four people were killed when the Harle dam burst, police said.\n\n"
    "Police arrested Tomas Verrin on suspicion of sabotage. The bridge at Kell has reportedly collapsed."
)
BLOG = (
    "Tuesday 4:10 p.m.\nSix people were injured in the flood, the mayor said.\n\n"
    "Tuesday 3:05 p.m.\nTwo people were injured in the flood, the mayor said.\n\n"
    "Tuesday 2:00 p.m.\nThe river has broken its banks at Kell.\n"
)
SHELTERS = "The council opened three shelters in Kell."


def disagreeing(path):
    """A story whose second reader has another toll and another lead than the built-in, and accuses nobody."""
    texts = (
        "Four people were killed when the Harle dam burst, police said.",
        "Six people were killed when the Harle dam burst, police said.\n\n"
        f"Police arrested Tomas Verrin on suspicion of sabotage. {SHELTERS}",
    )
    sat = Sat(path, [{"text": text, "published": f"2031-03-0{day}"} for day, text in enumerate(texts, 4)])
    four = sat.ruling("toll", "Four", measure="dead", value="4", stands="yes")
    sat.sit(2, four, sat.ruling("lead", SHELTERS))
    return path


@contextmanager
def desk_on(path, quick=True, **options):
    shelf = {"quick": quick, "settings": options.get("settings")}
    opened = Shelf(path, "Edda", **shelf) if path.is_dir() else StoryFileService(path, quick=quick)
    server = DeskServer(opened, author="Edda", **options)
    root, _, token = server.address.partition("/?token=")
    thread = threading.Thread(target=server.listen)
    thread.start()
    headers = {"Authorization": f"Bearer {token}"}
    try:
        with httpx.Client(base_url=root, headers=headers, timeout=120, trust_env=False) as client:
            client.address, client.token, client.file = server.address, token, StoryFile(path, quick=quick)
            client.stop = lambda: (setattr(server, "should_exit", True), thread.join())
            yield client
    finally:
        server.should_exit = True
        thread.join()
