// A port of the levels egg to save, written from the specification alone: negg conform -- node port.js
import process from "node:process";
import { answer } from "./adapter.js";

// Only LF ends a line. Some versions of node:readline also end one at U+2028, which a string may hold.
let pending = "";
process.stdin.setEncoding("utf8").on("data", (/** @type {string} */ chunk) => {
  const lines = chunk.split("\n");
  lines[0] = pending + lines[0];
  pending = lines.pop() ?? "";
  for (const line of lines) if (line.trim() !== "") process.stdout.write(`${answer(line)}\n`);
});
