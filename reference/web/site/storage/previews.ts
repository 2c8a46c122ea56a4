/** A bounded cache of thumbnails. It has a database of its own, and nothing in it is ever part of a save. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** The oldest go first. With sides of at most 160 pixels, this is 13 MB at worst. */
export const MAX_PREVIEWS = 128;

interface Schema extends DBSchema {
  previews: {
    /** The fingerprint of everything that the picture was computed from. */
    key: string;
    value: { image: unknown; stored: number };
    indexes: { stored: number };
  };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

/** Everything here can be computed again, so no failure of storage is worth reporting. */
async function withDatabase<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T | undefined> {
  try {
    opened ??= openDB<Schema>("negg-previews", 1, {
      upgrade: (database) => database.createObjectStore("previews").createIndex("stored", "stored"),
    });
    return await use(await opened);
  } catch {
    return undefined;
  }
}

async function keep(database: IDBPDatabase<Schema>, fingerprint: string, image: ImageData): Promise<void> {
  const { store, done } = database.transaction("previews", "readwrite");
  const write = async () => {
    await store.put({ image, stored: Date.now() }, fingerprint);
    const newestFirst = (await store.index("stored").getAllKeys()).reverse();
    await Promise.all(newestFirst.slice(MAX_PREVIEWS).map((key) => store.delete(key)));
  };
  await Promise.all([write(), done]);
}

/** The cached picture of this fingerprint; or else a computed one, which is kept if it can be. */
export async function preview(fingerprint: string, compute: () => ImageData): Promise<ImageData> {
  const held = await withDatabase((database) => database.get("previews", fingerprint));
  if (held?.image instanceof ImageData) return held.image;
  const image = compute();
  void withDatabase((database) => keep(database, fingerprint, image));
  return image;
}

export async function countPreviews(): Promise<number> {
  return (await withDatabase((database) => database.count("previews"))) ?? 0;
}

export async function clearPreviews(): Promise<void> {
  await withDatabase((database) => database.clear("previews"));
}
