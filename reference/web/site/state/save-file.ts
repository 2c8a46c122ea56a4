/** What the page needs to know about a save's bytes. Only the core says whether they are valid. */

export type Bytes = Uint8Array<ArrayBuffer>;

/** `undefined` is an empty slot. */
export function sameBytes(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  return a && b ? a.length === b.length && a.every((byte, i) => byte === b[i]) : a === b;
}

/** The CRC-32 of the egg that made a save of schema 1 or 0, if it names one. */
export function eggOf(save: Uint8Array): string | undefined {
  try {
    const root = JSON.parse(new TextDecoder().decode(save)) as {
      generation?: { egg: unknown };
      egg: unknown;
    };
    const { egg } = root.generation ?? root;
    return typeof egg === "string" ? egg : undefined;
  } catch {
    return undefined;
  }
}
