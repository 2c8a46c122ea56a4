/** The data page's list of stored eggs. */

import { listEggs, readEgg, removeEgg } from "../storage/eggs.ts";
import { byId, element, setChildren } from "./dom.ts";
import { download } from "./files.ts";
import { actionButton, attempt } from "./notice.ts";

async function fillRow(row: HTMLLIElement, crc32: string): Promise<void> {
  const egg = await readEgg(crc32);
  if (!egg) return;
  row.append(
    element("code", {}, element("bdi", {}, egg.name), element("small", {}, `CRC-32 ${crc32}`)),
    actionButton("Export", egg.name, () => download(egg.name, egg.bytes)),
    actionButton("Delete", egg.name, async () => {
      if (confirm(`Delete ${egg.name}? Its saves will need the file again.`)) await removeEgg(crc32);
      await showEggs();
    }),
  );
}

export async function showEggs(): Promise<void> {
  setChildren(byId("eggs"), await listEggs().catch(() => []), (crc32) => {
    const row = element("li", {});
    void attempt("A stored egg could not be read", () => fillRow(row, crc32));
    return row;
  });
}
