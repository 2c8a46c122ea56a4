/** Turns the compiled wasm and site/ into dist/. */

import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { build } from "esbuild";

function cargo(...args: string[]): string {
  return execFileSync("cargo", args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

const metadata = JSON.parse(cargo("metadata", "--no-deps", "--format-version=1")) as {
  target_directory: string;
};
const wasm = join(metadata.target_directory, "wasm32-unknown-unknown/web/negg_web.wasm");
cargo("run", "-p", "negg-web", "--features", "bindgen", "--bin", "bindgen", "--", wasm, "pkg");
// These types are of the module's exports, but the site imports the file's address.
rmSync("pkg/negg_web_bg.wasm.d.ts");

rmSync("dist", { recursive: true, force: true });
const common = { bundle: true, minify: true, target: "es2022" };
const { metafile } = await build({
  ...common,
  entryPoints: ["site/main.ts", "site/style.css", "site/icon.svg"],
  format: "esm",
  outdir: "dist/assets",
  entryNames: "[name]-[hash]",
  loader: { ".wasm": "file", ".svg": "copy" },
  metafile: true,
});

let page = readFileSync("site/index.html", "utf8");
const files = ["./"];
for (const [output, { entryPoint, inputs }] of Object.entries(metafile.outputs)) {
  const file = posix.relative("dist", output);
  const source = posix.basename(entryPoint ?? Object.keys(inputs).join());
  page = page.replaceAll(`"${source}"`, `"${file}"`);
  files.push(file);
}
writeFileSync("dist/index.html", page);

await build({
  ...common,
  entryPoints: ["site/worker/sw.ts"],
  outfile: "dist/sw.js",
  define: { FILES: JSON.stringify(files) },
});
console.log(`Built dist/: ${files.slice(1).join(", ")}`);
