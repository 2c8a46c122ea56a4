/** The store of spec/save.md, in IndexedDB. The core judges names and contents. */

import { type DBSchema, openDB } from "idb";
import { admit, checkSlot } from "../engine.ts";
import type { Bytes } from "../state/save-file.ts";

/** Judges what a slot holds, `undefined` when it is empty, in the transaction that would change it. */
type Precondition = (stored: Bytes | undefined) => boolean;

/** A change whose precondition fails changes nothing, and gives false. */
export interface SaveStore {
  read(slot: string): Promise<Bytes | undefined>;
  write(slot: string, save: Bytes, onlyIf?: Precondition): Promise<boolean>;
  list(): Promise<string[]>;
  remove(slot: string, onlyIf?: Precondition): Promise<boolean>;
}

interface Schema extends DBSchema {
  saves: { key: string; value: Bytes };
}

/** Rejects when the browser denies storage. */
export async function openSaveStore(): Promise<SaveStore> {
  const database = await openDB<Schema>("negg-saves", 1, {
    upgrade: (database) => database.createObjectStore("saves"),
  });

  /** One transaction, so that another tab cannot write between the checks and the change. */
  async function change(slot: string, save: Bytes | undefined, onlyIf?: Precondition): Promise<boolean> {
    checkSlot(slot);
    const { store, done } = database.transaction("saves", "readwrite", { durability: "strict" });
    const apply = async () => {
      const stored = await store.get(slot);
      if (onlyIf?.(stored) === false) return false;
      if (save) admit(stored ?? new Uint8Array(), save);
      await (save ? store.put(save, slot) : store.delete(slot));
      return true;
    };
    const [changed] = await Promise.all([apply(), done]);
    return changed;
  }

  return {
    async read(slot) {
      checkSlot(slot);
      return database.get("saves", slot);
    },
    write: change,
    list: () => database.getAllKeys("saves"),
    remove: (slot, onlyIf) => change(slot, undefined, onlyIf),
  };
}
