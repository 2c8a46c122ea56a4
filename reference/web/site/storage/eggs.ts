/**
 * The opened eggs that saves were made with, by the CRC-32 that a save names.
 *
 * They have a database of their own: a new version of the saves' database would have to wait for every open
 * tab of an older build, and would then lock that build out.
 */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

export interface StoredEgg {
  name: string;
  bytes: Uint8Array;
}

interface Schema extends DBSchema {
  eggs: { key: string; value: StoredEgg };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

/** Like every function here, it rejects when the browser denies storage. */
async function database(): Promise<IDBPDatabase<Schema>> {
  return (opened ??= openDB<Schema>("negg-eggs", 1, {
    upgrade: (database) => database.createObjectStore("eggs"),
  }));
}

export async function writeEgg(crc32: string, egg: StoredEgg): Promise<void> {
  const { store, done } = (await database()).transaction("eggs", "readwrite", { durability: "strict" });
  const add = async () => {
    if ((await store.count(crc32)) === 0) await store.add(egg, crc32);
  };
  await Promise.all([add(), done]);
}

export async function readEgg(crc32: string): Promise<StoredEgg | undefined> {
  return (await database()).get("eggs", crc32);
}

export async function listEggs(): Promise<string[]> {
  return (await database()).getAllKeys("eggs");
}

export async function removeEgg(crc32: string): Promise<void> {
  await (await database()).delete("eggs", crc32);
}
