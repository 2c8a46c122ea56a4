/** The core, as wasm. Its bindings are generated into pkg/ by the build. */

import init from "../pkg/negg_web.js";
import wasm from "../pkg/negg_web_bg.wasm";

export * from "../pkg/negg_web.js";

/** Changes with any byte of the engine, since the file's name holds a hash of it. */
export const ENGINE_FINGERPRINT = wasm;

export async function startEngine(): Promise<void> {
  await init({ module_or_path: new URL(wasm, import.meta.url) });
}
