"""The page in stock Firefox, which Mozilla's Marionette drives. One session, since it is slow to start."""

from base64 import b64decode

from marionette_driver import By, Wait
from marionette_driver.keys import Keys

import hitherto
from browser.mill import MILL, text_of_pdf
from hitherto.views.page import timed_rows

SCRIPT_ERRORS = """return Services.console.getMessageArray()
  .filter((each) => each instanceof Ci.nsIScriptError && !(each.flags & each.warningFlag))
  .filter((each) => each.sourceName.startsWith(arguments[0]))
  .map((each) => each.errorMessage)"""


def test_a_packed_page_slides_searches_opens_and_prints(firefox, tmp_path, monkeypatch):
    monkeypatch.setattr(timed_rows, "LONGEST_PLAIN_REEL", 0)
    (tmp_path / "live.txt").write_text(MILL, encoding="utf-8")
    path = tmp_path / "mill.html"
    path.write_text(hitherto.read([tmp_path / "live.txt"], quick=True).page(), encoding="utf-8")

    def find(selector):
        return firefox.find_element(By.CSS_SELECTOR, selector)

    def wait_until(condition):
        Wait(firefox, timeout=20, interval=0.05).until(lambda _: condition())

    def errors():
        with firefox.using_context(firefox.CONTEXT_CHROME):
            return firefox.execute_script(SCRIPT_ERRORS, [path.as_uri()])

    firefox.navigate(f"{path.as_uri()}#as-of=Tuesday%2012:30%20pm")
    wait_until(lambda: find(".slider output").text == "Tuesday 11:00 a.m.")
    assert find(".toll .value").text == "14"
    find("#moment").send_keys(Keys.ARROW_RIGHT)
    wait_until(lambda: firefox.get_url().endswith("#as-of=Tuesday-1:00-pm"))
    assert find(".toll .value").text == "12"

    find(".toll summary").click()
    assert find(".toll mark").text == "12"
    find("nav [data-to=timeline]").click()
    assert firefox.get_url().endswith("&at=timeline")
    firefox.go_back()
    assert firefox.get_url().endswith("#as-of=Tuesday-1:00-pm")

    paper = text_of_pdf(b64decode(firefox._send_message("WebDriver:Print", {}, key="value")))
    assert "As of Tuesday 1:00 p.m." in paper
    assert "Printed only where opened" in paper
    assert "Figure and source" in paper

    find(".filters [name=words]").send_keys("baker")
    hits = firefox.find_elements(By.CSS_SELECTOR, "summary .hit")
    assert [each.text for each in hits if each.is_displayed()] == ["bakery"]

    assert errors() == []
    firefox.execute_script("document.querySelector('.slider').remove(); location.hash = 'as-of=Tuesday'")
    wait_until(errors)
