import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { GOOSE, Playground, ownEgg, run, scratch } from "./harness.ts";

/** The frame hash of what the canvas really holds. */
async function canvasHash({ page }: Playground): Promise<string> {
  const rgb565 = await page.locator("#screen").evaluate((canvas: HTMLCanvasElement) => {
    const rgba = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data.buffer;
    return Array.from(
      new Uint32Array(rgba ?? []),
      (p) => ((p & 0xf8) << 8) | ((p >> 5) & 0x7e0) | ((p >> 19) & 0x1f),
    );
  });
  return crc32(Uint16Array.from(rgb565)).toString(16).padStart(8, "0");
}

async function assertReproduced(playground: Playground, line: string, folder: string): Promise<void> {
  const { tick, hash, screen_crc32 } = run(`${line} --fps 30`, folder);
  assert.deepEqual({ tick, hash }, await playground.world());
  assert.equal(await playground.text("frame-hash"), screen_crc32);
  assert.equal(await canvasHash(playground), screen_crc32);
}

test("the copied command reproduces the world and the canvas, after scrubbing both ways", async (t) => {
  const playground = await Playground.open(t, {
    device: { permissions: ["clipboard-read", "clipboard-write"] },
  });
  const folder = scratch(t);
  await playground.type("Seed", "9007199254740993");
  await playground.scrub(90);
  await playground.page.locator("#for").fill("5");
  await playground.click("party");
  await playground.scrub(200);
  await playground.type("Any request", '{"mutate": {"kind": "destroyed", "address": "scene:workspot"}}');
  await playground.click("Send");
  await playground.click("tap");
  await playground.type("Clock at tick 0", "20:29");
  await playground.page.locator("#preset").selectOption("240 × 240 round");
  for (const [ticks, requests] of [
    [3600, 3],
    [150, 1],
    [200, 3],
  ] as const) {
    await playground.scrub(ticks);
    await playground.click("Step");
    await playground.click("Copy command");
    await playground.says(await playground.text("hash"));
    const line = await playground.page.evaluate(() => navigator.clipboard.readText());
    assert.match(line, /^negg run goose --seed 9007199254740993 --clock 20:29 --screen 240x240 --round /);
    assert.equal(line.match(/--send/g)?.length, requests);
    await assertReproduced(playground, line, folder);
  }
});

test("a dropped egg plays, and its name and words stay text", async (t) => {
  const playground = await Playground.open(t);
  const [folder, name] = [scratch(t), "-it's <b>$HOME.egg"];
  const egg = Buffer.from(GOOSE);
  egg.write("<img>", egg.indexOf(":", egg.indexOf('"theme"')) + 3);
  writeFileSync(join(folder, name), egg);
  await playground.drop({ [name]: egg });
  await playground.shows("pets", name);
  await playground.shows("theme-words", "<img>");
  await playground.scrub(400);
  await assertReproduced(playground, await playground.text("command"), folder);
});

test("a refusal shows its code and place, and the world goes on", async (t) => {
  const playground = await Playground.open(t);
  await playground.scrub(100);
  const before = await playground.world();
  const egg = Buffer.from(GOOSE);
  egg.write("3", egg.indexOf('"rows":') + '"rows":'.length);
  await playground.choose("Open an egg…", "broken.egg", egg);
  await playground.says(/broken\.egg was refused\s*egg\.\w+\s*anims\[0\]\.rows, at byte \d+/);
  await playground.type("Any request", '{"state":"party","for":0}');
  await playground.click("Send");
  await playground.says(/request\.for\s*for: /);
  await playground.click("Dismiss");
  assert.ok(await playground.page.locator("#notice").isHidden());
  await playground.type("Seed", "18446744073709551616");
  assert.equal(await playground.page.locator("#seed:invalid").count(), 1);
  assert.deepEqual(await playground.world(), before);
});

test("a refusal outlasts the rest of its drop, and goes with the next action", async (t) => {
  const playground = await Playground.open(t);
  const { page } = playground;
  await page.clock.install();
  await playground.drop({ "broken.egg": "no egg", "good.egg": ownEgg(), "broken.json": "{" });
  await playground.says("broken.json could not be imported");
  await page.clock.fastForward(60_000);
  assert.ok(await page.locator("#notice").isVisible());
  assert.match(await playground.text("notice"), /broken\.egg was refused.*Opened good\.egg.*broken\.json/s);

  for (const action of [
    () => playground.click("party"),
    () => playground.type("Seed", "3"),
    () => playground.scrub(20),
    () => page.locator("#pets button").first().click(),
  ]) {
    await playground.type("Any request", "{}");
    await playground.click("Send");
    assert.ok(await page.locator("#notice").isVisible());
    await action();
    assert.ok(await page.locator("#notice").isHidden());
  }
});

test("the overlays show the floor and the damage, and leave the screen alone", async (t) => {
  const playground = await Playground.open(t);
  const marked = () =>
    playground.page.locator("#overlay").evaluate((canvas: HTMLCanvasElement) => {
      const rgba = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data.buffer;
      return new Uint32Array(rgba ?? []).filter(Boolean).length;
    });
  assert.equal(await marked(), 0);
  await playground.page.getByLabel("Show damage").check();
  // A new world's damage is its whole screen.
  assert.equal(await playground.text("damage"), "67200 px");
  assert.equal(await marked(), 280 * 240 - 278 * 238);
  await playground.page.getByLabel("Show damage").uncheck();
  await playground.page.getByLabel("Show floor").check();
  const whole = await marked();
  await playground.type(
    "Any request",
    '{"mutate":{"kind":"terrain","address":"scene:floor","data":[[40,90],[50,90],[50,100],[40,100]]}}',
  );
  await playground.click("Send");
  assert.ok(whole > 400);
  assert.equal(await marked(), 400, "10 by 10 pixels of a scene at scale 2");
  assert.equal(await canvasHash(playground), await playground.text("frame-hash"));
});

test("the keyboard alone can step, scrub and choose a state", async (t) => {
  const playground = await Playground.open(t);
  const { keyboard } = playground.page;
  await playground.page.locator("#toggle").focus();
  for (const key of ["Tab", "Tab", "Enter", "Enter", "Tab", "ArrowRight"]) await keyboard.press(key);
  assert.equal(await playground.text("tick"), "3");
  const party = playground.page.locator("button:focus", { hasText: "party" });
  for (let presses = 0; presses < 50 && (await party.count()) === 0; presses++) await keyboard.press("Tab");
  await keyboard.press("Space");
  assert.equal(await playground.text("state"), "party");
});

test("imported preferences apply without a reload, and outlast one", async (t) => {
  const playground = await Playground.open(t);
  const { page } = playground;
  await playground.scrub(77);
  await playground.visit("Data");
  const kept = { theme: "dark", screen: { w: 320, h: 240, round: false } };
  const file = { format: "negg-preferences", preferences: { ...kept, lens: 50, speed: "fast" } };
  const utf16 = Buffer.from(`\ufeff${JSON.stringify(file)}\r\n`, "utf16le");
  await playground.choose("Import…", "theirs.json", utf16);
  await playground.says(/Dropped "lens": unknown key\s*Dropped "speed": invalid value/);
  await page.locator("html[data-theme=dark]").waitFor();
  await playground.visit("Play");
  assert.match(await playground.text("command"), /--screen 320x240 --ticks 77$/);
  await page.reload();
  await playground.visit("Data");
  assert.deepEqual(JSON.parse(await playground.download("Export")), { ...file, preferences: kept });
});

for (const [name, width, height, deviceScaleFactor] of [
  ["wide", 1280, 900, 1],
  ["narrow", 360, 740, 2],
] as const) {
  test(`both pages fit a ${name} window`, async (t) => {
    const playground = await Playground.open(t, {
      device: { viewport: { width, height }, deviceScaleFactor },
    });
    const { page } = playground;
    await playground.drop({ "my own pet.egg": ownEgg() });
    await playground.says("Opened");
    await playground.type("Seed", "18446744073709551615");
    await playground.scrub(200);
    await playground.click("party");
    await playground.scrub(260);
    await playground.save();
    await playground.drop({ "save-1.json": await playground.download("Export save-1") });
    await playground.shows("slots", "save-1-2");
    await playground.painted();
    for (const link of ["Play", "Data"] as const) {
      await playground.visit(link);
      if (link === "Data") await playground.shows("eggs", "my own pet.egg");
      await page.screenshot({ path: `screenshots/${name}-${link.toLowerCase()}.png`, fullPage: true });
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      assert.ok(await page.evaluate(() => [...document.images].every((image) => image.naturalWidth > 0)));
    }
  });
}
