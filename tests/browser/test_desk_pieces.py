"""Keeping watch on a piece at the desk."""

from desks import FLOOD, desk_on
from playwright.sync_api import expect
from records import reports

from browser.accessibility import serious_findings

PIECE = "At least four people were killed when the Harle dam burst & <3. Police arrested Tomas Verrin."
LATER = "The death toll has risen to nine, police said. Police said Tomas Verrin had been cleared."


def test_a_piece_is_kept_overtaken_mended_and_forgotten(tab, tmp_path):
    with desk_on(tmp_path / "flood.hitherto") as desk:
        desk.file.add(reports(FLOOD))
        tab.goto(desk.address)
        tab.locator("[data-desk-open=pieces]").click()
        tab.get_by_label("Name of the piece").fill("Front page")
        tab.get_by_label("Its words").fill(PIECE)
        tab.get_by_role("button", name="Keep watch on it").click()
        shown, confirm = tab.locator("#desk-pieces"), tab.locator("#desk-dialog .desk-primary")
        expect(shown).to_contain_text("none overtaken")
        desk.file.add({"text": LATER, "published": "2031-04-01T09:00Z", "outlet": "Kell Post"})
        expect(tab.locator("#desk-overtaken")).to_have_text("2")
        expect(shown).to_contain_text("dam burst & <3.")
        expect(shown).to_contain_text("risen to nine")
        assert serious_findings(tab) == []
        shown.get_by_role("button", name="Edit").click()
        expect(tab.get_by_label("Its words")).to_have_value(PIECE)
        tab.get_by_label("Or its file").set_input_files(
            {"name": "mended.md", "mimeType": "text/markdown", "buffer": b"Nine people have died."}
        )
        tab.get_by_role("button", name="Keep watch on it").click()
        confirm.click()
        expect(shown).to_contain_text("1 sentence, 1 sourced, none overtaken")
        shown.get_by_role("button", name="Forget").click()
        confirm.click()
        expect(tab.locator("#desk-no-pieces")).to_be_visible()
        tab.goto("about:blank")
