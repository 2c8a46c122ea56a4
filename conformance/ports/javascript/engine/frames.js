// spec/frames.md
import { div, refuse, sum } from "./conventions.js";

/** @import { Anim } from "./description.js" */
/** @import { Blocks } from "./egg.js" */
/** @typedef {{x: number, y: number, w: number, h: number}} Box */
/** @typedef {Box & {pixels: Uint8Array}} Frame */

const [CLEAR, COPY, FILL] = [0, 1, 2];
const NO_PIXELS = new Uint8Array();

/** @param {Box} box */
export const area = (box) => box.w * box.h;

/** @type {(table: Buffer, i: number) => Box} */
const boxAt = (table, i) => {
  const field = (/** @type {number} */ at) => table.readUInt16LE(8 * i + at);
  return { x: field(0), y: field(2), w: field(4), h: field(6) };
};

/** @type {(blocks: Blocks, anim: Anim) => Box[]} */
export const readBoxes = (blocks, anim) => {
  const table = blocks.bytes(anim.at, 8 * anim.rows * anim.frames);
  const boxes = Array.from({ length: anim.rows * anim.frames }, (_, i) => boxAt(table, i));
  return boxes.every(({ x, y, w, h }) => x + w <= anim.w && y + h <= anim.h) ? boxes : refuse("egg.box");
};

/** @type {(file: Buffer, idle: Anim) => string} */
export const guessLayout = (file, idle) => {
  const n = idle.rows * idle.frames;
  const table = file.subarray(idle.at);
  if (table.length < 12 * n) return "plain";
  const offsets = [];
  for (let i = 0; i < n; i++) if (area(boxAt(table, i)) > 0) offsets.push(table.readUInt32LE(8 * n + 4 * i));
  return offsets.every((offset) => offset < table.length) && Math.min(...offsets) === 12 * n
    ? "runs"
    : "plain";
};

/** @type {(frame: Frame, x: number, y: number) => number} */
const pixelOf = ({ x: left, y: top, w, h, pixels }, x, y) =>
  x >= left && x < left + w && y >= top && y < top + h ? pixels[(y - top) * w + x - left] : 0;

/** @type {(blocks: Blocks, at: number, box: Box, first: Frame | undefined) => Uint8Array} */
const decodeRuns = ({ file, colours }, at, box, first) => {
  const pixels = new Uint8Array(area(box));
  const byte = () => file[at++] ?? refuse("egg.run.truncated");
  const index = (value = byte()) => (value < colours ? value : refuse("egg.index"));
  for (let i = 0; i < pixels.length;) {
    const code = byte();
    const kind = code >> 6;
    const end = i + (code & 63) + (kind === FILL ? 2 : 1);
    if (end > pixels.length) refuse("egg.run.overshoot");
    if (kind === COPY) {
      const source = first ?? refuse("egg.run.copy");
      for (; i < end; i++) pixels[i] = pixelOf(source, box.x + (i % box.w), box.y + div(i, box.w));
    } else if (kind === FILL) {
      pixels.fill(index(), i, end);
    } else if (kind !== CLEAR) {
      for (; i < end; i++) pixels[i] = index();
    }
    i = end;
  }
  return pixels;
};

/** @type {(blocks: Blocks, anim: Anim, boxes: Box[]) => Frame[]} */
export const plainFrames = (blocks, anim, boxes) => {
  const all = blocks.indexes(anim.at + 8 * boxes.length, sum(boxes.map(area)));
  let at = 0;
  return boxes.map(({ x, y, w, h }) => ({ x, y, w, h, pixels: all.subarray(at, (at += w * h)) }));
};

/** @type {(blocks: Blocks, anim: Anim, boxes: Box[]) => Frame[]} */
export const runFrames = (blocks, anim, boxes) => {
  const n = boxes.length;
  const offsets = blocks.bytes(anim.at + 8 * n, 4 * n);
  /** @type {Frame[]} */
  const frames = [];
  for (const [i, box] of boxes.entries()) {
    /** @type {Uint8Array} */
    let pixels = NO_PIXELS;
    if (area(box) > 0) {
      const offset = offsets.readUInt32LE(4 * i);
      if (offset < 12 * n || anim.at + offset >= blocks.file.length) refuse("egg.run.offset");
      // Frame 0 of a row finds no frame here, as it is not yet in the list.
      pixels = decodeRuns(blocks, anim.at + offset, box, frames[i - (i % anim.frames)]);
    }
    frames.push({ x: box.x, y: box.y, w: box.w, h: box.h, pixels });
  }
  return frames;
};
