"""Reads the HTML reports of broken ports in Chromium, and takes a screenshot of each.

Usage: report_page.py NEGG BROKEN_PORT FOLDER
"""

import io
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageChops
from playwright.sync_api import Locator, Page, expect, sync_playwright

MAGENTA = (255, 0, 255)


@dataclass
class Reports:
    """Runs `negg conform` against a broken port, and opens its page."""

    negg: Path
    port: Path
    page: Page
    scratch: Path
    shots: Path

    def open(self, name: str, flaw: str, status: int, *options: str) -> Page:
        file = self.scratch / f"{name}.html"
        command = [str(self.negg), "conform", "--timeout=120", f"--html={file}", *options]
        command += ["--", str(self.port), flaw]
        run = subprocess.run(command, cwd=self.scratch, capture_output=True, check=False)
        assert run.returncode == status, run
        self.page.goto(file.as_uri())
        for width in (360, 1100):
            self.page.set_viewport_size({"width": width, "height": 1400})
            assert self.page.evaluate("document.documentElement.scrollWidth") <= width, name
        self.page.screenshot(path=self.shots / f"report-{name}.png")
        return self.page


def as_seen(image: Locator) -> Image.Image:
    return Image.open(io.BytesIO(image.screenshot())).convert("RGB")


def one_wrong_pixel_is_enlarged_and_marked(reports: Reports) -> None:
    page = reports.open("pixel", "speck", 1, "--filter=render/adapter/frame-of-many-rows")
    expect(page.locator(".failure")).to_contain_text("1 of 18291 pixels differ")
    expected, got = (
        as_seen(page.get_by_alt_text(f"{name}, enlarged, with (40, 40) marked"))
        for name in ("expected", "got")
    )
    box = ImageChops.difference(expected, got).getbbox()
    assert box, "the enlargements are the same"
    left, top, right, bottom = box
    assert 12 <= right - left <= 20 and 12 <= bottom - top <= 20, box
    x, y = (left + right) // 2, (top + bottom) // 2
    for point in [(left - 4, y), (right + 3, y), (x, top - 4), (x, bottom + 3)]:
        assert got.getpixel(point) == MAGENTA, point


def later_failures_say_how_to_get_their_tick(reports: Reports) -> None:
    page = reports.open("many", "stumble", 1, "--level=world", "--quick")
    failures = page.locator(".failure")
    expect(failures.filter(has_text="first differs on tick")).to_have_count(10)
    later = failures.filter(has_text="the repeat command finds this one's")
    expect(later).to_have_count(failures.count() - 10)
    later.last.locator("summary").click()
    expect(later.last.get_by_text("only the first 10 failures")).to_be_visible()


def the_verdict_says_what_it_covers(reports: Reports) -> None:
    cases = "--filter=egg/adapter/*"
    page = reports.open("unlisted", "wrong-code", 1, cases, "--list-failures=known.txt")
    expect(page.locator(".note")).to_have_count(0)
    page = reports.open("known", "wrong-code", 0, cases, "--known-failures=known.txt")
    expect(page.locator("strong")).to_have_text("Passed but for known failures.")
    expect(page.get_by_text("so they do not fail the run")).to_be_in_viewport()
    page = reports.open("verdicts", "terse", 0, cases, "--verdicts-only")
    expect(page.get_by_text("was not compared, so no level is passed in full")).to_be_in_viewport()


def a_rule_is_formatted_and_whole(reports: Reports) -> None:
    page = reports.open("rules", "terse", 1, "--rule=PROTO-3")
    page.locator(".failure").get_by_role("link", name="PROTO-3").first.click()
    rule = page.locator("#PROTO-3")
    expect(rule).to_be_in_viewport()
    expect(rule.locator("em")).to_have_text("facts")
    expect(rule.get_by_role("cell", name="palette", exact=True)).to_be_visible()
    expect(rule).to_contain_text("It is the same in both layouts.")
    for text in page.locator(".rule").all_inner_texts():
        assert not re.search(r"`|\*\*|\|---|\]\(", text), text


def main(negg: Path, port: Path, shots: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        page.set_default_timeout(120_000)
        reports = Reports(negg, port, page, Path(scratch), shots)
        for check in [
            one_wrong_pixel_is_enlarged_and_marked,
            later_failures_say_how_to_get_their_tick,
            the_verdict_says_what_it_covers,
            a_rule_is_formatted_and_whole,
        ]:
            check(reports)
            print("ok", check.__name__)


if __name__ == "__main__":
    main(*(Path(word).resolve() for word in sys.argv[1:]))
