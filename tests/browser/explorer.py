"""The Search view, as a user handles it."""

from pathlib import Path
from xml.etree import ElementTree

from playwright.sync_api import expect

NILSSON = "board=2,8,3/1,6,4/7,0,5&goal=snail&heuristic=hamming&tie-break=fifo&move-order=LURD"
TEXTBOOK = "board=7,2,4/5,0,6/8,3,1&goal=first"  # 1,480 expansions.
BOX = "x", "y", "width", "height"


class Explorer:
    def __init__(self, lab):
        self.lab, self.page = lab, lab.page
        self.part = lab.page.get_by_test_id

    def open(self, link, state="solved"):
        self.lab.follow(f"view=search&run=1&{link}", state)
        return self.rests()

    def rests(self):
        expect(self.part("tree")).to_have_attribute("aria-busy", "false")
        return self

    def go_to(self, step):
        self.page.get_by_role("slider", name="Position in the search").fill(str(step))
        expect(self.part("story")).to_contain_text(f"Step {step:,}")
        return self.rests()

    def frontier(self, side=0):
        entries = self.part("frontier-list").nth(side).locator("[data-board]")
        return entries.evaluate_all("(all) => all.map((entry) => entry.dataset.board)")

    def pixels(self):
        return hash(self.rests().part("tree").evaluate("(canvas) => canvas.toDataURL()"))

    def save(self, *buttons):
        self.lab.press("Save")
        with self.page.expect_download() as download:
            self.lab.press(*buttons)
        self.page.keyboard.press("Escape")
        return Path(download.value.path()).read_bytes()

    def cards(self):
        """The nodes on screen, read from a saved picture: (state, texts, x, y)."""
        cards = []
        for group in ElementTree.fromstring(self.save("As on screen", "SVG")).findall("{*}g"):
            x, y, width, height = (float(group[0].get(name)) for name in BOX)
            texts = " ".join(text.text for text in group.findall("{*}text"))
            cards.append((group.get("class").split()[1], texts, x + width / 2, y + height / 2))
        return cards
