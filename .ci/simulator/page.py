"""Uses the simulator's page in Chromium, and takes a wide and a narrow screenshot.

Usage: page.py NEGG FOLDER
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright
from simulator import PATIENCE_SECONDS, serve

MARKUP = "<img src=x><b>Sly</b>"


def pack(negg: str, egg: Path, words: dict[str, str]) -> str:
    """The frog, with these words and no others."""
    folder = egg.with_suffix("")
    shutil.copytree(Path(__file__).parents[2] / "pets/frog", folder)
    (folder / "pet.json").write_text(json.dumps(words))
    subprocess.run([negg, "pack", folder, "-o", egg], check=True, stdout=subprocess.PIPE)
    return str(egg)


def see_the_screen_change(page: Page) -> None:
    first, end = (page.locator("#screen").screenshot(), time.monotonic() + PATIENCE_SECONDS)
    while page.locator("#screen").screenshot() == first:
        assert time.monotonic() < end, "the screen stands still"


def use(page: Page, shots: Path) -> None:
    expect(page.get_by_role("heading", level=1)).to_have_text("Goose")
    expect(page.locator("#mood button, #reaction button")).to_have_count(26)
    page.get_by_label("A mood lasts").select_option("600")
    page.get_by_role("button", name="party").press("Enter")
    # Below 600, so it counts down.
    expect(page.locator("#lasting")).to_have_text(re.compile(r"party for [1-5]\d\d s"))
    expect(page.get_by_role("button", pressed=True)).to_have_text("party")
    expect(page.locator("#command")).to_contain_text('{"state":"party","for":600}')
    see_the_screen_change(page)

    for name, width, height in [("wide", 1280, 800), ("narrow", 360, 740)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        page.screenshot(path=shots / f"simulator-{name}.png", full_page=True)

    page.get_by_label("Set the clock").fill("21:30")
    expect(page.locator("#time")).to_contain_text("21:3")
    page.locator("#pet").select_option("sly")
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    expect(page.locator("img, b")).to_have_count(1)
    page.locator("#pet").select_option("mute")
    expect(page.get_by_role("heading", level=1)).to_have_text("mute")
    expect(page.locator("#theme, #credit").filter(visible=True)).to_have_count(0)


def main(negg: str, shots: Path) -> None:
    errors: list[str] = []
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        markup = dict.fromkeys(["name", "theme", "credit"], MARKUP)
        sly = pack(negg, Path(scratch, "sly.egg"), markup)
        mute = pack(negg, Path(scratch, "mute.egg"), {"name": ""})
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        expect.set_options(timeout=PATIENCE_SECONDS * 1000)
        page.on("pageerror", lambda error: errors.append(error.message))
        page.on("console", lambda message: errors.append(message.text))
        with serve(negg, "goose", sly, mute, "--clock", "12:30") as simulator:
            page.goto(simulator.url)
            use(page, shots)
            assert not errors, errors
        expect(page.get_by_role("alert")).to_contain_text("does not answer")
    print(f"the page works; its screenshots are in {shots}")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
