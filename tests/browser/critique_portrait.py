"""Remakes the picture of the critique in the manual: `python -m tests.browser.critique_portrait`."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.club.running import FLAGPLOT

PICTURE = Path(__file__).parents[2] / "docs" / "images" / "critique.png"


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        for words in ("simulate scarborough-1914 --seed 2 --json --out game", "critique game --out game.html"):
            subprocess.run([*FLAGPLOT, *words.split()], cwd=folder, check=True, capture_output=True)
        with playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser:
            page = browser.new_page(viewport={"width": 1280, "height": 860})
            page.goto((Path(folder) / "game.html").as_uri())
            page.wait_for_selector("body[data-ready]")
            page.get_by_role("link", name="Battles", exact=True).click()
            page.get_by_role("link", name="What each commander knew").first.click()
            for _ in range(7):
                page.locator("#minute").press("ArrowRight")
            page.locator("#minute").blur()
            page.wait_for_timeout(1_000)
            page.screenshot(path=PICTURE)


if __name__ == "__main__":
    main()
