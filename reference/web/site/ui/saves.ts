/** The saves panel. Without a store it still reads and writes files. */

import { type Bytes, eggOf } from "../state/save-file.ts";
import type { Session } from "../state/session.ts";
import { Slots, storeEgg } from "../state/slots.ts";
import { byId, element, onSubmit, setChildren } from "./dom.ts";
import { download, pickFile, readFile } from "./files.ts";
import { actionButton, attempt, showResult } from "./notice.ts";

export class SavesPanel {
  private readonly slots: Slots;

  constructor(private readonly session: Session) {
    const refresh = () => void this.refresh();
    this.slots = new Slots(session, (question) => confirm(question), refresh);
    const name = byId("slot", HTMLInputElement);
    onSubmit("save-form", () => void this.save(name.value.trim().toLowerCase()));
    byId("import-save").onclick = () => pickFile((file) => void this.import(file));
    byId("download-save").onclick = () => {
      const { save, tick } = session.world.capture();
      download(`tick-${tick}.json`, save);
    };
    // A tab of an older build saves without telling the others.
    addEventListener("focus", refresh);
    refresh();
  }

  import(file: File): Promise<void> {
    return attempt(`${file.name} could not be imported`, async () => {
      const save = await readFile(file);
      await this.load(file.name, save);
      await attempt(`${file.name} is loaded, but could not be stored`, async () => {
        const { slot, wanted } = await this.slots.add(file.name, save);
        showResult(`Stored it as ${slot}.`, slot === wanted ? [] : [`The slot ${wanted} was taken.`]);
      });
    });
  }

  /** Resumes a save on the egg that made it if that is here, or else on the present one. */
  private async load(file: string, save: Bytes, slot?: string): Promise<void> {
    const { session } = this;
    const [egg, crc32] = [await this.slots.findEgg(save), eggOf(save)];
    if (crc32 && !egg) {
      showResult(`${file} was made with an egg that is not here.`, [
        `Open the egg whose CRC-32 is ${crc32}, then load the save again. Trying ${session.world.egg.name} instead.`,
      ]);
    }
    // A save can reach a slot without its egg, so the egg is stored whenever the two meet.
    if (egg) await storeEgg(egg).catch(() => undefined);
    session.load(egg ?? session.world.egg, file, save);
    if (slot) this.slots.loadedFrom(slot, save);
    const { tick, hash, drift } = session.world.player;
    showResult(`Loaded ${file} and paused at tick ${tick}, hash ${hash}.`, drift);
  }

  private save(slot: string): Promise<void> {
    return attempt(`Nothing was saved as “${slot}”`, async () => {
      const tick = await this.slots.save(slot);
      showResult(
        tick === undefined ? `Nothing was saved: ${slot} is as it was.` : `Saved ${slot} at tick ${tick}.`,
      );
    });
  }

  private row(slot: string): HTMLLIElement {
    const file = `${slot}.json`;
    return element(
      "li",
      {},
      element("code", {}, slot),
      actionButton("Load", slot, async () => this.load(file, await this.slots.read(slot), slot)),
      actionButton("Export", slot, async () => download(file, await this.slots.read(slot))),
      actionButton("Delete", slot, () => this.slots.remove(slot)),
    );
  }

  private async refresh(): Promise<void> {
    const slots = await this.slots.list().catch(() => undefined);
    byId("cannot-save").hidden = slots !== undefined;
    byId("save", HTMLButtonElement).disabled = slots === undefined;
    setChildren(byId("slots"), slots ?? [], (slot) => this.row(slot));
  }
}
