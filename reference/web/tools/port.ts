/** The built playground in headless Chromium, as a port on stdin and stdout (spec/protocol.md). */

import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { launchOptions } from "./chromium.ts";
import { serve } from "./server.ts";

const server = await serve();
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  await page.goto(server.url);
  await page.getByRole("button", { name: "Pause" }).click();
  // A run is many thousands of calls, and page.evaluate costs several times what a bare one does.
  const devtools = await page.context().newCDPSession(page);
  const expression = "import(document.scripts[0].src).then((site) => new site.Port())";
  const { result: port } = await devtools.send("Runtime.evaluate", { expression, awaitPromise: true });
  for await (const line of createInterface({ input: process.stdin })) {
    const { result, exceptionDetails } = await devtools.send("Runtime.callFunctionOn", {
      objectId: port.objectId,
      functionDeclaration: "function (line) { return this.reply(line) }",
      arguments: [{ value: line }],
    });
    if (exceptionDetails) throw new Error(result.description);
    if (result.value) console.log(result.value);
  }
} finally {
  await browser.close();
  server.stop();
}
