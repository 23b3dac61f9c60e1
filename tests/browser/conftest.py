"""Real Chromium and Firefox, as installed. HITHERTO_CHROMIUM and HITHERTO_FIREFOX name others."""

import os
import shutil
from contextlib import contextmanager

import pytest
from marionette_driver.marionette import Marionette
from playwright.sync_api import sync_playwright

NAMES = {
    # The shell is the same engine without a window's furniture, and opens a tab in a third of the time.
    "Chromium": ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"),
    "Firefox": ("firefox-esr", "firefox"),
}
DESKTOP = {"width": 1280, "height": 900}
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# Marionette's own preferences turn off updates, telemetry and the captive-portal check.
FIREFOX_OFFLINE = {"network.dns.disabled": True, "network.trr.mode": 5, "network.proxy.type": 0}
# The desk asks for its status again sooner, so that no test waits on it. Its other timers are left alone.
EAGER_DESK = """{
  const later = setTimeout;
  window.setTimeout = (task, pause, ...rest) =>
    later(task, task.name === "keepFollowing" ? 200 : pause, ...rest);
}"""


def installed(name):
    variable = f"HITHERTO_{name.upper()}"
    program = os.environ.get(variable) or next(filter(None, map(shutil.which, NAMES[name])), None)
    if not program:
        refuse = pytest.fail if os.environ.get("HITHERTO_REQUIRE_BROWSER") else pytest.skip
        refuse(f"this test needs {name} on the PATH, or in {variable}")
    return program


@pytest.fixture(scope="package")
def browser():
    program = installed("Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=OFFLINE)


@pytest.fixture
def firefox(tmp_path, monkeypatch):
    """With this variable, Firefox stops dead rather than connect to any address but loopback."""
    monkeypatch.setenv("MOZ_DISABLE_NONLOCAL_CONNECTIONS", "1")
    client = Marionette(
        app="fxdesktop",
        bin=installed("Firefox"),
        port=0,
        headless=True,
        prefs=FIREFOX_OFFLINE,
        workspace=str(tmp_path),
        gecko_log=str(tmp_path / "firefox.log"),
    )
    try:
        client.start_session()
        yield client
    finally:
        client.cleanup()


@contextmanager
def watched_tab(browser):
    """With a list of its script errors, and its breaches of the content security policy."""
    with browser.new_context(viewport=DESKTOP, reduced_motion="reduce") as context:
        context.add_init_script(EAGER_DESK)
        tab, errors = context.new_page(), []
        tab.on("pageerror", lambda error: errors.append(str(error)))
        tab.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
        yield tab, errors


@pytest.fixture
def tab(browser):
    """A tab in which any script error, or breach of the content security policy, fails the test."""
    with watched_tab(browser) as (tab, errors):
        yield tab
    assert errors == []


@pytest.fixture(scope="module")
def tab_of_the_file(browser):
    with watched_tab(browser) as watched:
        yield watched


@pytest.fixture
def reused_tab(tab_of_the_file):
    """The same, but one for a whole file of tests, for pages that store nothing."""
    tab, errors = tab_of_the_file
    errors.clear()
    tab.set_viewport_size(DESKTOP)
    tab.emulate_media(media="null", color_scheme="light")
    yield tab
    assert errors == []
