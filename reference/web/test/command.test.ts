/** The command gives the page's hash, whatever happens to the slot that its world came from. */

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Playground, scratch } from "./harness.ts";

test("after a save to the slot that was loaded, on its tick, past it and before it", async (t) => {
  const playground = await Playground.open(t);
  const folder = scratch(t);
  await playground.scrub(100);
  await playground.save();
  await playground.load("save-1");
  await playground.scrub(50);
  await playground.click("party");
  await playground.scrub(200);
  await playground.click("tap");
  assert.equal(await playground.save(), 0);
  await playground.download("Export save-1", folder);
  await playground.assertCommand(folder);
  await playground.click("asleep");
  await playground.scrub(400);
  await playground.assertCommand(folder);

  // The slot no longer leads to these, so the page offers the save that does.
  await playground.scrub(120);
  await playground.download("Download save-1.tick-100.json", folder);
  await playground.assertCommand(folder);
  await playground.scrub(400);
  await playground.page.locator("#preset").selectOption("240 × 240 round");
  await playground.assertCommand(folder);
});

test("after another tab has saved to that slot", async (t) => {
  const first = await Playground.open(t);
  const folder = scratch(t);
  await first.scrub(100);
  await first.save();
  await first.load("save-1");
  await first.scrub(30);
  const second = await first.secondTab();
  await second.type("Seed", "5");
  await second.save("replace");
  await second.download("Export save-1", folder);
  await first.download("Download save-1.tick-100.json", folder);
  await first.assertCommand(folder);
});

test("for a round screen's save, imported on a square one", async (t) => {
  const playground = await Playground.open(t);
  const folder = scratch(t);
  await playground.page.locator("#round").check();
  await playground.scrub(300);
  const save = await playground.download("Download now");
  writeFileSync(join(folder, "My round.json"), save);
  await playground.page.locator("#round").uncheck();
  await playground.drop({ "My round.json": save });
  await playground.says("Stored it as my-round.");
  await playground.scrub(600);
  await playground.assertCommand(folder);
});
