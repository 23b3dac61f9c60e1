"""Real Chromium, as installed on the machine. HITHERTO_CHROMIUM names another."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest.fixture(scope="package")
def browser():
    program = os.environ.get("HITHERTO_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
    if not program:
        refuse = pytest.fail if os.environ.get("HITHERTO_REQUIRE_BROWSER") else pytest.skip
        refuse("the browser tests need Chromium on the PATH, or in HITHERTO_CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=OFFLINE)


@pytest.fixture
def tab(browser):
    """A tab in which any script error, or breach of the content security policy, fails the test."""
    context = browser.new_context(viewport={"width": 1280, "height": 900}, reduced_motion="reduce")
    tab, errors = context.new_page(), []
    tab.on("pageerror", lambda error: errors.append(str(error)))
    tab.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
    yield tab
    context.close()
    assert errors == []
