"""Uses the simulator's page in Chromium, and takes a wide and a narrow screenshot.

Usage: page.py NEGG FOLDER
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright
from simulator import serve

MARKUP = "<img src=x><b>Sly</b>"


def pack_sly(negg: str, scratch: Path) -> Path:
    """The goose, with markup for words."""
    folder, egg = scratch / "sly", scratch / "sly.egg"
    shutil.copytree(Path(__file__).parents[2] / "pets/goose", folder)
    words = json.loads((folder / "pet.json").read_text())
    words |= {"name": MARKUP, "theme": MARKUP, "credit": MARKUP}
    (folder / "pet.json").write_text(json.dumps(words))
    subprocess.run([negg, "pack", folder, "-o", egg], check=True, stdout=subprocess.PIPE)
    return egg


def use(page: Page, shots: Path) -> None:
    expect(page.get_by_role("heading", level=1)).to_have_text("Goose")
    expect(page.locator("#mood button, #reaction button")).to_have_count(26)
    page.get_by_label("A mood lasts").select_option("600")
    page.get_by_role("button", name="party").press("Enter")
    expect(page.locator("#state")).to_contain_text("party for 59")
    expect(page.locator("#command")).to_contain_text('{"state":"party","for":600}')
    first = page.locator("#screen").screenshot()
    assert any(page.locator("#screen").screenshot() != first for _ in range(20))

    for name, width, height in [("wide", 1280, 800), ("narrow", 360, 740)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        page.screenshot(path=shots / f"simulator-{name}.png", full_page=True)

    page.get_by_label("Set the clock").fill("21:30")
    expect(page.locator("#time")).to_contain_text("21:30")
    page.locator("#pet").select_option("sly")
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    expect(page.locator("img, b")).to_have_count(1)


def main(negg: str, shots: Path) -> None:
    errors: list[str] = []
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        egg = pack_sly(negg, Path(scratch))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        page.on("pageerror", lambda error: errors.append(error.message))
        page.on("console", lambda message: errors.append(message.text))
        with serve(negg, "goose", str(egg), "--clock", "12:30") as simulator:
            page.goto(simulator.url)
            use(page, shots)
            assert not errors, errors
        expect(page.get_by_role("alert")).to_contain_text("does not answer")
    print(f"the page works; its screenshots are in {shots}")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
