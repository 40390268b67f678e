"""Remakes the picture of a forecast in the manual: `python -m tests.browser.forecast_portrait`."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.club.running import FLAGPLOT

PICTURE = Path(__file__).parents[2] / "docs" / "images" / "forecast.png"
FORECAST = "forecast scarborough-1914 --runs 50 --out forecast.html"


def photograph(file):
    """Down to the ships at risk."""
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        page = browser.new_page(viewport={"width": 1280, "height": 1400})
        page.goto(file.as_uri())
        paper = page.locator(".paper").first.bounding_box()
        foot = page.get_by_role("heading", name="Where they meet").bounding_box()["y"]
        page.screenshot(path=PICTURE, full_page=True, clip=paper | {"height": foot - 20 - paper["y"]})


def main():
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([*FLAGPLOT, *FORECAST.split()], cwd=folder, check=True, capture_output=True)
        photograph(Path(folder) / "forecast.html")


if __name__ == "__main__":
    main()
