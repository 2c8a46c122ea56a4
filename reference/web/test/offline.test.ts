import assert from "node:assert/strict";
import { appendFileSync, cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { join } from "node:path";
import { type TestContext, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { MAX_PREVIEWS } from "../site/storage/previews.ts";
import { DIST } from "../tools/server.ts";
import { PATIENCE_MS, Playground, ownEgg, scratch } from "./harness.ts";

const HTML = { "Content-Type": "text/html" };

async function activated(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** After one visit, to a copy of the site that the test may change. */
async function visited(t: TestContext): Promise<{ playground: Playground; folder: string }> {
  const folder = scratch(t);
  cpSync(DIST, folder, { recursive: true });
  const playground = await Playground.open(t, { folder });
  await activated(playground.page);
  return { playground, folder };
}

function edit(file: string, from: string, to: string): void {
  writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
}

test("with its server stopped it reloads and plays, and an uncached page is a 503", async (t) => {
  const { page, server } = (await visited(t)).playground;
  server.stop();
  await assert.rejects(fetch(server.url));
  for (const go of [() => page.reload(), () => page.goto(`${server.url}index.html?from=bookmark`)]) {
    assert.ok((await go())?.fromServiceWorker());
    await page.locator("#tick", { hasText: /\d\d/ }).waitFor();
  }
  await page.goto(`${server.url}#data`);
  await page.locator("#offline", { hasText: "Ready" }).waitFor();
  assert.equal((await page.goto(`${server.url}other.html`))?.status(), 503);
});

test("a server that fails or hangs gives way to the offline copy", async (t) => {
  const { playground } = await visited(t);
  const failures: RequestListener[] = [
    (_, response) => response.writeHead(502).end("Bad gateway"),
    (_, response) => response.writeHead(404).end("No such site"),
    (_, response) => response.writeHead(200, HTML).write("<!doctype html>"),
    () => {},
  ];
  for (const failure of failures) {
    playground.server.handler = failure;
    await playground.page.reload();
    await playground.plays();
  }
});

test("the network's page comes first, but spoils no offline copy", { timeout: PATIENCE_MS }, async (t) => {
  const { playground } = await visited(t);
  const { page, server } = playground;
  for (const body of ["Back soon", '<img src="assets/of-a-half-deployed-build.svg">']) {
    server.handler = (_, response) => response.writeHead(200, HTML).end(`<title>Other</title>${body}`);
    // On a busy machine the server can be late, and then the offline copy is right.
    do await page.reload();
    while ((await page.title()) !== "Other");
    server.handler = (_, response) => response.writeHead(502).end();
    await page.reload();
    await playground.plays();
  }
});

test("hashed files come from the cache first", async (t) => {
  const { playground } = await visited(t);
  const { page, server } = playground;
  server.requests.length = 0;
  await page.reload();
  await playground.plays();
  assert.deepEqual(
    server.requests.filter((path) => /\.(css|wasm)$|main-/.test(path)),
    [],
  );
});

test("a new build takes the old one's place in the cache", { timeout: PATIENCE_MS }, async (t) => {
  const { playground, folder } = await visited(t);
  const { page, server } = playground;
  const old = readdirSync(join(folder, "assets")).find((name) => name.endsWith(".css")) ?? assert.fail();
  renameSync(join(folder, "assets", old), join(folder, "assets/style-NEW.css"));
  appendFileSync(join(folder, "assets/style-NEW.css"), "h1 { display: none }");
  for (const file of ["index.html", "sw.js"]) edit(join(folder, file), old, "style-NEW.css");
  // The browser may find the new worker by itself first, so this waits for the result and not for an event.
  await page.evaluateHandle(async () => (await navigator.serviceWorker.ready).update());
  while (await page.evaluate((old) => caches.match(`assets/${old}`).then(Boolean), old))
    await sleep(50, null, { signal: t.signal });
  await activated(page);
  server.stop();
  await page.reload();
  await playground.plays();
  assert.ok(await page.locator("h1").isHidden());
});

test("a cache that cannot be written costs no response", async (t) => {
  const { playground } = await visited(t);
  const { page, server } = playground;
  const devtools = await page.context().newCDPSession(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(server.url).origin, quotaSize: 1 });
  assert.ok((await page.reload())?.fromServiceWorker());
  await playground.plays();
  await playground.visit("Data");
  await playground.shows("offline", "Not cached");
});

test("previews are bounded, apart from saves, and painted again when missing", async (t) => {
  const playground = await Playground.open(t);
  const { page } = playground;
  const pictures = async () => {
    await playground.painted();
    const canvases = page.locator("#moods canvas, #reactions canvas");
    return canvases.evaluateAll((all: HTMLCanvasElement[]) => all.map((canvas) => canvas.toDataURL()));
  };
  const first = await pictures();
  await playground.click("Save");
  const save = await playground.download("Export save-1");
  assert.ok(save.length < 2048);

  for (let spare = 1; spare * 26 <= MAX_PREVIEWS + 26; spare++) {
    await playground.drop({ [`${spare}.egg`]: ownEgg(spare) });
    await playground.shows("pets", `${spare}.egg`);
    await playground.painted();
  }
  await playground.visit("Data");
  await playground.shows("preview-count", new RegExp(`^${MAX_PREVIEWS} cached`));
  await playground.click("Clear");
  await playground.shows("preview-count", /^0 cached/);

  await playground.visit("Play");
  await page.reload();
  assert.deepEqual(await pictures(), first);
  assert.equal(await playground.download("Export save-1"), save);
});
