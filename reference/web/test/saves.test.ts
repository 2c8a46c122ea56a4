import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { launchOptions } from "../tools/chromium.ts";
import { Playground, ROOT, run, scratch } from "./harness.ts";

interface Contract {
  texts: Record<string, string>;
  steps: {
    why: string;
    op: string;
    slot?: string;
    text?: string | null;
    slots?: string[];
    refused?: boolean;
  }[];
}

test("the IndexedDB store keeps the store contract", async (t) => {
  const { texts, steps } = JSON.parse(
    readFileSync(join(ROOT, "spec/data/store-contract.json"), "utf8"),
  ) as Contract;
  const site = await (await Playground.open(t)).module();
  const store = await site.evaluateHandle((site) => site.openSaveStore());
  assert.ok(steps.length > 0);
  for (const { why, op, slot = "", text, slots, refused = false } of steps) {
    const bytes = text ? [...Buffer.from(texts[text] ?? assert.fail(text))] : undefined;
    const done = store.evaluate(
      async (store, { op, slot, bytes }) => {
        if (op === "list") return store.list();
        if (op === "read") return store.read(slot).then((save) => save && [...save]);
        if (op === "write") return store.write(slot, Uint8Array.from(bytes ?? [])).then(() => undefined);
        if (op === "remove") return store.remove(slot).then(() => undefined);
        throw new Error(`unknown op ${op}`);
      },
      { op, slot, bytes },
    );
    if (refused) await assert.rejects(done, why);
    else assert.deepEqual(await done, op === "read" ? bytes : slots, why);
  }
});

test("save, step 500 ticks, load: the hash returns, after a reload too", async (t) => {
  const playground = await Playground.open(t);
  await playground.scrub(130);
  const saved = await playground.world();
  await playground.click("Save");
  await playground.says("Saved");
  await playground.scrub(630);
  const later = await playground.world();
  assert.notEqual(later.hash, saved.hash);
  for (const reload of [false, true]) {
    if (reload) await playground.reload();
    await playground.load("save-1");
    assert.deepEqual(await playground.world(), saved);
    await playground.scrub(500);
    assert.deepEqual(await playground.world(), later);
  }
});

test("a save with seed 2^64-1 goes to negg run and back, and stays in step", async (t) => {
  const playground = await Playground.open(t);
  const folder = scratch(t);
  await playground.type("Seed", "18446744073709551615");
  await playground.scrub(100);
  await playground.page.locator("#for").fill("9");
  await playground.click("asleep");
  await playground.scrub(120);
  await playground.click("Save");
  assert.match(await playground.download("Export save-1", folder), /"seed":"18446744073709551615"/);

  const there = run("negg run goose --load save-1.json --ticks 300 --save back.json", folder);
  await playground.scrub(420);
  assert.deepEqual([{ tick: there.tick, hash: there.hash }, there.drift], [await playground.world(), []]);
  await playground.scrub(2420);
  const unbroken = await playground.world();

  await playground.type("Seed", "1");
  await playground.choose("Import…", "back.json", readFileSync(join(folder, "back.json")));
  await playground.shows("slots", "back");
  assert.equal(await playground.text("hash"), there.hash);
  await playground.scrub(2000);
  assert.deepEqual(await playground.world(), unbroken);
  assert.equal(run(await playground.text("command"), folder).hash, unbroken.hash);
});

test("drift is explained, and an import whose slot is taken says where it went", async (t) => {
  const playground = await Playground.open(t);
  const folder = scratch(t);
  await playground.click("Save");
  const own = await playground.download("Export save-1");
  run("negg run goose --screen 320x240 --ticks 50 --save wide.json", folder);
  await playground.drop({ "Save 1.JSON": readFileSync(join(folder, "wide.json")) });
  await playground.shows("drift", "it was 320x240 and is 280x240");
  await playground.says(/Stored it as save-1-2\.\s*The slot save-1 was taken/);
  await playground.shows("slots", "save-1-2");
  assert.equal(await playground.download("Export save-1"), own);
});

test("a load pauses on the saved tick, and its seed and clock carry over to a new world", async (t) => {
  const playground = await Playground.open(t);
  const folder = scratch(t);
  const { tick, hash } = run("negg run goose --seed 7 --clock 08:00:30 --ticks 90 --save s.json", folder);
  await playground.click("Play");
  await playground.drop({ "s.json": readFileSync(join(folder, "s.json")) });
  await playground.says("Stored it as s.");
  for (const [change, settings] of [
    [() => playground.type("Seed", "9"), "--seed 9 --clock 08:00:30"],
    [() => playground.type("Clock at tick 0", "21:15"), "--seed 7 --clock 21:15"],
    [() => playground.click("Start over"), "--seed 7 --clock 08:00:30"],
  ] as const) {
    await playground.click("Play");
    await playground.load("s");
    assert.equal(await playground.text("toggle"), "Play");
    assert.deepEqual(await playground.world(), { tick, hash });
    await change();
    assert.equal(await playground.text("hash"), run(`negg run goose ${settings}`, folder).hash, settings);
  }
});

test("a newer build's save is neither loaded nor replaced", async (t) => {
  const playground = await Playground.open(t);
  const newer = '{"schemaVersion":2}';
  await playground.click("Save");
  await playground.shows("slots", "save-1");
  await playground.page.evaluate(async (text) => {
    const opening = indexedDB.open("negg-saves");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction("saves", "readwrite");
    writing.objectStore("saves").put(new TextEncoder().encode(text), "save-1");
    await new Promise((resolve) => (writing.oncomplete = resolve));
  }, newer);
  await playground.click("Load save-1");
  await playground.says("save.migrate.newer");
  await playground.click("Save");
  await playground.says("Nothing was saved");
  assert.equal(await playground.download("Export save-1"), newer);
});

test("with storage denied it runs, and says that it cannot save", async (t) => {
  // The profile of someone who has chosen "Don't allow sites to save data".
  const profile = scratch(t);
  mkdirSync(join(profile, "Default"));
  const blocked = { profile: { default_content_setting_values: { cookies: 2 } } };
  writeFileSync(join(profile, "Default/Preferences"), JSON.stringify(blocked));
  const context = await chromium.launchPersistentContext(profile, launchOptions());
  const playground = await Playground.open(t, { context });
  await assert.rejects(
    playground.page.evaluate(() => localStorage.length),
    /denied/,
  );

  await playground.shows("cannot-save", "cannot save");
  await playground.click("Play");
  await playground.plays();
  await playground.click("Pause");
  const { hash } = await playground.world();
  const save = await playground.download("Download now");
  await playground.click("Start over");
  await playground.choose("Import…", "mine.json", save);
  await playground.says("is loaded, but could not be stored");
  assert.equal(await playground.text("hash"), hash);
  await playground.painted();

  await playground.visit("Data");
  await playground.page.getByLabel("Theme").selectOption("dark");
  await playground.page.locator("html[data-theme=dark]").waitFor();
  await playground.shows("unstored", "will not store");
  await playground.shows("offline", "Not cached");
  await context.close();
});
