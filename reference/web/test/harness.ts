/** A served playground in headless Chromium, and the ways that a user acts on it. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type TestContext, after } from "node:test";
import { fileURLToPath } from "node:url";
import { type BrowserContext, type BrowserContextOptions, type Page, chromium } from "playwright-core";
import type * as Site from "../site/main.ts";
import { launchOptions } from "../tools/chromium.ts";
import { type Server, serve } from "../tools/server.ts";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const GOOSE = readFileSync(join(ROOT, "pets/goose.egg"));
/** Spare bytes after the blocks make another egg, with a CRC-32 of its own. */
export const ownEgg = (spare = 1) => Buffer.concat([GOOSE, Buffer.alloc(spare)]);
const NEGG = process.env.NEGG ?? join(ROOT, "target/release/negg");
/** Only a failing test waits this long, so it can allow for a very busy machine. */
export const PATIENCE_MS = 120_000;

const browser = await chromium.launch(launchOptions());
after(() => browser.close());

export function scratch(t: TestContext): string {
  const folder = mkdtempSync(join(tmpdir(), "negg-web-"));
  t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Runs a `negg run …` line in a shell, as if it had been pasted. */
export function run(
  line: string,
  cwd: string,
): { tick: string; hash: string; screen_crc32?: string; drift: [] } {
  const script = `negg() { "$NEGG" "$@"; }; ${line} --json`;
  const output = execFileSync("sh", ["-c", script], { cwd, env: { ...process.env, NEGG }, encoding: "utf8" });
  return JSON.parse(output) as ReturnType<typeof run>;
}

interface Options {
  context?: BrowserContext;
  device?: BrowserContextOptions;
  folder?: string;
  /** Runs before the first visit. */
  prepare?: (context: BrowserContext, server: Server) => Promise<void>;
}

export class Playground {
  /** What the page has asked so far. */
  readonly questions: string[] = [];
  answer: () => boolean | Promise<boolean> = () => false;

  private constructor(
    readonly page: Page,
    readonly server: Server,
  ) {}

  /** Opens it on a fresh origin, paused on tick 0. An uncaught exception fails the test. */
  static async open(t: TestContext, options: Options = {}): Promise<Playground> {
    const server = await serve(options.folder);
    const context = options.context ?? (await browser.newContext(options.device));
    context.setDefaultTimeout(PATIENCE_MS);
    const errors: unknown[] = [];
    context.on("weberror", (error) => errors.push(error.error()));
    t.after(async () => {
      await context.close();
      server.stop();
      assert.deepEqual(errors, []);
    });
    await options.prepare?.(context, server);
    return Playground.openTab(context, server);
  }

  private static async openTab(context: BrowserContext, server: Server): Promise<Playground> {
    const playground = new Playground(await context.newPage(), server);
    const { page, questions } = playground;
    // Playwright turns on the capture of file dialogs with the first listener, and a click can beat that.
    page.on("filechooser", () => {});
    page.on("dialog", async (dialog) => {
      questions.push(dialog.message());
      await ((await playground.answer()) ? dialog.accept() : dialog.dismiss());
    });
    await page.goto(server.url);
    await playground.click("Pause");
    await playground.click("Start over");
    assert.equal(await playground.text("notice-text"), "");
    return playground;
  }

  /** Another tab of the same browser, paused on tick 0. */
  secondTab(): Promise<Playground> {
    return Playground.openTab(this.page.context(), this.server);
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.click("Pause");
  }

  /** Clicks Save and waits for the outcome. Returns how many questions the page asked. */
  async save(answer: "replace" | "keep" = "keep"): Promise<number> {
    const before = this.questions.length;
    this.answer = () => answer === "replace";
    await this.click("Save");
    await this.says(/Saved|Nothing was saved/);
    return this.questions.length - before;
  }

  async load(slot: string): Promise<void> {
    await this.click(`Load ${slot}`);
    await this.says("Loaded");
  }

  /** Runs the command on the page in `folder`, and expects the page's tick and hash. */
  async assertCommand(folder: string): Promise<void> {
    const line = await this.text("command");
    const { tick, hash } = run(line, folder);
    assert.deepEqual({ tick, hash }, await this.world(), line);
  }

  click(name: string): Promise<void> {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  async type(label: string, text: string): Promise<void> {
    const field = this.page.getByLabel(label, { exact: true });
    await field.fill(text);
    await field.blur();
  }

  /** To so many ticks after the first. */
  scrub(ticks: number): Promise<void> {
    return this.page.getByLabel("Scrub").fill(String(ticks));
  }

  /** Waits for the page too: it shows a moment after the click, and both pages have an "Import…". */
  async visit(name: "Play" | "Data"): Promise<void> {
    await this.page.getByRole("link", { name }).click();
    await this.page.locator(`#${name.toLowerCase()}-page`).waitFor();
  }

  text(id: string): Promise<string> {
    return this.page.locator(`#${id}`).innerText();
  }

  /** Waits until the element shows such a text. */
  shows(id: string, hasText: string | RegExp): Promise<void> {
    return this.page.locator(`#${id}`, { hasText }).waitFor();
  }

  /** Waits for such a notice, in the copy for screen readers: the one in sight may be gone in seconds. */
  says(hasText: string | RegExp): Promise<void> {
    return this.shows("announcer", hasText);
  }

  /** Waits until every button has its picture, and so each write to their cache has begun. */
  async painted(): Promise<void> {
    await this.page.locator("#moods canvas").first().waitFor();
    await this.page.locator(".tiles canvas[width='1']").first().waitFor({ state: "detached" });
  }

  async world(): Promise<{ tick: string; hash: string }> {
    return { tick: await this.text("tick"), hash: await this.text("hash") };
  }

  /** Waits until it has played past tick 9 by itself. */
  plays(): Promise<void> {
    return this.shows("tick", /\d\d/);
  }

  async choose(button: string, name: string, content: Buffer | string): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.click(button)]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  }

  async drop(files: Record<string, Buffer | string>): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      (files) => {
        const transfer = new DataTransfer();
        for (const { name, base64 } of files)
          transfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
        return transfer;
      },
      Object.entries(files).map(([name, content]) => ({
        name,
        base64: Buffer.from(content).toString("base64"),
      })),
    );
    await this.page.dispatchEvent("#stage", "drop", { dataTransfer });
  }

  /** Clicks a button that downloads, and returns the file's text. */
  async download(button: string, folder?: string): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(button)]);
    if (folder) await download.saveAs(join(folder, download.suggestedFilename()));
    return readFileSync(await download.path(), "utf8");
  }

  /** The site's own module, as the page has loaded it. */
  module() {
    return this.page.evaluateHandle(() => import(document.scripts[0]?.src ?? "") as Promise<typeof Site>);
  }
}
