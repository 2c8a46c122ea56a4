/** The data page: what this browser holds for the playground. */

import * as preferences from "../state/preferences.ts";
import { MAX_PREVIEWS, clearPreviews, countPreviews } from "../storage/previews.ts";
import { bindSelect, byId, element, setText } from "./dom.ts";
import { showEggs } from "./eggs.ts";
import { download, pickFile, readText } from "./files.ts";
import { attempt, showResult } from "./notice.ts";

function showPreferences(): void {
  const rows = preferences.listPreferences().map(({ preference, value, chosen }) => {
    const onclick = () => preferences.reset(preference);
    const source = chosen
      ? element("button", { onclick, ariaLabel: `Reset ${preference.key}` }, "Reset")
      : "default";
    const name = element("div", {}, preference.key, element("small", {}, preference.group));
    const cells = [name, element("code", {}, JSON.stringify(value)), source];
    return element("tr", {}, ...cells.map((cell) => element("td", {}, cell)));
  });
  byId("preferences").replaceChildren(...rows);
  byId("unstored").hidden = !preferences.hasUnstoredChoices();
}

async function importFile(file: File): Promise<void> {
  const report = preferences.importPreferences(await readText(file));
  if (!report.ok) throw new Error(report.why);
  const dropped = report.dropped.map(({ key, why }) => `Dropped ${JSON.stringify(key)}: ${why}`);
  const pet = report.applied.includes("pet") ? ["The pet is for your next visit. This world plays on."] : [];
  showResult(`Applied ${report.applied.join(", ") || "nothing"}.`, [...dropped, ...pet]);
}

async function isCached(): Promise<boolean> {
  try {
    const worker = await navigator.serviceWorker.getRegistration();
    return Boolean(worker?.active && (await caches.match(import.meta.url, { ignoreVary: true })));
  } catch {
    return false;
  }
}

async function showCaches(): Promise<void> {
  setText(byId("preview-count"), `${await countPreviews()} cached, of at most ${MAX_PREVIEWS}.`);
  const ready = "Ready: the playground opens without its server.";
  const missing = "Not cached. That takes HTTPS or localhost, and a browser that allows storage.";
  setText(byId("offline"), (await isCached()) ? ready : missing);
}

export function mountData(): void {
  bindSelect("theme", preferences.PREFERENCES.theme, preferences.THEMES);
  const autoplay = byId("autoplay", HTMLInputElement);
  autoplay.onchange = () => preferences.set(preferences.PREFERENCES.autoplay, autoplay.checked);
  preferences.subscribe(preferences.PREFERENCES.autoplay, (on) => (autoplay.checked = on));
  for (const { preference } of preferences.listPreferences())
    preferences.subscribe(preference, showPreferences);
  byId("export-preferences").onclick = () =>
    download("negg-preferences.json", preferences.exportPreferences());
  byId("import-preferences").onclick = () =>
    pickFile((file) => void attempt(`${file.name} holds no preferences`, () => importFile(file)));
  byId("clear-previews").onclick = () => clearPreviews().then(showCaches);
  // The caches fill in the background and tell no one.
  const refresh = () => void (byId("data-page").hidden || Promise.all([showCaches(), showEggs()]));
  addEventListener("hashchange", refresh);
  setInterval(refresh, 1000);
  refresh();
}
