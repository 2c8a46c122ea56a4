/** Starts the engine and mounts the two pages. They share a document, so the world lives on behind either. */

import { startEngine } from "./engine.ts";
import { PREFERENCES, subscribe } from "./state/preferences.ts";
import { Session } from "./state/session.ts";
import { mountCommand } from "./ui/command.ts";
import { mountData } from "./ui/data.ts";
import { mountDisplay } from "./ui/display.ts";
import { byId } from "./ui/dom.ts";
import { onDrop, pickFile, readFile } from "./ui/files.ts";
import { attempt, mountNotice, showError, showResult } from "./ui/notice.ts";
import { mountPlayback } from "./ui/playback.ts";
import { SavesPanel } from "./ui/saves.ts";
import { mountPets, mountRequests } from "./ui/tiles.ts";
import { mountWorld } from "./ui/world.ts";

// For tools/port.ts and the tests, which drive the very build that is served.
export { Port } from "./engine.ts";
export { openSaveStore } from "./storage/saves.ts";

function route(): void {
  const shown = location.hash === "#data" ? "data" : "play";
  for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    const page = link.hash.slice(1);
    byId(`${page}-page`).hidden = page !== shown;
    link.ariaCurrent = page === shown ? "page" : null;
  }
}

function mountFiles(session: Session, saves: SavesPanel): void {
  const openEgg = (file: File) =>
    attempt(`${file.name} was refused`, async () => {
      session.open(file.name, await readFile(file));
      showResult(`Opened ${file.name}.`);
    });
  const openAll = async (files: File[]) => {
    const isSave = (file: File) => /\.json$/i.test(file.name);
    // Eggs first, since a save that comes with them may need one.
    for (const file of files.filter((file) => !isSave(file))) await openEgg(file);
    for (const file of files.filter(isSave)) await saves.import(file);
  };
  byId("open-egg").onclick = () => pickFile((file) => void openEgg(file));
  onDrop((files) => void openAll(files));
}

async function cacheForOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch {
    // The playground works without it, and the data page says whether it is cached.
  }
}

mountNotice();
addEventListener("error", ({ error }) => showError("That did not work", error));
subscribe(PREFERENCES.theme, (theme) => (document.documentElement.dataset.theme = theme));
await attempt("The playground could not start", async () => {
  await startEngine();
  const session = new Session();
  byId("loading").remove();
  route();
  addEventListener("hashchange", route);
  for (const mount of [
    mountDisplay,
    mountPlayback,
    mountPets,
    mountRequests,
    mountWorld,
    mountCommand,
    mountData,
  ])
    mount(session);
  mountFiles(session, new SavesPanel(session));
  void cacheForOffline();
});
