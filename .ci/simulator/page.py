"""Uses the simulator's page in Chromium, and leaves screenshots in FOLDER.

Usage: page.py NEGG FOLDER [CHECK...]
"""

import json
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright
from simulator import TIMEOUT_SECONDS, serve

MARKUP = "<img src=x><b>Sly</b>"
WIDTHS = {"wide": (1280, 800), "narrow": (360, 740)}
# The left edge of each character of an element's text, in the order in which they are stored.
CHARACTER_EDGES = """element => [...element.textContent].map((_, index) => {
    const range = new Range();
    range.setStart(element.firstChild, index);
    range.setEnd(element.firstChild, index + 1);
    return range.getBoundingClientRect().left;
})"""


@dataclass
class Setup:
    negg: str
    page: Page
    scratch: Path
    screenshots: Path

    def pack(self, name: str, words: dict[str, str]) -> str:
        """The frog, with these words and no others."""
        folder, egg = self.scratch / name, self.scratch / f"{name}.egg"
        shutil.copytree(Path(__file__).parents[2] / "pets/frog", folder, dirs_exist_ok=True)
        (folder / "pet.json").write_text(json.dumps(words))
        subprocess.run([self.negg, "pack", folder, "-o", egg], check=True, stdout=subprocess.PIPE)
        return str(egg)

    def press(self, state: str) -> None:
        self.page.locator("#mood").get_by_role("button", name=state, exact=True).press("Enter")

    def screenshot(self, name: str) -> None:
        for size, (width, height) in WIDTHS.items():
            self.page.set_viewport_size({"width": width, "height": height})
            assert self.page.evaluate("document.documentElement.scrollWidth") <= width
            self.page.screenshot(path=self.screenshots / f"simulator-{name}-{size}.png")


def see_the_screen_change(page: Page) -> None:
    first, end = (page.locator("#screen").screenshot(), time.monotonic() + TIMEOUT_SECONDS)
    while page.locator("#screen").screenshot() == first:
        assert time.monotonic() < end, "the screen stands still"


def controls_work_and_words_stay_text(setup: Setup) -> None:
    page, messages = setup.page, list[str]()
    page.on("console", lambda message: messages.append(message.text))
    sly = setup.pack("sly", dict.fromkeys(["name", "theme", "credit"], MARKUP))
    with serve(setup.negg, "goose", sly, setup.pack("mute", {"name": ""})) as simulator:
        page.goto(simulator.url)
        expect(page.get_by_role("heading", level=1)).to_have_text("Goose")
        expect(page.locator("#mood button, #reaction button")).to_have_count(26)
        page.get_by_label("A mood lasts").select_option("600")
        setup.press("party")
        # Below 600, so it counts down.
        expect(page.locator("#lasting")).to_have_text(re.compile(r"party for [1-5]\d\d s"))
        expect(page.get_by_role("button", pressed=True)).to_have_text("party")
        expect(page.locator("#command")).to_contain_text('{"state":"party","for":600}')
        see_the_screen_change(page)
        setup.screenshot("live")

        page.locator("#pet").select_option("sly")
        expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
        expect(page.locator("img, b")).to_have_count(1)
        page.locator("#pet").select_option("mute")
        expect(page.get_by_role("heading", level=1)).to_have_text("mute")
        expect(page.locator("#theme, #credit").filter(visible=True)).to_have_count(0)
        assert not messages, messages


def each_text_has_its_own_direction(setup: Setup) -> None:
    page = setup.page
    words = {"name": "צפרדע!", "theme": "ضفدع أخضر.", "credit": "רשות הרבים!", "license": "0BSD"}
    with serve(setup.negg, setup.pack("rtl", words)) as simulator:
        page.goto(simulator.url)
        expect(page.locator("#name")).to_have_text(words["name"])
        for text in "#name", "#theme", "#credit > :first-child":
            edges = page.locator(text).evaluate(CHARACTER_EDGES)
            assert edges[-1] == min(edges), f"{text}: the punctuation is not at the left end"
        licence = page.locator("#credit > :last-child").evaluate(CHARACTER_EDGES)
        assert licence == sorted(licence) and licence[0] > max(edges), "the licence has moved"
        expect(page.locator("#pet option")).to_have_css("direction", "rtl")
        expect(page).to_have_title(f"\u2068{words['name']}\u2069 · negg simulator")
        setup.screenshot("right-to-left")


def a_restart_that_the_page_did_not_see_shows_the_new_name(setup: Setup) -> None:
    page = setup.page
    with serve(setup.negg, setup.pack("pet", {"name": "Ann"})) as first:
        page.goto(first.url)
        expect(page.locator("#name")).to_have_text("Ann")
        # As in a hidden tab, the page gets no animation frame and so makes no call.
        page.evaluate("""() => new Promise((stopped) => {
            const request = requestAnimationFrame;
            requestAnimationFrame = (next) => {
                window.wake = () => (requestAnimationFrame = request)(next);
                stopped();
            };
        })""")
    with serve(setup.negg, setup.pack("pet", {"name": "Bob"}), port=first.port):
        page.evaluate("wake()")
        expect(page.locator("#name")).to_have_text("Bob")
        expect(page.locator("#pet option")).to_have_text("Bob")


def an_outage_is_in_sight_from_the_buttons(setup: Setup) -> None:
    page, alert = setup.page, setup.page.get_by_role("alert")
    page.set_viewport_size({"width": 360, "height": 740})
    with serve(setup.negg) as simulator:
        page.goto(simulator.url)
        expect(page.locator("#name")).to_have_text("Goose")
        page.locator("footer").scroll_into_view_if_needed()
    expect(alert).to_contain_text("does not answer")
    expect(page.locator("#name")).not_to_be_in_viewport()
    expect(alert).to_be_in_viewport(ratio=1)
    page.screenshot(path=setup.screenshots / "simulator-outage-narrow.png")
    with serve(setup.negg, port=simulator.port):
        expect(alert).to_be_hidden()


def a_frozen_simulator_is_an_outage(setup: Setup) -> None:
    page, alert = setup.page, setup.page.get_by_role("alert")
    with serve(setup.negg) as simulator:
        page.goto(simulator.url)
        expect(page.locator("#name")).to_have_text("Goose")
        simulator.process.send_signal(signal.SIGSTOP)
        expect(alert).to_contain_text("does not answer", timeout=20_000)
        simulator.process.send_signal(signal.SIGCONT)
        expect(alert).to_be_hidden()


def saving_goes_on_after_a_save_that_does_not_load(setup: Setup) -> None:
    page, data = setup.page, setup.scratch
    (data / "worlds").mkdir()
    (data / "worlds/goose.save.json").write_text("{")
    with serve(setup.negg, data=data) as simulator:
        page.goto(simulator.url)
        expect(page.locator("#notices")).to_contain_text("set aside as goose.save.json.1.bak")
        setup.screenshot("notices")
        setup.press("party")
        expect(page.locator("#state")).to_have_text("party")
    with serve(setup.negg, data=data, port=simulator.port):
        expect(page.locator("#notices li")).to_have_count(0)
        page.reload()
        expect(page.locator("#state")).to_have_text("party")


def a_change_that_is_not_stored_is_shown_as_refused(setup: Setup) -> None:
    page, data = setup.page, setup.scratch / "data"
    data.write_text("no folder")
    with serve(setup.negg, data=data) as simulator:
        page.goto(simulator.url)
        page.locator("#pet").select_option("frog")
        expect(page.get_by_role("alert")).to_contain_text("nothing was changed")
        expect(page.locator("#pet")).to_have_value("goose")
        setup.screenshot("refusal")
        data.unlink()
        setup.press("party")
        expect(page.get_by_role("alert")).to_be_hidden()
        expect(page.locator("#notices li")).to_have_count(0)


def a_low_rate_slows_the_page_down(setup: Setup) -> None:
    page, statuses = setup.page, list[int]()
    page.on("response", lambda response: statuses.append(response.status))
    with serve(setup.negg, "--rate", "10") as simulator:
        page.goto(simulator.url)
        expect(page.locator("#pace")).to_contain_text("10 requests a second")
        page.wait_for_timeout(3000)
        assert set(statuses) == {200}, statuses

        # Another client uses up the rate. The page still loads, and repeats what was refused.
        page.add_init_script("""new MutationObserver(() => {
            window.alerted ||= document.getElementById("problem")?.textContent;
        }).observe(document, {childList: true, subtree: true})""")
        for act in page.reload, lambda: setup.press("party"):
            while simulator.call("GET", "/v1/state")["ok"]:
                pass
            act()
        expect(page.locator("#state")).to_have_text("party")
        assert not page.evaluate("window.alerted")
        setup.screenshot("slow")


def the_clock_follows_the_pet_and_can_be_set_twice(setup: Setup) -> None:
    page, field = setup.page, setup.page.get_by_label("Set the clock")
    with serve(setup.negg, "--clock", "12:30") as simulator:
        page.goto(simulator.url)
        expect(field).to_have_value(re.compile("^12:3"))
        for _ in range(2):
            # Keys, unlike `fill`, make no event when the value stays the same.
            field.click(position={"x": 16, "y": 16})
            page.keyboard.type("0915A")
            expect(page.locator("#time")).to_have_text(re.compile("^09:1"))
            simulator.call("POST", "/v1/clock", {"clock": "23:00"})
            expect(field).to_have_value(re.compile("^23:0"))


CHECKS = [
    controls_work_and_words_stay_text,
    each_text_has_its_own_direction,
    a_restart_that_the_page_did_not_see_shows_the_new_name,
    an_outage_is_in_sight_from_the_buttons,
    a_frozen_simulator_is_an_outage,
    saving_goes_on_after_a_save_that_does_not_load,
    a_change_that_is_not_stored_is_shown_as_refused,
    a_low_rate_slows_the_page_down,
    the_clock_follows_the_pet_and_can_be_set_twice,
]


def main(negg: str, screenshots: Path, chosen: list[str]) -> None:
    checks, errors = {check.__name__: check for check in CHECKS}, list[str]()
    expect.set_options(timeout=TIMEOUT_SECONDS * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name in chosen or checks:
            with tempfile.TemporaryDirectory() as scratch, browser.new_page(locale="en-US") as page:
                page.set_default_timeout(TIMEOUT_SECONDS * 1000)
                page.on("pageerror", lambda error: errors.append(error.message))
                checks[name](Setup(negg, page, Path(scratch), screenshots))
            assert not errors, errors
            print(f"ok: {name}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), sys.argv[3:])
