/** No world, save or egg is lost or replaced unasked. */

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { Playground, ownEgg, run, scratch } from "./harness.ts";

const pickPet = (playground: Playground, index: number) =>
  playground.page.locator("#pets button").nth(index).click();

test("Save asks unless the world on screen follows from what the slot holds", async (t) => {
  const playground = await Playground.open(t);
  await playground.scrub(50);
  assert.equal(await playground.save(), 0);
  await playground.click("party");
  await playground.scrub(100);
  assert.equal(await playground.save(), 0);
  // Not through Export, since Chromium drops downloads that come in a burst.
  const stored = async () =>
    (await playground.module()).evaluate(async (site) =>
      new TextDecoder().decode(await (await site.openSaveStore()).read("save-1")),
    );
  assert.match(await stored(), /"tick":"100"/);

  const otherWorlds: Record<string, () => Promise<void>> = {
    "an earlier tick": () => playground.scrub(60),
    "another future": async () => {
      await playground.scrub(60);
      await playground.click("asleep");
      await playground.scrub(200);
    },
    "another seed": () => playground.type("Seed", "5"),
    "another screen": () => playground.type("Width", "300"),
    "another pet": () => pickPet(playground, 1),
    "a new start": () => playground.click("Start over"),
    "another visit": () => playground.reload(),
  };
  for (const [name, change] of Object.entries(otherWorlds)) {
    await playground.click("Start over");
    await playground.scrub(100);
    await playground.save("replace");
    const before = await stored();
    await change();
    assert.equal(await playground.save("keep"), 1, name);
    assert.equal(await stored(), before, name);
  }
});

test("Save asks before it replaces another tab's save, even one that came during the question", async (t) => {
  const first = await Playground.open(t);
  await first.save();
  const second = await first.secondTab();
  await second.scrub(70);
  assert.equal(await second.save("replace"), 1);
  await first.scrub(30);
  assert.equal(await first.save("keep"), 1);
  assert.match(await first.download("Export save-1"), /"tick":"70"/);

  // A real dialog would halt a tab that shares its process, so this one starts the other write itself.
  await second.scrub(80);
  const late = await second.download("Download now");
  const site = await first.module();
  const asked = await site.evaluateHandle(async (site, late) => {
    const [store, asked] = [await site.openSaveStore(), { times: 0 }];
    window.confirm = () => {
      if (++asked.times === 1) void store.write("save-1", new TextEncoder().encode(late));
      return asked.times === 1;
    };
    return asked;
  }, late);
  await first.save();
  assert.deepEqual(await asked.jsonValue(), { times: 2 });
  assert.equal(await first.download("Export save-1"), late);
});

test("a save of an opened egg resumes after a reload, beside a newer egg of that name", async (t) => {
  const playground = await Playground.open(t);
  const folder = scratch(t);
  await playground.drop({ "mine.egg": ownEgg() });
  await playground.says("Opened");
  await playground.scrub(140);
  const saved = await playground.world();
  await playground.save();

  for (const newer of [undefined, ownEgg(2)]) {
    await playground.reload();
    if (newer) await playground.drop({ "mine.egg": newer }).then(() => playground.says("Opened"));
    await playground.load("save-1");
    assert.deepEqual(await playground.world(), saved);
    assert.ok(await playground.page.locator("#drift").isHidden());
    const name = newer ? `${crc32(ownEgg()).toString(16).padStart(8, "0")}-mine.egg` : "mine.egg";
    for (const file of [name, "save-1.json"]) await playground.download(`Download ${file}`, folder);
    assert.deepEqual(readFileSync(join(folder, name)), ownEgg());
    await playground.assertCommand(folder);
  }

  const reindented = JSON.stringify(JSON.parse(await playground.download("Export save-1")), null, 2);
  await playground.reload();
  await playground.drop({ "edited.json": `\ufeff${reindented.replaceAll("\n", "\r\n")}` });
  await playground.says("Stored it");
  assert.deepEqual(await playground.world(), saved);
  assert.ok(await playground.page.locator("#drift").isHidden());

  await playground.visit("Data");
  playground.answer = () => true;
  await playground.click("Delete mine.egg");
  await playground.page.locator("#eggs li").waitFor({ state: "detached" });
  await playground.visit("Play");
  await playground.reload();
  await playground.load("save-1");
  await playground.says(`Open the egg whose CRC-32 is ${crc32(ownEgg()).toString(16).padStart(8, "0")}`);
});

test("no import or reset of preferences ends a world", async (t) => {
  const playground = await Playground.open(t);
  const file = JSON.stringify({ format: "negg-preferences", preferences: { pet: "otter", speed: 4 } });
  for (const start of [
    () => playground.click("party"),
    () => playground.drop({ "mine.egg": ownEgg() }).then(() => playground.says("Opened")),
    () => playground.save().then(() => playground.load("save-1")),
  ]) {
    await start();
    await playground.scrub(77);
    const [world, command] = [await playground.world(), await playground.text("command")];
    await playground.visit("Data");
    await playground.choose("Import…", "theirs.json", file);
    await playground.says("This world plays on");
    await playground.click("Reset pet");
    await playground.visit("Play");
    assert.deepEqual([await playground.world(), await playground.text("command")], [world, command]);
  }
});

test("a world that another has replaced can be returned to, with its requests", async (t) => {
  const playground = await Playground.open(t);
  await playground.scrub(40);
  await playground.click("party");
  await playground.scrub(90);
  const state = () => Promise.all(["hash", "frame-hash", "command"].map((id) => playground.text(id)));
  const before = await state();
  await pickPet(playground, 1);
  await playground.drop({ "mine.egg": ownEgg() });
  await playground.says("Opened");
  await playground.page.getByLabel("Earlier worlds").selectOption(`goose at tick 90, ${before[0] ?? ""}`);
  assert.deepEqual(await state(), before);
  await playground.shows("earlier", "mine.egg at tick 0");

  await playground.scrub(20);
  await playground.click("asleep");
  await playground.scrub(90);
  assert.doesNotMatch(await playground.text("command"), /party/);
  await playground.page.getByLabel("Earlier worlds").selectOption({ index: 1 });
  await playground.scrub(90);
  assert.deepEqual(await state(), before);
});

test("what the first release stored opens whole, while one of its tabs is still open", async (t) => {
  const folder = scratch(t);
  writeFileSync(join(folder, "mine.egg"), ownEgg());
  const worlds = {
    base: run("negg run otter --seed 7 --screen 320x240 --ticks 500 --save base.json", folder),
    own: run("negg run ./mine.egg --screen 320x240 --ticks 60 --save own.json", folder),
  };
  const saves = Object.keys(worlds).map(
    (slot) => [slot, readFileSync(join(folder, `${slot}.json`), "utf8")] as const,
  );
  const preferences = { theme: "dark", pet: "frog", screen: { w: 320, h: 240, round: false } };

  const playground = await Playground.open(t, {
    async prepare(context, server) {
      const oldTab = await context.newPage();
      await oldTab.goto(`${server.url}sw.js`);
      await oldTab.evaluate(
        async ({ saves, preferences }) => {
          for (const [key, value] of Object.entries(preferences))
            localStorage.setItem(`negg.${key}`, JSON.stringify(value));
          const cache = await caches.open(`negg-playground ${location.origin}/`);
          await cache.put("/", new Response('<script src="assets/main-OLD.js"></script>'));
          await cache.put("assets/main-OLD.js", new Response(""));
          const [slots, previews] = [indexedDB.open("negg-saves", 1), indexedDB.open("negg-previews", 1)];
          slots.onupgradeneeded = () => {
            const store = slots.result.createObjectStore("saves");
            for (const [slot, save] of saves) store.put(new TextEncoder().encode(save), slot);
          };
          previews.onupgradeneeded = () => {
            const store = previews.result.createObjectStore("previews");
            store.createIndex("stored", "stored");
            store.put({ image: new ImageData(48, 48), stored: 1 }, "./negg_web_bg-OLD.wasm 00000000-1 idle");
          };
          await Promise.all([slots, previews].map((open) => new Promise((done) => (open.onsuccess = done))));
          Object.assign(window, { held: [slots.result, previews.result] });
        },
        { saves, preferences },
      );
    },
  });
  assert.match(await playground.text("command"), /^negg run frog .* --screen 320x240/);
  await playground.painted();
  await playground.load("base");
  assert.equal(await playground.text("hash"), worlds.base.hash);

  // That release stored no eggs. Once this one has met the egg, it keeps it.
  await playground.click("Load own");
  await playground.says("made with an egg that is not here");
  await playground.says(/Loaded|Could not load/);
  await playground.drop({ "mine.egg": ownEgg() });
  await playground.says("Opened");
  await playground.load("own");
  await playground.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  playground.server.stop();
  await playground.reload();
  await playground.load("own");
  assert.equal(await playground.text("hash"), worlds.own.hash);
  assert.ok(await playground.page.locator("#drift").isHidden());

  for (const [slot, save] of saves) assert.equal(await playground.download(`Export ${slot}`), save);
  await playground.visit("Data");
  assert.deepEqual(JSON.parse(await playground.download("Export")), {
    format: "negg-preferences",
    preferences,
  });
});
