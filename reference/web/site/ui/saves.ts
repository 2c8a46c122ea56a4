/** The saves panel. Without a store it still reads and writes files. */

import type { Session } from "../state/session.ts";
import { type Bytes, type SaveStore, openSaveStore } from "../storage/saves.ts";
import { byId, element, onSubmit } from "./dom.ts";
import { download, pickFile, readFile } from "./files.ts";
import { attempt, tell } from "./notice.ts";

/** The first of `stem`, `stem-2`, `stem-3`… that is not `taken`. */
function freeSlot(stem: string, taken: string[]): string {
  let slot = stem;
  for (let n = 2; taken.includes(slot); n++) slot = `${stem}-${n}`;
  return slot;
}

/** Leaves room for a number within a slot's 64 characters. */
function stemOf(file: string): string {
  const name = file.toLowerCase().replace(/\.json$/, "");
  return (
    name
      .replace(/[^\w-]+/g, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 56) || "save"
  );
}

export class SavesPanel {
  private readonly store = openSaveStore().catch(() => undefined);
  /** The slot that this page last saved, which it may replace unasked. */
  private inUse?: string;

  constructor(private readonly session: Session) {
    const name = byId("slot", HTMLInputElement);
    onSubmit("save-form", () => void this.save(name.value.trim().toLowerCase()));
    byId("import-save").onclick = () => pickFile((file) => void this.import(file));
    byId("download-save").onclick = () =>
      download(`tick-${String(session.player.tick)}.json`, this.capture());
    // Another tab may have saved in the meantime.
    addEventListener("focus", () => void this.refresh());
    void this.refresh();
  }

  async import(file: File): Promise<void> {
    await attempt(`${file.name} could not be imported`, async () => {
      const save = await readFile(file);
      this.load(file.name, save);
      const store = await this.store;
      await attempt(`${file.name} is loaded, but could not be stored`, async () => {
        await store?.write(freeSlot(stemOf(file.name), await store.list()), save);
      });
    });
    await this.refresh();
  }

  private capture(): Bytes {
    return new TextEncoder().encode(this.session.player.save());
  }

  private load(file: string, save: Bytes): void {
    this.session.load(file, save);
    tell(`Loaded ${file} at tick ${String(this.session.player.tick)}.`, this.session.player.drift);
  }

  private async save(slot: string): Promise<void> {
    const [save, tick] = [this.capture(), this.session.player.tick];
    await attempt(`Nothing was saved as “${slot}”`, async () => {
      const store = await this.store;
      if (!store) throw new Error("this browser denies storage");
      const isAnothers = slot !== this.inUse && (await store.list()).includes(slot);
      if (isAnothers && !confirm(`Replace the save ${slot}?`)) return;
      await store.write(slot, save);
      this.inUse = slot;
      tell(`Saved ${slot} at tick ${String(tick)}.`);
    });
    await this.refresh();
  }

  private row(store: SaveStore, slot: string): HTMLLIElement {
    const read = async () => {
      const save = await store.read(slot);
      if (!save) throw new Error("it has been deleted");
      return save;
    };
    const button = (verb: string, action: () => Promise<void>) => {
      const onclick = () =>
        attempt(`Could not ${verb.toLowerCase()} ${slot}`, action).then(() => this.refresh());
      return element("button", { onclick, ariaLabel: `${verb} ${slot}` }, verb);
    };
    return element(
      "li",
      {},
      element("code", {}, slot),
      button("Load", async () => this.load(`${slot}.json`, await read())),
      button("Export", async () => download(`${slot}.json`, await read())),
      button("Delete", async () => {
        if (confirm(`Delete the save ${slot}?`)) await store.remove(slot);
      }),
    );
  }

  private async refresh(): Promise<void> {
    const store = await this.store;
    const slots = await store?.list().catch(() => undefined);
    byId("cannot-save").hidden = slots !== undefined;
    byId("save", HTMLButtonElement).disabled = slots === undefined;
    const listed = [...byId("slots").querySelectorAll("code")].map((code) => code.textContent);
    // Rebuilding the same rows would drop the keyboard's focus.
    if (store && slots && slots.join() !== listed.join()) {
      byId("slots").replaceChildren(...slots.map((slot) => this.row(store, slot)));
    }
  }
}
