/** The store of spec/save.md, in IndexedDB. The core judges names and contents. */

import { type DBSchema, openDB } from "idb";
import { admit, checkSlot } from "../engine.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

export interface SaveStore {
  read(slot: string): Promise<Bytes | undefined>;
  write(slot: string, save: Bytes): Promise<void>;
  list(): Promise<string[]>;
  remove(slot: string): Promise<void>;
}

interface Schema extends DBSchema {
  saves: { key: string; value: Bytes };
}

/** Rejects when the browser denies storage. */
export async function openSaveStore(): Promise<SaveStore> {
  const database = await openDB<Schema>("negg-saves", 1, {
    upgrade: (database) => database.createObjectStore("saves"),
  });
  return {
    async read(slot) {
      checkSlot(slot);
      return database.get("saves", slot);
    },
    async write(slot, save) {
      checkSlot(slot);
      // One transaction, so that another tab cannot write between the check and the put.
      const { store, done } = database.transaction("saves", "readwrite", { durability: "strict" });
      const replace = async () => {
        admit((await store.get(slot)) ?? new Uint8Array(), save);
        await store.put(save, slot);
      };
      await Promise.all([replace(), done]);
    },
    list: () => database.getAllKeys("saves"),
    async remove(slot) {
      checkSlot(slot);
      await database.delete("saves", slot);
    },
  };
}
