/** Files in and out of the browser. */

import type { Bytes } from "../state/save-file.ts";
import { element } from "./dom.ts";

/** Above the core's limits on eggs and saves, which have codes; this only keeps a video out of memory. */
const MAX_FILE_MIB = 64;

function checked(file: File): File {
  if (file.size > MAX_FILE_MIB << 20) throw new Error(`it is larger than ${MAX_FILE_MIB} MiB`);
  return file;
}

export async function readFile(file: File): Promise<Bytes> {
  return new Uint8Array(await checked(file).arrayBuffer());
}

/** Unlike `file.text()`, a FileReader heeds the byte order mark of UTF-16, which Windows tools write. */
export function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onloadend = () => (reader.error ? reject(reader.error) : resolve(reader.result as string));
    reader.readAsText(checked(file));
  });
}

/** Kept for good: an input that nothing refers to can be collected while its dialog opens. */
const picker = element("input", { type: "file" });

export function pickFile(use: (file: File) => void): void {
  // Otherwise the same file, picked twice, would be no change.
  picker.value = "";
  picker.onchange = () => [...(picker.files ?? [])].forEach(use);
  picker.click();
}

export function onDrop(use: (files: File[]) => void): void {
  const highlight = (on: boolean) => document.body.classList.toggle("dropping", on);
  document.addEventListener("dragleave", () => highlight(false));
  document.addEventListener("dragover", (event) => {
    if (highlight(event.dataTransfer?.types.includes("Files") ?? false)) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    highlight(false);
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    use([...event.dataTransfer.files]);
  });
}

export function download(name: string, content: Uint8Array | string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  // The browser reads it after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
