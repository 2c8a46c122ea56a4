/** The built playground in headless Chromium, as a port on stdin and stdout (spec/protocol.md). */

import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import type * as Site from "../site/main.ts";
import { launchOptions } from "./chromium.ts";
import { serve } from "./server.ts";

const server = await serve();
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  await page.goto(server.url);
  await page.getByRole("button", { name: "Pause" }).click();
  const port = await page.evaluateHandle(async () => {
    const site = (await import(document.scripts[0]?.src ?? "")) as typeof Site;
    return new site.Port();
  });
  for await (const line of createInterface({ input: process.stdin })) {
    const reply = await port.evaluate((port, line) => port.reply(line), line);
    if (reply) console.log(reply);
  }
} finally {
  await browser.close();
  server.stop();
}
