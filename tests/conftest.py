import compileall
import gc
import os
from functools import cache

import httpx
import pytest
from hypothesis import settings

import hitherto
from hitherto.second import posting
from hitherto.service import second_reading

# The same examples on every run and machine. No deadline, as the first example loads the language model.
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

# The models and the collected tests are a great many objects, which the collector need not walk so often.
gc.set_threshold(20_000)

# A developer's own second reader must not be sent the tests' reports.
for name in [each for each in os.environ if each.startswith("HITHERTO_READER_")]:
    del os.environ[name]


def pytest_configure():
    """Where Python may write no bytecode, every process that a test starts would compile the package anew."""
    compileall.compile_dir(hitherto.__path__[0], quiet=1)


@pytest.fixture(autouse=True, scope="session")
def exam_results(tmp_path_factory):
    """They are kept out of the developer's cache. The pretrained models stay where they are."""
    folder = tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(second_reading, "user_cache_path", lambda *_: folder)
        yield folder


@pytest.fixture(autouse=True, scope="session")
def certificates_are_read_once():
    """Every new client of HTTP would read them all, which takes far longer than a request on loopback."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("httpx._transports.default.create_ssl_context", cache(httpx.create_ssl_context))
        yield


@pytest.fixture(autouse=True, scope="session")
def a_failing_reader_is_tried_again_at_once():
    """Unless it sends a `Retry-After`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(posting.RETRY, "backoff_factor", 0)
        yield


@pytest.fixture(autouse=True, scope="session")
def files_are_whole_at_once():
    """A watch would otherwise wait for each file that a test has just written."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("hitherto.service.whole_files.QUIET_SECONDS", 0)
        yield


def pytest_collection_modifyitems(items):
    """Files that start a browser, a server or many processes go first, so that the workers end together."""
    slow = (
        "tests/second/test_ollama",
        "tests/browser/",
        "tests/store/test_processes",
        "tests/pipeline/test_workers",
    )
    items.sort(key=lambda item: not item.nodeid.startswith(slow))


@pytest.fixture(scope="session", autouse=True)
def pages_are_plain():
    """A test that scans a page for a leak could see nothing in a packed one."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("hitherto.views.page.timed_rows.LONGEST_PLAIN_REEL", float("inf"))
        yield
