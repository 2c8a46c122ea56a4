/** Moves worlds between the session and the browser's storage, which other tabs share. */

import { Pet, admit } from "../engine.ts";
import { readEgg, writeEgg } from "../storage/eggs.ts";
import { type SaveStore, openSaveStore } from "../storage/saves.ts";
import { type Bytes, eggOf, sameBytes } from "./save-file.ts";
import type { Session } from "./session.ts";
import type { Egg } from "./world.ts";

/** A write to a slot, or its removal when there is no save. */
interface SlotChange {
  slot: string;
  save?: Bytes;
}

/** A slot's name from a file's, with room for a number within the 64 characters. */
function slotFor(file: string): string {
  const stem = file.toLowerCase().replace(/\.json$/, "");
  const safe = stem.replace(/[^\w-]+/g, "-").replace(/^-|-$/g, "");
  return safe.slice(0, 56) || "save";
}

export async function storeEgg({ pet, name, isFile }: Egg): Promise<void> {
  if (isFile) await writeEgg(pet.crc32, { name, bytes: pet.bytes() });
}

export class Slots {
  private readonly opened = openSaveStore().catch(() => undefined);
  private readonly otherTabs = new BroadcastChannel("negg-saves");
  private lastUsed?: string;

  /** `confirm` puts a question to the user, and `onChange` hears of each change to a slot, from any tab. */
  constructor(
    private readonly session: Session,
    private readonly confirm: (question: string) => boolean,
    private readonly onChange: () => void,
  ) {
    this.otherTabs.onmessage = ({ data }: MessageEvent<SlotChange>) => this.receive(data);
  }

  async list(): Promise<string[]> {
    return (await this.store()).list();
  }

  async read(slot: string): Promise<Bytes> {
    const save = await (await this.store()).read(slot);
    if (!save) throw new Error("it has been deleted");
    return save;
  }

  /** The egg that made a save, if it is open or stored. */
  async findEgg(save: Bytes): Promise<Egg | undefined> {
    const crc32 = eggOf(save);
    if (crc32 === undefined) return undefined;
    const stored = await readEgg(crc32).catch(() => undefined);
    return (
      this.session.findEgg(crc32) ??
      (stored && { pet: new Pet(stored.bytes), name: stored.name, isFile: true })
    );
  }

  /** Saves the present world, and gives its tick; or nothing, when the user keeps what the slot holds. */
  async save(slot: string): Promise<bigint | undefined> {
    const { world } = this.session;
    const checkpoint = world.capture();
    const { save, tick } = checkpoint;
    const ownSave = slot === this.lastUsed ? world.pastCheckpoint(slot)?.save : undefined;
    const store = await this.store();
    let seen: Bytes | undefined;
    // Another tab may write while the question is open, and then it is asked again.
    do {
      seen = await store.read(slot);
      // A write that would be refused is not worth a question.
      admit(seen ?? new Uint8Array(), save);
      if (seen && !sameBytes(seen, ownSave) && !this.confirm(`Replace the save ${slot}?`)) return undefined;
      // The egg first, so that no save is ever stored without it.
      await storeEgg(world.egg);
    } while (!(await store.write(slot, save, (stored) => sameBytes(stored, seen))));
    world.addCheckpoint(slot, checkpoint);
    this.lastUsed = slot;
    this.publish({ slot, save });
    return tick;
  }

  /** Notes that the world on screen was just loaded from `slot`, which it may then replace unasked. */
  loadedFrom(slot: string, save: Bytes): void {
    const { world } = this.session;
    if (world.player.drift.length > 0) return;
    world.addCheckpoint(slot, { save, tick: world.player.firstTick, requests: 0 });
    this.lastUsed = slot;
  }

  /** Stores a file's save in the first empty slot of `name`, `name-2`, `name-3`… */
  async add(file: string, save: Bytes): Promise<{ slot: string; wanted: string }> {
    const store = await this.store();
    const wanted = slotFor(file);
    let slot = wanted;
    for (let n = 2; !(await store.write(slot, save, (stored) => !stored)); n++) slot = `${wanted}-${n}`;
    this.publish({ slot, save });
    return { slot, wanted };
  }

  async remove(slot: string): Promise<void> {
    const [store, seen] = [await this.store(), await this.read(slot)];
    if (!this.confirm(`Delete the save ${slot}?`)) return;
    const removed = await store.remove(slot, (stored) => !stored || sameBytes(stored, seen));
    if (!removed) throw new Error("another tab has just saved to it");
    this.publish({ slot });
  }

  private async store(): Promise<SaveStore> {
    const store = await this.opened;
    if (!store) throw new Error("this browser denies storage");
    return store;
  }

  private publish(change: SlotChange): void {
    this.otherTabs.postMessage(change);
    this.receive(change);
  }

  private receive({ slot, save }: SlotChange): void {
    if (save) this.session.slotWritten(slot, save);
    this.onChange();
  }
}
